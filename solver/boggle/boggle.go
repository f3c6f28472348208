// Package boggle finds and scores the words on Boggle boards of any size, in
// any alphabet.
//
// Cells are not tried one by one. A prefix has a bitboard of the cells where it
// can end, and a step is a few ANDs: the state's letter mask with the letters
// next to those cells, then their neighbours with the cells that hold the letter,
// less the cells in use. A prefix is met once however many paths spell it, so blanks and repeated
// letters cost little. Where a set may have used a cell twice, the word is traced back before it counts.
//
// Past 64 cells the set is a list. Such a board is taken 2,048 starting cells at a time, and drops the branches
// that it has used up. To take all at once was 4 times slower at 1000x1000, and to walk each path up to twice.
//
// A [Game] joins a dictionary and rules. [Game.Solve] lists a board's words
// with their paths, and a [Scorer] adds up points alone, for many boards.
package boggle

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
	"unicode"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/boggle/internal/stream"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// Rules name a table of points by word length.
type Rules string

// The rule sets. Words have 3 letters or more in Classic and WordHunt, and 4 or
// more in the others.
const (
	Classic  Rules = "classic"  // 1, 1, 2, 3, 5, then 11 from 8 letters
	Big      Rules = "big"      // as Classic, from 4 letters
	SuperBig Rules = "superbig" // as Big, but 2 a letter from 9 letters
	WordHunt Rules = "wordhunt" // 100, 400, 800, 1400, then 400 more a letter; implies PlainQ

	counting Rules = "counting" // a point a word
)

func (r Rules) shortest() int {
	if r == Big || r == SuperBig {
		return 4
	}
	return 3
}

// unit returns the number that all points are multiples of.
func (r Rules) unit() int {
	if r == WordHunt {
		return 100
	}
	return 1
}

func (r Rules) points(letters int) int {
	switch {
	case r == counting:
		return 1
	case letters < r.shortest():
		return 0
	case r == WordHunt && letters < 6:
		return [...]int{3: 100, 400, 800}[letters]
	case r == WordHunt:
		return 1400 + 400*(letters-6)
	case r == SuperBig && letters > 8:
		return 2 * letters
	}
	return [...]int{3: 1, 1, 2, 3, 5, 11}[min(letters, 8)]
}

// Options are a game's rules. The zero value is classic Boggle.
type Options struct {
	Rules Rules
	// MinLen, if not 0, replaces the rules' shortest word. Words that are too
	// short for the rules then count, for no points.
	MinLen int
	// PlainQ makes a q on the board the letter Q, not the Qu die.
	PlainQ bool
	// SkipPaths leaves the paths out of solutions, of which they are the bulk.
	SkipPaths bool
	// Avoid, if not nil, has words that no rolled or made board may spell, in the dictionary or not.
	// Those of fewer than three letters do not count.
	Avoid *dawg.Dict
	// Threads is for Solve on a large board, ScoreBatches and Best. 0 is all cores.
	Threads int
}

// A Game is a dictionary with rules. It is safe for concurrent use.
type Game struct {
	dict    *dawg.Dict
	rules   Rules
	minLen  int
	plainQ  bool
	paths   bool
	threads int
	avoid   *Game // counts the words of Options.Avoid, or nil

	letters []dawg.Letter // what a blank can be: the alphabet without marks such as '
	q, u    dawg.Letter
	latin   bool     // whether the alphabet has any of a to z
	russian bool     // or any of а to я
	bare    [256]die // by byte: its die if it is a Latin letter, or else notQuick

	// What the game's scorers share.
	offered atomic.Int64 // boards so far
	unfold  sync.Once
	trie    *stream.Trie
	bag     func() letterBag
}

// NewGame returns a game on dict. It builds nothing, and takes microseconds.
func NewGame(dict *dawg.Dict, opts Options) (*Game, error) {
	rules := cmp.Or(opts.Rules, Classic)
	switch {
	case rules != Classic && rules != Big && rules != SuperBig && rules != WordHunt:
		return nil, message.Errorf("unknown rules %q: use %s, %s, %s or %s", rules, Classic, Big, SuperBig, WordHunt)
	case opts.MinLen < 0:
		return nil, message.Errorf("the minimum length is %d: it cannot be negative", opts.MinLen)
	case opts.Threads < 0:
		return nil, message.Errorf("the number of threads is %d: it cannot be negative", opts.Threads)
	}
	g := &Game{
		dict:    dict,
		rules:   rules,
		minLen:  cmp.Or(opts.MinLen, rules.shortest()),
		plainQ:  opts.PlainQ || rules == WordHunt,
		paths:   !opts.SkipPaths,
		threads: cmp.Or(opts.Threads, runtime.GOMAXPROCS(0)),
	}
	g.bag = sync.OnceValue(g.newLetterBag)
	if opts.Avoid != nil {
		g.avoid = newCounter(opts.Avoid, Classic.shortest(), g.plainQ)
	}
	g.q, g.u = text.AnyCase(dict, 'q'), text.AnyCase(dict, 'u')
	for l := range dawg.Letter(dict.AlphabetLen()) {
		r := dict.Rune(l)
		if unicode.IsLetter(r) {
			g.letters = append(g.letters, l)
		}
		g.latin = g.latin || isLatin(r)
		g.russian = g.russian || isRussian(r)
	}
	for b := range g.bare {
		g.bare[b] = notQuick
	}
	for r := 'a'; r <= 'z'; r++ {
		for _, b := range [...]rune{r, r - 'a' + 'A'} {
			if l := text.AnyCase(dict, b); r == 'q' && g.latin && !g.plainQ {
				g.bare[b] = quDie
			} else if l != dawg.NoLetter {
				g.bare[b] = die(l)
			}
		}
	}
	return g, nil
}

// newCounter returns a game in which each word is one point.
func newCounter(dict *dawg.Dict, minLen int, plainQ bool) *Game {
	g, _ := NewGame(dict, Options{MinLen: minLen, PlainQ: plainQ, Threads: 1}) // these options are valid
	g.rules = counting
	return g
}

func isLatin(r rune) bool   { return 'a' <= r|0x20 && r|0x20 <= 'z' }
func isRussian(r rune) bool { return 'А' <= r && r <= 'я' || r == 'ё' || r == 'Ё' }

// points returns what a word of so many letters scores.
func (g *Game) points(letters int) int {
	if letters < g.minLen {
		return 0
	}
	return g.rules.points(letters)
}
