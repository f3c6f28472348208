package scrabble

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Position is a board, and the rack of the player whose turn it is.
type Position struct {
	Board Grid
	Rack  string // empty if the line has none
	Bonus *int   // the points for laying a full rack, for [Rules.WithBonus]; nil if the line names none
	Setup
}

// A Setup is the game and the tile set that a position or a record asks for. A
// name is empty if it asks for none. Otherwise it is one for [GameRules] or
// [TileSet] or, where there is no such, the name as it was written.
type Setup struct {
	Game, Tiles string
	Lexicon     string // the word list that it was played with, such as CSW21
}

// set takes one of the settings that CGP and GCG have. A lexicon's name tells its language.
func (s *Setup) set(name, value string) {
	written := value
	switch value = strings.ToLower(value); name {
	case "bdn", "board-layout":
		if s.Game == "" { // else a variant has been named, which matters more
			s.Game = nameFor(value, "crosswordgame", "scrabble", "supercrosswordgame", "super")
		}
	case "var", "game-type":
		if value != "classic" && value != "classic_super" {
			s.Game = value
		}
	case "ld", "tile-distribution":
		s.Tiles = nameFor(value, "english", "en", "english_super", "super", "french", "fr", "german", "de", "spanish", "es", "polish", "pl", "russian", "ru")
	case "lex", "lexicon":
		if s.Lexicon = written; s.Tiles == "" {
			family := strings.TrimRight(value, "0123456789 ")
			if tiles := nameFor(family, "fra", "fr", "ods", "fr", "rd", "de", "fise", "es", "file", "es", "osps", "pl", "disc", "catalan", "nsf", "norwegian"); tiles != family {
				s.Tiles = tiles
			}
		}
	}
}

// settle gives the large board its own English tiles, as the usual set has too few for it.
func (s *Setup) settle() {
	if s.Game == "super" && s.Tiles == "en" {
		s.Tiles = "super"
	}
}

// nameFor returns our name for theirs, from pairs of the two, or else theirs.
func nameFor(theirs string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i] == theirs {
			return pairs[i+1]
		}
	}
	return theirs
}

// ParseCGP reads a position in the Crossword Game Position format:
//
//	15/15/15/15/15/15/15/3GERMs7/15/15/15/15/15/15/15 ADIT?UZ/ 0/18 0 ld english;
//
// Slashes part the rows, a number is a run of empty squares, and a small letter is a
// blank. The first rack is the one to move. Of the settings at the end, bb, bdn, ld, lex
// and var are read. All that follows the board may be left out.
func ParseCGP(line string) (Position, error) {
	if len(line) > maxTextBytes || !utf8.ValidString(line) {
		return Position{}, fmt.Errorf("a position is UTF-8 text of at most %d bytes", maxTextBytes)
	}
	line, settings, hasSettings := strings.Cut(strings.TrimPrefix(line, "\ufeff"), ";")
	fields := strings.Fields(line)
	if len(fields) > 0 && strings.EqualFold(fields[0], "cgp") { // the command that loads it in other programs
		fields = fields[1:]
	}
	if len(fields) == 0 || !strings.Contains(fields[0], "/") {
		return Position{}, errors.New("no CGP position here: it starts with the board's rows, with / between them")
	}
	board, err := parseCGPBoard(fields[0])
	if err != nil {
		return Position{}, err
	}
	p := Position{Board: board}
	if fields = fields[1:]; len(fields) > 0 && !(hasSettings && len(fields) == 2 && isCGPSetting(fields[0])) {
		p.Rack, _, _ = strings.Cut(fields[0], "/")
		fields = fields[1:]
	}
	err = p.readSettings(fields)
	for setting := range strings.SplitSeq(settings, ";") {
		err = cmp.Or(err, p.readSettings(strings.Fields(setting)))
	}
	if err != nil {
		return Position{}, err
	}
	if p.Game == "" && len(board) == 21 {
		p.Game = "super"
	}
	p.settle()
	return p, nil
}

func isCGPSetting(name string) bool {
	return name == "bb" || name == "bdn" || name == "ld" || name == "lex" || name == "var"
}

// readSettings takes the words between two semicolons. Scores may stand before the
// first setting, and MAGPIE writes several with no semicolon, each name after a dash.
func (p *Position) readSettings(words []string) error {
	for i := 0; i < len(words); i++ {
		name := strings.ToLower(strings.TrimLeft(words[i], "-/0123456789"))
		switch {
		case name == "lm" || name == "gid": // a move or an identifier follows, which could be any letters
			return nil
		case !isCGPSetting(name):
			continue
		case i+1 == len(words):
			return fmt.Errorf("the setting %s has no value", name)
		}
		if i++; name != "bb" {
			p.set(name, words[i])
		} else if bonus, err := strconv.Atoi(words[i]); err == nil && 0 <= bonus && bonus <= maxNumber {
			p.Bonus = &bonus
		} else {
			return fmt.Errorf("the setting bb is the bonus, and takes a number from 0 to %d", maxNumber)
		}
	}
	return nil
}

func parseCGPBoard(field string) (Grid, error) {
	side := strings.Count(field, "/") + 1
	if side > maxSide {
		return nil, fmt.Errorf("the board has %d rows; the limit is %d", side, maxSide)
	}
	board := gridOf(make([]Square, side*side), side)
	row, col, run := 0, 0, 0
	for _, c := range readChars(field+"/", anyTile) {
		if isDigit(c.letter) {
			run = min(10*run+int(c.letter-'0'), maxNumber)
			continue
		}
		switch col, run = col+run, 0; {
		case c.letter == '/' && col != side:
			return nil, fmt.Errorf("row %d has %d squares, and the board has %d rows", row+1, col, side)
		case c.letter == '/':
			row, col = row+1, 0
		case c.letter != '.' && !isLetter(c.letter):
			return nil, fmt.Errorf("row %d has %q, which is neither a letter nor a number of empty squares", row+1, c.letter)
		default:
			if c.letter != '.' && col < side {
				board[row][col] = c.square()
			}
			col++
		}
	}
	return board, nil
}
