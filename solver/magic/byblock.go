package magic

import (
	"math"
	"math/big"
	"slices"
)

// byBlock tries each block in turn, and counts the ways to tile its d copies
// with the words. It is quick when there are few blocks: they are short, or
// the words are so regular that most orders spell the same text.
//
// The text starts with the word that constrains it most, and grows a letter at a time. Within
// the first block it branches on the letters that some unfinished word goes on
// with; after that each letter is forced. For each place in the text there is a
// layer: the sets of words that can be left when a word ends there, each with
// its number of ways. Blocks with a common prefix share its layers.
type byBlock[S set] struct {
	*stock[S]
	d int
}

// A trieNode stands for a prefix of some words. Node 0 is the root, and so
// also means no node.
type trieNode[S set] struct {
	below          S // the fields of the words that go on past this prefix
	child, sibling int32
	kind           int32 // the word that ends here, or -1
	letter         byte
}

// An openWord is a word that began at start and has matched the text since.
type openWord struct{ start, node int32 }

// A place is a gap between letters of the text.
type place[S set] struct {
	stocked S     // the union of its layer's sets
	setsEnd int32 // its layer runs from the previous place's setsEnd to here
	openEnd int32 // likewise its open words
}

type blockSearch[S set] struct {
	byBlock[S]
	m      *meter
	period int
	first  int // the kind that starts the text
	trie   []trieNode[S]
	quota  [256]int32 // how many more of each byte the block must have
	text   []byte
	places []place[S]
	open   []openWord
	sets   []S
	counts []uint64
	index  index[S]
	fixed  int64       // bytes that do not change during the search
	tiled  func() bool // called for each text that has tilings; false ends the search
}

func (b byBlock[S]) count(m *meter) *big.Int {
	total := make([]uint64, b.limbs)
	s := &blockSearch[S]{byBlock: b, m: m}
	s.run(func() bool {
		addCount(total, 0, s.counts, len(s.sets)-1, s.limbs)
		return true
	})
	return b.bag.orders(bigCount(total), s.first)
}

func (b byBlock[S]) list(m *meter, visit func([]int) bool) {
	s := &blockSearch[S]{byBlock: b, m: m}
	s.run(func() bool {
		if shifts(string(s.text[:s.period])) > 1 {
			return true
		}
		var none S
		order := make([]int, b.bag.words)
		order[0] = s.first
		return s.retrace(len(s.text), none, order, len(order), visit)
	})
}

func (s *blockSearch[S]) run(tiled func() bool) {
	s.tiled = tiled
	s.period = s.bag.size / s.d
	distinct := 0
	for _, text := range s.texts {
		distinct += len(text)
	}
	s.fixed = int64(s.bag.size)*(bytesOf[S]()+9) + int64(distinct)*(bytesOf[S]()+16)
	if !s.m.hold(s.fixed) || !s.m.spend(4*s.bag.size) {
		return
	}
	s.buildTrie(distinct)
	for _, k := range s.bag.kinds {
		for _, c := range []byte(k.text) {
			s.quota[c] += int32(len(k.spellings))
		}
	}
	for c := range s.quota {
		s.quota[c] /= int32(s.d)
	}
	s.first = s.mostConstraining()
	first := s.texts[s.first]
	for i, c := range []byte(first) {
		if i < s.period {
			s.quota[c]--
		}
		if s.quota[c] < 0 || c != first[i%s.period] {
			return
		}
	}
	s.text = make([]byte, s.bag.size)
	copy(s.text, first)
	left, _ := take(s.all, s.fields[s.first])
	s.sets, s.counts = []S{left}, countOfOne(s.limbs)
	s.open = []openWord{{start: int32(len(first))}}
	s.places = make([]place[S], s.bag.size+1)
	s.places[len(first)] = place[S]{left, 1, 1}
	s.branch(len(first))
}

// mostConstraining returns the kind that leaves the fewest ways to arrange the
// block's other letters. That is a long word, unless a short one has a rare letter.
func (s *blockSearch[S]) mostConstraining() (best int) {
	most := 0.0
	for kind, text := range s.texts {
		quota, information := s.quota, 0.0
		for i, c := range []byte(text[:min(len(text), s.period)]) {
			if quota[c] == 0 {
				return kind // it fits no block, which ends the search
			}
			information += math.Log(float64(s.period-i) / float64(quota[c]))
			quota[c]--
		}
		if information > most+1e-6 { // rounding must not break a tie
			best, most = kind, information
		}
	}
	return best
}

func (s *blockSearch[S]) buildTrie(letters int) {
	s.trie = append(make([]trieNode[S], 0, letters+1), trieNode[S]{kind: -1})
	for kind, text := range s.texts {
		f, at := s.fields[kind], int32(0)
		for _, c := range []byte(text) {
			s.trie[at].below[f.limb] |= f.mask
			next := s.child(at, c)
			if next == 0 {
				next = int32(len(s.trie))
				s.trie = append(s.trie, trieNode[S]{sibling: s.trie[at].child, kind: -1, letter: c})
				s.trie[at].child = next
			}
			at = next
		}
		s.trie[at].kind = int32(kind)
	}
}

func (s *blockSearch[S]) child(node int32, c byte) int32 {
	node = s.trie[node].child
	for node != 0 && s.trie[node].letter != c {
		node = s.trie[node].sibling
	}
	return node
}

// branch tries every way to go on from the first start letters, depth first.
// The text is the stack, as a block may be too long to recurse over.
func (s *blockSearch[S]) branch(start int) {
	tried := noLetter // the last letter tried after the first x
	for x := start; s.m.err == nil; {
		c := noLetter
		if x < s.period {
			c = s.letterAfter(x, tried)
		} else if !s.repeat(x) {
			return
		}
		switch {
		case c == noLetter && x == start:
			return
		case c == noLetter:
			x--
			tried = int(s.text[x])
			s.quota[tried]++
		case s.extend(x, byte(c)):
			s.quota[c]--
			x, tried = x+1, noLetter
		default:
			tried = c
		}
	}
}

const noLetter = 256

// letterAfter returns the next letter above tried, or the first if that is
// noLetter, that the block has room for and that some word open at x goes on with.
func (s *blockSearch[S]) letterAfter(x, tried int) int {
	least, next, steps := (tried+1)%(noLetter+1), noLetter, 0
	for _, w := range s.open[s.places[x-1].openEnd:s.places[x].openEnd] {
		for node := s.trie[w.node].child; node != 0; node = s.trie[node].sibling {
			if c := int(s.trie[node].letter); c >= least && s.quota[c] > 0 {
				next = min(next, c)
			}
			steps++
		}
	}
	s.m.spend(steps / 2)
	return next
}

// repeat fills the rest of the text with copies of the finished block, and
// reports whether the search should continue.
func (s *blockSearch[S]) repeat(x int) bool {
	for ; x < len(s.text); x++ {
		if !s.extend(x, s.text[x-s.period]) {
			return s.m.err == nil
		}
	}
	return len(s.layer(x)) == 0 || s.tiled()
}

// extend puts c after the first x letters and works out place x+1. It reports
// whether any tiling is still possible, and the search is within its budget.
func (s *blockSearch[S]) extend(x int, c byte) bool {
	here := s.places[x]
	s.text[x] = c
	s.sets, s.counts = s.sets[:here.setsEnd], s.counts[:int(here.setsEnd)*s.limbs]
	s.open = s.open[:here.openEnd]
	from := s.places[x-1].openEnd
	if !s.m.spend(2 + 2*int(here.openEnd-from)) {
		return false
	}
	for _, w := range s.open[from:] {
		node := s.child(w.node, c)
		if node == 0 {
			continue
		}
		n, stocked := &s.trie[node], s.places[w.start].stocked
		if meets(n.below, stocked) {
			s.open = append(s.open, openWord{w.start, node})
		}
		if n.kind >= 0 && !s.endWord(int(w.start), s.fields[n.kind], int(here.setsEnd)) {
			return false
		}
	}
	var stocked S
	for _, left := range s.sets[here.setsEnd:] {
		stocked = union(stocked, left)
	}
	if len(s.sets) > int(here.setsEnd) {
		s.open = append(s.open, openWord{start: int32(x + 1)})
	}
	s.places[x+1] = place[S]{stocked, int32(len(s.sets)), int32(len(s.open))}
	return len(s.open) > int(here.openEnd)
}

// endWord carries the layer at start, less a word of the field's kind, into
// the layer being built, which begins at sets[base].
func (s *blockSearch[S]) endWord(start int, f field, base int) bool {
	if s.places[start].stocked[f.limb]&f.mask == 0 {
		return true
	}
	from, to := int(s.places[start-1].setsEnd), int(s.places[start].setsEnd)
	alone := len(s.sets) == base // then no two sets can be equal
	if alone {
		s.index.reset(base)
	}
	for i := from; i < to; i++ {
		left, ok := take(s.sets[i], f)
		if !ok {
			continue
		}
		at := len(s.sets)
		if !alone {
			at = s.index.find(s.sets, left)
		}
		if at < len(s.sets) {
			addCount(s.counts, at, s.counts, i, s.limbs)
		} else {
			s.sets, s.counts = append(s.sets, left), appendCount(s.counts, s.counts, i, s.limbs)
		}
	}
	bytes := s.fixed + bytesOf[S]()*int64(cap(s.sets)) + 8*int64(cap(s.counts)+cap(s.open)) + s.index.bytes()
	return s.m.spend(3+(to-from)*(2+s.limbs/4)) && s.m.hold(bytes)
}

func (s *blockSearch[S]) layer(x int) []S {
	return s.sets[s.places[x-1].setsEnd:s.places[x].setsEnd]
}

// retrace shows every tiling of the first x letters by n words that leaves
// the given set. order[n:] holds the words after them.
func (s *blockSearch[S]) retrace(x int, left S, order []int, n int, visit func([]int) bool) bool {
	if n == 1 {
		return visit(order)
	}
	for kind, text := range s.texts {
		start, f := x-len(text), s.fields[kind]
		if start < len(s.texts[s.first]) || left[f.limb]&f.mask == s.all[f.limb]&f.mask || string(s.text[start:x]) != text {
			continue
		}
		before := left
		before[f.limb] += f.one
		if !s.m.spend(1 + len(s.layer(start))/4) {
			return false
		}
		if slices.Contains(s.layer(start), before) {
			order[n-1] = kind
			if !s.retrace(start, before, order, n-1, visit) {
				return false
			}
		}
	}
	return true
}
