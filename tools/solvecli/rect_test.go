package solvecli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const rectWords = "cat\nore\nwed\ncow\nare\nted\nat\nto\nлес\nit's\n"

func TestRectAnswers(t *testing.T) {
	list := tempFile(t, rectWords)
	for _, tt := range []struct {
		args, want, note string
		code             int
	}{
		{"find 3x3", "cat\nare\nted\n", "", 0},
		{"find 3Х3 --distinct --json", `{"rows":["cat","ore","wed"]}` + "\n", "", 0},
		{"find 3x3 --pattern ?O?/???/??D --distinct", "cow\nare\nted\n", "", 0},
		{"find 3x3 --pattern ???/???/z??", "", "no word fits row 3, z??", 1},
		{"find 2x3 --json", `{"rows":[]}` + "\n", "no 2x3 grid", 1},
		{"find 4x4", "", "a row needs a word of length 4", 1},
		{"count 3x3", "4\n", "", 0},
		{"count 3x3 --symmetric --json", `{"count":2}` + "\n", "", 0},
		{"count 3x3 --pattern c??/???/c??", "0\n", "no word fits column 1, c?c", 0},
		{"count 7x9", "0\n", "length 9", 0},
		{"list 3x3", "cat/are/ted\ncat/ore/wed\ncow/are/ted\ncow/ore/wed\n", "", 0},
		{"list 3x3 --limit 1 --json", `{"grids":[["cat","are","ted"]],"complete":false}` + "\n", "", 0},
		{"list 3x3 --distinct --json", `{"grids":[["cat","ore","wed"],["cow","are","ted"]],"complete":true}` + "\n", "", 0},
		{"list 2x3 --json", `{"grids":[],"complete":true}` + "\n", "no 2x3 grid", 0},
		{"largest", "cat\nare\nted\n", "found 2x2: at/to\nfound 3x3: cat/are/ted\n3x3 is proven", 0},
		{"largest --json --distinct", `{"rows":["cat","ore","wed"],"proven":true}` + "\n", "", 0},
		{"largest --json --shard 2/2", `{"rows":["cat","are","ted"],"proven":false,"shard":{"index":2,"count":2,"question":"largest","dictionary":"10 words 26f5736322596996"}}` + "\n", "shard 2/2", 0},
		{"largest --pattern лес", "", "no grid of any size", 1},
		{"largest --timeout 1ns --json", `{"rows":[],"proven":false,"open":["3x3","2x3","2x2"]}` + "\n", "still open: 2x2-3 3x3", 2},
		{"count 3x3 --timeout 1ns", "", "stopped by --timeout", 2},
		{"list 3x3 --timeout 1ns --json", `{"grids":[],"complete":false}` + "\n", "incomplete", 2},
	} {
		got := lexsolve("", append(strings.Fields("rect "+tt.args), "--words", list)...)
		if got.Code != tt.code || got.Stdout != tt.want || !strings.Contains(got.Stderr, tt.note) {
			t.Errorf("%s: got %+v, want %q, exit %d and a note with %q", tt.args, got, tt.want, tt.code, tt.note)
		}
	}
}

func TestRectCyrillicPatternPicksRussian(t *testing.T) {
	got := lexsolve("", "rect", "find", "4x4", "--pattern", "Ёжик ???? ???? ????")
	if got.Code != 0 || !strings.HasPrefix(got.Stdout, "ежик\n") {
		t.Errorf("got %+v", got)
	}
}

func TestRectRefusals(t *testing.T) {
	for args, want := range map[string]string{
		"find":                              "an argument is missing",
		"find 4":                            "not a size",
		"largest 4x4":                       "one argument too many",
		"count 3x4 --symmetric":             "only a square",
		"count 3x3 --shard 0/4":             "I from 1 to N",
		"count 3x3 --shard 2":               "I from 1 to N",
		"list 3x3 --limit -1":               "--limit -1",
		"list 3x3 --json --pattern c??/???": "number of rows is 2",
		"find 3x3 --pattern=":               "--pattern is empty",
		"largest --pattern ab/c":            "row 2 of the pattern",
		"count 3x3 --timeout -1s":           "--timeout",
		"count 3x3 --checkpoint -":          "name of a file",
	} {
		wantRefusal(t, lexsolve("", strings.Fields("rect "+args)...), want)
	}
}

func TestRectCheckpointOverwritesNothingElse(t *testing.T) {
	list, saved := tempFile(t, rectWords), tempFile(t, "")
	run := func(path, size, words string) result {
		return lexsolve("", "rect", "count", size, "--words", words, "--checkpoint", path)
	}
	wantOutput(t, run(saved, "3x3", list), "4\n")
	wantOutput(t, run(saved, "3x3", list), "4\n")
	wantRefusal(t, run(t.TempDir(), "3x3", list), "not a checkpoint")
	wantRefusal(t, run(filepath.Join(t.TempDir(), "no", "such"), "3x3", list), "cannot write")
	for _, tt := range []struct{ path, size, words, want string }{
		{list, "3x3", list, "not a checkpoint"},
		{saved, "2x2", list, "another question"},
		{saved, "3x3", tempFile(t, rectWords+"longer\n"), "another dictionary"},
	} {
		before, _ := os.ReadFile(tt.path)
		wantRefusal(t, run(tt.path, tt.size, tt.words), tt.path, tt.want)
		after, _ := os.ReadFile(tt.path)
		if diff := cmp.Diff(string(before), string(after)); diff != "" || len(after) == 0 {
			t.Errorf("the file changed:\n%s", diff)
		}
	}
}
