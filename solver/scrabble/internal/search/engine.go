// Package search finds the words of a rack and the moves of a position.
//
// Moves are not tried and then tested. Every move covers an anchor, an empty square beside a tile, and each
// anchor has a mask of the letters that its cross word allows. A short run reads the moves off the dictionary's
// automaton (walk.go, Appel and Jacobson's method). A long one derives an index of anagrams (index.go), and looks
// up the tiles of the rack with those of each stretch of the board (spans.go, subracks.go).
//
// Both spend real tiles before blanks, and list the ways to lay a word only once they have found it. Its score
// is linear in the tiles' points, so each way costs a few additions. For the best move, stretches are
// taken by the most that they could score, until none can equal the best so far.
//
// An endgame is searched by alpha-beta, twice as deep each time, until no guess is left in the result. The moves
// of a row or column are kept by its contents and the rack. A move that leaves the opponent's way
// out untouched has a known ceiling, and most are dropped for that without being made.
package search

import (
	"sync"
	"sync/atomic"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// MaxRackSize is the most tiles that a player may hold.
const MaxRackSize = 10

// Rules are what a search needs to know of a game.
type Rules struct {
	Side, RackSize     int
	StartRow, StartCol int                                   // the square that the first move covers
	Premium            func(row, col int) (letter, word int) // a square's factors
	NoRepeats          bool                                  // a move may not make a word that is on the board, nor one word twice
}

// An Engine searches one dictionary under one set of rules. Goroutines may share it.
type Engine struct {
	// MaxIndexBytes limits the size of the index. A dictionary that needs more is always walked. Set it before any search.
	MaxIndexBytes int

	rules   Rules
	lexicon *lexicon

	index     atomic.Pointer[index] // nil until derived, and for a dictionary too large
	indexOnce sync.Once
	steps     atomic.Int64 // taken in the dictionary so far; negative once the index has been begun
	searches  sync.Pool    // of *search
}

// NewEngine takes microseconds, as it derives no index yet.
func NewEngine(dict *dawg.Dict, set *tileset.Set, rules Rules) *Engine {
	return &Engine{MaxIndexBytes: 19 << 20, rules: rules, lexicon: newLexicon(dict, set)}
}

// Prepare derives the index now.
func (e *Engine) Prepare() {
	e.indexOnce.Do(func() { e.index.Store(newIndex(e.lexicon, e.rules.Side, e.MaxIndexBytes)) })
}

// HasIndex reports whether the index has been derived.
func (e *Engine) HasIndex() bool { return e.index.Load() != nil }

const (
	stepsPerWord = 2      // so many steps of a search take about half as long as indexing one word
	minSteps     = 10_000 // stands for the part of the index's cost that a small dictionary has too
)

// indexIfWorthIt returns the index or nil. One caller derives it, while the others go on without.
func (e *Engine) indexIfWorthIt() *index {
	const begun = -1 << 62
	if steps := e.steps.Load(); steps > stepsPerWord*int64(e.lexicon.dict.Len())+minSteps && e.steps.CompareAndSwap(steps, begun) {
		e.Prepare()
	}
	return e.index.Load()
}

// Uses reports whether some word of the dictionary has a kind of tile.
func (e *Engine) Uses(kind int) bool { return e.lexicon.all&(1<<e.lexicon.symbolOf[kind]) != 0 }

// Lookup returns the first of the dictionary's words that these kinds of tile lay out, and whether there is one.
func (e *Engine) Lookup(kinds []uint8) (string, bool) {
	x, symbols, path := e.lexicon, make([]symbol, len(kinds)), make([]node, len(kinds)+1)
	for i, k := range kinds {
		symbols[i] = x.symbolOf[k]
	}
	x.root(&path[0])
	if !x.walk(path, symbols) || !x.final(&path[len(symbols)]) {
		return "", false
	}
	return string(x.appendWord(nil, symbols)), true
}

// CheckBoard refuses a board that Moves would refuse.
func (e *Engine) CheckBoard(board grid.Grid) error {
	return e.newSearch().setBoard(board, new(tileset.Rack))
}
