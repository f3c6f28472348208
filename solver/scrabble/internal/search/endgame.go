package search

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// An Endgame is a position with an empty bag. Going out earns twice the points of the other rack. Two passes
// in a row end the game, and each player then loses those of their own.
type Endgame struct {
	Board     grid.Grid
	Racks     [2]*tileset.Rack // the mover's first
	Bonus     int
	AfterPass bool // the opponent has just passed
	// MaxPositions, if not 0, is about how many the search may visit.
	MaxPositions int
}

// An Ending is a line of play to the end of the game. A pass is the zero Move.
type Ending struct {
	Value int // the mover's points in it, less the opponent's
	Moves []grid.Move
	Exact bool // neither player can do better
}

// Solve finds the best line for both players by alpha-beta search, twice as deep each time. If ctx
// ends or the positions run out first, it returns the best line that it has, which is then not exact.
func (e *Engine) Solve(ctx context.Context, q Endgame) (Ending, error) {
	s, err := e.newSolver(ctx, q)
	if err != nil {
		return Ending{}, err
	}
	var root result
	for depth := 0; root.depth != proven && !s.isStopped; depth = max(1, 2*depth) {
		if r := s.search(0, depth, -noCeiling, noCeiling); !s.isStopped {
			root = r
		}
	}
	return s.line(root), nil
}

func (e *Engine) newSolver(ctx context.Context, q Endgame) (*solver, error) {
	t, err := e.newTable(q.Board, q.Racks, q.Bonus)
	if err != nil {
		return nil, err
	}
	t.passed = q.AfterPass
	return &solver{table: t, ctx: ctx, limit: q.MaxPositions, results: make([]result, 1<<10)}, nil
}

// A solver searches one endgame.
type solver struct {
	*table
	ctx              context.Context
	positions, limit int
	isStopped        bool
	width            int      // if not 0, only so many moves of a turn are tried, and no result is sound
	results          []result // by hash
	plies            [4*MaxRackSize + 2]ply
}

// A ply is the working memory of one turn of the line in hand.
type ply struct {
	own, theirs []laneMoves
	choices     []choice
	outlook
}

type choice struct {
	*play             // nil for a pass
	estimate, ceiling int32
}

// A result is what a search has shown of a position's value.
type result struct {
	hash  uint64
	value int32
	move  uint16 // the id of the best play, or 0 for a pass
	depth uint8  // how many turns it looked ahead, or proven if it made no guess
	bound bound
}

type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

const (
	proven     = 255
	maxResults = 1 << 22 // 64 MB
)

func (s *solver) resultAt(hash uint64) *result { return &s.results[hash&uint64(len(s.results)-1)] }

// visit counts a position. From time to time it looks whether to stop, and makes room for more results.
func (s *solver) visit() {
	if s.positions++; s.positions%256 != 0 {
		return
	}
	deadline, hasDeadline := s.ctx.Deadline() // in WebAssembly, no timer fires during a search
	s.isStopped = s.isStopped || s.ctx.Err() != nil || hasDeadline && time.Now().After(deadline) || s.limit > 0 && s.positions > s.limit
	if old := s.results; 2*s.positions > len(old) && len(old) < maxResults {
		s.results = make([]result, 4*len(old))
		for _, r := range old {
			*s.resultAt(r.hash) = r
		}
	}
}

// search returns the position's value if that lies between alpha and beta, and else a bound on it.
func (s *solver) search(turn, depth int, alpha, beta int32) result {
	hash := s.hash()
	known := *s.resultAt(hash)
	if known.hash != hash {
		known = result{move: 2} // which is no id
	} else if int(known.depth) >= depth && (known.bound == exactly || known.bound == atLeast && known.value >= beta || known.bound == atMost && known.value <= alpha) {
		return known
	}
	s.visit()
	best := s.endNow(&s.plies[turn])
	if best.value < beta {
		s.tryMoves(turn, depth, max(alpha, best.value), beta, known.move, &best)
	}
	best.hash, best.bound = hash, exactly
	if best.value >= beta {
		best.bound = atLeast
	} else if best.value <= alpha {
		best.bound = atMost
	}
	if !s.isStopped {
		*s.resultAt(hash) = best
	}
	return best
}

// endNow finds the mover's moves, and returns the best of those that end the game.
func (s *solver) endNow(ply *ply) result {
	p, other := &s.players[s.mover], &s.players[1-s.mover]
	best := result{value: -noCeiling, depth: proven}
	if s.passed {
		best.value = other.points[other.held] - p.points[p.held]
	}
	ply.own = s.movesOf(s.mover, ply.own[:0])
	for i := range ply.own {
		if m := ply.own[i].bestOut; m != nil && m.score+2*other.points[other.held] > best.value {
			best.value, best.move = m.score+2*other.points[other.held], m.id
		}
	}
	return best
}

func (m *play) idOrPass() uint16 {
	if m == nil {
		return 0
	}
	return m.id
}

// listChoices lists the moves after which the game goes on. Those that cannot beat alpha are left out, and only raise best's bound.
func (s *solver) listChoices(ply *ply, alpha int32, best *result) {
	ply.theirs, ply.choices = s.movesOf(1-s.mover, ply.theirs[:0]), ply.choices[:0]
	s.fillOutlook(&ply.outlook, ply.own, ply.theirs)
	consider := func(m *play) {
		if ceiling := s.ceiling(&ply.outlook, m); ceiling > alpha {
			ply.choices = append(ply.choices, choice{m, s.estimate(&ply.outlook, m), ceiling})
		} else if ceiling > best.value {
			best.value, best.move = ceiling, m.idOrPass()
		}
	}
	for i := range ply.own {
		for k := range ply.own[i].plays {
			if m := &ply.own[i].plays[k]; !s.players[s.mover].goesOut(m) {
				consider(m)
			}
		}
	}
	if !s.passed {
		consider(nil)
	}
}

// tryMoves raises best by the moves after which the game goes on, the most promising first.
func (s *solver) tryMoves(turn, depth int, alpha, beta int32, hint uint16, best *result) {
	ply := &s.plies[turn]
	s.listChoices(ply, alpha, best)
	choices, isGuess, reach := ply.choices, false, depth
	if len(choices) <= 3 && depth > 0 { // a player who is nearly stuck makes a long game, but few lines
		reach++
	}
	for i := 0; i < min(len(choices), cmp.Or(s.width, len(choices))) && !s.isStopped; i++ {
		if i < 3 { // most searches end after a move or two, and need no sorting
			moveBestToFront(choices[i:], hint)
		} else if i == 3 && depth > 0 {
			slices.SortFunc(choices[i:], func(a, b choice) int { return int(b.estimate - a.estimate) })
		}
		c := choices[i]
		if c.ceiling <= alpha {
			if c.ceiling > best.value {
				best.value = c.ceiling
			}
			continue
		}
		value, isProven := c.estimate, false
		if depth > 0 {
			value, isProven = s.tryMove(turn, reach, c.play, alpha, beta, i == 0)
		}
		if isGuess = isGuess || !isProven; value > best.value {
			best.value, best.move, alpha = value, c.idOrPass(), max(alpha, value)
		}
		if value >= beta {
			isGuess = !isProven // one proven move is enough for a lower bound
			break
		}
	}
	if isGuess {
		best.depth = uint8(depth)
	}
}

func moveBestToFront(choices []choice, hint uint16) {
	best := 0
	for i := range choices {
		if choices[i].idOrPass() == hint {
			best = i
			break
		} else if choices[i].estimate > choices[best].estimate {
			best = i
		}
	}
	choices[0], choices[best] = choices[best], choices[0]
}

// tryMove returns a move's value, or a bound on it. Any move but the first is probably worse, and is first only tested for that.
func (s *solver) tryMove(turn, depth int, m *play, alpha, beta int32, isFirst bool) (value int32, isProven bool) {
	score := int32(0)
	if m != nil {
		score = m.score
	}
	before := s.make(m)
	var r result
	if !isFirst && alpha+1 < beta {
		r = s.search(turn+1, depth-1, score-alpha-1, score-alpha)
	}
	if r.bound == 0 || score-r.value > alpha && score-r.value < beta {
		r = s.search(turn+1, depth-1, score-beta, score-alpha)
	}
	s.takeBack(before)
	return score - r.value, r.depth == proven
}

// line plays the game out from the root's result.
func (s *solver) line(root result) Ending {
	ending, r := Ending{Exact: root.depth == proven}, root
	s.ctx, s.limit, s.isStopped = context.Background(), 0, false // what is left takes little time
	for sign := 1; ; sign = -sign {
		p, other := &s.players[s.mover], &s.players[1-s.mover]
		m := s.bestMove(r, ending.Exact)
		move := s.unpack(m)
		ending.Moves, ending.Value = append(ending.Moves, move), ending.Value+sign*move.Score
		switch {
		case m != nil && p.goesOut(m):
			ending.Value += sign * 2 * int(other.points[other.held])
			return ending
		case m == nil && s.passed:
			ending.Value += sign * int(other.points[other.held]-p.points[p.held])
			return ending
		}
		if s.make(m); ending.Exact {
			r = result{value: int32(move.Score) - r.value, move: s.resultAt(s.hash()).move}
		} else if r = *s.resultAt(s.hash()); r.hash != s.hash() || r.bound == atMost {
			r = s.search(0, 1, -noCeiling, noCeiling)
		}
	}
}

// bestMove returns the move that a result names, or nil for a pass. As two moves may have one id, an exact line takes the first that is shown to reach the value.
func (s *solver) bestMove(r result, isExact bool) *play {
	p, other := &s.players[s.mover], &s.players[1-s.mover]
	var named, others []*play
	for _, moves := range s.movesOf(s.mover, nil) {
		for i := range moves.plays {
			if m := &moves.plays[i]; m.id == r.move {
				named = append(named, m)
			} else if p.goesOut(m) && isExact && m.score+2*other.points[other.held] == r.value {
				return m
			} else {
				others = append(others, m)
			}
		}
	}
	if r.move == 0 {
		named = append(named, nil)
	}
	for _, m := range append(append(named, others...), nil) {
		value := other.points[other.held] - p.points[p.held]
		if !isExact {
			return m
		} else if m != nil && p.goesOut(m) {
			value = m.score + 2*other.points[other.held]
		} else if m != nil || !s.passed {
			value, _ = s.tryMove(0, proven, m, r.value-1, r.value, true)
		}
		if value >= r.value {
			return m
		}
	}
	return nil
}
