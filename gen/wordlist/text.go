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

	"github.com/lexbake/lexbake/dictdata/message"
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
// It streams in constant memory, and hands on each line without waiting for the next.
func Decode(r io.Reader, encoding string) io.Reader { return &stream{src: r, encoding: encoding} }

// A stream opens its source at the first read. Its own Transform is the last step, after unpacking and decoding.
type stream struct {
	transform.NopResetter
	src, text io.Reader
	waiting   func() int // counts the bytes that can be read from the source at once
	encoding  string
	exact     bool // any bytes pass, and a CR stays
	lines     int
	afterCR   bool
}

// transformBytes is the most that a transform.Reader gives in one read.
const transformBytes = 4096

// Read gives as much as it can without waiting, so that callers get large batches of lines.
func (s *stream) Read(p []byte) (int, error) {
	if s.text == nil {
		in := bufio.NewReaderSize(s.src, 16*transformBytes)
		first, readErr := in.Peek(1)
		enc, err := encodingNamed(s.encoding)
		if s.src = in; err != nil || readErr != nil {
			return 0, cmp.Or(err, readErr)
		}
		// Plain UTF-8 is not held up for a mark, as a terminal may send one letter and wait.
		if enc != encoding.Nop || first[0] == 0x1f || first[0] >= utf8.RuneSelf {
			if magic, _ := in.Peek(2); string(magic) == "\x1f\x8b" {
				if s.src, err = gzip.NewReader(in); err != nil {
					return 0, err
				}
			}
			s.src = transform.NewReader(s.src, unicode.BOMOverride(enc.NewDecoder()))
		}
		s.text, s.waiting = transform.NewReader(s.src, s), in.Buffered
	}
	n, err := s.text.Read(p)
	for more := 0; err == nil && n < len(p) && s.waiting() >= transformBytes; n += more {
		more, err = s.text.Read(p[n:])
	}
	return n, err
}

// Transform copies the start of src that is UTF-8 with no NUL, and makes each line end one \n.
func (s *stream) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	if read = copy(dst, src); !s.exact {
		text, _, _ := bytes.Cut(src, []byte{0})
		if read = len(text); read > len(dst) || !utf8.Valid(text) {
			_, read, _ = encoding.UTF8Validator.Transform(dst, text, true)
		}
	}
	if written = read; !s.exact && (s.afterCR || bytes.IndexByte(src, '\r') >= 0) {
		written = 0
		for _, b := range src[:read] {
			if b == '\r' {
				dst[written], written = '\n', written+1
			} else if b != '\n' || !s.afterCR {
				dst[written], written = b, written+1
			}
			s.afterCR = b == '\r'
		}
	}
	s.lines += bytes.Count(dst[:written], []byte("\n"))
	switch line, _, _ := bytes.Cut(src[read:], []byte("\n")); {
	case read == len(src):
	case read+utf8.UTFMax > len(dst):
		err = transform.ErrShortDst
	case bytes.IndexByte(src, 0) >= 0:
		err = message.Errorf("line %d: this is binary data and not text; save a spreadsheet as CSV, and name UTF-16 with --encoding utf-16le", s.lines+1)
	case atEOF || utf8.FullRune(src[read:]):
		err = row{line: s.lines + 1, text: strings.TrimSpace(string(line))}.ask(WhichEncoding, flag("encoding", "windows-1252"), flag("encoding", "windows-1251"), flag("encoding", "windows-1250"))
	default:
		err = transform.ErrShortSrc
	}
	return written, read, err
}
