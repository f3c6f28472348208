package entries

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// isInvisible is true of what copying from a page or a document leaves in words:
// soft hyphens, zero-width spaces and direction marks. The two joiners are spelling, as in Persian.
func isInvisible(r rune) bool {
	return r == 0xad || r == 0x200b || r == 0x200e || r == 0x200f || r == 0x2060 || r == 0xfeff ||
		0x202a <= r && r <= 0x202e || 0x2066 <= r && r <= 0x2069
}

func trim(s string) string {
	if s == "" || s[0]-'!' <= '~'-'!' && s[len(s)-1]-'!' <= '~'-'!' {
		return s
	}
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) })
}

// tidy trims s, drops invisible characters and makes each run of any spaces one plain space.
func tidy(s string) string {
	s = trim(s)
	var prev rune
	if !strings.ContainsFunc(s, func(r rune) bool {
		odd := r == ' ' && prev == ' ' || r != ' ' && unicode.IsSpace(r) || isInvisible(r)
		prev = r
		return odd
	}) {
		return s
	}
	var b strings.Builder
	for _, r := range s {
		switch {
		case isInvisible(r):
			continue
		case !unicode.IsSpace(r):
			b.WriteRune(r)
		case !unicode.IsSpace(prev):
			b.WriteByte(' ')
		}
		prev = r
	}
	return b.String()
}

// cutComment removes a comment that follows a word. The space before it spares "c#".
func cutComment(s string) string {
	if strings.ContainsAny(s, "#/") && !strings.Contains(s, `"`) {
		for _, mark := range [...]string{" # ", "\t# ", " // ", "\t// "} {
			s, _, _ = strings.Cut(s, mark)
		}
	}
	return s
}

// unwrap returns what is between open and end, if they enclose all of s.
func unwrap(s, open, end string) (string, bool) {
	if len(s) > len(open)+len(end) && strings.HasPrefix(s, open) && strings.HasSuffix(s, end) {
		return s[len(open) : len(s)-len(end)], true
	}
	return s, false
}

func unquote(s string) string {
	if len(s) > 2 && s[0] == '"' && closingQuote(s[1:]) == len(s)-2 {
		return trim(strings.ReplaceAll(s[1:len(s)-1], `""`, `"`))
	}
	return s
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// isNumber is true of counts, scores, ranks and dates, however written: 1,234 0.5% 3e-7 (12) 4. 2026-01-05.
func isNumber(s string) bool {
	digits := false
	for i, r := range s {
		switch {
		case unicode.IsDigit(r):
			digits = true
		case r == 'e' || r == 'E':
			if !digits || i+1 == len(s) || !isDigit(s[len(s)-1]) {
				return false
			}
		case r < utf8.RuneSelf && !strings.ContainsRune(" .,+-%$#()[]:/'_", r), unicode.IsLetter(r):
			return false
		}
	}
	return digits
}

// isMissing is true of the ways that tables say "no value".
func isMissing(s string) bool {
	return s == "" || oneOf(s, "- – — ? . na n/a #n/a nan null none nil inf unknown tbd н/д нет") ||
		s[0] == '#' && strings.ContainsAny(s, "!?") // #DIV/0!
}

// oneOf reports whether s, in any case, is among the space-separated names.
func oneOf(s, names string) bool {
	if len(s) > 40 {
		return false
	}
	s = strings.ToLower(s)
	for name := range strings.SplitSeq(names, " ") {
		if s == name {
			return true
		}
	}
	return false
}

// tokens counts the space-separated parts of tidy text.
func tokens(s string) int {
	if s == "" {
		return 0
	}
	return strings.Count(s, " ") + 1
}

func hasLower(s string) bool  { return strings.ContainsFunc(s, unicode.IsLower) }
func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }
func isCaps(s string) bool    { return !hasLower(s) && strings.ContainsFunc(s, unicode.IsUpper) }

func startsUpper(s string) bool {
	i := strings.IndexFunc(s, unicode.IsLetter)
	r, _ := utf8.DecodeRuneInString(s[max(i, 0):])
	return unicode.IsUpper(r)
}

func countFunc[T any](items []T, f func(T) bool) (n int) {
	for _, item := range items {
		if f(item) {
			n++
		}
	}
	return n
}

// most reports whether f is true of more than half of the items.
func most[T any](items []T, f func(T) bool) bool { return 2*countFunc(items, f) > len(items) }

// nearlyAll reports whether f is true of at least four items in five.
func nearlyAll[T any](items []T, f func(T) bool) bool {
	return len(items) > 0 && 5*countFunc(items, f) >= 4*len(items)
}

func isPhrase(s string) bool { return strings.Contains(s, " ") }

// isProse reports whether the texts average three words or more, as definitions do.
func isProse(texts []string) bool {
	sum := 0
	for _, t := range texts {
		sum += tokens(t)
	}
	return len(texts) > 0 && sum >= 3*len(texts)
}

// The vocabulary of headers and titles. They are only ever one sign among others.
const (
	wordNames = "word words слово слова headword term terms lemma лемма термин entry token answer keyword " +
		"spelling wordform словоформа wort mot palabra parola słowo slovo woord"
	otherNames = "count counts freq frequency score points rank id no n nr num number index length len value weight " +
		"definition definitions def meaning gloss clue hint description translation example pos tag tags type class " +
		"category level note notes comment source date name text front back occurrences zipf ipm english russian " +
		"german french spanish № номер частота количество число очки баллы ранг длина значение определение " +
		"толкование описание перевод пример категория примечание"
	titleWords = "list lists wordlist words dictionary lexicon vocabulary glossary copyright edition version export " +
		"exported report generated created updated compiled source license licence total " +
		"список слов слова словарь издание версия источник всего итого"
	partsOfSpeech = "n v a adj adv vb vt vi noun verb adjective adverb prep pron conj interj det num " +
		"nn nns nnp jj rb сущ гл глаг прил нар нареч"
)

func isHeaderName(s string) bool { return oneOf(s, wordNames) || oneOf(s, otherNames) }

// namesColumns reports whether at least two of the cells, and a third of them, are the usual names of columns.
func namesColumns(cells []string) bool {
	n := countFunc(cells, isHeaderName)
	return n >= 2 && 3*n >= len(cells) && countFunc(cells, isNumber) == 0
}
