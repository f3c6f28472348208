package solvecli_test

import (
	"os"
	"strings"
	"testing"
	"unicode/utf16"
)

func fileText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// checkReplacing runs a command, whose last argument is a file that holds old. If that is
// not to be replaced, the command must leave it as it is until it gets --force.
func checkReplacing(t *testing.T, name, old string, isReplaced bool, args ...string) {
	t.Helper()
	path := tempFile(t, old)
	if args = append(args, path); !isReplaced {
		if got := lexsolve("", args...); got.Code != 2 || !strings.Contains(got.Stderr, "--force") || fileText(t, path) != old {
			t.Errorf("%s, %v: got %+v, and the file has %.80q", name, args, got, fileText(t, path))
		}
		args = append(args, "--force")
	}
	if got := lexsolve("", args...); got.Code != 0 || fileText(t, path) == old {
		t.Errorf("%s, %v: the file was not replaced: %+v", name, args, got)
	}
}

func TestSVGReplacesOnlyAnUneditedPicture(t *testing.T) {
	drawn := lexsolve("", "boggle", "solve", "до/ма", "--svg", "-").Stdout
	for _, command := range []string{
		"boggle solve ca/ts", "boggle roll", "boggle make 2x2 cat", "rect find 2x2", "rect largest --words " + tempFile(t, "at\nto\n"),
		"crossword show " + tempFile(t, "a."), "crossword fill " + tempFile(t, "a."),
		"scrabble moves cat", "scrabble play 8H cat", "scrabble replay --turn 1 " + tempFile(t, ">a: CAT 8H CAT +10 10"),
	} {
		args := strings.Fields(command + " --svg")
		checkReplacing(t, "our picture", drawn, true, args...)
		checkReplacing(t, "a page", "<!doctype html><svg></svg>", false, args...)
	}
	args := strings.Fields("boggle solve ca/ts --svg")
	checkReplacing(t, "a released picture", fileText(t, "testdata/v1-picture.svg"), true, "boggle", "roll", "--svg")
	checkReplacing(t, "an empty file", "", true, args...)
	checkReplacing(t, "Windows line ends", strings.ReplaceAll(drawn, "\n", "\r\n"), true, args...)
	for name, old := range map[string]string{
		"a drawing from elsewhere": `<svg xmlns="http://www.w3.org/2000/svg"><circle r="5"/></svg>`,
		"another colour":           strings.Replace(drawn, "#27496d", "#000000", 1),
		"a caption added":          strings.Replace(drawn, "</svg>", "<text>Sunday</text></svg>", 1),
		"our picture in a page":    "<html>" + drawn + "</html>",
	} {
		checkReplacing(t, name, old, false, args...)
	}
}

func TestIPUZReplacesOnlyWhatLosesNothing(t *testing.T) {
	bare := lexsolve("G.M", "crossword", "show", "-", "--ipuz", "-").Stdout
	draft := strings.Replace(bare, `[1,""]`, `[1,"Stone"]`, 1)
	finished := strings.Replace(draft, `["G",0,"M"]`, `["G","E","M"]`, 1)
	args := []string{"crossword", "fill", tempFile(t, draft), "--words", tempFile(t, "gym\n"), "--ipuz"}
	for name, old := range map[string]string{
		"another grid with no clues": lexsolve("ox/x#", "crossword", "show", "-", "--ipuz", "-").Stdout,
		"the input":                  draft,
		"another fill of the input":  lexsolve(draft, "crossword", "fill", "-", "--words", tempFile(t, "gum\n"), "--ipuz", "-").Stdout,
	} {
		checkReplacing(t, name, old, true, args...)
	}
	for name, old := range map[string]string{
		"the input, finished by hand": finished,
		"another clue":                strings.Replace(draft, "Stone", "Jewel", 1),
		"a title":                     strings.Replace(bare, "{", `{"title":"Mine",`, 1),
		"no clues, made elsewhere":    `{"kind":["http://ipuz.org/crossword#1"],"dimensions":{"width":2,"height":1},"puzzle":[[1,0]]}`,
		"notes":                       "see http://ipuz.org/crossword",
		"a grid":                      "G.M\n",
	} {
		checkReplacing(t, name, old, false, args...)
	}

	var wide []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + draft)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	path := tempFile(t, string(wide))
	got := lexsolve("", "crossword", "fill", path, "--words", tempFile(t, "gym\n"), "--ipuz", path)
	if wantOutput(t, got, "gym\n"); !strings.Contains(got.Stderr, `this clue was set aside: 1 Across, "Stone"`) {
		t.Errorf("a refill in place said %q", got.Stderr)
	}
	if text := fileText(t, path); !strings.Contains(text, `"clues": {"Across":[[1,""]]}`) || !strings.Contains(text, `"clue":[1,"Stone"]`) {
		t.Errorf("the file has %s", text)
	}
}

func TestForceReplacesOtherFiles(t *testing.T) {
	words := tempFile(t, "at\nto\ncat\n")
	checkReplacing(t, "a position", catCGP+" /ABC 10/0 0", false, "scrabble", "play", "8H", "CATS", "--save", "--board")
	checkReplacing(t, "a position's board alone", catCGP, true, "scrabble", "play", "8H", "CATS", "--save", "--board")
	other := tempFile(t, "")
	lexsolve("", "rect", "count", "2x3", "--words", words, "--checkpoint", other)
	for _, command := range []string{"rect count 2x2", "rect list 2x2 --json", "rect largest", "boggle prove 2x2 --min-score 1"} {
		args := append(strings.Fields(command), "--words", words, "--checkpoint")
		checkReplacing(t, "notes", "my notes\n", false, args...)
		checkReplacing(t, "another search", fileText(t, other), false, args...)
		wantOutput(t, lexsolve("", append(args, tempFile(t, "my notes\n"), "--force")...), lexsolve("", args[:len(args)-1]...).Stdout)
	}
}
