package solvecli_test

import (
	"bufio"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/tools/solvecli"
)

func TestWordSearches(t *testing.T) {
	list := tempFile(t, "act\ncat\ncats\ncot\nh\nhelp\nйод\n")
	for args, want := range map[string]string{
		"complete CA":                  "cat\ncats\n",
		"complete h":                   "h\nhelp\n",
		"complete help":                "help\n",
		"complete x":                   "",
		"complete c --limit 2":         "cat\ncats\n",
		"complete c --count":           "3\n",
		"complete x --json":            `{"count":0,"words":[]}` + "\n",
		"match c?t* --count --json":    `{"count":3}` + "\n",
		"match h":                      "h\n",
		"match [a-c]?t --json":         `{"count":3,"words":["act","cat","cot"]}` + "\n",
		"match И\u0306*":               "йод\n",
		"anagram help":                 "help\n",
		"anagram t a c":                "act\ncat\n",
		"anagram tc?":                  "act\ncat\ncot\n",
		"near cat":                     "cat\ncats\ncot\nact\n",
		"near cat --swaps --limit 2":   "cat\nact\n",
		"near йад --distance 1 --json": `{"count":1,"words":[{"word":"йод","distance":1}]}` + "\n",
		"check help h":                 "",
		"check h И\u0306од --known":    "h\nИ\u0306од\n",
	} {
		t.Run(args, func(t *testing.T) {
			wantOutput(t, lexsolve("", append(strings.Fields("word "+args), "--words", list)...), want)
		})
	}
}

func TestWordCheck(t *testing.T) {
	phrases := tempFile(t, "ice cream\nice\ndream\n")
	for _, c := range []struct {
		stdin string
		args  []string
		want  string
		code  int
	}{
		{"", []string{"Cat", "ЁЖ", " help\u00a0"}, "", 0},
		{"", []string{"cat", "Recieve", "кошкаа"}, "Recieve\nкошкаа\n", 1},
		{"\uFEFFcat, dgo;ёж\r\n\r\n  teh\u00a0the\rqzx", nil, "dgo\nteh\nqzx\n", 1},
		{"teh cat", []string{"dgo", "-", "--known"}, "cat\n", 1},
		{strings.Repeat("cat ", 50_000) + "teh", nil, "teh\n", 1},
		{"ice cream \nice dream\n", []string{"--words", phrases}, "ice dream\n", 1},
		{"", []string{"--json"}, `{"words":[],"unknown":0}` + "\n", 0},
		{`cat "x\`, []string{"--json"}, `{"words":[{"word":"cat","known":true},{"word":"\"x\\","known":false}],"unknown":1}` + "\n", 1},
	} {
		got := lexsolve(c.stdin, append([]string{"word", "check"}, c.args...)...)
		if diff := cmp.Diff(result{c.want, got.Stderr, c.code}, got); diff != "" {
			t.Errorf("%q with input %.30q (-want +got):\n%s", c.args, c.stdin, diff)
		}
	}
}

// Each answer must come before the next word is sent, or this test never ends.
func TestWordCheckTakesTurns(t *testing.T) {
	stdin, questions := io.Pipe()
	answers, stdout := io.Pipe()
	code := make(chan int)
	go func() {
		code <- solvecli.Run([]string{"lexsolve", "word", "check"}, stdin, stdout, io.Discard, solvecli.Dictionary{Dict: ensmall.Dict})
	}()
	lines := bufio.NewReader(answers)
	for _, word := range []string{"q\n", "recieve\n"} {
		io.WriteString(questions, word)
		if got, err := lines.ReadString('\n'); got != word {
			t.Fatalf("got %q, %v; want %q", got, err, word)
		}
	}
	questions.Close()
	if got := <-code; got != 1 {
		t.Errorf("exit %d, want 1", got)
	}
}

func TestWordNotesAForeignLetter(t *testing.T) {
	got := lexsolve("", "word", "match", "c?бака") // with a Latin c
	if wantOutput(t, got, ""); !strings.Contains(got.Stderr, "U+0063") {
		t.Errorf("the note %q does not name the letter", got.Stderr)
	}
}

func TestWordRefusals(t *testing.T) {
	for args, want := range map[string]string{
		"match c[at":                   "is not closed",
		"match a.txt b.txt":            "in quotes",
		"match":                        "missing",
		"complete ca*":                 "word match",
		"complete \xff":                "not UTF-8",
		"complete c --limit -1":        "--limit -1",
		"complete c --limit 1 --count": "not both",
		"anagram a+b":                  "'+'",
		"near cat --distance 0":        "--distance 0",
		"near cat --distance 5":        "1 to 4",
		"check cat \xff":               "word 2",
	} {
		t.Run(args, func(t *testing.T) { wantRefusal(t, lexsolve("", strings.Fields("word "+args)...), want) })
	}
	wantRefusal(t, lexsolve("", "word", "check", "teh", " "), "word 2 is empty")
	wantRefusal(t, lexsolve("cat\nqq\xe9\n", "word", "check"), "standard input", "line 2", "--encoding")
	wantRefusal(t, lexsolve("cat\n"+strings.Repeat("x", 70_000), "word", "check"), "line 2", "65536")
}

func FuzzWordCheck(f *testing.F) {
	for _, seed := range []string{"cat dgo\r\nёж,\u00a0x", "\xff\xfec\x00a\x00t\x00", "a;\"b\\\u200b\n\n", "ca\xd0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		got := lexsolve(input, "word", "check", "--json", "--dict", "en-small")
		text, err := io.ReadAll(wordlist.Decode(strings.NewReader(input), ""))
		if err != nil || len(text) > 64<<10 {
			if err != nil && got.Code != 2 {
				t.Errorf("exit %d for input that is not text: %v", got.Code, err)
			}
			return
		}
		type entry struct {
			Word  string
			Known bool
		}
		var want, answer struct {
			Words   []entry
			Unknown int
		}
		want.Words = []entry{}
		for word := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
			if word = strings.Trim(word, "\uFEFF\u200B"); word != "" {
				want.Words = append(want.Words, entry{word, ensmall.Dict.Contains(word)})
				if !ensmall.Dict.Contains(word) {
					want.Unknown++
				}
			}
		}
		if err := json.Unmarshal([]byte(got.Stdout), &answer); err != nil || got.Code != min(want.Unknown, 1) {
			t.Fatalf("%+v: %v", got, err)
		}
		if diff := cmp.Diff(want, answer); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	})
}
