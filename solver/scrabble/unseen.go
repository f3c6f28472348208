package scrabble

import (
	"slices"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble/internal/strategy"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

var errNoCounts = message.Errorf("the tile set does not say how many it has of each tile; give a count for each")

// Unseen returns the tiles that are neither on the board nor on the rack, which may be empty: those of the bag
// and of the opponent. It is an error if those two hold more of a tile than the set has, or if the set has no counts.
func (g *Game) Unseen(board Grid, rack string) (tiles string, err error) {
	held := new(tileset.Rack)
	if rack != "" {
		if held, err = g.engine.ParseRack(rack); err != nil {
			return "", err
		}
	}
	if err := g.engine.CheckBoard(board); err != nil {
		return "", err
	}
	unseen, err := g.unseen(board, held)
	if err != nil {
		return "", err
	} else if unseen == nil {
		return "", errNoCounts
	}
	return strategy.Spell(g.set, strategy.KindsOf(unseen)), nil
}

// unseen returns the tiles that are neither on the board nor on the racks, or nil if the set has no counts.
func (g *Game) unseen(board Grid, racks ...*tileset.Rack) (*tileset.Rack, error) {
	seen, blanks := countTiles(g.set, board)
	for _, r := range racks {
		for k := range g.set.Kinds {
			seen[k] += int(r.Count[k])
		}
		blanks += r.Blanks
	}
	if g.set.Blanks > 0 && blanks > g.set.Blanks {
		return nil, message.Errorf("the position has %d blanks, and the set has %d", blanks, g.set.Blanks)
	}
	unseen := &tileset.Rack{Blanks: max(g.set.Blanks-blanks, 0)}
	first, isCounted := slices.IndexFunc(seen[:], func(n int) bool { return n > 0 }), true
	isLatin := first >= 0 && g.set.Kinds[first].Letter < utf8.RuneSelf || first < 0 && g.usesScript(true)
	unseen.Size = unseen.Blanks
	for k, kind := range g.set.Kinds {
		switch {
		case g.set.ByScript && (kind.Letter < utf8.RuneSelf) != isLatin:
		case kind.Count == 0 || kind.Count > 255:
			isCounted = false
		case seen[k] > kind.Count:
			return nil, message.Errorf("the position has %d tiles of %s, and the set has %d; write a blank on the board as a small letter", seen[k], tileset.Name(kind.Letter), kind.Count)
		default:
			unseen.Count[k], unseen.Size = uint8(kind.Count-seen[k]), unseen.Size+kind.Count-seen[k]
		}
	}
	if !isCounted {
		return nil, nil
	}
	return unseen, nil
}
