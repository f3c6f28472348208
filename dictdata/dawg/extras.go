package dawg

// The tables here stand beside a TablesV1 and keep its conventions. Generated
// code fills them in; other code has no use for them.

// NumbersV1 is an array of numbers of Width bits each, from 0 to 32. Bits ends with 8 spare bytes.
type NumbersV1 struct {
	Width uint8
	Bits  string
}

func (n *NumbersV1) at(i uint32) uint32 {
	return uint32(peekBits(n.Bits, i*uint32(n.Width)) & (1<<(n.Width&63) - 1))
}

// WideV1 is layout fast for more than 254 letters. The dictionary's own tables
// then have no edges, and those of Bytes spell the same words in UTF-8, with
// each byte as a letter. Its Codes has 256 entries, and it has no masks.
type WideV1 struct {
	// Leads has bit b-0xC0 set if a character that starts with the byte b may
	// be spelled otherwise in a word. Bit 0 says that any character may.
	Leads uint64
	Bytes Dict
}

// SpellingV1 holds what an alphabet needs, beyond Codes, Folds and Joins, to
// find every spelling of its words. Code points take 3 bytes, and records are sorted.
type SpellingV1 struct {
	Exact      bool // a query is taken as it is
	ASCIICase  bool // but for A to Z, which are a to z
	Spaces     bool // a run of any white space is one space
	FinalSigma bool // a capital sigma at the end of a word is tried as ς, and then as σ

	Parts   string // a code point and the 4 of its canonical decomposition, padded with 0
	Classes string // a mark and 1 byte: its combining class
	Folds   string // a code point and the one that it folds to, where that is no letter

	Ignored string // the code points that a query loses, beside the invisible ones; with one in ASCII, Spaces is set

	// Page is Codes for the characters from PageStart on.
	PageStart rune
	Page      string
}

// HashV1 is a perfect hash: it gives each word a slot of its own, below Slots.
//
// A text of n bytes, up to 15, has a fingerprint: two numbers a and b that no other
// has. With u(i) for the 4 bytes at offset i and m = n/8*4, a is u(0)<<32 | u(m),
// and b is u(n-4)<<32 | u(n-4-m) with n for its low byte. Under 4 bytes, a is the
// bytes at 0, n/2 and n-1, the first lowest, and b is n.
//
// With K = 0x9E3779B97F4A7C15 and mix(h, x) = (h ^ h>>32 ^ x*K) * K, the hash h
// starts as Seed, and is mixed with a and b of each 15 bytes of the word. With
// scale(x, n) = (x>>32) * n >> 32, the word's pilot is the 2 bytes number
// scale(h, len(Pilots)/2), and its slot is scale(mix(h, pilot), Slots).
type HashV1 struct {
	Seed   uint64
	Slots  uint32
	Pilots string

	// Only the automaton tells whether a string is a word, unless there are
	// Prints: 16 bytes for each slot. They are the fingerprint of its word or, for a
	// longer word, its offset in LongWords and 256 times its length, or else 0.
	Prints, LongWords string
	// Capitals says that no ASCII text but one with A to Z is another spelling of a word.
	Capitals bool
}

// OrderV1 is the words' order in their file. It needs a HashV1, or in layout hash the KeysV1.
type OrderV1 struct {
	Indexes NumbersV1 // by slot
	Ranks   NumbersV1 // by index
}

// WeightsV1 is a weight for each word.
type WeightsV1 struct {
	Levels NumbersV1 // by rank; a heavier word has a higher level

	// Best is a tournament over blocks of 16 ranks. With n blocks, entry n+i is
	// the first heaviest rank of block i, and entry i the winner of 2i and 2i+1.
	Best NumbersV1

	// Tops has a sorted record for each prefix of many words, of three times 4
	// bytes: its first rank, the rank after its last, and an offset in TopWords.
	// There stand its 16 heaviest words, each after 2 bytes for its length.
	Tops, TopWords string

	// The weight of a level is Weights[level] or, if that is empty, Least + level.
	Least   float64
	Weights []float64
}

// ValuesV1 is a number for each word, from which generated code makes its
// value. It needs a HashV1 or a KeysV1. For strings, number i stands for the part of Text
// from offset Starts[i] to Starts[i+1]. Text is under 256 MiB.
type ValuesV1 struct {
	Numbers NumbersV1 // by slot
	Starts  NumbersV1
	Text    string
}
