package gen

import (
	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/pack"
)

// Stats are the sizes of a dictionary.
type Stats struct {
	Layout Layout `json:"-"`
	Words  int    `json:"words"`
	// States and Edges count the minimal automaton of all the words, with
	// finality on states. By-length roots add only to TableBytes. Layout hash has no automaton, and they are 0.
	States int `json:"states"`
	Edges  int `json:"edges"`
	// TableBytes is the size of all tables in a binary.
	TableBytes int `json:"table_bytes"`
}

// LayoutOf returns the layout that dict got, which need not be the one that was asked for.
func LayoutOf(dict *dawg.Dict) Layout {
	switch {
	case dict.Fast():
		return Fast
	case dict.Loaded().KeysV1 != nil:
		return Hash
	}
	return Compact
}

// Measure returns the sizes of dict, by walking its tables.
func Measure(dict *dawg.Dict) Stats {
	stats := Stats{Layout: LayoutOf(dict), Words: dict.Len(), TableBytes: pack.Size(dict.Loaded())}
	if stats.Layout == Hash {
		return stats
	}
	var seen []byte // a bit for each state
	var visit func(dawg.Cursor)
	visit = func(c dawg.Cursor) {
		at, bit := int(c.State()/8), byte(1)<<(c.State()%8)
		if at >= len(seen) {
			seen = append(seen, make([]byte, at+1-len(seen))...)
		}
		if seen[at]&bit != 0 {
			return
		}
		seen[at] |= bit
		stats.States++
		for e := c.Edges(); e.Next(); stats.Edges++ {
			visit(e.Target())
		}
	}
	visit(dict.Root())
	return stats
}
