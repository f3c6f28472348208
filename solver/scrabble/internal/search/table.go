package search

import (
	"math/bits"

	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// A table is a game with an empty bag, in which moves are made and taken back.
//
// A move changes few lanes, and the same lanes come up again and again. So a lane has a hash of all that its
// moves depend on, and the moves of a lane and a rack are kept once they have been found.
type table struct {
	*search
	players [2]player
	mover   int
	passed  bool // the last turn was a pass

	isEmpty    bool   // the board has no tile
	tilesHash  uint64 // of the board's tiles
	laneHashes [2 * grid.MaxSide]uint64
	playable   uint64 // the symbols that either player can lay
	changes    []change

	recent     [2][MaxRackSize + 1][2 * grid.MaxSide]laneMoves // by player, number of tiles and lane: the last that were asked for
	known      []laneMoves                                     // by hash
	knownCount int                                             // of their moves
	crossWords [1 << 12]crossWord
}

// A player's tiles are a set of the slots that the player began with.
type player struct {
	slots   slots
	held    uint16
	points  []int32 // by set of slots, with those of the tiles that no word has
	isStuck bool    // has such a tile, and so cannot go out
}

// A play is a move in a lane.
type play struct {
	candidate
	squares uint32 // that it fills
	slots   uint16
	id      uint16 // tells it from nearly every other play
	symbols [MaxRackSize]symbol
}

// laneMoves are the plays of one lane and rack.
type laneMoves struct {
	hash    uint64
	plays   []play
	top     *play // with the most points scored and shed
	bestOut *play // the best that empties the rack, or nil
}

type crossWord struct{ hash, allowed uint64 }

// A change is what one square and its lane were before a move.
type change struct {
	lane            *lane
	at              int
	filled, crossed uint32
	points          int32
	allowed, hash   uint64
}

// mix is a hash that is one to one. Hashes are combined by XOR, so every bit must depend on all the others.
func mix(x uint64) uint64 {
	x = (x ^ x>>30 ^ 0x2D358DCCAA6C78A5) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

func (e *Engine) newTable(board grid.Grid, racks [2]*tileset.Rack, bonus int) (*table, error) {
	t := &table{search: e.newSearch(), known: make([]laneMoves, 1<<8), isEmpty: true}
	for i, rack := range racks {
		if err := t.setBoard(board, rack); err != nil {
			return nil, BoardError{err}
		}
		p := &t.players[i]
		p.slots.fill(rack, e.lexicon)
		p.held, p.isStuck, p.points = 1<<p.slots.count-1, p.slots.count < rack.Size, make([]int32, 1<<p.slots.count)
		for k, kind := range t.tiles.Kinds {
			if !e.Uses(k) {
				p.points[0] += int32(kind.Points * int(rack.Count[k]))
			}
		}
		for set := 1; set < len(p.points); set++ {
			p.points[set] = p.points[set&(set-1)] + p.slots.points[bits.TrailingZeros(uint(set))]
		}
		t.hand.fill(rack, e.lexicon)
		t.playable |= t.hand.playable()
	}
	t.bonus, t.hand = bonus, hand{held: t.playable}
	t.findAnchors()
	for i := range t.lanes {
		t.laneHashes[i], t.isEmpty = mix(uint64(i)), t.isEmpty && t.lanes[i].filled == 0
		for at := range t.side {
			t.laneHashes[i] ^= t.lanes[i].squareHash(at)
		}
	}
	return t, nil
}

func (l *lane) squareHash(at int) uint64 {
	place := uint64(l.index)<<8 | uint64(at)
	switch {
	case l.has(at):
		return mix(place | uint64(l.symbols[at])<<16 | 1<<24 | uint64(l.points[at])<<32)
	case l.crossed>>at&1 == 0:
		return 0
	case l.allowed[at] == 0: // its points play no part
		return mix(place | 2<<24)
	}
	return mix(mix(place|3<<24|uint64(l.points[at])<<32) + l.allowed[at])
}

// hash tells positions apart.
func (t *table) hash() uint64 {
	state := uint64(t.players[0].held) | uint64(t.players[1].held)<<16 | uint64(t.mover)<<32
	if t.passed {
		state |= 1 << 33
	}
	return t.tilesHash ^ mix(state|1<<63)
}

// beginChange notes a square as it is, and takes it out of its lane's hash.
func (t *table) beginChange(l *lane, at int) {
	c := addElement(&t.changes)
	c.lane, c.at, c.filled, c.crossed, c.points, c.allowed, c.hash = l, at, l.filled, l.crossed, l.points[at], l.allowed[at], t.laneHashes[l.index]
	t.laneHashes[l.index] ^= l.squareHash(at)
}

// A turn is what it takes to go back to before a move.
type turn struct {
	changes         int
	tilesHash       uint64
	held            uint16
	passed, isEmpty bool
}

// make makes a play, or passes for nil.
func (t *table) make(m *play) turn {
	p := &t.players[t.mover]
	before := turn{len(t.changes), t.tilesHash, p.held, t.passed, t.isEmpty}
	if t.mover, t.passed = 1-t.mover, m == nil; m == nil {
		return before
	}
	l := &t.lanes[m.lane()]
	p.held, t.isEmpty = p.held&^m.slots, false
	for i, rest := 0, m.squares; rest != 0; i, rest = i+1, rest&(rest-1) {
		at, points := bits.TrailingZeros32(rest), p.slots.points[m.place>>tileShift(i)%slotRoom]
		t.tilesHash ^= t.put(l, at, m.symbols[i], points) ^ t.put(t.crossing(l, at), l.line, m.symbols[i], points)
		t.checkEnds(t.crossing(l, at), l.line)
	}
	t.checkEnds(l, bits.TrailingZeros32(m.squares))
	return before
}

// put lays a tile in one lane, and returns its hash there.
func (t *table) put(l *lane, at int, s symbol, points int32) uint64 {
	t.beginChange(l, at)
	l.put(at, s, int(points))
	l.crossed &^= 1 << at
	hash := l.squareHash(at)
	t.laneHashes[l.index] ^= hash
	return hash
}

// checkEnds works out anew what the squares at the ends of a run of tiles allow.
func (t *table) checkEnds(run *lane, inside int) {
	for _, end := range [2]int{run.runBefore(inside) - 1, run.runAfter(inside)} {
		if end < 0 || end >= t.side {
			continue
		}
		l, at := t.crossing(run, end), run.line
		t.beginChange(l, at)
		start, past := run.runBefore(end), run.runAfter(end)
		hash, points := uint64(end-start), int32(0)
		for i := start; i < past; i++ {
			if i != end {
				hash, points = mix(hash)+uint64(run.symbols[i%laneRoom]), points+run.points[i%laneRoom]
			}
		}
		hash = mix(hash)
		known := &t.crossWords[hash%uint64(len(t.crossWords))]
		if known.hash != hash {
			*known = crossWord{hash, t.between(t.path[:], run.symbols[start:end], run.symbols[end+1:past], t.playable)}
		}
		l.crossed, l.points[at], l.allowed[at] = l.crossed|1<<at, points, known.allowed
		t.laneHashes[l.index] ^= l.squareHash(at)
	}
}

func (t *table) takeBack(before turn) {
	for i := len(t.changes) - 1; i >= before.changes; i-- {
		c := &t.changes[i]
		l := c.lane
		l.filled, l.crossed, l.points[c.at], l.allowed[c.at], t.laneHashes[l.index] = c.filled, c.crossed, c.points, c.allowed, c.hash
	}
	t.mover = 1 - t.mover
	t.changes, t.tilesHash, t.players[t.mover].held, t.passed, t.isEmpty = t.changes[:before.changes], before.tilesHash, before.held, before.passed, before.isEmpty
}

// The limits on the moves that are kept, which take about 60 MB.
const maxKnownLanes, maxKnownPlays = 1 << 18, 1 << 20

// movesOf appends a player's moves in each lane that has any.
func (t *table) movesOf(who int, found []laneMoves) []laneMoves {
	if t.knownCount > maxKnownPlays {
		t.knownCount = 0
		clear(t.known)
	} else if t.knownCount > len(t.known) && len(t.known) < maxKnownLanes {
		old := t.known
		t.known = make([]laneMoves, 4*len(old))
		for _, moves := range old {
			t.known[moves.hash&uint64(len(t.known)-1)] = moves
		}
	}
	rack, missing := mix(uint64(t.players[who].held)|uint64(who)<<16|1<<62), uint64(0)
	if t.isEmpty {
		rack++
	} else if t.rules.NoRepeats { // a lane's moves then depend on the whole board
		rack ^= mix(t.tilesHash)
	}
	lanes := t.recent[who][bits.OnesCount16(t.players[who].held)][:len(t.lanes)]
	for i := range lanes {
		if hash := t.laneHashes[i] ^ rack; lanes[i].hash != hash {
			if lanes[i] = t.known[hash&uint64(len(t.known)-1)]; lanes[i].hash != hash {
				missing |= 1 << i
			}
		}
	}
	if missing != 0 {
		plays, ends := t.findPlays(&t.players[who], missing)
		for start := 0; missing != 0; missing &= missing - 1 {
			i := bits.TrailingZeros64(missing)
			lanes[i], start = t.players[who].summarize(plays[start:ends[i]]), int(ends[i])
			lanes[i].hash = t.laneHashes[i] ^ rack
			t.known[lanes[i].hash&uint64(len(t.known)-1)], t.knownCount = lanes[i], t.knownCount+1+len(lanes[i].plays)
		}
	}
	for i := range lanes {
		if lanes[i].top != nil {
			found = append(found, lanes[i])
		}
	}
	return found
}

// findPlays walks the dictionary for some lanes. It returns their plays lane by lane, and where those of each lane end.
func (t *table) findPlays(p *player, lanes uint64) (plays []play, ends [2 * grid.MaxSide]uint32) {
	t.slots, t.free, t.hand = p.slots, p.held, hand{blanks: bits.OnesCount16(p.held & p.slots.blanks), all: t.all}
	for symbols := t.playable; symbols != 0; symbols &= symbols - 1 {
		if s := bits.TrailingZeros64(symbols); p.slots.of[s]&p.held != 0 {
			t.hand.held, t.hand.left[s] = t.hand.held|1<<s, uint8(bits.OnesCount16(p.slots.of[s]&p.held))
		}
	}
	for i := range t.lanes {
		l := &t.lanes[i]
		l.anchors = ((l.filled<<1|l.filled>>1)&^l.filled&(1<<t.side-1) | l.crossed) & -uint32(lanes>>i&1)
	}
	if t.isEmpty {
		row, col := t.rules.StartRow, t.rules.StartCol
		t.lanes[row].anchors, t.lanes[t.side+col].anchors = uint32(lanes>>row&1)<<col, uint32(lanes>>(t.side+col)&1)<<row
	}
	if t.rules.NoRepeats {
		t.listBoardWords()
	}
	t.found.reset(Keep{}, t.all)
	if t.free != 0 {
		t.walkAnchors()
	}

	for i := range t.found.kept {
		ends[t.found.kept[i].lane()]++
	}
	countsToStarts(ends[:])
	plays = make([]play, len(t.found.kept))
	for _, c := range t.found.kept {
		m, word, hash := &plays[ends[c.lane()]], t.found.words.word(c.word), c.place
		ends[c.lane()]++
		m.candidate, m.slots, m.squares = c, c.used(), t.lanes[c.lane()].empties(span{c.lane(), c.start(), uint8(len(word))})
		for i, rest := 0, m.squares; rest != 0; i, rest = i+1, rest&(rest-1) {
			m.symbols[i] = word[bits.TrailingZeros32(rest)-int(c.start())]
			hash = hash*31 + uint64(m.symbols[i])
		}
		m.id = uint16(mix(hash)) | 1
	}
	return plays, ends
}

func (p *player) goesOut(m *play) bool { return m.slots == p.held && !p.isStuck }

// gain is a play's score and the points of its tiles.
func (p *player) gain(m *play) int32 { return m.score + p.points[m.slots] }

func (p *player) summarize(plays []play) laneMoves {
	moves := laneMoves{plays: plays}
	for i := range plays {
		m := &plays[i]
		if moves.top == nil || p.gain(m) > p.gain(moves.top) {
			moves.top = m
		}
		if p.goesOut(m) && (moves.bestOut == nil || m.score > moves.bestOut.score) {
			moves.bestOut = m
		}
	}
	return moves
}

// unpack returns one of the mover's plays as a move, or the zero Move for nil.
func (t *table) unpack(m *play) (move grid.Move) {
	if m == nil {
		return move
	}
	l, word := &t.lanes[m.lane()], t.lanes[m.lane()].symbols
	for i, rest := 0, m.squares; rest != 0; i, rest = i+1, rest&(rest-1) {
		at, p := bits.TrailingZeros32(rest), grid.Placement{Square: t.players[t.mover].slots.squares[m.place>>tileShift(i)%slotRoom]}
		if p.Row, p.Col = l.square(at); p.Blank {
			p.Letter = t.tiles.Kinds[t.kindOf[m.symbols[i]]].Letter
		}
		word[at], move.Placed = m.symbols[i], append(move.Placed, p)
	}
	move.Word, move.Score, move.Down = string(t.appendWord(nil, word[m.start():l.runAfter(bits.Len32(m.squares)-1)])), int(m.score), l.down
	move.Row, move.Col = l.square(int(m.start()))
	return move
}
