package firmware

// A solver that follows the board's paths meets a word many times, and needs a
// mark for each word of the dictionary: 8 KB for Russian. This one follows the
// dictionary, so it meets each word once, in order, and needs no marks.

const cells = 16

// A bitboard has a bit for each cell, row by row.
type bitboard uint16

const wholeBoard bitboard = 1<<cells - 1

// around returns the cells that touch a cell of b.
func (b bitboard) around() bitboard {
	beside := b&0x7777<<1 | b&0xEEEE>>1
	row := b | beside
	return beside | row<<4 | row>>4
}

// A level is one die of the prefix under search.
type level struct {
	edges   dictEdges // at the die's letter; q stands for Qu
	letters int       // in the prefix before this die
	next    bitboard  // the cells that touch the die before
	holding bitboard  // the cells that show this die
}

// The search keeps its levels here: recursion would take several times the RAM.
var game struct {
	board        [cells]dictLetter
	q, u         dictLetter
	levels       [cells]level
	words, score int
}

func solve(board string) {
	if !readBoard(board) {
		return
	}
	game.q, game.u = dict.Letter('q'), dict.Letter('u')
	game.words, game.score = 0, 0
	search()
	writeString("(")
	writeNumber(game.words)
	writeString(" words, score ")
	writeNumber(game.score)
	writeString(")")
}

// readBoard takes 16 letters in any case, where q is the Qu die and a full stop
// a hole. It says what is wrong with anything else.
func readBoard(text string) bool {
	n := 0
	for text != "" {
		l, size := dict.DecodeLetter(text)
		switch c := text[0]; {
		case c == '/' || c == ',' || isSpace(c):
			text = text[1:]
			continue
		case c == '.':
			l = dictNoLetter
		case l == dictNoLetter:
			writeString("error: no word has the letter ")
			writeString(text[:size])
			writeString(": type . for a hole")
			return false
		}
		if n < cells {
			game.board[n] = l
		}
		n, text = n+1, text[size:]
	}
	if n != cells {
		writeString("error: a board has 16 cells, with q for Qu, and this has ")
		writeNumber(n)
	}
	return n == cells
}

// search walks the prefixes whose dice lie side by side on the board. That lets
// a path cross itself, but is cheap and rules out most of the dictionary;
// traces settles the few words that are left.
func search() {
	game.levels[0] = level{edges: dict.Root().Edges(), next: wholeBoard}
	for depth := 0; depth >= 0; {
		at := &game.levels[depth]
		if !at.edges.Next() {
			depth--
			continue
		}
		at.holding = cellsHolding(at.edges.Letter())
		ends := at.holding & at.next
		if ends == 0 {
			continue
		}
		c, letters := at.edges.Target(), at.letters+1
		if at.edges.Letter() == game.q {
			c, _ = c.Step(game.u)
			letters++
		}
		if c.Final() && letters >= 3 && traces(0, depth+1, wholeBoard, 0) {
			found(depth+1, letters)
		}
		if depth+1 < cells {
			depth++
			game.levels[depth] = level{edges: c.Edges(), letters: letters, next: ends.around()}
		}
	}
}

func cellsHolding(l dictLetter) (holding bitboard) {
	for i := 0; i < cells; i++ {
		if game.board[i] == l {
			holding |= 1 << uint(i)
		}
	}
	return holding
}

// traces reports whether the dice from i to end lie on a path that starts in
// next and avoids used.
func traces(i, end int, next, used bitboard) bool {
	if i == end {
		return true
	}
	for rest := game.levels[i].holding & next &^ used; rest != 0; rest &= rest - 1 {
		if cell := rest & -rest; traces(i+1, end, cell.around(), used|cell) {
			return true
		}
	}
	return false
}

func found(dice, letters int) {
	const points = "\x00\x00\x00\x01\x01\x02\x03\x05\x0b" // classic rules, by letters
	if letters >= len(points) {
		letters = len(points) - 1
	}
	game.words++
	game.score += int(points[letters])
	for i := 0; i < dice; i++ {
		l := game.levels[i].edges.Letter()
		writeRune(dict.Rune(l))
		if l == game.q {
			writeRune(dict.Rune(game.u))
		}
	}
	writeByte(' ')
}
