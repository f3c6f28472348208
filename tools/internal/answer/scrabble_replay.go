package answer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/solver/scrabble"
)

// A Replay is a game record, scored.
type Replay struct {
	Plays   []Play   `json:"plays"`
	Others  []Event  `json:"others"`
	Players []Player `json:"players"`
	Agrees  bool     `json:"agrees"` // every score and running total of the record is right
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
	Name     string `json:"name"`
	Score    int    `json:"score"`
	Recorded int    `json:"recorded"` // the record's last total
	Missed   int    `json:"missed"`
}

// ReplayOf returns the answer for the turns of a record.
func ReplayOf(turns []scrabble.Turn) Replay {
	r := Replay{[]Play{}, []Event{}, []Player{}, true}
	for _, t := range turns {
		r.Agrees = r.Agrees && t.Agrees()
		i := slices.IndexFunc(r.Players, func(p Player) bool { return p.Name == t.Player })
		if i < 0 {
			i, r.Players = len(r.Players), append(r.Players, Player{Name: t.Player})
		}
		player := &r.Players[i]
		player.Score, player.Recorded = player.Score+t.Points, *cmp.Or(t.Total, &t.Sum)
		if t.Kind != scrabble.Play {
			r.Others = append(r.Others, EventOf(t))
			continue
		}
		play := PlayOf(t)
		r.Plays, player.Missed = append(r.Plays, play), player.Missed+play.Missed
	}
	return r
}

// EventOf returns the answer for a turn of any kind.
func EventOf(t scrabble.Turn) Event {
	return Event{t.Line, t.Player, string(t.Kind), t.Rack, t.Points, t.Score, t.Total, t.Sum}
}

// PlayOf returns the answer for a turn that lays tiles. A withdrawn play misses all the points of the best.
func PlayOf(t scrabble.Turn) Play {
	p := Play{Event: EventOf(t), Word: t.Move.Word, At: t.Move.At(), Tiles: MoveTiles(t.Board, t.Move), Withdrawn: t.Withdrawn, Unknown: t.Unknown}
	if t.Best != nil {
		p.Best, p.Missed = new(MoveOn(t.Board, *t.Best)), max(0, t.Best.Score-t.Points)
		if t.Withdrawn {
			p.Missed = t.Best.Score
		}
	}
	return p
}

// IsGCG reports whether text has a line of a game record.
func IsGCG(text string) bool {
	return strings.Contains("\n"+text, "\n>") || strings.Contains(text, "#player1")
}
