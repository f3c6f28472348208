package solvecli_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/tools/solvecli"
)

const listChanged = "the word list has changed"

// releasedCheckpoint returns the flag for a copy of a checkpoint that the second release wrote part of the way through a search.
func releasedCheckpoint(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/v1-" + name + ".checkpoint")
	if err != nil {
		t.Fatal(err)
	}
	return " --checkpoint " + tempFile(t, string(data))
}

// The answers are those that the release gave.
func TestReleasedCheckpointsResumeOnTheirWords(t *testing.T) {
	if testing.Short() {
		t.Skip("finishes long searches")
	}
	for _, tt := range []struct {
		name, args, start string
		lines             int
	}{
		{"en-common", "rect count 4x4 --common", "572167\n", 1},
		{"ru-weight", "rect count 4x4 --dict ru --min-weight 30", "194695\n", 1},
		{"en-own", "rect count 3x4 --dict en --max-len 4 --words " + tempFile(t, "zorp\n"), "63928409\n", 1},
		{"find-common", "rect find 6x6 --distinct --common", "caster\nencode\nanemic\nsenate\nexited\ndecode\n", 6},
		{"prove-common", "boggle prove 2x3 --common --min-score 60", "las/pet 82\n", 64},
		{"prove-en", "boggle prove 2x3 --min-score 130", "bas/let 148\n", 24},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			args := tt.args + releasedCheckpoint(t, tt.name)
			wantRefusal(t, line("", args+" --family"), "another dictionary")
			for range 2 { // the second run resumes from what the first saved
				if r := line("", args); !strings.HasPrefix(r.Stdout, tt.start) || strings.Count(r.Stdout, "\n") != tt.lines || !strings.Contains(r.Stderr, listChanged) {
					t.Errorf("%+v", r)
				}
			}
		})
	}
}

func TestANewCheckpointOutlastsAChangeOfTheBakedList(t *testing.T) {
	changed, err := gen.Build(slices.Collect(ensmall.Dict.Words())[2000:], gen.Options{})
	if err != nil {
		t.Fatal(err)
	}
	on := func(dict *dawg.Dict, args string) result {
		var stdout, stderr strings.Builder
		code := solvecli.Run(strings.Fields("lexsolve "+args), nil, &stdout, &stderr, solvecli.Dictionary{Name: "club", Dict: dict})
		return result{stdout.String(), stderr.String(), code}
	}
	for _, args := range []string{"rect list 3x3", "rect list 3x3 --alphabet a-t", "boggle prove 2x2 --min-score 5"} {
		checkpoint := " --checkpoint " + tempFile(t, "")
		want := on(ensmall.Dict, args+checkpoint)
		got := on(changed, args+checkpoint)
		if wantOutput(t, got, want.Stdout); !strings.Contains(got.Stderr, listChanged) || on(changed, args).Stdout == want.Stdout {
			t.Errorf("%s: the change went unnoticed: %s", args, got.Stderr)
		}
		wantRefusal(t, on(changed, args+checkpoint+" --max-len 9"), "another dictionary")
	}
}

func TestAChangeOfTheUsersFilesIsRefused(t *testing.T) {
	for _, flag := range []string{"--words", "--family --words", "--dict en-small --words", "--dict en-small --exclude"} {
		args := "rect count 2x2 --checkpoint " + tempFile(t, "") + " " + flag + " "
		if r := line("", args+tempFile(t, "aa\nat\n")); r.Code != 0 {
			t.Fatal(r.Stderr)
		}
		wantRefusal(t, line("", args+tempFile(t, "aa\nan\nzq\n")), "another dictionary")
	}
}

// The file is frozen. The count is that of the words which it carries, whatever the list now has.
func TestACheckpointOfFormat2Resumes(t *testing.T) {
	data, err := os.ReadFile("testdata/v2-ru-weight.checkpoint")
	if err != nil {
		t.Fatal(err)
	}
	if r := line("", "rect count 4x4 --dict ru --min-weight 25 --checkpoint "+tempFile(t, string(data))); r.Stdout != "197520\n" {
		t.Errorf("%+v", r)
	}
}
