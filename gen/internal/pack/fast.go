package pack

import (
	"math/bits"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/automaton"
)

const (
	// FastLetters is the most that layout fast takes as they are.
	FastLetters = 254

	fastSlots = 1 << 23
	emptySlot = 255
	// A state is placed at most this many slots before the last one in use.
	// Looking further back fills few more holes, and parts a word's states.
	lookBack = 256
)

// Fast returns the tables in layout fast. It reports false if the alphabet or
// the automaton is too large for that layout's 32-bit slots.
func Fast(a *automaton.Automaton, folding Folding) (*dawg.Dict, bool) {
	if len(a.Alphabet) > FastLetters || a.EdgeCount() > fastSlots {
		return nil, false
	}
	p := placer{a: a, base: make([]uint32, len(a.States)), end: len(a.Roots)}
	p.reserve()
	for slot := range a.Roots {
		p.taken.or(int64(slot), 1)
	}
	p.bases.or(0, 1)
	p.place(a.Roots[0])
	ranked := p.end
	for _, root := range a.Roots[1:] {
		if root != automaton.NoState {
			p.place(root)
		}
	}
	if p.end > fastSlots {
		return nil, false
	}
	d, typed := letterTables(a.Words(), a.Longest, a.Alphabet, folding)
	addPage(d, typed)
	p.fill(&d.V1, ranked)
	return d, true
}

// Wide is Fast for an automaton of the bytes of words with the given alphabet.
func Wide(bytes *automaton.Automaton, alphabet []rune, folding Folding) (*dawg.Dict, bool) {
	inner, ok := Fast(bytes, Folding{Exact: true})
	if !ok {
		return nil, false
	}
	d, typed := letterTables(bytes.Words(), bytes.Longest, alphabet, folding)
	codes := append([]byte(inner.V1.Codes), make([]byte, 256-len(inner.V1.Codes))...)
	leads := doubtfulLeads(d, typed, folding)
	for r, l := range typed {
		if r < utf8.RuneSelf && leads&1 == 0 { // a capital can take its letter's edge
			codes[r] = codes[alphabet[l]]
		}
	}
	inner.V1.Codes, inner.V1.Masks, d.V1.Roots = string(codes), nil, inner.V1.Roots
	d.WideV1 = &dawg.WideV1{Leads: leads, Bytes: dawg.Dict{V1: inner.V1}}
	return d, true
}

// A placer gives each state a base at which its edges' slots are free.
type placer struct {
	a     *automaton.Automaton
	base  []uint32 // by state; 0 until placed, and for the state without edges
	taken bitArray // slots
	bases bitArray
	end   int // slots from here on are free
	hole  int // slots before this are taken or given up
}

// reserve makes room to test any base that find can reach.
func (p *placer) reserve() {
	for len(p.taken) < (p.end+2*FastLetters)/64+4 {
		p.taken, p.bases = append(p.taken, 0), append(p.bases, 0)
	}
}

// place goes depth first, so that the states of a word's tail share cache lines.
func (p *placer) place(state int32) {
	edges := p.a.Edges(state)
	if len(edges) == 0 || p.base[state] != 0 || p.end > fastSlots {
		return
	}
	base := p.find(edges)
	p.base[state] = uint32(base)
	p.bases[base>>6] |= 1 << (base & 63)
	for _, e := range edges {
		slot := base + int(e.Letter) + 1
		p.taken[slot>>6] |= 1 << (slot & 63)
		p.end = max(p.end, slot+1)
	}
	p.reserve()
	for _, e := range edges {
		p.place(e.Target)
	}
}

// find returns the first base that fits, testing 64 at a time.
func (p *placer) find(edges []automaton.Edge) int {
	p.hole = max(p.hole, p.end-lookBack)
	p.hole += bits.TrailingZeros64(^p.taken.from(p.hole))
	for base := max(p.hole-int(edges[0].Letter)-1, 0); ; base += 64 {
		clash := p.bases.from(base)
		for _, e := range edges {
			clash |= p.taken.from(base + int(e.Letter) + 1)
		}
		if ^clash != 0 {
			return base + bits.TrailingZeros64(^clash)
		}
	}
}

// fill writes the slots. Ranks cover the first ranked of them.
func (p *placer) fill(t *dawg.TablesV1, ranked int) {
	a := p.a
	letters := int64(len(a.Alphabet))
	t.Edges = make([]uint32, p.end+len(a.Alphabet)) // any base + any label is a slot
	for i := range t.Edges {
		t.Edges[i] = emptySlot
	}
	t.RankBits = uint8(bits.Len(uint(t.Words)))
	t.Ranks = newBitArray(int64(ranked) * int64(t.RankBits))
	if letters <= dawg.MaskLetters {
		t.Masks = newBitArray(int64(p.end) * letters)
	}
	masks := make([]uint64, len(a.States))
	link := func(slot, label uint32, target int32) {
		t.Edges[slot] = p.base[target]<<9 | label
		if a.States[target].Final() {
			t.Edges[slot] |= 1 << 8
		}
		if t.Masks != nil {
			bitArray(t.Masks).or(int64(slot)*letters, masks[target])
		}
	}
	for state := range int32(len(a.States)) {
		var before uint64
		for _, e := range a.Edges(state) {
			slot := p.base[state] + uint32(e.Letter) + 1
			link(slot, uint32(e.Letter)+1, e.Target)
			masks[state] |= 1 << e.Letter
			if before != 0 && state <= a.Roots[0] {
				bitArray(t.Ranks).or(int64(slot)*int64(t.RankBits), before)
			}
			before += uint64(a.States[e.Target].Words)
		}
	}
	slots := make([]uint32, len(a.Roots))
	for n, root := range a.Roots {
		slots[n] = uint32(n)
		if root != automaton.NoState {
			link(slots[n], emptySlot, root)
		}
	}
	t.Roots = rootTable(slots)
}
