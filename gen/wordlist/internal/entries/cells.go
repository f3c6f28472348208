package entries

import (
	"iter"
	"strings"
)

// A separator is the text between two cells.
type separator string

const (
	none   separator = ""
	tab    separator = "\t"
	comma  separator = ","
	space  separator = " "
	spaces separator = "  " // two or more, as in aligned columns

	maxColumns = 1 << 14 // a spreadsheet's
)

func (sep separator) String() string {
	switch sep {
	case tab:
		return "tabs"
	case comma:
		return "commas"
	case ";":
		return "semicolons"
	case space, spaces:
		return "spaces"
	}
	return `"` + strings.TrimSpace(string(sep)) + `"`
}

// lists reports whether people put sep between equals, and not only between a word and its meaning.
func (sep separator) lists() bool {
	return sep == tab || sep == comma || sep == ";" || sep == "|" || sep == spaces || sep == "，" || sep == "、"
}

// firstSeparator returns the separator that line seems to use: a tab if it has
// one, else the first outside quotes and numbers, else a run of spaces.
func firstSeparator(line string) separator {
	line = trim(cutComment(line))
	found, runs, quoted, lettered := none, false, false, hasLetter(line)
	for i := 0; i < len(line); i++ {
		c := line[i]
		switch {
		case c == '"' && (quoted || i == 0 || !isWordByte(line[i-1])):
			quoted = !quoted
		case quoted:
		case c == '\t':
			return tab
		case found != none:
		case c == ' ' && strings.HasPrefix(line[i:], "  "):
			runs = true
		case c == ',' && insideNumber(line, i):
		case c == ',' || c == ';' || c == '|' && lettered:
			found = separator(line[i : i+1])
		case (c == ':' || c == '=') && i < 200:
			// These are also parts of words: http://, std::vector, a=b.
			if rest := line[i+1 : min(len(line), i+200)]; i > 0 && (isPhrase(rest) || isNumber(rest) != isNumber(line[:min(i, 40)])) && !insideNumber(line, i) {
				found = separator(line[i : i+1])
			}
		case c == ' ' || c >= 0xe3:
			for _, sep := range [...]separator{" - ", " – ", " — ", " -- ", " -> ", " → ", "，", "、"} {
				if strings.HasPrefix(line[i:], string(sep)) {
					found = sep
				}
			}
		}
	}
	if found == none && runs {
		return spaces
	}
	return found
}

func isWordByte(b byte) bool { return special[b] == '0' || isDigit(b) }

// insideNumber reports whether line[i] is part of a number that stands apart, as in "apple 1,234".
func insideNumber(line string, i int) bool {
	if i == 0 || i+1 == len(line) || !isDigit(line[i-1]) || !isDigit(line[i+1]) {
		return false
	}
	const reach = 30
	before, after := line[max(i-reach, 0):i], line[i:min(i+reach, len(line))]
	before = before[strings.LastIndexByte(before, ' ')+1:]
	after, _, _ = strings.Cut(after, " ")
	return isNumber(before) && isNumber(after)
}

// cellsOf yields the tidy cells of line. Quotes are undone where they enclose a whole cell, and are text elsewhere.
func cellsOf(line string, sep separator) iter.Seq[string] {
	return func(yield func(string) bool) {
		line = cutComment(line)
		switch sep {
		case none:
			yield(tidy(unquote(trim(line))))
			return
		case space:
			line = tidy(line)
		case "|":
			line = strings.TrimPrefix(trim(line), "|")
		}
		for more := true; more; {
			if sep != tab {
				line = trim(line)
			}
			var cell string
			cell, line, more = cutCell(line, sep)
			if !yield(tidy(cell)) {
				return
			}
		}
	}
}

func cutCell(line string, sep separator) (cell, rest string, more bool) {
	if inner, ok := strings.CutPrefix(strings.TrimLeft(line, " "), `"`); ok {
		if end := closingQuote(inner); end >= 0 {
			after := inner[end+1:]
			if sep[0] != ' ' {
				after = strings.TrimLeft(after, " ")
			}
			if rest, more = strings.CutPrefix(after, string(sep)); more || trim(after) == "" {
				return strings.ReplaceAll(inner[:end], `""`, `"`), rest, more
			}
		}
	}
	return strings.Cut(line, string(sep))
}

// split appends the cells of line to cells, without the empty ones at its end. It stops past maxColumns.
func split(cells []string, line string, sep separator) []string {
	for cell := range cellsOf(line, sep) {
		if cells = append(cells, cell); len(cells) > maxColumns {
			break
		}
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// takeSeparatorHint obeys and skips Excel's first line "sep=;".
func (s *scanner) takeSeparatorHint(sample []row) separator {
	hint, ok := strings.CutPrefix(strings.Trim(sample[0].text, `" `), "sep=")
	if !ok || len(hint) != 1 || !separator(hint).lists() {
		return none
	}
	s.skip(1)
	return separator(hint)
}

// chooseSeparator returns what separates the sample's cells, or none if it is not a table with a mark between them.
func (s *scanner) chooseSeparator(sample []row) separator {
	if s.Format == "tsv" {
		return tab
	}
	votes := map[separator]int{}
	best := none
	for _, r := range sample {
		sep := firstSeparator(r.text)
		if sep == none || s.Format == "csv" && sep != comma && sep != ";" {
			continue
		}
		if votes[sep]++; votes[sep] > votes[best] {
			best = sep
		}
	}
	texts := tidyTexts(sample)
	switch {
	case s.Format == "csv" && best == none:
		return comma
	case s.Format == "csv":
		return best
	case votes[tab] > 0 && 2*votes[tab] >= votes[best]: // no word holds a tab
		return tab
	case best != none && namesColumns(split(nil, sample[0].text, best)):
		return best
	case 2*votes[best] <= len(sample):
		best = none
	}
	if s.Column == "" {
		_, _, counted := edgeNumbers(texts)
		counted = counted && !most(texts, func(t string) bool { return isPhrase(cutNumbers(t, maxColumns, maxColumns)) })
		noted := nearlyAll(texts, func(t string) bool { w := cutBrackets(t); return w != t && tokens(w) < 3 && firstSeparator(w) == none })
		if best == spaces && counted || best != spaces && (noted || looksDefined(texts)) {
			return none
		}
		return best
	}
	if best == none && most(texts, isPhrase) || s.columnNumber() == 1 && (best == comma || best == ";") && punctuates(sample, best) {
		return space
	}
	return best
}

// punctuates reports whether sep is only punctuation inside the rows' prose.
func punctuates(sample []row, sep separator) bool {
	var firsts []string
	for _, r := range sample {
		first, rest, _ := strings.Cut(r.text, string(sep))
		if strings.HasPrefix(first, `"`) || rest != "" && (rest[0] != ' ' || isNumber(rest)) {
			return false
		}
		firsts = append(firsts, tidy(first))
	}
	return nearlyAll(firsts, isPhrase)
}

func tidyTexts(sample []row) []string {
	texts := make([]string, len(sample))
	for i, r := range sample {
		texts[i] = tidy(unquote(trim(cutComment(r.text))))
	}
	return texts
}
