package values

import (
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/pack"
)

// asEdits returns d with each value stored as an edit of its key's end, as suits lemmas and stems:
// parlait gives parler by "cut 3, add er", and so do thousands of other verbs. The edits' numbers
// go into the automaton, where keys that end alike share them. It returns nil where that cannot
// work or cannot gain.
func (t *Table) asEdits(d *dawg.Dict) *dawg.Dict {
	f := t.Fields[0]
	if _, byLength := d.RootOfLength(1); len(t.Fields) > 1 || f.GoType() != "string" || d.V1.Bits == "" || byLength || !d.Exact() || d.SpellingV1.ASCIICase {
		return nil
	}
	edits := &Field{Name: f.Name, Type: f.Type, itemOf: map[string]uint32{}}
	edited := &Table{Keys: t.Keys, Fields: []*Field{edits}, Numbers: make([]uint32, len(t.Keys))}
	if t.Groups != nil {
		edited.Groups = new(Tuples)
	}
	stems := map[string]bool{}
	for rank, key := range t.Keys {
		var rows []uint32
		for _, row := range t.Rows(rank) {
			value := f.Items[row]
			kept := SharedStart(key, value)
			if len(key)-kept > 255 || len(edits.Items) > len(f.Items)/2 {
				return nil
			} else if 0 < kept && kept < len(value) {
				stems[value] = true
			}
			rows = append(rows, edits.add(string([]byte{byte(len(key) - kept)})+value[kept:], nil))
		}
		if t.Groups != nil {
			rows = []uint32{edited.Groups.add(rows)}
		}
		edited.Numbers[rank] = rows[0]
	}
	m, numbers, err := edited.Pack((*Field).Pack)
	if err != nil {
		return nil
	}
	packed := &m.Fields[0]
	packed.Stems, packed.StemStarts, _ = pack.Strings(slices.Sorted(maps.Keys(stems))) // they are some of the values, which fit
	m.Tagged, packed.Edits, packed.StemCount = true, true, uint32(len(stems))
	tagged, ok := pack.Tagged(d, t.Keys, numbers)
	if !ok {
		return nil
	}
	tagged.MapV1 = m
	return tagged
}

// SharedStart returns the length in bytes of the whole characters that a key and its value start with.
func SharedStart(key, value string) (n int) {
	for n < min(len(key), len(value)) && key[n] == value[n] {
		n++
	}
	for n > 0 && n < len(key) && !utf8.RuneStart(key[n]) {
		n--
	}
	return n
}
