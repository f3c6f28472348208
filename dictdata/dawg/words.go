package dawg

import (
	"iter"
	"unicode/utf8"
)

// Words returns all words in code-point order, which is the order of ranks.
func (d *Dict) Words() iter.Seq[string] { return d.WordsWithPrefix("") }

// WordsWithPrefix returns the words that start with prefix, in code-point
// order and spelled as the dictionary spells them.
func (d *Dict) WordsWithPrefix(prefix string) iter.Seq[string] {
	return func(yield func(string) bool) {
		c, ok := d.Root().Walk(prefix)
		if !ok {
			return
		}
		word := make([]byte, 0, utf8.UTFMax*d.MaxLen())
		for rest := prefix; rest != ""; {
			l, size := d.DecodeLetter(rest)
			word, rest = utf8.AppendRune(word, d.Rune(l)), rest[size:]
		}
		c.yieldWords(word, yield)
	}
}

func (c Cursor) yieldWords(prefix []byte, yield func(string) bool) bool {
	if c.Final() && !yield(string(prefix)) {
		return false
	}
	for e := c.Edges(); e.Next(); {
		if !e.Target().yieldWords(utf8.AppendRune(prefix, c.d.Rune(e.Letter())), yield) {
			return false
		}
	}
	return true
}
