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
// A state is a set of words left and a front. A level holds the states after
// the same number of moves, each with its number of ways.
type sideBySide[S set] struct {
	*stock[S]
	d int
}

// A level keeps its states grouped by set, so a set is looked up once for all its fronts.
type level[S set] struct {
	sets    []S
	letters []int32 // in each set
	starts  []int32 // set i has the states from starts[i] to starts[i+1]
	fronts  []int32
	counts  []uint64
}

func (l *level[S]) clear() {
	l.sets, l.starts, l.fronts, l.counts = l.sets[:0], append(l.starts[:0], 0), l.fronts[:0], l.counts[:0]
	l.letters = l.letters[:0]
}

func (l *level[S]) addSet(r remainder[S]) {
	l.sets, l.letters = append(l.sets, r.left), append(l.letters, int32(r.letters))
}

func (l *level[S]) bytes() int64 {
	return bytesOf[S]()*int64(cap(l.sets)) + 4*int64(cap(l.letters)+cap(l.starts)+cap(l.fronts)) + 8*int64(cap(l.counts))
}

// A link says that a set of the next level comes from a set of this one by a move.
type link struct{ from, move, next int32 }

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
	total := make([]uint64, b.limbs)
	for batch := 1; len(cuts) > 0 && m.err == nil; {
		batch = min(batch, len(cuts))
		peak := s.run(cuts[:batch], total)
		cuts = cuts[batch:]
		batch = max(1, min(8*batch, batchStates/b.limbs/(peak/batch+1)))
	}
	return b.bag.orders(bigCount(total), first)
}

// batchStates is the size of level to aim for. Cuts swept together share the
// work on their sets, which is most of the work, but their states add up.
const batchStates = 1 << 18

// run adds the count under some cuts to total, and returns the size of the
// largest level or of the automaton.
func (s *sweep[S]) run(cuts []cut, total []uint64) (peak int) {
	s.tracks.reset(cuts)
	s.now.clear()
	one := countOfOne(s.limbs)
	for i, c := range cuts {
		for pieces := range slices.Chunk(c.pieces, s.d) {
			s.now.addSet(s.without(pieces))
			s.now.fronts = append(s.now.fronts, s.tracks.start(i, pieces))
			s.now.starts = append(s.now.starts, int32(len(s.now.fronts)))
			s.now.counts = append(s.now.counts, one...)
			if !s.charge(10 + s.d + s.limbs) {
				return 1
			}
		}
	}
	for moves := s.bag.words - s.d + 1; moves > 0 && len(s.now.sets) > 0; moves-- { // the one extra move finishes a track
		peak = max(peak, len(s.now.fronts))
		if !s.linkSets() || !s.gather() {
			return 1
		}
		s.now, s.next = s.next, s.now
	}
	for i, f := range s.now.fronts {
		if s.tracks.finished(f) {
			addCount(total, 0, s.now.counts, i, s.limbs)
		}
	}
	return max(peak, 16*len(s.tracks.fronts))
}

// A remainder is the words that are left, and their number of letters.
type remainder[S set] struct {
	left    S
	letters int
}

func (b sideBySide[S]) without(pieces []piece) remainder[S] {
	r := remainder[S]{b.all, b.bag.size}
	for _, p := range pieces {
		r.left, _ = take(r.left, b.fields[p.kind])
		r.letters -= len(b.texts[p.kind])
	}
	return r
}

// after returns what a move leaves of r, and whether r allows the move.
func (b sideBySide[S]) after(r remainder[S], t *tracks, move int) (_ remainder[S], ok bool) {
	if move == t.finishMove() {
		return r, t.mayFinish(r.letters)
	}
	r.left, ok = take(r.left, b.fields[move])
	r.letters -= len(b.texts[move])
	return r, ok
}

// linkSets finds the sets of the next level, and where each comes from.
func (s *sweep[S]) linkSets() bool {
	s.next.clear()
	s.links, s.lastLink = s.links[:0], s.lastLink[:0]
	s.index.reset(0)
	for i, from := range s.now.sets {
		fronts := s.now.fronts[s.now.starts[i]:s.now.starts[i+1]]
		steps := 4 + len(s.fields)
		for move := range s.tracks.moves {
			r, ok := s.after(remainder[S]{from, int(s.now.letters[i])}, s.tracks, move)
			if !ok {
				continue
			}
			misses := 0
			for misses < len(fronts) && s.tracks.next(fronts[misses], move) == noFit {
				misses++
			}
			if steps += misses; misses == len(fronts) {
				continue
			}
			at := s.index.find(s.next.sets, r.left)
			if at == len(s.next.sets) {
				s.next.addSet(r)
				s.lastLink = append(s.lastLink, -1)
			}
			s.links = append(s.links, link{int32(i), int32(move), s.lastLink[at]})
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
			sums.add(s.tracks, int(l.move), now.fronts[from:to], now.counts[from*s.limbs:to*s.limbs])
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

// add makes a move from each front, and adds its count to the front that results.
// Most of a hard search is spent here. Whether a word fits and whether a front
// is new are as good as random, so neither is a branch.
func (s *sums) add(t *tracks, move int, fronts []int32, counts []uint64) {
	for i := 0; i < len(fronts); {
		for len(s.fresh) < len(t.fronts) {
			s.fresh, s.touched = append(s.fresh, uint8(min(len(s.fresh), 1))), append(s.touched, 0)
			s.counts = append(s.counts, make([]uint64, s.limbs)...)
		}
		moves, sum, fresh, touched, n := t.moves[move], s.counts, s.fresh, s.touched, s.n
		for ; i < len(fronts); i++ {
			f := moves[fronts[i]]
			if f == untried {
				t.learn(fronts[i], move)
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
