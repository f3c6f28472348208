package pack

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/automaton"
)

const (
	compactLetters = 1 << 19
	compactBits    = 1 << 31
	// codeRounds is how often the code is fitted to the addresses that the
	// code before it gave. More rounds gain under 0.1%.
	codeRounds = 3
)

// Indexes says how many states get an index. A rank counts the words below the last index on its path.
type Indexes int

const (
	UsualIndexes Indexes = iota
	FewIndexes
	ManyIndexes // in a list of 250,000 words, a tenth more bytes for ranks three times as fast
)

// Compact returns the tables in layout compact.
//
// A state with one incoming edge is written inside its parent and needs no
// address. Each other state heads a block, and the blocks with the most
// incoming edges for their size come first, where addresses are short.
func Compact(a *automaton.Automaton, folding Folding, indexes Indexes) (*dawg.Dict, error) {
	if len(a.Alphabet) > compactLetters {
		return nil, fmt.Errorf("the list has %d different characters; the limit is %d", len(a.Alphabet), compactLetters)
	}
	s := newStream(a, indexes)
	s.measure()
	for range codeRounds {
		s.sortBlocks()
		s.assignAddresses()
		s.counts = newSymbolMap[int64](len(a.Alphabet))
		s.measure()
		s.code, s.counts = fitCode(s.counts.all(), len(a.Alphabet)), nil
		s.measure()
	}
	// Sizes depend on addresses and addresses on sizes. From here a block's
	// room only grows, so the two settle.
	clear(s.room)
	for s.assignAddresses() {
		s.measure()
	}
	if s.length > compactBits {
		return nil, fmt.Errorf("the tables would take %d MB; the limit is %d MB", s.length>>23, compactBits>>23)
	}
	d, _ := letterTables(a.Words(), a.Longest, a.Letters(), folding)
	s.write(&d.V1)
	return d, nil
}

// Tagged returns d, of layout compact, with each word's number in its automaton, as [dawg.MapV1] describes.
// It reports false if they do not fit.
func Tagged(d *dawg.Dict, words []string, numbers []uint32) (*dawg.Dict, bool) {
	a, ok := automaton.BuildTagged(words, numbers)
	if !ok {
		return nil, false
	}
	packed, err := Compact(a, Folding{Exact: true}, UsualIndexes)
	if err != nil {
		return nil, false
	}
	tagged := *d
	tagged.V1 = packed.V1
	return &tagged, true
}

// A placement is what the stream knows of a state. The fields stand together, as an
// edge reads them all for a target that is seldom in the cache.
type placement struct {
	written int32  // the state that stands for it
	parents int32  // incoming edges; a root counts 2 more
	size    uint32 // bits, with the states inside it
	address uint32 // the byte at which its block starts
}

// A stream is the layout of the bit stream, while it is being settled.
type stream struct {
	a       *automaton.Automaton
	code    prefixCode
	indexed int32 // states with more words than this get an index
	states  []placement
	links   []uint8 // by state: 1 + its letter if it is a link, else 0
	blocks  []int32
	room    []int64 // by block: the bytes set aside for it
	length  int64   // bits

	counts *symbolMap[int64] // if not nil, emit counts its symbols
	out    bitArray          // if not nil, emit writes
}

func newStream(a *automaton.Automaton, indexes Indexes) *stream {
	n, letters := len(a.States), int32(len(a.Alphabet))
	s := &stream{
		a:      a,
		code:   newPrefixCode(nil, 0, int(letters)),
		states: twins(a),
	}
	// More indexes cost bytes, and speed up little but ranks.
	switch share := a.States[a.Roots[0]].Words / 240; indexes {
	case FewIndexes:
		s.indexed = 4096
	case UsualIndexes:
		s.indexed = min(share, 1024)
	case ManyIndexes:
		s.indexed = min(share, 192)
	}
	s.indexed = max(s.indexed, 4*int32(len(a.Letters())))
	for state := range int32(n) {
		for _, e := range a.Edges(state) {
			if s.states[state].written == state {
				s.states[s.states[e.Target].written].parents++
			}
		}
	}
	for _, root := range a.Roots {
		if root != automaton.NoState {
			s.states[s.states[root].written].parents += 2
		}
	}
	for state := range int32(n) {
		if s.states[state].parents > 1 && len(a.Edges(state)) > 0 {
			s.blocks = append(s.blocks, state)
		}
	}
	s.room = make([]int64, len(s.blocks))
	s.findLinks()
	return s
}

// twins starts the placements: each state is written as the first with the same edges.
// Finality is on edges here, so a final state and a twin that is not are written once.
func twins(a *automaton.Automaton) []placement {
	states, finals := make([]placement, len(a.States)), map[string]int32{}
	var buf []byte
	key := func(state int32) []byte {
		buf = buf[:0]
		for _, e := range a.Edges(state) {
			buf = binary.AppendUvarint(binary.AppendUvarint(buf, uint64(e.Letter)), uint64(e.Target))
		}
		return buf
	}
	for state := range int32(len(states)) {
		if states[state].written = state; a.States[state].Final() {
			finals[string(key(state))] = state
		}
	}
	for state := range int32(len(states)) {
		if twin, ok := finals[string(key(state))]; ok {
			later := &states[max(state, twin)]
			later.written = min(later.written, state, twin)
		}
	}
	return states
}

func (s *stream) sortBlocks() {
	slices.SortFunc(s.blocks, func(x, y int32) int {
		return cmp.Or(cmp.Compare(int64(s.states[y].parents)*s.bytes(x), int64(s.states[x].parents)*s.bytes(y)), cmp.Compare(x, y))
	})
	clear(s.room)
}

func (s *stream) bytes(state int32) int64 { return (int64(s.states[state].size) + 7) / 8 }

// assignAddresses reports whether any block had outgrown its room.
func (s *stream) assignAddresses() (grew bool) {
	at := int64(1) // position 0 names the state without edges
	for i, state := range s.blocks {
		if need := s.bytes(state); need > s.room[i] {
			s.room[i], grew = need, true
		}
		s.states[state].address = uint32(at)
		at += s.room[i]
	}
	s.length = 8 * at
	return grew
}

// findLinks notes the links: states with one edge, to the state before them,
// which is not final and lies inside them. Long keys are nearly all links.
func (s *stream) findLinks() {
	s.links = make([]uint8, len(s.states))
	for state := int32(2); int(state) < len(s.states); state++ {
		edges, target := s.a.Edges(state), state-1
		if len(edges) == 1 && edges[0].Target == target && edges[0].Letter < 255 && s.states[state].written == state && s.states[target].written == target &&
			s.states[target].parents == 1 && !s.a.States[target].Final() && s.a.States[state].Words <= s.indexed {
			s.links[state] = uint8(edges[0].Letter + 1)
		}
	}
}

// measure sizes all states, targets first.
func (s *stream) measure() {
	var linkSize, linkCount [256]int64
	linkSymbol := func(link int) symbol { return symbol(link-1)<<letterShift | lastFlag | inlineKind }
	for link := 1; link <= min(len(s.a.Alphabet), 255); link++ {
		_, linkSize[link], _ = s.code.encode(linkSymbol(link), 0)
	}
	for state, link := range s.links {
		if link != 0 {
			s.states[state].size = uint32(min(int64(s.states[state-1].size)+linkSize[link], compactBits))
			linkCount[link]++
		} else if s.states[state].written == int32(state) {
			s.states[state].size = uint32(min(s.emitState(int32(state), 0), compactBits))
		}
	}
	for link, n := range linkCount {
		if n > 0 && s.counts != nil {
			s.counts.set(linkSymbol(link), s.counts.get(linkSymbol(link))+n)
		}
	}
}

// edge returns an edge's symbol and number, and the bits of its inline target.
func (s *stream) edge(e automaton.Edge, last bool) (sym symbol, n, inside int64) {
	sym = symbol(e.Letter) << letterShift
	if last {
		sym |= lastFlag
	}
	target := s.states[e.Target].written
	if s.a.States[e.Target].Final() {
		sym |= finalFlag
	}
	size := int64(s.states[target].size)
	switch {
	case target == 0: // the state without edges
		return sym, 0, 0
	case s.states[target].parents > 1:
		return sym | sharedKind, int64(s.states[target].address), 0
	case last:
		return sym | inlineKind, 0, size
	}
	return sym | inlineKind, size, size
}

// emitState lays a state out from bit position at, and returns its end.
func (s *stream) emitState(state int32, at int64) int64 {
	edges := s.a.Edges(state)
	if s.a.States[state].Words > s.indexed {
		at = s.emitIndex(edges, at)
	}
	for i, e := range edges {
		sym, n, inside := s.edge(e, i == len(edges)-1)
		at = s.emit(sym, n, at)
		if s.out != nil && inside > 0 {
			s.emitState(s.states[e.Target].written, at)
		}
		at += inside
	}
	return at
}

func (s *stream) emitIndex(edges []automaton.Edge, at int64) int64 {
	distances, counts := make([]int64, len(edges)+1), make([]int64, len(edges)+1)
	distances[0] = 1
	for i, e := range edges {
		sym, n, inside := s.edge(e, i == len(edges)-1)
		_, size, width := s.code.encode(sym, n)
		distances[i+1] = distances[i] + size + width + inside
		counts[i+1] = counts[i] + int64(s.a.States[e.Target].Words)
	}
	p := int64(bits.Len64(uint64(distances[len(edges)-1])))
	q := int64(bits.Len64(uint64(counts[len(edges)-1])))
	at = s.emit(indexKind, p|q<<5, at)
	if s.out != nil {
		for i, e := range edges {
			if int(e.Letter) < len(s.a.Letters()) {
				s.out.or(at+int64(e.Letter)*(p+q), uint64(distances[i]|counts[i]<<p))
			}
		}
	}
	return at + int64(len(s.a.Letters()))*(p+q)
}

// emit lays out a symbol and its number from position at, and returns their end.
func (s *stream) emit(sym symbol, n, at int64) int64 {
	code, size, width := s.code.encode(sym, n)
	if s.counts != nil {
		s.counts.set(sym|symbol(width), s.counts.get(sym|symbol(width))+1)
	}
	if s.out != nil {
		s.out.or(at, code)
		s.out.or(at+size, uint64(n+1-1<<width))
	}
	return at + size + width
}

func (s *stream) write(t *dawg.TablesV1) {
	s.out = newBitArray(s.length + 64)
	for _, state := range s.blocks {
		s.emitState(state, 8*int64(s.states[state].address))
	}
	places := make([]uint32, len(s.a.Roots))
	for n, root := range s.a.Roots {
		if root != automaton.NoState {
			places[n] = 8 * s.states[s.states[root].written].address
		}
	}
	t.Roots = rootTable(places)
	t.Bits = s.out.bytes(s.length/8 + 8)
	t.Symbols = s.code.table()
	t.SymbolBits, t.LetterBits = uint8(s.code.longest), uint8(s.code.letterBits)
}
