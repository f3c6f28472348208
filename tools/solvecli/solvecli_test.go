package solvecli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/dictdata/leaves"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/tools/solvecli"
)

type result struct {
	Stdout, Stderr string
	Code           int
}

// lexsolve runs the solver with the shipped dictionaries.
func lexsolve(stdin string, args ...string) result {
	var stdout, stderr strings.Builder
	code := solvecli.Run(append([]string{"lexsolve"}, args...), strings.NewReader(stdin), &stdout, &stderr,
		solvecli.Dictionary{Name: "en", Dict: en.Dict, Leaves: leaves.For, Notice: en.DictNotice, Rude: en.Rude},
		solvecli.Dictionary{Name: "en-small", Dict: ensmall.Dict, Notice: ensmall.DictNotice, Rude: en.Rude},
		solvecli.Dictionary{Name: "ru", Dict: ru.Dict, Notice: ru.DictNotice, Rude: ru.Rude})
	return result{stdout.String(), stderr.String(), code}
}

// wantOutput checks a successful run's standard output.
func wantOutput(t *testing.T, got result, want string) {
	t.Helper()
	if got.Code != 0 {
		t.Fatalf("exit %d: %s", got.Code, got.Stderr)
	}
	if diff := cmp.Diff(want, got.Stdout); diff != "" {
		t.Errorf("standard output (-want +got):\n%s", diff)
	}
}

// wantRefusal checks for exit 2, no answer, and a message with all the parts.
func wantRefusal(t *testing.T, got result, parts ...string) {
	t.Helper()
	if got.Code != 2 || got.Stdout != "" {
		t.Errorf("exit %d with output %q, want exit 2 and none", got.Code, got.Stdout)
	}
	for _, part := range parts {
		if !strings.Contains(got.Stderr, part) {
			t.Errorf("message %q lacks %q", got.Stderr, part)
		}
	}
}

// tempFile returns the path of a new file that holds text.
func tempFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input.txt")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}
