// Package automaton builds the minimal acyclic automaton of a sorted word list.
//
// It uses the incremental method of Daciuk, Mihov, Watson and Watson: only the
// path of the latest word is open, and a state that leaves that path is final in
// shape, so it is either a copy of a registered state or a new one.
package automaton

import (
	"math/bits"
	"slices"
	"unicode/utf8"
)

// An Edge leads from a state, on a letter, to a state with a smaller number.
type Edge struct {
	Letter int32 // index into Alphabet
	Target int32
}

// A State is final or not, and has edges in letter order.
type State struct {
	first, end int32
	Words      int32 // how many words it accepts
	Final      bool
}

// An Automaton is a set of states in which no two accept the same words.
type Automaton struct {
	Alphabet []rune
	States   []State
	Longest  int // letters in the longest word
	// Roots[0] accepts all words, and reaches exactly the states up to itself.
	// Roots[n], if asked for, accepts those of n letters, or is NoState.
	Roots []int32
	edges []Edge
}

// NoState is the root of a length that no word has.
const NoState = -1

// Edges returns the edges of a state.
func (a *Automaton) Edges(state int32) []Edge {
	s := a.States[state]
	return a.edges[s.first:s.end]
}

// Build returns the automaton of words: one or more non-empty strings of valid
// UTF-8, sorted and distinct.
func Build(words []string, byLength bool) *Automaton {
	b := newBuilder(len(words))
	b.Roots = []int32{b.addAll(words)}
	if byLength {
		lists := make([][]string, b.Longest+1)
		for _, w := range words {
			n := utf8.RuneCountInString(w)
			lists[n] = append(lists[n], w)
		}
		for _, list := range lists[1:] {
			b.Roots = append(b.Roots, b.addAll(list))
		}
	}
	b.numberLetters()
	return &b.Automaton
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
	path     []openState
	open     []Edge
	register []uint64 // open addressing: hash<<32 | state+1
}

func newBuilder(words int) *builder {
	expected := min(words/3, 1<<18) + 16 // states, for a natural language
	b := &builder{register: make([]uint64, 2<<bits.Len(uint(expected)))}
	b.States = make([]State, 0, expected)
	b.edges = make([]Edge, 0, expected*5/2)
	return b
}

func (b *builder) addAll(words []string) (root int32) {
	if len(words) == 0 {
		return NoState
	}
	b.path = append(b.path[:0], openState{})
	previous := ""
	for _, word := range words {
		common := 0
		for n := min(len(word), len(previous)); common < n && word[common] == previous[common]; {
			common++
		}
		b.closeAfter(int32(common))
		for at := int(b.path[len(b.path)-1].offset); at < len(word); {
			r, size := utf8.DecodeRuneInString(word[at:])
			at += size
			b.open = append(b.open, Edge{Letter: r})
			b.path = append(b.path, openState{first: int32(len(b.open)), offset: int32(at)})
		}
		b.path[len(b.path)-1].final = true
		b.Longest = max(b.Longest, len(b.path)-1)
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
func (b *builder) intern(edges []Edge, final bool) int32 {
	if len(edges) == 0 && len(b.States) > 0 {
		return 0 // the first state closed is the one without edges
	}
	var own int32
	if final {
		own = 1
	}
	hash := uint64(own)
	for _, e := range edges {
		hash = (hash>>29 ^ hash + uint64(e.Letter)<<32 + uint64(e.Target)<<1) * 0x9E3779B97F4A7C15
	}
	hash >>= 32
	wrap := uint64(len(b.register) - 1)
	at := hash & wrap
	for ; b.register[at] != 0; at = (at + 1) & wrap {
		if entry := b.register[at]; entry>>32 == hash {
			if state := int32(entry) - 1; b.States[state].Final == final && slices.Equal(b.Edges(state), edges) {
				return state
			}
		}
	}
	s := State{first: int32(len(b.edges)), end: int32(len(b.edges) + len(edges)), Words: own, Final: final}
	for _, e := range edges {
		s.Words += b.States[e.Target].Words
	}
	b.edges = append(b.edges, edges...)
	b.States = append(b.States, s)
	b.register[at] = hash<<32 | uint64(len(b.States))
	if 3*len(b.States) > 2*len(b.register) {
		b.growRegister()
	}
	return int32(len(b.States) - 1)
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
