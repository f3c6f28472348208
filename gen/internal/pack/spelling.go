package pack

import (
	"maps"
	"slices"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

func partsOf(r rune) []rune {
	if 0xAC00 <= r && r <= 0xD7A3 { // the reader joins Hangul by arithmetic
		return []rune{r}
	}
	return []rune(norm.NFD.String(string(r)))
}

func classOf(r rune) uint8 { return norm.NFD.PropertiesString(string(r)).CCC() }

// A composite is a character with its canonical decomposition.
type composite struct {
	char  rune
	parts []rune
}

// composites returns all of them, less Hangul and the six that the reader knows.
// To find them takes far longer than to build a small dictionary, so it is done once.
var composites = sync.OnceValue(func() (all []composite) {
	var buf [utf8.UTFMax]byte
	for _, block := range [...][2]rune{{0xC0, 0x33FF}, {0xF900, 0x1FFFF}, {0x2F800, 0x2FFFF}} {
		for r := block[0]; r <= block[1]; r++ {
			if norm.NFD.Properties(utf8.AppendRune(buf[:0], r)).Decomposition() != nil && !slices.Contains([]rune{0x340, 0x341, 0x343, 0x344, 0x37E, 0x1FEF}, r) {
				all = append(all, composite{r, partsOf(r)})
			}
		}
	}
	return all
})

// spellingTables returns what the reader needs to bring any spelling of the
// alphabet's words to NFC, and no more. For most alphabets that is only the joins.
func spellingTables(alphabet []rune, typed map[rune]int32, folding Folding) (t dawg.SpellingV1, joins string) {
	_, hasFinalSigma := slices.BinarySearch(alphabet, 'ς')
	t = dawg.SpellingV1{Spaces: folding.Spaces, FinalSigma: hasFinalSigma && folding.Apply('Σ') != 'Σ'}
	for _, r := range folding.Ignored {
		t.Ignored, t.Spaces = t.Ignored+string(AppendUint24(nil, r)), t.Spaces || r < utf8.RuneSelf
	}
	joined := slices.Sorted(maps.Keys(typed))
	if alphabet[len(alphabet)-1] < utf8.RuneSelf && len(folding.Sources) == 0 {
		return t, joinTable(joined)
	}
	// known has the characters that typed ones are made of. marksOn has the marks that each base has in a letter.
	known, marksOn := map[rune]bool{}, map[rune][]rune{}
	for _, r := range joined {
		parts := partsOf(r)
		for _, part := range parts {
			known[part] = true
		}
		if len(parts) > 1 {
			base := folding.Apply(parts[0])
			marksOn[base] = append(marksOn[base], parts[1:]...)
		}
	}
	full := needsClasses(alphabet, typed, folding)
	if full {
		for _, r := range folding.relatives(slices.Collect(maps.Keys(known))) {
			if known[folding.Apply(r)] && len(partsOf(r)) == 1 {
				known[r] = true
			}
		}
	}
	var parts, classes, folds []byte
	all := slices.Collect(maps.Keys(known))
	for _, c := range composites() {
		r, p := c.char, c.parts
		if slices.ContainsFunc(p, func(part rune) bool { return !known[part] }) {
			continue
		}
		_, isTyped := typed[r]
		// A query can use r if its marks are those of a letter on its base, or letters themselves.
		usable := len(folding.Sources) > 0 || !slices.ContainsFunc(p[1:], func(mark rune) bool {
			_, isLetter := typed[mark]
			return !isLetter && !slices.Contains(marksOn[folding.Apply(p[0])], mark)
		})
		if !usable || !full && (isTyped || norm.NFC.IsNormalString(string(r))) {
			continue
		}
		for _, char := range append(append([]rune{r}, p...), 0, 0, 0)[:5] {
			parts = AppendUint24(parts, char)
		}
		all, joined = append(all, r), append(joined, r)
	}
	if slices.Sort(all); full {
		for _, r := range all {
			if class := classOf(r); class != 0 && known[r] {
				classes = append(AppendUint24(classes, r), class)
			}
			if _, isTyped := typed[r]; !isTyped && folding.Apply(r) != r {
				folds = AppendUint24(AppendUint24(folds, r), folding.Apply(r))
			}
		}
	}
	t.Parts, t.Classes, t.Folds = string(parts), string(classes), string(folds)
	return t, joinTable(joined)
}

// needsClasses reports whether joining each mark to the letter before it falls short: where a
// mark is a letter itself, where marks may change places, or where a capital has no composed form.
func needsClasses(alphabet []rune, typed map[rune]int32, folding Folding) bool {
	for r := range typed {
		parts := partsOf(r)
		if classOf(parts[0]) != 0 || slices.ContainsFunc(parts[1:], func(mark rune) bool { return classOf(mark) != classOf(parts[1]) }) {
			return true
		}
	}
	return slices.ContainsFunc(alphabet, func(letter rune) bool {
		parts := partsOf(letter)
		capital := unicode.ToUpper(parts[0])
		if len(parts) == 1 || capital == parts[0] || folding.Apply(capital) != folding.Apply(parts[0]) {
			return false
		}
		parts[0] = capital
		return utf8.RuneCountInString(norm.NFC.String(string(parts))) > 1
	})
}

// doubtfulLeads returns [dawg.WideV1.Leads].
func doubtfulLeads(d *dawg.Dict, typed map[rune]int32, folding Folding) (leads uint64) {
	if folding.Exact {
		return 0
	}
	doubt := func(r rune) { leads |= 1 << (string(r)[0] & 63) }
	for _, r := range "\u00ad\u0300\u0340\u1161\u200b\ufeff" { // what the reader knows without tables
		doubt(r)
	}
	for r, l := range typed {
		to := d.Rune(dawg.Letter(l))
		// An accent that is a letter may join a capital before that folds.
		if r < utf8.RuneSelf && to >= utf8.RuneSelf || 0x300 <= r && r < 0x370 || folding.Spaces || len(folding.Ignored) > 0 {
			return ^uint64(0)
		}
		if r >= utf8.RuneSelf && to != r {
			doubt(r)
		}
	}
	column := func(table string, size, offset int) {
		for at := offset; at < len(table); at += size {
			doubt(rune(table[at]) | rune(table[at+1])<<8 | rune(table[at+2])<<16)
		}
	}
	column(d.V1.Joins, 9, 3)
	if s := d.SpellingV1; s != nil {
		column(s.Parts, 15, 0)
		column(s.Classes, 4, 0)
	}
	return leads
}
