package boggle

import (
	"context"
	"iter"
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/boggle/internal/stream"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// A Scorer adds up the points of one board after another. It keeps its working
// memory, so once that has grown to fit, a board allocates nothing. Each
// goroutine needs a Scorer of its own; all can share one Game.
type Scorer struct {
	game     *Game
	searcher *searcher
	parser   parser
	batch    *stream.Batch // nil until it pays

	// The batch reads its boards through one closure, made once.
	get    func(i int) (*Board, error)
	source stream.Source
	dice   []die

	// AppendScores reads its boards through one closure, made once.
	texts []string
	size  Size
	read  func(i int) (*Board, error)
}

// NewScorer returns a scorer for the game's boards.
func (g *Game) NewScorer() *Scorer {
	s := &Scorer{game: g, searcher: newSearcher(g, new(graph)), parser: parser{game: g, board: new(Board)}}
	s.read = func(i int) (*Board, error) { return s.parser.board, s.parser.parse(s.texts[i], s.size) }
	s.source = func(i int) (stream.Size, []die) {
		b, err := s.get(i)
		if err != nil {
			return stream.Size{}, nil
		}
		if len(b.faces) == 0 {
			return stream.Size(b.size), b.cells
		}
		s.dice = append(s.dice[:0], b.cells...)
		for i, c := range s.dice {
			if c <= firstFace && b.faces[firstFace-c].start == b.faces[firstFace-c].end { // no word can use it
				s.dice[i] = hole
			}
		}
		return stream.Size(b.size), s.dice
	}
	return s
}

// streamTrie returns nil if the dictionary is too large to unfold, or if the
// game has not yet had enough boards, with these, to repay that.
func (g *Game) streamTrie(boards int) *stream.Trie {
	if g.offered.Add(int64(boards)) <= int64(g.dict.Len()/200) {
		return nil
	}
	g.unfold.Do(func() {
		rules := stream.Rules{Dict: g.dict, Points: g.points, Unit: g.rules.unit(), Q: g.q, U: g.u}
		if g.plainQ {
			rules.Q = dawg.NoLetter
		}
		g.trie = stream.Unfold(rules)
	})
	return g.trie
}

// Score returns the points of all words on b. It fails as [Game.Solve] does.
func (s *Scorer) Score(b *Board) (int, error) {
	if err := s.searcher.load(s.game, b); err != nil {
		return 0, err
	}
	if s.searcher.isHopeless(s.game) {
		return 0, errTooManyPaths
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
// This is the fastest way to score boards of up to 64 cells; give it some
// hundreds at a time. Once a game has had a board for each 200 words, it
// unfolds its dictionary into a trie of 20 to 40 bytes a word, which its scorers
// share, and searches that, with AVX2 where the processor has it.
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
		if trie := s.game.streamTrie(len(scores)); trie != nil {
			s.batch = stream.NewBatch(trie, false)
		}
	}
	for i := range scores {
		scores[i] = stream.Unscored
	}
	if s.batch != nil {
		s.get = get
		s.batch.ScoreEach(scores, s.source)
	}
	for i := range scores {
		if scores[i] != stream.Unscored {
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

// ScoreBatches is [Scorer.AppendScores] for each of the batches, on the game's
// threads. It yields their scores in order, and ends after the first error. It
// reads a few batches ahead, on a goroutine of its own.
func (g *Game) ScoreBatches(batches iter.Seq[[]string], size Size) iter.Seq2[[]int, error] {
	type result struct {
		scores []int
		err    error
	}
	return func(yield func([]int, error) bool) {
		for r := range work.Stream(batches, g.threads, func() func([]string) result {
			scorer := g.NewScorer()
			return func(boards []string) (r result) {
				r.scores, r.err = scorer.AppendScores(nil, boards, size)
				return r
			}
		}) {
			if !yield(r.scores, r.err) || r.err != nil {
				return
			}
		}
	}
}
