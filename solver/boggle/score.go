package boggle

import (
	"context"
	"slices"
)

// A Scorer adds up the points of one board after another. It keeps its working
// memory, so once that has grown to fit, a board allocates nothing. Each
// goroutine needs a Scorer of its own; all can share one Game.
type Scorer struct {
	game     *Game
	searcher *searcher
	parser   parser
	batch    *batch // nil until it pays

	// AppendScores reads its boards through one closure, made once.
	texts []string
	size  Size
	read  func(i int) (*Board, error)
}

// NewScorer returns a scorer for the game's boards.
func (g *Game) NewScorer() *Scorer {
	s := &Scorer{game: g, searcher: newSearcher(g, new(graph)), parser: parser{game: g, board: new(Board)}}
	s.read = func(i int) (*Board, error) { return s.parser.board, s.parser.parse(s.texts[i], s.size) }
	return s
}

// Score returns the points of all words on b. It fails as [Game.Solve] does.
func (s *Scorer) Score(b *Board) (int, error) {
	if err := s.searcher.load(s.game, b); err != nil {
		return 0, err
	}
	s.searcher.begin(context.Background())
	for codes := s.searcher.starts; codes != 0; codes &= codes - 1 {
		s.searcher.search(lowest(codes))
	}
	if s.searcher.err != nil {
		return 0, s.searcher.err
	}
	return s.searcher.score, nil
}

// AppendScores reads each of boards as [Game.ParseBoard] does, and appends its
// score to scores. On an error, the scores end before the board at fault.
//
// This is the fastest way to score boards of up to 32 cells; give it some
// hundreds at a time. Once a game has had a board for each 200 words, it
// unfolds its dictionary into a trie of 20 to 40 bytes a word, which its scorers
// share, and searches that with AVX2 where the processor has it.
func (s *Scorer) AppendScores(scores []int, boards []string, size Size) ([]int, error) {
	start := len(scores)
	scores = slices.Grow(scores, len(boards))[:start+len(boards)]
	s.texts, s.size = boards, size
	n, err := s.scoreEach(scores[start:], s.read)
	s.texts = nil
	return scores[:start+n], err
}

// scoreEach fills scores, and returns how many it filled before an error. A
// board from get need last only until the next call.
func (s *Scorer) scoreEach(scores []int, get func(i int) (*Board, error)) (int, error) {
	if s.batch == nil {
		s.batch = s.game.newBatch(len(scores))
	}
	for i := range scores {
		scores[i] = unscored
	}
	if s.batch != nil {
		s.batch.scoreEach(scores, get)
	}
	for i := range scores {
		if scores[i] != unscored {
			continue
		}
		b, err := get(i)
		if err == nil {
			scores[i], err = s.Score(b)
		}
		if err != nil {
			return i, err
		}
	}
	return len(scores), nil
}

// unscored marks a board that a batch left to the searcher.
const unscored = -1
