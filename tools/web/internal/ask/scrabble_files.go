package ask

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/lexbake/lexbake/solver/scrabble"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

// A position is what a file gives the page: a board with a rack, or a game record.
type position struct {
	setup
	Board   string `json:"board"`
	Rack    string `json:"rack"`
	Record  string `json:"record"`
	Lexicon string `json:"lexicon"` // the word list that the file names
}

// openPosition reads a GCG record, a CGP line or the rows of a board.
func openPosition(r *request, chosen setup) (p position, err error) {
	text, err := r.fileText()
	if err != nil && len(r.file) <= maxFile && !utf8.Valid(r.file) && answer.IsGCG(string(r.file)) {
		if _, err = scrabble.ParseGCG(string(r.file)); err == nil { // it checks the encoding that the record names
			text, err = charmap.Windows1252.NewDecoder().String(string(r.file))
		}
	}
	switch {
	case err != nil:
	case answer.IsGCG(text):
		p, err = openRecord(text, chosen)
	default:
		p, err = openBoard(text, chosen)
	}
	return p, inField("file", err)
}

// following returns what a file asks for or, if it asks for nothing, what the player has chosen.
func (s setup) following(asked scrabble.Setup) (setup, *scrabble.Rules, error) {
	if asked.Game != "" || asked.Tiles != "" {
		s = setup{Game: cmp.Or(asked.Game, "scrabble"), Tiles: asked.Tiles}
	}
	rules, err := s.rules()
	return s, rules, err
}

// openRecord keeps the moves of a record and drops its notes, as it has to fit in an address.
func openRecord(text string, chosen setup) (position, error) {
	record, err := scrabble.ParseGCG(text)
	if err != nil {
		return position{}, err
	}
	var moves []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, ">") {
			moves = append(moves, line)
		}
	}
	if len(moves) == len(record.Events) && len(moves) > 0 { // else a note has a line that starts like a move
		text = strings.Join(moves, "\n")
	}
	asked, _, err := chosen.following(record.Setup)
	return position{setup: asked, Record: text, Lexicon: record.Lexicon}, err
}

func openBoard(text string, chosen setup) (position, error) {
	rules, err := chosen.rules()
	if err != nil {
		return position{}, err
	}
	board, err := rules.ParseBoard(text)
	if err == nil {
		return position{setup: chosen, Board: boardText(board)}, nil
	} else if !answer.IsCGP(text) {
		return position{}, err
	}
	p, err := scrabble.ParseCGP(text)
	if err != nil {
		return position{}, err
	}
	asked, rules, err := chosen.following(p.Setup)
	if err == nil && len(p.Board) != rules.Side() {
		err = fmt.Errorf("the board has %d rows, and this game's has %d", len(p.Board), rules.Side())
	}
	asked.Bonus = p.Bonus
	return position{setup: asked, Board: boardText(p.Board), Rack: p.Rack, Lexicon: p.Lexicon}, err
}

type replayQuestion struct {
	setup
	Record string
}

type replay struct {
	Turns   []turn          `json:"turns"`
	Players []answer.Player `json:"players"`
	Final   string          `json:"final"` // the board after the last turn
}

// A turn is an event of a record. Only one that lays tiles has a word and a move.
type turn struct {
	answer.Play
	Board string `json:"board"` // before it
	Move  *move  `json:"move"`
}

func replayRecord(r *request, q replayQuestion) (replay, error) {
	game, err := q.open(r)
	if err != nil {
		return replay{}, err
	}
	record, err := scrabble.ParseGCG(q.Record)
	if err != nil {
		return replay{}, inField("file", err)
	}
	turns, err := game.Replay(record)
	if err != nil {
		return replay{}, inField("file", err)
	}
	a, final := replay{Turns: []turn{}, Players: answer.ReplayOf(turns).Players}, game.Rules().EmptyBoard()
	for _, t := range turns {
		shown := turn{Play: answer.Play{Event: answer.EventOf(t)}, Board: boardText(t.Board)}
		if t.Kind == scrabble.Play {
			shown.Play = answer.PlayOf(t)
			shown.Move = &move{answer.MoveOn(t.Board, t.Move), leave(rackTiles(t.Rack, game.Rules().Tiles()), t.Move)}
		}
		if a.Turns = append(a.Turns, shown); t.Kind == scrabble.Play && !t.Withdrawn {
			final = t.Board.After(t.Move)
		}
	}
	a.Final = boardText(final)
	return a, nil
}
