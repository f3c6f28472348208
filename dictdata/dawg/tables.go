package dawg

// TablesV1 is version 1 of the table format. Generated code fills it in; other
// code has no use for it. A later format gets a type of its own, so tables that
// a reader lacks fail to compile.
//
// All numbers in strings are little-endian, and bit fields fill a byte or word
// from its lowest bit. Letters are numbered from 0 in code-point order. An edge
// says whether its target is final. A word's rank is the number of words that
// sort before it.
//
// # Layout fast
//
// Edges is a double array. Each state has a base of its own, and its edge for
// letter l is in slot base+l+1:
//
//	31                     9    8    7       0
//	[ base of the target    | final | l+1     ]
//
// The low byte tells a state's own edge from another state's, so a step is one
// load and one comparison. It is 255 in a slot that holds no edge. The state
// without edges has base 0. Slot 0 leads to the root.
//
// Masks and Ranks hold one bit field for each slot. A mask is as wide as the
// alphabet, and has bit l set if the edge's target has an edge for l. Masks is
// empty for more than 64 letters. A rank field is RankBits wide and counts the
// words that leave the edge's source by smaller letters. Ranks ends before the
// slots that only by-length roots reach. Both end with a spare word.
//
// The words "a", "ab" and "b" are:
//
//	slot  label  final  base  mask  rank
//	0     255    0      1     ab          to the root
//	2     1 a    1      2     b     0
//	3     2 b    1      0           2
//	4     2 b    1      0           0
//
// # Layout compact
//
// Bits is a bit stream that ends with 8 spare bytes. A state is its edges in
// letter order, and is named by its bit position; 0 names the state without
// edges. An edge starts with a prefix code. The next SymbolBits bits of the
// stream index Symbols, whose 4-byte entries are:
//
//	31      13    12      11    10   9  8     4  3           0
//	[ letter  | final | last | kind | width   | code length ]
//
// An entry that is nothing but a code length is the escape: the 9 bits from
// width to final follow the code, then the letter in LetterBits bits. Next
// come width bits x, which stand for the number n = 1<<width + x - 1. By kind:
//
//	0 leaf    The target has no edges.
//	1 inline  The target follows at once. Unless this edge is its state's last,
//	          the next edge follows n bits after the target's start.
//	2 shared  The target starts at byte n. The most used states come first.
//	3 index   Not an edge, but the head of a state with many words. Bits 0-4
//	          of n are a width p, and bits 5-9 a width q. For each letter of
//	          the alphabet follow p bits, 0 for no edge or else 1 + the edge's
//	          distance from the end of the index, and q bits that count the
//	          words which leave the state by smaller letters.
//
// A state without an index has few words, and ranks count them as they go.
type TablesV1 struct {
	Words   int // number of words
	Longest int // letters in the longest word

	Runes string // the alphabet, 3 bytes a letter
	Codes string // by code point, below U+0800: 1 + its letter after folds, or 0 to search Runes and Folds
	Folds string // sorted pairs, 3 bytes each: a code point and the letter that it folds to
	Joins string // sorted triples, 3 bytes each: a code point, a combining mark and their composition

	// Roots has 4 bytes for each root: a slot (fast) or a state (compact).
	// Root 0 accepts all words. Root n, if any, accepts those of n letters.
	Roots string

	RankBits uint8
	Edges    []uint32
	Masks    []uint64
	Ranks    []uint64

	SymbolBits uint8
	LetterBits uint8
	Symbols    string
	Bits       string
}

func uint24At(s string, i int) uint32 {
	return uint32(s[i]) | uint32(s[i+1])<<8 | uint32(s[i+2])<<16
}

func uint32At(s string, i int) uint32 {
	s = s[i : i+4]
	return uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24
}

func uint64At(s string) uint64 {
	s = s[:8]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}
