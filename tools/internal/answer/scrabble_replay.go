package answer

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble"
)

// ScrabbleReplay asks for the scores of a game record, and for the best play of each turn.
type ScrabbleReplay struct {
	ScrabbleRules
	Record       string  // in GCG
	OwnLeaves    *string `json:"-"` // as in a Ranking
	MaxPositions int     // that the search of an ending may visit
}

// A Replay is a game record, scored.
type Replay struct {
	Lexicon string   `json:"lexicon,omitempty"` // that the record names, unless it is in use
	Plays   []Play   `json:"plays"`
	Others  []Event  `json:"others"`
	Players []Player `json:"players"`
	Agrees  bool     `json:"agrees"` // every score and running total of the record is right
	Turns   []Turn   `json:"-"`      // the plays and the others, in order
	Final   string   `json:"-"`      // the board after the last turn
}

// An Event is a line of a record.
type Event struct {
	Line     int    `json:"line"`
	Player   string `json:"player"`
	Kind     string `json:"kind"`
	Rack     string `json:"rack"`
	Score    int    `json:"score"` // by the rules
	Recorded int    `json:"recorded"`
	Total    *int   `json:"total,omitempty"` // the running total, as recorded
	Sum      int    `json:"sum"`             // what that total should be, by the record's own figures
	*Verdict        // nil unless the event is a move with a whole rack
}

// A Verdict says how a move compares with the best one by equity. With an empty bag, an equity is the value of the ending.
type Verdict struct {
	Equity    float64 `json:"equity"`
	Advice    Move    `json:"advice"`
	Lost      float64 `json:"lost"`
	IsEndgame bool    `json:"endgame"`
	Exact     bool    `json:"exact"` // only an ending can be
}

// A Play is an event that lays tiles.
type Play struct {
	Event
	Word      string   `json:"word"`
	At        string   `json:"at"`
	Tiles     string   `json:"tiles"`
	Withdrawn bool     `json:"withdrawn,omitempty"`
	Unknown   []string `json:"unknown,omitempty"`
	Best      *Move    `json:"best"`
	Missed    int      `json:"missed"`
}

// A Player is the sums of one player's events.
type Player struct {
	Name     string  `json:"name"`
	Score    int     `json:"score"`
	Recorded int     `json:"recorded"` // the record's last total
	Missed   int     `json:"missed"`
	Lost     float64 `json:"lost"` // in equity
}

// A Turn is an event of any kind with its board. Only a play has a Move, and more than its Event.
type Turn struct {
	Play
	Board     string `json:"board"` // before the turn
	Move      *Move  `json:"move"`
	Exchanged string `json:"-"` // the tiles of an exchange or of an end rack
	Agrees    bool   `json:"-"`
}

func (q ScrabbleReplay) replay(f Front) (game scrabbleGame, turns []scrabble.Turn, err error) {
	rules, err := q.read(f)
	if err != nil {
		return game, nil, err
	}
	record, err := scrabble.ParseGCG(q.Record)
	if err == nil {
		rules, err = q.follow(rules, record.Setup)
	}
	if err != nil {
		return game, nil, InField("file", err)
	}
	if game, err = q.open(f, rules, strings.Join(convert(record.Events, func(e scrabble.Event) string { return e.Word }), "")); err != nil {
		return game, nil, err
	}
	if game.noteLexicon(record.Lexicon); !game.mayBeLexicon(record.Lexicon) {
		if game.otherLexicon = record.Lexicon; game.files != nil {
			f.Note(message.Errorf("the record is for the lexicon %.30q; unless your list is that, its verdicts may be wrong", record.Lexicon))
		}
	}
	turns, err = game.Replay(record)
	return game, turns, InField("file", err)
}

func (q ScrabbleReplay) Answer(f Front) (Replay, error) {
	game, turns, err := q.replay(f)
	if err != nil {
		return Replay{}, err
	}
	leaves := game.builtInLeaves()
	if q.OwnLeaves != nil {
		if leaves, err = (Ranking{OwnLeaves: q.OwnLeaves}).leaves(game); err != nil {
			return Replay{}, err
		}
	} else if leaves == nil {
		f.Note(errNoLeaves)
	}
	verdicts := game.Judge(f.Start(), leaves, turns, q.MaxPositions)
	r, final := Replay{Lexicon: game.otherLexicon, Plays: []Play{}, Others: []Event{}, Players: []Player{}, Agrees: true, Turns: []Turn{}}, game.Rules().EmptyBoard()
	for at, t := range turns {
		turn := turnOf(t, game.Rules().Tiles())
		if v := verdicts[at]; v != nil {
			turn.Verdict = &Verdict{v.Equity, adviceOn(t.Board, v.Best), v.Lost, v.IsEndgame, v.Exact}
		}
		if turn.Move == nil {
			r.Others = append(r.Others, turn.Event)
		} else if r.Plays = append(r.Plays, turn.Play); !t.Withdrawn {
			final = t.Board.After(t.Move)
		}
		r.Turns, r.Agrees = append(r.Turns, turn), r.Agrees && turn.Agrees
		i := slices.IndexFunc(r.Players, func(p Player) bool { return p.Name == t.Player })
		if i < 0 {
			i, r.Players = len(r.Players), append(r.Players, Player{Name: t.Player})
		}
		p := &r.Players[i]
		p.Score, p.Recorded, p.Missed = p.Score+t.Points, *cmp.Or(t.Total, &t.Sum), p.Missed+turn.Missed
		if turn.Verdict != nil {
			p.Lost = math.Round(100*(p.Lost+turn.Lost)) / 100
		}
	}
	r.Final = strings.Join(boardRows(final), "/")
	return r, nil
}

func turnOf(t scrabble.Turn, tiles *scrabble.Tiles) Turn {
	turn := Turn{Board: strings.Join(boardRows(t.Board), "/"), Exchanged: t.Tiles, Agrees: t.Agrees()}
	if turn.Event = (Event{t.Line, t.Player, string(t.Kind), t.Rack, t.Points, t.Score, t.Total, t.Sum, nil}); t.Kind != scrabble.Play {
		return turn
	}
	m := moveOn(t.Board, t.Move)
	m.Leave = new(tiles.Leave(t.Rack, t.Move))
	turn.Move, turn.Word, turn.At, turn.Tiles, turn.Withdrawn, turn.Unknown = &m, m.Word, m.At, m.Tiles, t.Withdrawn, t.Unknown
	if t.Best != nil {
		turn.Best, turn.Missed = new(moveOn(t.Board, *t.Best)), max(0, t.Best.Score-t.Points)
		if t.Withdrawn { // it scored nothing in the end
			turn.Missed = t.Best.Score
		}
	}
	return turn
}

// ScrabbleTurn asks for the moves of one turn of a game record.
type ScrabbleTurn struct {
	ScrabbleReplay
	Turn int // from 1
	MoveListing
}

func (q ScrabbleTurn) Answer(f Front) (Moves, error) {
	switch game, turns, err := q.replay(f); {
	case err != nil:
		return Moves{}, err
	case q.Turn < 1 || q.Turn > len(turns):
		return Moves{}, InField("turn", message.Errorf("the record has no turn %d; its turns are 1 to %d", q.Turn, len(turns)))
	case turns[q.Turn-1].Rack == "":
		return Moves{}, InField("turn", message.Errorf("the record has no rack for turn %d", q.Turn))
	default:
		return q.list(game, turns[q.Turn-1].Board, turns[q.Turn-1].Rack)
	}
}
