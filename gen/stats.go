package gen

import "github.com/lexbake/lexbake/dictdata/dawg"

// Stats are the sizes of a dictionary.
type Stats struct {
	Layout Layout `json:"-"`
	Words  int    `json:"words"`
	// States and Edges count the minimal automaton of all the words, with
	// finality on states. By-length roots add only to TableBytes.
	States int `json:"states"`
	Edges  int `json:"edges"`
	// TableBytes is the size of all tables in a binary.
	TableBytes int `json:"table_bytes"`
}

// Measure returns the sizes of dict, by walking its tables.
func Measure(dict *dawg.Dict) Stats {
	t := &dict.V1
	stats := Stats{Layout: Compact, Words: dict.Len()}
	if len(t.Edges) > 0 {
		stats.Layout = Fast
	}
	stats.TableBytes = len(t.Runes) + len(t.Codes) + len(t.Folds) + len(t.Joins) + len(t.Roots) +
		4*len(t.Edges) + 8*len(t.Masks) + 8*len(t.Ranks) + len(t.Symbols) + len(t.Bits)
	seen := map[uint64]bool{}
	var visit func(dawg.Cursor)
	visit = func(c dawg.Cursor) {
		if seen[c.State()] {
			return
		}
		seen[c.State()] = true
		for e := c.Edges(); e.Next(); stats.Edges++ {
			visit(e.Target())
		}
	}
	visit(dict.Root())
	stats.States = len(seen)
	return stats
}
