package main

import (
	"bytes"
	"crypto/sha256"
	"hash"
	"io"
	"path/filepath"

	"github.com/lexbake/lexbake/gen/emit"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// checksums are those of the files that a dictionary is made from.
type checksums []*checksum

// A checksum is of a file with LF for each CRLF, as git may change line ends.
type checksum struct {
	name   string
	sum    hash.Hash
	heldCR bool // the last byte was CR, and is not yet in the sum
}

// add returns the writer for the bytes of the file at path.
func (sums *checksums) add(path string) io.Writer {
	// Base names keep the output the same from any folder and system.
	sum := &checksum{name: filepath.Base(cmdline.InputName(path)), sum: sha256.New()}
	*sums = append(*sums, sum)
	return sum
}

func (c *checksum) Write(p []byte) (int, error) {
	text := p
	if c.heldCR {
		text = append([]byte("\r"), p...)
	}
	text, c.heldCR = bytes.CutSuffix(text, []byte("\r"))
	c.sum.Write(withLF(text))
	return len(p), nil
}

func (sums checksums) sources() (sources []emit.Source) {
	for _, c := range sums {
		sources = append(sources, emit.Source{Name: c.name, SHA256: [32]byte(c.sum.Sum(nil))})
	}
	return sources
}

func withLF(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")) }
