package wordlist

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const blankLines = "blank line(s)"

// A report gathers what happened to a list, for its summary and warnings.
type report struct {
	found                      []string // the format
	changed, dropped, warnings tallies
}

// A tally counts the entries that one thing happened to, and keeps the first.
type tally struct {
	what, first string
	line, n     int
}

type tallies []tally

func (ts *tallies) add(t tally) {
	if i := slices.IndexFunc(*ts, func(old tally) bool { return old.what == t.what }); i >= 0 {
		(*ts)[i].n += t.n
	} else if t.n > 0 {
		*ts = append(*ts, t)
	}
}

func (r *report) change(how string)                { r.changed.add(tally{what: how, n: 1}) }
func (r *report) drop(what string, n int)          { r.dropped.add(tally{what: what, n: n}) }
func (r *report) dropLine(what, text string)       { r.dropped.add(tally{what: what, first: text, n: 1}) }
func (r *report) warn(line int, text, what string) { r.warnings.add(tally{what, text, line, 1}) }

func (r *report) summary() string {
	s := "(" + strings.Join(r.found, ", ") + "); "
	if len(r.changed) > 0 {
		s += "changed " + r.changed.String() + "; "
	}
	return s + "dropped " + cmp.Or(r.dropped.String(), "nothing")
}

func (ts tallies) String() string {
	parts := make([]string, len(ts))
	for i, t := range ts {
		if parts[i] = count(t.n, t.what); t.first != "" {
			parts[i] += " (" + quote(t.first) + ")"
		}
	}
	return strings.Join(parts, ", ")
}

func (t tally) asWarning() string {
	switch {
	case t.line == 0:
		return t.what
	case t.n > 1:
		return fmt.Sprintf("line %d: %s (and %s) %s", t.line, quote(t.first), count(t.n-1, "more"), t.what)
	}
	return fmt.Sprintf("line %d: %s %s", t.line, quote(t.first), t.what)
}

// count returns n and what it counts, in which "(s)" marks the plural: "2,000 blank lines".
func count(n int, what string) string {
	s, plural := strconv.Itoa(n), "s"
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	if n == 1 {
		plural = ""
	}
	return s + " " + strings.Replace(what, "(s)", plural, 1)
}

// quote returns the start of a user's text in quotes, safe for one line of a terminal.
func quote(s string) string {
	if utf8.RuneCountInString(s) > 60 {
		return fmt.Sprintf("%.60q...", s)
	}
	return strconv.Quote(s)
}

// refuse returns an error that quotes a line.
func refuse(line int, text, why string) error {
	return fmt.Errorf("line %d: %s %s", line, quote(text), why)
}
