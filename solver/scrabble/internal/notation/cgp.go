package notation

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// A Position is a board, and the rack of the player whose turn it is.
type Position struct {
	Board     grid.Grid
	Rack      string // empty if the line has none
	OtherRack string // the opponent's; likewise
	Bonus     *int   // the points for laying a full rack; nil if the line names none
	Setup
}

// A Setup is the game and the tile set that a position or a record asks for. A
// name is empty if it asks for none. Otherwise it is that of a built-in game or
// tile set or, where there is no such, the name as it was written.
type Setup struct {
	Game, Tiles string
	Lexicon     string // the word list that it was played with, such as CSW21
}

// set takes one of the settings that CGP and GCG have. A lexicon's name tells its language.
func (s *Setup) set(name, value string) {
	switch lower := strings.ToLower(value); name {
	case "bdn", "board-layout": // a variant that has been named matters more
		s.Game = cmp.Or(s.Game, map[string]string{"crosswordgame": "scrabble", "supercrosswordgame": "super", "standard15": "scrabble", "standard21": "super"}[lower], lower)
	case "var", "game-type":
		if lower != "classic" && lower != "classic_super" {
			s.Game = lower
		}
	case "ld", "tile-distribution":
		sets := map[string]string{"english": "en", "english_super": "super", "french": "fr", "german": "de", "spanish": "es", "polish": "pl", "russian": "ru"}
		s.Tiles = cmp.Or(sets[lower], lower)
	case "lex", "lexicon":
		sets := map[string]string{"fra": "fr", "ods": "fr", "rd": "de", "fise": "es", "file": "es", "osps": "pl", "disc": "catalan", "nsf": "norwegian"}
		s.Lexicon, s.Tiles = value, cmp.Or(s.Tiles, sets[strings.TrimRight(lower, "0123456789 ")])
	}
}

// useSuperTiles gives the large board its own English tiles, as the usual set has too few for it.
func (s *Setup) useSuperTiles() {
	if s.Game == "super" && s.Tiles == "en" {
		s.Tiles = "super"
	}
}

// ParseCGP reads one line of the Crossword Game Position format.
func ParseCGP(line string) (Position, error) {
	if len(line) > tileset.MaxTextBytes || !utf8.ValidString(line) {
		return Position{}, message.Errorf("a position is UTF-8 text of at most %d bytes", tileset.MaxTextBytes)
	}
	line, settings, hasSettings := strings.Cut(strings.TrimPrefix(line, "\ufeff"), ";")
	fields := strings.Fields(line)
	if len(fields) > 0 && strings.EqualFold(fields[0], "cgp") { // the command that loads it in other programs
		fields = fields[1:]
	}
	if len(fields) == 0 || !strings.Contains(fields[0], "/") {
		return Position{}, message.Errorf("no CGP position here: it starts with the board's rows, with / between them")
	}
	board, err := parseCGPBoard(fields[0])
	if err != nil {
		return Position{}, err
	}
	p := Position{Board: board}
	if fields = fields[1:]; len(fields) > 0 && !(hasSettings && len(fields) == 2 && isCGPSetting(fields[0])) {
		p.Rack, p.OtherRack, _ = strings.Cut(fields[0], "/")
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
	p.useSuperTiles()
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
			return message.Errorf("the setting %s has no value", name)
		}
		if i++; name != "bb" {
			p.set(name, words[i])
		} else if bonus, err := strconv.Atoi(words[i]); err == nil && 0 <= bonus && bonus <= tileset.MaxNumber {
			p.Bonus = &bonus
		} else {
			return message.Errorf("the setting bb is the bonus, and takes a number from 0 to %d", tileset.MaxNumber)
		}
	}
	return nil
}

func parseCGPBoard(field string) (grid.Grid, error) {
	side := strings.Count(field, "/") + 1
	if side > grid.MaxSide {
		return nil, message.Errorf("the board has %d rows; the limit is %d", side, grid.MaxSide)
	}
	board := grid.Of(make([]grid.Square, side*side), side)
	row, col, run := 0, 0, 0
	for _, c := range tileset.ReadChars(field+"/", tileset.AnyTile) {
		if tileset.IsDigit(c.Letter) {
			run = min(10*run+int(c.Letter-'0'), tileset.MaxNumber)
			continue
		}
		switch col, run = col+run, 0; {
		case c.Letter == '/' && col != side:
			return nil, message.Errorf("row %d has %d squares, and the board has %d rows", row+1, col, side)
		case c.Letter == '/':
			row, col = row+1, 0
		case c.Letter != '.' && !tileset.IsLetter(c.Letter):
			return nil, message.Errorf("row %d has %q, which is neither a letter nor a number of empty squares", row+1, c.Letter)
		default:
			if c.Letter != '.' && col < side {
				board[row][col] = grid.TypedSquare(c)
			}
			col++
		}
	}
	return board, nil
}
