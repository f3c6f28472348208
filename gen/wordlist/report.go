package wordlist

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/gen/wordlist/internal/say"
)

const (
	stressMark    = '\u0301'
	maxMixedShown = 5
)

func summary(words int, found, dropped []string) string {
	s := say.Count(words, "word")
	if words == 0 {
		if s = "no words"; len(dropped) == 0 {
			return "no words: the list is empty"
		}
	}
	s += " (" + strings.Join(found, ", ") + "); dropped "
	if len(dropped) == 0 {
		return s + "nothing"
	}
	return s + strings.Join(dropped, ", ")
}

func (c *cleaner) droppedNotes() (notes []string) {
	note := func(n int, why string) {
		if n > 0 {
			notes = append(notes, say.Number(n)+" "+why)
		}
	}
	note(c.dropped.capitalized, "capitalized (--skip-capitalized)")
	note(c.dropped.foreign, "outside --alphabet")
	note(c.dropped.short, "below --min-len")
	note(c.dropped.long, "above --max-len")
	note(c.dropped.excluded, "named by --exclude")
	if c.dropped.duplicate > 0 {
		notes = append(notes, say.Count(c.dropped.duplicate, "duplicate"))
	}
	return notes
}

func (c *cleaner) warnings() []string {
	if c.lostYo {
		return []string{"--alphabet dropped the words with ё, which is outside а-я; add ё to it, or use --fold ё=е"}
	}
	return nil
}

// printable returns a list's name, quoted if it would break the line of a message.
func printable(name string) string {
	if name == "" {
		return "word list"
	}
	if !utf8.ValidString(name) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return strconv.Quote(name)
	}
	return name
}

// oddities are the kept words that no player could type as they look.
type oddities struct {
	notes            []string
	mixed            int
	stress, replaced bool
}

// inspect notes what is odd in entry, and refuses control characters.
func (o *oddities) inspect(entry string, line int) error {
	note := func(what string) {
		o.notes = append(o.notes, fmt.Sprintf("line %d: %s %s", line, say.Quote(entry), what))
	}
	var prev rune
	mixed := false
	for _, r := range entry {
		switch {
		case unicode.IsControl(r) && r != '\t':
			return fmt.Errorf("%s holds the control character %U; remove it, or check --encoding", say.Quote(entry), r)
		case r == utf8.RuneError && !o.replaced:
			o.replaced = true
			note("holds U+FFFD, the mark of a letter lost in an earlier conversion; later words may too")
		case r == stressMark && unicode.Is(unicode.Cyrillic, prev) && !o.stress:
			o.stress = true
			note("has a stress mark, which counts as a letter; later words may too")
		case !mixed && (isLatinBeside(r, prev) || isLatinBeside(prev, r)):
			mixed = true
			if o.mixed++; o.mixed <= maxMixedShown {
				letter := min(r, prev)
				note(fmt.Sprintf("mixes scripts: the Latin letter %c (%U) stands beside a Cyrillic one", letter, letter))
			}
		}
		prev = r
	}
	return nil
}

func isLatinBeside(r, neighbour rune) bool {
	return unicode.Is(unicode.Latin, r) && unicode.Is(unicode.Cyrillic, neighbour)
}

func (o *oddities) warnings() []string {
	if o.mixed > maxMixedShown {
		return append(o.notes, fmt.Sprintf("%s in all mix Latin and Cyrillic letters; --alphabet drops them", say.Count(o.mixed, "word")))
	}
	return o.notes
}
