package entries

import (
	"strings"

	"github.com/lexbake/lexbake/gen/wordlist/internal/say"
)

// marks are what people put between the words on one line.
const marks = ",;|\t，、"

// scanWords reads any number of words a line. Spaces separate them only if nothing else does.
func (s *scanner) scanWords(sample []row) error {
	sep := space
	for _, r := range sample {
		if t := trim(cutComment(r.text)); strings.ContainsAny(t, marks) {
			sep = comma
		}
	}
	s.found("several words a line")
	numbers := 0
	for r, ok := s.next(); ok; r, ok = s.next() {
		line := trim(cutComment(r.text))
		if label, rest, ok := cutLabel(line); ok && r.line == sample[0].line {
			s.dropRow("title", row{text: label})
			line = rest
		}
		line = cutListSyntax(line)
		if sep == comma {
			line = toCommas(line)
		}
		for word := range cellsOf(line, sep) {
			word, _ = unwrap(word, "'", "'")
			if isNumber(word) {
				numbers++
			}
			if tokens(word) > 3 {
				s.doubt(row{text: word, line: r.line}, "was kept as one word, as spaces do not separate words where commas do")
			}
			if err := s.put(trim(word), r.line); err != nil {
				return err
			}
		}
	}
	if numbers > 0 && s.Format == "" {
		s.Warnings = append(s.Warnings, "kept "+say.Count(numbers, "number")+" among the words; --alphabet drops numbers")
	}
	return nil
}

// cutLabel splits "Words: apple, dog".
func cutLabel(line string) (label, rest string, ok bool) {
	label, rest, ok = strings.Cut(line, ": ")
	return label, rest, ok && len(label) < 100 && !strings.ContainsAny(label, marks) && hasTitleWord(label)
}

// cutListSyntax removes the brackets of a program's list, or the full stop of a sentence, from around several words.
func cutListSyntax(line string) string {
	for _, pair := range [...]string{"[]", "{}", "()"} {
		if inner, ok := unwrap(line, pair[:1], pair[1:]); ok && !strings.ContainsAny(inner, pair) {
			return inner
		}
	}
	if strings.Count(line, ".") == 1 && strings.Contains(line, ", ") {
		return strings.TrimSuffix(line, ".")
	}
	return line
}

// toCommas turns each of the marks that is outside quotes into a comma.
func toCommas(line string) string {
	quoted := false
	return strings.Map(func(r rune) rune {
		if quoted = quoted != (r == '"'); !quoted && strings.ContainsRune(marks, r) {
			return ','
		}
		return r
	}, line)
}
