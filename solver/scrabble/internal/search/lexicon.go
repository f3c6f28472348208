package search

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/text"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// A symbol is a letter as the game sees it, and a bit in a mask. Tiles that play
// alike (Е and Ё) share one.
type symbol = uint8

// noSymbol belongs to tiles that are in no word. Its bit is past every mask.
const noSymbol symbol = 64

// A lexicon is a dictionary read through a tile set: a deterministic automaton
// over symbols.
//
// Usually each symbol is one letter of the dictionary. The lexicon is then
// direct: a symbol is its letter, a node is one cursor, and masks are the
// dictionary's own. Otherwise (E stands for e, é and è; ß takes two tiles; CH
// is one tile; a letter is past the 64 that have masks) a node is the set of all
// the places in the dictionary to which its symbols lead.
type lexicon struct {
	dict   *dawg.Dict
	tiles  *tileset.Set
	direct bool

	all      uint64                   // the symbols that occur in the dictionary
	symbolOf [tileset.MaxKinds]symbol // by kind of tile
	kindOf   [64]uint8                // by symbol: the tile that a blank imitates

	letters  [64]rune    // if direct, by symbol: as the dictionary writes it
	starting [][]reading // if not, by symbol: the readings that start with it
	starts   []uint64    // and by letter: the symbols that its readings start with

	// Tiles may not stand for the letters of a longer one: C and H never make CH. These
	// are the symbols that cannot follow one symbol, or two. It is nil where all can.
	barred map[[2]symbol]uint64
}

// A reading is a letter of the dictionary, and symbols that lay it out.
type reading struct {
	letter  dawg.Letter
	more    []dawg.Letter // the further letters of a tile that has several
	symbols []symbol
}

// follow steps by the reading's letters.
func (r *reading) follow(c dawg.Cursor) (dawg.Cursor, bool) {
	c, ok := c.Step(r.letter)
	for i := 0; ok && i < len(r.more); i++ {
		c, ok = c.Step(r.more[i])
	}
	return c, ok
}

// A node is a state of a lexicon.
type node struct {
	cursor dawg.Cursor // if the lexicon is direct
	places []place     // if not
	recent [2]symbol   // if not: the last two symbols, with noSymbol for none
}

// A place is a cursor, and the symbols still owed for the letter that led to it.
type place struct {
	cursor dawg.Cursor
	owed   []symbol
}

func newLexicon(dict *dawg.Dict, tiles *tileset.Set) *lexicon {
	x := &lexicon{dict: dict, tiles: tiles}
	for k := range tiles.Kinds {
		x.symbolOf[k] = tiles.PlaysAs(uint8(k))
	}
	readings := x.readings()
	if x.direct = areOneToOne(readings); x.direct {
		renamed := slices.Repeat([]symbol{noSymbol}, tileset.MaxKinds)
		for _, r := range readings {
			renamed[r.symbols[0]] = symbol(r.letter)
			x.kindOf[r.letter], x.letters[r.letter] = r.symbols[0], dict.Rune(r.letter)
			x.all |= 1 << uint(r.letter)
		}
		for k, s := range x.symbolOf {
			x.symbolOf[k] = renamed[s]
		}
		return x
	}
	x.starting, x.starts = make([][]reading, tileset.MaxKinds), make([]uint64, dict.AlphabetLen())
	for _, r := range readings {
		first := r.symbols[0]
		x.starting[first] = append(x.starting[first], r)
		x.starts[r.letter] |= 1 << first
		for _, s := range r.symbols {
			x.kindOf[s] = s
			x.all |= 1 << s
		}
	}
	if tiles.Joins {
		x.barShorterTiles()
	}
	return x
}

// barShorterTiles finds the runs of two or three tiles that start with all the letters of a longer tile.
func (x *lexicon) barShorterTiles() {
	x.barred = map[[2]symbol]uint64{}
	var texts []string
	for _, k := range x.tiles.Kinds {
		texts = append(texts, tileset.Letters(k.Letter))
	}
	// bar goes through the tiles that can come after recent, which leaves rest of the long tile.
	var bar func(recent [2]symbol, rest string)
	bar = func(recent [2]symbol, rest string) {
		for k, tile := range texts {
			if recent[1] != noSymbol && strings.HasPrefix(tile, rest) {
				x.barred[recent] |= 1 << x.symbolOf[k]
			} else if shorter, ok := strings.CutPrefix(rest, tile); ok && shorter != "" {
				bar([2]symbol{recent[1], x.symbolOf[k]}, shorter)
			}
		}
	}
	for _, long := range texts {
		bar([2]symbol{noSymbol, noSymbol}, long)
	}
}

// readings lists, in letter order, the ways to lay out the dictionary's letters.
// Those that have none (apostrophes, digits) make their words unplayable.
func (x *lexicon) readings() []reading {
	// In a dictionary that keeps case, words with capitals are names and do not
	// play, unless it is a list that has nothing but capitals.
	capitals := !slices.ContainsFunc(x.tiles.Kinds, func(k tileset.Kind) bool { return k.Letter > 0 && x.dict.Letter(k.Letter) != dawg.NoLetter })
	letterOf := func(r rune) dawg.Letter {
		if capitals {
			r = text.Capital(r)
		}
		return x.dict.Letter(r)
	}

	readings := make([]reading, 0, len(x.tiles.Kinds)+len(x.tiles.Spellings))
	add := func(r rune, symbols []symbol) {
		if l := letterOf(r); l != dawg.NoLetter {
			readings = append(readings, reading{letter: l, symbols: symbols})
		}
	}
	// addJoined adds each way to write the rest of a tile's letters, with accents or without.
	var addJoined func(done []dawg.Letter, rest []rune, symbols []symbol)
	addJoined = func(done []dawg.Letter, rest []rune, symbols []symbol) {
		if len(rest) == 0 {
			readings = append(readings, reading{done[0], done[1:], symbols})
			return
		}
		for _, r := range x.tiles.Accented(rest[0]) {
			if l := letterOf(r); l != dawg.NoLetter {
				addJoined(append(slices.Clip(done), l), rest[1:], symbols)
			}
		}
	}
	for k, kind := range x.tiles.Kinds {
		if kind.Letter < 0 {
			addJoined(nil, tileset.SplitLetters(kind.Letter), x.symbolOf[k:k+1])
		} else {
			add(kind.Letter, x.symbolOf[k:k+1])
		}
	}
	for _, s := range x.tiles.Spellings {
		add(s.Letter, s.Kinds)
	}
	compare := func(a, b reading) int {
		if a.letter != b.letter {
			return int(a.letter - b.letter)
		}
		return cmp.Or(slices.Compare(a.more, b.more), slices.Compare(a.symbols, b.symbols))
	}
	slices.SortFunc(readings, compare)
	return slices.CompactFunc(readings, func(a, b reading) bool { return compare(a, b) == 0 })
}

// areOneToOne reports whether readings match letters and symbols one to one, and
// cursors' masks cover the letters.
func areOneToOne(readings []reading) bool {
	var letters, symbols uint64
	for _, r := range readings {
		l, s := uint64(1)<<uint(r.letter), uint64(1)<<r.symbols[0]
		if r.letter >= dawg.MaskLetters || len(r.symbols) > 1 || len(r.more) > 0 || letters&l != 0 || symbols&s != 0 {
			return false
		}
		letters, symbols = letters|l, symbols|s
	}
	return true
}

// root sets n to the node of the empty word.
func (x *lexicon) root(n *node) {
	n.cursor = x.dict.Root()
	if !x.direct {
		n.places, n.recent = append(n.places[:0], place{cursor: n.cursor}), [2]symbol{noSymbol, noSymbol}
	}
}

// step sets to to the node after s, and reports whether there is one. A search
// keeps a node for each depth, so that their places are reused.
func (x *lexicon) step(to, from *node, s symbol) (ok bool) {
	if s == noSymbol {
		return false
	}
	if x.direct {
		to.cursor, ok = from.cursor.Step(dawg.Letter(s))
		return ok
	}
	to.places, to.recent = to.places[:0], [2]symbol{from.recent[1], s}
	if x.barred != nil && (x.barred[from.recent]|x.barred[[2]symbol{noSymbol, from.recent[1]}])>>s&1 != 0 {
		return false
	}
	for _, p := range from.places {
		if len(p.owed) > 0 {
			if p.owed[0] == s {
				to.places = append(to.places, place{p.cursor, p.owed[1:]})
			}
			continue
		}
		for i := range x.starting[s] {
			r := &x.starting[s][i]
			if c, ok := r.follow(p.cursor); ok {
				to.places = append(to.places, place{c, r.symbols[1:]})
			}
		}
	}
	return len(to.places) > 0
}

// walk steps from path[0] by each symbol in turn, into path[1] and on, and
// reports whether all had edges.
func (x *lexicon) walk(path []node, symbols []symbol) bool {
	for i, s := range symbols {
		if !x.step(&path[i+1], &path[i], s) {
			return false
		}
	}
	return true
}

// final reports whether the symbols that led to n lay out a word.
func (x *lexicon) final(n *node) bool {
	if x.direct {
		return n.cursor.Final()
	}
	for i := range n.places {
		if p := &n.places[i]; len(p.owed) == 0 && p.cursor.Final() {
			return true
		}
	}
	return false
}

// next returns those of the wanted symbols that can follow n, and perhaps tiles
// of several letters that cannot. A mask costs more than a step, so nodes do not
// carry one.
func (x *lexicon) next(n *node, wanted uint64) uint64 {
	if wanted == 0 {
		return 0
	}
	if x.direct {
		return n.cursor.Mask() & wanted
	}
	var mask uint64
	for _, p := range n.places {
		if len(p.owed) > 0 {
			mask |= 1 << p.owed[0]
			continue
		}
		for e := p.cursor.Edges(); e.Next(); {
			mask |= x.starts[e.Letter()]
		}
	}
	return mask & wanted
}

// appendWord appends the first of the dictionary's words that symbols lay out.
// There must be one.
func (x *lexicon) appendWord(spelled []byte, symbols []symbol) []byte {
	if x.direct {
		for _, s := range symbols {
			spelled = utf8.AppendRune(spelled, x.letters[s])
		}
		return spelled
	}
	x.spellFrom(x.dict.Root(), symbols, spelled, func(word []byte) bool {
		spelled = word
		return false
	})
	return spelled
}

// spellFrom yields text followed by each continuation of c that symbols lay out,
// in the dictionary's order, and reports whether yield always wanted more. The
// lexicon must not be direct.
func (x *lexicon) spellFrom(c dawg.Cursor, symbols []symbol, spelled []byte, yield func([]byte) bool) bool {
	if len(symbols) == 0 {
		return !c.Final() || yield(spelled)
	}
	for _, r := range x.starting[symbols[0]] {
		n := len(r.symbols)
		if n > len(symbols) || !slices.Equal(r.symbols, symbols[:n]) {
			continue
		}
		next, ok := r.follow(c)
		if !ok {
			continue
		}
		longer := utf8.AppendRune(spelled, x.dict.Rune(r.letter))
		for _, l := range r.more {
			longer = utf8.AppendRune(longer, x.dict.Rune(l))
		}
		if !x.spellFrom(next, symbols[n:], longer, yield) {
			return false
		}
	}
	return true
}

// between returns those of the wanted symbols that make a word with the symbols
// before and after them. It works in path, which starts with the root.
func (x *lexicon) between(path []node, before, after []symbol, wanted uint64) (allowed uint64) {
	if x.direct {
		return betweenLetters(path[0].cursor, before, after, wanted)
	}
	if !x.walk(path, before) {
		return 0
	}
	path = path[len(before):]
	for next := x.next(&path[0], wanted); next != 0; next &= next - 1 {
		s := symbol(bits.TrailingZeros64(next))
		if x.step(&path[1], &path[0], s) && x.walk(path[1:], after) && x.final(&path[1+len(after)]) {
			allowed |= 1 << s
		}
	}
	return allowed
}

// betweenLetters is between for a direct lexicon, with its cursors kept in registers.
func betweenLetters(c dawg.Cursor, before, after []symbol, wanted uint64) (allowed uint64) {
	walk := func(c dawg.Cursor, symbols []symbol) dawg.Cursor {
		for i, ok := 0, true; ok && i < len(symbols); i++ {
			if symbols[i] == noSymbol {
				return dawg.Cursor{}
			}
			c, ok = c.Step(dawg.Letter(symbols[i]))
		}
		return c
	}
	c = walk(c, before)
	for next := c.Mask() & wanted; next != 0; next &= next - 1 {
		if middle, _ := c.Step(dawg.Letter(bits.TrailingZeros64(next))); walk(middle, after).Final() {
			allowed |= next & -next
		}
	}
	return allowed
}
