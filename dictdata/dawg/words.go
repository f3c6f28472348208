package dawg

import "iter"

// Standalone output has these with plain function types.

// Words returns all words in code-point order, which is the order of ranks.
func (d *Dict) Words() iter.Seq[string] { return d.WordsWithPrefix("") }

// WordsWithPrefix returns the words that start with prefix, in code-point
// order and spelled as the dictionary spells them.
func (d *Dict) WordsWithPrefix(prefix string) iter.Seq[string] {
	return func(yield func(string) bool) { d.yieldWords(prefix, yield) }
}

// Keys returns all words in the order of [Dict.At].
func (d *Dict) Keys() iter.Seq[string] { return d.yieldKeys }
