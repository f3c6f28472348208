package boggle

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// A Word is a word on a board, with one way to trace it.
type Word struct {
	Text  string
	Score int
	Path  []Cell // a cell for each die
}

// A Solution is all that a board holds.
type Solution struct {
	Score   int
	Longest string // the first in order of the longest words, or empty
	Words   []Word // in code-point order
}

const (
	// A board gets a thread for each so many cells, up to maxSolveThreads: each
	// thread needs its own copy of the board.
	cellsPerThread  = 2000
	maxSolveThreads = 8
)

// Solve finds the words on b. It fails if ctx ends, or if blanks or repeated
// letters give the board more paths than some seconds can cover.
func (g *Game) Solve(ctx context.Context, b *Board) (Solution, error) {
	searchers := make([]*searcher, min(g.threads, maxSolveThreads, 1+len(b.cells)/cellsPerThread))
	// Words with different first letters have nothing in common, so letters are
	// the units of work. One letter at a time also keeps the trie small.
	var next atomic.Int32
	work := func(i int) {
		s := newSearcher(g)
		searchers[i], s.list = s, newWordList(g)
		if err := s.load(ctx, b); err != nil {
			s.err = err
		}
		for bit := next.Add(1) - 1; bit < dawg.MaskLetters && s.err == nil; bit = next.Add(1) - 1 {
			if letter := uint64(1) << bit & s.onBoard; letter != 0 {
				first := len(s.list.words)
				s.init(g.dict.Root(), s.onBoard)
				s.search(letter)
				slices.SortFunc(s.list.words[first:], byText)
			}
		}
	}
	var others sync.WaitGroup
	for i := 1; i < len(searchers); i++ {
		others.Go(func() { work(i) })
	}
	work(0)
	others.Wait()

	var solution Solution
	var steps int64
	for _, s := range searchers {
		if steps += s.steps; s.err != nil {
			return Solution{}, s.err
		}
		solution.Score += s.score
		if solution.Words == nil {
			solution.Words = s.list.words
		} else {
			solution.Words = append(solution.Words, s.list.words...)
		}
	}
	if steps > stepLimit(b) { // so that the outcome does not depend on the threads
		return Solution{}, errTooManyPaths
	}
	if len(searchers) > 1 {
		slices.SortStableFunc(solution.Words, byText)
	}
	longest := 0
	for _, w := range solution.Words {
		if n := utf8.RuneCountInString(w.Text); n > longest {
			solution.Longest, longest = w.Text, n
		}
	}
	return solution, nil
}

func byText(x, y Word) int { return strings.Compare(x.Text, y.Text) }

// A step is one letter of a prefix: its place in the grid, and its bit.
type step struct {
	at  int32
	bit uint8
}

// A wordList collects a searcher's words. Their texts and paths are cut from
// blocks, so that a word costs no allocation of its own.
type wordList struct {
	trail []step // the prefix that the searcher is at
	words []Word
	text  strings.Builder
	cells []Cell
}

func newWordList(g *Game) *wordList {
	return &wordList{trail: make([]step, g.dict.MaxLen()), words: make([]Word, 0, 2048)}
}

// add lists the first letters of the trail as a word.
func (l *wordList) add(s *searcher, letters int) {
	const block = 1 << 14
	if l.text.Cap()-l.text.Len() < utf8.UTFMax*letters {
		l.text = strings.Builder{}
		l.text.Grow(utf8.UTFMax * block)
	}
	if s.game.paths && cap(l.cells) < letters {
		l.cells = make([]Cell, 0, block)
	}
	start, path := l.text.Len(), l.cells
	for i, step := range l.trail[:letters] {
		l.text.WriteRune(s.game.dict.Rune(s.letter(int(step.bit))))
		if s.game.paths && (i == 0 || step.at != l.trail[i-1].at) {
			path = append(path, s.cellAt(step.at))
		}
	}
	l.cells = path[len(path):]
	l.words = append(l.words, Word{l.text.String()[start:], s.game.points(letters), slices.Clip(path)})
}

// Spell returns text as a [Word] would spell it: with the dictionary's case and
// letter folds. A character outside the alphabet stays as it is.
func (g *Game) Spell(text string) string {
	var spelled strings.Builder
	for text != "" {
		l, size, _ := g.readLetter(text)
		if l == dawg.NoLetter {
			return spelled.String() + text
		}
		spelled.WriteRune(g.dict.Rune(l))
		text = text[size:]
	}
	return spelled.String()
}
