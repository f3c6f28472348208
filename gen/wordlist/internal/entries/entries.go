// Package entries finds the words in a list's text.
//
// It settles on one reading from a sample of the first rows, then holds every
// row to that reading. A reading other than "a word a line" needs most rows to
// agree, so a few phrases or digits never change how a plain list is read.
package entries

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/gen/wordlist/internal/say"
)

// A Request is what the user said of a list.
type Request struct {
	Format string // in lower case
	Column string
	Name   string
}

// Check refuses a request that no text could meet.
func (r Request) Check() error {
	switch r.Format {
	case "", "auto", "columns", "csv", "tsv", "json":
	case "lines", "words", "hunspell":
		if r.Column != "" {
			return fmt.Errorf("--format %s has no columns; leave out --column", r.Format)
		}
	default:
		return fmt.Errorf("unknown format %q; --format takes auto, lines, words, columns, csv, tsv, hunspell or json", r.Format)
	}
	if n, err := strconv.Atoi(r.Column); err == nil && n < 1 {
		return fmt.Errorf("--column %d: columns count from 1", n)
	}
	return nil
}

// columnNumber returns the column that the user gave by number, from 1, or 0.
func (r Request) columnNumber() int {
	n, _ := strconv.Atoi(r.Column)
	return n
}

func (r Request) extension() string {
	return path.Ext(strings.TrimSuffix(strings.ToLower(r.Name), ".gz"))
}

// A Report holds phrases for the summary, and warnings.
type Report struct{ Found, Dropped, Warnings []string }

// A scanner reads one text.
type scanner struct {
	Request
	Report
	rows
	sink   Sink
	doubts []doubt
}

// A doubt is a warning that is given once, at its first line, with a count.
type doubt struct {
	what, text string
	line, n    int
}

// A Sink takes the entries. Its errors end the scan as they are.
type Sink interface {
	Add(entry string, line int) error
	// AddLines takes an entry from each line of text, which ends in \n. Some may be empty.
	AddLines(text string, firstLine int) error
}

// Scan gives sink each entry of text, which is valid UTF-8 with \n line ends.
func Scan(text string, req Request, sink Sink) (Report, error) {
	if req.Format == "auto" {
		req.Format = ""
	}
	s := &scanner{Request: req, rows: rows{text: text}, sink: sink}
	if err := s.scan(); err != nil {
		return Report{}, err
	}
	s.drop(s.rules, "ruled line")
	s.drop(s.comments, "comment")
	if s.tags > 0 && s.tags >= s.line-s.comments-s.blanks {
		s.Warnings = append(s.Warnings, "most lines are # and a word, and were dropped as comments; --format lines keeps them")
		s.Dropped[len(s.Dropped)-1] += " (--format lines keeps every line)"
	}
	for _, d := range s.doubts {
		more := ""
		if d.n > 1 {
			more = fmt.Sprintf(" (and %s more)", say.Number(d.n-1))
		}
		s.Warnings = append(s.Warnings, fmt.Sprintf("line %d: %s%s %s", d.line, say.Quote(d.text), more, d.what))
	}
	return s.Report, nil
}

func (s *scanner) scan() error {
	if s.Format == "lines" {
		return s.scanLines()
	}
	if kind := markup(s.text); kind != "" && s.Format == "" {
		return fmt.Errorf("line 1: this is %s, not a word list; save the words as plain text, or keep each line with --format lines", kind)
	}
	s.text = strings.TrimRight(s.text, "\x1a \n") // DOS ended files with Ctrl-Z
	sample := s.sample()
	if len(sample) == 0 {
		s.found("a word a line")
		s.skip(1)
		return nil
	}
	if s.Format == "json" || s.Format == "" && looksJSON(s.text[sample[0].start:]) {
		return s.scanJSON(sample[0])
	}
	if s.Format == "hunspell" || s.Format == "" && s.Column == "" && s.looksHunspell(sample) {
		return s.scanHunspell()
	}
	sep := s.takeSeparatorHint(sample)
	sample = s.dropTitles()
	if len(sample) == 0 {
		return nil
	}
	if _, _, labelled := cutLabel(sample[0].text); s.Format == "words" || s.Format == "" && s.Column == "" && len(sample) == 1 && labelled {
		return s.scanWords(sample)
	}
	if sep == none {
		sep = s.chooseSeparator(sample)
	}
	if sep != none || s.Column != "" {
		return s.scanTable(sample, sep)
	}
	return s.scanPlain(sample)
}

// scanLines takes each line as it is, but for the space around it.
func (s *scanner) scanLines() error {
	s.found("a word a line")
	for s.pos < len(s.text) {
		if err := s.emitSimpleLines(); err != nil {
			return err
		}
		if err := s.put(trim(s.nextLine()), s.line); err != nil {
			return err
		}
	}
	return nil
}

// put hands on an entry, unless it is empty.
func (s *scanner) put(entry string, line int) error {
	if entry == "" {
		return nil
	}
	return s.sink.Add(entry, line)
}

func (s *scanner) found(what string) {
	if !slices.Contains(s.Found, what) {
		s.Found = append(s.Found, what)
	}
}

func (s *scanner) drop(n int, noun string) {
	if n > 0 {
		s.Dropped = append(s.Dropped, say.Count(n, noun))
	}
}

// dropRow notes a row that is not a word, quoting it so that the user can see a wrong guess.
func (s *scanner) dropRow(kind string, r row) {
	s.Dropped = append(s.Dropped, fmt.Sprintf("1 %s (%s)", kind, say.Quote(trim(r.text))))
}

func (s *scanner) doubt(r row, what string) {
	for i := range s.doubts {
		if s.doubts[i].what == what {
			s.doubts[i].n++
			return
		}
	}
	s.doubts = append(s.doubts, doubt{what: what, text: trim(r.text), line: r.line, n: 1})
}

// refuse returns an error that quotes r.
func refuse(r row, why string) error {
	return errors.New("line " + strconv.Itoa(r.line) + ": " + say.Quote(trim(r.text)) + " " + why)
}

// markup names the text formats that a download or an editor leaves in place of a list.
func markup(text string) string {
	head := strings.ToLower(strings.TrimLeft(text[:min(len(text), 200)], " \t\n"))
	switch {
	case strings.HasPrefix(head, "<!doctype html"), strings.HasPrefix(head, "<html") && strings.Contains(text, "</body>"):
		return "a web page"
	case strings.HasPrefix(head, "<?xml"):
		return "XML"
	case strings.HasPrefix(head, `{\rtf`):
		return "an RTF document"
	case strings.HasPrefix(head, "version https://git-lfs"):
		return "a Git LFS pointer"
	}
	return ""
}
