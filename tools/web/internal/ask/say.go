package ask

import (
	_ "embed"
	"errors"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/solver/message"
)

//go:embed russian.txt
var russianFile string

// russian maps the format of each message to its translation.
var russian = sync.OnceValue(func() map[string]string {
	catalogue, english := map[string]string{}, ""
	for line := range strings.Lines(russianFile) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case english == "":
			english = line
		default:
			catalogue[english], english = line, ""
		}
	}
	return catalogue
})

// say returns a message as a sentence in the page's language, or "" if err is nil.
func (r *request) say(err error) string {
	if err == nil {
		return ""
	}
	text := err.Error()
	if m, ok := errors.AsType[*message.Error](err); ok && r.Lang == "ru" {
		text = m.Translate(russian())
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
