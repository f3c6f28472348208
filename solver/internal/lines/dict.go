package lines

import (
	"context"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// Letters says which characters of a dictionary's alphabet are letters, and so may fill a cell.
func Letters(dict *dawg.Dict) []bool {
	isLetter := make([]bool, dict.AlphabetLen())
	for l := range isLetter {
		isLetter[l] = unicode.IsLetter(dict.Rune(dawg.Letter(l)))
	}
	return isLetter
}

// OfLength returns the words of one length that are made of letters. If ctx ends, it may leave some out.
func OfLength(ctx context.Context, dict *dawg.Dict, length int) Words {
	c := collector{ctx, Letters(dict), Words{Length: length, Alphabet: dict.AlphabetLen()}}
	if length <= dict.MaxLen() {
		root, byLength := dict.RootOfLength(length)
		if !byLength {
			root = dict.Root()
		}
		c.collect(root, make([]Letter, 0, length))
	}
	return c.Words
}

type collector struct {
	ctx      context.Context
	isLetter []bool
	Words
}

func (c *collector) collect(at dawg.Cursor, prefix []Letter) {
	if len(prefix) == c.Length {
		if at.Final() {
			if n := len(c.Letters); n+len(prefix) > cap(c.Letters) {
				c.Letters = slices.Grow(c.Letters, n) // append alone copies more often
			}
			c.Letters = append(c.Letters, prefix...)
		}
		return
	}
	for e := at.Edges(); e.Next() && (len(prefix) > 1 || c.ctx.Err() == nil); {
		if c.isLetter[e.Letter()] {
			c.collect(e.Target(), append(prefix, Letter(e.Letter())))
		}
	}
}

// Spell returns a word as the dictionary spells it.
func Spell[L Letter | dawg.Letter](dict *dawg.Dict, word []L) string {
	var room [64]byte
	spelled := room[:0]
	for _, l := range word {
		spelled = utf8.AppendRune(spelled, dict.Rune(dawg.Letter(l)))
	}
	return string(spelled)
}
