package work

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/earlier"
)

// A Vocabulary is the words that a checkpoint carries. They are its last three lines before the checksum:
//
//	source "en"
//	letters abcdefghijklmnopqrstuvwxyz
//	words 0cat3s1ot0dog
//
// A word is the number of letters that it shares with the one before, and then its other letters.
type Vocabulary struct {
	Source  string   // the name that the search's caller gave its dictionary
	Letters string   // all of that dictionary's
	Words   []string // those that the search needs: in code-point order, and made of Letters
	encoded []byte
}

const vocabularyLines = 3

// NewVocabulary returns some words of a dictionary in the form that a checkpoint carries. It sorts them.
func NewVocabulary(source string, dict *dawg.Dict, words []string) *Vocabulary {
	v := &Vocabulary{Source: source, Words: words}
	slices.Sort(words)
	var letters []rune
	for l := range dawg.Letter(dict.AlphabetLen()) {
		if r := dict.Rune(l); unicode.IsLetter(r) {
			letters = append(letters, r)
		}
	}
	v.Letters = string(letters)
	return v
}

// encode does its work once, as a search saves the same words again and again.
func (v *Vocabulary) encode() []byte {
	if v.encoded != nil {
		return v.encoded
	}
	text := fmt.Appendf(nil, "source %q\nletters %s\nwords ", v.Source, v.Letters)
	last := ""
	for _, word := range v.Words {
		shared, rest := 0, word
		for _, r := range last {
			after, ok := strings.CutPrefix(rest, string(r))
			if !ok {
				break
			}
			shared, rest = shared+1, after
		}
		text, last = append(strconv.AppendInt(text, int64(shared), 10), rest...), word
	}
	v.encoded = append(text, '\n')
	return v.encoded
}

// maxVocabulary bounds the letters of all words together, which a damaged file could make the square of its size.
const maxVocabulary = 1 << 28

func parseVocabulary(lines []string) (*Vocabulary, bool) {
	v := &Vocabulary{Letters: strings.TrimPrefix(lines[1], "letters ")}
	v.Source, _ = strconv.Unquote(strings.TrimPrefix(lines[0], "source "))
	isLetter := map[rune]bool{}
	for _, r := range v.Letters {
		isLetter[r] = unicode.IsLetter(r)
	}
	var word []rune
	for rest, total := strings.TrimPrefix(lines[2], "words "), 0; rest != ""; {
		letters := strings.TrimLeft(rest, "0123456789")
		shared, err := strconv.Atoi(rest[:len(rest)-len(letters)])
		if err != nil || shared > len(word) {
			return nil, false
		}
		rest = strings.TrimLeftFunc(letters, func(r rune) bool { return isLetter[r] })
		word = append(word[:shared], []rune(letters[:len(letters)-len(rest)])...)
		spelled := string(word)
		if total += len(word); total > maxVocabulary || spelled == "" || len(v.Words) > 0 && spelled <= v.Words[len(v.Words)-1] {
			return nil, false
		}
		v.Words = append(v.Words, spelled)
	}
	return v, v.Source != "" && string(v.encode()) == strings.Join(lines, "\n")+"\n"
}

// OtherWords returns the words on which a saved search goes on, given today's dictionary, the fingerprint of
// its words and its source. It returns nil if those are the words, and an error if the search was on another dictionary.
func (c Checkpoint) OtherWords(dict *dawg.Dict, fingerprint, source string) (*Vocabulary, error) {
	switch v := c.Vocabulary; {
	case c.Dictionary == fingerprint:
		return nil, nil
	case v != nil && v.Source != source:
		return nil, fmt.Errorf("it is for another dictionary (%.100q, and this one is %q)", v.Source, source)
	case v != nil && strings.ContainsFunc(v.Letters, func(r rune) bool { l := dict.Letter(r); return l == dawg.NoLetter || dict.Rune(l) != r }):
		return nil, errors.New("its words have letters that the dictionary no longer has")
	case v != nil:
		return v, nil
	}
	// The releases that saved no words could not leave any out of a search either.
	released := func(words []string) *Vocabulary {
		return NewVocabulary(source, dict, slices.DeleteFunc(words, func(word string) bool {
			return strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) || dict.Letter(r) == dawg.NoLetter })
		}))
	}
	if source != "" && Fingerprint(dict.Words()) == c.Dictionary {
		return released(slices.Collect(dict.Words())), nil
	}
	for list := range earlier.Lists(dict) {
		if Fingerprint(slices.Values(list.Words)) == c.Dictionary {
			return released(list.Words), nil
		}
	}
	return nil, fmt.Errorf("it is for another dictionary (%.60q, and this one is %q)", c.Dictionary, fingerprint)
}
