package dawg

// A Dict is an immutable, sorted set of words. The zero Dict is empty.
type Dict struct {
	V1 TablesV1 // for generated code only
}

// Len returns the number of words.
func (d *Dict) Len() int { return d.V1.Words }

// MaxLen returns the number of letters in the longest word.
func (d *Dict) MaxLen() int { return d.V1.Longest }

// Contains reports whether word is in the dictionary.
func (d *Dict) Contains(word string) bool {
	if d.isFast() {
		return d.fastContains(word)
	}
	return d.walkContains(word)
}

func (d *Dict) walkContains(word string) bool {
	c, _ := d.Root().Walk(word)
	return c.Final()
}

// HasPrefix reports whether any word starts with prefix, or is prefix.
func (d *Dict) HasPrefix(prefix string) bool {
	_, ok := d.Root().Walk(prefix)
	return ok && d.Len() > 0
}

// Rank returns word's position, from 0, in code-point order, and whether it is
// in the dictionary. Ranks are a minimal perfect hash of the words. Layout
// compact stores few counts, so there Rank and Word take longer than Contains.
func (d *Dict) Rank(word string) (int, bool) {
	rank, c := 0, d.Root()
	for len(word) > 0 {
		l, size := d.DecodeLetter(word)
		next, ok := c.Step(l)
		if !ok {
			return 0, false
		}
		if c.Final() {
			rank++
		}
		rank += c.wordsBefore(l)
		c, word = next, word[size:]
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
	var buf [32]rune
	word := buf[:0]
	for c := d.Root(); ; {
		if c.Final() {
			if rank == 0 {
				return string(word), true
			}
			rank--
		}
		l, before := c.letterAt(rank)
		rank -= before
		word = append(word, d.Rune(l))
		c, _ = c.Step(l)
	}
}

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
	for e, passed := c.Edges(), 0; e.Next(); {
		n, stored := c.storedBefore(e.Letter())
		if !stored {
			n = passed
		}
		if n > rank {
			break
		}
		l, before = e.Letter(), n
		if !stored {
			passed += e.Target().countWords()
		}
	}
	return l, before
}

// storedBefore is wordsBefore where the tables hold the answer.
func (c Cursor) storedBefore(l Letter) (int, bool) {
	if c.d.isFast() {
		return c.fastBefore(l), true
	}
	return c.compactBefore(l)
}

func (c Cursor) countWords() int {
	n := 0
	if c.Final() {
		n = 1
	}
	for e := c.Edges(); e.Next(); {
		n += e.Target().countWords()
	}
	return n
}
