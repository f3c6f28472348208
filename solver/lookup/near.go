package lookup

import (
	"cmp"
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/lines"
)

// maxDistance is as far as Near looks. Beyond it nearly all short words are near.
const maxDistance = 4

// Options say what [Near] takes as near. The zero value is up to two edits,
// each of which adds, drops or changes one letter.
type Options struct {
	Distance int  // the most edits, up to 4; 0 means 2
	Swaps    bool // swapping two letters that are side by side is one edit, not two
}

// A Suggestion is a word and the fewest edits that lead to it.
type Suggestion struct {
	Word     string
	Distance int
}

// Near returns the dictionary's words within an edit distance of word: the
// nearest first, then in code-point order. A known word is its own nearest.
// Edits count letters, not bytes.
func Near(dict *dawg.Dict, word string, opts Options) ([]Suggestion, error) {
	if opts.Distance < 0 || opts.Distance > maxDistance {
		return nil, message.Errorf("the distance is %d, but must be 1 to %d", opts.Distance, maxDistance)
	}
	word, err := trimQuestion(word)
	if err != nil {
		return nil, err
	}
	s := speller{dict: dict, most: cmp.Or(opts.Distance, 2), swaps: opts.Swaps}
	for _, sym := range symbols(dict, word) {
		s.typed = append(s.typed, sym.letter)
	}
	if len(s.typed) > dict.MaxLen()+s.most {
		return nil, nil
	}
	s.width = len(s.typed)/64 + 1
	s.places = make([]uint64, dict.AlphabetLen()*s.width)
	for i, l := range s.typed {
		if l != dawg.NoLetter {
			s.places[int(l)*s.width+i/64] |= 1 << (i % 64)
		}
	}
	s.word = make([]dawg.Letter, len(s.typed)+s.most+1)
	s.bands = make([]band, len(s.word)+1)
	for edits := range s.most + 1 {
		s.bands[0][edits] = (2<<edits - 1) << s.most & s.within(0)
	}
	s.walk(dict.Root(), 0)
	slices.SortStableFunc(s.found, func(a, b Suggestion) int { return cmp.Compare(a.Distance, b.Distance) })
	return s.found, nil
}

// A band is a row of the edit-distance table for a prefix, near its diagonal.
// Bit j of band[e] says that at most e edits turn the prefix into the first
// depth-most+j typed letters. Cells further from the diagonal cost too much.
type band [maxDistance + 1]uint32

type speller struct {
	dict   *dawg.Dict
	most   int
	swaps  bool
	typed  []dawg.Letter
	width  int      // uint64s in a row of places
	places []uint64 // a row by letter: where it was typed
	word   []dawg.Letter
	bands  []band // by depth
	found  []Suggestion
}

// within returns the bits of a band at this depth that are not past the typed word's end.
func (s *speller) within(depth int) uint32 {
	return 1<<min(max(len(s.typed)-depth+s.most+1, 0), 2*s.most+1) - 1
}

// typedAt returns the bits of a band at this depth where the next typed letter is l.
func (s *speller) typedAt(l dawg.Letter, depth int) uint32 {
	row, from := s.places[int(l)*s.width:][:s.width], depth-s.most
	if from < 0 {
		return uint32(row[0] << -from)
	}
	bits := row[from/64] >> (from % 64)
	if from/64+1 < len(row) {
		bits |= row[from/64+1] << (64 - from%64)
	}
	return uint32(bits)
}

func (s *speller) walk(c dawg.Cursor, depth int) {
	now, next := &s.bands[depth], &s.bands[depth+1]
	if end := len(s.typed) - depth + s.most; c.Final() && now[s.most]>>end&1 != 0 {
		edits := slices.IndexFunc(now[:], func(bits uint32) bool { return bits>>end&1 != 0 })
		s.found = append(s.found, Suggestion{lines.Spell(s.dict, s.word[:depth]), edits})
	}
	within := s.within(depth + 1)
	for e := c.Edges(); e.Next(); {
		same := s.typedAt(e.Letter(), depth)
		var swapped uint32
		if s.swaps && depth > 0 {
			swapped = s.typedAt(e.Letter(), depth-1) & s.typedAt(s.word[depth-1], depth)
		}
		next[0] = now[0] & same
		for edits := 1; edits <= s.most; edits++ {
			changed, added, dropped := now[edits-1], now[edits-1]>>1, next[edits-1]<<1
			next[edits] = (now[edits]&same | changed | added | dropped) & within
			if swapped != 0 {
				next[edits] |= s.bands[depth-1][edits-1] & swapped
			}
		}
		if next[s.most] != 0 {
			s.word[depth] = e.Letter()
			s.walk(e.Target(), depth+1)
		}
	}
}
