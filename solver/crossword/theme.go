package crossword

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

const maxThemeWords = 200

// The search for places counts its work in dead ends, and each place that it tries as some more.
const (
	themeBudget = 40_000
	placeBudget = 300
	placeCost   = 20
)

// Place writes as many of a theme's words into g as it finds room for, in the dictionary
// or not, and returns the others as they were given. It keeps a word only if the
// grid can still be filled. Earlier words come first, and seed chooses among the places.
//
// Spaces and punctuation in a word are dropped. On a large grid it gives up after some seconds,
// with the best so far. If ctx ends first, it returns that with the context's error.
func (f *Filler) Place(ctx context.Context, g Grid, theme []string, seed uint64) (themed Grid, leftOut []string, err error) {
	spelled, err := f.themeWords(theme)
	if err = cmp.Or(err, g.check()); err != nil {
		return nil, nil, err
	}
	p := placer{Filler: f, ctx: ctx, opts: Options{Seed: seed, Threads: 1}, entries: g.Entries(), budget: themeBudget, best: g.clone()}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(p.entries), func(a, b int) { p.entries[a], p.entries[b] = p.entries[b], p.entries[a] })
	for i := range theme {
		hasEntry := slices.ContainsFunc(p.entries, func(e Entry) bool { return p.withWord(g, e, spelled[i]) != nil })
		if hasEntry && !slices.Contains(spelled[:i], spelled[i]) {
			p.words = append(p.words, spelled[i])
		}
	}
	p.placeFrom(0, g, 0)
	for i, word := range theme {
		if !p.has(p.best, spelled[i]) {
			leftOut = append(leftOut, word)
		}
	}
	return p.best, leftOut, ctx.Err()
}

// themeWords returns a theme's words as a grid spells them.
func (f *Filler) themeWords(theme []string) ([]string, error) {
	if len(theme) > maxThemeWords {
		return nil, message.Errorf("the theme has %d words; the limit is %d", len(theme), maxThemeWords)
	}
	spelled := make([]string, len(theme))
	for i, typed := range theme {
		var word []rune
		for r := range text.Chars(typed) {
			if unicode.IsLetter(r) {
				word = append(word, f.fold(r))
			} else if !text.IsSpace(r) && !strings.ContainsRune(`-'’.:!?"“”«»`, r) {
				return nil, message.Errorf("the theme word %.40q has %q, which is no letter", typed, r)
			}
		}
		spelled[i] = string(word)
	}
	return spelled, nil
}

// A placer searches by branch and bound for the most words that a grid can take.
type placer struct {
	*Filler
	ctx     context.Context
	opts    Options
	entries []Entry
	words   []string // those that fit some entry
	budget  int

	best Grid
	most int // words in best
}

// placeFrom tries each entry for word i, and then leaves it out. g has so many of the words before it.
func (p *placer) placeFrom(i int, g Grid, placed int) {
	if placed > p.most {
		p.best, p.most = g.clone(), placed
	}
	canGain := func() bool { return placed+len(p.words)-i > p.most && p.budget > 0 && p.ctx.Err() == nil }
	if !canGain() {
		return
	}
	if p.has(g, p.words[i]) {
		p.placeFrom(i+1, g, placed+1)
		return
	}
	for _, e := range p.entries {
		if next := p.withWord(g, e, p.words[i]); next != nil && canGain() && p.canFill(g, next) {
			p.placeFrom(i+1, next, placed+1)
		}
	}
	p.placeFrom(i+1, g, placed)
}

func (p *placer) folded(g Grid, e Entry) string { return strings.Map(p.fold, g.Word(e)) }

func (p *placer) has(g Grid, word string) bool {
	return slices.ContainsFunc(p.entries, func(e Entry) bool { return p.folded(g, e) == word })
}

// withWord returns a new grid with the word in e, or nil if it does not fit the letters there.
func (p *placer) withWord(g Grid, e Entry, word string) Grid {
	letters := []rune(word)
	if !slices.EqualFunc(letters, []rune(p.folded(g, e)), func(letter, cell rune) bool { return cell == free || cell == letter }) {
		return nil
	}
	g = g.clone()
	for i := range e.Len {
		row, col := e.cell(i)
		cell := &g[row][col]
		if cell.Text == Free {
			cell.Text = string(letters[0])
		}
		letters = letters[utf8.RuneCountInString(cell.Text):]
	}
	return g
}

// canFill reports whether a short search fills next, which is g with one more word.
func (p *placer) canFill(g, next Grid) bool {
	p.budget -= placeCost
	for _, e := range p.entries { // Fill would let any entry stand that the new letters have completed
		if word := p.folded(next, e); word != p.folded(g, e) && !next.isOpen(e) && !slices.Contains(p.words, word) {
			if _, ok := p.Weight(word); !ok {
				return false
			}
		}
	}
	j, err := p.newJob(p.ctx, next, p.opts)
	if err != nil {
		return false
	}
	defer func() { p.budget -= j.deadEnds }()
	return j.start(sameWord) && j.findFill(placeBudget) == filled
}
