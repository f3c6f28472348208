package ask

import (
	_ "embed"
	"strings"
	"unicode"
	"unicode/utf8"
)

// russian has the solvers' messages in pairs of lines: one as its source writes it, and its translation.
//
//go:embed russian.txt
var russian string

// say returns a solver's message as a sentence in the page's language.
func (r *request) say(message string) string {
	if message == "" {
		return ""
	}
	if r.Lang == "ru" {
		if translated, ok := new(translator).translate(message); ok {
			message = translated
		} else {
			message = "не удалось это прочитать (по-английски: " + message + ")"
		}
	}
	first, size := utf8.DecodeRuneInString(message)
	if word, _, _ := strings.Cut(message, " "); !strings.ContainsAny(word, ".:") { // a file's name keeps its case
		first = unicode.ToUpper(first)
	}
	if !strings.HasSuffix(message, ".") { // such as the free cells of "qx.."
		message += "."
	}
	return string(first) + message[size:]
}

// translations yields each English pattern with its Russian.
func translations(yield func(english, russian string) bool) {
	english := ""
	for line := range strings.Lines(russian) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case english == "":
			english = line
		case !yield(english, line):
			return
		default:
			english = ""
		}
	}
}

// A translator counts its steps, as a message that repeats a player's text could be cut up in very many ways.
type translator struct{ steps int }

const maxSteps = 1_000_000

// translate finds the first pattern that a message fits. In a pattern, {} is
// any text, {n} a number, and {m} a message that is translated in its turn. In
// the translation, {1} is the first of those.
func (t *translator) translate(message string) (string, bool) {
	for english, russian := range translations {
		t.steps++
		if parts, ok := t.fit(english, message); ok {
			var pairs []string
			for i, part := range parts {
				pairs = append(pairs, "{"+string(rune('1'+i))+"}", part)
			}
			return strings.NewReplacer(pairs...).Replace(russian), true
		}
	}
	return "", false
}

// fit returns what the gaps of a pattern stand for in a message.
func (t *translator) fit(pattern, message string) (parts []string, ok bool) {
	literal, rest, hasGap := strings.Cut(pattern, "{")
	message, ok = strings.CutPrefix(message, literal)
	if !ok || !hasGap {
		return nil, ok && message == ""
	}
	kind, rest, _ := strings.Cut(rest, "}")
	for end := 1; end <= len(message) && t.steps < maxSteps; end++ {
		t.steps++
		part := message[:end]
		if kind == "n" && !strings.Contains("-,0123456789", part[end-1:]) {
			break
		}
		if parts, ok = t.fit(rest, message[end:]); ok && kind == "m" {
			part, ok = t.translate(part)
		}
		if ok {
			return append([]string{part}, parts...), true
		}
	}
	return nil, false
}
