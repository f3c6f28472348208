package magic

import (
	"cmp"
	"math/big"
	"slices"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// Limits on one question. They keep n! quick to compute and to print.
const (
	maxWords   = 500_000
	maxLetters = 10_000_000
)

// A bag is the words of a question with equal ones gathered into kinds.
//
// Searches read the words as bytes. That is exact, because UTF-8 marks where
// its letters start: a text is d copies of a block of bytes only if it is d
// copies of a block of letters.
type bag struct {
	kinds []kind // longest first
	words int
	size  int // bytes in all the words
	maxK  int // the gcd of the letters' counts, which every k divides
}

type kind struct {
	text      string
	spellings []string // as given, one for each word of this kind
}

func newBag(words []string) (*bag, error) {
	if len(words) == 0 {
		return nil, message.Errorf("no words to put in order")
	}
	if len(words) > maxWords {
		return nil, message.Errorf("%d words are past the limit of %d", len(words), maxWords)
	}
	b := &bag{words: len(words)}
	codes := map[rune]rune{} // letters are renumbered so that most take one byte
	var counts []int
	kindOf := map[string]int{}
	var coded []byte
	letters := 0
	for i, word := range words {
		if word == "" {
			return nil, message.Errorf("word %d is empty", i+1)
		}
		if !utf8.ValidString(word) {
			return nil, message.Errorf("word %d is not UTF-8 text", i+1)
		}
		if letters += utf8.RuneCountInString(word); letters > maxLetters {
			return nil, message.Errorf("the words are past the limit of %d letters in all", maxLetters)
		}
		coded = coded[:0]
		for _, r := range text.Caseless(word) {
			code, ok := codes[r]
			if !ok {
				code = rune(len(counts))
				codes[r] = code
				counts = append(counts, 0)
			}
			counts[code]++
			if code >= 0xD800 {
				code += 0x800 // UTF-8 has no surrogates
			}
			coded = utf8.AppendRune(coded, code)
		}
		b.size += len(coded)
		at, ok := kindOf[string(coded)]
		if !ok {
			at = len(b.kinds)
			b.kinds = append(b.kinds, kind{text: string(coded)})
			kindOf[b.kinds[at].text] = at
		}
		b.kinds[at].spellings = append(b.kinds[at].spellings, word)
	}
	slices.SortStableFunc(b.kinds, func(x, y kind) int { return cmp.Compare(len(y.text), len(x.text)) })
	for _, n := range counts {
		b.maxK = gcd(b.maxK, n)
	}
	return b, nil
}

// fixedK returns the k of every order if all the words repeat one root, as
// ab, abab and ababab do, and 0 otherwise.
func (b *bag) fixedK() int {
	root := func(s string) string { return s[:len(s)/shifts(s)] }
	first := root(b.kinds[0].text)
	for _, k := range b.kinds[1:] {
		if root(k.text) != first {
			return 0
		}
	}
	return b.size / len(first)
}

// orders turns a count of the sequences of kinds that start with the given
// kind into a count of orders. Equal words can change places, and each order
// has n rotations with the same k, of which one starts with a given word.
func (b *bag) orders(sequences *big.Int, first int) *big.Int {
	total := new(big.Int).Mul(sequences, big.NewInt(int64(b.words)))
	for i, k := range b.kinds {
		n := len(k.spellings)
		if i == first {
			n--
		}
		total.Mul(total, factorial(n))
	}
	return total
}

// sequences returns the number of different sequences of kinds.
func (b *bag) sequences() *big.Int {
	total := factorial(b.words)
	for _, k := range b.kinds {
		total.Quo(total, factorial(len(k.spellings)))
	}
	return total
}

// shifts returns the number of cyclic shifts of s that equal it. It takes
// linear time whatever s is.
func shifts(s string) int {
	if s == "" {
		return 0
	}
	k, block := 1, s
	for _, q := range primeFactors(len(s)) {
		for len(block)%q == 0 && block[len(block)/q:] == block[:len(block)-len(block)/q] {
			k, block = k*q, block[:len(block)/q]
		}
	}
	return k
}

func factorial(n int) *big.Int { return new(big.Int).MulRange(1, int64(n)) }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// divisors returns the divisors of n in rising order.
func divisors(n int) []int {
	var ds []int
	for d := 1; d*d <= n; d++ {
		if n%d == 0 {
			ds = append(ds, d, n/d)
		}
	}
	slices.Sort(ds)
	return slices.Compact(ds)
}

// primeFactors returns the different primes that divide n, in rising order.
func primeFactors(n int) []int {
	var primes []int
	for q := 2; q <= n/q; q++ {
		if n%q == 0 {
			primes = append(primes, q)
			for n%q == 0 {
				n /= q
			}
		}
	}
	if n > 1 {
		primes = append(primes, n)
	}
	return primes
}
