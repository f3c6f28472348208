// Package lookup finds a dictionary's words by pattern, by their letters and
// by edit distance, and suggests corrections.
//
// Each search walks the dictionary's automaton together with a small state of
// its own, and turns back where no word can follow. It works on any alphabet
// and either layout. Questions get the case and letter folds that the word list
// got, and answers are spelled as the dictionary spells them.
//
// Membership and completion need no search of their own: use
// [dawg.Dict.Contains] and [dawg.Dict.WordsWithPrefix].
package lookup

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// maxQuestion is the limit on the characters in a pattern, a rack or a word.
const maxQuestion = 4096

// trimQuestion refuses what no search can take, and trims what copying and
// pasting leaves around a text.
func trimQuestion(typed string) (string, error) {
	if !utf8.ValidString(typed) {
		return "", message.Errorf("the text is not UTF-8")
	}
	if n := utf8.RuneCountInString(typed); n > maxQuestion {
		return "", message.Errorf("the text has %d characters, past the limit of %d", n, maxQuestion)
	}
	if typed = strings.TrimFunc(typed, text.IsSpace); typed == "" {
		return "", message.Errorf("the text to look for is empty")
	}
	return typed, nil
}

// A symbol is a character of a question, with any accents that belong to it.
type symbol struct {
	r      rune
	letter dawg.Letter // NoLetter if no word has it
}

func symbols(dict *dawg.Dict, typed string) []symbol {
	all := make([]symbol, 0, len(typed))
	for typed != "" {
		letter, r, size := text.Letter(dict, typed)
		if typed = typed[size:]; letter != dawg.NoLetter || !text.IsInvisible(r) || text.IsSpace(r) {
			all = append(all, symbol{r, letter})
		}
	}
	return all
}

// What people type for a gap or for an unknown letter stands for itself in a
// dictionary whose words have it, as "ice cream" and "e.g." do. Only ? is always wild.

func (s symbol) isGap() bool {
	return s.letter == dawg.NoLetter && (s.r == ',' || text.IsSpace(s.r))
}

func (s symbol) isWild() bool {
	return s.r == '?' || s.letter == dawg.NoLetter && (s.r == '.' || text.IsBlank(s.r))
}

// isStray reports whether s is more likely some other program's syntax than a
// letter that this dictionary happens to lack.
func (s symbol) isStray() bool {
	return s.letter == dawg.NoLetter && !unicode.IsLetter(s.r) && !unicode.IsMark(s.r) &&
		!strings.ContainsRune("0123456789'’-", s.r)
}

// rootFor returns a root that has all the words of n letters, and as few
// others as the dictionary allows.
func rootFor(dict *dawg.Dict, n int) dawg.Cursor {
	if root, ok := dict.RootOfLength(n); ok {
		return root
	}
	return dict.Root()
}
