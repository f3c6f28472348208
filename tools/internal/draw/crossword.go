package draw

import (
	"bytes"
	"fmt"
	"unicode"

	"github.com/lexbake/lexbake/tools/internal/answer"
)

// GridSVG draws a numbered crossword, black on white for printing. It shows the grid's letters if solved is set.
func GridSVG(rows []string, title string, solved bool) []byte {
	const pitch, margin = 40, 4
	var svg bytes.Buffer
	startSVG(&svg, answer.SizeOf(rows).Cols*pitch+2*margin, len(rows)*pitch+2*margin, title, `fill="#fff"`)
	for row := range rows {
		for col, cell := range []rune(rows[row]) {
			x, y, fill := margin+col*pitch, margin+row*pitch, "#fff"
			if cell == answer.Block {
				fill = "#000"
			}
			fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%[3]d" fill="%s" stroke="#000"/>`+"\n", x, y, pitch, fill)
			if solved && cell != answer.Block && cell != answer.Free {
				fmt.Fprintf(&svg, `<text x="%d" y="%d" font-size="22">%s</text>`+"\n", x+pitch/2, y+32, xmlText(string(unicode.ToUpper(cell))))
			}
		}
	}
	numbered := map[int]bool{}
	for _, e := range answer.EntriesOf(rows) {
		if !numbered[e.Number] {
			numbered[e.Number] = true
			fmt.Fprintf(&svg, `<text x="%d" y="%d" font-size="10" font-weight="normal" text-anchor="start">%d</text>`+"\n", margin+e.Col*pitch+2, margin+e.Row*pitch+11, e.Number)
		}
	}
	return endSVG(svg.Bytes())
}
