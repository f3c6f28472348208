package scrabble

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/solver/internal/text"
)

const (
	maxTextBytes = 64 << 10 // of a board or a tile file
	maxKinds     = 64       // letters with tiles: each is a bit of a mask
	maxNumber    = 999      // a tile's points, and its count
	maxSpelling  = 4        // tiles that spell one letter

	blank = '?'
)

var errTilesTooLong = errors.New("too long for a tile set: the limit is 65536 bytes")

// ParseTiles reads a tile set. A line takes one of these forms, and # starts a
// comment:
//
//	A 1 9        a letter, its points and, if you like, how many there are
//	D, G = 2     several letters with the same points
//	3: B2 C2 M   points, then letters, each with its count if you like
//	ß = SS       the tiles that spell a letter
//	[CH] 5       a tile of two or three letters, in any of these forms
//
// Case does not matter, and any usual separator will do, so CSV and a flat JSON
// object work. A header such as "letter,count,points" orders the columns. A
// blank is ? and scores 0. Quackle's alphabet files are read too. For a table
// with other columns or empty cells, see [TilesFromRows].
func ParseTiles(typed string) (*Tiles, error) {
	if len(typed) > maxTextBytes {
		return nil, errTilesTooLong
	}
	f := newTileFile(typed)
	for n, line := range text.Lines(typed) {
		f.line = n
		if err := f.readLine(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
	}
	if err := f.settleColumns(); err != nil {
		return nil, err
	}
	return f.set()
}

// A tileFile is a tile set being read.
type tileFile struct {
	line       int
	header     bool // a line has named the columns
	countFirst bool // and put the count before the points
	tiles      map[rune]tileEntry
	spellings  map[rune]spellingEntry
	notes      []string

	bracketsList bool // [DG] is two tiles, not one
}

func newTileFile(whole string) *tileFile {
	return &tileFile{tiles: map[rune]tileEntry{}, spellings: map[rune]spellingEntry{}, bracketsList: hasLongBrackets(whole)}
}

type tileEntry struct {
	kind
	line    int
	guessed bool // two bare numbers, taken for points and count with no header to say so
}

type spellingEntry struct {
	tiles []rune
	line  int
}

func (f *tileFile) readLine(line string) error {
	if !utf8.ValidString(line) {
		return errors.New("not UTF-8 text; save the file as UTF-8")
	}
	line, _, _ = strings.Cut(line, "#")
	line, err := fromQuackle(line)
	if err != nil {
		return err
	}
	tokens, err := f.tokenize(line)
	if err != nil || len(tokens) == 0 {
		return err
	}
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.letters == nil }) {
		if last := len(tokens) - 1; last > 0 && tokens[last].equals {
			return f.readSpelling(tokens[:last], tokens[last].letters)
		}
		return f.readHeader(tokens)
	}
	tokens = slices.DeleteFunc(tokens, func(t token) bool { return isOneOf(string(t.letters), pointsNames) })
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.letters != nil }); f.header && len(tokens) == 3 && i > 0 {
		tokens = slices.Concat(tokens[i:i+1], tokens[:i], tokens[i+1:]) // the letters' column is not the first
	}
	if tokens[0].letters == nil {
		return f.readPointsFirst(tokens)
	}
	return f.readLettersFirst(tokens)
}

// readHeader takes a line without numbers: a title, or the columns' names.
func (f *tileFile) readHeader(tokens []token) error {
	if len(f.tiles) > 0 || !slices.ContainsFunc(tokens, func(t token) bool { return len(t.letters) > 1 }) {
		return errors.New("no points on this line; write a letter and its points, as in \"A 1\"")
	}
	points := slices.IndexFunc(tokens, func(t token) bool { return isOneOf(string(t.letters), pointsNames) })
	count := -1
	for i, t := range slices.Backward(tokens) {
		if name := string(t.letters); isOneOf(name, countNames) && (i > 0 || name != "tiles") { // as the first name, "tiles" heads the letters
			count = i
		}
	}
	if points >= 0 && count >= 0 {
		f.header, f.countFirst = true, count < points
	} else if count == 1 && len(tokens) == 2 && string(tokens[1].letters) != "tiles" { // not a title, "My tiles"
		return errors.New("the header names counts and no points; add a column of points")
	}
	return nil
}

// readPointsFirst takes groups such as "3: B2 C2 M".
func (f *tileFile) readPointsFirst(tokens []token) error {
	for len(tokens) > 0 {
		points := tokens[0].number
		if tokens = tokens[1:]; len(tokens) == 0 || tokens[0].letters == nil {
			return fmt.Errorf("no letters follow the points %d; write \"1: A E\", or the letter first, as in \"A 1\"", points)
		}
		for first := true; len(tokens) > 0 && tokens[0].letters != nil; first = false {
			letters, count := tokens[0].letters, 0
			if tokens = tokens[1:]; len(tokens) > 0 && (tokens[0].joined || tokens[0].times) {
				count, tokens = tokens[0].number, tokens[1:]
			}
			if err := f.add(letters, tileEntry{kind: kind{points: points, count: count}}); err != nil {
				return err
			}
			if !first || count > 0 || len(tokens) > 0 && tokens[0].letters != nil { // "2: DG" is a usual way to list them
				f.noteJoined(letters)
			}
		}
	}
	return nil
}

const otherColumnsHint = `a table with other columns needs a header that names "letter" and "points"`

// readLettersFirst takes groups such as "A 1 9" and "D, G = 2".
func (f *tileFile) readLettersFirst(tokens []token) error {
	for len(tokens) > 0 {
		var letters []rune
		for ; len(tokens) > 0 && tokens[0].letters != nil; tokens = tokens[1:] {
			letters = append(letters, tokens[0].letters...)
			f.noteJoined(tokens[0].letters)
		}
		var numbers []token
		for ; len(tokens) > 0 && tokens[0].letters == nil; tokens = tokens[1:] {
			numbers = append(numbers, tokens[0])
		}
		var e tileEntry
		switch n := len(numbers); {
		case n == 0, n == 1 && (numbers[0].times || f.countFirst):
			return fmt.Errorf("%s has no points; %s", tileName(letters[0]), otherColumnsHint)
		case n == 1:
			e.points = numbers[0].number
		case n == 2:
			e.points, e.count = numbers[0].number, numbers[1].number
			if f.countFirst || numbers[0].times {
				e.points, e.count = e.count, e.points
			}
			e.guessed = !f.header && !numbers[0].times && !numbers[1].times
		default:
			return fmt.Errorf("%s has %d numbers; give its points and, if you like, its count; %s", tileName(letters[0]), len(numbers), otherColumnsHint)
		}
		if err := f.add(letters, e); err != nil {
			return err
		}
	}
	return nil
}

func (f *tileFile) add(letters []rune, e tileEntry) error {
	e.line = f.line
	for _, r := range letters {
		if text.IsBlank(r) {
			r = blank
		}
		if old, ok := f.tiles[r]; ok {
			hint := ""
			if tile, ok := asOneTile(letters); ok {
				hint = "; for one tile of these letters, write " + tileName(tile)
			} else if len(letters) > 1 {
				hint = " (" + tileLettersLimit + ")"
			}
			return fmt.Errorf("%s already has points, on line %d%s", tileName(r), old.line, hint)
		}
		e.letter = r
		f.tiles[r] = e
	}
	return nil
}

// asOneTile returns the tile that letters with no space between them may have meant.
func asOneTile(letters []rune) (rune, bool) {
	chars := make([]char, len(letters))
	for i, r := range letters {
		chars[i].letter = r
	}
	tile, ok := joinChars(chars)
	return tile.letter, ok
}

func (f *tileFile) noteJoined(letters []rune) {
	if tile, ok := asOneTile(letters); ok {
		f.notes = append(f.notes, fmt.Sprintf("line %d: %s is read as %d tiles; for one tile of these letters, write %s",
			f.line, strings.Trim(tileName(tile), "[]"), len(letters), tileName(tile)))
	}
}

func (f *tileFile) readSpelling(left []token, tiles []rune) error {
	if len(tiles) > maxSpelling {
		return fmt.Errorf("a letter is spelt with at most %d tiles", maxSpelling)
	}
	for i, t := range left {
		if i > 0 && t.equals {
			return errors.New("more than one = on this line; write one spelling a line, as in \"É È = E\"")
		}
		for _, r := range t.letters {
			if text.IsBlank(r) || r < 0 {
				return errors.New("a blank has no spelling, nor has a tile of several letters")
			}
			if old, ok := f.spellings[r]; ok {
				return fmt.Errorf("%s already has a spelling, on line %d", tileName(r), old.line)
			}
			f.spellings[r] = spellingEntry{tiles, f.line}
		}
	}
	return nil
}

// settleColumns guards against "A 9 1" being read as nine points. The blank's 0
// shows which column is which. Without a blank the points come first, unless
// that makes A, which is cheap and plentiful in every language, dear and rare.
func (f *tileFile) settleColumns() error {
	if b := f.tiles[blank]; b.guessed {
		if b.points != 0 && b.count == 0 {
			for r, e := range f.tiles {
				if e.guessed {
					e.points, e.count = e.count, e.points
					f.tiles[r] = e
				}
			}
		}
		return nil
	}
	for _, r := range "aаα" { // Latin, Cyrillic, Greek
		if e := f.tiles[r]; e.guessed && e.points > e.count {
			return fmt.Errorf("line %d: is %s worth %d or %d? Start the file with \"letter points count\" or \"letter count points\"",
				e.line, tileName(r), e.points, e.count)
		}
	}
	return nil
}

func (f *tileFile) set() (*Tiles, error) {
	t := &Tiles{notes: f.notes}
	for r, e := range f.tiles {
		switch {
		case r != blank:
			t.kinds, t.joins = append(t.kinds, e.kind), t.joins || r < 0
		case e.points != 0:
			return nil, fmt.Errorf("line %d: a blank is worth 0, not %d", e.line, e.points)
		default:
			t.blanks = e.count
		}
	}
	if len(t.kinds) == 0 {
		return nil, errors.New("no tiles; write a letter and its points on each line, as in \"A 1\"")
	}
	if len(t.kinds) > maxKinds {
		return nil, fmt.Errorf("%d different letters; the limit is %d", len(t.kinds), maxKinds)
	}
	slices.SortFunc(t.kinds, func(a, b kind) int { return compareLetters(a.letter, b.letter) })

	for _, letter := range slices.Sorted(maps.Keys(f.spellings)) {
		e, s := f.spellings[letter], spelling{letter: letter}
		for _, r := range e.tiles {
			k, ok := t.kindOf(r)
			if !ok {
				return nil, fmt.Errorf("line %d: %s is spelt with %s, which has no tile", e.line, tileName(letter), tileName(r))
			}
			if _, chained := f.spellings[r]; chained {
				return nil, fmt.Errorf("line %d: %s is spelt with %s, which has a spelling of its own", e.line, tileName(letter), tileName(r))
			}
			s.kinds = append(s.kinds, k)
		}
		if _, ok := t.kindOf(letter); ok && len(s.kinds) > 1 {
			return nil, fmt.Errorf("line %d: %s has a tile, which cannot play as several letters", e.line, tileName(letter))
		}
		t.spellings = append(t.spellings, s)
	}
	return t, nil
}
