package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"
)

// language returns go, c or bin, or what else --lang says.
func language(c *cli.Context) string { return cmp.Or(strings.ToLower(c.String("lang")), "go") }

// checkLanguage refuses a file or a flag that is for another language.
func checkLanguage(c *cli.Context, path string) error {
	lang := language(c)
	named := map[string]string{".go": "go", ".h": "c", ".hh": "c", ".hpp": "c", ".c": "c", ".dawg": "bin"}[strings.ToLower(filepath.Ext(path))]
	onlyFor := map[string]string{"package": "go", "embed": "go", "methods": "go", "name": "go c", "notice": "go c", "standalone": "go c", "by-length": "go bin"}
	switch {
	case lang != "go" && lang != "c" && lang != "bin":
		return fmt.Errorf("unknown language %q: --lang takes go, c or bin", c.String("lang"))
	case named != "" && named != lang:
		return fmt.Errorf("%s is named as a file of another language: add --lang %s, or give -o another name", path, named)
	case c.Bool("embed") && named != "go":
		return errors.New("--embed writes two files, so it needs -o with the name of a .go file")
	}
	for _, flag := range c.LocalFlagNames() {
		if languages, ok := onlyFor[flag]; ok && !strings.Contains(languages, lang) {
			return fmt.Errorf("--lang %s has no use for --%s: drop it", lang, flag)
		}
	}
	return nil
}
