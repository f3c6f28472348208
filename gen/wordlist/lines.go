package wordlist

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/gen/internal/fold"
)

// lines is a place in a text. A copy of it can look ahead.
type lines struct {
	rest   string
	number int // of the line before rest
}

func (l *lines) next() (line string) {
	line, l.rest, _ = strings.Cut(l.rest, "\n")
	l.number++
	return strings.TrimSuffix(line, "\r")
}

// passesOver reports whether a line is blank, or starts with one of Options.Comments, and counts it if so.
func (r *reader) passesOver(line string) bool {
	if !r.opts.Exact {
		line = trim(line)
	}
	isComment := slices.ContainsFunc(r.opts.Comments, func(mark string) bool { return strings.HasPrefix(line, mark) })
	if line == "" {
		r.drop(blankLines, 1)
	} else if isComment {
		r.drop("comment(s)", 1)
	}
	return line == "" || isComment
}

// withoutComment cuts off one of the user's comments that follows a space. So "c#" keeps its mark.
func (r *reader) withoutComment(line string) string {
	for _, mark := range r.opts.Comments {
		line, _, _ = strings.Cut(line, " "+mark)
		line, _, _ = strings.Cut(line, "\t"+mark)
	}
	return line
}

// isRemark reports whether a trimmed line is like "# a remark".
func isRemark(line string) bool { return strings.HasPrefix(line, "# ") }

// remarkMark returns what may start a remark in a trimmed line, or the start of a ruled line, or "".
func remarkMark(line string) string {
	if line == "" || line[0]|0x20-'a' < 26 && !strings.ContainsAny(line, "#/|") {
		return ""
	}
	for _, mark := range [...]string{"\n#", "\n//", "\n/*", "\n```", "\n; ", "\n% ", "\n! ", "\n| ", "\n-- ", " #", "\t#", " // ", " | "} {
		if start, ok := strings.CutPrefix(mark, "\n"); ok && strings.HasPrefix(line, start) || strings.Contains(line, mark) {
			return strings.TrimSpace(mark)
		}
	}
	if strings.Trim(line, "-=_*~|:+ \t") == "" && (strings.Contains(line, "---") || len(line) > 3 && strings.Trim(line, line[:1]) == "") {
		return line[:3]
	}
	return ""
}

// readLines reads a word a line. If the format was not named, it drops remarks and asks about what may be one.
func (r *reader) readLines(detected bool) error {
	r.found, r.tidy = append(r.found, "a word a line"), detected
	o := &r.opts
	quick := !r.filters && !o.KeepOrder && len(o.Comments)+len(o.Folds) == 0
	for lastRemark := -1; r.rest != ""; {
		n, small := fold.Plain(r.rest)
		plain := 0 < n && n < min(len(r.rest), maxWordLen) && r.rest[n] == '\n' && len(o.Comments) == 0
		if plain && small && quick {
			r.words, r.rest, r.number, r.seen = append(r.words, r.rest[:n]), r.rest[n+1:], r.number+1, r.seen+1
			continue
		}
		line := r.next()
		if !plain && r.passesOver(line) {
			continue
		} else if detected {
			line = r.withoutComment(line)
		}
		w, text := row{line: r.number, text: line}, trim(line)
		switch {
		case plain || !detected:
		case !o.AllRows && (isRemark(text) || text == "#" && lastRemark == r.number-1 && strings.HasPrefix(r.rest, "#")):
			r.drop("comment(s)", 1)
			lastRemark = r.number
			continue
		case !o.AllRows && remarkMark(text) != "":
			return r.askIfData(w, remarkMark(text))
		case strings.Contains(text, "\t"):
			return w.ask(WhichFormat, flag("format", "tsv"), wholeLines)
		}
		if !o.Exact && text != line {
			line = text
			r.change("in spacing")
		}
		if err := r.add(line, Entry{Line: r.number}); err != nil {
			return err
		}
	}
	return nil
}

func trim(s string) string   { return fold.Trim(s) }
func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// oneOf reports whether s, in lower case, is one of the words.
func oneOf(s, words string) bool {
	return !strings.Contains(s, " ") && strings.Contains(" "+words+" ", " "+strings.ToLower(s)+" ")
}
