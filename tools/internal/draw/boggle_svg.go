package draw

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/lexbake/lexbake/tools/internal/answer"
)

// BoardSVG draws the board with a word's path. With no word it has the title under it, which may be empty.
func BoardSVG(b answer.Board, word answer.BoggleWord, title string) []byte {
	const pitch, side, margin = 72, 60, 10
	caption := 36
	if word.Word == "" && title == "" {
		caption = 0
	}
	path := pathOf(word)
	v := viewOf(b, path)
	width, height := (v.end.Col-v.first.Col)*pitch+2*margin, (v.end.Row-v.first.Row)*pitch+2*margin+caption
	centre := func(at cell) (x, y int) {
		return margin + (at.Col-v.first.Col)*pitch + pitch/2, margin + (at.Row-v.first.Row)*pitch + pitch/2
	}
	var dice, labels, points, svg bytes.Buffer
	for row := v.first.Row; row < v.end.Row; row++ {
		for col := v.first.Col; col < v.end.Col; col++ {
			at := cell{row, col}
			label := dieLabel(b, at)
			if label == "." {
				continue
			}
			fill := "#fbf7ee"
			if step := slices.Index(path, at); step == 0 {
				fill = "#9fe0a8"
			} else if step > 0 {
				fill = "#ffe39a"
			}
			x, y := centre(at)
			size := min(32, 76/utf8.RuneCountInString(label)+1)
			fmt.Fprintf(&dice, `<rect x="%d" y="%d" width="%d" height="%[3]d" rx="10" fill="%s"/>`+"\n", x-side/2, y-side/2, side, fill)
			fmt.Fprintf(&labels, `<text x="%d" y="%d" font-size="%d" fill="#1d2b3a">%s</text>`+"\n", x, y+size*7/20, size, xmlText(label))
		}
	}
	for _, at := range path {
		x, y := centre(at)
		fmt.Fprintf(&points, "%d,%d ", x, y)
	}
	if word.Word != "" {
		title = word.Word + ": " + answer.CountOf(word.Score, "point")
	}
	startSVG(&svg, width, height, cmp.Or(title, "a Boggle board"), darkBackground)
	svg.Write(dice.Bytes())
	fmt.Fprintf(&svg, `<polyline points="%s" fill="none" stroke="#f2711c" stroke-opacity="0.55" stroke-width="9" stroke-linecap="round" stroke-linejoin="round"/>`+"\n%s",
		bytes.TrimSpace(points.Bytes()), &labels)
	fmt.Fprintf(&svg, `<text x="%d" y="%d" font-size="%d" fill="#fbf7ee">%s</text>`+"\n",
		width/2, height-caption/2, min(18, 3*width/2/max(utf8.RuneCountInString(title), 1)+1), xmlText(title))
	return endSVG(svg.Bytes())
}
