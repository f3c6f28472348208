package search

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// A Word is a word that a rack makes.
type Word struct {
	Word  string // as the dictionary spells it
	Tiles string // the tiles to lay: capitals, with small letters for blanks
	Score int    // the sum of those tiles, with no premiums and no bonus
}

// Words returns the best words of a rack, or all for a limit of 0.
func (e *Engine) Words(rack string, limit int) ([]Word, error) {
	tiles := e.lexicon.tiles
	r, err := tileset.ParseRack(rack, tiles)
	if err != nil {
		return nil, err
	}
	scripts := grid.NewScriptCheck(&r, tiles)
	if err := scripts.Err(tiles); err != nil {
		return nil, err
	}

	f := &wordFinder{lexicon: e.lexicon, rack: r, path: make([]node, r.Size+1), symbols: make([]symbol, r.Size)}
	f.hand.fill(&r, f.lexicon)
	for k := range tiles.Kinds {
		if s := f.symbolOf[k]; r.Count[k] > 0 && s != noSymbol {
			f.kinds[s] = append(f.kinds[s], uint8(k))
			slices.SortStableFunc(f.kinds[s], func(a, b uint8) int { return tiles.Kinds[b].Points - tiles.Kinds[a].Points })
		}
	}
	f.root(&f.path[0])
	f.search(0)

	slices.SortFunc(f.words, func(a, b Word) int {
		if a.Score != b.Score {
			return cmp.Compare(b.Score, a.Score)
		}
		return cmp.Or(cmp.Compare(countTiles(b.Tiles), countTiles(a.Tiles)),
			strings.Compare(a.Word, b.Word), strings.Compare(a.Tiles, b.Tiles))
	})
	if limit > 0 && limit < len(f.words) {
		return slices.Clone(f.words[:limit]), nil
	}
	return f.words, nil
}

func countTiles(tiles string) int {
	if strings.Contains(tiles, "[") {
		return len(tileset.ReadChars(tiles, tileset.AnyTile))
	}
	return utf8.RuneCountInString(tiles)
}

type wordFinder struct {
	*lexicon
	rack    tileset.Rack
	hand    hand
	kinds   [64][]uint8 // by symbol: the kinds of tile in the rack, the highest points first
	path    []node      // by depth
	symbols []symbol    // by depth
	spelled []byte      // scratch
	words   []Word
}

func (f *wordFinder) search(depth int) {
	n := &f.path[depth]
	if depth >= 2 && f.final(n) {
		f.record(f.symbols[:depth])
	}
	for next := f.next(n, f.hand.playable()); next != 0; next &= next - 1 {
		s := symbol(bits.TrailingZeros64(next))
		isBlank := f.hand.take(s)
		f.symbols[depth] = s
		f.step(&f.path[depth+1], n, s)
		f.search(depth + 1)
		f.hand.restore(s, isBlank)
	}
}

func (f *wordFinder) record(symbols []symbol) {
	var w Word
	left, spelled := f.rack.Count, f.spelled[:0]
	for _, s := range symbols {
		tile := grid.Square{Letter: f.tiles.Kinds[f.kindOf[s]].Letter, Blank: true}
		for _, k := range f.kinds[s] {
			if left[k] > 0 {
				left[k]--
				tile = grid.Square{Letter: f.tiles.Kinds[k].Letter}
				w.Score += f.tiles.Kinds[k].Points
				break
			}
		}
		spelled = append(spelled, tile.String()...)
	}
	w.Tiles, f.spelled = string(spelled), spelled

	add := func(word []byte) bool {
		w.Word = string(word)
		f.words = append(f.words, w)
		return true
	}
	if f.direct {
		add(f.appendWord(spelled[:0], symbols))
	} else {
		f.spellFrom(f.dict.Root(), symbols, spelled[:0], add)
	}
}
