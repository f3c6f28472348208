package boggle

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// A Word is a word on a board, with one way to trace it.
type Word struct {
	Word  string // as the dictionary spells it
	Score int
	Path  []Cell // a cell for each die
}

// A Solution is all that a board holds.
type Solution struct {
	Score   int
	Longest string // the first in order of the longest words, or empty
	Words   []Word // in code-point order
}

// A board gets a thread for each so many cells.
const cellsPerThread = 1000

// Solve finds the words on b. It fails if ctx ends, or if blanks or repeated
// letters give the board more paths than some seconds can cover.
func (g *Game) Solve(ctx context.Context, b *Board) (Solution, error) {
	gr := new(graph)
	if err := gr.load(g, b); err != nil {
		return Solution{}, err
	}
	if gr.isHopeless(g) {
		return Solution{}, errTooManyPaths
	}
	// Words with different first letters share no work.
	searchers := make([]*searcher, min(g.threads, bits.OnesCount64(gr.starts|1), 1+len(b.cells)/cellsPerThread))
	var byLetter [dawg.MaskLetters][]Word
	work.Each(len(byLetter), len(searchers), func(w int) func(int) bool {
		s := newSearcher(g, gr)
		searchers[w], s.paths, s.list = s, g.paths, &wordList{words: make([]Word, 0, 2048)}
		s.begin(ctx)
		return func(code int) bool {
			if first := len(s.list.words); gr.starts>>code&1 != 0 {
				s.search(code)
				byLetter[code] = s.list.words[first:]
				if len(b.cells) > startsPerRun { // each run's words are in order
					slices.SortFunc(byLetter[code], func(x, y Word) int { return strings.Compare(x.Word, y.Word) })
				}
			}
			return s.err == nil
		}
	})

	solution := Solution{Words: searchers[0].list.words}
	var steps int64
	for _, s := range searchers {
		if steps += s.steps; s.err != nil {
			return Solution{}, s.err
		}
		solution.Score += s.score
	}
	if steps > stepLimit(b) { // so that the outcome does not depend on the threads
		return Solution{}, errTooManyPaths
	}
	if len(searchers) > 1 {
		solution.Words = slices.Concat(byLetter[:]...)
	}
	solution.Longest = longestOf(solution.Words)
	return solution, nil
}

func longestOf(words []Word) (longest string) {
	most := 0
	for _, w := range words {
		if n := utf8.RuneCountInString(w.Word); n > most {
			longest, most = w.Word, n
		}
	}
	return longest
}

// Without returns the solution that the board has if the dictionary lacks the words for which skip returns true.
func (s Solution) Without(skip func(word string) bool) (rest Solution) {
	for _, w := range s.Words {
		if !skip(w.Word) {
			rest.Words, rest.Score = append(rest.Words, w), rest.Score+w.Score
		}
	}
	rest.Longest = longestOf(rest.Words)
	return rest
}

// A wordList collects a searcher's words. Their texts and paths are cut from
// blocks, so that a word costs no allocation of its own.
type wordList struct {
	words []Word
	text  strings.Builder
	cells []Cell
}

// add lists the searcher's prefix of so many letters.
func (l *wordList) add(s *searcher, letters int) {
	block := min(256+8*len(l.words), 1<<14) // most boards have few words
	if l.text.Cap()-l.text.Len() < utf8.UTFMax*letters {
		l.text = strings.Builder{}
		l.text.Grow(utf8.UTFMax * max(letters, block))
	}
	start := l.text.Len()
	for _, code := range s.prefix[:letters] {
		l.text.WriteRune(s.game.dict.Rune(s.letter(int(code))))
	}
	word := Word{Word: l.text.String()[start:], Score: s.game.points(letters)}
	if n := len(s.trail); s.paths {
		if len(l.cells) < n {
			l.cells = make([]Cell, max(n, block))
		}
		word.Path, l.cells = l.cells[:n:n], l.cells[n:]
		for i, at := range s.trail {
			word.Path[i] = s.cellAt(at)
		}
	}
	if len(l.words) == cap(l.words) {
		l.words = slices.Grow(l.words, 3*len(l.words)) // append would copy five times as much
	}
	l.words = append(l.words, word)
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

// Explain says why a word that Solve did not list is not on b.
func (g *Game) Explain(b *Board, word string) string {
	word = g.Spell(word)
	if n := utf8.RuneCountInString(word); !g.dict.Contains(word) {
		return "it is not in the dictionary"
	} else if n < g.minLen {
		return fmt.Sprintf("it has %d letters, and the shortest word has %d", n, g.minLen)
	}
	have := map[rune]int{}
	for i := range b.cells {
		for _, r := range b.Die(Cell{i / b.size.Cols, i % b.size.Cols}) {
			have[r]++
		}
	}
	for _, r := range word {
		switch {
		case have[r] > 0:
			have[r]--
		case have['?'] > 0:
			have['?']--
		default:
			return fmt.Sprintf("it needs %d of the letter %c, and the board has fewer", strings.Count(word, string(r)), r)
		}
	}
	return "the board has its letters, but no path through touching dice, each used once, spells it"
}
