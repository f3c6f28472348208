package usertest

import (
	"regexp"
	"strings"
	"testing"
)

// TestImportRules holds packages, tests aside, to docs/architecture.md.
func TestImportRules(t *testing.T) {
	const (
		shipped = `dictdata/(en|ensmall|ru|leaves|leaves/short)$`
		foreign = `^[a-z]+\.[a-z]+/` // any module but ours, whose prefix is cut off
	)
	rules := []importRule{
		{`^dictdata`, `^(gen|solver|tools)|` + foreign},
		{`^` + shipped, `^dictdata$|^` + shipped},
		{`^solver/`, `^(gen|tools)|^` + shipped + `|urfave|jennifer|^flag$`},
		{`^gen`, `^(solver|tools)|^` + shipped + `|urfave`},
		{`^gen$|^gen/wordlist`, `jennifer`},
		{`^tools/lexbake$`, `^solver|^` + shipped},
		{`^tools/internal/(answer|draw)$|^tools/web/internal/ask$`, `^` + shipped + `|urfave|^tools/internal/cmdline|^flag$|x/term`},
		{`^tools/solvecli$`, `^` + shipped},
		{`^tools/lexsolve$`, `jennifer|^gen/emit|^crypto/|^net$|^os/exec$`},
	}
	checkImports(t, "Deps", rules)

	checkImports(t, "Imports", []importRule{
		// Without unsafe, code does not depend on byte order. .ci/run relies on that.
		{`^(solver|gen)`, `^unsafe$`},
		// The command and the page reach the solvers only through the questions of package answer.
		{`^tools/(solvecli|lexsolve|web|internal/(cmdline|draw))`, `^solver/(boggle|crossword|lookup|magic|rect|scrabble)`},
	})
}

type importRule struct{ packages, mayNotLink string }

// checkImports applies rules to a field of go list: Imports for a package's own imports, or Deps for all that it links.
func checkImports(t *testing.T, field string, rules []importRule) {
	list := user{T: t, dir: "../../.."}.run("go", "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "./...")
	list = strings.ReplaceAll(list, module+"/", "")
	for _, rule := range rules {
		packages, banned, matched := regexp.MustCompile(rule.packages), regexp.MustCompile(rule.mayNotLink), false
		for line := range strings.Lines(list) {
			names := strings.Fields(line)
			if !packages.MatchString(names[0]) {
				continue
			}
			matched = true
			for _, dep := range names[1:] {
				if banned.MatchString(dep) {
					t.Errorf("%s links %s", names[0], dep)
				}
			}
		}
		if !matched {
			t.Errorf("no package matches %s", rule.packages)
		}
	}
}
