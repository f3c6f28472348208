package scrabble

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// ParseMove reads and scores a player's own move, such as "8D" and "HELLo". The
// word has capitals for tiles and small letters for blanks, but one with no
// capitals is all tiles. A tile that is on the board already is its letter, in
// round brackets or not, or a dot.
//
// A move that the rules forbid is an error, and so is one that takes more of a tile than the set has. One that makes words which the
// dictionary lacks is not: those are returned as unknown, in small letters.
func (g *Game) ParseMove(board Grid, at, word string) (m Move, unknown []string, err error) {
	squares, err := g.readPlay(word)
	if err != nil {
		return Move{}, nil, err
	}
	grid.TilesIfAllSmall(squares)
	return g.judge(board, at, squares)
}

// readPlay returns the squares of a typed word, with an empty one for a dot.
func (g *Game) readPlay(word string) (squares []Square, err error) {
	if !utf8.ValidString(word) || len(word) > 16*grid.MaxSide {
		return nil, message.Errorf("%.20q is too long for a word, or is not UTF-8 text", word)
	}
	for _, c := range g.set.ReadWord(word) {
		kinds := g.set.AppendKinds(nil, c.Letter)
		for _, k := range kinds {
			isBlank := grid.TypedSquare(c).Blank && c.Letter != 'ß' // which stands among capitals too
			squares = append(squares, Square{Letter: g.set.Kinds[k].Letter, Blank: isBlank})
		}
		switch {
		case len(kinds) > 0, c.Letter == '(', c.Letter == ')':
		case c.Letter == '.':
			squares = append(squares, Square{})
		case tileset.IsLetter(c.Letter):
			return nil, message.Errorf("%s has %s, and the tile set has no such tile; choose a set that has", word, tileset.Name(c.Letter))
		default:
			return nil, message.Errorf("%s has %q, which is no letter; write a blank as the small letter that it stands for", word, c.Letter)
		}
	}
	return squares, nil
}

// judge places a word, checks it against the rules and scores it. It reads the board as a player does, and needs no search.
func (g *Game) judge(board Grid, at string, word []Square) (m Move, unknown []string, err error) {
	if board == nil {
		board = g.rules.EmptyBoard()
	}
	if m.Row, m.Col, m.Down, err = g.rules.parseAt(at); err != nil {
		return Move{}, nil, err
	}
	if err := g.engine.CheckBoard(board); err != nil {
		return Move{}, nil, err
	}
	if m.Placed, err = g.place(board, m, word); err != nil {
		return Move{}, nil, err
	}
	after := board.After(m)
	if err := cmp.Or(g.engine.CheckBoard(after), checkCounts(g.set, after, board)); err != nil {
		return Move{}, nil, err
	}

	// A player may leave out the board's tiles at the word's ends, and may give one tile in either direction.
	if len(runThrough(after, m.Row, m.Col, m.Down)) == 1 {
		m.Down = !m.Down
	}
	runs := [][]Placement{runThrough(after, m.Row, m.Col, m.Down)}
	if len(runs[0]) == 1 {
		return Move{}, nil, message.Errorf("a word has two tiles or more")
	}
	for _, p := range m.Placed {
		if cross := runThrough(after, p.Row, p.Col, !m.Down); len(cross) > 1 {
			runs = append(runs, cross)
		}
	}
	if m.Row, m.Col = runs[0][0].Row, runs[0][0].Col; len(m.Placed) == g.rules.rackSize {
		m.Score = g.rules.bonus
	}
	used := g.wordsOn(board)
	for _, run := range runs {
		word, known := g.spell(run)
		if m.Word = cmp.Or(m.Word, word); g.rules.noRepeats && used[word] {
			return Move{}, nil, message.Errorf("the move repeats the word %s, and this game allows no word twice", word)
		} else if !known && !slices.Contains(unknown, word) {
			unknown = append(unknown, word)
		}
		m.Score, used[word] = m.Score+g.score(board, run), true
	}
	return m, unknown, nil
}

// place returns the tiles that a word adds to the board, from the square and in the direction of m.
func (g *Game) place(board Grid, m Move, word []Square) (placed []Placement, err error) {
	rows, cols := step(m.Down)
	if room := len(board) - rows*m.Row - cols*m.Col; len(word) > room {
		return nil, message.Errorf("the word has %d tiles, and there is room for %d", len(word), room)
	}
	touches, coversStart := false, false
	for i, square := range word {
		row, col := m.Row+i*rows, m.Col+i*cols
		typed, _ := kindOfSquare(g.set, square)
		switch there, has := kindOfSquare(g.set, board[row][col]); {
		case !has && square.Letter == 0:
			return nil, message.Errorf("the word has a dot for square %s, which is empty", grid.SquareName(row, col))
		case !has:
			placed = append(placed, Placement{Row: row, Col: col, Square: square})
			touches = touches || hasTile(board, row-1, col) || hasTile(board, row+1, col) || hasTile(board, row, col-1) || hasTile(board, row, col+1)
			coversStart = coversStart || row == g.rules.startRow && col == g.rules.startCol
		case square.Letter != 0 && g.set.PlaysAs(typed) != g.set.PlaysAs(there):
			return nil, message.Errorf("square %s has %s, not %s", grid.SquareName(row, col), tileset.Name(board[row][col].Letter), tileset.Name(square.Letter))
		}
	}
	switch isFirst := !slices.ContainsFunc(slices.Concat(board...), func(s Square) bool { return s.Letter != 0 }); {
	case len(placed) == 0:
		return nil, message.Errorf("the word adds no tile to the board")
	case len(placed) > g.rules.rackSize:
		return nil, message.Errorf("the word adds %d tiles; a player holds at most %d", len(placed), g.rules.rackSize)
	case isFirst && !coversStart:
		return nil, message.Errorf("the first move must cover %s", grid.SquareName(g.rules.Start()))
	case !isFirst && !touches:
		return nil, message.Errorf("the word touches no tile on the board")
	}
	return placed, nil
}

// step returns how far a word's next square is.
func step(down bool) (rows, cols int) {
	if down {
		return 1, 0
	}
	return 0, 1
}

func hasTile(board Grid, row, col int) bool {
	return min(row, col) >= 0 && max(row, col) < len(board) && board[row][col].Letter != 0
}

// runThrough returns the unbroken run of tiles that passes a square which has one.
func runThrough(board Grid, row, col int, down bool) (run []Placement) {
	rows, cols := step(down)
	for hasTile(board, row-rows, col-cols) {
		row, col = row-rows, col-cols
	}
	for ; hasTile(board, row, col); row, col = row+rows, col+cols {
		run = append(run, Placement{Row: row, Col: col, Square: board[row][col]})
	}
	return run
}

// spell returns a run's word as the dictionary spells it, or else as its tiles do.
func (g *Game) spell(run []Placement) (word string, known bool) {
	kinds := make([]uint8, len(run))
	for i, p := range run {
		kinds[i], _ = kindOfSquare(g.set, p.Square)
		word += Letters(g.set.Kinds[kinds[i]].Letter)
	}
	spelled, known := g.engine.Lookup(kinds)
	return cmp.Or(spelled, word), known
}

// wordsOn returns the board's words if the game allows none twice, and otherwise an empty set.
func (g *Game) wordsOn(board Grid) map[string]bool {
	words := map[string]bool{}
	for i := 0; g.rules.noRepeats && i < len(board)*len(board); i++ {
		if row, col := i/len(board), i%len(board); hasTile(board, row, col) {
			across, _ := g.spell(runThrough(board, row, col, false))
			down, _ := g.spell(runThrough(board, row, col, true))
			words[across], words[down] = true, true
		}
	}
	return words
}

// score returns a run's points. Only the squares that were empty before the move have premiums.
func (g *Game) score(before Grid, run []Placement) int {
	sum, factor := 0, 1
	for _, p := range run {
		letter, word := 1, 1
		if !hasTile(before, p.Row, p.Col) {
			letter, word = g.rules.Premium(p.Row, p.Col)
		}
		if k, _ := kindOfSquare(g.set, p.Square); !p.Blank {
			sum += letter * g.set.Kinds[k].Points
		}
		factor *= word
	}
	return sum * factor
}
