package boggle

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/boggle/internal/stream"
	"github.com/lexbake/lexbake/solver/internal/text"
)

const (
	maxCells      = 4_000_000
	maxDieLetters = 100
)

// A Size is a board's shape.
type Size struct{ Rows, Cols int }

// String returns the size as rows x columns, such as 4x5.
func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

func (s Size) check(limit int) error {
	if s.Rows < 1 || s.Cols < 1 {
		return message.Errorf("a %v board has no cells", s)
	}
	if s.Rows > limit/s.Cols {
		return message.Errorf("a %v board is over the limit of %d cells", s, limit)
	}
	return nil
}

// A Cell is a place on a board. Rows and columns count from 0.
type Cell struct{ Row, Col int }

// A die is what lies in a cell: a dawg.Letter, or one of the values below.
type die = stream.Die

const (
	hole          = stream.Hole
	blank     die = -2
	quDie         = stream.Qu
	notQuick  die = -4 // in Game.bare only: the parser must look closer
	firstFace die = -5 // this and lower values index Board.faces
)

// A face is a die of several letters, or of a letter that no word has.
type face struct {
	text       string
	start, end int // in Board.letters; empty if no word can use the die
}

// A Board is a rectangle of dice. It serves the Game that made it.
type Board struct {
	game    *Game
	size    Size
	cells   []die
	faces   []face
	letters []dawg.Letter
}

func (b *Board) reset(g *Game) {
	b.game, b.cells, b.faces, b.letters = g, b.cells[:0], b.faces[:0], b.letters[:0]
}

// addFace returns the die for what was typed, whose letters start at b.letters[start].
func (b *Board) addFace(typed string, start int) die {
	b.faces = append(b.faces, face{typed, start, len(b.letters)})
	return firstFace - die(len(b.faces)-1)
}

// spelling returns the letters of quDie or a face, in buf or the board's
// memory. It returns none if no word can use the cell.
func (b *Board) spelling(c die, buf *[2]dawg.Letter) []dawg.Letter {
	switch g := b.game; {
	case c <= firstFace:
		f := b.faces[firstFace-c]
		return b.letters[f.start:f.end]
	case c == quDie && g.q != dawg.NoLetter && g.u != dawg.NoLetter:
		*buf = [2]dawg.Letter{g.q, g.u}
		return buf[:]
	}
	return nil
}

// Size returns the board's shape.
func (b *Board) Size() Size { return b.size }

// Die returns the letters at a place on the board, "?" for a blank, and "." for
// a hole or a place off the board.
func (b *Board) Die(at Cell) string {
	if at.Row < 0 || at.Row >= b.size.Rows || at.Col < 0 || at.Col >= b.size.Cols {
		return "."
	}
	switch c := b.cells[at.Row*b.size.Cols+at.Col]; {
	case c >= 0:
		return string(b.game.dict.Rune(dawg.Letter(c)))
	case c == hole:
		return "."
	case c == blank:
		return "?"
	case c == quDie:
		return "qu"
	default:
		return strings.Map(text.Lower, b.faces[firstFace-c].text)
	}
}

// String returns the board on one line as [Game.ParseBoard] reads it, with rows
// joined by "/". A board of one row starts with its size.
func (b *Board) String() string {
	var line strings.Builder
	if b.size.Rows == 1 && b.size.Cols > 1 {
		fmt.Fprintf(&line, "1 %d/", b.size.Cols)
	}
	for i, c := range b.cells {
		at := Cell{i / b.size.Cols, i % b.size.Cols}
		if i > 0 && at.Col == 0 {
			line.WriteByte('/')
		}
		letters := b.Die(at)
		r, size := utf8.DecodeRuneInString(letters)
		switch {
		case c == quDie && !b.game.plainQ:
			line.WriteByte('q')
		case c == hole || c == blank || size == len(letters) && standsBare(r) && (r|0x20 != 'q' || b.game.plainQ):
			line.WriteString(letters)
		default:
			line.WriteString("[" + letters + "]")
		}
	}
	return line.String()
}
