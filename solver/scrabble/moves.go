package scrabble

import (
	"fmt"
	"math/bits"
	"strconv"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// A Move is a set of tiles that may be placed in one turn.
type Move struct {
	Word     string // the main word, as the dictionary spells it
	Score    int    // with premiums, cross words and the bonus
	Row, Col int    // of the word's first square, from 0
	Down     bool
	Placed   []Placement // the tiles from the rack, in reading order
}

// A Placement is a tile that a move puts on the board.
type Placement struct {
	Row, Col int
	Square
}

// At returns the move's position as players write it: 8D is across from row 8,
// column D, and D8 is down from there.
func (m Move) At() string {
	if m.Down {
		return squareName(m.Row, m.Col)
	}
	return strconv.Itoa(m.Row+1) + string(rune('A'+m.Col))
}

// Play puts the tiles of a move on the board.
func (b *Board) Play(m Move) {
	for _, p := range m.Placed {
		b[p.Row][p.Col] = p.Square
	}
}

// A Result is the answer of [Moves].
type Result struct {
	Moves []Move // best first
	Count int    // of all legal moves, whatever Options.Limit is
}

// Moves returns every legal move of a rack of up to seven tiles, written as for
// [Words]. A nil board is empty. Words already on the board are taken as they
// stand, in the dictionary or not, but a board with more blanks than the tile
// set has is an error.
//
// Moves differ when their placed tiles do, and a blank differs from the tile
// that it stands for. A single tile that makes words both ways is one move,
// across. The order is by score, then the word's letters, then across before
// down, then position, then the tiles in turn, with blanks last.
//
// Calls in a row with the same dictionary and tiles share one [Game], which
// stays in memory until a call has others.
func Moves(dict *dawg.Dict, board *Board, rack string, opts Options) (Result, error) {
	var grid Grid
	if board != nil {
		grid = board.grid()
	}
	return gameFor(dict, opts.tiles()).Moves(grid, rack, MoveOptions{Limit: opts.Limit})
}

// MoveOptions adjusts [Game.Moves]. The zero value keeps all moves.
type MoveOptions struct {
	Limit        int  // keep only so many of the best moves; 0 keeps them all
	EachWordOnce bool // keep only the best move of each word
}

// Moves is the function [Moves] for this game.
func (g *Game) Moves(board Grid, rack string, opts MoveOptions) (Result, error) {
	if err := checkLimit(opts.Limit); err != nil {
		return Result{}, err
	}
	return g.find(board, rack, g.rules.bonus, opts, true)
}

// Best returns the first of the moves that [Game.Moves] returns, and whether there
// is one. It is much faster, as it passes over what cannot score enough.
func (g *Game) Best(board Grid, rack string) (best Move, ok bool, err error) {
	return g.bestWithBonus(board, rack, g.rules.bonus)
}

func (g *Game) bestWithBonus(board Grid, rack string, bonus int) (best Move, ok bool, err error) {
	result, err := g.find(board, rack, bonus, MoveOptions{Limit: 1}, false)
	if len(result.Moves) == 0 {
		return Move{}, false, err
	}
	return result.Moves[0], true, nil
}

// A search is the working memory for one position. A game reuses it.
type search struct {
	*lexicon
	rules *Rules
	side  int
	bonus int // the game's, unless the position has its own
	lanes []lane
	path  [laneRoom]node // by depth: the nodes of a word

	boardWords map[string]bool // as symbols; only if the rules allow no word twice

	hand   hand
	slots  slots
	scorer scorer
	found  ranking

	index  *index // nil for a walk
	spans  spanSearch
	walker walker

	spelled       []byte
	spelledStarts []uint32
}

func (g *Game) newSearch() *search {
	return &search{lexicon: g.lexicon, rules: g.rules, side: g.rules.Side(), bonus: g.rules.bonus, lanes: newLanes(g.rules)}
}

const (
	maxIndexBlanks = 3       // more blanks have too many keys to try
	maxPooledMoves = 1 << 17 // a search that has held more is not reused, so that its memory is freed
)

// find returns the best moves. The count is right only if countAll is set.
func (g *Game) find(board Grid, rack string, bonus int, opts MoveOptions, countAll bool) (Result, error) {
	r, err := parseRack(rack, g.lexicon.tiles)
	if err != nil {
		return Result{}, err
	}
	if r.size > g.rules.rackSize {
		return Result{}, fmt.Errorf("the rack has %d tiles; a player holds at most %d", r.size, g.rules.rackSize)
	}
	s, _ := g.searches.Get().(*search)
	if s == nil {
		s = g.newSearch()
	}
	if err := s.setBoard(board, &r); err != nil {
		return Result{}, err
	}
	s.bonus = bonus
	s.hand.fill(&r, g.lexicon)
	s.slots.fill(&r, g.lexicon)
	s.found.reset(opts, s.all)
	// To list all moves with no blank, a walk of layout fast is as quick, and needs less of the cache.
	indexHelps := r.blanks <= maxIndexBlanks && (r.blanks > 0 || !countAll || !s.direct || len(s.dict.V1.Masks) == 0)
	if s.index = nil; indexHelps {
		s.index = g.indexIfWorthIt()
	}
	s.findAnchors()
	if s.index != nil {
		s.fillSpans(countAll)
	} else {
		s.walkAnchors()
		if indexHelps && countAll {
			g.steps.Add(int64(s.walker.steps / 3)) // the index saves less of this work
		} else if indexHelps {
			g.steps.Add(int64(s.walker.steps))
		}
	}
	s.found.rank()
	result := Result{Moves: s.moves(), Count: s.found.count}
	if cap(s.found.kept) <= maxPooledMoves {
		g.searches.Put(s)
	}
	return result, nil
}

// moves unpacks the ranked candidates. Words are parts of one string and
// placements of one array, since allocating for each move would outweigh the search.
func (s *search) moves() []Move {
	candidates := s.found.kept
	if len(candidates) == 0 {
		return nil
	}
	tiles := 0
	for i := range candidates {
		tiles += candidates[i].placed()
	}
	words := &s.found.words
	text, starts := s.spellWords()
	moves, placed := make([]Move, len(candidates)), make([]Placement, tiles)
	for i := range candidates {
		c, m := &candidates[i], &moves[i]
		l, start, n := &s.lanes[c.lane()], c.start(), c.placed()
		mine := placed[:n:n]
		placed = placed[n:]
		empties, slots := ^l.filled>>(start%laneRoom), c.place<<(64-tileBits)
		for j := range mine {
			offset, p := bits.TrailingZeros32(empties), &mine[j]
			p.Row, p.Col = l.square(int(start) + offset)
			if p.Square = s.slots.squares[slots>>(64-slotBits)]; p.Blank {
				p.Letter = s.tiles.kinds[s.kindOf[words.symbols[int(words.starts[c.word])+offset]&63]].letter
			}
			empties, slots = empties&(empties-1), slots<<slotBits
		}
		m.Word, m.Score, m.Down, m.Placed = text[starts[c.word]:starts[c.word+1]], int(c.score), l.down, mine
		m.Row, m.Col = l.square(int(start))
	}
	return moves
}

// spellWords returns the ranking's words as the dictionary spells them, end to end, and their starts.
func (s *search) spellWords() (text string, starts []uint32) {
	spelled, starts := s.spelled[:0], append(s.spelledStarts[:0], 0)
	for number := range uint32(s.found.words.len()) {
		spelled = s.appendWord(spelled, s.found.words.word(number))
		starts = append(starts, uint32(len(spelled)))
	}
	s.spelled, s.spelledStarts = spelled, starts
	return string(spelled), starts
}
