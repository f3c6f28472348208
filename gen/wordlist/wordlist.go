// Package wordlist turns word lists, as people save them, into clean, sorted words.
//
// Its one idea is that an ordinary file gives the same words as a clean one,
// and a file that could be read in two ways is refused, with the line, the
// cause and the option that settles it. [Read] undoes gzip and the encoding,
// finds the words among titles, comments, counts and definitions, and says what
// it did. [Clean] does the last steps alone, for words that are in memory.
//
// Messages name options as the commands spell them: --min-len is Options.MinLen.
package wordlist

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unsafe"

	"github.com/lexbake/lexbake/gen/wordlist/internal/decode"
	"github.com/lexbake/lexbake/gen/wordlist/internal/entries"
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
	Summary  string   // one line: the list's name, what was detected, what was dropped and why
	Warnings []string // what was kept but looks wrong, each with the list's name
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
	request := entries.Request{Format: strings.ToLower(string(opts.Format)), Column: opts.Column, Name: name}
	if err := request.Check(); err != nil {
		return nil, err
	}
	list, err := read(r, request, c)
	if name = printable(name); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	list.Summary = name + ": " + list.Summary
	for i, w := range list.Warnings {
		list.Warnings[i] = name + ": " + w
	}
	return list, nil
}

// Decode returns the text of r as valid UTF-8 with \n line ends and no
// byte-order marks. It unpacks gzip and detects UTF-16 and UTF-32; any other
// encoding must be named, as for [Options.Encoding]. What is not text gives a
// read error that names the line, after the text that came before it.
//
// It streams in constant memory, has no limit on size, and hands on each line
// without waiting for the next.
func Decode(r io.Reader, encoding string) io.Reader {
	return decode.NewReader(r, encoding)
}

func read(r io.Reader, request entries.Request, c *cleaner) (*List, error) {
	d := decode.NewReader(r, c.opts.Encoding)
	d.Limit = maxSize
	data, err := readAll(d, sizeOf(r))
	if err != nil {
		return nil, err
	}
	var list List
	doubt, data := d.Doubt(data)
	if doubt != "" {
		list.Warnings = append(list.Warnings, doubt)
	}
	// Nothing writes to data from here on, so the words can be parts of it.
	text := unsafe.String(unsafe.SliceData(data), len(data))
	c.words = make([]string, 0, min(int(d.Lines())+1, len(text)/2+1))
	sink := &sink{cleaner: c}
	report, err := entries.Scan(text, request, sink)
	if err != nil {
		return nil, err
	}
	list.Words = c.finish()
	list.Summary = summary(len(list.Words), append(d.Found(), report.Found...), slices.Concat(report.Dropped, c.droppedNotes()))
	if len(list.Words) == 0 {
		return nil, fmt.Errorf("%w%s", ErrNoWords, strings.TrimPrefix(list.Summary, ErrNoWords.Error()))
	}
	list.Warnings = slices.Concat(list.Warnings, report.Warnings, sink.odd.warnings(), c.warnings())
	return &list, nil
}

// A sink cleans the entries of a text as they are found.
type sink struct {
	cleaner *cleaner
	odd     oddities
	seen    int
}

func (s *sink) Add(entry string, line int) error {
	if s.seen++; s.seen > maxEntries {
		return fmt.Errorf("line %d: more than the limit of %s", line, say.Count(maxEntries, "word"))
	}
	t, err := s.cleaner.add(entry)
	if t.odd() {
		err = s.odd.inspect(entry, line)
	}
	if err != nil {
		return fmt.Errorf("line %d: %w", line, err)
	}
	return nil
}

func (s *sink) AddLines(text string, line int) error {
	if opts := &s.cleaner.opts; !opts.KeepCase && !opts.SkipCapitalized && inASCIICapitals(text) {
		text = strings.ToLower(text) // one allocation in place of one a word
	}
	var batch [128]string
	for text != "" {
		n := 0
		for ; n < len(batch) && text != ""; n++ {
			end := strings.IndexByte(text, '\n')
			batch[n], text = text[:end], text[end+1:]
		}
		for i := s.cleaner.addRun(batch[:n]); i < n; i += 1 + s.cleaner.addRun(batch[i+1:n]) {
			if err := s.Add(batch[i], line+i); err != nil {
				return err
			}
		}
		line += n
	}
	return nil
}

func inASCIICapitals(text string) bool {
	for i := range len(text) {
		if text[i] > 'Z' {
			return false
		}
	}
	return true
}

// sizeOf returns the likely size of r's content, or 0.
func sizeOf(r io.Reader) int {
	switch r := r.(type) {
	case interface{ Len() int }:
		return min(r.Len(), maxSize)
	case interface{ Stat() (fs.FileInfo, error) }:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return int(min(info.Size(), maxSize))
		}
	}
	return 0
}

// readAll reads d within the limits. It gathers blocks and joins them at the end,
// so that endless input costs no more memory than the limit before it is refused.
func readAll(d *decode.Reader, sizeHint int) ([]byte, error) {
	var full [][]byte
	block := make([]byte, 0, max(sizeHint+1, 4<<10))
	total, lineLen := 0, 0
	for {
		if len(block) == cap(block) {
			full = append(full, block)
			block = make([]byte, 0, min(total, 4<<20))
		}
		n, err := d.Read(block[len(block):cap(block)])
		fresh := block[len(block):][:n]
		block = block[:len(block)+n]
		total += n
		end := bytes.IndexByte(fresh, '\n')
		if end < 0 {
			end = n
		}
		switch lineLen += end; {
		case lineLen > maxLine:
			line := 1 + bytes.Count(block[:len(block)-n], []byte("\n"))
			for _, b := range full {
				line += bytes.Count(b, []byte("\n"))
			}
			return nil, fmt.Errorf("line %d: longer than the limit of %d MiB; put each word on a line of its own", line, maxLine>>20)
		case total > maxSize:
			return nil, fmt.Errorf("larger than the limit of %d MiB, unpacked", maxSize>>20)
		case d.Lines() > maxEntries:
			return nil, fmt.Errorf("more than the limit of %s", say.Count(maxEntries, "line"))
		case err == io.EOF && full == nil:
			return block, nil
		case err == io.EOF:
			return bytes.Join(append(full, block), nil), nil
		case err != nil:
			return nil, err
		case end < n:
			lineLen = n - 1 - bytes.LastIndexByte(fresh, '\n')
		}
	}
}
