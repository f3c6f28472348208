package scrabble

import "math/bits"

// A lane is a row or a column. Lanes 0 to 14 are the rows and 15 to 29 the
// columns, so one search serves both directions.
type lane struct {
	index   int
	filled  uint32 // bit i: square i has a tile
	crossed uint32 // bit i: square i is empty, and a tile there makes a cross word
	symbols [Side]symbol
	points  [Side]int32      // of a square's tile, or if crossed, of its cross word's tiles
	allowed [Side + 1]uint64 // the symbols that an empty square takes; none past the edge

	letterFactors, wordFactors [Side]uint8 // the premiums, at hand for scoring
}

func (l *lane) down() bool      { return l.index >= Side }
func (l *lane) has(at int) bool { return l.filled>>(uint(at)&31)&1 != 0 }

func (l *lane) square(at int) (row, col int) {
	if l.down() {
		return at, l.index - Side
	}
	return l.index, at
}

func (l *lane) put(at int, s symbol, points int) {
	l.filled |= 1 << at
	l.symbols[at], l.points[at] = s, int32(points)
}

// runBefore returns the first square of the tiles that end just before at.
func (l *lane) runBefore(at int) int {
	return bits.Len32(^l.filled & (1<<at - 1))
}

// runAfter returns the square past the tiles that start just after at.
func (l *lane) runAfter(at int) int {
	return at + 1 + bits.TrailingZeros32(^(l.filled >> (at + 1)))
}

// An anchor is an empty square beside a tile, or the centre of an empty board.
// A move is generated from the first anchor that it covers.
type anchor struct {
	lane    *lane
	at      int
	allowed uint64
}

// A generator holds the state of one call of Moves.
type generator struct {
	*lexicon
	rack  rack
	hand  hand
	lanes [2 * Side]lane

	// open[n] lists the anchors with room for n tiles before them, on squares
	// that are neither filled nor anchors.
	open [fullRack][]anchor

	path  [Side + 1]node // by depth: the nodes of the word so far
	word  [Side]symbol   // by depth
	lane  *lane          // that the word lies in
	start int            // its first square

	move    candidate        // being scored
	symbols [fullRack]symbol // of its placed tiles
	weights [fullRack]int32  // how many times each one's points count
	found   ranking
}

func (g *generator) generate() {
	g.root(&g.path[0])
	empty := true
	for i := range g.lanes {
		g.checkCrossWords(&g.lanes[i])
		empty = empty && g.lanes[i].filled == 0
	}
	for i := range g.lanes {
		l := &g.lanes[i]
		anchors := (l.filled<<1|l.filled>>1)&^l.filled&(1<<Side-1) | l.crossed
		if empty && i%Side == centre {
			anchors = 1 << centre
		}
		for rest := anchors; rest != 0; rest &= rest - 1 {
			at := bits.TrailingZeros32(rest)
			if l.allowed[at] == 0 {
				continue
			}
			if start := l.runBefore(at); start < at {
				g.extendTiles(l, start, at)
				continue
			}
			room := at - bits.Len32(anchors&(1<<at-1))
			for n := range min(room+1, g.rack.size) {
				g.open[n] = append(g.open[n], anchor{l, at, l.allowed[at]})
			}
		}
	}
	g.leftParts(0)
}

// checkCrossWords works out which of the rack's symbols each empty square of a
// lane can take.
func (g *generator) checkCrossWords(l *lane) {
	for at := range Side {
		if l.has(at) {
			continue
		}
		cross, here := &g.lanes[Side+at], l.index
		if l.down() {
			cross, here = &g.lanes[at], l.index-Side
		}
		start, end := cross.runBefore(here), cross.runAfter(here)
		if end-start == 1 {
			l.allowed[at] = g.all
			continue
		}
		l.crossed |= 1 << at
		for i := start; i < end; i++ {
			if i != here {
				l.points[at] += cross.points[i]
			}
		}
		if !g.walk(g.path[:], cross.symbols[start:here]) {
			continue
		}
		depth := here - start
		for next := g.next(&g.path[depth], g.hand.playable()); next != 0; next &= next - 1 {
			s := symbol(bits.TrailingZeros64(next))
			g.step(&g.path[depth+1], &g.path[depth], s)
			if g.walk(g.path[depth+1:], cross.symbols[here+1:end]) && g.final(&g.path[end-start]) {
				l.allowed[at] |= 1 << s
			}
		}
	}
}

// extendTiles finds the moves whose word begins with the board's tiles from
// start up to the anchor.
func (g *generator) extendTiles(l *lane, start, anchor int) {
	if !g.walk(g.path[:], l.symbols[start:anchor]) {
		return
	}
	g.lane, g.start = l, start
	depth := copy(g.word[:], l.symbols[start:anchor])
	g.extend(depth, g.next(&g.path[depth], g.hand.playable()&l.allowed[anchor]))
}

// leftParts finds the moves whose word begins with tiles from the rack. The part
// before the anchor touches nothing, so it is the same for every anchor: each
// one is spelt once and tried at them all, not spelt again for each.
func (g *generator) leftParts(depth int) {
	n := &g.path[depth]
	next := g.next(n, g.hand.playable())
	if next == 0 {
		return
	}
	for _, a := range g.open[depth] {
		if choices := next & a.allowed; choices != 0 {
			g.lane, g.start = a.lane, a.at-depth
			g.extend(depth, choices)
		}
	}
	if depth+1 == fullRack || len(g.open[depth+1]) == 0 {
		return
	}
	for ; next != 0; next &= next - 1 {
		s := symbol(bits.TrailingZeros64(next))
		isBlank := g.hand.take(s)
		g.word[depth] = s
		g.step(&g.path[depth+1], n, s)
		g.leftParts(depth + 1)
		g.hand.restore(s, isBlank)
	}
}

// extend tries each of choices on the empty square after the word so far, runs
// on through the board's tiles, and goes on from the next empty square.
func (g *generator) extend(depth int, choices uint64) {
	l, start := g.lane, g.start
choice:
	for ; choices != 0; choices &= choices - 1 {
		s := symbol(bits.TrailingZeros64(choices))
		g.word[depth] = s
		g.step(&g.path[depth+1], &g.path[depth], s)
		end := depth + 1
		for ; l.has(start + end); end++ {
			g.word[end] = l.symbols[start+end]
			if !g.step(&g.path[end+1], &g.path[end], g.word[end]) {
				continue choice
			}
		}
		n := &g.path[end]
		if end > 1 && g.final(n) {
			g.record(end)
		}
		isBlank := g.hand.take(s)
		if next := g.next(n, l.allowed[start+end]&g.hand.playable()); next != 0 {
			g.extend(end, next)
		}
		g.hand.restore(s, isBlank)
	}
}

// record scores the word so far. The score is linear in the points of the placed
// tiles, so it is worked out once, as a base and a weight for each tile, for all
// the ways to lay the word.
func (g *generator) record(length int) {
	l, start := g.lane, g.start
	squares := (uint32(1)<<length - 1) << start &^ l.filled
	placed := bits.OnesCount32(squares)
	if placed == 1 && l.down() && squares&l.crossed != 0 {
		return // the same move as its word across
	}
	g.move = candidate{lane: uint8(l.index), start: uint8(start), placed: uint8(placed)}

	var (
		letterFactors          [fullRack]int32
		mainPoints, crossScore int32
		mainFactor             = int32(1)
		tile                   = 0
	)
	for i, s := range g.word[:length] {
		g.move.word[i] = s + 1
		at := start + i
		if l.has(at) {
			mainPoints += l.points[at]
			continue
		}
		letter, word := int(l.letterFactors[at]), int(l.wordFactors[at])
		mainFactor *= int32(word)
		g.symbols[tile], g.weights[tile], letterFactors[tile] = s, 0, int32(letter)
		if l.crossed>>at&1 != 0 {
			crossScore += l.points[at] * int32(word)
			g.weights[tile] = int32(letter * word)
		}
		tile++
	}
	for tile := range placed {
		g.weights[tile] += letterFactors[tile] * mainFactor
	}
	score := mainPoints*mainFactor + crossScore
	if placed == fullRack {
		score += bonus
	}
	g.chooseTiles(0, score)
}

// chooseTiles adds a move for each way to lay the placed symbols, from the given
// one on, with the rack's tiles and blanks.
func (g *generator) chooseTiles(tile int, score int32) {
	if tile == int(g.move.placed) {
		g.move.score = score
		g.found.add(&g.move)
		return
	}
	s := g.symbols[tile]
	for _, k := range g.hand.kinds[s] {
		if g.rack.count[k] > 0 {
			g.rack.count[k]--
			g.move.tiles[tile] = k
			g.chooseTiles(tile+1, score+g.weights[tile]*int32(g.tiles.kinds[k].points))
			g.rack.count[k]++
		}
	}
	if g.rack.blanks > 0 {
		g.rack.blanks--
		g.move.tiles[tile] = g.kindOf[s] | blankTile
		g.chooseTiles(tile+1, score)
		g.rack.blanks++
	}
}
