package pack

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

const (
	blockRanks = 16
	topWords   = 16
	// A prefix of this many words gets its heaviest stored. Those are the first
	// letters typed, and they add about a byte for five words.
	manyWords = 512
)

// Weights returns the table for sorted words and their weights.
func Weights(words []string, weights []float64) *dawg.WeightsV1 {
	distinct := slices.Compact(slices.Sorted(slices.Values(weights)))
	least, spread := distinct[0], distinct[len(distinct)-1]-distinct[0]
	// Whole numbers can be their own levels.
	direct := spread < 1<<32 && math.Abs(least) < 1<<52 && !slices.ContainsFunc(distinct, func(w float64) bool { return w != math.Trunc(w) }) &&
		len(weights)*bits.Len32(uint32(spread)) <= len(weights)*bits.Len(uint(len(distinct)-1))+64*len(distinct)
	t := &dawg.WeightsV1{Weights: distinct}
	if direct {
		t.Least, t.Weights = least, nil
	}
	levels := make([]uint32, len(weights))
	for rank, w := range weights {
		level, _ := slices.BinarySearch(distinct, w)
		if levels[rank] = uint32(level); direct {
			levels[rank] = uint32(w - least)
		}
	}
	winner := func(a, b uint32) uint32 {
		if levels[b] > levels[a] || levels[b] == levels[a] && b < a {
			return b
		}
		return a
	}
	blocks := (len(weights) + blockRanks - 1) / blockRanks
	best := make([]uint32, 2*blocks)
	for rank := range uint32(len(weights)) {
		if block := &best[blocks+int(rank/blockRanks)]; rank%blockRanks == 0 {
			*block = rank
		} else {
			*block = winner(*block, rank)
		}
	}
	for i := blocks - 1; i > 0; i-- {
		best[i] = winner(best[2*i], best[2*i+1])
	}
	t.Levels, t.Best = Numbers(levels), Numbers(best)
	t.Tops, t.TopWords = tops(words, levels)
	return t
}

// tops returns the records and the text of the stored heaviest words.
func tops(words []string, levels []uint32) (records, text string) {
	var ranges [][2]int
	// visit takes the range of the words that share their first size bytes.
	var visit func(from, to, size int)
	visit = func(from, to, size int) {
		ranges = append(ranges, [2]int{from, to})
		for from < to {
			_, next := utf8.DecodeRuneInString(words[from][size:])
			prefix := words[from][:size+next]
			n := sort.Search(to-from, func(i int) bool { return next == 0 && i > 0 || !strings.HasPrefix(words[from+i], prefix) })
			if n >= manyWords {
				visit(from, from+n, len(prefix))
			}
			from += n
		}
	}
	if len(words) >= manyWords {
		visit(0, len(words), 0)
	}
	slices.SortFunc(ranges, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	var table, spelled []byte
	for _, r := range slices.Compact(ranges) {
		var best []int
		for rank := r[0]; rank < r[1]; rank++ {
			if len(best) < topWords || levels[rank] > levels[best[topWords-1]] {
				at := sort.Search(len(best), func(i int) bool { return levels[best[i]] < levels[rank] })
				best = slices.Insert(best, at, rank)[:min(len(best)+1, topWords)]
			}
		}
		for _, n := range [...]int{r[0], r[1], len(spelled)} {
			table = binary.LittleEndian.AppendUint32(table, uint32(n))
		}
		for _, rank := range best {
			spelled = append(binary.LittleEndian.AppendUint16(spelled, uint16(len(words[rank]))), words[rank]...)
		}
	}
	return string(table), string(spelled)
}
