//go:build gccgo && arm

package firmware

import "unsafe"

// Main is what the reset handler calls.
func Main() { serve() }

// readByte returns the next byte of input, or -1 at its end.
//
//extern board_read
func readByte() int

//extern board_write
func writeByte(b byte)

// lineText returns the start of line without the copy that a conversion makes.
func lineText(n int) string {
	text := line[:n]
	return *(*string)(unsafe.Pointer(&text))
}
