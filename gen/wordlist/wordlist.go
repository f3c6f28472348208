// Package wordlist turns word lists, as people save them, into clean, sorted words.
//
// [Read] works in four steps that do not mix: it decodes the bytes, chooses a
// format, reads the entries as that format says, and cleans them. Only the
// second step guesses, and it edits nothing. A file that could be read in two
// ways is refused, with the line, the cause and the option that settles it, and
// the summary counts all that was changed or dropped. [Clean] is the last step
// alone, for words that are in memory.
//
// Messages name options as the commands spell them: --min-len is Options.MinLen.
package wordlist

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/gen/wordlist/internal/decode"
	"github.com/lexbake/lexbake/gen/wordlist/internal/format"
	"github.com/lexbake/lexbake/gen/wordlist/internal/guess"
	"github.com/lexbake/lexbake/gen/wordlist/internal/hunspell"
	"github.com/lexbake/lexbake/gen/wordlist/internal/say"
)

// Limits of one list. Polish, among the largest, has 4.3 million words in 58 MiB.
const (
	maxEntries = 20_000_000 // lines, and words before duplicates are dropped
	maxWordLen = 1000       // letters
	maxLine    = 64 << 20   // bytes; a whole list may be on one line
	maxSize    = 256 << 20  // bytes, unpacked
)

// A List is what [Read] found.
type List struct {
	Words    []string // normalized, unique and in code-point order; most share the memory of the file's text
	Summary  string   // one line: the list's name, its format, and what was changed or dropped
	Warnings []string // what was kept but looks wrong, each with the list's name

	// Entries are the rows that gave Words, in the file's order and with their
	// repeats. They are nil unless the options have Value, Weight or KeepOrder.
	Entries []Entry

	// LooseSpaces is set if a phrase had other white space than single spaces.
	// Queries must then be tidied too, for the list to find its own lines.
	LooseSpaces bool
}

// An Entry is a word with the rest of its row.
type Entry struct {
	Word   string // normalized
	Value  string // as the file spells it
	Weight float64
	File   string
	Line   int
}

// ErrNoWords is in the error for a list that is empty, or has no words left.
var ErrNoWords = errors.New("no words")

// Read reads a word list. The name is for messages, and its extension is a hint
// to the format. A list with no words left is an error that says why.
func Read(r io.Reader, name string, opts Options) (*List, error) {
	c, err := newCleaner(opts)
	if err != nil {
		return nil, err
	}
	request, err := opts.request(name)
	if err != nil {
		return nil, err
	}
	name = printable(name)
	c.file = name
	if err := c.read(r, request); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	list := &List{Words: c.finish(), Entries: c.entries, LooseSpaces: c.looseSpaces}
	if opts.KeepOrder && len(list.Entries) > len(list.Words) {
		c.log.Warnings = append(c.log.Warnings, "a repeated word keeps its first place, so the indexes after a repeat are not the file's row numbers")
	}
	summary := c.log.Summary()
	switch {
	case len(list.Words) > 0:
	case c.seen == 0 && !strings.Contains(summary, "comment") && !strings.Contains(summary, `"`):
		return nil, fmt.Errorf("%s: %w: the list is empty", name, ErrNoWords)
	default:
		return nil, fmt.Errorf("%s: %w %s", name, ErrNoWords, strings.Join(append([]string{summary}, c.log.AllWarnings()...), "; "))
	}
	list.Summary = fmt.Sprintf("%s: %s %s", name, say.Count(len(list.Words), "word"), summary)
	for _, w := range c.log.AllWarnings() {
		list.Warnings = append(list.Warnings, name+": "+w)
	}
	return list, nil
}

// Decode returns the text of r as valid UTF-8 with \n line ends and no
// byte-order marks. It unpacks gzip and detects UTF-16 and UTF-32; any other
// encoding must be named, as for [Options.Encoding]. Text that is UTF-8 is read
// as that whatever code page is named. What is not text gives a read error that
// names the line, after the text that came before it.
//
// It streams in constant memory, has no limit on size, and hands on each line
// without waiting for the next.
func Decode(r io.Reader, encoding string) io.Reader {
	return decode.NewReader(r, decode.Options{Encoding: encoding, AllBreaks: true})
}

// request returns what o says of the format, unless no text could meet that.
func (o Options) request(name string) (guess.Request, error) {
	r := guess.Request{Format: strings.ToLower(string(o.Format)), Column: o.Column, Name: name, Comment: o.Comment, Exact: o.Exact}
	r.Others = slices.DeleteFunc([]string{o.Value, o.Weight}, func(column string) bool { return column == "" })
	if r.Format == "auto" {
		r.Format = ""
	}
	switch {
	case r.Format != "":
	case o.Affixes, o.Aff != nil && !o.Exact && o.Column == "" && len(r.Others) == 0:
		r.Format = string(Hunspell)
	case o.Exact:
		r.Format = string(Lines)
	}
	switch Format(r.Format) {
	case Auto, Columns, CSV, TSV, JSON:
	case Lines, Words, Hunspell:
		if hasColumns := o.Column != "" || len(r.Others) > 0; hasColumns && o.Exact && o.Format == "" {
			return r, errors.New("--exact guesses nothing, so name the table's format: add --format csv, tsv or json")
		} else if hasColumns {
			return r, fmt.Errorf("--format %s has no columns; name a format that has, such as --format csv, tsv or json", r.Format)
		}
	default:
		return r, fmt.Errorf("unknown format %q; --format takes auto, lines, words, columns, csv, tsv, hunspell or json", r.Format)
	}
	for _, column := range append([]string{o.Column}, r.Others...) {
		if n, err := strconv.Atoi(column); err == nil && n < 1 {
			return r, fmt.Errorf("column %d: columns count from 1", n)
		}
	}
	if o.Affixes && (o.Aff == nil || r.Format != string(Hunspell)) {
		return r, fmt.Errorf("%s: --affixes needs a Hunspell .dic file with its .aff file beside it", printable(name))
	}
	return r, nil
}

// read gives the cleaner the entries of r.
func (c *cleaner) read(r io.Reader, request guess.Request) error {
	encoding := c.opts.Encoding
	if c.opts.Aff != nil && request.Format == string(Hunspell) {
		encoding = cmp.Or(encoding, hunspell.Encoding(c.opts.Aff))
	}
	d := decode.NewReader(r, decode.Options{Encoding: encoding, Limit: maxSize, Exact: c.opts.Exact})
	text, lines, err := readAll(d)
	if err != nil {
		return err
	}
	if c.log.Found = d.Found(); d.NotAsNamed && c.opts.Encoding != "" {
		c.log.Warnings = append(c.log.Warnings, "read as UTF-8, which it is, and not as "+encoding)
	}
	text = withLineEnds(text, c.opts.Exact)
	c.words = make([]string, 0, min(lines+1, len(text)/2+1))
	c.tidy = request.Format != string(Lines)
	if request.Format == string(Hunspell) || request.Format == "" && request.Column == "" && len(request.Others) == 0 && guess.IsHunspell(text, request) {
		return c.readHunspell(text, encoding)
	}
	f, err := guess.Format(text, request, &c.log)
	if err != nil {
		return err
	}
	if c.filters || c.alphabet != nil || len(c.opts.Folds) > 0 || c.hasRows() {
		return format.Read(text, f, &c.log, c.addEntry, nil)
	}
	return format.Read(text, f, &c.log, c.addEntry, func(word string) { c.seen++; c.keep(word) })
}

func (c *cleaner) readHunspell(text, encoding string) error {
	rules, aff, inCodePage := new(hunspell.Rules), c.opts.Aff, false
	if aff != nil {
		// Some files in UTF-8 have comments and flags that are not.
		d := decode.NewReader(bytes.NewReader(aff), decode.Options{Encoding: encoding})
		decoded, err := io.ReadAll(d)
		if inCodePage = len(d.Found()) > 0; inCodePage || err == nil {
			aff = decoded
		} else {
			err = nil
		}
		if err == nil {
			rules, err = hunspell.Parse(string(aff), inCodePage)
		}
		if err != nil {
			return fmt.Errorf("its .aff file: %w", err)
		}
	}
	found, warning := "Hunspell, stems only", "a Hunspell .dic file holds only stems; --affixes adds the forms that its .aff file makes, such as plurals"
	if c.opts.Affixes {
		found, warning = "Hunspell, all forms", ""
		if rules.Compounds {
			warning = "this dictionary also makes compound words, which are missing here"
		}
	}
	if c.log.Found = append(c.log.Found, found); warning != "" {
		c.log.Warnings = append(c.log.Warnings, warning)
	}
	return rules.Read(text, c.opts.Comment, c.opts.Affixes, &c.log, c.addEntry)
}

// withLineEnds finishes what decoding began: it makes \n the only line end.
func withLineEnds(text string, exact bool) string {
	oneLine := !strings.Contains(strings.TrimRight(text, "\n"), "\n")
	if exact {
		if !strings.Contains(text, "\n") {
			return strings.ReplaceAll(text, "\r", "\n")
		}
		return strings.ReplaceAll(text, "\r\n", "\n")
	}
	text = strings.TrimRight(text, "\x1a") // DOS ended files with Ctrl-Z
	for _, rare := range decode.RareBreaks {
		if !strings.ContainsRune(text, rare) {
			continue
		}
		// Inside a row of a table or of JSON, it is part of a field.
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			if !strings.ContainsAny(line, "\",;\t") || oneLine && !strings.ContainsAny(line[:1], "[{") {
				lines[i] = strings.ReplaceAll(line, string(rare), "\n")
			}
		}
		text = strings.Join(lines, "\n")
	}
	return text
}

// readAll reads r within the limits. It gathers blocks and joins them at the end,
// so that endless input costs no more memory than the limit before it is refused.
func readAll(r io.Reader) (text string, lines int, err error) {
	var blocks []string
	buf := make([]byte, 64<<10)
	for total, lineLen := 0, 0; err != io.EOF; {
		var n int
		n, err = r.Read(buf)
		block := string(buf[:n])
		first, _, ended := strings.Cut(block, "\n")
		blocks, total, lineLen = append(blocks, block), total+n, lineLen+len(first)
		switch {
		case err != nil && err != io.EOF:
			return "", 0, err
		case lineLen > maxLine:
			return "", 0, fmt.Errorf("line %d: longer than the limit of %d MiB; put each word on a line of its own", lines+1, maxLine>>20)
		case total > maxSize:
			return "", 0, fmt.Errorf("larger than the limit of %d MiB, unpacked", maxSize>>20)
		case ended:
			lineLen = n - 1 - strings.LastIndexByte(block, '\n')
		}
		if lines += strings.Count(block, "\n"); lines > maxEntries {
			return "", 0, fmt.Errorf("more than the limit of %s", say.Count(maxEntries, "line"))
		}
	}
	return strings.Join(blocks, ""), lines, nil
}
