// Package decode turns the bytes of a text file, however it was saved, into a
// stream of valid UTF-8.
package decode

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"
)

const (
	bufferSize = 32 << 10
	maxGzips   = 3 // layers; a gzip file can be made to hold itself
	mark       = "\ufeff"

	// RareBreaks are Unicode's line breaks other than CR and LF.
	RareBreaks = "\v\f\u0085\u2028\u2029"
)

// Options say how to decode.
type Options struct {
	Encoding string // may be empty; a byte-order mark overrides it
	Limit    int64  // if positive, the most bytes to take from the source or any gzip layer

	// With Exact, the encoding is never guessed, and only a first byte-order mark
	// is removed. Without it all marks are, and CRLF and CR become LF.
	Exact     bool
	AllBreaks bool // RareBreaks become LF too
}

// A Reader decodes as it is read. It asks its source for more only when it has nothing to hand on.
type Reader struct {
	opts    Options
	src     io.Reader
	in      *bufio.Reader // of src, from the first Read on
	srcErr  error
	charset charset
	decoder transform.Transformer
	unsure  bool // a code page is named, and only ASCII has come so far
	gzips   int

	partial  int    // bytes of a character that is not yet whole
	buf, out []byte // out is decoded and not yet handed on
	lines    int
	afterCR  bool
	err      error

	// NotAsNamed is set if a code page was named and the text proved to be UTF-8.
	NotAsNamed bool
}

// NewReader returns a Reader of src.
func NewReader(src io.Reader, opts Options) *Reader { return &Reader{src: src, opts: opts} }

// Found names what was undone, such as "gzip" and "UTF-16LE". It is empty for plain UTF-8.
func (d *Reader) Found() (found []string) {
	if d.gzips > 0 {
		found = append(found, "gzip")
	}
	if d.charset.name != "" {
		found = append(found, d.charset.name)
	}
	return found
}

func (d *Reader) Read(p []byte) (int, error) {
	if d.in == nil && d.err == nil {
		d.err = d.start()
	}
	for len(d.out) == 0 && len(p) > 0 {
		if d.err != nil {
			return 0, d.err
		}
		d.err = d.decode()
	}
	n := copy(p, d.out)
	d.out = d.out[n:]
	return n, nil
}

// start unwraps gzip and settles the encoding.
func (d *Reader) start() error {
	named, err := lookup(d.opts.Encoding)
	if err != nil {
		return err
	}
	for {
		if d.opts.Limit > 0 {
			d.src = &limited{src: d.src, limit: d.opts.Limit}
		}
		d.in, d.srcErr = bufio.NewReaderSize(d.src, bufferSize), nil
		if !bytes.HasPrefix(d.peekLine(), []byte("\x1f\x8b")) {
			break
		}
		if d.gzips++; d.gzips > maxGzips {
			return fmt.Errorf("gzip inside gzip more than %d deep; unpack it first", maxGzips)
		}
		z, err := gzip.NewReader(d.in)
		if err != nil {
			return gzipError(err)
		}
		d.src = unzipped{z}
	}
	head := d.peekLine()
	if kind := binaryKind(head); kind != "" && !d.opts.Exact {
		return errors.New("this is " + kind)
	}
	var markSize int
	d.charset, markSize = sniff(head, named, !d.opts.Exact)
	d.decoder, d.unsure = d.charset.decoder(), d.charset.page != nil
	_, err = d.in.Discard(markSize)
	return err
}

// peek returns all that has been read, after waiting for n bytes if more can come.
func (d *Reader) peek(n int) []byte {
	if d.srcErr == nil {
		_, d.srcErr = d.in.Peek(n)
	}
	raw, _ := d.in.Peek(d.in.Buffered())
	return raw
}

// peekLine is peek up to a line end. To wait for more would stall a terminal.
func (d *Reader) peekLine() []byte {
	raw := d.peek(1)
	for d.srcErr == nil && len(raw) < bufferSize && !hasWholeLine(raw) {
		raw = d.peek(len(raw) + 1)
	}
	return raw
}

// decode fills d.out with the next whole characters. The error is the one that follows them.
func (d *Reader) decode() error {
	raw := d.peek(d.partial + 1)
	if d.unsure {
		if at := slices.IndexFunc(raw, func(b byte) bool { return b >= utf8.RuneSelf }); at > 0 {
			raw = raw[:at]
		} else if at == 0 {
			raw, d.unsure = d.peekLine(), false
			if d.NotAsNamed = isUTF8(raw, d.charset.page); d.NotAsNamed {
				d.charset, d.decoder = charset{}, encoding.UTF8Validator
			}
		}
	}
	last := d.srcErr != nil && len(raw) == d.in.Buffered()
	d.buf = slices.Grow(d.buf[:0], 3*len(raw)+utf8.UTFMax)
	size, used, err := d.decoder.Transform(d.buf[:cap(d.buf)], raw, last && d.srcErr == io.EOF)
	text := d.buf[:size]
	if at := d.charset.firstLoss(text, raw[:used]); at >= 0 {
		text, err = text[:at], encoding.ErrInvalidUTF8
	}
	text, _, hasNUL := bytes.Cut(text, []byte{0})
	d.emit(text)
	switch {
	case hasNUL:
		return fmt.Errorf("line %d: a NUL byte, so this is binary data and not text; if it is UTF-16, name it with --encoding utf-16le or utf-16be", d.lines+1)
	case err != nil && err != transform.ErrShortSrc:
		return fmt.Errorf("line %d: %s", d.lines+1, d.charset.complaint(raw, used))
	case last:
		return d.srcErr
	}
	d.partial = len(raw) - used
	_, err = d.in.Discard(used)
	return err
}

// emit sets d.out to text, with its line ends as the options say.
func (d *Reader) emit(text []byte) {
	replace := func(old, with string) {
		if bytes.Contains(text, []byte(old)) {
			text = bytes.ReplaceAll(text, []byte(old), []byte(with))
		}
	}
	if !d.opts.Exact {
		if d.afterCR || bytes.IndexByte(text, '\r') >= 0 {
			text = d.replaceCRs(text)
		}
		replace(mark, "")
	}
	if d.opts.AllBreaks {
		for _, r := range RareBreaks {
			replace(string(r), "\n")
		}
	}
	d.out = text
	d.lines += bytes.Count(text, []byte("\n"))
}

// replaceCRs makes CRLF and CR into LF, in place.
func (d *Reader) replaceCRs(text []byte) []byte {
	out, rest := text[:0], text
	for len(rest) > 0 {
		if d.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		var line []byte
		line, rest, d.afterCR = bytes.Cut(rest, []byte{'\r'})
		if out = append(out, line...); d.afterCR {
			out = append(out, '\n')
		}
	}
	return out
}

// limited fails, where io.LimitedReader would end quietly.
type limited struct {
	src         io.Reader
	read, limit int64
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.src.Read(p)
	if l.read += int64(n); l.read > l.limit {
		return 0, fmt.Errorf("larger than the limit of %d MiB, unpacked", l.limit>>20)
	}
	return n, err
}

// unzipped says in plain words what is wrong with a gzip stream.
type unzipped struct{ z *gzip.Reader }

func (u unzipped) Read(p []byte) (int, error) {
	n, err := u.z.Read(p)
	return n, gzipError(err)
}

func gzipError(err error) error {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the gzip data is cut short; fetch or pack the file again")
	case err != nil && (strings.HasPrefix(err.Error(), "gzip: ") || strings.HasPrefix(err.Error(), "flate: ")):
		return fmt.Errorf("the gzip data is damaged (%w); fetch or pack the file again", err)
	}
	return err
}
