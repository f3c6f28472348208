package boggle

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// ParseBoard reads a board as people type it, in any case.
//
// Rows end at "/", a line end or a space. Cells may also be spaced out, or
// parted by commas, under an optional "rows cols" line. One line of cells must
// make a square, unless size is given; the zero Size leaves the shape to text.
//
// A q is the Qu die, and a typed qu is that one die where only so the shape
// fits. [th] is a die of several letters, [q] a plain Q, "." a hole and "?" a
// blank, which is any one letter.
//
// A letter must be in the dictionary's alphabet, or be one of a to z or а to я
// when the dictionary has others of these.
func (g *Game) ParseBoard(text string, size Size) (*Board, error) {
	p := parser{game: g, board: new(Board)}
	if err := p.parse(text, size); err != nil {
		return nil, err
	}
	return p.board, nil
}

// A parser fills its board anew for each text, and keeps its memory.
type parser struct {
	game  *Game
	board *Board
	ends  []int // where each row ends, in cells; the open line's groups come last
	line  int   // where the open line's groups start in ends
	qus   []int // cells that hold a bare q, with a bare u next in their group
}

func (p *parser) parse(text string, size Size) error {
	if size != (Size{}) {
		if err := size.check(maxCells); err != nil {
			return err
		}
	}
	header, rest, ok := cutHeader(text)
	if !ok {
		return p.parseCells(text, size)
	}
	err := header.check(maxCells)
	if err == nil && size != (Size{}) && size != header {
		err = fmt.Errorf("the board's first line says %v, but the size given is %v", header, size)
	}
	if err == nil {
		err = p.parseCells(rest, header)
	}
	if err != nil && p.parseCells(text, size) == nil {
		return nil // this dictionary has digits for letters
	}
	return err
}

// cutHeader splits off a first line of two numbers.
func cutHeader(text string) (size Size, rest string, ok bool) {
	if text == "" || 'A' <= text[0] && text[0] <= 'z' {
		return Size{}, "", false
	}
	text = strings.TrimLeftFunc(text, func(r rune) bool { return partsCells(r) || endsRow(r) })
	if text == "" || text[0] < '0' || text[0] > '9' {
		return Size{}, "", false
	}
	line := text
	if end := strings.IndexFunc(text, endsRow); end >= 0 {
		line, rest = text[:end], text[end:]
	}
	numbers := strings.FieldsFunc(line, func(r rune) bool { return partsCells(r) || strings.ContainsRune("xXхХ×", r) })
	if len(numbers) != 2 {
		return Size{}, "", false
	}
	rows, rowsErr := strconv.Atoi(numbers[0])
	cols, colsErr := strconv.Atoi(numbers[1])
	return Size{rows, cols}, rest, rowsErr == nil && colsErr == nil
}

func endsRow(r rune) bool {
	return r == '/' || r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

func partsCells(r rune) bool {
	return !endsRow(r) && (unicode.IsSpace(r) || strings.ContainsRune(",;|\"\ufeff\u200b", r))
}

// standsBare reports whether r is read as a letter outside brackets.
func standsBare(r rune) bool {
	return !endsRow(r) && !partsCells(r) && !strings.ContainsRune(".?[]", r) && !unicode.IsMark(r) && !unicode.IsDigit(r)
}

func (p *parser) parseCells(text string, size Size) error {
	g, b := p.game, p.board
	b.reset(g)
	p.ends, p.line, p.qus = p.ends[:0], 0, p.qus[:0]
	for i := 0; i < len(text); {
		if len(b.cells) > 2*maxCells { // each qu may yet be one cell
			return fmt.Errorf("the board is over the limit of %d cells", maxCells)
		}
		cells := b.cells
		for ; i < len(text) && text[i] < utf8.RuneSelf && g.ascii[text[i]] != notQuick; i++ {
			if i+1 < len(text) && text[i+1] >= utf8.RuneSelf {
				break // an accent may follow
			}
			cells = append(cells, g.ascii[text[i]])
		}
		if b.cells = cells; i < len(text) {
			size, err := p.readSign(text[i:])
			if err != nil {
				return fmt.Errorf("%w (%s)", err, position(text[:i]))
			}
			i += size
		}
	}
	p.endLine()
	return p.fit(size)
}

// position describes the place after a text.
func position(before string) string {
	line := before[strings.LastIndexByte(before, '\n')+1:]
	place := fmt.Sprintf("character %d", utf8.RuneCountInString(line)+1)
	if n := strings.Count(before, "\n"); n > 0 {
		place = fmt.Sprintf("line %d, %s", n+1, place)
	}
	return place
}

// readSign reads the cell or separator that text starts with, and returns its size.
func (p *parser) readSign(text string) (int, error) {
	g, b := p.game, p.board
	r, size := utf8.DecodeRuneInString(text)
	var c cell
	switch {
	case isRussian(r): // common, and none of the signs below
	case endsRow(r):
		p.endLine()
		return size, nil
	case partsCells(r):
		return p.readGap(text)
	case r == '.':
		c = hole
	case r == '?':
		c = blank
	case r == '[':
		return p.readBrackets(text)
	}
	if c == 0 {
		l, n, err := g.readLetter(text)
		if err != nil {
			return 0, err
		}
		isQ := r|0x20 == 'q' && n == 1
		if isQ && len(text) > 1 && text[1]|0x20 == 'u' {
			if _, next := g.dict.DecodeLetter(text[1:]); next == 1 {
				p.qus = append(p.qus, len(b.cells))
			}
		}
		switch size = n; {
		case isQ && !g.plainQ:
			c = quDie
		case l == dawg.NoLetter:
			c = b.addFace(text[:n], len(b.letters))
		default:
			c = cell(l)
		}
	}
	b.cells = append(b.cells, c)
	return size, nil
}

// readGap reads what parts two cells. A spreadsheet's empty cell is refused, as
// passing over it would shift the rest of its row.
func (p *parser) readGap(text string) (int, error) {
	atLineStart := len(p.board.cells) == p.start(p.line)
	p.endGroup()
	rest := strings.TrimLeftFunc(text, partsCells)
	gap := text[:len(text)-len(rest)]
	if next, _ := utf8.DecodeRuneInString(rest); rest != "" && !endsRow(next) {
		commas := strings.Count(gap, ",") + strings.Count(gap, ";")
		if commas > 1 || atLineStart && commas > 0 || !atLineStart && strings.Count(gap, "\t") > 1 {
			return 0, errors.New(`a cell is empty: write "." for a hole`)
		}
	}
	return len(gap), nil
}

// readLetter returns the letter that text starts with and its size, or NoLetter
// for a letter of the language that no word happens to have.
func (g *Game) readLetter(text string) (dawg.Letter, int, error) {
	l, size := g.dict.DecodeLetter(text)
	r, runeSize := utf8.DecodeRuneInString(text)
	if size > runeSize && l != dawg.NoLetter {
		r = g.dict.Rune(l) // composed
	} else if size == runeSize && g.russian && isRussian(r) {
		// й and ё compose in the tables only if some word has them.
		if rest := text[size:]; r|0x20 == 'и' && strings.HasPrefix(rest, "\u0306") || r|0x20 == 'е' && strings.HasPrefix(rest, "\u0308") {
			return dawg.NoLetter, size + 2, nil
		}
	}
	if r == utf8.RuneError && runeSize == 1 {
		return l, 0, errors.New("the board is not valid UTF-8")
	}
	if l == dawg.NoLetter || r < 'а' || r > 'я' {
		l = g.anyCase(r)
	}
	if l == dawg.NoLetter && !(g.latin && isLatin(r) || g.russian && isRussian(r)) {
		return l, 0, fmt.Errorf("%q (%[1]U) is not a letter of the dictionary", r)
	}
	return l, size, nil
}

func (p *parser) readBrackets(text string) (int, error) {
	g, b := p.game, p.board
	inside, _, closed := strings.Cut(text[1:], "]")
	if !closed || strings.ContainsAny(inside, "[\n") {
		return 0, errors.New(`a "[" is not closed`)
	}
	if inside == "" {
		return 0, errors.New(`"[]" holds no letter; a hole is "."`)
	}
	if utf8.RuneCountInString(inside) > maxDieLetters {
		return 0, fmt.Errorf("a die is over the limit of %d letters", maxDieLetters)
	}
	start, usable := len(b.letters), true
	for rest := inside; rest != ""; {
		l, size, err := g.readLetter(rest)
		if err != nil {
			return 0, err
		}
		usable = usable && l != dawg.NoLetter
		b.letters, rest = append(b.letters, l), rest[size:]
	}
	var c cell
	switch {
	case strings.EqualFold(inside, "qu"):
		c = quDie
	case !usable:
		b.letters = b.letters[:start]
		c = b.addFace(inside, start)
	case len(b.letters) == start+1:
		c = cell(b.letters[start])
	default:
		c = b.addFace(inside, start)
	}
	b.cells = append(b.cells, c)
	return len(inside) + 2, nil
}
