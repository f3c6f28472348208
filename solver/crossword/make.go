package crossword

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// A Style is a custom for grids. In both, a grid stays the same in a half turn, its
// cells hang together, and no entry has fewer than three letters.
type Style int

const (
	American Style = iota // every cell is in two entries
	Lattice               // no entries lie side by side, as in Russian and British crosswords
)

const shortestEntry = 3

// MakeOptions adjusts [Filler.Make]. The zero value is useful.
type MakeOptions struct {
	Options
	Style Style
	// Theme is words to put in, in the dictionary or not. If there is no room for all, the earlier ones come first.
	Theme []string
	// MaxEntries is the most entries. For 0 it is the custom: 78 at 15x15, and 140 at 21x21.
	MaxEntries int
}

// A Design is a new grid with its fill.
type Design struct {
	Grid Grid // has the theme's letters alone
	Fill Grid
	// LeftOut are the theme's words that found no room, and Unpaired those that have
	// an ordinary entry, and none of the theme, in the symmetric place. Both are as they were given.
	LeftOut, Unpaired []string
}

// ErrNoDesign is the error of [Filler.Make] if it gives up.
var ErrNoDesign = message.Errorf("no grid was found that these words can fill; allow more words or more entries, or try another size or seed")

// Make designs a grid around a theme, and fills it. The theme's words lie across, and those of one length
// in symmetric places. In a lattice, words that find no such place may go anywhere.
//
// If ctx ends first, Make returns the best design so far, if it has one, with the context's error.
func (f *Filler) Make(ctx context.Context, rows, cols int, opts MakeOptions) (Design, error) {
	if min(rows, cols) < shortestEntry || max(rows, cols) > maxSide {
		return Design{}, message.Errorf("a grid to make has %d to %d rows and columns", shortestEntry, maxSide)
	}
	m := &maker{Filler: f, ctx: ctx, opts: opts, rows: rows, cols: cols}
	m.opts.Threads = cmp.Or(max(opts.Threads, 0), runtime.GOMAXPROCS(0))
	m.opts.MaxEntries = cmp.Or(opts.MaxEntries, (10*rows*cols+29*(rows+cols))/40)
	spelled, err := f.themeWords(opts.Theme)
	if err != nil {
		return Design{}, err
	}
	m.theme = m.fittingWords(spelled)
	best := m.findTrial(m.theme)
	if best == nil {
		return Design{}, cmp.Or(ctx.Err(), ErrNoDesign)
	}
	d := Design{Grid: best.grid}
	if opts.Style == Lattice && slices.ContainsFunc(spelled, func(word string) bool { return !slices.Contains(best.theme, word) }) {
		if themed, _, err := f.Place(ctx, d.Grid, spelled, opts.Seed); err == nil {
			d.Grid = themed
		}
	}
	if slices.Equal(d.Grid.Rows(), best.grid.Rows()) {
		best.job.opts = m.opts.Options
		best.improveFor(3 * briefPatches)
		d.Fill, err = best.result(), best.stopError()
	} else if d.Fill, err = f.Fill(ctx, d.Grid, opts.Options); d.Fill == nil || slices.ContainsFunc(d.Fill.Entries(), d.Fill.isOpen) {
		d.Grid, d.Fill = best.grid, best.result()
	}
	d.noteTheme(opts, spelled)
	return d, err
}

// noteTheme sets LeftOut and Unpaired.
func (d *Design) noteTheme(opts MakeOptions, spelled []string) {
	entries := d.Grid.Entries()
	for i, word := range spelled {
		at := slices.IndexFunc(entries, func(e Entry) bool { return d.Grid.Word(e) == word })
		if at < 0 {
			d.LeftOut = append(d.LeftOut, opts.Theme[i])
			continue
		}
		opposite := entries[at]
		opposite.Row, opposite.Col = len(d.Grid)-1-opposite.Row, len(d.Grid[0])-opposite.Col-opposite.Len
		if opts.Style == American && len(spelled) > 1 && !slices.Contains(spelled, d.Grid.Word(opposite)) {
			d.Unpaired = append(d.Unpaired, opts.Theme[i])
		}
	}
}

// A maker is one call of Make.
type maker struct {
	*Filler
	ctx        context.Context
	opts       MakeOptions
	rows, cols int
	theme      []string // as a grid spells it
	tried      int      // grids
	pickiness  int      // how much a grid's looks count against the ease of its fill, up to 10
	odds       oddsCache
}

// fittingWords returns those of the theme's words that a row can hold, as far as they leave the grid room for others.
func (m *maker) fittingWords(theme []string) (words []string) {
	room := max(m.rows*m.cols*2/5, 2*m.cols)
	for _, word := range theme {
		if n := utf8.RuneCountInString(word); shortestEntry <= n && n <= min(m.cols, room) && !slices.Contains(words, word) {
			words, room = append(words, word), room-n
		}
	}
	return words
}

// A trial is a grid with a first fill.
type trial struct {
	*job
	theme []string
	merit float64
}

// The search for a trial tries grids in rounds, and gives each a short search for a fill.
const (
	gridsInRound   = 4
	enoughTrials   = 4
	trialDeadEnds  = 1500
	roundsForTheme = 8
)

// findTrial returns the best of a few trials. Where it finds none, it gives up the theme's symmetry, and then its words from the last.
func (m *maker) findTrial(theme []string) *trial {
	rounds := roundsForTheme * max(1, 100/(m.rows*m.cols)) // small grids are quick, and few of them can be filled
	for ; m.ctx.Err() == nil; theme = theme[:len(theme)-1] {
		best := m.bestTrial(theme, true, rounds)
		if best == nil && len(theme) > 1 && rounds >= roundsForTheme/2 {
			best = m.bestTrial(theme, false, rounds/4)
		}
		if best != nil || len(theme) == 0 {
			return best
		}
		rounds = max(rounds/2, 2)
	}
	return nil
}

func (m *maker) bestTrial(theme []string, inPairs bool, rounds int) (best *trial) {
	m.pickiness = 10
	for found := 0; rounds > 0 && found < enoughTrials && m.ctx.Err() == nil; rounds-- {
		var trials [gridsInRound]*trial
		work.Each(len(trials), m.opts.Threads, func(int) func(int) bool {
			return func(i int) bool {
				trials[i] = m.newTrial(theme, inPairs, rand.New(rand.NewPCG(m.opts.Seed, uint64(m.tried+i))))
				return true
			}
		})
		for _, d := range trials {
			if d == nil {
				continue
			} else if found++; best == nil || d.merit > best.merit {
				best = d
			}
		}
		if m.tried += len(trials); best != nil {
			rounds = min(rounds, 3)
		} else {
			m.pickiness = max(m.pickiness*3/4, 2)
		}
		if m.opts.Progress != nil {
			m.opts.Progress(Progress{Grids: m.tried})
		}
	}
	return best
}

// newTrial designs one grid, and returns nil unless a short search fills it.
func (m *maker) newTrial(theme []string, inPairs bool, rng *rand.Rand) *trial {
	p := m.design(theme, inPairs, rng)
	if p == nil {
		return nil
	}
	g := p.grid()
	for _, e := range g.Entries() { // the filler would let any word stand that the theme's letters make
		if _, isListed := m.Weight(g.Word(e)); !isListed && !g.isOpen(e) && !slices.Contains(theme, g.Word(e)) {
			return nil
		}
	}
	j, err := m.newJob(m.ctx, g, Options{Seed: rng.Uint64(), Avoid: m.opts.Avoid, Threads: 1})
	if err != nil || !j.start(lookAlike) || j.findFill(trialDeadEnds) != filled {
		return nil
	}
	j.improveFor(1)
	d := &trial{j, theme, -3 * p.cost() / float64(m.rows*m.cols)}
	for id, w := range j.root.wordsIn(j.best) {
		d.merit += j.scale.worth(j.root.slots[id].table.weights[w]) / float64(len(j.root.slots))
	}
	return d
}
