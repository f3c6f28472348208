package dawg

// MaskLetters is the number of letters that [Cursor.Mask] covers.
const MaskLetters = 64

// A Cursor is a state of the automaton: the place that a prefix leads to. It
// is a small value, made to be copied. Get one from [Dict.Root]. A failed step
// returns a dead end, which is not final and has no edges. So is the zero Cursor.
type Cursor struct {
	d     *Dict
	edge  uint32 // the edge that led here (fast), only its finalBit (compact), or that and the prefix's size (hash)
	place uint32 // that edge's slot (fast), the state (compact), or the first rank (hash)
}

const finalBit = 1 << 8

// Root returns the cursor of the empty prefix.
func (d *Dict) Root() Cursor { return d.Loaded().root(0) }

// RootOfLength returns the root of the automaton of the words of n letters,
// which has no edges if there are none. It reports false if the dictionary was
// baked without by-length roots.
func (d *Dict) RootOfLength(n int) (Cursor, bool) {
	d = d.Loaded()
	baked := len(d.V1.Roots) > 4
	if n < 1 || n > d.V1.Longest || !baked {
		return Cursor{d: d}, baked
	}
	return d.root(n), true
}

func (d *Dict) root(n int) Cursor {
	if d.isHashed() {
		return d.rangeAt(0, 0)
	}
	if len(d.V1.Roots) == 0 {
		return Cursor{d: d}
	}
	place := uint32At(d.V1.Roots, 4*n)
	if edges := d.paths().V1.Edges; len(edges) > 0 {
		return Cursor{d, edges[place], place}
	}
	return Cursor{d, 0, place}
}

// Final reports whether the prefix that led to c is a word.
func (c Cursor) Final() bool { return c.edge&finalBit != 0 }

// State identifies c within its dictionary: cursors with equal states have the
// same continuations. The number depends on the layout, so do not store it.
func (c Cursor) State() uint64 {
	if c.d.isFast() || c.d.isWide() {
		return uint64(c.edge >> 8)
	}
	if c.d.isHashed() && c.edge != 0 { // the offset in the text of the prefix's end
		return uint64(c.d.KeysV1.Starts.at(c.place)+c.edge>>baseShift+1)<<1 | uint64(c.ownWords())
	}
	return uint64(c.place)<<1 | uint64(c.edge>>8)
}

// Step follows the edge for l, and reports whether there is one.
func (c Cursor) Step(l Letter) (Cursor, bool) {
	if !c.d.isFast() {
		return c.otherStep(l)
	}
	edges := c.d.V1.Edges
	slot := c.edge>>baseShift + uint32(l) + 1
	if uint32(l) < fastLetters && slot < uint32(len(edges)) && byte(edges[slot]) == byte(l+1) {
		return Cursor{c.d, edges[slot], slot}, true
	}
	return Cursor{d: c.d}, false
}

func (c Cursor) otherStep(l Letter) (Cursor, bool) {
	if c.d.isWide() {
		return c.wideStep(l)
	}
	if c.d.isHashed() {
		return c.rangeStep(l)
	}
	if c.d.isCompact() && (!c.d.hasTags() || int(l) < c.d.letters()) {
		c, ok, _ := c.compactWalk(l, "")
		return c, ok
	}
	return Cursor{d: c.d}, false
}

// Walk follows the letters of s, and reports whether all had edges.
func (c Cursor) Walk(s string) (Cursor, bool) {
	d := c.d
	if d == nil || len(s) == 0 {
		return c, len(s) == 0
	}
	if !d.looseSpaces() && !d.isHashed() {
		for at, rest := c, s; ; {
			l, size := d.asciiLetter(rest), 1
			if l < 0 {
				if l, size = d.plainLetter(rest); size == 0 {
					break
				}
			}
			if rest = rest[size:]; d.isCompact() {
				if at, ok, plain := at.compactWalk(l, rest); plain {
					return at, ok
				}
				break
			}
			var ok bool
			if at, ok = at.Step(l); !ok || len(rest) == 0 {
				return at, ok
			}
		}
	}
	return c.walkText(text{s: s})
}

// walkText is Walk for any spelling.
func (c Cursor) walkText(t text) (Cursor, bool) {
	s := speller{d: c.d, text: t}
	s.chooseSigma(c)
	return c.follow(&s)
}

// follow steps through the letters that s has left.
func (c Cursor) follow(s *speller) (Cursor, bool) {
	for ok := true; s.next(); {
		if c, ok = c.Step(s.letter); !ok {
			return c, false
		}
	}
	return c, true
}

// Mask returns the set of c's edges: bit l is set if Step(l) succeeds. Letters
// from MaskLetters up are left out; [Cursor.Edges] has them all.
func (c Cursor) Mask() uint64 {
	if c.d != nil && len(c.d.V1.Masks) > 0 {
		return c.fastMask()
	}
	var mask uint64
	for e := c.Edges(); e.Next() && e.Letter() < MaskLetters; {
		mask |= 1 << uint(e.Letter())
	}
	return mask
}

// Edges iterates over the edges of a state in letter order:
//
//	for e := c.Edges(); e.Next(); {
//		visit(e.Letter(), e.Target())
//	}
type Edges struct {
	target Cursor
	letter Letter
	next   uint32 // the source's base (fast), or the position of its next edge (compact), or 0 at the end; the next rank (hash)
	rest   uint64 // the letters still to come, if the tables have masks; the labels of the last letter, if they are wide; the source (hash)
}

// Edges returns an iterator over c's edges.
func (c Cursor) Edges() Edges {
	e := Edges{target: Cursor{d: c.d}, letter: NoLetter}
	if c.d.isFast() || c.d.isWide() {
		if e.next = c.edge >> baseShift; len(c.d.V1.Masks) > 0 {
			e.rest = c.fastMask()
		}
	} else if c.d.isCompact() {
		e.next = c.compactFirstEdge()
	} else if c.d.isHashed() {
		e.next, e.rest = c.place, uint64(c.edge)<<32|uint64(c.place)
	}
	return e
}

// Next moves to the next edge, and reports whether there is one.
func (e *Edges) Next() bool {
	if e.target.d.isFast() {
		return e.fastNext()
	}
	if e.target.d.isCompact() {
		return e.compactNext()
	}
	return e.target.d.isWide() && e.wideNext() || e.target.d.isHashed() && e.rangeNext()
}

// Letter returns the letter of the current edge.
func (e *Edges) Letter() Letter { return e.letter }

// Target returns the state that the current edge leads to.
func (e *Edges) Target() Cursor { return e.target }
