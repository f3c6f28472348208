// Package scrabble scores words, finds the words of a rack, generates every
// legal move on a Scrabble board, ranks moves by equity, solves endgames and replays recorded games.
//
// Make a [Game] from a dictionary and [Rules], and ask it. A tile set also says how to spell
// letters that have no tile (é is E in French, ß is SS in German), so a dictionary may keep its own spelling.
package scrabble

import (
	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble/internal/search"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// A Game is rules with a dictionary. Keep one for many positions: once it has
// searched for long enough to repay the work, it derives an index of anagrams,
// of at most 20 MB, which makes [Game.Best] many times faster. Goroutines may share it.
type Game struct {
	dict   *dawg.Dict
	rules  *Rules
	set    *tileset.Set
	engine *search.Engine
}

// NewGame returns the game of these rules. Nil rules are those of Scrabble. It takes microseconds.
func NewGame(dict *dawg.Dict, r *Rules) *Game {
	if r == nil {
		r = standardRules()
	}
	set := r.tiles.set()
	return &Game{dict, r, set, search.NewEngine(dict, set, search.Rules{
		Side: r.Side(), RackSize: r.rackSize, StartRow: r.startRow, StartCol: r.startCol, Premium: r.Premium, NoRepeats: r.noRepeats,
	})}
}

// Dict returns the game's dictionary.
func (g *Game) Dict() *dawg.Dict { return g.dict }

// Rules returns the game's rules.
func (g *Game) Rules() *Rules { return g.rules }

// Prepare derives the index now, so that no later call has to wait for it.
func (g *Game) Prepare() { g.engine.Prepare() }

// A Word is an answer of [Game.Words]: the Word as the dictionary spells it, the Tiles to lay, with
// small letters for blanks, and the Score of those tiles with no premiums and no bonus.
type Word = search.Word

// Words returns every word of two tiles or more that a rack makes, each with the choice of tiles that scores most.
// The order is by score, then longer words first, then alphabetical. A limit of 0 keeps all words.
//
// The rack is letters in any case, with ? for a blank. It may hold more than seven tiles.
func (g *Game) Words(rack string, limit int) ([]Word, error) {
	if err := checkLimit(limit); err != nil {
		return nil, err
	}
	return g.engine.Words(rack, limit)
}

// MoveOptions adjusts [Game.Moves]. The zero value keeps all moves.
type MoveOptions struct {
	Limit        int  // keep only so many of the best moves; 0 keeps them all
	EachWordOnce bool // keep only the best move of each word
}

// A Result is the answer of [Game.Moves].
type Result struct {
	Moves []Move // best first
	Count int    // of all legal moves, whatever the options keep
}

// A BoardError is an error of [Game.Moves] or [Game.Best] for which the board is at fault, and not the rack.
type BoardError = search.BoardError

// Moves returns every legal move of a rack, which is written as for [Game.Words]. A nil board is empty. Words already on
// the board are taken as they stand, in the dictionary or not, but a board with more blanks than the tile set has is an error.
//
// Moves differ when their placed tiles do, and a blank differs from the tile
// that it stands for. A single tile that makes words both ways is one move,
// across. The order is by score, then the word's letters, then across before
// down, then position, then the tiles in turn, with blanks last.
func (g *Game) Moves(board Grid, rack string, opts MoveOptions) (Result, error) {
	if err := checkLimit(opts.Limit); err != nil {
		return Result{}, err
	}
	moves, count, err := g.moves(rack, search.Question{Board: board, Bonus: g.rules.bonus, CountAll: true, Keep: search.Keep(opts)})
	return Result{moves, count}, err
}

// Best returns the first of the moves that [Game.Moves] returns, and whether there
// is one. It is much faster, as it passes over what cannot score enough.
func (g *Game) Best(board Grid, rack string) (best Move, ok bool, err error) {
	moves, _, err := g.moves(rack, search.Question{Board: board, Bonus: g.rules.bonus, Keep: search.Keep{Limit: 1}})
	if len(moves) == 0 {
		return Move{}, false, err
	}
	return moves[0], true, nil
}

func (g *Game) moves(rack string, q search.Question) (moves []Move, count int, err error) {
	if q.Rack, err = g.engine.ParseRack(rack); err != nil {
		return nil, 0, err
	}
	return g.engine.Moves(q)
}

// withBonus returns the game with another bonus, or g itself for nil. Both share one index.
func (g *Game) withBonus(bonus *int) *Game {
	if bonus == nil {
		return g
	}
	return &Game{g.dict, g.rules.WithBonus(*bonus), g.set, g.engine}
}

// Lookup returns the dictionary's word that the tiles of word lay out, and
// whether there is one. With French tiles, "eleve" finds "élève". A word that
// the dictionary has as it stands is found even if tiles cannot spell it.
func (g *Game) Lookup(word string) (string, bool) {
	if rank, ok := g.dict.Rank(word); ok {
		return g.dict.Word(rank)
	}
	var kinds []uint8
	for _, c := range g.set.ReadWord(word) {
		before := len(kinds)
		if kinds = g.set.AppendKinds(kinds, c.Letter); len(kinds) == before || before >= tileset.MaxSpelling*g.dict.MaxLen() {
			return "", false
		}
	}
	return g.engine.Lookup(kinds)
}

func checkLimit(limit int) error {
	if limit < 0 {
		return message.Errorf("the limit is %d; it must be 0, for no limit, or more", limit)
	}
	return nil
}
