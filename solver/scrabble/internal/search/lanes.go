package search

import (
	"cmp"
	"math/bits"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// laneRoom is more squares than a lane has. An index masked by laneRoom-1 needs no bounds check.
const laneRoom = 32

// A lane is a row or a column, so one search serves both directions. A search
// has the rows first and then the columns.
type lane struct {
	index   uint8 // among the search's lanes
	down    bool
	line    int    // the number of its row, or if down, of its column
	filled  uint32 // bit i: square i has a tile
	crossed uint32 // bit i: square i is empty, and a tile there makes a cross word
	anchors uint32 // bit i: square i is empty and beside a tile, or is the start of an empty board

	symbols [laneRoom]symbol
	points  [laneRoom]int32  // of a square's tile, or if crossed, of its cross word's tiles
	allowed [laneRoom]uint64 // the rack's symbols that an empty square takes; none past the edge

	letterFactors, wordFactors [laneRoom]uint8 // the premiums, at hand for scoring
}

func newLanes(rules *Rules) []lane {
	side := rules.Side
	lanes := make([]lane, 2*side)
	for i := range lanes {
		l := &lanes[i]
		l.index, l.down, l.line = uint8(i), i >= side, i%side
		for at := range side {
			letter, word := rules.Premium(l.square(at))
			l.letterFactors[at], l.wordFactors[at] = uint8(letter), uint8(word)
		}
	}
	return lanes
}

func (l *lane) has(at int) bool { return l.filled>>(uint(at)%laneRoom)&1 != 0 }

func (l *lane) square(at int) (row, col int) {
	if l.down {
		return at, l.line
	}
	return l.line, at
}

func (l *lane) put(at int, s symbol, points int) {
	l.filled |= 1 << at
	l.symbols[at], l.points[at] = s, int32(points)
}

// runBefore returns the first square of the tiles that end just before at.
func (l *lane) runBefore(at int) int {
	return bits.Len32(^l.filled & (1<<at - 1))
}

// runAfter returns the square past the tiles that start just after at.
func (l *lane) runAfter(at int) int {
	return at + 1 + bits.TrailingZeros32(^(l.filled >> (at + 1)))
}

// checkSize refuses a board of another game. A nil one is empty, and suits all.
func checkSize(board grid.Grid, side int) error {
	if board != nil && len(board) != side {
		return message.Errorf("the board has %d rows, and this game's has %d", len(board), side)
	}
	for row, squares := range board {
		if len(squares) != side {
			return message.Errorf("row %d has %d squares, not %d", row+1, len(squares), side)
		}
	}
	return nil
}

// setBoard copies the board's tiles into the lanes.
func (s *search) setBoard(board grid.Grid, r *tileset.Rack) error {
	if err := checkSize(board, s.side); err != nil {
		return err
	}
	scripts := grid.NewScriptCheck(r, s.tiles)
	for i := range s.lanes {
		s.lanes[i].filled = 0
	}
	blanks := 0
	for row := range board {
		for col, square := range board[row] {
			if square.Letter == 0 {
				continue
			}
			k, err := grid.KindOn(s.tiles, square, row, col)
			if err != nil {
				return err
			}
			scripts.See(s.tiles.Kinds[k].Letter, row, col)
			points := s.tiles.Kinds[k].Points
			if square.Blank {
				points, blanks = 0, blanks+1
			}
			s.lanes[row].put(col, s.symbolOf[k], points)
			s.lanes[s.side+col].put(row, s.symbolOf[k], points)
		}
	}
	if s.rules.NoRepeats {
		s.listBoardWords()
	}
	return cmp.Or(scripts.Err(s.tiles), grid.CheckBlanks(s.tiles, blanks))
}

// findAnchors works out where the rack's symbols can go, given the tiles in the lanes.
func (s *search) findAnchors() {
	s.root(&s.path[0])
	playable, tiles := s.hand.playable(), uint32(0)
	for i := range s.lanes {
		l := &s.lanes[i]
		l.crossed = 0
		if l.line > 0 {
			l.crossed = s.lanes[i-1].filled
		}
		if l.line+1 < s.side {
			l.crossed |= s.lanes[i+1].filled
		}
		l.crossed &^= l.filled
		l.anchors = (l.filled<<1|l.filled>>1)&^l.filled&(1<<s.side-1) | l.crossed
		tiles |= l.filled
		for at := range l.allowed[:s.side] {
			l.allowed[at] = playable
		}
		for rest := l.crossed; rest != 0; rest &= rest - 1 {
			s.checkCrossWord(l, bits.TrailingZeros32(rest))
		}
	}
	if tiles == 0 {
		row, col := s.rules.StartRow, s.rules.StartCol
		s.lanes[row].anchors, s.lanes[s.side+col].anchors = 1<<col, 1<<row
	}
}

// crossing returns the lane that crosses l at one of its squares.
func (s *search) crossing(l *lane, at int) *lane {
	if l.down {
		return &s.lanes[at]
	}
	return &s.lanes[s.side+at]
}

// checkCrossWord narrows what a crossed square allows to the symbols that make its cross word.
func (s *search) checkCrossWord(l *lane, at int) {
	cross, here := s.crossing(l, at), l.line
	start, end := cross.runBefore(here), cross.runAfter(here)
	points := int32(0)
	for i := start; i < end; i++ {
		if i != here {
			points += cross.points[i%laneRoom]
		}
	}
	l.points[at] = points
	before, after, wanted := cross.symbols[start:here], cross.symbols[here+1:end], l.allowed[at]
	if ix := s.index; ix != nil && len(before) == 0 { // any symbol can start a word, so a walk would try all
		wanted &= ix.byLength[end-start].completions(ix.keyOf(after))
	}
	l.allowed[at] = s.between(s.path[:], before, after, wanted)
}
