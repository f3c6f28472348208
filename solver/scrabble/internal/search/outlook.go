package search

import (
	"math"
	"math/bits"

	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
)

// An outlook is what the moves on the board say of how a game will end, with no search.
type outlook struct {
	threats     [4]threat // the opponent's best ways out
	threatCount int
	replies     [3]*play   // the opponent's best moves, each in another lane
	bySlots     [][2]*play // the mover's best plays of each set of tiles, in two lanes
}

// A threat is a play that empties the opponent's rack. It stays open, with its score, unless a tile is laid in its zone.
type threat struct {
	score int32
	zone  [2 * grid.MaxSide]uint32 // by lane
}

// insert puts m among the best plays so far, if it belongs there.
func insert(best []*play, m *play, value func(*play) int32) {
	for i := 0; i < len(best) && m != nil; i++ {
		if best[i] == nil || value(m) > value(best[i]) {
			best[i], m = m, best[i]
		}
	}
}

func (t *table) fillOutlook(o *outlook, own, theirs []laneMoves) {
	var outs [len(o.threats)]*play
	other := &t.players[1-t.mover]
	o.threatCount, o.replies = 0, [len(o.replies)]*play{}
	for i := range theirs {
		insert(outs[:], theirs[i].bestOut, other.gain)
		insert(o.replies[:], theirs[i].top, other.gain)
	}
	for _, m := range outs {
		if m != nil && !t.rules.NoRepeats && !t.isEmpty { // else any move may rule it out
			t.fillThreat(&o.threats[o.threatCount], m)
			o.threatCount++
		}
	}
	held := t.players[t.mover].held
	if len(o.bySlots) <= int(held) {
		o.bySlots = make([][2]*play, 1<<bits.Len16(held))
	}
	for set := held; set != 0; set = (set - 1) & held {
		o.bySlots[set] = [2]*play{}
	}
	for i := range own {
		for k := range own[i].plays {
			m := &own[i].plays[k]
			switch best := &o.bySlots[m.slots]; {
			case best[0] == nil || m.score > best[0].score && m.lane() == best[0].lane():
				best[0] = m
			case m.score > best[0].score:
				best[0], best[1] = m, best[0]
			case m.lane() != best[0].lane() && (best[1] == nil || m.score > best[1].score):
				best[1] = m
			}
		}
	}
}

// fillThreat works out a play's zone: its own squares, and those at the ends of its words.
func (t *table) fillThreat(th *threat, m *play) {
	th.score = m.score
	clear(th.zone[:len(t.lanes)])
	mark := func(l *lane, at int) {
		if 0 <= at && at < t.side {
			th.zone[l.index] |= 1 << at
			th.zone[t.crossing(l, at).index] |= 1 << l.line
		}
	}
	l := &t.lanes[m.lane()]
	mark(l, int(m.start())-1)
	mark(l, l.runAfter(bits.Len32(m.squares)-1))
	for rest := m.squares; rest != 0; rest &= rest - 1 {
		cross := t.crossing(l, bits.TrailingZeros32(rest))
		mark(cross, l.line)
		mark(cross, cross.runBefore(l.line)-1)
		mark(cross, cross.runAfter(l.line))
	}
}

const noCeiling = math.MaxInt32 / 2

// ceiling returns the most that a play which keeps tiles can be worth, as it leaves the opponent a way out. A nil play is a pass.
func (t *table) ceiling(o *outlook, m *play) int32 {
	p := &t.players[t.mover]
	for i := range o.threats[:o.threatCount] {
		if th := &o.threats[i]; m == nil {
			return -th.score - 2*p.points[p.held]
		} else if th.zone[m.lane()]&m.squares == 0 {
			return m.score - th.score - 2*p.points[p.held&^m.slots]
		}
	}
	return noCeiling
}

// areApart reports whether two plays neither touch nor share a square.
func (t *table) areApart(a, b *play) bool {
	la, lb := &t.lanes[a.lane()], &t.lanes[b.lane()]
	if la.down == lb.down {
		return max(la.line-lb.line, lb.line-la.line) > 1 || (a.squares|a.squares<<1|a.squares>>1)&b.squares == 0
	}
	return a.squares<<1>>lb.line&7 == 0 || b.squares<<1>>la.line&7 == 0
}

// estimate guesses the value of a play, or of a pass for nil. It supposes the opponent's best reply, and then a way out if the mover has one.
func (t *table) estimate(o *outlook, m *play) int32 {
	const riskOfBlock, costOfThirdTurn = 4, 6
	p, other := &t.players[t.mover], &t.players[1-t.mover]
	if m != nil && p.goesOut(m) {
		return m.score + 2*other.points[other.held]
	} else if ceiling := t.ceiling(o, m); ceiling != noCeiling {
		return ceiling
	}
	value, kept, theirs := int32(0), p.held, other.held
	if m != nil {
		value, kept = m.score, kept&^m.slots
	}
	for i, reply := range o.replies {
		if reply != nil && (m == nil || i == len(o.replies)-1 || t.areApart(m, reply)) {
			value, theirs = value-reply.score, theirs&^reply.slots
			break
		}
	}
	for _, next := range o.bySlots[p.firstOfKinds(kept)] {
		if next != nil && kept != 0 && !p.isStuck && (m == nil || t.areApart(m, next)) {
			return value + next.score + 2*other.points[theirs] - riskOfBlock
		}
	}
	return value - p.points[kept]*3/2 - costOfThirdTurn
}

// firstOfKinds returns the slots that a play of the same tiles would take, which are the first ones held of each kind.
func (p *player) firstOfKinds(slots uint16) uint16 {
	for {
		movable := slots & p.slots.repeats & (p.held &^ slots << 1)
		if movable == 0 {
			return slots
		}
		slots = slots&^movable | movable>>1
	}
}
