package entries

import (
	"strings"
)

const (
	sampleRows   = 400
	sampleRowLen = 16 << 10 // bytes of a row that detection looks at
	maxCellLines = 200      // of one quoted cell
)

// A row is a line with content, or several that a quoted cell joins.
type row struct {
	text  string // not trimmed: a leading tab may end an empty cell
	line  int
	start int  // offset in the text
	gap   bool // a blank or ruled line is above it
	ruled bool // a ruled line is above it
}

// rows is a position in a text. A copy looks ahead.
type rows struct {
	text      string
	pos, line int
	noJoin    bool // quotes mean nothing

	blanks, rules, comments int
	tags                    int // the comments that look like #word
}

func (rs *rows) nextLine() string {
	line, _, _ := strings.Cut(rs.text[min(rs.pos, len(rs.text)):], "\n")
	rs.pos += len(line) + 1
	rs.line++
	return line
}

// next returns the next row, passing and counting blank lines, rules and comments.
func (rs *rows) next() (r row, ok bool) {
	for rs.pos < len(rs.text) {
		r.start = rs.pos
		r.text = rs.nextLine()
		r.line = rs.line
		switch t := trim(r.text); {
		case isBlank(t):
			rs.blanks++
			r.gap = true
		case isRule(t):
			rs.rules++
			r.gap, r.ruled = true, true
		case isComment(t):
			rs.comments++
			if t[0] == '#' && len(t) > 1 && !strings.ContainsAny(t[1:], " #") {
				rs.tags++
			}
		case strings.HasPrefix(t, "/*") && rs.skipBlockComment(r.start):
		default:
			if !rs.noJoin && strings.IndexByte(r.text, '"') >= 0 {
				rs.joinQuoted(&r)
			}
			return r, true
		}
	}
	return row{}, false
}

func (rs *rows) skip(n int) {
	for range n {
		rs.next()
	}
}

// sample returns the next rows without moving.
func (rs rows) sample() []row {
	var sample []row
	for len(sample) < sampleRows {
		r, ok := rs.next()
		if !ok {
			break
		}
		if len(r.text) > sampleRowLen {
			r.text = strings.ToValidUTF8(r.text[:sampleRowLen], "")
		}
		sample = append(sample, r)
	}
	return sample
}

// skipBlockComment passes a /* comment */ that opens the text.
func (rs *rows) skipBlockComment(start int) bool {
	if rs.line-1 != rs.blanks+rs.comments {
		return false
	}
	comment, after, closed := strings.Cut(rs.text[start:], "*/")
	if rest, _, _ := strings.Cut(after, "\n"); !closed || trim(rest) != "" {
		return false
	}
	rs.comments++
	for range strings.Count(comment, "\n") {
		rs.nextLine()
		rs.comments++
	}
	return true
}

// joinQuoted extends r over the lines of a spreadsheet's cell that holds line breaks.
func (rs *rows) joinQuoted(r *row) {
	if strings.Count(r.text, `"`)%2 == 0 {
		return
	}
	open := 0
	for i, inside := 0, false; i < len(r.text); i++ {
		if r.text[i] == '"' {
			if inside = !inside; inside && (i == 0 || r.text[i-1] != '"') {
				open = i
			}
		}
	}
	if open > 0 && !strings.Contains(",;\t", r.text[open-1:open]) {
		return
	}
	ahead := *rs
	for range maxCellLines {
		if ahead.pos >= len(ahead.text) {
			return
		}
		line := ahead.nextLine()
		end := closingQuote(line)
		if end < 0 {
			continue
		}
		// Tab-separated files often do not quote: there, two stray quotes must not swallow the rows between.
		cell := ahead.text[r.start+open : ahead.pos-len(line)-1+end]
		if end+1 < len(line) && !strings.Contains(",;\t", line[end+1:end+2]) || strings.Contains(cell, "\t") {
			return
		}
		if strings.Count(line, `"`)%2 == 0 { // another cell opens
			continued := row{text: line[end+1:], start: ahead.pos - len(line) + end}
			if ahead.line-r.line < maxCellLines {
				continued.line = r.line
				ahead.joinQuoted(&continued)
			}
		}
		*rs = ahead
		r.text = rs.text[r.start : rs.pos-1]
		return
	}
}

// closingQuote returns the index of the first quote in s that is not doubled, or -1.
func closingQuote(s string) int {
	for i := 0; i < len(s); i++ {
		if s[i] == '"' {
			if i+1 == len(s) || s[i+1] != '"' {
				return i
			}
			i++
		}
	}
	return -1
}

// isBlank is also true of a spreadsheet's empty row.
func isBlank(t string) bool {
	return t == "" || (t[0] == ',' || t[0] == ';' || t[0] == '"') && strings.Trim(strings.ReplaceAll(t, `""`, ""), ",; \t") == ""
}

// isRule is true of "-----" and "|---|:--|", and Markdown's fences, but not of the operators "--" and "===".
func isRule(t string) bool {
	if language, ok := strings.CutPrefix(t, "```"); ok {
		return !strings.ContainsAny(language, "` ")
	}
	return (len(t) > 3 || t == "---") && strings.Trim(t, "-=_*~+|: \t—─") == ""
}

func isComment(t string) bool {
	switch t[0] {
	case '#':
		return true
	case '/':
		return strings.HasPrefix(t, "//")
	case ';', '%', '!':
		return len(t) > 2 && (t[1] == ' ' || strings.HasPrefix(t, ";;; ") || strings.HasPrefix(t, ";; "))
	}
	return strings.HasPrefix(t, "-- ")
}

// special has a 1 for each byte that may need more than copying: all of ASCII
// but letters and \n, and the lead bytes of Unicode's spaces and punctuation.
const special = "" +
	"1111111111011111111111111111111111111111111111111111111111111111" +
	"1000000000000000000000000001111110000000000000000000000000011111" +
	"0000000000000000000000000000000000000000000000000000000000000000" +
	"0010000000000000000000000000000001110000000000010000000000000000"

// simplePrefix returns the index of the first special byte of s, or len(s).
func simplePrefix(s string) int {
	i := 0
	for ; i+8 <= len(s); i += 8 {
		t := s[i : i+8]
		if special[t[0]]|special[t[1]]|special[t[2]]|special[t[3]]|special[t[4]]|special[t[5]]|special[t[6]]|special[t[7]] != '0' {
			break
		}
	}
	for i < len(s) && special[s[i]] == '0' {
		i++
	}
	return i
}

// emitSimpleLines is the fast path: it hands on the next lines that hold only letters.
func (s *scanner) emitSimpleLines() error {
	rest := s.text[min(s.pos, len(s.text)):]
	rest = rest[:simplePrefix(rest)]
	rest = rest[:strings.LastIndexByte(rest, '\n')+1]
	if rest == "" {
		return nil
	}
	first := s.line + 1
	s.pos += len(rest)
	s.line += strings.Count(rest, "\n")
	return s.sink.AddLines(rest, first)
}
