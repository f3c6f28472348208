package dawg

// Rank returns word's position, from 0, in code-point order, and whether it is
// in the dictionary. Ranks are a minimal perfect hash of the words. Layout
// compact stores few counts, so there Rank and Word take longer than Contains.
func (d *Dict) Rank(word string) (int, bool) { return d.Loaded().rank(text{s: word}) }

// RankBytes is Rank for bytes.
func (d *Dict) RankBytes(word []byte) (int, bool) { return d.Loaded().rank(text{b: word}) }

func (d *Dict) rank(t text) (int, bool) {
	if !d.isHashed() {
		return d.walkRank(t)
	} else if slot, ok := d.keySlot(t); ok {
		return int(d.rankAt(slot)), true
	}
	return 0, false
}

func (d *Dict) walkRank(t text) (int, bool) {
	if d.isHashed() {
		c, _ := d.Root().walkText(t)
		return int(c.place), c.Final()
	}
	s := speller{d: d, text: t}
	var labels [4]Letter
	rank, c := 0, d.paths().Root()
	for s.chooseSigma(d.Root()); s.next(); {
		for _, l := range d.labels(&labels, s.letter) {
			next, ok := c.Step(l)
			if !ok {
				return 0, false
			}
			rank, c = rank+c.ownWords()+c.wordsBefore(l), next
		}
	}
	if !c.Final() {
		return 0, false
	}
	return rank, true
}

// Word returns the word of the given rank, and whether there is one.
func (d *Dict) Word(rank int) (string, bool) {
	if rank < 0 || rank >= d.Len() {
		return "", false
	}
	d = d.Loaded()
	if d.KeysV1 != nil {
		return d.KeysV1.key(uint32(rank)), true
	}
	var buf [64]byte
	return string(d.appendWord(buf[:0], d.paths().Root(), rank)), true
}

// appendWord adds the rest of the word that has the given rank among those from c, a cursor of d.paths().
func (d *Dict) appendWord(word []byte, c Cursor, rank int) []byte {
	if d.isHashed() {
		return append(word, d.KeysV1.key(c.place + uint32(rank))[c.edge>>baseShift:]...)
	}
	for rank >= c.ownWords() {
		rank -= c.ownWords()
		l, before := c.letterAt(rank)
		word, rank = d.appendLabel(word, l), rank-before
		c, _ = c.Step(l)
	}
	return word
}

// appendLabel adds what a letter of d.paths() spells.
func (d *Dict) appendLabel(word []byte, l Letter) []byte {
	if d.isWide() {
		return append(word, byte(d.WideV1.Bytes.runeOf(l)))
	}
	return d.appendLetter(word, l)
}

// ownWords is 1 if c is final, else 0.
func (c Cursor) ownWords() int { return int(c.edge & finalBit >> 8) }

// wordsBefore counts the words that leave c by letters below l, which is one
// of c's edges.
func (c Cursor) wordsBefore(l Letter) int {
	if n, ok := c.storedBefore(l); ok {
		return n
	}
	n := 0
	for e := c.Edges(); e.Next() && e.Letter() < l; {
		n += e.Target().countWords()
	}
	return n
}

// letterAt returns the edge of the word with the given rank among those that
// leave c, and the number of words before that edge.
func (c Cursor) letterAt(rank int) (l Letter, before int) {
	if len(c.d.V1.Masks) > 0 {
		return c.fastLetterAt(rank)
	}
	e := c.Edges()
	e.Next()
	for l = e.Letter(); ; l = e.Letter() {
		target := e.Target()
		if !e.Next() {
			return l, before
		}
		n, stored := c.storedBefore(e.Letter())
		if !stored {
			n = before + target.countWords()
		}
		if n > rank {
			return l, before
		}
		before = n
	}
}

// storedBefore is wordsBefore where the tables hold the answer.
func (c Cursor) storedBefore(l Letter) (int, bool) {
	if c.d.isCompact() {
		return c.compactBefore(l)
	}
	return c.fastBefore(l), true
}

// countWords counts the words that end at c or after it. Only layout compact needs that.
func (c Cursor) countWords() int { return c.ownWords() + c.d.compactCount(c.place) }

// A branch is the words that start with a prefix.
type branch struct {
	prefix   []byte // as the dictionary spells it
	cursor   Cursor // of d.paths()
	from, to int    // their ranks, if asked for or in layout hash
}

// branches returns the words that start with prefix. There are two branches only
// for a last capital sigma, which may be final or not.
func (d *Dict) branches(prefix string, ranked bool) (found [2]branch, n int) {
	s := speller{d: d, text: text{s: prefix}}
	var labels [4]Letter
	for _, finalForm := range [...]bool{true, false} {
		if finalForm && !d.finalSigma() {
			continue
		}
		b, ok := branch{cursor: d.paths().Root(), to: d.Len()}, d.Len() > 0
		for s.restart(0, finalForm); ok && s.next(); {
			for _, l := range d.labels(&labels, s.letter) {
				source := b.cursor
				if b.cursor, ok = source.Step(l); ok && ranked && !d.isHashed() {
					b.narrow(source, l)
				}
				b.prefix = d.appendLabel(b.prefix, l)
			}
		}
		if ok && d.isHashed() {
			b.from, b.to = int(b.cursor.place), int(b.cursor.seek("", 1))
		}
		if ok && (n == 0 || string(b.prefix) != string(found[0].prefix)) {
			found[n] = b
			n++
		}
	}
	return found, n
}

// narrow takes b's ranks from those of source to those of its edge l.
func (b *branch) narrow(source Cursor, l Letter) {
	first := b.from + source.ownWords()
	b.from = first + source.wordsBefore(l)
	for e := source.Edges(); e.Next(); {
		if e.Letter() > l {
			b.to = first + source.wordsBefore(e.Letter())
			return
		}
	}
}

func (d *Dict) yieldWords(prefix string, yield func(string) bool) {
	d = d.Loaded()
	found, n := d.branches(prefix, false)
	for _, b := range found[:n] {
		for rank := b.from; d.isHashed() && rank < b.to; rank++ {
			if !yield(d.KeysV1.key(uint32(rank))) {
				return
			}
		}
		if !d.isHashed() && !d.yieldFrom(b.cursor, append(make([]byte, 0, 4*d.MaxLen()), b.prefix...), yield) {
			return
		}
	}
}

func (d *Dict) yieldFrom(c Cursor, prefix []byte, yield func(string) bool) bool {
	if c.Final() && !yield(string(prefix)) {
		return false
	}
	for e := c.Edges(); e.Next(); {
		if !d.yieldFrom(e.Target(), d.appendLabel(prefix, e.Letter()), yield) {
			return false
		}
	}
	return true
}
