package tileset

import (
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// maxRack is the most tiles that Words takes: more than a whole bag.
const maxRack = 200

// A Rack is a multiset of tiles.
type Rack struct {
	Count  [MaxKinds]uint8 // by kind
	Blanks int
	Size   int
}

// ParseRack reads letters in any case, with ?, _ or * for a blank, and with any
// spaces or commas between them. Only brackets make one tile of several letters.
func ParseRack(typed string, tiles *Set) (Rack, error) {
	var r Rack
	if !utf8.ValidString(typed) {
		return r, message.Errorf("the rack is not UTF-8 text")
	}
	var buf [MaxSpelling]uint8
	for _, c := range ReadChars(typed, AnyTile) {
		letter := c.Letter
		kinds := tiles.AppendKinds(buf[:0], letter)
		switch {
		case len(kinds) > 0:
			for _, k := range kinds {
				r.Count[k]++
				r.Size++
			}
		case text.IsBlank(letter):
			r.Blanks++
			r.Size++
		case IsLetter(letter):
			return r, message.Errorf("the rack has %s, and the tile set has no such tile; choose a set that has", Name(letter))
		case !text.PartsCells(letter) && !text.EndsRow(letter):
			return r, message.Errorf("the rack has %q, which is neither a letter nor ? for a blank", letter)
		}
		if r.Size > maxRack {
			return r, message.Errorf("the rack has more than %d tiles, which is the limit", maxRack)
		}
	}
	if r.Size == 0 {
		return r, message.Errorf("the rack is empty; give its letters, with ? for a blank")
	}
	return r, nil
}
