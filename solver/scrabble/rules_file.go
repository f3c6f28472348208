package scrabble

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/solver/internal/text"
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/search"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// maxWordFactor limits the product of a line's word premiums, so that every score fits 31 bits.
const maxWordFactor = 4096

// ParseRules reads a game. What it leaves out is as in Scrabble, and # starts a comment:
//
//	rack 7       tiles that a player holds, from 2 to 10
//	bonus 35     for laying them all
//	repeats no   a move may not make a word that is on the board, nor one word twice
//	start C3     the square that the first move covers; the middle one by default
//	board        then a line for each row, from 3 to 26. A dot is a plain square;
//	T.d.T        d, t and q multiply a letter by 2, 3 and 4, and D, T and Q a word
//	tiles en     a name for TileSet, or no name, and then the lines of a tile file
func ParseRules(typed string) (*Rules, error) {
	if len(typed) > tileset.MaxTextBytes {
		return nil, fmt.Errorf("too long for a game: the limit is %d bytes", tileset.MaxTextBytes)
	}
	f := rulesFile{rules: standardRules(), lines: map[string]int{}}
	for n, line := range text.Lines(typed) {
		if err := f.readLine(n, line); err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
	}
	if len(f.lines) == 0 {
		return nil, errors.New("no rules here: " + rulesHint)
	}
	if f.lines["board"] > 0 {
		if err := checkPremiums(f.rows); err != nil {
			return nil, fmt.Errorf("line %d: %w", f.lines["board"], err)
		}
		f.rules.setBoard(f.rows)
	}
	if n := f.lines["start"]; n > 0 {
		var err error
		if f.rules.startRow, f.rules.startCol, _, err = f.rules.parseAt(f.start); err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
	} else if side := f.rules.Side(); side%2 == 0 {
		return nil, fmt.Errorf("a board of %d rows has no middle square; add a line such as \"start %s\"", side, grid.SquareName(side/2, side/2))
	}
	if f.lines["tiles"] > 0 && f.rules.tiles == nil {
		tiles, err := ParseTiles(f.tileLines.String())
		return f.rules.WithTiles(tiles), err
	}
	return f.rules, nil
}

const rulesHint = "a game's lines start with rack, bonus, repeats, start, board or tiles"

// A rulesFile is a game being read.
type rulesFile struct {
	rules     *Rules
	lines     map[string]int // by keyword: where it stands
	section   string         // the keyword whose further lines these are
	start     string
	rows      []string
	tileLines strings.Builder // with an empty line for each other one, so that the numbers agree
}

func (f *rulesFile) readLine(n int, line string) error {
	defer f.tileLines.WriteByte('\n')
	if !utf8.ValidString(line) {
		return errors.New("not UTF-8 text; save the file as UTF-8")
	}
	line, _, _ = strings.Cut(line, "#")
	words := strings.FieldsFunc(line, func(r rune) bool { return text.PartsCells(r) || r == ':' || r == '=' })
	if len(words) == 0 {
		return nil
	}
	keyword, value := strings.ToLower(words[0]), strings.Join(words[1:], " ")
	isKeyword := slices.Contains([]string{"rack", "bonus", "repeats", "start", "board", "tiles"}, keyword)
	switch {
	case f.section == "tiles" && (!isKeyword || keyword == "tiles"): // a table's header
		f.tileLines.WriteString(line)
		return nil
	case f.section == "board" && !isKeyword:
		return f.readRow(line)
	case !isKeyword:
		return fmt.Errorf("%.20q is not a rule: %s", words[0], rulesHint)
	case f.lines[keyword] > 0:
		return fmt.Errorf("%s is already given, on line %d", keyword, f.lines[keyword])
	}
	f.lines[keyword], f.section = n, ""
	return f.readRule(keyword, value)
}

func (f *rulesFile) readRule(keyword, value string) (err error) {
	number := func(least, most int) (int, error) {
		if n, err := strconv.Atoi(value); err == nil && least <= n && n <= most {
			return n, nil
		}
		return 0, fmt.Errorf("%s takes a number from %d to %d", keyword, least, most)
	}
	switch {
	case keyword == "rack":
		f.rules.rackSize, err = number(2, search.MaxRackSize)
	case keyword == "bonus":
		f.rules.bonus, err = number(0, tileset.MaxNumber)
	case keyword == "repeats":
		if f.rules.noRepeats = strings.EqualFold(value, "no"); !f.rules.noRepeats && !strings.EqualFold(value, "yes") {
			err = errors.New("repeats takes yes or no")
		}
	case keyword == "start":
		f.start = value
	case value == "":
		f.section = keyword
	case keyword == "tiles":
		f.rules.tiles, err = TileSet(value)
	default:
		err = errors.New("the board's rows go on the lines after this one")
	}
	return err
}

func (f *rulesFile) readRow(line string) error {
	row := ""
	for _, r := range strings.ReplaceAll(line, "…", "...") {
		switch {
		case strings.ContainsRune(".dtqDTQ", r):
			row += string(r)
		case !text.PartsCells(r):
			return fmt.Errorf("%q is no square: write . for a plain one, d, t or q to multiply a letter, and D, T or Q a word", r)
		}
	}
	if len(f.rows) > 0 && len(row) != len(f.rows[0]) {
		return fmt.Errorf("row %d has %d squares, and the first has %d", len(f.rows)+1, len(row), len(f.rows[0]))
	}
	f.rows = append(f.rows, row)
	return nil
}

func checkPremiums(rows []string) error {
	if len(rows) < 3 || len(rows) > grid.MaxSide {
		return fmt.Errorf("the board has %d rows; it takes from 3 to %d", len(rows), grid.MaxSide)
	}
	if len(rows) != len(rows[0]) {
		return fmt.Errorf("the board has %d rows and %d columns; it must be square", len(rows), len(rows[0]))
	}
	for i := range rows {
		across, down := 1, 1
		for j := range rows {
			_, inRow := factors(rows[i][j])
			_, inColumn := factors(rows[j][i])
			if across, down = across*inRow, down*inColumn; max(across, down) > maxWordFactor {
				return fmt.Errorf("the word premiums of row %d or column %c multiply to more than %d, which is the limit", i+1, 'A'+i, maxWordFactor)
			}
		}
	}
	return nil
}

// String returns the rules as a file that [ParseRules] reads.
func (r *Rules) String() string {
	file := fmt.Sprintf("rack %d\nbonus %d\nstart %s\nboard\n%s\n", r.rackSize, r.bonus, grid.SquareName(r.Start()), strings.Join(r.premiums, "\n"))
	if r.noRepeats {
		file += "repeats no\n"
	}
	if !r.tiles.set().ByScript {
		file += "tiles\n" + r.tiles.String()
	}
	return file
}
