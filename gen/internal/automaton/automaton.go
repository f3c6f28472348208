// Package automaton builds the minimal acyclic automaton of a sorted word list.
//
// It uses the incremental method of Daciuk, Mihov, Watson and Watson: only the
// path of the latest word is open, and a state that leaves that path is final in
// shape, so it is either a copy of a registered state or a new one.
package automaton

import (
	"errors"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxStates is the limit on states. Baking takes about 35 bytes of memory for each.
const MaxStates = 40_000_000

// ErrTooLarge is the error past MaxStates.
var ErrTooLarge = errors.New("the list's automaton passes the limit of 40,000,000 states; keys that share little, such as hashes, take one for each character, so give them layout hash")

// An Edge leads from a state, on a letter, to a state with a smaller number.
type Edge struct {
	Letter int32 // index into Alphabet
	Target int32
}

// A State is final or not, and has edges in letter order.
type State struct {
	end   uint32 // twice the end of its edges, plus 1 if it is final
	Words int32  // how many words it accepts
}

// Final reports whether a word ends at s.
func (s State) Final() bool { return s.end&1 != 0 }

// An Automaton is a set of states in which no two accept the same words.
type Automaton struct {
	Alphabet []rune
	States   []State
	Longest  int // characters in the longest word
	// Roots[0] accepts all words, and reaches exactly the states up to itself.
	// Roots[n], if asked for, accepts those of n characters, or is NoState.
	Roots []int32
	edges []Edge
	tags  int // the last of Alphabet that are no letters
}

// Words returns the number of words.
func (a *Automaton) Words() int { return int(a.States[a.Roots[0]].Words) }

// Letters returns the alphabet of the words.
func (a *Automaton) Letters() []rune { return a.Alphabet[:len(a.Alphabet)-a.tags] }

// NoState is the root of a length that no word has.
const NoState = -1

// Edges returns the edges of a state.
func (a *Automaton) Edges(state int32) []Edge {
	if state == 0 {
		return nil // the first state closed is the one without edges
	}
	return a.edges[a.States[state-1].end>>1 : a.States[state].end>>1]
}

// EdgeCount returns the number of edges of all states.
func (a *Automaton) EdgeCount() int { return len(a.edges) }

// Options say what to build.
type Options struct {
	ByLength bool // add a root for each length
	Bytes    bool // the letters are the words' bytes, not their characters
}

// Build returns the automaton of words: one or more non-empty strings of valid
// UTF-8 unless opts.Bytes is set, sorted and distinct.
func Build(words []string, opts Options) (*Automaton, error) {
	expected := min(len(words)/3, 1<<18) + 16 // states, for a natural language
	b := &builder{bytes: opts.Bytes, register: make([]uint64, 2<<bits.Len(uint(expected))), wordsLeft: len(words)}
	b.States, b.edges = make([]State, 0, expected), make([]Edge, 0, expected*5/2)
	if opts.ByLength {
		b.wordsLeft *= 2
	}
	b.Roots = []int32{b.addAll(words)}
	if opts.ByLength {
		lists := make([][]string, b.Longest+1)
		for _, w := range words {
			if n := utf8.RuneCountInString(w); n < len(lists) {
				lists[n] = append(lists[n], w)
			}
		}
		for _, list := range lists[1:] {
			b.Roots = append(b.Roots, b.addAll(list))
		}
	}
	if len(b.States) > MaxStates {
		return nil, ErrTooLarge
	}
	b.numberLetters()
	a := b.Automaton // a copy, so that the register can be freed
	return &a, nil
}

// BuildTagged returns the automaton in which each word's state has a last edge for the word's number, whose
// letter is the alphabet's length plus that. Each number up to the greatest must be used. It reports false if the words
// have characters that stand for numbers here, or if the numbers or the states are too many.
func BuildTagged(words []string, numbers []uint32) (*Automaton, bool) {
	const firstTag = 0xF0000 // a plane for private use
	tagged := make([]string, len(words))
	for i, word := range words {
		if numbers[i] > utf8.MaxRune-firstTag || strings.ContainsFunc(word, func(r rune) bool { return r >= firstTag }) {
			return nil, false
		}
		tagged[i] = word + string(rune(firstTag+numbers[i]))
	}
	slices.Sort(tagged)
	a, err := Build(tagged, Options{})
	if err != nil {
		return nil, false
	}
	a.tags, a.Longest = int(slices.Max(numbers))+1, a.Longest-1
	for state := range int32(len(a.States)) {
		if edges := a.Edges(state); len(edges) > 0 && int(edges[len(edges)-1].Letter) >= len(a.Letters()) {
			a.States[state].end |= 1
		}
	}
	return a, true
}

// An openState is on the path of the latest word.
type openState struct {
	first  int32 // its edges start here in builder.open
	offset int32 // bytes of the word that lead to it
	final  bool
}

// Until numberLetters, a builder's edges hold code points.
type builder struct {
	Automaton
	path  []openState
	open  []Edge
	bytes bool

	register   []uint64 // open addressing: hash<<32 | state+1
	registered int

	wordsDone, wordsLeft int
}

func (b *builder) addAll(words []string) (root int32) {
	if len(words) == 0 {
		return NoState
	}
	b.path = append(b.path[:0], openState{})
	previous := ""
	for _, word := range words {
		if len(b.States) > MaxStates {
			return NoState
		}
		b.wordsDone, b.wordsLeft = b.wordsDone+1, b.wordsLeft-1
		common := 0
		for n := min(len(word), len(previous)); common < n && word[common] == previous[common]; {
			common++
		}
		b.closeAfter(int32(common))
		for at := int(b.path[len(b.path)-1].offset); at < len(word); {
			r, size := rune(word[at]), 1
			if r >= utf8.RuneSelf && !b.bytes {
				r, size = utf8.DecodeRuneInString(word[at:])
			}
			at += size
			b.open = append(b.open, Edge{Letter: r})
			b.path = append(b.path, openState{first: int32(len(b.open)), offset: int32(at)})
		}
		b.path[len(b.path)-1].final = true
		if len(b.path)-1 > b.Longest {
			b.Longest = max(b.Longest, utf8.RuneCountInString(word))
		}
		previous = word
	}
	b.closeAfter(0)
	root = b.intern(b.open, false)
	b.open = b.open[:0]
	return root
}

// closeAfter registers the open states that lie past a byte offset.
func (b *builder) closeAfter(offset int32) {
	top := len(b.path) - 1
	for ; b.path[top].offset > offset; top-- {
		s := b.path[top]
		b.open[s.first-1].Target = b.intern(b.open[s.first:], s.final)
		b.open = b.open[:s.first]
	}
	b.path = b.path[:top+1]
}

// intern returns the state with these edges and finality, adding it if new.
//
// Most states of a list with long keys come right after the target of their
// last edge. They can be found there, so they stay out of the register.
func (b *builder) intern(edges []Edge, final bool) int32 {
	if len(edges) == 0 {
		if len(b.States) == 0 {
			b.add(nil, true)
		}
		return 0
	}
	is := func(state int32) bool { return b.States[state].Final() == final && slices.Equal(b.Edges(state), edges) }
	next := edges[len(edges)-1].Target + 1
	if int(next) == len(b.States) {
		return b.add(edges, final)
	}
	if is(next) {
		return next
	}
	var hash uint64
	if final {
		hash = 1
	}
	for _, e := range edges {
		hash = (hash>>29 ^ hash + uint64(e.Letter)<<32 + uint64(e.Target)<<1) * 0x9E3779B97F4A7C15
	}
	hash >>= 32
	wrap := uint64(len(b.register) - 1)
	at := hash & wrap
	for ; b.register[at] != 0; at = (at + 1) & wrap {
		if entry := b.register[at]; entry>>32 == hash && is(int32(entry)-1) {
			return int32(entry) - 1
		}
	}
	state := b.add(edges, final)
	b.register[at] = hash<<32 | uint64(state+1)
	if b.registered++; 3*b.registered > 2*len(b.register) {
		b.growRegister()
	}
	return state
}

func (b *builder) add(edges []Edge, final bool) int32 {
	s := State{end: 2 * uint32(len(b.edges)+len(edges))}
	if final {
		s.end, s.Words = s.end+1, 1
	}
	for _, e := range edges {
		s.Words += b.States[e.Target].Words
	}
	if len(b.States) == cap(b.States) {
		b.States = slices.Grow(b.States, b.stillToCome(len(b.States)))
	}
	if len(b.edges)+len(edges) > cap(b.edges) {
		b.edges = slices.Grow(b.edges, b.stillToCome(len(b.edges)))
	}
	b.States, b.edges = append(b.States, s), append(b.edges, edges...)
	return int32(len(b.States) - 1)
}

// stillToCome estimates how many states or edges will follow the n so far.
// Growing in one step spares the old copies, which would double the memory.
func (b *builder) stillToCome(n int) int {
	rate := float64(n) / float64(b.wordsDone)
	return int(min(1.1*rate*float64(b.wordsLeft), float64(max(MaxStates-n, 0)))) + n/8
}

func (b *builder) growRegister() {
	old := b.register
	b.register = make([]uint64, 2*len(old))
	wrap := uint64(len(b.register) - 1)
	for _, entry := range old {
		if entry == 0 {
			continue
		}
		at := entry >> 32 & wrap
		for b.register[at] != 0 {
			at = (at + 1) & wrap
		}
		b.register[at] = entry
	}
}

// numberLetters collects the alphabet and puts its indexes on the edges.
func (b *builder) numberLetters() {
	var top rune
	for _, e := range b.edges {
		top = max(top, e.Letter)
	}
	number := make([]int32, top+1)
	for _, e := range b.edges {
		number[e.Letter] = 1
	}
	for r, used := range number {
		if used != 0 {
			number[r] = int32(len(b.Alphabet))
			b.Alphabet = append(b.Alphabet, rune(r))
		}
	}
	for i := range b.edges {
		b.edges[i].Letter = number[b.edges[i].Letter]
	}
}
