package wordlist

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
)

// A Question is the error for a file that may mean several things. It shows a line,
// and the option for each meaning. Find it in Read's error with [errors.As].
type Question struct {
	Line     int
	Text     string // the line, or the part of it that is in doubt
	Doubt    Doubt
	Readings []Reading
}

// A Doubt is a kind of question. Its value is a sentence about the line, without its subject.
type Doubt string

const (
	WhichEncoding  Doubt = "is not UTF-8"
	WhichFormat    Doubt = "may be one key, or more than a key"
	WhichSeparator Doubt = "may be split into fields in several ways"
	WhichColumn    Doubt = "has several fields that may be the key"
	WhetherHeader  Doubt = "may be the columns' names, or data"
	WhetherData    Doubt = "may be data, or may be or hold a title, a count or a remark"
	WhetherQuoted  Doubt = "has quotes that may wrap a cell, or be part of it"
	WhetherCut     Doubt = "has more fields than expected, so a key or value may be cut short"
	WhichDecimal   Doubt = "may have a decimal mark, or a mark between thousands"
	WhatIsEmpty    Doubt = "has an empty or missing field"
)

// A Reading is one answer to a question: a flag to add, and its argument if it takes one.
type Reading struct {
	Flag    string // format, encoding, column, separator, fields, header, no-header, skip, comment, all-rows, locale, empty or exact
	Arg     string
	Example string // for column, the key that the line then gives
}

// Apply sets the option that the reading stands for.
func (r Reading) Apply(o *Options) {
	switch r.Flag {
	case "skip":
		o.Skip, _ = strconv.Atoi(r.Arg)
	case "fields":
		o.Width, _ = strconv.Atoi(r.Arg)
	case "format":
		o.Format = Format(r.Arg)
	case "comment":
		o.Comments = append(o.Comments[:len(o.Comments):len(o.Comments)], r.Arg)
	case "header", "no-header", "all-rows", "exact":
		*map[string]*bool{"header": &o.Header, "no-header": &o.NoHeader, "all-rows": &o.AllRows, "exact": &o.Exact}[r.Flag] = true
	default:
		*map[string]*string{"encoding": &o.Encoding, "column": &o.Column, "separator": &o.Separator, "locale": &o.Locale, "empty": &o.Empty}[r.Flag] = r.Arg
	}
}

// String returns the flag as one types it. Shells and go:generate lines both take double quotes.
func (r Reading) String() string {
	if strings.ContainsAny(r.Arg, "\"$`\\!") {
		r.Arg = "'" + strings.ReplaceAll(r.Arg, "'", `'\''`) + "'"
	} else if strings.ContainsAny(r.Arg, " \t#&'()*;<>?[]{|}~") {
		r.Arg = `"` + r.Arg + `"`
	}
	return strings.TrimSpace("--" + r.Flag + " " + r.Arg)
}

func (q *Question) Error() string {
	flags := make([]string, len(q.Readings))
	for i, r := range q.Readings {
		flags[i] = r.String()
	}
	return fmt.Sprintf("line %d: %s %s; add %s", q.Line, quote(q.Text), q.Doubt, strings.Join(flags, " or "))
}

func (w row) ask(doubt Doubt, readings ...Reading) *Question {
	return &Question{Line: w.line, Text: w.text, Doubt: doubt, Readings: readings}
}

func flag(name, arg string) Reading { return Reading{Flag: name, Arg: arg} }
func skipTo(line int) Reading       { return flag("skip", strconv.Itoa(line)) }
func partedBy(s string) Reading     { return flag("separator", cmp.Or(separatorArgs[s], s)) }

var wholeLines = flag("format", "lines")
var separatorArgs = map[string]string{spaces: "space", "\t": "tab"}

// askIfData asks whether a line is data. mark is what may start a remark in it, or "".
func (r *reader) askIfData(w row, mark string) error {
	q := w.ask(WhetherData)
	if mark != "" {
		q.Readings = append(q.Readings, flag("comment", mark))
	}
	if r.seen <= 1 && r.header == nil && strings.HasPrefix(trim(w.text), mark) {
		q.Readings = append(q.Readings, skipTo(w.line))
	}
	q.Readings = append(q.Readings, flag("all-rows", ""))
	return q
}

// A Tally counts the entries that one thing happened to, and keeps the first. What is a constant, such as "duplicate(s)".
type Tally struct {
	What, First string
	Line, N     int
}

func addTally(list *[]Tally, t Tally) {
	if i := slices.IndexFunc(*list, func(old Tally) bool { return old.What == t.What }); i >= 0 {
		(*list)[i].N += t.N
	} else if t.N > 0 {
		*list = append(*list, t)
	}
}

func (c *cleaner) change(how string)          { addTally(&c.list.Changed, Tally{What: how, N: 1}) }
func (c *cleaner) drop(what string, n int)    { addTally(&c.list.Dropped, Tally{What: what, N: n}) }
func (c *cleaner) dropLine(what, text string) { addTally(&c.list.Dropped, Tally{what, text, 0, 1}) }
func (c *cleaner) warn(line int, text, what string) {
	addTally(&c.list.Warnings, Tally{what, text, line, 1})
}

func (r *reader) summary() string {
	s := "(" + strings.Join(r.found, ", ") + "); "
	if len(r.list.Changed) > 0 {
		s += "changed " + describe(r.list.Changed) + "; "
	}
	return s + "dropped " + cmp.Or(describe(r.list.Dropped), "nothing")
}

func describe(list []Tally) string {
	parts := make([]string, len(list))
	for i, t := range list {
		if parts[i] = count(t.N, t.What); t.First != "" {
			parts[i] += " (" + quote(t.First) + ")"
		}
	}
	return strings.Join(parts, ", ")
}

// Warning returns one of a list's Warnings as a message. It quotes the first line, if it is about lines.
func (t Tally) Warning() error {
	if t.Line == 0 {
		return message.Text(t.What)
	} else if t.N == 1 {
		return refuse(t.Line, t.First, t.What)
	}
	return message.Errorf("line %d: %s (and %d more) %w", t.Line, quote(t.First), t.N-1, message.Text(t.What))
}

// count returns n and what it counts, in which "(s)" marks the plural: "2 blank lines".
func count(n int, what string) string {
	return fmt.Sprint(n, " ", strings.Replace(what, "(s)", map[bool]string{true: "s"}[n != 1], 1))
}

// quote returns the start of a user's text in quotes, safe for one line of a terminal.
func quote(s string) string {
	if utf8.RuneCountInString(s) > 60 {
		return fmt.Sprintf("%.60q...", s)
	}
	return strconv.Quote(s)
}

// refuse returns an error that quotes a line. why is a constant, so that it can be translated.
func refuse(line int, text, why string) error {
	return message.Errorf("line %d: %s %w", line, quote(text), message.Text(why))
}
