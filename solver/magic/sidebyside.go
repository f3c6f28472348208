package magic

import (
	"math/big"
	"slices"
)

// sideBySide fills the d copies together, always adding a word to the one that
// lags. Letters that every copy has passed are forgotten, so it never lists
// blocks, of which there may be billions. It is quick when the copies can be
// out of step in few ways: d is small, or the words are short or irregular.
//
// A state is a set of words left and a front. A level holds the states with
// the same number of words left, each with its number of ways.
type sideBySide[S set] struct {
	*stock[S]
	d int
}

// A level keeps its states grouped by set, so a set is looked up once for all its fronts.
type level[S set] struct {
	sets   []S
	starts []int32 // set i has the states from starts[i] to starts[i+1]
	fronts []int32
	counts []uint64
}

func (l *level[S]) clear() {
	l.sets, l.starts, l.fronts, l.counts = l.sets[:0], append(l.starts[:0], 0), l.fronts[:0], l.counts[:0]
}

func (l *level[S]) bytes() int64 {
	return bytesOf[S]()*int64(cap(l.sets)) + 4*int64(cap(l.starts)+cap(l.fronts)) + 8*int64(cap(l.counts))
}

// A link says that a set of the next level comes from a set of this one, less a word.
type link struct{ from, kind, next int32 }

type sweep[S set] struct {
	sideBySide[S]
	m         *meter
	tracks    *tracks
	now, next level[S]
	index     index[S]
	links     []link
	lastLink  []int32 // by set of the next level; -1 ends a chain
	sums      sums
	cutBytes  int64
}

func (b sideBySide[S]) count(m *meter) *big.Int {
	first, cuts, bytes := b.findCuts(m)
	s := &sweep[S]{sideBySide: b, m: m, tracks: newTracks(b.texts, b.d, b.bag.size/b.d, m), cutBytes: bytes}
	s.sums.limbs = b.limbs
	total, one := make([]uint64, b.limbs), countOfOne(b.limbs)
	for _, c := range cuts {
		if !m.spend(40 + b.d) {
			break
		}
		s.tracks.reset(c)
		s.now.clear()
		for pieces := range slices.Chunk(c.pieces, b.d) {
			s.now.sets = append(s.now.sets, b.without(pieces))
			s.now.fronts = append(s.now.fronts, s.tracks.start(pieces))
			s.now.starts = append(s.now.starts, int32(len(s.now.fronts)))
			s.now.counts = append(s.now.counts, one...)
			if !s.charge(b.limbs) {
				return nil
			}
		}
		for left := b.bag.words - b.d; left > 0 && len(s.now.sets) > 0; left-- {
			if !s.linkSets() || !s.gather() {
				return nil
			}
			s.now, s.next = s.next, s.now
		}
		// No track passed its limit and every word is laid, so each is at its limit.
		for i := range s.now.fronts {
			addCount(total, 0, s.now.counts, i, b.limbs)
		}
	}
	return b.bag.orders(bigCount(total), first)
}

func (b sideBySide[S]) without(pieces []piece) S {
	left := b.all
	for _, p := range pieces {
		left, _ = take(left, b.fields[p.kind])
	}
	return left
}

// linkSets finds the sets of the next level, and where each comes from.
func (s *sweep[S]) linkSets() bool {
	s.next.clear()
	s.links, s.lastLink = s.links[:0], s.lastLink[:0]
	s.index.reset(nil, len(s.now.sets))
	for i, from := range s.now.sets {
		fronts := s.now.fronts[s.now.starts[i]:s.now.starts[i+1]]
		steps := 4 + len(s.fields)
		for kind, f := range s.fields {
			left, ok := take(from, f)
			if !ok {
				continue
			}
			misses := 0
			for misses < len(fronts) && s.tracks.move(fronts[misses], kind) == noFit {
				misses++
			}
			if steps += misses; misses == len(fronts) {
				continue
			}
			at := s.index.find(s.next.sets, left)
			if at == len(s.next.sets) {
				s.next.sets, s.lastLink = append(s.next.sets, left), append(s.lastLink, -1)
			}
			s.links = append(s.links, link{int32(i), int32(kind), s.lastLink[at]})
			s.lastLink[at] = int32(len(s.links) - 1)
			steps += 6
		}
		if !s.charge(steps) {
			return false
		}
	}
	return true
}

// gather works out the states of each set of the next level. Doing one set at
// a time lets a plain array, and no hash table, merge equal fronts.
func (s *sweep[S]) gather() bool {
	now, next, sums := &s.now, &s.next, &s.sums
	for _, last := range s.lastLink {
		steps := 0
		for ; last >= 0; last = s.links[last].next {
			l := s.links[last]
			from, to := int(now.starts[l.from]), int(now.starts[l.from+1])
			sums.add(s.tracks, int(l.kind), now.fronts[from:to], now.counts[from*s.limbs:to*s.limbs])
			steps += 2 + (to-from)*(1+s.limbs)/4
		}
		for _, f := range sums.touched[:sums.n] {
			next.fronts = append(next.fronts, f)
			next.counts = appendCount(next.counts, sums.counts, int(f), s.limbs)
		}
		next.starts = append(next.starts, int32(len(next.fronts)))
		sums.clear()
		if !s.charge(steps) {
			return false
		}
	}
	return true
}

// sums adds up counts by front. Words that do not fit are added to front
// noFit, which is never read.
type sums struct {
	limbs   int
	counts  []uint64 // by front
	fresh   []uint8  // by front: 1 until it is in touched
	touched []int32  // the first n are in use
	n       int
}

// add lays a word on each front, and adds its count to the front that results.
// Most of a hard search is spent here. Whether a word fits and whether a front
// is new are as good as random, so neither is a branch.
func (s *sums) add(t *tracks, kind int, fronts []int32, counts []uint64) {
	for i := 0; i < len(fronts); {
		for len(s.fresh) < len(t.fronts) {
			s.fresh, s.touched = append(s.fresh, uint8(min(len(s.fresh), 1))), append(s.touched, 0)
			s.counts = append(s.counts, make([]uint64, s.limbs)...)
		}
		moves, stride := t.moves[kind:], len(t.texts)
		sum, fresh, touched, n := s.counts, s.fresh, s.touched, s.n
		for ; i < len(fronts); i++ {
			f := moves[int(fronts[i])*stride]
			if f == untried {
				t.learn(fronts[i], kind)
				break
			}
			addCount(sum, int(f), counts, i, s.limbs)
			touched[n] = f
			n += int(fresh[f])
			fresh[f] = 0
		}
		s.n = n
	}
}

func (s *sums) clear() {
	for _, f := range s.touched[:s.n] {
		s.fresh[f] = 1
		if s.limbs == 1 {
			s.counts[f] = 0
		} else {
			clear(s.counts[int(f)*s.limbs:][:s.limbs])
		}
	}
	s.n = 0
}

func (s *sweep[S]) charge(steps int) bool {
	return s.m.spend(steps) && s.m.hold(s.cutBytes+s.tracks.bytes()+s.now.bytes()+s.next.bytes()+
		s.index.bytes()+12*int64(cap(s.links))+4*int64(cap(s.lastLink))+8*int64(cap(s.sums.counts)+len(s.sums.fresh)))
}

// A descent walks the same states depth first, to list orders.
type descent[S set] struct {
	sideBySide[S]
	m        *meter
	tracks   *tracks
	laid     [][]int // by track
	dead     map[state[S]]bool
	cutBytes int64
	visit    func([]int) bool
	stopped  bool
}

type state[S set] struct {
	left  S
	front int32
}

func (b sideBySide[S]) list(m *meter, visit func([]int) bool) {
	_, cuts, bytes := b.findCuts(m)
	s := &descent[S]{sideBySide: b, m: m, tracks: newTracks(b.texts, b.d, b.bag.size/b.d, m),
		laid: make([][]int, b.d), cutBytes: bytes, visit: visit}
	for _, c := range cuts {
		s.tracks.reset(c)
		s.dead = map[state[S]]bool{}
		for pieces := range slices.Chunk(c.pieces, b.d) {
			for i, p := range pieces {
				s.laid[i] = append(s.laid[i][:0], int(p.kind))
			}
			if s.descend(state[S]{b.without(pieces), s.tracks.start(pieces)}); s.stopped {
				return
			}
		}
	}
}

// descend reports whether the tracks can be finished from here.
func (s *descent[S]) descend(here state[S]) bool {
	var none S
	if here.left == none {
		s.stopped = !s.visit(slices.Concat(s.laid...))
		return true
	}
	bytes := s.cutBytes + s.tracks.bytes() + 2*(bytesOf[S]()+16)*int64(len(s.dead))
	if s.stopped = !s.m.spend(12+len(s.fields)) || !s.m.hold(bytes); s.stopped || s.dead[here] {
		return false
	}
	alive, track := false, s.tracks.fronts[here.front].track
	for kind, f := range s.fields {
		left, ok := take(here.left, f)
		if !ok {
			continue
		}
		if next := s.tracks.move(here.front, kind); next != noFit {
			s.laid[track] = append(s.laid[track], kind)
			alive = s.descend(state[S]{left, next}) || alive
			s.laid[track] = s.laid[track][:len(s.laid[track])-1]
			if s.stopped {
				return alive
			}
		}
	}
	if !alive {
		s.dead[here] = true
	}
	return alive
}
