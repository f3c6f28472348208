package format

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"unicode/utf8"
)

// A Class is what a line looks like.
type Class uint8

const (
	Data    Class = iota
	Blank         // spaces, or a spreadsheet's empty row
	Rule          // "-----", "|---|:--|" or a Markdown fence
	Remark        // starts as comments usually do
	Comment       // starts with the user's mark
)

// A Line is a line of the text, without its end.
type Line struct {
	Text           string
	Number, Offset int
	Class          Class
}

// A Scanner goes through a text line by line.
type Scanner struct {
	text, comment string
	at, number    int
	blockEnd      int // a /* comment */ at the top ends before this offset
	csv           *csv.Reader
}

// Scan returns a Scanner of text, whose lines end in \n. The comment mark may be empty.
func Scan(text, comment string) *Scanner {
	s := &Scanner{text: text, comment: comment}
	if strings.HasPrefix(strings.TrimSpace(text), "/*") {
		s.blockEnd = strings.Index(text, "*/\n") + 1
	}
	return s
}

// Next returns the next line, and whether there is one.
func (s *Scanner) Next() (Line, bool) {
	if s.at >= len(s.text) {
		return Line{}, false
	}
	text, _, _ := strings.Cut(s.text[s.at:], "\n")
	s.number++
	l := Line{Text: text, Number: s.number, Offset: s.at}
	s.at += len(text) + 1
	switch t := Trim(text); {
	case s.comment != "" && strings.HasPrefix(text, s.comment):
		l.Class = Comment
	case l.Offset < s.blockEnd:
		l.Class = Remark
	case t != "" && 'a' <= t[0]|0x20 && t[0]|0x20 <= 'z':
	case strings.Trim(strings.ReplaceAll(t, `""`, ""), ",; \t") == "":
		l.Class = Blank
	case strings.HasPrefix(t, "```") && !strings.ContainsAny(t[3:], "` "),
		(len(t) > 3 || t == "---") && strings.Trim(t, "-=_*~+|: \t—─") == "": // but not the operators -- and ===
		l.Class = Rule
	case t[0] == '#' || strings.HasPrefix(t, "//") || strings.HasPrefix(t, "-- ") || s.comment != "" && strings.HasPrefix(t, s.comment),
		strings.IndexByte(";%!", t[0]) >= 0 && strings.HasPrefix(strings.TrimLeft(t[1:], ";"), " "):
		l.Class = Remark
	}
	return l, true
}

// nextPlain is a quicker Next for the usual line: a short word in the small letters
// of either English or Russian. For any other line it returns "" and does not move.
func (s *Scanner) nextPlain() string {
	const longest = 100
	rest, first, letters := s.text[min(s.at, len(s.text)):], 'a', uint32(26)
	if rest != "" && rest[0] >= utf8.RuneSelf {
		first, letters = 'а', 32
	}
	for i, r := range rest {
		if uint32(r-first) < letters {
			continue
		}
		if r != '\n' || i == 0 || i > longest || s.comment != "" || s.at < s.blockEnd {
			break
		}
		s.at, s.number = s.at+i+1, s.number+1
		return rest[:i]
	}
	return ""
}

// Number returns the number of the last line that was read.
func (s *Scanner) Number() int { return s.number }

// AtEnd reports whether only white space is left.
func (s *Scanner) AtEnd() bool {
	return s.at >= len(s.text) || strings.TrimLeft(s.text[s.at:], " \t\n") == ""
}

// lineFeeder gives a csv.Reader a line at a time, so that it takes no more of the text than one row.
type lineFeeder struct{ *Scanner }

func (s lineFeeder) Read(p []byte) (int, error) {
	if s.at >= len(s.text) {
		return 0, io.EOF
	}
	rest := s.text[s.at:min(s.at+len(p), len(s.text))]
	if end := strings.IndexByte(rest, '\n'); end >= 0 {
		rest = rest[:end+1]
	}
	s.at += len(rest)
	return copy(p, rest), nil
}

// Cells appends to cells those of the row that starts on l, which Next has just returned. A
// quoted cell may take more lines. If the quotes are not as CSV has them, they
// are taken as text, and the error says so.
func (s *Scanner) Cells(cells []string, l Line, separator string) ([]string, error) {
	comma, size := utf8.DecodeRuneInString(separator)
	if size != len(separator) || separator == Space || !strings.Contains(l.Text, `"`) {
		return Split(cells, l.Text, separator), nil
	}
	if s.csv == nil {
		s.csv = csv.NewReader(lineFeeder{s})
		s.csv.FieldsPerRecord, s.csv.ReuseRecord = -1, true
	}
	after := s.at
	s.at, s.csv.Comma = l.Offset, comma
	record, err := s.csv.Read()
	row := strings.TrimSuffix(s.text[l.Offset:s.at], "\n")
	// Files with tabs often do not quote. There, two stray quotes must not swallow the rows between them.
	if err == nil && !(comma == '\t' && len(row) > len(l.Text) && strings.Count(row, "\t") >= len(record)) {
		s.number += strings.Count(row, "\n")
		return append(cells, record...), nil
	}
	s.at = after
	if parseErr, ok := errors.AsType[*csv.ParseError](err); ok {
		err = parseErr.Err
	}
	if comma != '\t' && strings.Count(l.Text, `"`)%2 == 0 || err == csv.ErrBareQuote {
		// People type spaces around quoted cells, and quotes for inches.
		lax := csv.NewReader(strings.NewReader(strings.TrimRight(strings.ReplaceAll(l.Text, `" `+separator, `"`+separator), " ")))
		lax.Comma, lax.LazyQuotes, lax.TrimLeadingSpace = comma, true, comma != '\t'
		if record, laxErr := lax.Read(); laxErr == nil && !strings.Contains(record[len(record)-1], `"`+" ") {
			return append(cells, record...), err
		}
	}
	return Split(cells, l.Text, separator), csv.ErrQuote
}

// Split appends to cells those of a line in which quotes are text.
func Split(cells []string, line, separator string) []string {
	switch separator {
	case Space:
		return append(cells, strings.Fields(line)...)
	case Spaces, Tabs:
		for cell := range strings.SplitSeq(line, separator[:max(1, strings.Count(separator, " "))]) {
			if cell = strings.Trim(cell, " "); cell != "" {
				cells = append(cells, cell)
			}
		}
		return cells
	}
	for cell := range strings.SplitSeq(line, separator) {
		cells = append(cells, cell)
	}
	return cells
}
