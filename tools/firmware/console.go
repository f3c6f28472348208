// Package firmware is a bare-metal Cortex-M3 program that checks words and
// solves 4x4 Boggle boards, from a standalone compact dictionary in flash and
// with no Go runtime. It is an example to copy, and has no API.
//
// The Makefile here bakes the dictionary and builds with gccgo, so the code
// keeps to Go 1.18, allocates nothing and uses no library. It answers each
// line of input with a line:
//
//	check WORD    yes or no
//	solve BOARD   the words in order, then their number and their score
//
// A board is 16 letters, with q for the Qu die and a dot for a hole, under classic rules. When the input
// ends, a last line gives the flash, the variables and the most stack that the run used.
//
// The solver walks the dictionary, not the board. It meets each word once and in order, so it needs no
// marks for found words, which would take 8 KB for Russian. It spells with Edges and Rune, as Word
// returns a new string and so does not link without a runtime.
//
// For another board, change start.c, link.ld and semihost.h in the folder board. There, runtime.c
// stands in for the Go runtime: a failed bounds check stops with a message.
package firmware

// maxLine is in bytes: a word of 120 Cyrillic letters, or a board, with room.
const maxLine = 256

// serve answers commands until the input ends.
func serve() {
	for {
		n, c := 0, readByte()
		if c < 0 {
			return
		}
		for ; c >= 0 && c != '\n' && c != '\r'; c = readByte() {
			if n < maxLine {
				line[n] = byte(c)
			}
			if n <= maxLine {
				n++
			}
		}
		if n > maxLine {
			writeString("error: the line is too long\n")
		} else if text := trim(lineText(n)); text != "" {
			answer(text)
			writeByte('\n')
		}
	}
}

var line [maxLine]byte

func answer(text string) {
	end := 0
	for end < len(text) && !isSpace(text[end]) {
		end++
	}
	command, argument := text[:end], trim(text[end:])
	switch {
	case command == "check" && dict.Contains(argument):
		writeString("yes")
	case command == "check":
		writeString("no")
	case command == "solve":
		solve(argument)
	default:
		writeString("error: type check WORD or solve BOARD")
	}
}

func isSpace(b byte) bool { return b == ' ' || b == '\t' }

func trim(s string) string {
	for s != "" && isSpace(s[0]) {
		s = s[1:]
	}
	for s != "" && isSpace(s[len(s)-1]) {
		s = s[:len(s)-1]
	}
	return s
}

func writeString(s string) {
	for i := 0; i < len(s); i++ {
		writeByte(s[i])
	}
}

func writeNumber(n int) {
	if n >= 10 {
		writeNumber(n / 10)
	}
	writeByte('0' + byte(n%10))
}

// writeRune writes UTF-8; string(r) would call the runtime.
func writeRune(r rune) {
	lead, shift := byte(0), 0
	switch {
	case r >= 0x10000:
		lead, shift = 0xF0, 18
	case r >= 0x800:
		lead, shift = 0xE0, 12
	case r >= 0x80:
		lead, shift = 0xC0, 6
	}
	writeByte(lead | byte(r>>uint(shift)))
	for shift -= 6; shift >= 0; shift -= 6 {
		writeByte(0x80 | byte(r>>uint(shift))&0x3F)
	}
}
