package pack

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// MaxText is the limit on the bytes of the keys, and on those of the values.
const MaxText = 1 << 28

// ErrTooMuchText is the error past MaxText.
var ErrTooMuchText = errors.New("the keys, or the different values, pass the limit of 256 MiB")

// Hashed returns the tables in layout hash, of sorted and distinct keys.
func Hashed(keys []string, alphabet []rune, folding Folding) (d *dawg.Dict, err error) {
	longest := 0
	for _, key := range keys {
		longest = max(longest, utf8.RuneCountInString(key))
	}
	d, _ = letterTables(len(keys), longest, alphabet, folding)
	d.KeysV1, err = Keys(d, keys)
	return d, err
}

// Keys returns the text of d's keys, with the hash that finds each.
func Keys(d *dawg.Dict, keys []string) (*dawg.KeysV1, error) {
	var text strings.Builder
	starts := make([]uint32, len(keys)+1)
	for rank, key := range keys {
		text.WriteByte(byte(min(len(key), 255)))
		text.WriteString(key)
		if starts[rank+1] = uint32(text.Len()); text.Len() >= MaxText {
			return nil, ErrTooMuchText
		}
	}
	h, err := perfectHash(keys, keyHash)
	if err != nil {
		return nil, err
	}
	text.Write(make([]byte, 33))
	k := &dawg.KeysV1{Text: text.String(), Starts: Numbers(starts), Seed: h.Seed, Pilots: h.Pilots, Capitals: OnlyCapitalsFold(d)}
	slots := make([]byte, 4*h.Slots)
	for rank, key := range keys {
		hash := keyHash(key, h.Seed)
		binary.LittleEndian.PutUint32(slots[4*slotOf(h, hash):], uint32(hash>>20)<<k.Starts.Width|starts[rank])
	}
	k.Slots = string(slots)
	return k, nil
}

func keyHash(key string, seed uint64) uint64 {
	hash := (seed + uint64(len(key))) * hashFactor
	switch {
	case key == "":
		return hash * hashFactor
	case len(key) < 8:
		return hashOf(key, hash)
	}
	for from := 0; from < len(key); from += 32 {
		block := key[max(min(from, len(key)-32), 0):min(from+32, len(key))]
		number := func(at int) uint64 { return binary.LittleEndian.Uint64([]byte(block[at : at+8])) }
		n, m := len(block), (len(block)-1)/16*8
		high1, low1 := bits.Mul64(number(0)^seed, number(m)^hash)
		high2, low2 := bits.Mul64(number(n-8-m)^^seed, number(n-8)^hash)
		hash = (high1 ^ low1) + (high2 ^ low2)
	}
	return hash
}

// Strings returns some strings end to end, and the offset of each and of the end.
func Strings(all []string) (text string, starts dawg.NumbersV1, err error) {
	offsets := make([]uint32, len(all)+1)
	for i, s := range all {
		if offsets[i+1] = offsets[i] + uint32(min(len(s), MaxText)); offsets[i+1] >= MaxText {
			return "", starts, ErrTooMuchText
		}
	}
	return strings.Join(all, ""), Numbers(offsets), nil
}

// OnlyCapitalsFold reports whether A to Z are the only ASCII that can spell a word of d in another way.
func OnlyCapitalsFold(d *dawg.Dict) bool {
	for r := range d.Folds() {
		if r < utf8.RuneSelf && (r < 'A' || r > 'Z') {
			return false
		}
	}
	return d.SpellingV1 == nil || !d.SpellingV1.Spaces
}

// ShareLittle reports whether sorted keys would make a large automaton with few shared states.
// It counts the letters that each key does not share with the one before it, at either end.
func ShareLittle(keys []string) bool {
	const leastInAKey, leastInAll = 7, 100_000
	own, previous := 0, ""
	for _, key := range keys {
		start, end := 0, 0
		for start < min(len(key), len(previous)) && key[start] == previous[start] {
			start++
		}
		for end < min(len(key)-start, len(previous)) && key[len(key)-1-end] == previous[len(previous)-1-end] {
			end++
		}
		own, previous = own+utf8.RuneCountInString(key[start:len(key)-end]), key
	}
	return own >= max(leastInAKey*len(keys), leastInAll)
}
