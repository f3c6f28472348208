package ask

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestSay(t *testing.T) {
	for message, want := range map[string]string{
		"line 3: the first move must cover H8":                                 "Строка 3: первый ход должен пройти через H8.",
		`'{' (U+007B) is not a letter of the dictionary (line 2, character 1)`: `'{' (U+007B) — не буква этого словаря (строка 2, знак 1).`,
		`"{2}" has no letters`:                                                 `В "{2}" нет букв.`,
		"row 1, column 2 is in no entry of two cells or more; make it a block": "Строка 1, столбец 2: клетка не входит ни в одно слово; сделайте её чёрной.",
		"words.txt: no words: the list is empty":                               "words.txt: слов нет: список пуст.",
		"something new":                                                        "Не удалось это прочитать (по-английски: something new).",
	} {
		check(t, want, (&request{Lang: "ru"}).say(message))
	}
}

func TestEndlessMessageStaysEnglish(t *testing.T) {
	message := strings.Repeat("a: (b) ", 500)
	check(t, true, strings.Contains((&request{Lang: "ru"}).say(message), message))
}

// A message that is reworded in a solver would be shown in English, with no other sign.
func TestPatternsAreInTheSource(t *testing.T) {
	var source strings.Builder
	for _, folder := range []string{"../../../../solver", "../../../../gen/wordlist", "../../../internal/answer", "."} {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			text, err := os.ReadFile(path)
			source.Write(text)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	all, gaps := source.String(), regexp.MustCompile(`\{[nm]?\}`)
	// The source has a verb in place of some words, so clauses are compared, and only those of some length.
	clauses := regexp.MustCompile(`\{[nm]?\}|[;:] |Format|Encoding|Column|\b(row|column|word)\b`)
	for english, russian := range translations {
		for _, clause := range clauses.Split(english, -1) {
			if clause = strings.Trim(clause, " ,"); !strings.Contains(all, clause) {
				t.Errorf("no message has %q, of %q", clause, english)
			}
		}
		for _, gap := range regexp.MustCompile(`\{\d\}`).FindAllString(russian, -1) {
			if int(gap[1]-'0') > len(gaps.FindAllString(english, -1)) {
				t.Errorf("%q has no gap %s", english, gap)
			}
		}
	}
}

func FuzzFit(f *testing.F) {
	f.Add("a b", "c")
	f.Fuzz(func(t *testing.T, first, second string) {
		if first == "" || second == "" || len(first+second) > 1000 {
			t.Skip()
		}
		message := "<" + first + " and " + second + ">"
		parts, ok := new(translator).fit("<{} and {}>", message)
		if !ok || "<"+strings.Join(parts, " and ")+">" != message {
			t.Errorf("%q gives %q, %v", message, parts, ok)
		}
	})
}
