package boggle

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// ParseBoard reads a board as people type it, in any case.
//
// Rows end at "/", a line end or a space. Cells may also be spaced out, or
// parted by commas, under an optional "rows cols" line. One line of cells must
// make a square, unless size is given; the zero Size leaves the shape to the text.
//
// A q is the Qu die, and qu counts as one die if the rows come out even only
// that way. [th] is a die of several letters, and so is th among cells that are
// spaced out. [q] is a plain Q, "." a hole, and any of ? _ * a blank: any one letter.
//
// A letter must be in the dictionary's alphabet, or be one of a to z or а to я
// when the dictionary has others of these.
func (g *Game) ParseBoard(typed string, size Size) (*Board, error) {
	p := parser{game: g, board: new(Board)}
	if err := p.parse(typed, size); err != nil {
		return nil, err
	}
	return p.board, nil
}

// A parser refills its board for each text, and keeps its memory.
type parser struct {
	game  *Game
	board *Board
	ends  []int // where each row ends, in cells; the open line's groups come last
	line  int   // where the open line's groups start in ends
	qus   []int // cells that hold a bare q, with a bare u next in their group
}

func (p *parser) parse(typed string, size Size) error {
	if p.parseBare(typed, size) {
		return nil
	}
	err := p.parseWithHeader(typed, size)
	if err == nil {
		return nil
	}
	if bracketed, ok := bracketDice(typed); ok && p.parseWithHeader(bracketed, size) == nil {
		return nil
	}
	return err
}

// parseBare is a quicker parse for the boards of a stream: Latin letters, in
// equal rows with / between, or on one line. It reports whether typed is such a board.
func (p *parser) parseBare(typed string, size Size) bool {
	const longest = 128
	if b := p.board; len(typed) == 16 && size == (Size{}) && cap(b.cells) >= 16 && p.game.readBare(b.cells[:16], typed) { // the usual case
		b.reset(p.game)
		b.cells, b.size = b.cells[:16], Size{4, 4}
		return true
	}
	rows, cols := 1, len(typed)
	if end := strings.IndexByte(typed, '/'); end >= 0 {
		rows, cols = strings.Count(typed, "/")+1, end
	}
	if len(typed) > longest || cols == 0 || rows*(cols+1) != len(typed)+1 {
		return false
	}
	b := p.board
	b.reset(p.game)
	b.cells = slices.Grow(b.cells, longest)[:rows*cols]
	for row := range rows {
		if !p.game.readBare(b.cells[row*cols:], typed[row*(cols+1):][:cols]) {
			return false
		}
	}
	switch {
	case rows > 1:
		b.size = Size{rows, cols}
	case size == Size{}:
		side := int(math.Sqrt(float64(cols)))
		b.size = Size{side, side}
	case uint(size.Rows) <= longest && uint(size.Cols) <= longest:
		b.size = size
	default:
		return false
	}
	return len(b.cells) == b.size.Rows*b.size.Cols && (size == Size{} || size == b.size)
}

// readBare reports whether each byte of row is a die, and puts those in cells.
// It has no branch for q, which would be mispredicted.
func (g *Game) readBare(cells []die, row string) bool {
	cells = cells[:len(row)]
	for ; len(row) >= 4; cells, row = cells[4:], row[4:] {
		a, b, c, d := g.bare[row[0]], g.bare[row[1]], g.bare[row[2]], g.bare[row[3]]
		if a == notQuick || b == notQuick || c == notQuick || d == notQuick {
			return false
		}
		*(*[4]die)(cells) = [4]die{a, b, c, d}
	}
	for i := range len(row) {
		if cells[i] = g.bare[row[i]]; cells[i] == notQuick {
			return false
		}
	}
	return true
}

// bracketDice puts the dice of two or three letters in brackets, as in
// "th,e,a,r", if the cells are spaced out and most are single.
func bracketDice(typed string) (bracketed string, ok bool) {
	var out strings.Builder
	single, several := 0, 0
	for rest := typed; rest != "" && len(typed) < 1<<20; {
		end := strings.IndexFunc(rest, func(r rune) bool { return text.PartsCells(r) || text.EndsRow(r) })
		if end < 0 {
			end = len(rest)
		}
		run, letters := rest[:end], 0
		for r := range text.Chars(run) {
			if letters++; !unicode.IsLetter(r) {
				letters = 1
				break
			}
		}
		switch {
		case letters > 3:
			return "", false
		case letters > 1:
			run, several = "["+run+"]", several+1
		case letters == 1:
			single++
		}
		_, size := utf8.DecodeRuneInString(rest[end:])
		out.WriteString(run + rest[end:end+size])
		rest = rest[end+size:]
	}
	return out.String(), several > 0 && single > several
}

func (p *parser) parseWithHeader(typed string, size Size) error {
	if size != (Size{}) {
		if err := size.check(maxCells); err != nil {
			return err
		}
	}
	header, rest, ok := cutHeader(typed)
	if !ok {
		return p.parseCells(typed, size)
	}
	err := header.check(maxCells)
	if err == nil && size != (Size{}) && size != header {
		err = message.Errorf("the board's first line says %v, but the size given is %v", header, size)
	}
	if err == nil {
		err = p.parseCells(rest, header)
	}
	if err != nil && p.parseCells(typed, size) == nil {
		return nil // this dictionary has digits for letters
	}
	return err
}

// cutHeader splits off a first line of two numbers.
func cutHeader(typed string) (size Size, rest string, ok bool) {
	if typed == "" || 'A' <= typed[0] && typed[0] <= 'z' {
		return Size{}, "", false
	}
	typed = strings.TrimLeftFunc(typed, func(r rune) bool { return text.PartsCells(r) || text.EndsRow(r) })
	if typed == "" || typed[0] < '0' || typed[0] > '9' {
		return Size{}, "", false
	}
	line := typed
	if end := strings.IndexFunc(typed, text.EndsRow); end >= 0 {
		line, rest = typed[:end], typed[end:]
	}
	numbers := strings.FieldsFunc(line, func(r rune) bool { return text.PartsCells(r) || strings.ContainsRune("xXхХ×", r) })
	if len(numbers) != 2 {
		return Size{}, "", false
	}
	rows, rowsErr := strconv.Atoi(numbers[0])
	cols, colsErr := strconv.Atoi(numbers[1])
	return Size{rows, cols}, rest, rowsErr == nil && colsErr == nil
}

// standsBare reports whether r is read as a letter outside brackets.
func standsBare(r rune) bool {
	return !text.EndsRow(r) && !text.PartsCells(r) && !strings.ContainsRune(".?_*[]", r) && !unicode.IsMark(r) && !unicode.IsDigit(r)
}

func (p *parser) parseCells(typed string, size Size) error {
	g, b := p.game, p.board
	b.reset(g)
	p.ends, p.line, p.qus = p.ends[:0], 0, p.qus[:0]
	for i := 0; i < len(typed); {
		if len(b.cells) > 2*maxCells { // each qu may yet be one cell
			return message.Errorf("the board is over the limit of %d cells", maxCells)
		}
		cells := b.cells
		for ; i < len(typed) && g.bare[typed[i]] >= 0 && typed[i]|0x20 != 'q'; i++ {
			if i+1 < len(typed) && typed[i+1] >= utf8.RuneSelf {
				break // an accent may follow
			}
			cells = append(cells, g.bare[typed[i]])
		}
		if b.cells = cells; i < len(typed) {
			size, err := p.readPiece(typed[i:])
			if err != nil {
				return message.Errorf("%w (%v)", err, position(typed[:i]))
			}
			i += size
		}
	}
	p.endLine()
	return p.fit(size)
}

// position describes the place after a text.
func position(before string) error {
	line := before[strings.LastIndexByte(before, '\n')+1:]
	place := message.Errorf("character %d", utf8.RuneCountInString(line)+1)
	if n := strings.Count(before, "\n"); n > 0 {
		place = message.Errorf("line %d, %v", n+1, place)
	}
	return place
}

// readPiece reads the cell or separator that s starts with, and returns its size.
func (p *parser) readPiece(s string) (int, error) {
	g, b := p.game, p.board
	kind, piece, err := text.Next(s, len(b.cells) == p.start(p.line))
	switch {
	case err == text.ErrEmptyCell:
		return 0, message.Errorf(`%w: write "." for a hole`, err)
	case err != nil:
		return 0, err
	case kind == text.RowEnd:
		p.endLine()
		return len(piece), nil
	case kind == text.Gap:
		p.endGroup()
		return len(piece), nil
	case kind == text.Group:
		return len(piece), p.readDie(piece[1 : len(piece)-1])
	case s[0] == '.':
		b.cells = append(b.cells, hole)
		return 1, nil
	case s[0] == '?' || text.IsBlank(rune(s[0])) && g.dict.Letter(rune(s[0])) == dawg.NoLetter:
		b.cells = append(b.cells, blank)
		return 1, nil
	}
	l, size, err := g.readLetter(s)
	if err != nil {
		return 0, err
	}
	c, isQ := die(l), s[0]|0x20 == 'q' && size == 1
	if isQ && len(s) > 1 && s[1]|0x20 == 'u' {
		if _, next := text.Char(s[1:]); next == 1 {
			p.qus = append(p.qus, len(b.cells))
		}
	}
	if isQ && !g.plainQ {
		c = quDie
	} else if l == dawg.NoLetter {
		c = b.addFace(s[:size], len(b.letters))
	}
	b.cells = append(b.cells, c)
	return size, nil
}

// readLetter returns the letter that s starts with and its size, or NoLetter
// for a letter of the language that no word happens to have.
func (g *Game) readLetter(s string) (dawg.Letter, int, error) {
	l, r, size := text.Letter(g.dict, s)
	if r == utf8.RuneError && size == 1 {
		return l, 0, message.Errorf("the board is not valid UTF-8")
	}
	if l == dawg.NoLetter || r < 'а' || r > 'я' { // small Russian letters are common, and need no more
		l = text.AnyCase(g.dict, r)
	}
	if l == dawg.NoLetter && !(g.latin && isLatin(r) || g.russian && isRussian(r)) {
		return l, 0, message.Errorf("%q (%[1]U) is not a letter of the dictionary", r)
	}
	return l, size, nil
}

// readDie reads the letters of one die.
func (p *parser) readDie(inside string) error {
	g, b := p.game, p.board
	if inside == "" {
		return message.Errorf(`"[]" holds no letter; a hole is "."`)
	}
	if utf8.RuneCountInString(inside) > maxDieLetters {
		return message.Errorf("a die is over the limit of %d letters", maxDieLetters)
	}
	start, usable := len(b.letters), true
	for rest := inside; rest != ""; {
		l, size, err := g.readLetter(rest)
		if err != nil {
			return err
		}
		usable = usable && l != dawg.NoLetter
		b.letters, rest = append(b.letters, l), rest[size:]
	}
	var c die
	switch {
	case strings.EqualFold(inside, "qu"):
		c = quDie
	case !usable:
		b.letters = b.letters[:start]
		c = b.addFace(inside, start)
	case len(b.letters) == start+1:
		c = die(b.letters[start])
	default:
		c = b.addFace(inside, start)
	}
	b.cells = append(b.cells, c)
	return nil
}
