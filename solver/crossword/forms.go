package crossword

import (
	"slices"
	"strings"
	"sync"
)

// A kinship says whether two words are forms of one word. There is only their spelling to go by.
type kinship int

const (
	unrelated kinship = iota
	lookAlike         // perhaps related, as eat and eater are, and corn and corner are not
	sameWord          // as walk and walks, or eat and ate
)

// A family is what a word may be a form of.
type family struct {
	sure, all []string // both have the word itself
	filter    uint64   // a bit for each of all, so that most pairs of words are told apart at once
}

func (f *family) kinship(other *family) kinship {
	share := func(a, b []string) bool {
		return slices.ContainsFunc(a, func(base string) bool { return slices.Contains(b, base) })
	}
	switch {
	case f.filter&other.filter == 0 || !share(f.all, other.all):
		return unrelated
	case share(f.sure, other.sure):
		return sameWord
	}
	return lookAlike
}

// familyOf knows the endings of English, and those of Russian nouns.
func familyOf(word string) *family {
	f := new(family)
	f.add(word, true)
	if base, ok := irregularForms()[word]; ok {
		f.add(base, true)
	}
	f.addInflected(word)
	for _, w := range []string{word, strings.TrimSuffix(word, "s")} {
		for _, ending := range []string{"ing", "er", "est", "ly", "y", "ness"} {
			if stem, ok := strings.CutSuffix(w, ending); ok && len(stem) >= 3 {
				f.addStem(stem, false)
			}
		}
	}
	for _, ending := range russianEndings {
		if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) >= len("дом") {
			f.add(stem, false)
		}
	}
	return f
}

var russianEndings = []string{"а", "я", "ы", "и", "у", "ю", "е", "о", "ь", "й", "ом", "ем", "ой", "ей", "ов", "ев", "ам", "ям", "ах", "ях", "ами", "ями"}

func (f *family) add(base string, isSure bool) {
	if len(base) < 2 {
		return
	}
	hash := uint32(0)
	for i := range len(base) {
		hash = (hash + uint32(base[i])) * 0x9E3779B1
	}
	if f.all, f.filter = append(f.all, base), f.filter|1<<(hash>>26); isSure && (len(base) >= 3 || f.sure == nil || slices.Contains(shortVerbs, base)) {
		f.sure = append(f.sure, base)
	}
}

// shortVerbs are the words of two letters whose forms are sure. Others only look so, as "has" does.
var shortVerbs = []string{"be", "do", "go"}

func hasAnySuffix(word string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(word, suffix) })
}

// addInflected adds the words of which word is the plural or a tense.
func (f *family) addInflected(word string) {
	if stem, ok := strings.CutSuffix(word, "s"); ok {
		f.add(stem, !strings.HasSuffix(stem, "s"))
	}
	if stem, ok := strings.CutSuffix(word, "es"); ok {
		f.addStem(stem, hasAnySuffix(stem, "s", "x", "z", "ch", "sh", "o", "i"))
	}
	if stem, ok := strings.CutSuffix(word, "ves"); ok {
		f.add(stem+"f", strings.HasSuffix(stem, "l"))
		f.add(stem+"fe", strings.HasSuffix(stem, "i"))
	}
	if stem, ok := strings.CutSuffix(word, "men"); ok {
		f.add(stem+"man", len(stem) > 1)
	}
	for _, ending := range []string{"ed", "ing"} {
		if stem, ok := strings.CutSuffix(word, ending); ok && strings.ContainsAny(stem, "aeiouy") {
			f.addStem(stem, !strings.HasSuffix(word, "eed"))
		}
	}
}

// addStem adds the words that are spelt as stem before an ending: walk, hope, hop and try for walk-, hop-, hopp- and tri-.
func (f *family) addStem(stem string, isSure bool) {
	n := len(stem)
	if n < 2 {
		return
	}
	isVowel := func(r rune) bool { return strings.ContainsRune("aeiou", r) }
	wouldDouble := strings.IndexFunc(stem, isVowel) == n-2 && !strings.Contains("aeiouswxy", stem[n-1:]) // so hoped is not from hop
	f.add(stem, isSure && !wouldDouble)
	f.add(stem+"e", isSure)
	if stem[n-1] == stem[n-2] {
		f.add(stem[:n-1], isSure && !strings.Contains("eflos", stem[n-1:]))
	} else if stem[n-1] == 'i' {
		f.add(stem[:n-1]+"y", isSure)
	}
}

// irregularForms maps each irregular form of a common English word to that word. It leaves out those, such as "left", that are mostly words of their own.
var irregularForms = sync.OnceValue(func() map[string]string {
	const families = `arise arose arisen, awake awoke awoken, be am are is was were been, bear borne, beat beaten, become became, begin began begun,
		bend bent, bid bade, bite bitten bit, bleed bled, blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt,
		buy bought, catch caught, child children, choose chose chosen, cling clung, come came, creep crept, deal dealt, die dying, dig dug, do did done,
		draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen, feed fed, feel felt,
		fight fought, find found, flee fled, fling flung, fly flew flown, foot feet, forget forgot forgotten, free freed, freeze froze frozen,
		get got gotten, give gave given, go went gone, goose geese, grow grew grown, hang hung, have has had, hear heard, hide hid hidden, hold held,
		keep kept, kneel knelt, know knew known, lay laid, lead led, leaf leaves, leap leapt, lend lent, lie lain lying, light lit, loaf loaves, lose lost,
		louse lice, make made, man men, mean meant, meet met, mouse mice, ox oxen, pay paid, ride rode ridden, ring rang rung, rise rose risen, run ran,
		say said, see saw seen, seek sought, sell sold, send sent, sew sewn, shake shook shaken, shine shone, shoot shot, show shown, shrink shrank shrunk,
		sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung, sow sown, speak spoke spoken, speed sped,
		spend spent, spin spun, spit spat, spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung, stink stank stunk,
		stride strode, strike struck, swear swore sworn, sweep swept, swim swam swum, swing swung, take took taken, teach taught, tear tore torn, tee teed,
		tell told, thief thieves, think thought, throw threw thrown, tie tying, tooth teeth, tread trod, undo undid undone, redo redid redone, vie vying,
		wake woke woken, wear wore worn, weave wove woven, weep wept, win won, write wrote written, agree agreed`
	forms := map[string]string{}
	for family := range strings.SplitSeq(families, ",") {
		words := strings.Fields(family)
		for _, form := range words[1:] {
			forms[form] = words[0]
		}
	}
	return forms
})
