package pack

import (
	"cmp"
	"maps"
	"slices"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// Folding tells what the word list's characters went through.
type Folding struct {
	Apply     func(rune) rune
	Sources   []rune // the characters that Apply changes other than by case
	Exact     bool   // nothing, not even NFC
	ASCIICase bool   // with Exact: but A to Z became a to z
	Ignored   []rune // sorted; words lost these
	Spaces    bool   // runs of white space became one space
}

// letterTables returns a dictionary with all but its edges, and every character
// that folds to a letter, with that letter.
func letterTables(words, longest int, alphabet []rune, folding Folding) (d *dawg.Dict, typed map[rune]int32) {
	typed = make(map[rune]int32, 2*len(alphabet))
	var runes, codes, folds []byte
	for l, r := range alphabet {
		runes, typed[r] = AppendUint24(runes, r), int32(l)
	}
	spelling, joins := dawg.SpellingV1{Exact: true, ASCIICase: folding.ASCIICase}, ""
	for r := 'a'; r <= 'z' && folding.ASCIICase; r++ {
		if l, ok := typed[r]; ok {
			typed[unicode.ToUpper(r)] = l
		}
	}
	if !folding.Exact {
		for _, r := range folding.relatives(alphabet) {
			if l, ok := slices.BinarySearch(alphabet, folding.Apply(r)); ok {
				typed[r] = int32(l)
			}
		}
		spelling, joins = spellingTables(alphabet, typed, folding)
	}
	for _, r := range slices.Sorted(maps.Keys(typed)) {
		switch l := typed[r]; {
		case r < 0x800 && l < 255 && !(r == 'Σ' && spelling.FinalSigma): // which the fast path must not take
			codes = append(codes, make([]byte, int(r)-len(codes))...)
			codes = append(codes, byte(l+1))
		case alphabet[l] != r:
			folds = AppendUint24(AppendUint24(folds, r), l)
		}
	}
	d = &dawg.Dict{V1: dawg.TablesV1{
		Words:   words,
		Longest: longest,
		Runes:   string(runes),
		Codes:   string(codes),
		Folds:   string(folds),
		Joins:   joins,
	}}
	if spelling != (dawg.SpellingV1{}) {
		d.SpellingV1 = &spelling
	}
	return d, typed
}

// relatives returns the runes, and all other characters that may fold to them.
func (f Folding) relatives(runes []rune) (all []rune) {
	// İ, and in Turkish I, are outside their small letters' case orbits.
	for _, start := range slices.Concat(runes, f.Sources, []rune{'İ', 'I'}) {
		all = append(all, start)
		for r := unicode.SimpleFold(start); r != start; r = unicode.SimpleFold(r) {
			all = append(all, r)
		}
	}
	return all
}

// addPage gives the densest stretch of an alphabet past U+0800 a table, unless it has few letters there.
func addPage(d *dawg.Dict, typed map[rune]int32) {
	const widest, fewest = 512, 12
	high := slices.DeleteFunc(slices.Sorted(maps.Keys(typed)), func(r rune) bool { return r < 0x800 })
	var best []rune
	for i, r := range high {
		if n, _ := slices.BinarySearch(high[i:], r+widest); n > len(best) {
			best = high[i : i+n]
		}
	}
	if len(best) < fewest {
		return
	}
	page := make([]byte, best[len(best)-1]-best[0]+1)
	for _, r := range best {
		page[r-best[0]] = byte(typed[r] + 1)
	}
	d.SpellingV1 = cmp.Or(d.SpellingV1, new(dawg.SpellingV1))
	d.SpellingV1.PageStart, d.SpellingV1.Page = best[0], string(page)
}

// joinTable returns the compositions that lead from combining marks to the runes.
func joinTable(runes []rune) string {
	var triples [][3]rune
	for _, r := range runes {
		parts := []rune(norm.NFD.String(string(r)))
		for joined, i := parts[0], 1; i < len(parts) && unicode.IsMark(parts[i]); i++ {
			next := norm.NFC.String(string([]rune{joined, parts[i]}))
			if utf8.RuneCountInString(next) != 1 {
				break
			}
			base := joined
			joined, _ = utf8.DecodeRuneInString(next)
			triples = append(triples, [3]rune{base, parts[i], joined})
		}
	}
	slices.SortFunc(triples, func(x, y [3]rune) int { return cmp.Or(int(x[0]-y[0]), int(x[1]-y[1])) })
	var table []byte
	for _, triple := range slices.Compact(triples) {
		for _, r := range triple {
			table = AppendUint24(table, r)
		}
	}
	return string(table)
}
