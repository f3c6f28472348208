package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/gen"
)

func isC(c *cli.Context) bool { return strings.EqualFold(c.String("lang"), "c") }

// checkLanguage refuses a file or a flag that is for the other language.
func checkLanguage(c *cli.Context, path string) error {
	extension := strings.ToLower(filepath.Ext(path))
	switch {
	case strings.EqualFold(c.String("lang"), "go"):
		if slices.Contains([]string{".h", ".hh", ".hpp", ".c"}, extension) {
			return fmt.Errorf("%s is named as a C file, and will not be given Go: add --lang c, or give -o a .go file", path)
		}
	case !isC(c):
		return fmt.Errorf("unknown language %q: --lang takes go or c", c.String("lang"))
	case extension == ".go":
		return fmt.Errorf("%s is named as a Go file, and will not be given C: give -o a .h file, or drop --lang c", path)
	case c.IsSet("layout") && c.String("layout") != string(gen.Compact):
		return errors.New("the C reader takes only layout compact: drop --layout")
	case c.IsSet("package"):
		return errors.New("a C header has no package: drop --package, and set the start of the names with --name")
	case c.Bool("by-length"):
		return errors.New("--by-length serves Go's rectangle search, and would only make a C header larger: drop it")
	}
	return nil
}
