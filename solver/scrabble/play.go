package scrabble

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// parseAt reads a position such as 8D, which is across, or D8, which is down.
func (r *Rules) parseAt(at string) (row, col int, down bool, err error) {
	letter := strings.Trim(strings.ToUpper(at), "0123456789")
	number, down := strings.CutPrefix(strings.ToUpper(at), letter)
	n, err := strconv.Atoi(strings.TrimSuffix(number, letter))
	if err != nil || len(letter) != 1 || !r.contains(n-1, int(letter[0])-'A') {
		return 0, 0, false, fmt.Errorf("%.20q is no square: write a row from 1 to %d and a column from A to %c, as in 3B for across or B3 for down", at, r.Side(), 'A'+r.Side()-1)
	}
	return n - 1, int(letter[0] - 'A'), down, nil
}

// ParseMove reads and scores a player's own move, such as "8D" and "HELLo". The
// word has capitals for tiles and small letters for blanks, but one with no
// capitals is all tiles. A tile that is on the board already is its letter, in
// round brackets or not, or a dot.
//
// A move that the rules forbid is an error, and so is one that takes more of a tile than the set has. One that makes words which the
// dictionary lacks is not: those are returned as unknown, in small letters.
func (g *Game) ParseMove(board Grid, at, word string) (m Move, unknown []string, err error) {
	squares, err := g.lexicon.tiles.readPlay(word)
	if err != nil {
		return Move{}, nil, err
	}
	tilesIfAllSmall(squares)
	return g.judge(board, at, squares)
}

// readPlay returns the squares of a typed word, with an empty one for a dot.
func (t *Tiles) readPlay(word string) (squares []Square, err error) {
	if !utf8.ValidString(word) || len(word) > 16*maxSide {
		return nil, fmt.Errorf("%.20q is too long for a word, or is not UTF-8 text", word)
	}
	for _, c := range t.readWord(word) {
		kinds := t.appendKinds(nil, c.letter)
		for _, k := range kinds {
			isBlank := c.square().Blank && c.letter != 'ß' // which stands among capitals too
			squares = append(squares, Square{t.kinds[k].letter, isBlank})
		}
		switch {
		case len(kinds) > 0, c.letter == '(', c.letter == ')':
		case c.letter == '.':
			squares = append(squares, Square{})
		case isLetter(c.letter):
			return nil, fmt.Errorf("%s has %s, and the tile set has no such tile; choose a set that has", word, tileName(c.letter))
		default:
			return nil, fmt.Errorf("%s has %q, which is no letter; write a blank as the small letter that it stands for", word, c.letter)
		}
	}
	return squares, nil
}

// judge places a word, checks it against the rules and scores it.
func (g *Game) judge(board Grid, at string, word []Square) (m Move, unknown []string, err error) {
	if board == nil {
		board = g.rules.EmptyBoard()
	}
	s := g.newSearch()
	if err := s.setBoard(board, rackOf(word, s.tiles)); err != nil {
		return Move{}, nil, err
	}
	if m.Row, m.Col, m.Down, err = g.rules.parseAt(at); err != nil {
		return Move{}, nil, err
	}
	l, start := &s.lanes[m.Row], m.Col
	if m.Down {
		l, start = &s.lanes[s.side+m.Col], m.Row
	}
	s.findAnchors()
	if m.Placed, err = s.place(board, l, start, word); err != nil {
		return Move{}, nil, err
	}

	// A player may leave out the board's tiles at the word's ends.
	first, end := l.runBefore(start), l.runAfter(start+len(word)-1)
	if end-first == 1 && l.crossed>>first&1 != 0 { // one tile, whose word runs the other way
		return g.judge(board, Move{Row: m.Row, Col: m.Col, Down: !m.Down}.At(), word)
	} else if end-first == 1 {
		return Move{}, nil, errors.New("a word has two tiles or more")
	}
	m.Row, m.Col = l.square(first)
	s.setSpan(span{l.index, uint8(first), uint8(end - first)})
	m.Score = int(s.scorer.base)
	for i, p := range m.Placed {
		if k, _ := s.tiles.kindOf(p.Letter); !p.Blank {
			m.Score += int(s.scorer.weights[i]) * s.tiles.kinds[k].points
		}
	}

	after := board.After(m)
	if err := s.tiles.checkPlaced(after, m.Placed); err != nil {
		return Move{}, nil, err
	}
	if s.rules.noRepeats {
		if row, col, down, isRepeat := s.findRepeat(s.symbolsThrough(after, m.Row, m.Col, m.Down)); isRepeat {
			repeated, _ := s.wordThrough(after, row, col, down)
			return Move{}, nil, fmt.Errorf("the move repeats the word %s, and this game allows no word twice", repeated)
		}
	}
	var known bool
	if m.Word, known = s.wordThrough(after, m.Row, m.Col, m.Down); !known {
		unknown = append(unknown, m.Word)
	}
	for _, p := range m.Placed {
		if cross, known := s.wordThrough(after, p.Row, p.Col, !m.Down); !known && !slices.Contains(unknown, cross) {
			unknown = append(unknown, cross)
		}
	}
	return m, unknown, nil
}

// rackOf returns a rack that has each kind of tile in a word, for the check of scripts.
func rackOf(word []Square, tiles *Tiles) *rack {
	r := new(rack)
	for _, square := range word {
		if k, ok := tiles.kindOf(square.Letter); ok {
			r.count[k] = 1
		}
	}
	return r
}

// place returns the tiles that a word adds to a lane.
func (s *search) place(board Grid, l *lane, start int, word []Square) (placed []Placement, err error) {
	if start+len(word) > s.side {
		return nil, fmt.Errorf("the word has %d tiles, and there is room for %d", len(word), s.side-start)
	}
	for i, square := range word {
		row, col := l.square(start + i)
		k, _ := s.tiles.kindOf(square.Letter)
		switch has := l.has(start + i); {
		case !has && square.Letter == 0:
			return nil, fmt.Errorf("the word has a dot for square %s, which is empty", squareName(row, col))
		case !has:
			placed = append(placed, Placement{row, col, square})
		case square.Letter != 0 && s.tiles.playsAs(k) != s.tiles.playsAs(s.kindAt(board, row, col)):
			return nil, fmt.Errorf("square %s has %s, not %s", squareName(row, col), tileName(board[row][col].Letter), tileName(square.Letter))
		}
	}
	switch touches := l.anchors&((1<<len(word)-1)<<start) != 0; {
	case len(placed) == 0:
		return nil, errors.New("the word adds no tile to the board")
	case len(placed) > s.rules.rackSize:
		return nil, fmt.Errorf("the word adds %d tiles; a player holds at most %d", len(placed), s.rules.rackSize)
	case !touches && !slices.ContainsFunc(s.lanes, func(l lane) bool { return l.filled != 0 }):
		return nil, fmt.Errorf("the first move must cover %s", squareName(s.rules.Start()))
	case !touches:
		return nil, errors.New("the word touches no tile on the board")
	}
	return placed, nil
}

// kindAt returns the kind of a tile on a board that setBoard has accepted.
func (s *search) kindAt(board Grid, row, col int) uint8 {
	k, _ := s.tiles.kindOn(board[row][col], row, col)
	return k
}

// kindsThrough returns the kinds of the tiles in the word that passes a square.
func (s *search) kindsThrough(board Grid, row, col int, down bool) (kinds []uint8) {
	rows, cols := 0, 1
	if down {
		rows, cols = 1, 0
	}
	for board.at(row-rows, col-cols).Letter != 0 {
		row, col = row-rows, col-cols
	}
	for ; board.at(row, col).Letter != 0; row, col = row+rows, col+cols {
		kinds = append(kinds, s.kindAt(board, row, col))
	}
	return kinds
}

// symbolsThrough returns the symbols of the word that passes a square.
func (s *search) symbolsThrough(board Grid, row, col int, down bool) (symbols []symbol) {
	for _, k := range s.kindsThrough(board, row, col, down) {
		symbols = append(symbols, s.symbolOf[k])
	}
	return symbols
}

// wordThrough returns the word that passes a square, as the dictionary spells it
// if it is known. A tile alone counts as known.
func (s *search) wordThrough(board Grid, row, col int, down bool) (word string, known bool) {
	if spelled, ok := s.find(s.symbolsThrough(board, row, col, down)); ok {
		return spelled, true
	}
	kinds := s.kindsThrough(board, row, col, down)
	for _, k := range kinds {
		word += Letters(s.tiles.kinds[k].letter)
	}
	return word, len(kinds) == 1
}
