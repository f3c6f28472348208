package tileset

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
	MaxTextBytes = 64 << 10 // of a board or a tile file
	MaxKinds     = 64       // letters with tiles: each is a bit of a mask
	MaxNumber    = 999      // a tile's points, and its count
	MaxSpelling  = 4        // tiles that spell one letter

	Blank = '?'
)

var errTooLong = errors.New("too long for a tile set: the limit is 64 KiB")

// Parse reads the lines of a tile file. The comment on scrabble.ParseTiles lists their forms.
func Parse(typed string) (*Set, error) {
	if len(typed) > MaxTextBytes {
		return nil, errTooLong
	}
	f := newTileFile(typed)
	for n, line := range text.Lines(typed) {
		f.line = n
		if err := f.readLine(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
	}
	if err := f.checkColumnOrder(); err != nil {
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
	Kind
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
			if err := f.add(letters, tileEntry{Kind: Kind{Points: points, Count: count}}); err != nil {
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
			return fmt.Errorf("%s has no points; %s", Name(letters[0]), otherColumnsHint)
		case n == 1:
			e.Points = numbers[0].number
		case n == 2:
			e.Points, e.Count = numbers[0].number, numbers[1].number
			if f.countFirst || numbers[0].times {
				e.Points, e.Count = e.Count, e.Points
			}
			e.guessed = !f.header && !numbers[0].times && !numbers[1].times
		default:
			return fmt.Errorf("%s has %d numbers; give its points and, if you like, its count; %s", Name(letters[0]), len(numbers), otherColumnsHint)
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
			r = Blank
		}
		if old, ok := f.tiles[r]; ok {
			hint := ""
			if tile, ok := asOneTile(letters); ok {
				hint = "; for one tile of these letters, write " + Name(tile)
			} else if len(letters) > 1 {
				hint = " (" + tileLettersLimit + ")"
			}
			return fmt.Errorf("%s already has points, on line %d%s", Name(r), old.line, hint)
		}
		e.Letter = r
		f.tiles[r] = e
	}
	return nil
}

// asOneTile returns the tile that letters with no space between them may have meant.
func asOneTile(letters []rune) (rune, bool) {
	chars := make([]Char, len(letters))
	for i, r := range letters {
		chars[i].Letter = r
	}
	tile, ok := joinChars(chars)
	return tile.Letter, ok
}

func (f *tileFile) noteJoined(letters []rune) {
	if tile, ok := asOneTile(letters); ok {
		f.notes = append(f.notes, fmt.Sprintf("line %d: %s is read as %d tiles; for one tile of these letters, write %s",
			f.line, strings.Trim(Name(tile), "[]"), len(letters), Name(tile)))
	}
}

func (f *tileFile) readSpelling(left []token, tiles []rune) error {
	if len(tiles) > MaxSpelling {
		return fmt.Errorf("a letter is spelt with at most %d tiles", MaxSpelling)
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
				return fmt.Errorf("%s already has a spelling, on line %d", Name(r), old.line)
			}
			f.spellings[r] = spellingEntry{tiles, f.line}
		}
	}
	return nil
}

// checkColumnOrder keeps "A 9 1" from being read as nine points. If there is a blank, its 0 shows which column has
// the points. Otherwise they come first, but it is an error if that gives A more points than tiles, as no language does.
func (f *tileFile) checkColumnOrder() error {
	if b := f.tiles[Blank]; b.guessed {
		if b.Points != 0 && b.Count == 0 {
			for r, e := range f.tiles {
				if e.guessed {
					e.Points, e.Count = e.Count, e.Points
					f.tiles[r] = e
				}
			}
		}
		return nil
	}
	for _, r := range "aаα" { // Latin, Cyrillic, Greek
		if e := f.tiles[r]; e.guessed && e.Points > e.Count {
			return fmt.Errorf("line %d: is %s worth %d or %d? Start the file with \"letter points count\" or \"letter count points\"",
				e.line, Name(r), e.Points, e.Count)
		}
	}
	return nil
}

func (f *tileFile) set() (*Set, error) {
	t := &Set{Notes: f.notes}
	for r, e := range f.tiles {
		switch {
		case r != Blank:
			t.Kinds, t.Joins = append(t.Kinds, e.Kind), t.Joins || r < 0
		case e.Points != 0:
			return nil, fmt.Errorf("line %d: a blank is worth 0, not %d", e.line, e.Points)
		default:
			t.Blanks = e.Count
		}
	}
	if len(t.Kinds) == 0 {
		return nil, errors.New("no tiles; write a letter and its points on each line, as in \"A 1\"")
	}
	if len(t.Kinds) > MaxKinds {
		return nil, fmt.Errorf("%d different letters; the limit is %d", len(t.Kinds), MaxKinds)
	}
	slices.SortFunc(t.Kinds, func(a, b Kind) int { return compareLetters(a.Letter, b.Letter) })

	for _, letter := range slices.Sorted(maps.Keys(f.spellings)) {
		e, s := f.spellings[letter], Spelling{Letter: letter}
		for _, r := range e.tiles {
			k, ok := t.KindOf(r)
			if !ok {
				return nil, fmt.Errorf("line %d: %s is spelt with %s, which has no tile", e.line, Name(letter), Name(r))
			}
			if _, chained := f.spellings[r]; chained {
				return nil, fmt.Errorf("line %d: %s is spelt with %s, which has a spelling of its own", e.line, Name(letter), Name(r))
			}
			s.Kinds = append(s.Kinds, k)
		}
		if _, ok := t.KindOf(letter); ok && len(s.Kinds) > 1 {
			return nil, fmt.Errorf("line %d: %s has a tile, which cannot play as several letters", e.line, Name(letter))
		}
		t.Spellings = append(t.Spellings, s)
	}
	return t, nil
}
