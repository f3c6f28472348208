package answer

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble"
)

// A Placement is a tile that a move lays.
type Placement struct {
	Row    int    `json:"row"`
	Col    int    `json:"col"`
	Letter string `json:"letter"`
	Blank  bool   `json:"blank,omitempty"`
}

// A Move is a legal move. Where a position has none, it is empty.
type Move struct {
	Word     string      `json:"word"`
	At       string      `json:"at"`
	Score    int         `json:"score"`
	Tiles    string      `json:"tiles,omitempty"`
	Placed   []Placement `json:"placed"`
	Leave    *string     `json:"leave,omitempty"`    // the rack after it
	Exchange string      `json:"exchange,omitempty"` // the tiles that it puts back, if it is an exchange
	Equity   *float64    `json:"equity,omitempty"`
	Unknown  []string    `json:"unknown,omitempty"` // the words of a player's own move that the dictionary lacks
}

// moveOn returns the answer for a move on a board.
// The zero move is a pass.
func moveOn(board scrabble.Grid, m scrabble.Move) Move {
	if m.Placed == nil {
		return Move{Placed: []Placement{}}
	}
	return Move{Word: m.Word, At: m.At(), Score: m.Score, Tiles: moveTiles(board, m), Placed: convert(m.Placed, placement)}
}

func placement(p scrabble.Placement) Placement {
	return Placement{p.Row, p.Col, scrabble.Letters(p.Letter), p.Blank}
}

// moveTiles writes a move's word as players do: small letters are blanks, and
// tiles that were on the board are in brackets, as in (GARDEN)Er.
func moveTiles(board scrabble.Grid, m scrabble.Move) string {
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

// ScrabbleMoves asks for the legal moves of a rack, the best first.
type ScrabbleMoves struct {
	PositionAndRack
	MoveListing
}

// A MoveListing says which moves an answer lists, and with what.
type MoveListing struct {
	Ranking
	Limit      int
	Distinct   bool   // lists each word once, with its best move
	Has        string // keeps the moves whose word has this text
	Brief      bool   // leaves out Placed, which takes time
	ShowLeaves bool   // gives each move its Leave, as a ranking by equity always does
}

// Moves are the moves of a position. With many blanks there are millions, so All yields them one at a time, and Moves is empty.
type Moves struct {
	Count   int            `json:"count"` // of all legal moves
	Moves   []Move         `json:"moves"`
	All     iter.Seq[Move] `json:"-"`
	Longest int            `json:"-"` // the most letters in the word of a listed move
	Diagram Diagram        `json:"-"` // with the best move
}

// ErrNoRack is the error for a question about moves that has no rack.
var ErrNoRack = message.Errorf("give the letters of the rack, with ? for a blank")

func (q ScrabbleMoves) Answer(f Front) (Moves, error) {
	game, p, err := q.openPosition(f)
	if err != nil || p.Rack == "" {
		return Moves{}, cmp.Or(err, ErrNoRack)
	}
	return q.list(game, p.Board, p.Rack)
}

func (l MoveListing) list(game scrabbleGame, board scrabble.Grid, rack string) (Moves, error) {
	if err := checkLimit(l.Limit); err != nil {
		return Moves{}, err
	}
	opts, tiles := scrabble.MoveOptions{Limit: l.Limit, EachWordOnce: l.Distinct}, game.Rules().Tiles()
	if l.Has = Trim(l.Has); l.Has != "" {
		opts.Limit, l.Has = 0, Folding(game.Dict()).Normalize(l.Has)
	}
	leaves, err := l.leaves(game)
	if err != nil {
		return Moves{}, err
	}
	var (
		result scrabble.Result
		advice []scrabble.Advice // by move, if they go by equity
	)
	if leaves == nil {
		result, err = game.Moves(board, rack, opts)
	} else {
		advice, result.Count, err = game.Advise(leaves, board, rack, opts)
		advice = slices.DeleteFunc(advice, func(a scrabble.Advice) bool { return !strings.Contains(a.Word, l.Has) })
		result.Moves = convert(advice, func(a scrabble.Advice) scrabble.Move { return a.Move })
	}
	if _, ok := errors.AsType[scrabble.BoardError](err); ok {
		return Moves{}, InField("board", err)
	} else if err != nil {
		return Moves{}, err
	}
	if surplus := tiles.CheckCounts(board); surplus != nil { // editions differ, and the moves are right for the board as it is written
		game.front.Note(surplus)
	}
	var best scrabble.Move
	if len(result.Moves) > 0 {
		best = result.Moves[0]
	} else if result.Count == 0 {
		game.noteNothing(rack, message.Errorf("no legal moves"))
	}
	moves := slices.DeleteFunc(result.Moves, func(m scrabble.Move) bool { return !strings.Contains(m.Word, l.Has) })
	moves, longest := moves[:min(len(moves), cmp.Or(l.Limit, len(moves)))], 0
	for _, m := range moves {
		longest = max(longest, utf8.RuneCountInString(m.Word))
	}
	return Moves{result.Count, []Move{}, func(yield func(Move) bool) {
		for i, m := range moves {
			move := Move{Word: m.Word, At: m.At(), Score: m.Score, Tiles: moveTiles(board, m)}
			if !l.Brief {
				move.Placed = convert(m.Placed, placement)
			}
			if advice != nil {
				move = adviceOn(board, advice[i])
			} else if l.ShowLeaves {
				move.Leave = new(tiles.Leave(rack, m))
			}
			if !yield(move) {
				return
			}
		}
	}, longest, diagramOf(game.Rules(), board, best)}, nil
}

// ScrabblePlay asks for the scores of a player's own moves, and for the board after them.
type ScrabblePlay struct {
	ScrabblePosition
	Moves string // each a position and a word, such as 8D HELLO
}

// Played is a player's own moves, and the rows of the board after them.
type Played struct {
	Moves   []Move   `json:"moves"`
	Board   []string `json:"board"`
	Diagram Diagram  `json:"-"` // with the last move
	FromCGP bool     `json:"-"` // the board came with racks and scores, which Board lacks
}

func (q ScrabblePlay) Answer(f Front) (a Played, err error) {
	fields := strings.Fields(q.Moves)
	if len(fields) == 0 || len(fields)%2 != 0 {
		return a, message.Errorf("give each move as a position and a word, such as 8D HELLO")
	}
	p, rules, err := q.position(f)
	if err != nil {
		return a, err
	}
	game, err := q.open(f, rules, q.Moves+p.Board.String())
	if err != nil {
		return a, err
	}
	game.noteLexicon(p.Lexicon)
	for typed := range slices.Chunk(fields, 2) {
		at, word := typed[0], typed[1]
		m, unknown, err := game.ParseMove(p.Board, at, word)
		if err != nil {
			return a, message.Errorf("%.20s %.40s: %w", at, word, err)
		}
		blanks := slices.DeleteFunc(slices.Clone(m.Placed), func(p scrabble.Placement) bool { return !p.Blank })
		if len(blanks) > 0 && isCapitalized(word) {
			f.Note(message.Errorf("%s lays a blank for %s; for tiles, write %s", word, strings.Join(convert(blanks, scrabble.Placement.String), ", "), strings.ToUpper(word)))
		}
		move := moveOn(p.Board, m)
		if move.Unknown = unknown; unknown != nil {
			f.Note(message.Errorf("not in the dictionary: %s", strings.Join(unknown, ", ")))
		}
		a.Moves, a.Diagram, p.Board = append(a.Moves, move), diagramOf(rules, p.Board, m), p.Board.After(m)
	}
	a.Board = boardRows(p.Board)
	if q.Board != nil && IsCGP(*q.Board) && len(strings.Fields(*q.Board)) > 1 {
		_, notRows := rules.ParseBoard(*q.Board)
		a.FromCGP = notRows != nil
	}
	return a, nil
}

// isCapitalized reports whether a word has no capital after its first letter, as if typed in a sentence.
func isCapitalized(word string) bool {
	_, size := utf8.DecodeRuneInString(word)
	return !strings.ContainsFunc(word[size:], unicode.IsUpper) && !strings.ContainsAny(word, ".(")
}
