package emit

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/automaton"
	"github.com/lexbake/lexbake/gen/internal/pack"
	"github.com/lexbake/lexbake/gen/internal/values"
)

// The tables here are described in c/tables.h.

// addAll adds every table. A table is required only if words_contains, words_index or words_get needs it.
func (h *cHeader) addAll(d *dawg.Dict, keys []string, fast bool, table *values.Table, opts Options) error {
	longest := len(slices.MaxFunc(keys, func(a, b string) int { return len(a) - len(b) }))
	anyBytes := slices.ContainsFunc(keys, func(key string) bool { return !utf8.ValidString(key) })
	h.publish("The number of words.", fmt.Sprintf("#define LEXBAKE_COUNT %dUL", len(keys)))
	h.publish("The bytes that hold any word, with its NUL.", fmt.Sprintf("#define LEXBAKE_WORD_SIZE %d", longest+1))
	h.defineFlag("FAST", fast)
	h.defineFlag("BYTES", anyBytes)
	h.defineFlag("EMPTY_KEY", keys[0] == "")
	h.defineLong("MOST_LETTERS", d.MaxLen())

	paths, letters := d, d
	if fast { // prefixes need an automaton all the same, of the keys that are not empty
		a, err := automaton.Build(keys[1-min(len(keys[0]), 1):], automaton.Options{Bytes: anyBytes})
		if err != nil {
			return err
		} else if paths, err = pack.Compact(a, pack.Folding{Exact: true, ASCIICase: d.Exact() && d.SpellingV1.ASCIICase}, pack.UsualIndexes); err != nil {
			return err
		} else if d.Exact() {
			letters = paths
		}
	}
	h.optional = fast
	h.addAutomaton(paths)
	h.optional = fast && d.Exact()
	h.addLetters(letters)

	h.optional = false
	h.addOrder(d, keys)
	slots, err := h.addHash(keys, fast, fast || table != nil)
	if err == nil && fast {
		err = h.addKeys(keys, slots, longest)
	}
	if h.publishFlag("the words have values", "VALUES", table != nil); err == nil && table != nil {
		err = h.addValues(table, slots, opts.ValueType)
	}
	if err != nil {
		return err
	}

	h.optional = true
	h.addEdits(d, table, slots)
	h.addWeights(d)
	suffixes, err := pack.Suffixes(keys)
	h.addBytes("suffixes", suffixes.Nodes)
	h.defineInt("DISTANCE_SIZE", suffixes.DistanceSize)
	h.defineFlag("JUMPS", suffixes.Jumps)
	h.defineInt("WIDEST", h.widest)
	h.optional = false
	return err
}

func (h *cHeader) addAutomaton(d *dawg.Dict) {
	t := &d.V1
	h.define("ROOT", fmt.Sprint(binary.LittleEndian.Uint32([]byte(t.Roots)), "UL"))
	h.defineInt("SYMBOL_BITS", int(t.SymbolBits))
	h.defineInt("LETTER_BITS", int(t.LetterBits))
	h.defineInt("PENDING", max(1, pending(d.Root(), map[uint64]int{})))
	h.widest = max(bits.Len(uint(len(t.Bits)))+4, bits.Len(uint(d.Len())), 9+int(t.LetterBits))

	var symbols []string
	for symbol := range slices.Chunk([]byte(t.Symbols), 4) {
		symbols = append(symbols, fmt.Sprint(binary.LittleEndian.Uint32(symbol), "U"))
	}
	h.addLiterals("symbols", "uint32_t", 4, symbols)
	h.addBytes("bits", t.Bits)
}

// pending returns the most states that have edges still to come, on any path from c.
func pending(c dawg.Cursor, known map[uint64]int) int {
	most, ok := known[c.State()]
	if ok {
		return most
	}
	e, count := c.Edges(), 0
	for more := e.Next(); more; count++ {
		below := pending(e.Target(), known)
		if more = e.Next(); more {
			below++
		}
		most = max(most, below)
	}
	if count > 1 { // long keys are nearly all states of one edge, which would fill the map
		known[c.State()] = most
	}
	return most
}

func (h *cHeader) addLetters(d *dawg.Dict) {
	typed := typedLetters(d)
	runes := slices.Sorted(maps.Keys(typed))
	first, last := codedRange(runes, typed)
	codes, folds, uncoded := make([]byte, last-first+1), []byte(nil), false
	for _, r := range runes {
		switch l := typed[r]; {
		case first <= r && r <= last && l < 255:
			codes[r-first] = byte(l + 1)
		case d.Rune(l) == r:
			uncoded = true
		default:
			folds = pack.AppendUint24(pack.AppendUint24(folds, r), int32(l))
		}
	}
	s := cmp.Or(d.SpellingV1, new(dawg.SpellingV1))
	h.define("CODES_START", fmt.Sprint(first, "L"))
	h.addRecords("runes", d.V1.Runes, 3)
	h.addRecords("codes", string(codes), 1)
	h.addRecords("folds", string(folds), 6)
	h.addRecords("joins", d.V1.Joins, 9)
	h.addRecords("parts", s.Parts, 15)
	h.addRecords("classes", s.Classes, 4)
	h.addRecords("mark_folds", s.Folds, 6)
	h.addRecords("ignored", s.Ignored, 3)
	h.defineFlag("UNCODED", uncoded)
	h.defineFlag("EXACT", s.Exact)
	h.defineFlag("ASCII_CASE", s.ASCIICase)
	h.defineFlag("PLAIN_ASCII", pack.OnlyCapitalsFold(d))
	h.defineFlag("SPACES", s.Spaces)
	h.defineFlag("SIGMA", s.FinalSigma)
	h.defineFlag("CLUSTERS", s.Parts+s.Classes+s.Folds != "")
	h.defineFlag("INVISIBLE", slices.ContainsFunc(runes, func(r rune) bool { return unicode.Is(unicode.Cf, r) }) || s.Ignored != "")
	hangul, marks := slices.ContainsFunc(runes, func(r rune) bool { return r>>8 == 0x11 || 0xAC00 <= r && r <= 0xD7A3 }), []int{0x300}
	if h.defineFlag("HANGUL", hangul); hangul {
		marks = append(marks, 0x11C2)
	}
	for join := range slices.Chunk([]byte(d.V1.Joins), 9) {
		marks = append(marks, int(binary.LittleEndian.Uint32(join[3:])&0xFFFFFF))
	}
	h.define("FIRST_MARK", fmt.Sprint(slices.Min(marks), "L"))
	h.define("LAST_MARK", fmt.Sprint(slices.Max(marks), "L"))
}

// typedLetters returns every character that stands for a letter, with that letter.
func typedLetters(d *dawg.Dict) map[rune]dawg.Letter {
	typed := maps.Collect(d.Folds())
	for l := range dawg.Letter(d.AlphabetLen()) {
		typed[d.Rune(l)] = l
	}
	return typed
}

// codedRange returns the fullest run of the characters that has no long gap. Its letters are found with no search.
func codedRange(runes []rune, typed map[rune]dawg.Letter) (first, last rune) {
	const longestGap = 96
	runes = slices.DeleteFunc(slices.Clone(runes), func(r rune) bool { return typed[r] >= 255 })
	for start, end, most := 0, 0, 0; end < len(runes); end++ {
		if end > 0 && runes[end]-runes[end-1] > longestGap {
			start = end
		}
		if end-start >= most {
			first, last, most = runes[start], runes[end], end-start+1
		}
	}
	return first, last
}

func (h *cHeader) addOrder(d *dawg.Dict, keys []string) {
	if h.defineFlag("ORDERED", d.OrderV1 != nil); d.OrderV1 == nil {
		return
	}
	indexes := make([]uint32, len(keys))
	for rank, key := range keys {
		i, _ := d.Index(key)
		indexes[rank] = uint32(i)
	}
	h.addNumbers("ranks", d.OrderV1.Ranks)
	h.addNumbers("indexes", pack.Numbers(indexes))
}

// addHash adds a perfect hash, if one is wanted.
func (h *cHeader) addHash(keys []string, fast, wanted bool) (hash pack.SmallHash, err error) {
	if wanted {
		hash, err = pack.NewSmallHash(keys, fast)
		h.addBytes("pilots", hash.Pilots)
	}
	h.define("SEED", fmt.Sprint(hash.Seed, "UL"))
	h.defineFlag("MIDDLES", hash.Middles)
	h.defineLong("BUCKETS", hash.Buckets.Count)
	h.defineInt("BUCKET_SHIFT", hash.Buckets.Shift)
	h.defineLong("SLOTS", hash.Slots.Count)
	h.defineInt("SLOT_SHIFT", hash.Slots.Shift)
	return hash, err
}

// addKeys adds the text of layout fast. A free slot has the first key, which no query of that slot can be.
func (h *cHeader) addKeys(keys []string, hash pack.SmallHash, longest int) error {
	var text, offsets []byte
	starts := make([]uint32, len(keys))
	for rank, key := range keys {
		if starts[rank], text = uint32(len(text)), append(text, byte(len(key))); longest > 255 {
			text = append(text, byte(len(key)>>8))
		}
		if text = append(text, key...); len(text) >= pack.MaxText {
			return pack.ErrTooMuchText
		}
	}
	size := 2 + 2*min(len(text)>>16, 1)
	for _, start := range hash.BySlot(starts) {
		offsets = binary.LittleEndian.AppendUint32(offsets, start)[:len(offsets)+size]
	}
	h.defineInt("OFFSET_SIZE", size)
	h.addBytes("offsets", string(offsets))
	h.addBytes("keys", string(append(text, make([]byte, 16)...)))
	return nil
}

// addWeights keeps only the order of the weights.
func (h *cHeader) addWeights(d *dawg.Dict) {
	if h.publishFlag("the words have weights", "WEIGHTS", d.Weighted()); !d.Weighted() {
		return
	}
	var weights []float64
	for _, weight := range d.Weights() {
		weights = append(weights, weight)
	}
	distinct, levels := slices.Compact(slices.Sorted(slices.Values(weights))), make([]uint32, len(weights))
	for rank, weight := range weights {
		level, _ := slices.BinarySearch(distinct, weight)
		levels[rank] = uint32(level)
	}
	h.addNumbers("levels", pack.Numbers(levels))
	h.addNumbers("winners", d.WeightsV1.Best)
}
