package fold

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
)

// Plain returns the length of the start of s that is A to Z and the small letters of European Latin alphabets, or else а to я,
// and whether all of that is small letters. Most words are such, and have nothing to tidy or to doubt.
func Plain(s string) (n int, small bool) {
	all := byte(0x20)
	for {
		for ; n < len(s) && s[n]|0x20-'a' < 26; n++ {
			all &= s[n]
		}
		if n+1 >= len(s) || s[n]-0xC3 >= 3 || smallAccented[s[n]-0xC3]>>(s[n+1]-0x80)&1 == 0 {
			break
		}
		n += 2
	}
	for latin := n > 0; !latin && n+1 < len(s) && (s[n] == 0xD0 && s[n+1]-0xB0 < 16 || s[n] == 0xD1 && s[n+1]-0x80 < 16); {
		n += 2
	}
	return n, all != 0
}

// smallAccented has a bit for each small letter from U+00C0 to U+017F, by the two bytes of its UTF-8.
var smallAccented = [3]uint64{0xFF7FFFFF80000000, 0x55AAAAAAAAAAAAAA, 0xD4AAAAAAAAAAAB55}

// isInvisible is true of what copying from a page or a document leaves in words:
// soft hyphens, zero-width spaces and direction marks. The two joiners are spelling, as in Persian.
func isInvisible(r rune) bool {
	return r == 0xad || r >= 0x200b && (r == 0x200b || r == 0x200e || r == 0x200f || r == 0x2060 || r == 0xfeff || 0x202a <= r && r <= 0x202e || 0x2066 <= r && r <= 0x2069)
}

func isSpacing(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) }

// Trim removes spaces and invisible characters from both ends of s.
func Trim(s string) string {
	if s == "" || s[0]-'!' <= '~'-'!' && s[len(s)-1]-'!' <= '~'-'!' {
		return s
	}
	return strings.TrimFunc(s, isSpacing)
}

// Tidy returns a word trimmed, with no invisible characters and with single plain spaces.
// It also reports whether there was other white space inside.
func Tidy(word string) (tidy string, looseSpaces bool) {
	if !strings.ContainsFunc(word, isSpacing) {
		return word, false
	}
	visible := strings.Join(strings.FieldsFunc(Trim(word), isInvisible), "")
	tidy = strings.Join(strings.Fields(visible), " ")
	return tidy, tidy != visible
}

// Inspect returns a warning for a word that a query typed as it looks would not find, or "". A control character in a folded word is an error.
func (f *Rules) Inspect(word string) (phrase string, err error) {
	var previous rune
	for _, r := range word {
		switch low, high := min(r, previous), max(r, previous); {
		case r == utf8.RuneError || r == 0:
			return "holds a NUL, U+FFFD or bytes that are not UTF-8; if it is text, check --encoding", nil
		case f.Exact:
		case unicode.IsControl(r) && r != '\t':
			return "", message.Errorf("%.60q holds the control character %U; remove it, or check --encoding", word, r)
		case r == '\u0301' && unicode.Is(unicode.Cyrillic, previous):
			return "has a stress mark, which counts as a letter", nil
		case low < 'Ѐ' && 'Ѐ' <= high && high <= 'ӿ' && unicode.Is(unicode.Latin, low):
			return "mixes scripts: a Latin letter stands beside a Cyrillic one; --alphabet drops such words", nil
		}
		previous = r
	}
	return "", nil
}

// Alphabet returns the folded letters of a list of letters and ranges, such as "a-zäöü'".
func (f *Rules) Alphabet(letters string) (map[rune]bool, error) {
	alphabet := map[rune]bool{}
	for spec := []rune((&Rules{Exact: f.Exact, KeepCase: true}).Apply(letters)); len(spec) > 0; spec = spec[1:] {
		first := spec[0]
		if len(spec) > 2 && spec[1] == '-' {
			spec = spec[2:]
		}
		if spec[0] < first || unicode.Is(unicode.Latin, first) && unicode.Is(unicode.Cyrillic, spec[0]) {
			return nil, fmt.Errorf("--alphabet: the range %c-%c runs backwards, or from a Latin letter to a Cyrillic one; a hyphen itself goes last", first, spec[0])
		}
		for r := first; r <= spec[0]; r++ {
			letter, _ := utf8.DecodeRuneInString(f.Apply(string(r)))
			alphabet[letter] = true
		}
	}
	return alphabet, nil
}
