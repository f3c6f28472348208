package notation

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

const side = 15

const sampleRows = `...............
...............
...............
...............
........Q......
.....P..U......
.....L..I......
....GARDEN.....
.....n..T......
.....E.........
.....T.........
.....SHOCK.....
...............
...............
...............
`

// boardStyles writes a plain board in the ways that people do.
func boardStyles(plain string) map[string]string {
	const columns = "ABCDEFGHIJKLMNO"
	join := func(row, between, empty string) string {
		return strings.ReplaceAll(strings.Join(strings.Split(row, ""), between), ".", empty)
	}
	rows := func(between, empty, format string) string {
		var b strings.Builder
		for i, row := range strings.Fields(plain) {
			b.WriteString(strings.NewReplacer("N", fmt.Sprint(i+1), "R", join(row, between, empty)).Replace(format))
		}
		return b.String()
	}
	return map[string]string{
		"plain":           plain,
		"Windows":         "\ufeff" + rows("", ".", "R\r\n"),
		"old Mac":         rows("", ".", "R\r"),
		"blank lines":     "\n# my game\n" + rows("", ".", "  R \n\n"),
		"slashes":         rows("", ".", "R/"),
		"one line":        rows("", ".", "R"),
		"rows on a line":  rows("", ".", "R "),
		"spaced":          rows(" ", ".", "R\n"),
		"no-break spaces": rows("\u00a0", "·", "R\n"),
		"dashes":          rows("", "-", "R\n"),
		"underscores":     rows(", ", "_", "R\n"),
		"ellipses":        strings.ReplaceAll(plain, "...", "…"),
		"CSV":             rows(",", "", "R\r\n"),
		"CSV, comma last": rows(",", "", "R,\n"),
		"CSV, quoted":     rows(`";"`, "", "\"R\"\n"),
		"tabs":            rows("\t", "", "R\n"),
		"CSV, labelled":   "," + join(columns, ",", "") + "\n" + rows(",", "", "N,R\n"),
		"tabs, labelled":  "\t" + join(columns, "\t", "") + "\n" + rows("\t", "", "N\tR\n"),
		"labelled":        "   " + join(columns, " ", "") + "\n" + rows(" ", ".", "N R N\n") + columns,
		"labels and dots": rows("", ".", "N. R\n"),
		"tight labels":    rows("", ".", "NR\n"),
		"table":           "| |" + join(columns, "|", "") + "|\n" + strings.Repeat("|---", 16) + "|\n" + rows("|", " ", "|N|R|\n"),
		"boxed":           "+---------------+\n" + rows("", ".", "|R|\n") + "└───────────────┘\n",
		"JSON":            "[\n" + rows("", ".", "\"R\",\n") + "]",
	}
}

func TestParseBoardStyles(t *testing.T) {
	// The second board has tiles in its corners and on its edges.
	edges := "A.............Б\n" + strings.Repeat("...............\n", 12) + "..............й\nЁ.............z\n"
	for _, plain := range []string{sampleRows, edges} {
		for style, text := range boardStyles(plain) {
			if board, err := ParseRows(text, side, &tileset.Default); err != nil {
				t.Errorf("%s: %v", style, err)
			} else if diff := cmp.Diff(plain, board.String()); diff != "" {
				t.Errorf("%s (-want +got):\n%s", style, diff)
			}
		}
	}
}

func TestParseBoardCase(t *testing.T) {
	for row, want := range map[string][3]grid.Square{
		"CaT":             {{Letter: 'c'}, {Letter: 'a', Blank: true}, {Letter: 't'}},
		"cat":             {{Letter: 'c'}, {Letter: 'a'}, {Letter: 't'}},
		"Е\u0308и\u0306Ж": {{Letter: 'ё'}, {Letter: 'й', Blank: true}, {Letter: 'ж'}},
		"אבג":             {{Letter: 'א'}, {Letter: 'ב'}, {Letter: 'ג'}},
	} {
		board, err := ParseRows(row+strings.Repeat(".", side*side-3), side, &tileset.Default)
		if err != nil || [3]grid.Square(board[0][:3]) != want {
			t.Errorf("%s: got %v, %v; want %v", row, board, err, want)
		}
	}
}

func TestParseBoardRefuses(t *testing.T) {
	const row = "...............\n"
	rows := func(n int) string { return strings.Repeat(row, n) }
	for text, want := range map[string]string{
		"\n":                                "no board here",
		rows(14):                            "this one has 14",
		rows(16):                            "this one has 16",
		"ABCDEFGHIJKLMNO\n" + rows(14):      "this one has 14",
		"\n" + rows(2) + row[1:] + rows(12): "line 4: row 3 has 14 squares",
		"." + rows(15):                      "line 1: row 1 has 16 squares",
		"?" + rows(15)[1:]:                  "small letter",
		"@" + rows(15)[1:]:                  "'@'",
		"\xc0" + rows(15)[1:]:               "line 1: not UTF-8",
		"1 " + row + "3 " + rows(14):        "row 2 is numbered 3",
		"..1" + rows(15)[2:]:                "a number among its squares",
		"..2" + rows(15)[3:]:                "14 squares and a number",
		strings.Repeat(",", 13) + "\n" + rows(14): "this one has 14",
		rows(5000): "too long",
	} {
		if _, err := ParseRows(text, side, &tileset.Default); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: error %v, want one with %q", text, err, want)
		}
	}
}

// FuzzParseBoard holds that a board which is accepted reads back from its own text.
func FuzzParseBoard(f *testing.F) {
	for _, text := range boardStyles(sampleRows) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		board, err := ParseRows(text, side, &tileset.Default)
		if err != nil {
			return
		}
		for _, row := range board {
			if isColumnLetters(row, side) {
				t.Skip("a row spells the columns' letters")
			}
		}
		if again, err := ParseRows(board.String(), side, &tileset.Default); err != nil || !cmp.Equal(again, board) {
			t.Fatalf("%s read back as\n%s%v", board, again, err)
		}
	})
}
