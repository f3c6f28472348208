package draw

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/tools/internal/answer"
)

// A premium is a kind of square, and how it looks.
type premium struct {
	letter, word     int
	name, mark       string
	style            string // on a terminal
	label, svgColour string
}

func premiums() []premium {
	return []premium{
		{1, 4, "quadruple word", "~", "1;33", "4W", "#a8322d"},
		{1, 3, "triple word", "=", "1;31", "3W", "#e2695c"},
		{1, 2, "double word", "-", "1;35", "2W", "#f4b9b2"},
		{4, 1, "quadruple letter", "^", "1;32", "4L", "#3b68ad"},
		{3, 1, "triple letter", "*", "1;34", "3L", "#62a0dc"},
		{2, 1, "double letter", "+", "1;36", "2L", "#b9dcf2"},
		{1, 1, "", ".", "2", "", "#e9e4d4"},
	}
}

func premiumOf(all []premium, s answer.Square) premium {
	return all[slices.IndexFunc(all, func(p premium) bool { return s.Premium == [2]int{p.letter, p.word} })]
}

// Move returns the lines of a board with the move's tiles in square brackets,
// their width, and a key to the premiums. The lines are a board that --board reads.
func Move(d answer.Diagram, paint Paint) (lines []string, width int, key string) {
	after, all, used := d.Squares, premiums(), map[string]bool{}
	widths := make([]int, len(after)) // of a column's tiles, which may have several letters
	for _, row := range after {
		for col, square := range row {
			widths[col] = max(widths[col], utf8.RuneCountInString(square.Tile), 1)
		}
	}
	cell := func(col int, text, around string) string {
		return around[:1] + text + around[1:] + strings.Repeat(" ", widths[col]-utf8.RuneCountInString(text))
	}
	header := "   "
	for col := range after {
		header += cell(col, string(rune('A'+col)), "  ")
	}
	lines = []string{header}
	for row := range after {
		line := fmt.Sprintf("%2d ", row+1)
		for col, square := range after[row] {
			p := premiumOf(all, square)
			switch used[p.mark] = true; {
			case square.Tile == "":
				line += paint(cell(col, p.mark, "  "), p.style)
			case square.New:
				line += paint(cell(col, square.Tile, "[]"), "30;102")
			default:
				line += paint(cell(col, square.Tile, "  "), "30;103")
			}
		}
		lines = append(lines, line)
	}
	key = " "
	for _, p := range all {
		if used[p.mark] && p.name != "" {
			key += " " + paint(" "+p.mark+" ", p.style) + p.name
		}
	}
	return lines, len(header), key
}

// MoveSVG draws a board with a move's tiles marked.
func MoveSVG(d answer.Diagram) []byte {
	const pitch, margin, caption = 40, 28, 40
	title := "a Scrabble board"
	if m := d.Move; m.Word != "" {
		title = fmt.Sprintf("%s at %s: %s", m.Word, m.At, answer.CountOf(m.Score, "point"))
	}
	var svg bytes.Buffer
	text := func(x, y, size int, colour, s string) {
		fmt.Fprintf(&svg, `<text x="%d" y="%d" font-size="%d" fill="%s">%s</text>`+"\n", x, y, size, colour, xmlText(s))
	}
	after, all, side := d.Squares, premiums(), 2*margin+pitch*len(d.Squares)
	startSVG(&svg, side, side-margin+caption, title, darkBackground)
	for i := range after {
		middle := margin + i*pitch + pitch/2
		text(middle, margin-8, 14, paper, string(rune('A'+i)))
		text(margin/2, middle+5, 14, paper, fmt.Sprint(i+1))
	}
	for row := range after {
		for col, square := range after[row] {
			x, y, p := margin+col*pitch, margin+row*pitch, premiumOf(all, square)
			fill := p.svgColour
			if square.New {
				fill = "#9fe0a8"
			} else if square.Tile != "" {
				fill = "#ffe39a"
			}
			fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%[3]d" rx="4" fill="%s"/>`+"\n", x+1, y+1, pitch-2, fill)
			switch letters := strings.Trim(square.Tile, "[]"); {
			case square.Tile != "":
				text(x+pitch/2-2, y+26, min(22, 34/utf8.RuneCountInString(letters)), ink, letters)
				if !square.Blank {
					text(x+pitch-9, y+pitch-4, 9, ink, fmt.Sprint(square.Points))
				}
			case max(p.letter, p.word) == 4:
				text(x+pitch/2, y+24, 12, paper, p.label)
			case p.label != "":
				text(x+pitch/2, y+24, 12, ink, p.label)
			}
		}
	}
	text(side/2, side-margin+caption-14, min(18, 3*side/2/utf8.RuneCountInString(title)), paper, title)
	return endSVG(svg.Bytes())
}
