package solvecli_test

import (
	"strings"
	"testing"
)

func TestMagicCommands(t *testing.T) {
	list := tempFile(t, "ab\nraab\nra\nmurmur\nzz\nzzzz\n")
	for args, want := range map[string]string{
		"count -k 2 AB raab RA":                   "3\n",
		"count AB,RAAB, RA -k2 --threads 1":       "3\n",
		"count -k 200 A":                          "0\n",
		"count -k 1 help h":                       "2\n",
		"count -k 2 и\u0306 Й":                    "2\n",
		"count -k 2 ab a b --examples 1":          "3\nab a b\n",
		"count -k 2 aba b --json --examples 5":    `{"k":2,"count":2,"examples":[["aba","b"],["b","aba"]]}` + "\n",
		"count -k 3 aba b --json --examples 5":    `{"k":3,"count":0,"examples":[]}` + "\n",
		"count -k 2 --match *a* --words LIST":     "3\n",
		"spectrum A B C A B C":                    "1 672\n2 48\n",
		"spectrum --match z* --words LIST --json": `{"spectrum":[{"k":6,"count":2}]}` + "\n",
		"order murder Murmur мама h":              "1\n2\n2\n1\n",
		"order aaa --json":                        `{"words":[{"word":"aaa","k":3}]}` + "\n",
		"words -k 2 --words LIST":                 "murmur\nzz\n",
		"words -k 1 --words LIST --count":         "3\n",
		"words -k 9 --count":                      "0\n",

		"count -k 1 --json a b c d e f g h i j k l m n o p q r s t u v w x y": `{"k":1,"count":15511210043330985984000000}` + "\n",
	} {
		t.Run(args, func(t *testing.T) {
			fields := strings.Fields("magic " + args)
			for i := range fields {
				fields[i] = strings.Replace(fields[i], "LIST", list, 1)
			}
			wantOutput(t, lexsolve("", fields...), want)
		})
	}
	wantOutput(t, lexsolve("\uFEFFAB\r\n\r\nRAAB, ", "magic", "count", "-k", "2", "-", "RA"), "3\n")
}

func TestMagicNotesOddLetters(t *testing.T) {
	for word, want := range map[string]string{`"ab"`: `'"' counts as a letter`, "мaма": "mixed with Cyrillic"} {
		got := lexsolve("", "magic", "order", word)
		if wantOutput(t, got, "1\n"); !strings.Contains(got.Stderr, want) {
			t.Errorf("the note %q lacks %q", got.Stderr, want)
		}
	}
}

func TestMagicRefusals(t *testing.T) {
	hard := "b b"
	for n := 1; n <= 20; n++ {
		hard += " " + strings.Repeat("a", n)
	}
	for args, want := range map[string]string{
		"count a b":                     "-k is missing",
		"count -k 0 a":                  "k is 0",
		"words -k -1":                   "k is -1",
		"count -k 1":                    "missing",
		"count -k 1 , -":                "no words",
		"count -k 1 a \xff":             "word 2",
		"count -k 1 a --examples -1":    "--examples",
		"count -k 1 a --match a":        "not both",
		"count -k 1 --match qqq*":       "no word fits",
		"count -k 1 --match [a":         "not closed",
		"count -k 1 a --dict ru":        "only --match",
		"spectrum a --budget 0":         "--budget 0",
		"spectrum a --memory 99999":     "16000 MB",
		"count -k 2 --budget 1 " + hard: "over the budget of steps; raise --budget (now 1 million",
		"spectrum --memory 1 " + hard:   "over the budget of memory",
		"words -k 2 murmur":             "too many",
	} {
		t.Run(args, func(t *testing.T) { wantRefusal(t, lexsolve("", strings.Fields("magic "+args)...), want) })
	}
}
