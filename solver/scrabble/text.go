package scrabble

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// characters yields each character of text in lower case, and whether it was
// a capital. A letter and its combining accent come as one character, and
// invisible ones (byte-order marks, soft hyphens) do not come at all.
func characters(text string) iter.Seq2[rune, bool] {
	return func(yield func(rune, bool) bool) {
		for rest := text; rest != ""; {
			typed, size := utf8.DecodeRuneInString(rest)
			rest = rest[size:]
			if typed >= utf8.RuneSelf && unicode.Is(unicode.Cf, typed) {
				continue
			}
			r := unicode.ToLower(typed)
			capital := r != typed
			for {
				mark, size := utf8.DecodeRuneInString(rest)
				joined, ok := compose(r, mark)
				if !ok {
					break
				}
				r, rest = joined, rest[size:]
			}
			if !yield(r, capital) {
				return
			}
		}
	}
}

// compose joins a small letter and a combining mark, as Unicode's NFC does.
func compose(base, mark rune) (rune, bool) {
	for pairs := accented(mark); pairs != ""; {
		plain, i := utf8.DecodeRuneInString(pairs)
		joined, j := utf8.DecodeRuneInString(pairs[i:])
		if plain == base {
			return joined, true
		}
		pairs = pairs[i+j:]
	}
	return 0, false
}

// accented lists the small Latin, Greek and Cyrillic letters that take a mark,
// each followed by its marked form.
func accented(mark rune) string {
	switch mark {
	case '\u0300': // grave
		return "aàeèiìoòuùüǜnǹеѐиѝ"
	case '\u0301': // acute
		return "aáeéiíoóuúyýcćlĺnńrŕsśzźüǘgǵåǻæǽøǿϊΐαάεέηήιίϋΰοόυύωώгѓкќ"
	case '\u0302': // circumflex
		return "aâeêiîoôuûcĉgĝhĥjĵsŝwŵyŷ"
	case '\u0303': // tilde
		return "aãnñoõiĩuũ"
	case '\u0304': // macron
		return "aāeēiīoōuūüǖäǟȧǡæǣǫǭиӣуӯöȫõȭȯȱyȳ"
	case '\u0306': // breve
		return "aăeĕgğiĭoŏuŭийуўжӂаӑеӗ"
	case '\u0307': // dot above
		return "cċeėgġzżaȧoȯ"
	case '\u0308': // diaeresis
		return "aäeëiïoöuüyÿιϊυϋеёіїаӓәӛжӝзӟиӥоӧөӫэӭуӱчӵыӹ"
	case '\u030a': // ring above
		return "aåuů"
	case '\u030b': // double acute
		return "oőuűуӳ"
	case '\u030c': // caron
		return "cčdďeělľnňrřsštťzžaǎiǐoǒuǔüǚgǧkǩʒǯjǰhȟ"
	case '\u030f': // double grave
		return "aȁeȅiȉoȍrȑuȕѵѷ"
	case '\u0311': // inverted breve
		return "aȃeȇiȋoȏrȓuȗ"
	case '\u031b': // horn
		return "oơuư"
	case '\u0326': // comma below
		return "sștț"
	case '\u0327': // cedilla
		return "cçgģkķlļnņrŗsştţeȩ"
	case '\u0328': // ogonek
		return "aąeęiįuųoǫ"
	}
	return ""
}

// lines yields each line of text with its number, whatever ends the lines.
func lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		rest := strings.TrimPrefix(text, "\ufeff")
		for n := 1; rest != ""; n++ {
			end := strings.IndexAny(rest, "\r\n\u0085\u2028\u2029")
			if end < 0 {
				yield(n, rest)
				return
			}
			if !yield(n, rest[:end]) {
				return
			}
			_, size := utf8.DecodeRuneInString(rest[end:])
			if strings.HasPrefix(rest[end:], "\r\n") {
				size = 2
			}
			rest = rest[end+size:]
		}
	}
}

// capital gives a letter as it is printed on a tile.
func capital(r rune) rune {
	if r == 'ß' {
		return 'ẞ'
	}
	if upper := unicode.ToUpper(r); unicode.ToLower(upper) == r {
		return upper
	}
	return r
}
