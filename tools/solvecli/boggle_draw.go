package solvecli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/solver/boggle"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// A board with a side longer than this is drawn only around a path.
const maxDrawnSide = 32

// A view is the part of a board that is drawn: from its first cell up to end.
type view struct{ first, end boggle.Cell }

func viewOf(b *boggle.Board, path []boggle.Cell) view {
	size := b.Size()
	if max(size.Rows, size.Cols) <= maxDrawnSide || len(path) == 0 {
		return view{end: boggle.Cell{Row: min(size.Rows, maxDrawnSide), Col: min(size.Cols, maxDrawnSide)}}
	}
	v := view{path[0], path[0]}
	for _, at := range path {
		v.first = boggle.Cell{Row: min(v.first.Row, max(at.Row-1, 0)), Col: min(v.first.Col, max(at.Col-1, 0))}
		v.end = boggle.Cell{Row: max(v.end.Row, min(at.Row+2, size.Rows)), Col: max(v.end.Col, min(at.Col+2, size.Cols))}
	}
	return v
}

// widestDie returns the letters on the longest die in view.
func (v view) widestDie(b *boggle.Board) int {
	width := 1
	for row := v.first.Row; row < v.end.Row; row++ {
		for col := v.first.Col; col < v.end.Col; col++ {
			width = max(width, utf8.RuneCountInString(b.Die(boggle.Cell{Row: row, Col: col})))
		}
	}
	return width
}

// dieLabel returns a die as it is printed on the cube: A, Qu.
func dieLabel(b *boggle.Board, at boggle.Cell) string {
	die := b.Die(at)
	r, size := utf8.DecodeRuneInString(die)
	return string(unicode.ToUpper(r)) + die[size:]
}

func drawBoard(w io.Writer, b *boggle.Board) {
	if size := b.Size(); max(size.Rows, size.Cols) > maxDrawnSide {
		fmt.Fprintf(w, "a %v board\n", size)
		return
	}
	v := viewOf(b, nil)
	width := v.widestDie(b)
	for row := range v.end.Row {
		line := ""
		for col := range v.end.Col {
			line += fmt.Sprintf(" %-*s", width, dieLabel(b, boggle.Cell{Row: row, Col: col}))
		}
		fmt.Fprintln(w, " "+strings.TrimRight(line, " "))
	}
}

// drawPath draws a word's dice in capitals, joined by lines, with the first in
// parentheses.
func drawPath(w io.Writer, b *boggle.Board, word boggle.Word, colour bool) {
	v := viewOf(b, word.Path)
	// On a grid of twice the size, a step lies at the sum of its two cells.
	links := map[boggle.Cell]string{}
	for i, to := range word.Path[1:] {
		from := word.Path[i]
		between, link := boggle.Cell{Row: from.Row + to.Row, Col: from.Col + to.Col}, "╱"
		switch {
		case from.Row == to.Row:
			link = "─"
		case from.Col == to.Col:
			link = "│"
		case links[between] != "":
			link = "╳"
		case to.Row-from.Row == to.Col-from.Col:
			link = "╲"
		}
		links[between] = link
	}
	width := v.widestDie(b) + 2
	for y := 2 * v.first.Row; y < 2*v.end.Row-1; y++ {
		line := " "
		for x := 2 * v.first.Col; x < 2*v.end.Col-1; x++ {
			text, at := links[boggle.Cell{Row: y, Col: x}], boggle.Cell{Row: y / 2, Col: x / 2}
			lit := text != ""
			switch step := slices.Index(word.Path, at); {
			case x%2 == 1:
				text = fmt.Sprintf("%1s", text)
			case y%2 == 1:
				text = fmt.Sprintf("%-*s", width, " "+text)
			case step < 0:
				text = fmt.Sprintf("%-*s", width, " "+b.Die(at))
			case step == 0:
				text, lit = fmt.Sprintf("%-*s", width, "("+dieLabel(b, at)+")"), true
			default:
				text, lit = fmt.Sprintf("%-*s", width, " "+dieLabel(b, at)), true
			}
			if lit && colour {
				text = "\x1b[1;33m" + text + "\x1b[0m"
			}
			line += text
		}
		fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
	fmt.Fprintf(w, "\n%s: %s, from row %d, column %d\n", word.Word, countOf(word.Score, "point"), word.Path[0].Row, word.Path[0].Col)
}

// boardSVG draws the board with a word's path, if the word has one.
func boardSVG(b *boggle.Board, word boggle.Word) []byte {
	const pitch, side, margin, caption = 72, 60, 10, 36
	v := viewOf(b, word.Path)
	width, height := (v.end.Col-v.first.Col)*pitch+2*margin, (v.end.Row-v.first.Row)*pitch+2*margin+caption
	centre := func(at boggle.Cell) (x, y int) {
		return margin + (at.Col-v.first.Col)*pitch + pitch/2, margin + (at.Row-v.first.Row)*pitch + pitch/2
	}
	var dice, labels, points, svg bytes.Buffer
	for row := v.first.Row; row < v.end.Row; row++ {
		for col := v.first.Col; col < v.end.Col; col++ {
			at := boggle.Cell{Row: row, Col: col}
			label := dieLabel(b, at)
			if label == "." {
				continue
			}
			fill := "#fbf7ee"
			if step := slices.Index(word.Path, at); step == 0 {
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
	for _, at := range word.Path {
		x, y := centre(at)
		fmt.Fprintf(&points, "%d,%d ", x, y)
	}
	title := "no words"
	if word.Word != "" {
		title = word.Word + ": " + countOf(word.Score, "point")
	}
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-weight="bold" text-anchor="middle">`+"\n", width, height)
	fmt.Fprintf(&svg, `<title>%s</title>`+"\n"+`<rect width="100%%" height="100%%" rx="16" fill="#27496d"/>`+"\n%s", xmlText(title), &dice)
	fmt.Fprintf(&svg, `<polyline points="%s" fill="none" stroke="#f2711c" stroke-opacity="0.55" stroke-width="9" stroke-linecap="round" stroke-linejoin="round"/>`+"\n%s",
		bytes.TrimSpace(points.Bytes()), &labels)
	fmt.Fprintf(&svg, `<text x="%d" y="%d" font-size="%d" fill="#fbf7ee">%s</text>`+"\n</svg>\n",
		width/2, height-caption/2, min(18, 3*width/2/utf8.RuneCountInString(title)+1), xmlText(title))
	return svg.Bytes()
}

// xmlText escapes s, and replaces what XML cannot hold.
func xmlText(s string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xFFFE || r == 0xFFFF {
			return utf8.RuneError
		}
		return r
	}, s))
}

// writeSVG writes a picture, but over nothing other than a picture: the path may
// be the user's board or word list by mistake.
func writeSVG(path string, svg []byte) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		head := make([]byte, 1024)
		if f, err := os.Open(path); err == nil {
			_, _ = io.ReadFull(f, head) // a short file is fine
			f.Close()
		}
		if !bytes.Contains(head, []byte("<svg")) {
			return fmt.Errorf("%s is not an SVG file, and will not be overwritten: give --svg another file", path)
		}
	}
	return cmdline.WriteFile(path, svg)
}
