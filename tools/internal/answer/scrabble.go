package answer

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/solver/scrabble"
)

// A ScoredTile is one term of a score.
type ScoredTile struct {
	Letter  string `json:"letter"`
	Points  int    `json:"points"`
	Missing bool   `json:"missing,omitempty"`
}

// A ScoredWord is the sum of a word's tiles.
type ScoredWord struct {
	Word  string       `json:"word"`
	Score int          `json:"score"`
	Tiles []ScoredTile `json:"tiles,omitempty"`
	Known *bool        `json:"known,omitempty"`
}

// ScoreWord sums a word's tiles, and returns the characters that have none. It
// looks the word up if game is not nil, and lists the tiles if it is to explain.
func ScoreWord(word string, tiles *scrabble.Tiles, game *scrabble.Game, explain bool) (w ScoredWord, missing []rune) {
	w.Word = word
	for _, tile := range tiles.Spell(word) {
		if w.Score += tile.Points; tile.Missing {
			missing = append(missing, tile.Letter)
		}
		if explain {
			w.Tiles = append(w.Tiles, ScoredTile{scrabble.Letters(tile.Letter), tile.Points, tile.Missing})
		}
	}
	if game != nil {
		_, known := game.Lookup(word)
		w.Known = &known
	}
	return w, missing
}

// A RackWord is a word that a rack makes.
type RackWord struct {
	Word  string `json:"word"`
	Tiles string `json:"tiles"`
	Score int    `json:"score"`
}

// RackWords returns the answer for a rack.
func RackWords(words []scrabble.Word) Words[RackWord] {
	list := make([]RackWord, len(words))
	for i, w := range words {
		list[i] = RackWord(w)
	}
	return Words[RackWord]{list}
}

// A Placement is a tile that a move lays.
type Placement struct {
	Row    int    `json:"row"`
	Col    int    `json:"col"`
	Letter string `json:"letter"`
	Blank  bool   `json:"blank,omitempty"`
}

// A Move is a legal move.
type Move struct {
	Word   string      `json:"word"`
	At     string      `json:"at"`
	Score  int         `json:"score"`
	Tiles  string      `json:"tiles"`
	Placed []Placement `json:"placed"`
}

// MoveOn returns the answer for a move on a board.
func MoveOn(board scrabble.Grid, m scrabble.Move) Move {
	return Move{m.Word, m.At(), m.Score, MoveTiles(board, m), placements(m)}
}

func placements(m scrabble.Move) []Placement {
	placed := make([]Placement, len(m.Placed))
	for i, p := range m.Placed {
		placed[i] = Placement{p.Row, p.Col, scrabble.Letters(p.Letter), p.Blank}
	}
	return placed
}

// A Best is the best move of a position. With no move, it is empty.
type Best struct {
	Word   string      `json:"word"`
	At     string      `json:"at"`
	Score  int         `json:"score"`
	Placed []Placement `json:"placed"`
}

// BestOf returns the answer for a best move, which may be the zero Move.
func BestOf(m scrabble.Move) Best {
	if m.Word == "" {
		return Best{Placed: []Placement{}}
	}
	return Best{m.Word, m.At(), m.Score, placements(m)}
}

// Played is a player's own moves, and the rows of the board after them.
type Played struct {
	Moves []OwnMove `json:"moves"`
	Board []string  `json:"board"`
}

// An OwnMove is a move that may make words which the dictionary lacks.
type OwnMove struct {
	Move
	Unknown []string `json:"unknown,omitempty"`
}

// MoveTiles writes a move's word as players do: small letters are blanks, and
// tiles that were on the board are in brackets, as in (GARDEN)Er.
func MoveTiles(board scrabble.Grid, m scrabble.Move) string {
	var text strings.Builder
	placed, inBrackets := m.Placed, false
	for row, col := m.Row, m.Col; row < len(board) && col < len(board); {
		square := board[row][col]
		old := square.Letter != 0
		if !old {
			if len(placed) == 0 {
				break
			}
			square, placed = placed[0].Square, placed[1:]
		}
		if old && !inBrackets {
			text.WriteByte('(')
		} else if !old && inBrackets {
			text.WriteByte(')')
		}
		inBrackets = old
		text.WriteString(square.String())
		if m.Down {
			row++
		} else {
			col++
		}
	}
	if inBrackets {
		text.WriteByte(')')
	}
	return text.String()
}

// IsCGP reports whether text starts with rows that have slashes between them and numbers for empty squares.
func IsCGP(text string) bool {
	fields := strings.Fields(text)
	return slices.ContainsFunc(fields[:min(2, len(fields))], func(field string) bool {
		return strings.Count(field, "/") > 1 && strings.ContainsAny(field, "0123456789")
	})
}
