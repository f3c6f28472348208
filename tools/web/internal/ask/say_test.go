package ask

import (
	"cmp"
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

	"github.com/lexbake/lexbake/dictdata/message"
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
	`tileset/(file|table|tokens)\.go|answer/(boggle_contest|boggle_search|merge)\.go|_test\.go`)

// readerOnlyForTheCommand are the list reader's phrases about options that the page lacks.
var readerOnlyForTheCommand = regexp.MustCompile(`--(min-|max-len|multi|value|skip-capitalized|exclude)|^(outside )?--alphabet|compound|forbidden|in need of an affix|its first place`)

// returnsPhrase reports whether a function's first result is named as one that goes into a list's report.
func returnsPhrase(f *ast.FuncDecl) bool {
	results := f.Type.Results
	return results != nil && len(results.List[0].Names) > 0 && results.List[0].Names[0].Name == "phrase"
}

// messageFormats returns the format of every message in the source, and the list reader's strings, which it passes on as phrases. It refuses an error that is made in another way.
func messageFormats(t *testing.T) (formats, literals map[string]bool) {
	formats, literals = map[string]bool{}, map[string]bool{}
	files := token.NewFileSet()
	inReader := func(node ast.Node) bool {
		return strings.Contains(filepath.ToSlash(files.Position(node.Pos()).Filename), "/gen/")
	}
	addPhrases := func(values []ast.Expr) {
		for _, value := range values {
			if phrase, _ := strconv.Unquote(types.ExprString(value)); phrase != "" && !readerOnlyForTheCommand.MatchString(phrase) {
				formats[phrase] = true
			}
		}
	}
	visit := func(node ast.Node) bool {
		if f, ok := node.(*ast.FuncDecl); ok && inReader(f) && returnsPhrase(f) {
			for inner := range ast.Preorder(f) {
				if statement, ok := inner.(*ast.ReturnStmt); ok {
					addPhrases(statement.Results)
				}
			}
		}
		if literal, ok := node.(*ast.BasicLit); ok && inReader(node) {
			text, _ := strconv.Unquote(literal.Value)
			literals[text] = true
		}
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return true
		}
		switch name := types.ExprString(call.Fun); name {
		case "errors.New", "fmt.Errorf":
			if !inReader(call) { // there, such an error is about what the page never asks for
				t.Errorf("%v: %s cannot be translated; use message.Errorf", files.Position(call.Pos()), name)
			}
		case "refuse", "r.warn", "c.warn", "r.drop", "c.drop", "drop", "r.dropLine", "r.change", "c.change": // the list reader's phrases
			addPhrases(call.Args)
		case "message.Errorf":
			format, err := strconv.Unquote(types.ExprString(call.Args[0]))
			if formats[format] = true; err != nil {
				t.Errorf("%v: the format is not one string", files.Position(call.Pos()))
			}
		}
		return true
	}
	for _, folder := range []string{"../../../../solver", "../../../../gen/wordlist", "../../../../gen/internal", "../../../internal/answer", "."} {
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
	return formats, literals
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
	formats, literals := messageFormats(t)
	if !formats["has a stress mark, which counts as a letter"] || !formats["empty word(s)"] {
		t.Error("the phrases that functions return were not found")
	}
	for format := range formats {
		if translation, ok := russian()[format]; !ok {
			t.Errorf("russian.txt lacks: %s", format)
		} else if said := fmt.Errorf(translation, samples(format)...).Error(); strings.Contains(said, "%!") {
			t.Errorf("the translation of %q does not suit its arguments: %s", format, said)
		}
	}
	for format, translation := range russian() {
		if said := cmp.Or(english()[format], format) + translation; strings.Contains(said, " --") {
			t.Errorf("the page names a flag: %s", said)
		}
		if !formats[format] && !literals[format] {
			t.Errorf("russian.txt has a message that the source lacks: %s", format)
		}
	}
	for format := range english() {
		if russian()[format] == "" {
			t.Errorf("english.txt has a message that russian.txt lacks: %s", format)
		}
	}
}

func TestTheListReaderSpeaksRussian(t *testing.T) {
	s := NewSolver(nil, nil, nil, func(Progress) {})
	ask := func(lang, file string) reply[listReport] {
		return put[listReport](t, s, "list", `"name":"a.txt","answers":{},"lang":"`+lang+`"`, file)
	}
	check(t, []string{`Строка 1: "cот" — здесь латинская буква стоит рядом с русской.`, "Изменено (приведено к строчным буквам): 1.", "Отброшено (повторы): 1."}, ask("ru", "cот\nдом\nДом\n").Answer.Report)
	check(t, []string{"Dropped blank lines: 1."}, ask("en", "a\n\nb\n").Answer.Report)
	check(t, "a.txt: строка 1: это двоичные данные, а не текст; сохраните таблицу в CSV, а для UTF-16 выберите кодировку utf-16le.", ask("ru", "\x00").Mistake.Text)
}
