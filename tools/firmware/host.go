//go:build !(gccgo && arm)

package firmware

import (
	"io"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// This file stands in for device.go and the generated dictionary, so that the
// firmware's logic is vetted and tested with only Go.

type (
	dictEdges  = dawg.Edges
	dictLetter = dawg.Letter
)

const dictNoLetter = dawg.NoLetter

var (
	dict   *dawg.Dict
	input  io.ByteReader
	output []byte
)

func readByte() int {
	b, err := input.ReadByte()
	if err != nil {
		return -1
	}
	return int(b)
}

func writeByte(b byte) { output = append(output, b) }

func lineText(n int) string { return string(line[:n]) }
