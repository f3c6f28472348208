package scrabble

import (
	"cmp"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// A Turn is an event of a record, with what the rules make of it.
type Turn struct {
	Event
	Board Grid // before it

	// Points is the score by the rules. For a challenge bonus or a time penalty,
	// which clubs settle as they like, it is the recorded one.
	Points int

	// Sum is what the line's Total should be: the player's total before it, plus its Score, both as recorded.
	Sum int

	// The rest is for a Play.
	Move      Move
	Unknown   []string // the words that it makes and the dictionary lacks
	Withdrawn bool
	Best      *Move // of the rack as far as it is known; nil if that has no move
}

// Agrees reports whether the record has the right score for the turn, and adds it up rightly.
func (t *Turn) Agrees() bool { return t.Points == t.Score && (t.Total == nil || *t.Total == t.Sum) }

// maxEvents keeps a replay's boards to a few megabytes.
const maxEvents = 2000

// Replay scores each event of a record, and finds the best move for each play.
func (g *Game) Replay(r *Record) ([]Turn, error) {
	if len(r.Events) > maxEvents {
		return nil, message.Errorf("the record has %d moves; the limit is %d", len(r.Events), maxEvents)
	}
	turns, board, lastPlay := make([]Turn, len(r.Events)), g.rules.EmptyBoard(), (*Turn)(nil)
	totals := map[string]int{} // by player, as recorded, so that one slip shows on one line
	for i, e := range r.Events {
		t, err := &turns[i], error(nil)
		t.Event, t.Board, t.Points = e, board, e.Score
		switch e.Kind {
		case Play:
			if err = g.judgePlay(t); err == nil {
				board, lastPlay = board.After(t.Move), t
			}
		case Withdrawal:
			if lastPlay == nil || lastPlay.Player != e.Player {
				err = message.Errorf("a play is withdrawn, but the last one on the board is not this player's")
				break
			}
			if e.Score >= 0 { // Quackle has written +0 here, and lowered the total all the same
				t.Score = -lastPlay.Score
			}
			lastPlay.Withdrawn, t.Points, board, lastPlay = true, -lastPlay.Points, lastPlay.Board, nil
		case Pass, Exchange:
			t.Points = 0
		case EndRack: // tiles count against their holder, and once or twice for the player who went out
			if value := g.rules.Tiles().rackValue(e.Tiles); e.Score < 0 {
				t.Points = -value
			} else if e.Score != value {
				t.Points = 2 * value
			}
		}
		if err != nil {
			return nil, message.Errorf("line %d: %w", e.Line, err)
		}
		t.Sum = totals[e.Player] + t.Score
		totals[e.Player] = *cmp.Or(e.Total, &t.Sum)
	}
	return turns, nil
}

func (g *Game) judgePlay(t *Turn) error {
	word, err := g.readPlay(t.Word)
	if err != nil {
		return err
	}
	if t.Move, t.Unknown, err = g.judge(t.Board, t.At, word); err != nil {
		return err
	}
	t.Points = t.Move.Score
	rack, err := g.rackWith(t.Rack, t.Move.Placed)
	if err != nil {
		return err
	}
	best, ok, err := g.Best(t.Board, rack)
	if ok {
		t.Best = &best
	}
	return err
}

// rackWith returns a recorded rack with those of the placed tiles that it leaves
// out. If that makes too many, the rack is wrong, and only the placed tiles are sure.
func (g *Game) rackWith(recorded string, placed []Placement) (string, error) {
	var r tileset.Rack
	if recorded != "" {
		var err error
		if r, err = tileset.ParseRack(recorded, g.set); err != nil {
			return "", err
		}
	}
	all, missing := "", ""
	for _, p := range placed {
		tile := tileset.Name(p.Letter)
		if p.Blank {
			tile = string(tileset.Blank)
		}
		if all += tile; !g.take(&r, p) {
			missing, r.Size = missing+tile, r.Size+1
		}
	}
	if r.Size > g.rules.rackSize {
		return all, nil
	}
	return recorded + missing, nil
}

// take lowers a rack's count of a tile, but not its size, and reports whether it had the tile.
func (g *Game) take(r *tileset.Rack, p Placement) bool {
	switch k, _ := g.set.KindOf(p.Letter); {
	case p.Blank && r.Blanks > 0:
		r.Blanks--
	case !p.Blank && r.Count[k] > 0:
		r.Count[k]--
	default:
		return false
	}
	return true
}

// rackValue sums a rack's tiles. Unlike Score, it joins no letters.
func (t *Tiles) rackValue(rack string) (sum int) {
	for _, c := range tileset.ReadChars(rack, tileset.AnyTile) {
		sum += t.Score(tileset.Name(c.Letter))
	}
	return sum
}
