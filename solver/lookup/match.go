package lookup

import (
	"iter"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/lines"
)

// Match returns the words that fit the whole pattern, in code-point order.
//
//	?         any one letter
//	*         any letters, or none
//	[aeiou]   one of these; [a-f] is a range
//	[^aeiou]  any other letter; so is [!aeiou]
//	\?        the character after the backslash
//
// A dot or an underscore is the same as ?, and spaces and commas are skipped,
// unless the dictionary has words with that character.
//
// No pattern takes exponential time: the walk follows all the ways to match at
// once, and visits no prefix twice.
func Match(dict *dawg.Dict, pattern string) (iter.Seq[string], error) {
	pat, err := parsePattern(dict, pattern)
	if err != nil {
		return nil, err
	}
	return func(yield func(string) bool) {
		if len(pat.cells) > dict.MaxLen() {
			return
		}
		root := dict.Root()
		if len(pat.stars) == 0 {
			root = rootFor(dict, len(pat.cells))
		}
		newMatcher(dict, pat, yield).walk(root, 0)
	}, nil
}

// A matcher carries the set of the pattern's places that the prefix can have
// reached, as a row of bits. A letter moves the places whose cell takes it up
// by one, and keeps those with a star.
//
// A leading star prunes nothing by itself, so the matcher also remembers the
// places from which a state led to no word. Many prefixes share a state, and
// only the first pays to learn that.
type matcher struct {
	dict  *dawg.Dict
	yield func(string) bool
	width int      // uint64s in a row
	last  int      // the place after the last cell
	takes []uint64 // a row by letter: the places whose cell takes it
	stars []uint64
	live  []uint64 // a row by depth
	word  []dawg.Letter
	dead  deadEnds

	visits, found int
	stopped       bool
}

func newMatcher(dict *dawg.Dict, pat pattern, yield func(string) bool) *matcher {
	width := len(pat.cells)/64 + 1
	m := &matcher{
		dict: dict, yield: yield, width: width, last: len(pat.cells),
		takes: make([]uint64, dict.AlphabetLen()*width),
		stars: make([]uint64, width),
		live:  make([]uint64, (dict.MaxLen()+2)*width),
		word:  make([]dawg.Letter, dict.MaxLen()),
		dead:  deadEnds{width: width},
	}
	for place, c := range pat.cells {
		for l := range dict.AlphabetLen() {
			if c.takes(dict, dawg.Letter(l)) {
				m.takes[l*width+place/64] |= 1 << (place % 64)
			}
		}
	}
	for _, place := range pat.stars {
		m.stars[place/64] |= 1 << (place % 64)
	}
	m.live[0] = 1
	return m
}

func (m *matcher) walk(c dawg.Cursor, depth int) {
	live, next := m.live[depth*m.width:][:m.width], m.live[(depth+1)*m.width:][:m.width]
	m.visits++
	if m.dead.covers(c.State(), live) {
		return
	}
	visits, found := m.visits, m.found
	if c.Final() && live[m.last/64]>>(m.last%64)&1 != 0 {
		m.found++
		m.stopped = !m.yield(lines.Spell(m.dict, m.word[:depth]))
	}
	for e := c.Edges(); !m.stopped && e.Next(); {
		takes := m.takes[int(e.Letter())*m.width:]
		var carry, alive uint64
		for i, places := range live {
			moved := places & takes[i]
			next[i], carry = moved<<1|carry|places&m.stars[i], moved>>63
			alive |= next[i]
		}
		if alive != 0 {
			m.word[depth] = e.Letter()
			m.walk(e.Target(), depth+1)
		}
	}
	if m.found == found && m.visits > visits { // a state with nowhere to go is as quick to try again
		m.dead.add(c.State(), live)
	}
}
