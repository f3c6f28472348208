// Package draw turns results into pictures: SVG, and text for a terminal.
package draw

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/tools/internal/answer"
)

// A Paint returns text in a style of a terminal, such as "1;31", or as it is.
type Paint func(text, style string) string

// A board with a side longer than this is drawn only around a path.
const maxDrawnSide = 32

type cell struct{ Row, Col int }

func pathOf(word answer.BoggleWord) (path []cell) {
	for _, at := range word.Path {
		path = append(path, cell{at[0], at[1]})
	}
	return path
}

// A view is the part of a board that is drawn: from its first cell up to end.
type view struct{ first, end cell }

func viewOf(b answer.Board, path []cell) view {
	size := b.Size()
	if max(size.Rows, size.Cols) <= maxDrawnSide || len(path) == 0 {
		return view{end: cell{min(size.Rows, maxDrawnSide), min(size.Cols, maxDrawnSide)}}
	}
	v := view{path[0], path[0]}
	for _, at := range path {
		v.first = cell{min(v.first.Row, max(at.Row-1, 0)), min(v.first.Col, max(at.Col-1, 0))}
		v.end = cell{max(v.end.Row, min(at.Row+2, size.Rows)), max(v.end.Col, min(at.Col+2, size.Cols))}
	}
	return v
}

// widestDie returns the letters on the longest die in view.
func (v view) widestDie(b answer.Board) int {
	width := 1
	for row := v.first.Row; row < v.end.Row; row++ {
		for col := v.first.Col; col < v.end.Col; col++ {
			width = max(width, utf8.RuneCountInString(b.Die(answer.Cell{row, col})))
		}
	}
	return width
}

// dieLabel returns a die as it is printed on the cube: A, Qu.
func dieLabel(b answer.Board, at cell) string {
	die := b.Die(answer.Cell{at.Row, at.Col})
	r, size := utf8.DecodeRuneInString(die)
	return string(unicode.ToUpper(r)) + die[size:]
}

// Board draws a board as text.
func Board(w io.Writer, b answer.Board) {
	if size := b.Size(); max(size.Rows, size.Cols) > maxDrawnSide {
		fmt.Fprintf(w, "a %v board\n", size)
		return
	}
	v := viewOf(b, nil)
	width := v.widestDie(b)
	for row := range v.end.Row {
		line := ""
		for col := range v.end.Col {
			line += fmt.Sprintf(" %-*s", width, dieLabel(b, cell{row, col}))
		}
		fmt.Fprintln(w, " "+strings.TrimRight(line, " "))
	}
}

// Path draws a word's dice in capitals, joined by lines, with the first in
// parentheses.
func Path(w io.Writer, b answer.Board, word answer.BoggleWord, paint Paint) {
	path := pathOf(word)
	v := viewOf(b, path)
	// On a grid of twice the size, a step lies at the sum of its two cells.
	links := map[cell]string{}
	for i, to := range path[1:] {
		from := path[i]
		between, link := cell{from.Row + to.Row, from.Col + to.Col}, "╱"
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
			text, at := links[cell{y, x}], cell{y / 2, x / 2}
			lit := text != ""
			switch step := slices.Index(path, at); {
			case x%2 == 1:
				text = fmt.Sprintf("%1s", text)
			case y%2 == 1:
				text = fmt.Sprintf("%-*s", width, " "+text)
			case step < 0:
				text = fmt.Sprintf("%-*s", width, " "+b.Die(answer.Cell{at.Row, at.Col}))
			case step == 0:
				text, lit = fmt.Sprintf("%-*s", width, "("+dieLabel(b, at)+")"), true
			default:
				text, lit = fmt.Sprintf("%-*s", width, " "+dieLabel(b, at)), true
			}
			if lit {
				text = paint(text, "1;33")
			}
			line += text
		}
		fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
	fmt.Fprintf(w, "\n%s: %s, from row %d, column %d\n", word.Word, answer.CountOf(word.Score, "point"), path[0].Row, path[0].Col)
}

// Solution lists the words by score, and ends with the total, where the
// eye lands after a long list.
func Solution(w io.Writer, s answer.BoggleSolution, width int) {
	counts := map[int]int{}
	for _, word := range s.Words {
		counts[word.Score]++
	}
	line := make([]byte, 0, 256)
	for _, score := range slices.Sorted(maps.Keys(counts)) {
		line = fmt.Appendf(line, "\n%s (%s)", answer.CountOf(score, "point"), answer.CountOf(counts[score], "word"))
		column := width
		for _, word := range s.Words {
			if word.Score != score {
				continue
			}
			n := 1 + utf8.RuneCountInString(word.Word)
			if column += n; column >= width {
				w.Write(line)
				line, column = append(line[:0], "\n "...), 1+n
			}
			line = append(append(line, ' '), word.Word...)
		}
		line = append(line, '\n')
	}
	w.Write(line)
	fmt.Fprintf(w, "\n%s, %s; longest: %s\n", answer.CountOf(s.Score, "point"), answer.CountOf(s.Count, "word"), cmp.Or(s.Longest, "none"))
}
