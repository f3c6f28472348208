package grid

import (
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// A ScriptCheck catches a Latin A typed for a Cyrillic А. Where one tile set
// holds both, the slip would otherwise pass as a tile that fits no word.
type ScriptCheck struct {
	latin, cyrillic sighting
}

// A sighting is the first letter seen of a script, and its square.
type sighting struct {
	letter   rune
	row, col int // -1 in the rack
}

// NewScriptCheck starts with the tiles of a rack.
func NewScriptCheck(r *tileset.Rack, set *tileset.Set) (c ScriptCheck) {
	for k, kind := range set.Kinds {
		if r.Count[k] > 0 {
			c.See(kind.Letter, -1, -1)
		}
	}
	return c
}

// See takes the letter on a square.
func (c *ScriptCheck) See(letter rune, row, col int) {
	first := &c.latin
	if letter >= utf8.RuneSelf {
		first = &c.cyrillic
	}
	if first.letter == 0 {
		*first = sighting{letter, row, col}
	}
}

// Err names a letter of each script, if both were seen.
func (c *ScriptCheck) Err(set *tileset.Set) error {
	if !set.ByScript || c.latin.letter == 0 || c.cyrillic.letter == 0 {
		return nil
	}
	return message.Errorf("two alphabets are mixed: Latin %s and Cyrillic %s; retype the stray letters", c.latin.place(), c.cyrillic.place())
}

func (s sighting) place() error {
	if s.row >= 0 {
		return message.Errorf("%s on square %s", tileset.Name(s.letter), SquareName(s.row, s.col))
	}
	return message.Errorf("%s in the rack", tileset.Name(s.letter))
}
