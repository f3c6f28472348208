package crossword

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/ru"
)

// isLegal applies the rules for a grid cell by cell.
func isLegal(g Grid, style Style, maxEntries int) bool {
	for _, e := range g.Entries() {
		if e.Len < 3 {
			return false
		}
	}
	for r, row := range g {
		for c := range row {
			if style == Lattice && g.isWhite(r, c) && g.isWhite(r+1, c) && g.isWhite(r, c+1) && g.isWhite(r+1, c+1) {
				return false
			}
		}
	}
	return g.shapeFlaws(style) == nil && g.isSymmetric(true) && len(g.Entries()) <= maxEntries
}

func TestMeasureMatchesTwin(t *testing.T) {
	rng, legal := rand.New(rand.NewPCG(7, 7)), 0
	cases := 3000
	if testing.Short() {
		cases = 300
	}
	for range cases {
		m := &maker{rows: 3 + rng.IntN(6), cols: 3 + rng.IntN(6), opts: MakeOptions{MaxEntries: 8 + rng.IntN(20)}}
		p := m.placeTheme(nil, true, rng)
		for range rng.IntN(5) {
			before := p.blocks
			p.change(rng)
			p.mend(before, rng)
		}
		hasEmptyLine := slices.Contains(p.blocks[0][:], 1<<m.cols-1) || slices.Contains(p.blocks[1][:], 1<<m.rows-1)
		got := p.measure().faults+p.measure().surplus == 0
		if want := isLegal(p.grid(), American, m.opts.MaxEntries) && !hasEmptyLine; got != want {
			t.Fatalf("%v measures %+v", p.grid(), p.measure())
		} else if got {
			legal++
		}
	}
	if legal < cases/6 || legal > cases-cases/15 {
		t.Errorf("%d patterns were legal", legal)
	}
}

func TestMake(t *testing.T) {
	russian := must(NewFiller(ru.Dict))
	for _, c := range []struct {
		rows, cols, maxEntries   int
		theme, leftOut, unpaired string
		style                    Style
		isSlow                   bool
	}{
		{rows: 5, cols: 5, maxEntries: 10, theme: "Hi,O'Hara,elephant", leftOut: "Hi,elephant"},
		{rows: 4, cols: 6, maxEntries: 12},
		{rows: 7, cols: 7, maxEntries: 22, theme: "ten,planet", unpaired: "planet", isSlow: true},
		{rows: 9, cols: 9, maxEntries: 20, theme: "мороз,санки,зима", style: Lattice},
		{rows: 10, cols: 8, maxEntries: 20, style: Lattice, isSlow: true},
		{rows: 15, cols: 15, maxEntries: 78, theme: "once in a blue moon,over the moon,harvest moon,moonlight sonata", isSlow: true},
	} {
		if c.isSlow && testing.Short() {
			continue
		}
		f, theme := english, strings.FieldsFunc(c.theme, func(r rune) bool { return r == ',' })
		if c.style == Lattice {
			f = russian
		}
		opts := MakeOptions{Theme: theme, Style: c.style, MaxEntries: c.maxEntries}
		d, err := f.Make(t.Context(), c.rows, c.cols, opts)
		if err != nil || len(d.Fill) != c.rows || len(d.Fill[0]) != c.cols || !isLegal(d.Fill, c.style, c.maxEntries) {
			t.Fatalf("%+v gave\n%v%v", c, d.Fill, err)
		}
		checkFill(t, f.dict, d.Grid, d.Fill)
		for i, word := range must(f.themeWords(theme)) {
			if slices.Contains(wordsOf(d.Fill), word) == slices.Contains(d.LeftOut, theme[i]) {
				t.Errorf("%s is left out of\n%v, which says %v", word, d.Fill, d.LeftOut)
			}
		}
		if got := strings.Join(d.LeftOut, ","); got != c.leftOut || c.unpaired != "" && !slices.Contains(d.Unpaired, c.unpaired) || c.rows == 15 && d.Unpaired != nil {
			t.Errorf("%+v leaves out %q, and %q unpaired", c, d.LeftOut, d.Unpaired)
		}
		if opts.Threads = 3; c.rows <= 5 && !cmp.Equal(d, must(f.Make(t.Context(), c.rows, c.cols, opts))) {
			t.Errorf("%+v depends on threads", c)
		}
	}
	if _, err := english.Make(t.Context(), 5, 5, MakeOptions{MaxEntries: 4}); err != ErrNoDesign {
		t.Errorf("four entries at 5x5 give the error %v", err)
	}
}
