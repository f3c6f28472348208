package ask

import (
	_ "embed"
	"errors"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
)

var (
	//go:embed russian.txt
	russianFile string
	//go:embed english.txt
	englishFile string
)

// Each catalogue maps the format of a message to what the page says.
var (
	russian = sync.OnceValue(func() map[string]string { return readCatalogue(russianFile) })
	english = sync.OnceValue(func() map[string]string { return readCatalogue(englishFile) })
)

func readCatalogue(file string) map[string]string {
	catalogue, format := map[string]string{}, ""
	for line := range strings.Lines(file) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case format == "":
			format = line
		default:
			catalogue[format], format = line, ""
		}
	}
	return catalogue
}

// say returns a message as a sentence in the page's language, or "" if err is nil.
func (r *request) say(err error) string {
	if err == nil {
		return ""
	}
	text := err.Error()
	if m, ok := errors.AsType[*message.Error](err); ok && r.Lang == "ru" {
		text = m.Translate(russian())
	} else if ok {
		text = m.Translate(english())
	}
	first, size := utf8.DecodeRuneInString(text)
	if word, _, _ := strings.Cut(text, " "); !strings.ContainsAny(word, ".:") { // a file's name keeps its case
		first = unicode.ToUpper(first)
	}
	if !strings.HasSuffix(text, ".") { // such as the free cells of "qx.."
		text += "."
	}
	return string(first) + text[size:]
}
