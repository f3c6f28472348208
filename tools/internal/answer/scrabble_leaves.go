package answer

import (
	"fmt"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/solver/scrabble"
)

// A Ranking says whether moves go by score or by equity.
type Ranking struct {
	Equity bool
	// OwnLeaves, if not nil, is a file of rows such as "ERS,14.2". It implies Equity.
	OwnLeaves *string `json:"-"`
}

// leaves returns the leaves to rank by, or nil to rank by score.
func (q Ranking) leaves(game scrabbleGame) (scrabble.Leaves, error) {
	if q.OwnLeaves != nil {
		leaves, err := parseLeaves(*q.OwnLeaves, game.Rules().Tiles())
		return leaves, InField("leaves", err)
	} else if !q.Equity {
		return nil, nil
	} else if leaves := game.builtInLeaves(); leaves != nil {
		return leaves, nil
	}
	return nil, InField("equity", errNoLeaves)
}

var errNoLeaves = Advised{message.Errorf("no leaves are built in for this tile set"), LearnLeaves}

// builtInLeaves returns nil if the program has none for the game's tiles.
func (g scrabbleGame) builtInLeaves() scrabble.Leaves {
	if g.front.Leaves == nil {
		return nil
	}
	tiles := g.Rules().Tiles()
	if byScript, _ := scrabble.TileSet(""); tiles == byScript && strings.ContainsFunc(alphabet(g.Dict()), isCyrillic) {
		english, russian := g.front.Leaves("en"), g.front.Leaves("ru") // a list may have words of both
		return func(leave string) (float32, bool) {
			if points, ok := russian(leave); ok {
				return points, true
			}
			return english(leave)
		}
	} else if tiles == byScript {
		return g.front.Leaves("en")
	}
	for _, name := range []string{"en", "ru", "erudit", "wwf"} {
		if set, _ := scrabble.TileSet(name); set.String() == tiles.String() {
			return g.front.Leaves(name)
		}
	}
	return nil
}

func parseLeaves(file string, tiles *scrabble.Tiles) (scrabble.Leaves, error) {
	list, err := wordlist.Read(strings.NewReader(file), "leaves", wordlist.Options{Column: "1", Weight: "2"})
	if err != nil {
		return nil, message.Errorf("each row must be a leave and its value, such as ERS,14.2: %w", err)
	}
	return tiles.Leaves(convert(list.Entries, func(e wordlist.Entry) scrabble.LeaveWorth {
		return scrabble.LeaveWorth{Leave: e.Word, Points: float32(e.Weight)}
	}))
}

// adviceOn returns the answer for a move that is ranked by equity.
func adviceOn(board scrabble.Grid, a scrabble.Advice) Move {
	m := moveOn(board, a.Move)
	m.Exchange, m.Leave, m.Equity = a.Exchange, &a.Leave, &a.Equity
	return m
}

// ScrabbleLearn asks for the worth of leaves, by self-play. A search that is stopped gives what it has learned.
type ScrabbleLearn struct {
	ScrabbleRules
	Games    int
	Seed     uint64
	Progress func(played, games int)
}

// Learned is what came of it.
type Learned struct {
	Games  int    `json:"games"`
	Leaves int    `json:"leaves"`
	File   []byte `json:"-"` // as a Ranking takes it
}

func (q ScrabbleLearn) Answer(f Front) (a Learned, err error) {
	rules, err := q.read(f)
	if err != nil {
		return a, err
	} else if err := AtLeast("games", q.Games, 1); err != nil {
		return a, err
	}
	game, err := q.open(f, rules, "")
	if err != nil {
		return a, err
	}
	rows, err := game.Learn(f.Start(), scrabble.LearnOptions{Games: q.Games, Seed: q.Seed, Threads: f.Threads, Progress: func(played, games int) {
		a.Games = played
		q.Progress(played, games)
	}})
	for _, row := range rows {
		a.File = fmt.Appendf(a.File, "%s,%.1f\n", row.Leave, row.Points)
	}
	a.Leaves = len(rows)
	return a, err
}
