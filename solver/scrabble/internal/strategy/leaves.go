package strategy

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/search"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// Leaves gives the worth in points of a leave, as [Key] spells it, and reports whether it has that leave.
type Leaves func(leave string) (points float32, ok bool)

// blank is the kind of a blank. It sorts after all others.
const blank = tileset.MaxKinds

func nameOf(set *tileset.Set, kind uint8) string {
	if kind == blank {
		return "?"
	}
	return tileset.Name(set.Kinds[kind].Letter)
}

// KindsOf returns a rack's tiles in the order of their set, with the blanks last.
func KindsOf(r *tileset.Rack) []uint8 {
	kinds := make([]uint8, 0, r.Size)
	for k, count := range r.Count {
		for range count {
			kinds = append(kinds, uint8(k))
		}
	}
	for range r.Blanks {
		kinds = append(kinds, blank)
	}
	return kinds
}

// Spell returns tiles in capitals, with ? for a blank.
func Spell(set *tileset.Set, kinds []uint8) string {
	var text strings.Builder
	for _, k := range kinds {
		text.WriteString(nameOf(set, k))
	}
	return text.String()
}

// playsAs returns the kind that stands for a tile in a leave: Е for Ё.
func playsAs(set *tileset.Set, kind uint8) uint8 {
	if kind == blank {
		return kind
	}
	return set.PlaysAs(kind)
}

// Key returns the one spelling of a leave.
func Key(set *tileset.Set, leave *tileset.Rack) string {
	kinds := KindsOf(leave)
	for i, k := range kinds {
		kinds[i] = playsAs(set, k)
	}
	slices.Sort(kinds)
	return Spell(set, kinds)
}

// A rack is tiles in a row, of which a set is a mask.
type rack struct {
	set   *tileset.Set
	kinds []uint8
}

// newRack puts the given tiles first.
func (a *Advisor) newRack(r *tileset.Rack, first []grid.Square) rack {
	row, at := rack{a.Set, KindsOf(r)}, 0
	for _, tile := range first {
		i := at + slices.Index(row.kinds[at:], row.kindOf(tile))
		row.kinds[at], row.kinds[i], at = row.kinds[i], row.kinds[at], at+1
	}
	slices.Sort(row.kinds[at:])
	return row
}

func (r rack) kindOf(tile grid.Square) uint8 {
	if tile.Blank {
		return blank
	}
	k, _ := r.set.KindOf(tile.Letter)
	return k
}

func (r rack) all() int { return 1<<len(r.kinds) - 1 }

// kept returns the tiles that are left after some are given up.
func (r rack) kept(placed []grid.Placement) int {
	kept := r.all()
	for _, p := range placed {
		for i, k := range r.kinds {
			if kept>>i&1 != 0 && k == r.kindOf(p.Square) {
				kept &^= 1 << i
				break
			}
		}
	}
	return kept
}

// isFirstOfKind reports whether a set has the first ones of equal tiles, and so stands for all sets of the same tiles.
func (r rack) isFirstOfKind(tiles int) bool {
	for i := 1; i < len(r.kinds); i++ {
		if tiles>>(i-1)&3 == 2 && r.kinds[i] == r.kinds[i-1] {
			return false
		}
	}
	return true
}

func (r rack) name(tiles int) string {
	kinds := make([]uint8, 0, search.MaxRackSize)
	for ; tiles != 0; tiles &= tiles - 1 {
		kinds = append(kinds, r.kinds[bits.TrailingZeros(uint(tiles))])
	}
	slices.Sort(kinds)
	return Spell(r.set, kinds)
}

// A trend is the worth of a leave, and the mean worth of the leaves that have one tile less.
type trend struct{ worth, shorter float32 }

// guess is for a leave that is not listed, from the sums over its n parts that lack one tile. It goes on in
// a straight line from the leaves with two tiles less to those with one. So if only single tiles are listed, they add up.
func (sum trend) guess(n int) trend {
	shorter := sum.worth / float32(n)
	return trend{float32(2*shorter) - sum.shorter/float32(n), shorter}
}

// worths returns the worth of each set of a rack's tiles.
func (r rack) worths(leaves Leaves) []int32 {
	order, names := make([]int, len(r.kinds)), make([]string, len(r.kinds)) // in the order of a key
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return int(playsAs(r.set, r.kinds[a])) - int(playsAs(r.set, r.kinds[b])) })
	size := 0
	for i, at := range order {
		names[i] = nameOf(r.set, playsAs(r.set, r.kinds[at]))
		size += len(names[i]) << len(order) / 2
	}
	// Each key is an earlier one and a last tile, and all are parts of one string.
	type set struct {
		trend
		start, end, inRack int32
	}
	text, sets := make([]byte, 0, size), make([]set, r.all()+1)
	for tiles := 1; tiles < len(sets); tiles++ {
		last := bits.Len(uint(tiles)) - 1
		s, shorter := &sets[tiles], &sets[tiles^1<<last]
		s.start, text = int32(len(text)), append(append(text, text[shorter.start:shorter.end]...), names[last]...)
		s.end, s.inRack = int32(len(text)), shorter.inRack|1<<order[last]
	}
	keys, worths := string(text), make([]int32, len(sets))
	for tiles := 1; tiles < len(sets); tiles++ {
		s, sum := &sets[tiles], trend{}
		for rest := tiles; rest != 0; rest &= rest - 1 {
			part := &sets[tiles&^(rest&-rest)]
			sum.worth, sum.shorter = sum.worth+part.worth, sum.shorter+part.shorter
		}
		s.trend = sum.guess(bits.OnesCount(uint(tiles)))
		if worth, ok := leaves(keys[s.start:s.end]); ok {
			s.worth = worth
		}
		worths[s.inRack] = int32(math.Floor(float64(float32(s.worth*search.WorthUnit)) + 0.5))
	}
	return worths
}

// A valuer has the worth of each set of a rack's tiles that a move may keep.
type valuer struct {
	rack
	afterPlay, afterExchange []int32
}

// lastTiles is what it is worth, in points, to leave so many tiles in the bag. The opponent must then most likely empty
// it, and so the player has the first move with both racks known.
var lastTiles = [...]int32{1: 5, 4, 2}

// newValuer puts the given tiles first in its rack.
func (a *Advisor) newValuer(s Situation, first []grid.Square) *valuer {
	v := &valuer{rack: a.newRack(s.Rack, first)}
	v.afterExchange = v.worths(a.Leaves)
	bag := a.bag(s)
	if v.afterPlay = v.afterExchange; bag >= 2*a.RackSize {
		return v
	}
	// As the bag runs out, the tiles to come are no longer average ones.
	unseen, sum := KindsOf(s.Unseen), float32(0)
	for _, k := range unseen {
		worth, _ := a.Leaves(nameOf(a.Set, playsAs(a.Set, k)))
		sum += worth
	}
	eachDrawn := int32(sum * search.WorthUnit / float32(max(len(unseen), 1)))
	v.afterPlay = slices.Clone(v.afterPlay)
	for kept := range v.afterPlay {
		drawn := min(len(v.kinds)-bits.OnesCount(uint(kept)), bag)
		v.afterPlay[kept] += int32(drawn) * eachDrawn
		v.afterExchange[kept] += int32(drawn) * eachDrawn
		if left := bag - drawn; left < len(lastTiles) {
			v.afterPlay[kept] += lastTiles[left] * search.WorthUnit
		}
	}
	return v
}
