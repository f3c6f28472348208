package cmdline

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/urfave/cli/v2"
)

func runApp(line string) (code int, stdout, stderr string) {
	app := &cli.App{Name: "app", HelpName: "app", Commands: []*cli.Command{{
		Name: "group",
		Subcommands: []*cli.Command{{
			Name: "echo",
			Flags: []cli.Flag{
				&cli.IntFlag{Name: "count", Aliases: []string{"k"}, Value: 3}, &cli.StringFlag{Name: "text"},
				&cli.DurationFlag{Name: "timeout"}, JSONFlag(),
			},
			Action: func(c *cli.Context) error {
				if c.Args().First() == "no" {
					return ErrNo
				}
				fmt.Fprintf(c.App.Writer, "%d %q %v %q", c.Int("count"), c.String("text"), c.Bool("json"), c.Args().Slice())
				return Args(c, 0, 3)
			},
		}},
	}}}
	var out, errs strings.Builder
	code = Run(app, strings.Fields("app "+line), strings.NewReader(""), &out, &errs)
	return code, out.String(), errs.String()
}

func TestArguments(t *testing.T) {
	for line, want := range map[string]string{
		"group echo":                         `3 "" false []`,
		"group echo a --json b -k 010":       `10 "" true ["a" "b"]`,
		"--count 5 group --json echo help h": `5 "" true ["help" "h"]`,
		"group echo -k7 - --text --json":     `7 "--json" false ["-"]`,
		"group echo --text=a=b -- -h --x":    `3 "a=b" false ["-h" "--x"]`,
		"group echo --count -2 --json=false": `-2 "" false []`,
		"--version":                          "app " + version() + "\n",
		"__complete group e":                 "echo\n",
		"__complete group echo --t":          "--text\n--timeout\n",
	} {
		code, got, stderr := runApp(line)
		if diff := cmp.Diff(want, got); code != 0 || diff != "" {
			t.Errorf("%s: exit %d, %s (-want +got):\n%s", line, code, stderr, diff)
		}
	}
	for _, line := range []string{"group echo x --help", "help group echo", "group echo -h"} {
		if code, got, _ := runApp(line); code != 0 || !strings.Contains(got, "--timeout") {
			t.Errorf("%s: exit %d, output %q", line, code, got)
		}
	}
	if code, stdout, stderr := runApp("group echo no"); code != 1 || stdout+stderr != "" {
		t.Errorf("a clean no: exit %d, %q, %q", code, stdout, stderr)
	}
}

func TestBadUsage(t *testing.T) {
	for line, want := range map[string]string{
		"":                        "a command is missing",
		"group":                   "app group has echo",
		"grope":                   `unknown command "grope"`,
		"group ekho":              `unknown command "ekho"`,
		"group echo --colour":     "unknown flag --colour",
		"group echo --text":       "--text needs a value",
		"group echo -k 0x10":      "whole number",
		"group echo --timeout 30": "unit",
		"group echo --json=maybe": "maybe",
		"completion csh":          "csh",
	} {
		if code, stdout, stderr := runApp(line); code != 2 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%q: exit %d, %q, %q; want 2 and a message with %q", line, code, stdout, stderr, want)
		}
	}
}

func TestWriteFileKeepsLinkAndMode(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	if err := os.WriteFile(file, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(file, link); err != nil {
		t.Skip(err)
	}
	before, _ := os.Stat(file)
	if err := WriteFile(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(file)
	after, _ := os.Stat(file)
	if entries, _ := os.ReadDir(dir); string(text) != "new" || after.Mode() != before.Mode() || os.SameFile(before, after) || len(entries) != 2 {
		t.Errorf("the file holds %q with mode %v, among %v; want it replaced, and nothing else changed", text, after.Mode(), entries)
	}
}
