// Package wordlist turns word lists and tables, as people save them, into clean, sorted words.
//
// [Read] makes text of the bytes, rows of the text, and entries of the rows. It
// cuts, drops or changes something only if an option says so, or if no ordinary
// file could mean anything else. Where a file may mean two things, it returns a
// [Question]. [Clean] folds, filters and sorts words that are in memory.
//
// Messages name options as the commands spell them: --min-len is Options.MinLen.
package wordlist

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen/wordlist/internal/hunspell"
)

// The limits of one list. Polish, among the largest, has 4.3 million words in 58 MiB.
const (
	maxEntries = 20_000_000 // lines, and words before duplicates are dropped
	maxWordLen = 1000       // letters
	maxColumns = 16_384
	maxSize    = 256 << 20 // bytes, unpacked
	sampleSize = 400       // the first lines or rows, from which the format and the columns are chosen
)

var errTooMany = message.Errorf("more than the limit of 20,000,000 lines or words")
var errSkip = errors.New("the row is left out")

// ErrNoWords is in the error for a list that is empty, or has no words left.
var ErrNoWords = errors.New("no words")

// A List is what [Read] found.
type List struct {
	Words                      []string // normalized, unique and in code-point order
	Summary                    string   // one line: the list's name, its format, and what was changed or dropped
	Changed, Dropped, Warnings []Tally  // what the summary counts, and what was kept but looks wrong

	Entries  []Entry // with values, weights or KeepOrder: the rows, in the file's order and with their repeats
	Fields   []Field // the columns of values, each with a name
	Weighted bool

	// Queries must be treated as the list was, for it to find its own lines.
	LooseSpaces bool   // a phrase had other white space than single spaces
	Ignored     string // the characters that a Hunspell dictionary passes over
}

// An Entry is a word with the rest of its row.
type Entry struct {
	Word    string     // normalized
	Value   string     // as the file spells it, or as Go does if the field's type is a number
	Record  [][]string // in Value's place, for several fields or a list: the items of each field
	NoValue bool       // with Multi, the row has a key alone
	Weight  float64
	File    string
	Line    int
}

// A reader takes one file through all the steps.
type reader struct {
	cleaner
	lines
	table
	name  string
	found []string // what the summary says of the format
}

// Read reads a word list or a table. The name is for messages, and its extension may
// name the format. A list with no words left is an error that says why.
func Read(src io.Reader, name string, opts Options) (*List, error) {
	r := &reader{name: name}
	if err := r.prepare(opts); err != nil {
		return nil, err
	}
	list, noun, name := &r.list, "word(s)", cmp.Or(name, "word list")
	if err := r.read(src); err != nil {
		return nil, message.Errorf("%s: %w", name, err)
	}
	if list.Words = r.finish(); opts.KeepOrder && !opts.Multi && len(list.Entries) > len(list.Words) {
		r.warn(0, "", "a repeated word keeps its first place, so the indexes after a repeat are not the file's row numbers")
	}
	if opts.isMap() {
		noun, r.found = "key(s)", append(r.found, "keys "+r.rules.String())
	}
	if len(list.Words) > 0 {
		list.Summary = fmt.Sprintf("%s: %s %s", name, count(len(list.Words), noun), r.summary())
		return new(*list), nil
	} else if slices.ContainsFunc(list.Dropped, func(t Tally) bool { return t.What != blankLines }) {
		return nil, fmt.Errorf("%s: %w %s", name, ErrNoWords, r.summary())
	}
	return nil, fmt.Errorf("%s: %w: the list is empty", name, ErrNoWords)
}

// ReadTable reads a table as [Read] does, and returns its header or nil, and its rows of data with the line of each.
func ReadTable(src io.Reader, name string, opts Options) (header []string, rows [][]string, lines []int, err error) {
	r := &reader{name: name, table: table{addWhole: func(w row) { rows, lines = append(rows, w.texts()), append(lines, w.line) }}}
	opts.Column = "1-"
	if err = r.prepare(opts); err == nil {
		err = r.read(src)
	}
	return r.header, rows, lines, err
}

func (r *reader) read(src io.Reader) error {
	text := &stream{src: src, encoding: r.opts.Encoding, exact: r.opts.Exact}
	if r.opts.Aff != nil {
		text.encoding = cmp.Or(text.encoding, hunspell.Encoding(r.opts.Aff))
	}
	data, err := io.ReadAll(io.LimitReader(text, maxSize+1))
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return message.Errorf("the gzip data is cut short; fetch or pack the file again")
	case err != nil:
		return err
	case len(data) > maxSize:
		return message.Errorf("larger than the limit of %d MiB, unpacked", maxSize>>20)
	case text.lines > maxEntries:
		return errTooMany
	}
	if r.rest = string(data); text.lines == 0 {
		r.rest = strings.ReplaceAll(r.rest, "\r", "\n") // else a CR alone is part of an exact key
	}
	r.words = make([]string, 0, text.lines+1)
	for r.number < r.opts.Skip && r.rest != "" {
		r.dropLine("skipped line(s)", r.next())
	}
	return r.readFormat(text.encoding)
}
