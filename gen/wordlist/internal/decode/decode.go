// Package decode turns the bytes of a text file, however it was saved, into a
// stream of valid UTF-8 with \n line ends.
package decode

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"strings"
	"unicode/utf8"
)

const (
	firstBuffer = 4 << 10 // a board needs no more, and it is the sample for sniffing
	fullBuffer  = 64 << 10
	maxGzips    = 3 // layers; a gzip file can be made to hold itself
)

// A Reader decodes as it is read. It asks its source for more only when it has nothing to hand on.
type Reader struct {
	// Limit, if positive, is the most bytes to take from the source or from any gzip layer.
	Limit int64

	src     io.Reader
	srcErr  error
	named   string
	charset charset
	started bool
	gzips   int

	buf     []byte // backs raw
	raw     []byte // read and not yet decoded
	wide    []byte // raw as UTF-8, if it is in another encoding
	outBuf  []byte // backs out
	out     []byte // decoded and not yet handed on
	lines   int64  // line ends so far
	afterCR bool
	err     error
}

// NewReader returns a Reader of src. The encoding may be empty; a byte-order mark overrides it.
func NewReader(src io.Reader, encoding string) *Reader {
	return &Reader{src: src, named: encoding}
}

// Found names what was undone, such as "gzip" and "UTF-16LE". It is empty for plain UTF-8.
func (d *Reader) Found() []string {
	var found []string
	if d.gzips > 0 {
		found = append(found, "gzip")
	}
	if d.charset.name != "" {
		found = append(found, d.charset.name)
	}
	return found
}

// Lines returns the number of line ends decoded so far.
func (d *Reader) Lines() int64 { return d.lines }

func (d *Reader) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	if !d.started {
		d.started = true
		d.err = d.start()
	}
	for len(d.out) == 0 {
		if d.err != nil {
			return 0, d.err
		}
		d.err = d.decode()
		if len(d.out) == 0 && d.err == nil {
			d.fill()
		}
	}
	n := copy(p, d.out)
	d.out = d.out[n:]
	return n, nil
}

// start unwraps gzip and settles the encoding.
func (d *Reader) start() (err error) {
	if d.charset, err = lookup(d.named); err != nil {
		return err
	}
	for {
		if d.Limit > 0 {
			d.src = &limited{src: d.src, limit: d.Limit}
		}
		d.buf = make([]byte, firstBuffer)
		for d.srcErr == nil && len(d.raw) < firstBuffer && !enoughToSniff(d.raw) {
			d.fill()
		}
		if !bytes.HasPrefix(d.raw, []byte("\x1f\x8b")) {
			break
		}
		if d.srcErr != nil && d.srcErr != io.EOF {
			return d.srcErr
		}
		if d.gzips++; d.gzips > maxGzips {
			return fmt.Errorf("gzip inside gzip more than %d deep; unpack it first", maxGzips)
		}
		packed := io.Reader(bytes.NewReader(d.raw))
		if d.srcErr == nil {
			packed = io.MultiReader(packed, d.src)
		}
		z, err := gzip.NewReader(packed)
		if err != nil {
			return gzipError(err)
		}
		d.src, d.srcErr, d.raw = unzipped{z}, nil, nil
	}
	if err := refuseKnownBinary(d.raw); err != nil {
		return err
	}
	d.charset = sniff(d.raw, d.charset)
	return nil
}

// fill appends one read of the source to d.raw.
func (d *Reader) fill() {
	if d.outBuf != nil && len(d.buf) < fullBuffer && cap(d.raw)-len(d.raw) == 0 {
		d.buf = make([]byte, fullBuffer) // the last read filled the small buffer
	}
	kept := copy(d.buf, d.raw)
	for range 100 {
		n, err := d.src.Read(d.buf[kept:])
		d.raw, d.srcErr = d.buf[:kept+n], err
		if n > 0 || err != nil {
			return
		}
	}
	d.srcErr = io.ErrNoProgress
}

// decode moves all whole characters from d.raw to d.out. The error is the one that follows them.
func (d *Reader) decode() error {
	text, used, valid := d.raw, 0, true
	if d.charset.name == "" {
		used = wholeRunes(text)
		if good := validPrefix(text[:used]); good < used {
			used, valid = good, false
		}
		text = text[:used]
	} else {
		d.wide, used, valid = d.charset.appendUTF8(d.wide[:0], d.raw)
		text = d.wide
	}
	if nul := bytes.IndexByte(text, 0); nul >= 0 {
		d.emit(text[:nul])
		return fmt.Errorf("line %d: a NUL byte, so this is binary data and not text; if it is UTF-16, name it with --encoding utf-16le or utf-16be", d.lines+1)
	}
	d.emit(text)
	sample := d.raw
	d.raw = d.raw[used:]
	if !valid || d.srcErr == io.EOF && len(d.raw) > 0 {
		return fmt.Errorf("line %d: %s", d.lines+1, d.charset.complaint(sample, used))
	}
	return d.srcErr
}

// emit sets d.out to text with every kind of line end as \n and no byte-order marks.
func (d *Reader) emit(text []byte) {
	if len(d.outBuf) < len(text) {
		d.outBuf = make([]byte, max(len(text), len(d.buf)))
	}
	if len(text) == 0 {
		return
	}
	endsInCR := text[len(text)-1] == '\r'
	if d.afterCR && text[0] == '\n' {
		text = text[1:]
	}
	d.afterCR = endsInCR
	if bytes.IndexByte(text, '\r') >= 0 {
		text = d.outBuf[:replaceCRs(d.outBuf, text)]
	}
	// Rare, so each costs one vector scan: VT, FF, NEL, LS, PS, and the mark.
	for _, odd := range [...]string{"\v", "\f", "\u0085", "\u2028", "\u2029", "\ufeff"} {
		if bytes.IndexByte(text, odd[0]) >= 0 && bytes.Contains(text, []byte(odd)) {
			with := []byte("\n")
			if odd == "\ufeff" {
				with = nil
			}
			text = bytes.ReplaceAll(text, []byte(odd), with)
		}
	}
	d.out = text
	d.lines += int64(bytes.Count(text, []byte("\n")))
}

// replaceCRs copies src to dst with \r\n and \r as \n, and returns the new length.
// It copies eight bytes at a time and steps back to the first \r among them.
func replaceCRs(dst, src []byte) int {
	const ones = 0x0101010101010101
	r, w := 0, 0
	for r+9 <= len(src) {
		x := binary.LittleEndian.Uint64(src[r:])
		binary.LittleEndian.PutUint64(dst[w:], x)
		x ^= ones * '\r'
		crs := (x - ones) &^ x & (ones << 7)
		if crs == 0 {
			r, w = r+8, w+8
			continue
		}
		n := bits.TrailingZeros64(crs) / 8
		dst[w+n] = '\n'
		r, w = r+n+1, w+n+1
		if src[r] == '\n' {
			r++
		}
	}
	for ; r < len(src); r, w = r+1, w+1 {
		if dst[w] = src[r]; src[r] == '\r' {
			dst[w] = '\n'
			if r+1 < len(src) && src[r+1] == '\n' {
				r++
			}
		}
	}
	return w
}

// wholeRunes returns the length of b without a last character that is cut short.
func wholeRunes(b []byte) int {
	for i := len(b) - 1; i >= 0 && i > len(b)-utf8.UTFMax; i-- {
		if utf8.RuneStart(b[i]) {
			if !utf8.FullRune(b[i:]) {
				return i
			}
			break
		}
	}
	return len(b)
}

func validPrefix(b []byte) int {
	if utf8.Valid(b) {
		return len(b)
	}
	for i := 0; ; {
		r, size := utf8.DecodeRune(b[i:])
		if r == utf8.RuneError && size <= 1 {
			return i
		}
		i += size
	}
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
	case err == nil:
		return nil
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the gzip data is cut short; fetch or pack the file again")
	case strings.HasPrefix(err.Error(), "gzip: ") || strings.HasPrefix(err.Error(), "flate: "):
		return fmt.Errorf("the gzip data is damaged (%w); fetch or pack the file again", err)
	}
	return err
}
