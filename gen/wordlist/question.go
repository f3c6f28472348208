package wordlist

import (
	"strconv"
	"strings"
)

// A Question is the error for a file that may mean several things. It shows a line,
// and the option for each meaning. Find it in Read's error with [errors.As].
type Question struct {
	Line     int
	Text     string // the line, or the part of it that is in doubt
	Doubt    Doubt
	Readings []Reading
}

// A Doubt is a kind of question. Its value ends the English sentence that the line starts.
type Doubt string

// The kinds of question.
const (
	WhichEncoding  Doubt = "is not UTF-8"
	WhichFormat    Doubt = "may be one key, or more than a key"
	WhichSeparator Doubt = "may be parted in several ways"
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

// Apply sets the reading's option.
func (r Reading) Apply(o *Options) {
	n, _ := strconv.Atoi(r.Arg)
	switch r.Flag {
	case "format":
		o.Format = Format(r.Arg)
	case "skip":
		o.Skip = n
	case "fields":
		o.Width = n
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
	return refuse(q.Line, q.Text, string(q.Doubt)+"; add "+strings.Join(flags, " or ")).Error()
}

func ask(line int, text string, doubt Doubt, readings ...Reading) *Question {
	return &Question{line, text, doubt, readings}
}

func flag(name, arg string) Reading { return Reading{Flag: name, Arg: arg} }
func skipTo(line int) Reading       { return flag("skip", strconv.Itoa(line)) }

var wholeLines = flag("format", "lines")

// askIfData asks about a line that may be no data, or in which mark, unless it is empty, may start a remark.
func (r *reader) askIfData(w row, mark string) error {
	q := ask(w.line, w.text, WhetherData)
	if mark != "" {
		q.Readings = append(q.Readings, flag("comment", mark))
	}
	if r.seen <= 1 && r.header == nil && strings.HasPrefix(trim(w.text), mark) {
		q.Readings = append(q.Readings, skipTo(w.line))
	}
	q.Readings = append(q.Readings, flag("all-rows", ""))
	return q
}
