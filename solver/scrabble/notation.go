package scrabble

import (
	"github.com/lexbake/lexbake/solver/scrabble/internal/notation"
)

type (
	// A Position is a Board, the Rack of the player whose turn it is, the OtherRack if it is known, the Bonus for [Rules.WithBonus] or nil, and a Setup.
	Position = notation.Position

	// A Setup has the Game, the Tiles and the Lexicon that a position or a record names. The first two are
	// names for [GameRules] and [TileSet] where those have them, and otherwise are as they were written.
	Setup = notation.Setup

	// A Record is a game as it was written down: a Setup, and its Events. Brief is a GCG file of those events on the same lines, with no notes.
	Record = notation.Record

	// An Event is a Line of a record, with its Kind, Player and Rack, and the Score and running Total as
	// recorded. A play has its position At and its Word. An exchange and an end rack have their Tiles.
	Event = notation.Event

	// An EventKind says what happened.
	EventKind = notation.EventKind
)

// The kinds of event.
const (
	Play           = notation.Play
	Withdrawal     = notation.Withdrawal // of the play before, which was challenged
	Pass           = notation.Pass
	Exchange       = notation.Exchange
	ChallengeBonus = notation.ChallengeBonus
	TimePenalty    = notation.TimePenalty
	EndRack        = notation.EndRack // tiles left at the end, for or against the player
)

// ParseBoard reads a board of this game's size. A dot is an empty square, a capital is a tile and a small letter is a played
// blank, except that a board with no capitals is all tiles. A tile of several letters is in brackets: [CH].
//
// Rows end at a line end or a slash. Squares may be spaced out, or be the
// fields of a spreadsheet's CSV, with empty fields for empty squares. Row
// numbers, a line of column letters, rules and blank lines are skipped, and
// any of _ - + * = ~ ^ · is an empty square too.
func (r *Rules) ParseBoard(typed string) (Grid, error) {
	return notation.ParseRows(typed, r.Side(), r.tiles.set())
}

// ParseCGP reads a position in the Crossword Game Position format:
//
//	15/15/15/15/15/15/15/3GERMs7/15/15/15/15/15/15/15 ADIT?UZ/ 0/18 0 ld english;
//
// Slashes part the rows, a number is a run of empty squares, and a small letter is a
// blank. The first rack is the one to move. Of the settings at the end, bb, bdn, ld, lex
// and var are read. All that follows the board may be left out.
func ParseCGP(line string) (Position, error) { return notation.ParseCGP(line) }

// ParseGCG reads a game in the GCG format, as Quackle and Macondo write it. The
// file is UTF-8, or else ISO 8859-1, which is the format's default.
func ParseGCG(file string) (*Record, error) { return notation.ParseGCG(file) }
