package wordlist

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// encodingNamed finds an encoding. The indexes of x/text would link megabytes of Asian tables.
func encodingNamed(name string) (encoding.Encoding, error) {
	if name == "" || strings.EqualFold(name, "utf-8") {
		return encoding.Nop, nil
	}
	short := strings.NewReplacer("-", "", " ", "", "windows", "", "ibm", "", "code page", "", "cp", "", "macintosh", "mac", "latin-1", "1252", "(ignore bom)", "")
	for _, e := range append(unicode.All[1:len(unicode.All):len(unicode.All)], charmap.All...) {
		if short.Replace(strings.ToLower(fmt.Sprint(e))) == short.Replace(strings.ToLower(name)) {
			return e, nil
		}
	}
	return nil, fmt.Errorf("unknown encoding %q; --encoding takes utf-8, utf-16le, utf-16be, windows-N, iso-8859-N, cpN, koi8-r, koi8-u, latin-1, macintosh and mac-cyrillic", name)
}

// Decode returns the text of r as UTF-8 with \n line ends. It unpacks gzip, and follows a
// byte-order mark or else the named encoding, as [Read] does. What is not text gives a
// read error that names the line, after the text that came before it.
//
// It streams in constant memory, and hands on each line without waiting for the next.
func Decode(r io.Reader, encoding string) io.Reader { return &stream{src: r, encoding: encoding} }

type stream struct {
	src      io.Reader
	encoding string
	anyBytes bool // what is not UTF-8 passes
	keepCR   bool
	chunks   *bufio.Scanner
	out      []byte
	lines    int
	afterCR  bool
}

func (s *stream) open() error {
	enc, err := encodingNamed(s.encoding)
	if err != nil {
		return err
	}
	in := bufio.NewReader(s.src)
	first, err := in.Peek(1)
	if s.src = in; err != nil {
		return err
	}
	// Plain UTF-8 is not held up for a mark, as a terminal may send one letter and wait.
	if enc != encoding.Nop || first[0] == 0x1f || first[0] >= utf8.RuneSelf {
		if magic, _ := in.Peek(2); string(magic) == "\x1f\x8b" {
			if s.src, err = gzip.NewReader(in); err != nil {
				return err
			}
		}
		s.src = transform.NewReader(s.src, unicode.BOMOverride(enc.NewDecoder()))
	}
	s.chunks = bufio.NewScanner(s.src)
	s.chunks.Buffer(make([]byte, 32<<10), 0)
	s.chunks.Split(s.wholeCharacters)
	return nil
}

func (s *stream) Read(p []byte) (int, error) {
	if s.chunks == nil {
		if err := s.open(); err != nil {
			return 0, err
		}
	}
	for len(s.out) == 0 {
		if !s.chunks.Scan() {
			return 0, cmp.Or(s.chunks.Err(), io.EOF)
		}
		if s.out = s.chunks.Bytes(); !s.keepCR && (s.afterCR || bytes.IndexByte(s.out, '\r') >= 0) {
			s.out = s.out[:0]
			for rest := s.chunks.Bytes(); len(rest) > 0; { // in place, as it only shrinks
				if s.afterCR && rest[0] == '\n' {
					rest = rest[1:]
				}
				var line []byte
				line, rest, s.afterCR = bytes.Cut(rest, []byte{'\r'})
				if s.out = append(s.out, line...); s.afterCR {
					s.out = append(s.out, '\n')
				}
			}
		}
		s.lines += bytes.Count(s.out, []byte("\n"))
	}
	n := copy(p, s.out)
	s.out = s.out[n:]
	return n, nil
}

// wholeCharacters splits off the start of data that is UTF-8 with no NUL.
func (s *stream) wholeCharacters(data []byte, atEOF bool) (n int, chunk []byte, err error) {
	if chunk, _, _ = bytes.Cut(data, []byte{0}); s.anyBytes {
		chunk = data
	}
	if n = len(chunk); !s.anyBytes && !utf8.Valid(chunk) {
		_, n, _ = encoding.UTF8Validator.Transform(chunk, chunk, true)
	}
	switch line, _, _ := bytes.Cut(data, []byte("\n")); {
	case n > 0:
		return n, data[:n], nil
	case bytes.IndexByte(data, 0) >= 0:
		err = fmt.Errorf("line %d: this is binary data and not text; save a spreadsheet as CSV, and name UTF-16 with --encoding utf-16le", s.lines+1)
	case len(data) > 0 && (atEOF || utf8.FullRune(data)):
		err = ask(s.lines+1, strings.TrimSpace(string(line)), WhichEncoding, flag("encoding", "windows-1252"), flag("encoding", "windows-1251"), flag("encoding", "windows-1250"))
	}
	return 0, nil, err
}
