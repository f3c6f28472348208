// Package format reads the entries of a text whose format is known. It guesses
// nothing: a [Format] says all that is done, and what is left out is counted.
package format

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/lexbake/lexbake/gen/wordlist/internal/say"
)

// A Kind is a way to lay entries out.
type Kind uint8

const (
	Lines Kind = iota // an entry a line, with what Before, After, Tags and Defined say beside it
	Words             // any number of entries a line
	Table             // an entry a row, in one column
	JSON
)

// Separators of a table that stand for more than themselves.
const (
	Space  = " "    // any run of white space
	Spaces = "  "   // two spaces or more
	Tabs   = "\t\t" // any run of tabs
)

// A Format says how a text holds its entries.
type Format struct {
	Kind    Kind
	Comment string // the user's mark of a line to drop
	Exact   bool   // no line is special but an empty one
	Named   bool   // the user named the format, so a row of its shape is always data

	// Rows to skip: titles, then the lines from Header to before First, and all from offset Footer on. Each may be 0.
	Header, First, Footer int

	// Of Lines: fields that only spaces part from the word.
	Before, After int  // numbers
	Tags          int  // fields after the last number
	Defined       bool // all after the first word is its definition

	// Of Lines and Table: what stands around the word.
	Marks       bool // "- " or "1. " before it
	Notes       bool // brackets after it
	Open, Close string

	Label     string   // of Words: what stands before them and a colon
	Separator string   // of Table; of Words, each character of it is one
	Padded    bool     // spaces stand around the separators
	Framed    bool     // rows start with a separator too
	Names     []string // the header's cells
	Numeric   []bool   // the table's shape: for each column, whether it holds numbers
	Column    int      // the words' column, from 0
	Chosen    bool     // the user chose the column

	// Of JSON. With neither Array nor Keys, the elements of the outermost values are read.
	Offset int    // where it starts, below any comments
	Array  string // the member of the outermost object that holds the list
	Keys   bool   // the outermost object's keys are the words
	Rows   bool   // each outermost value is one element, as in JSON Lines
	Field  string // the word's place in an element that is a record
}

// An Entry is a word as the text spells it, with the rest of its row.
type Entry struct {
	Word   string
	Line   int
	Fields []string // all of the row's, the word's too; valid until the next entry
	Names  []string // of the fields, if they have any
	Extra  bool     // the row has more cells than the table, so a field may be cut short
}

// Read calls yield for each entry of text, until yield returns an error. If plain
// is not nil, it may get in yield's place the lines that are a short word of a to z, or of а to я.
func Read(text string, f Format, log *say.Log, yield func(Entry) error, plain func(word string)) error {
	r := reader{Format: f, lines: Scan(text, f.Comment), log: log, yield: yield, plain: plain}
	log.Found = append(log.Found, f.describe()...)
	switch f.Kind {
	case Words:
		return r.each(r.words)
	case Table:
		return r.each(r.row)
	case JSON:
		return r.json()
	}
	return r.each(r.line)
}

func (f Format) describe() (found []string) {
	add := func(ok bool, what string) {
		if ok {
			found = append(found, what)
		}
	}
	separator := cmp.Or(map[string]string{"\t": "tabs", Tabs: "runs of tabs", ",": "commas", ";": "semicolons", Space: "spaces", Spaces: "spaces"}[f.Separator],
		say.Quote(strings.TrimSpace(f.Separator)))
	add(f.Kind == Lines, "a word a line")
	add(f.Kind == Words, "several words a line")
	add(f.Label != "", "after "+say.Quote(f.Label))
	add(f.Kind == Table, fmt.Sprintf("column %d of %d between %s", f.Column+1, len(f.Numeric), separator))
	add(f.Kind == JSON, "JSON")
	add(f.Keys, "the keys of an object")
	add(f.Array != "", "the array "+say.Quote(f.Array))
	add(f.Field != "", "field "+say.Quote(f.Field))
	add(f.Before+f.After > 0, "numbers beside the words")
	add(f.Tags > 0, "tags after the numbers")
	add(f.Defined, "definitions after the words")
	add(f.Marks, "list marks")
	add(f.Notes, "notes in brackets")
	add(f.Open != "", "quotes")
	add(f.Exact, "byte for byte")
	return found
}

type reader struct {
	Format
	lines  *Scanner
	log    *say.Log
	yield  func(Entry) error
	plain  func(word string)
	fields []string
	sum    float64 // of the numbers beside the words so far
}

// each calls read for the lines that may hold entries, and counts the others.
func (r *reader) each(read func(Line) error) error {
	verbatim := r.Exact && r.Kind != Table || r.Named && r.Kind == Lines
	quick := r.plain != nil && r.Kind == Lines && !r.Marks && r.Footer == 0
	for {
		if quick && r.lines.number >= max(r.First, r.Header) {
			if word := r.lines.nextPlain(); word != "" {
				r.plain(word)
				continue
			}
		}
		l, ok := r.lines.Next()
		switch {
		case !ok:
			return nil
		case l.Number == r.Header:
			r.log.DropText("header", l.Text)
		case r.Header > 0 && r.Header < l.Number && l.Number < r.First: // the rest of it
		case l.Class == Comment:
			r.log.Drop("comment(s)", 1)
		case l.Text == "" || l.Class == Blank && !r.Exact && (!verbatim || Trim(l.Text) == ""):
			r.log.Drop("blank line(s)", 1)
		case l.Number < r.First && l.Class == Data:
			r.log.DropText("title line(s)", l.Text)
		case r.Footer > 0 && l.Offset >= r.Footer:
			r.log.DropText("footer line(s)", l.Text)
		case l.Class != Data && !verbatim && (r.Kind != Table || l.Number < r.First):
			r.dropRemark(l)
		default:
			if err := read(l); err != nil {
				return err
			}
		}
	}
}

func (r *reader) dropRemark(l Line) {
	if l.Class == Rule {
		r.log.Drop("ruled line(s)", 1)
		return
	}
	r.log.Drop("comment(s)", 1)
	if t := Trim(l.Text); len(t) > 1 && t[0] == '#' && !strings.ContainsAny(t[1:], " #") {
		r.log.Doubt(l.Number, t, "was dropped as a comment; --format lines keeps it")
	}
}

// Unwrap returns the word without the marks, notes and quotes that f puts around it.
func (f *Format) Unwrap(word string) string {
	if f.Marks {
		word = CutMark(Trim(word))
	}
	if f.Notes {
		word = CutNotes(word)
	}
	if f.Open != "" {
		if inner, ok := Between(Trim(word), f.Open, f.Close); ok {
			word = strings.ReplaceAll(inner, `""`, `"`)
		}
	}
	return word
}

// put hands on an entry whose word still has what stands around it.
func (r *reader) put(e Entry) error {
	if word := r.Unwrap(e.Word); word != e.Word {
		r.log.Change("by cutting off marks, notes or quotes")
		e.Word = word
	}
	return r.yield(e)
}
