package lookup

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// What each slip costs: the less, the more often people make it. These were
// fitted to a sixth of codespell's misspellings.
const (
	swapCost = 6.0

	dropTwinCost = 3.0 // one of two equal letters is missing
	dropCost     = 5.0

	addTwinCost  = 4.0 // a letter comes twice
	addVowelCost = 7.0
	addCost      = 9.0

	changeVowelCost     = 7.0
	changeSoundCost     = 7.0
	changeNeighbourCost = 9.0 // the key beside the one that was meant
	changeCost          = 12.0

	firstLetterCost = 2.0  // more, if the first letters differ
	lastLetterCost  = 1.0  // more, if the last letters differ
	sameLettersGain = 2.0  // less, if both words have the same letters in any order and number
	rarityCost      = 9.0  // of the lightest word; the heaviest costs nothing
	obscurityCost   = 2.0  // more for the lightest word, falling to nothing at half the greatest weight
	furtherCost     = 14.0 // if no word within two edits is cheaper, those within three are tried
)

// Suggest returns the words that word is likely a misspelling of, the likeliest
// first. A known word comes first itself.
//
// It takes the words within two or three edits, and prices each by the slips
// that lead from it and by its weight, if the dictionary has weights. Swapped
// letters, doubled letters and like vowels are cheap, on English and Russian keyboards.
func Suggest(dict *dawg.Dict, word string) ([]string, error) {
	word, err := trimQuestion(word)
	if err != nil {
		return nil, err
	}
	var typed []rune
	for _, s := range symbols(dict, word) {
		if typed = append(typed, text.Lower(s.r)); s.letter != dawg.NoLetter {
			typed[len(typed)-1] = dict.Rune(s.letter)
		}
	}
	type priced struct {
		word string
		cost float64
	}
	var found []priced
	rarity := rarityIn(dict)
	for distance := 2; distance == 2 || distance == 3 && len(typed) > 4 && (len(found) == 0 || found[0].cost > furtherCost); distance++ {
		near, err := Near(dict, word, Options{Distance: distance, Swaps: true})
		if err != nil {
			return nil, err
		}
		for _, n := range near {
			if n.Distance == 0 && distance == 2 {
				found = append(found, priced{n.Word, -1})
			} else if distance == 2 || n.Distance == 3 {
				light := rarity(n.Word)
				found = append(found, priced{n.Word, slipCost([]rune(n.Word), typed) + rarityCost*light + obscurityCost*max(0, 2*light-1)})
			}
		}
		slices.SortStableFunc(found, func(a, b priced) int { return cmp.Compare(a.cost, b.cost) })
	}
	words := make([]string, len(found))
	for i, p := range found {
		words[i] = p.word
	}
	return words, nil
}

// rarityIn returns how light a word is, from 0 to 1. Weights above 100 are taken as counts.
func rarityIn(dict *dawg.Dict) func(word string) float64 {
	var top float64
	for _, word := range dict.Heaviest("", 1) {
		top, _ = dict.Weight(word)
	}
	return func(word string) float64 {
		switch weight, _ := dict.Weight(word); {
		case top > 100:
			return 1 - math.Log1p(max(weight, 0))/math.Log1p(top)
		case top > 0:
			return 1 - max(weight, 0)/top
		default:
			return min((top-weight)/20, 1) // logarithms of shares
		}
	}
}

// slipCost returns the cheapest way to type typed when meant was meant.
func slipCost(meant, typed []rune) float64 {
	width := len(typed) + 1
	table := make([]float64, (len(meant)+1)*width)
	for i := range len(meant) + 1 {
		for j := range width {
			best, at := math.Inf(1), i*width+j
			if i > 0 {
				best = table[at-width] + costOfDrop(meant, i-1)
			}
			if j > 0 {
				best = min(best, table[at-1]+costOfAdd(typed, j-1))
			}
			if i > 0 && j > 0 {
				best = min(best, table[at-width-1]+costOfChange(meant[i-1], typed[j-1]))
			}
			if i > 1 && j > 1 && meant[i-1] == typed[j-2] && meant[i-2] == typed[j-1] {
				best = min(best, table[at-2*width-2]+swapCost)
			}
			if at > 0 {
				table[at] = best
			}
		}
	}
	cost := table[len(table)-1]
	if len(typed) > 0 && meant[0] != typed[0] {
		cost += firstLetterCost
	}
	if len(typed) > 0 && meant[len(meant)-1] != typed[len(typed)-1] {
		cost += lastLetterCost
	}
	if strings.Trim(string(meant), string(typed)) == "" && strings.Trim(string(typed), string(meant)) == "" {
		cost -= sameLettersGain
	}
	return cost
}

func costOfDrop(meant []rune, i int) float64 {
	if i > 0 && meant[i-1] == meant[i] {
		return dropTwinCost
	}
	return dropCost
}

func costOfAdd(typed []rune, i int) float64 {
	switch {
	case i > 0 && typed[i-1] == typed[i]:
		return addTwinCost
	case text.IsVowel(typed[i]):
		return addVowelCost
	}
	return addCost
}

func costOfChange(meant, typed rune) float64 {
	const soundAlike = "cs ck cq kq sz sx mn dt bp fv gj gk vw бп вф гк дт жш зс шщ чщ сц ъь ий"
	switch {
	case meant == typed:
		return 0
	case text.IsVowel(meant) && text.IsVowel(typed):
		return changeVowelCost
	case strings.Contains(soundAlike, string([]rune{min(meant, typed), max(meant, typed)})):
		return changeSoundCost
	case areNeighbours(meant, typed):
		return changeNeighbourCost
	}
	return changeCost
}

// areNeighbours reports whether two letters' keys touch.
func areNeighbours(a, b rune) bool {
	// Rows of 12 keys, English and then Russian. Each row lies half a key right of the one above.
	const keys = "qwertyuiop..asdfghjkl...zxcvbnm................." + "йцукенгшщзхъфывапролджэ.ячсмитьбю"
	place := func(r rune) int {
		at := strings.IndexRune(keys, r)
		if at < 0 || r == '.' {
			return -100
		}
		return len([]rune(keys[:at]))
	}
	x, y := place(a), place(b)
	first, apart := min(x, y), max(x, y)-min(x, y)
	return first >= 0 && (apart == 1 && first%12 != 11 || apart == 12 || apart == 11 && first%12 != 0)
}
