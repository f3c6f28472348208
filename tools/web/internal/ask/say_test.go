package ask

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/lexbake/lexbake/solver/message"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

func TestSay(t *testing.T) {
	inner := answer.InField("file", message.Errorf("the first move must cover %s", "H8"))
	for want, err := range map[string]error{
		"Строка 3: первый ход должен пройти через H8.": message.Errorf("line %d: %w", 3, inner),
		`В "%d" нет букв.`:             message.Errorf("%q has no letters", "%d"),
		"words.txt: в файле нет слов.": message.Errorf("%s: the file has no words", "words.txt"),
		"Something new.":               errors.New("something new"),
	} {
		check(t, want, (&request{Lang: "ru"}).say(err))
	}
}

// onlyForTheCommand are the files of the jobs that the page does not have. Their errors need no translation.
var onlyForTheCommand = regexp.MustCompile(`boggle/(checkpoint|make|prove)\.go|rect/checkpoint\.go|internal/work/|scrabble/(batches|rules_file)\.go|` +
	`tileset/(file|table|tokens)\.go|answer/(boggle_contest|boggle_search|merge)\.go|solver/message/|_test\.go`)

// messageFormats returns the format of every message in the source. It refuses an error that is made in another way.
func messageFormats(t *testing.T) map[string]bool {
	formats, files := map[string]bool{}, token.NewFileSet()
	visit := func(node ast.Node) bool {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return true
		}
		switch name := types.ExprString(call.Fun); name {
		case "errors.New", "fmt.Errorf":
			t.Errorf("%v: %s cannot be translated; use message.Errorf", files.Position(call.Pos()), name)
		case "message.Errorf":
			format, err := strconv.Unquote(types.ExprString(call.Args[0]))
			if formats[format] = true; err != nil {
				t.Errorf("%v: the format is not one string", files.Position(call.Pos()))
			}
		}
		return true
	}
	for _, folder := range []string{"../../../../solver", "../../../internal/answer", "."} {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" || onlyForTheCommand.MatchString(filepath.ToSlash(path)) {
				return err
			}
			file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
			if err == nil {
				ast.Inspect(file, visit)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return formats
}

// samples returns an argument for each verb of a format.
func samples(format string) (args []any) {
	for _, verb := range regexp.MustCompile(`%[.\d]*[a-zU]`).FindAllString(format, -1) {
		if strings.ContainsAny(verb, "dcU") {
			args = append(args, 'a')
		} else if strings.Contains(format, "%[1]U") {
			args = append(args, 'b')
		} else {
			args = append(args, errors.New("c"))
		}
	}
	return args
}

func TestEveryMessageHasItsRussian(t *testing.T) {
	formats := messageFormats(t)
	for format := range formats {
		if translation, ok := russian()[format]; !ok {
			t.Errorf("russian.txt lacks: %s", format)
		} else if said := fmt.Errorf(translation, samples(format)...).Error(); strings.Contains(said, "%!") {
			t.Errorf("the translation of %q does not suit its arguments: %s", format, said)
		}
	}
	for format := range russian() {
		if !formats[format] {
			t.Errorf("russian.txt has a message that the source lacks: %s", format)
		}
	}
}
