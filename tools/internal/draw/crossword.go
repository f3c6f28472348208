package draw

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"github.com/lexbake/lexbake/tools/internal/answer"
)

// GridSVG draws a numbered crossword, black on white for printing. It shows the grid's letters if solved is set.
func GridSVG(grid answer.Grid, title string, solved bool) []byte {
	const pitch, margin = 40, 4
	var svg, bars bytes.Buffer
	startSVG(&svg, len(grid[0])*pitch+2*margin, len(grid)*pitch+2*margin, title, `fill="#fff"`)
	for row := range grid {
		for col, cell := range grid[row] {
			x, y, fill := margin+col*pitch, margin+row*pitch, "#fff"
			if cell.Text == answer.Block {
				fill = "#000"
			}
			fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%[3]d" fill="%s" stroke="#000"/>`+"\n", x, y, pitch, fill)
			if cell.Circled {
				fmt.Fprintf(&svg, `<circle cx="%d" cy="%d" r="%d" fill="none" stroke="#666"/>`+"\n", x+pitch/2, y+pitch/2, pitch/2-1)
			}
			if solved && cell.Text != answer.Block && cell.Text != answer.Free {
				size := min(22, max(3, 48/utf8.RuneCountInString(cell.Text)))
				fmt.Fprintf(&svg, `<text x="%d" y="%d" font-size="%d">%s</text>`+"\n", x+pitch/2, y+25+size*4/11, size, xmlText(cell.Capitals()))
			}
			if cell.BarRight {
				fmt.Fprintf(&bars, "M%d %dv%d", x+pitch, y, pitch)
			}
			if cell.BarBelow {
				fmt.Fprintf(&bars, "M%d %dh%d", x, y+pitch, pitch)
			}
		}
	}
	if bars.Len() > 0 {
		fmt.Fprintf(&svg, `<path d="%s" stroke="#000" stroke-width="4" stroke-linecap="square"/>`+"\n", &bars)
	}
	numbered := map[int]bool{}
	for _, e := range grid.Entries() {
		if cell := e.Row*len(grid[0]) + e.Col; !numbered[cell] {
			numbered[cell] = true
			fmt.Fprintf(&svg, `<text x="%d" y="%d" font-size="12" font-weight="normal" text-anchor="start">%d</text>`+"\n", margin+e.Col*pitch+3, margin+e.Row*pitch+12, e.Number)
		}
	}
	return endSVG(svg.Bytes())
}
