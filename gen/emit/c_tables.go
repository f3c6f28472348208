package emit

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"unicode"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/pack"
)

// The tables here are described in c/tables.h.

func (h *cHeader) addAutomaton(d *dawg.Dict) {
	t, longest := &d.V1, 0
	for word := range d.Words() {
		longest = max(longest, len(word))
	}
	h.publish("The number of words.", fmt.Sprintf("#define LEXBAKE_COUNT %dUL", d.Len()))
	h.publish("The bytes that hold any word, with its NUL.", fmt.Sprintf("#define LEXBAKE_WORD_SIZE %d", longest+1))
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
	h.defineFlag("SPACES", s.Spaces)
	h.defineFlag("SIGMA", s.FinalSigma)
	h.defineFlag("CLUSTERS", s.Parts+s.Classes+s.Folds != "")
	h.defineFlag("INVISIBLE", slices.ContainsFunc(runes, func(r rune) bool { return unicode.Is(unicode.Cf, r) }) || s.Ignored != "")
	h.defineFlag("HANGUL", slices.ContainsFunc(runes, func(r rune) bool { return r>>8 == 0x11 || 0xAC00 <= r && r <= 0xD7A3 }))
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

func (h *cHeader) addOrder(d *dawg.Dict) {
	if h.defineFlag("ORDERED", d.OrderV1 != nil); d.OrderV1 == nil {
		return
	}
	var indexes []uint32
	for word := range d.Words() {
		i, _ := d.Index(word)
		indexes = append(indexes, uint32(i))
	}
	h.addNumbers("ranks", "ORDER_BITS", d.OrderV1.Ranks)
	h.addBytes("indexes", pack.Numbers(indexes).Bits)
}

func (h *cHeader) addNumbers(name, widthMacro string, n dawg.NumbersV1) {
	h.defineInt(widthMacro, int(n.Width))
	h.addBytes(name, n.Bits)
	h.widest = max(h.widest, int(n.Width))
}
