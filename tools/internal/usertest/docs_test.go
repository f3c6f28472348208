package usertest

import (
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func pages(t *testing.T) map[string]string {
	paths, _ := filepath.Glob("../../../docs/*.md")
	texts := map[string]string{}
	for _, path := range append(paths, "../../../README.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(text)
	}
	return texts
}

// steps yields the commands of a transcript, which start with "$ ", each with
// the lines after it.
func steps(transcript string) iter.Seq2[string, string] {
	return func(yield func(command, output string) bool) {
		for _, step := range strings.Split("\n"+strings.TrimSuffix(transcript, "\n"), "\n$ ")[1:] {
			if command, output, _ := strings.Cut(step+"\n", "\n"); !yield(command, output) {
				return
			}
		}
	}
}

// TestDocsCommands runs each console block in an empty folder. In a command's
// standard output, "..." stands for any lines.
func TestDocsCommands(t *testing.T) {
	u := withCommands(t)
	blocks := regexp.MustCompile("(?s)```console(\n.*?)\n```")
	ran := 0
	for path, text := range pages(t) {
		for _, block := range blocks.FindAllStringSubmatch(text, -1) {
			reader := u.in(t.TempDir())
			for command, want := range steps(block[1]) {
				pattern := "^"
				for line := range strings.Lines(want) {
					if line == "...\n" {
						pattern += "(?:.*\n)*"
					} else {
						pattern += regexp.QuoteMeta(line)
					}
				}
				got, stderr, code := reader.try("sh", "-c", command)
				if !regexp.MustCompile(pattern+"$").MatchString(got) || code > 1 && !strings.Contains(command, "2>&1") {
					t.Errorf("%s: %s: exit %d\n%swant:\n%sgot:\n%s", path, command, code, stderr, want, got)
				}
				ran++
			}
		}
	}
	if ran == 0 {
		t.Error("the docs show no commands")
	}
}

func TestDocsLinks(t *testing.T) {
	links := regexp.MustCompile(`\]\(([^):#]+)[)#]`)
	for path, text := range pages(t) {
		for _, link := range links.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s links to %s, which does not exist", path, link[1])
			}
		}
	}
}

func TestExamples(t *testing.T) {
	if testing.Short() {
		t.Skip("skipping builds in short mode")
	}
	for command, want := range map[string]string{
		"keywords while x While":                        "while: loop\nx: name\nWhile: name\n",
		"blocklist SPOILER ALERT: check the darn score": "***: check the *** score\n",
		"mimetypes a.JPG b.tar.gz c":                    "a.JPG: [image/jpeg]\nb.tar.gz: [application/gzip application/x-gzip]\nc: []\n",
		"elements Fe Xx":                                "Fe: iron, number 26, mass 55.845, oxidation states [2 3]\nXx: no such element\n",
		"autocomplete s":                                "[status switch show]\n",
		"publicsuffix shop.example.co.uk a.b.ck www.ck": "co.uk\nb.ck\nck\n",
	} {
		user{T: t, dir: "../.."}.expect(want, "go", strings.Fields("run ./examples/"+command)...)
	}
}
