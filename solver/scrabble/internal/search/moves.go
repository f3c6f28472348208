package search

import (
	"math/bits"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// A search is the working memory for one position. An engine reuses it.
type search struct {
	*lexicon
	rules *Rules
	side  int
	bonus int
	lanes []lane
	path  [laneRoom]node // by depth: the nodes of a word

	boardWords map[string]bool // as symbols; only if the rules allow no word twice

	hand   hand
	slots  slots
	free   uint16 // the slots that a move may take
	worth  worth
	scorer scorer
	found  ranking

	index  *index // nil for a walk
	spans  spanSearch
	walker walker

	spelled       []byte
	spelledStarts []uint32
}

func (e *Engine) newSearch() *search {
	return &search{lexicon: e.lexicon, rules: &e.rules, side: e.rules.Side, lanes: newLanes(&e.rules)}
}

const (
	maxIndexBlanks = 3       // more blanks have too many keys to try
	maxPooledMoves = 1 << 17 // a search that has held more is not reused, so that its memory is freed
)

// A Question is a position, and which of its moves are wanted.
type Question struct {
	Board    grid.Grid
	Rack     *tileset.Rack
	Worth    Worth // nil ranks by score
	Bonus    int   // for laying a full rack
	CountAll bool  // without it, only the best move is sure to be found
	Keep
}

// A BoardError is a fault of a question's board, and not of its rack.
type BoardError struct{ error }

func (e BoardError) Unwrap() error { return e.error }

// ParseRack reads a player's tiles.
func (e *Engine) ParseRack(typed string) (*tileset.Rack, error) {
	r, err := tileset.ParseRack(typed, e.lexicon.tiles)
	if err == nil && r.Size > e.rules.RackSize {
		err = message.Errorf("the rack has %d tiles; a player holds at most %d", r.Size, e.rules.RackSize)
	}
	return &r, err
}

// Moves returns the best moves, and the number of all if that was asked for.
func (e *Engine) Moves(q Question) (moves []grid.Move, count int, err error) {
	r := q.Rack
	s, _ := e.searches.Get().(*search)
	if s == nil {
		s = e.newSearch()
	}
	if err := s.setBoard(q.Board, r); err != nil {
		return nil, 0, BoardError{err}
	}
	s.bonus = q.Bonus
	s.hand.fill(r, e.lexicon)
	s.slots.fill(r, e.lexicon)
	s.free = 1<<s.slots.count - 1
	s.worth.fill(q.Worth, &s.slots)
	s.found.reset(q.Keep, s.all)
	// To list all moves with no blank, a walk of layout fast is as quick, and needs less of the cache.
	indexHelps := r.Blanks <= maxIndexBlanks && (r.Blanks > 0 || !q.CountAll || !s.direct || !s.dict.Fast() || s.dict.AlphabetLen() > dawg.MaskLetters)
	if s.index = nil; indexHelps {
		s.index = e.indexIfWorthIt()
	}
	s.findAnchors()
	if s.index != nil {
		s.fillSpans(q.CountAll)
	} else {
		s.walkAnchors()
		if indexHelps && q.CountAll {
			e.steps.Add(int64(s.walker.steps / 3)) // the index saves less of this work
		} else if indexHelps {
			e.steps.Add(int64(s.walker.steps))
		}
	}
	s.found.rank()
	moves, count = s.moves(), s.found.count
	if cap(s.found.kept) <= maxPooledMoves {
		e.searches.Put(s)
	}
	return moves, count, nil
}

// moves unpacks the ranked candidates. Words are parts of one string and
// placements of one array, since allocating for each move would outweigh the search.
func (s *search) moves() []grid.Move {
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
	moves, placed := make([]grid.Move, len(candidates)), make([]grid.Placement, tiles)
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
				p.Letter = s.tiles.Kinds[s.kindOf[words.symbols[int(words.starts[c.word])+offset]&63]].Letter
			}
			empties, slots = empties&(empties-1), slots<<slotBits
		}
		m.Word, m.Score, m.Down, m.Placed = text[starts[c.word]:starts[c.word+1]], int(c.score), l.down, mine
		if m.Row, m.Col = l.square(int(start)); s.worth.byKept != nil {
			m.Score = int(c.score-s.worth.byKept[s.free&^c.used()]) / WorthUnit
		}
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
