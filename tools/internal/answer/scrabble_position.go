package answer

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/solver/scrabble"
)

// A ScrabblePosition is a board with the rules for it.
type ScrabblePosition struct {
	ScrabbleRules
	Board *string // rows, or a CGP line; nil is an empty board
	CGP   string  // a CGP line in place of Board
}

// position reads the board, and returns the rules that it is played by.
func (q ScrabblePosition) position(f Front) (p scrabble.Position, rules *scrabble.Rules, err error) {
	if rules, err = q.read(f); err != nil {
		return p, nil, err
	}
	if q.CGP == "" && q.Board == nil {
		return scrabble.Position{Board: rules.EmptyBoard()}, rules, nil
	}
	if q.CGP == "" {
		if p.Board, err = rules.ParseBoard(*q.Board); err == nil || !IsCGP(*q.Board) {
			return p, rules, InField("board", q.explain(err))
		}
		q.CGP = *q.Board
	}
	if strings.Contains(strings.TrimSpace(q.CGP), "\n") {
		err = Advised{message.Errorf("a CGP position is one line"), UseBest}
	} else if p, err = scrabble.ParseCGP(q.CGP); err == nil {
		rules, err = q.follow(rules, p.Setup)
	}
	if err == nil && p.Bonus != nil {
		rules = rules.WithBonus(*p.Bonus)
	}
	return p, rules, InField("board", err)
}

// A PositionAndRack is a position whose rack may be given apart.
type PositionAndRack struct {
	ScrabblePosition
	Rack string // by default that of the CGP line
}

func (q PositionAndRack) openPosition(f Front) (game scrabbleGame, p scrabble.Position, err error) {
	p, rules, err := q.position(f)
	if p.Rack = cmp.Or(q.Rack, p.Rack); err == nil {
		game, err = q.open(f, rules, p.Rack+p.Board.String())
	}
	if err == nil {
		game.noteLexicon(p.Lexicon)
	}
	return game, p, err
}

// ScrabbleUnseen asks for the tiles that are neither on the board nor on the rack.
type ScrabbleUnseen struct{ PositionAndRack }

// Unseen are the tiles of the bag and of the opponent.
type Unseen struct {
	Tiles string `json:"tiles"`
	Bag   int    `json:"bag"` // how many of them are in the bag
}

func (q ScrabbleUnseen) Answer(f Front) (a Unseen, err error) {
	game, p, err := q.openPosition(f)
	if err == nil {
		a.Tiles, err = game.Unseen(p.Board, Trim(p.Rack))
		a.Bag = max(len(game.Rules().Tiles().Spell(a.Tiles))-game.Rules().RackSize(), 0)
	}
	return a, err
}

// explain replaces the error of a Board that could not be read, if that is something other than this game's board.
func (q ScrabblePosition) explain(err error) error {
	if err == nil {
		return nil
	} else if isGCG(*q.Board) {
		return Advised{message.Errorf("this is a game record"), UseReplay}
	}
	super, _ := scrabble.GameRules("super")
	if _, fault := super.ParseBoard(*q.Board); fault == nil && q.Game == "" {
		return Advised{message.Errorf("the board has 21 rows"), GiveSuperGame}
	}
	return err
}

// IsCGP reports whether text starts with rows that have slashes between them and numbers for empty squares.
func IsCGP(text string) bool {
	fields := strings.Fields(text)
	return slices.ContainsFunc(fields[:min(2, len(fields))], func(field string) bool {
		return strings.Count(field, "/") > 1 && strings.ContainsAny(field, "0123456789")
	})
}

// isGCG reports whether text has a line of a game record.
func isGCG(text string) bool {
	return strings.Contains("\n"+text, "\n>") || strings.Contains(text, "#player1")
}

// MaxRecordBytes is the most that a game record may take.
const MaxRecordBytes = 1 << 20

// RecordText returns the text of a game record's file. Unless an encoding is named, what
// is not Unicode stays as it is, as the GCG reader knows the format's own default.
func RecordText(file []byte, encoding string) (string, error) {
	text, err := io.ReadAll(io.LimitReader(wordlist.Decode(bytes.NewReader(file), encoding), MaxRecordBytes+1))
	if err != nil && encoding == "" {
		return string(file), nil
	}
	return string(text), err
}

// ScrabbleOpen asks what a file holds: a GCG record, a CGP line or the rows of a board.
// The rules are those for a file that asks for none.
type ScrabbleOpen struct {
	ScrabbleRules
	File []byte
}

// An Opened is a board with a rack, or else a game record with no notes.
type Opened struct {
	ScrabbleRules
	Board   string `json:"board"`
	Rack    string `json:"rack"`
	Record  string `json:"record"`
	Lexicon string `json:"lexicon"` // the word list that the file names
}

func (q ScrabbleOpen) Answer(f Front) (a Opened, err error) {
	var p scrabble.Position
	text, _ := RecordText(q.File, "") // it fails only with an encoding
	if isGCG(text) {
		record, err := scrabble.ParseGCG(text)
		if err != nil {
			return a, err
		}
		p.Setup, a.Record = record.Setup, cmp.Or(record.Brief, text)
	} else if p, _, err = (ScrabblePosition{ScrabbleRules: ScrabbleRules{Game: cmp.Or(q.Game, "scrabble"), Tiles: q.Tiles}, Board: &text}).position(f); err != nil {
		return a, err
	}
	if a.ScrabbleRules = q.ScrabbleRules; p.Game != "" || p.Tiles != "" {
		a.ScrabbleRules = ScrabbleRules{Game: cmp.Or(p.Game, "scrabble"), Tiles: p.Tiles}
	}
	if IsCGP(text) {
		a.Bonus = p.Bonus
	}
	a.Board, a.Rack, a.Lexicon = strings.Join(boardRows(p.Board), "/"), p.Rack, p.Lexicon
	rules, err := a.read(f)
	if err == nil && p.Board != nil && len(p.Board) != rules.Side() {
		err = message.Errorf("the board has %d rows, and this game's has %d", len(p.Board), rules.Side())
	}
	return a, err
}

func boardRows(board scrabble.Grid) []string { return strings.Fields(board.String()) }

// A Diagram is a board after a move, for drawing.
type Diagram struct {
	Squares [][]Square
	Move    Move // its Word is empty if there is no move
}

// A Square is a square of a Diagram.
type Square struct {
	Tile    string // such as A or [CH], in small letters for a blank; empty if there is none
	Points  int
	Blank   bool
	New     bool   // the move lays the tile
	Premium [2]int // the factors for a letter and for a word
}

func diagramOf(rules *scrabble.Rules, before scrabble.Grid, m scrabble.Move) Diagram {
	d := Diagram{Move: moveOn(before, m)}
	for row, squares := range before.After(m) {
		d.Squares = append(d.Squares, make([]Square, len(squares)))
		for col, square := range squares {
			s := &d.Squares[row][col]
			if s.Premium[0], s.Premium[1] = rules.Premium(row, col); square.Letter != 0 {
				s.Tile, s.Blank, s.New = square.String(), square.Blank, before[row][col].Letter == 0
				s.Points = rules.Tiles().Score(s.Tile)
			}
		}
	}
	return d
}
