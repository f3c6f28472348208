package crossword

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// setAsideField is where an ipuz file keeps its stale clues. Other programs ignore a field with a prefix of its own.
const setAsideField = "lexbake:set-aside"

// A StaleClue is a clue that was written for another answer than the grid now has.
type StaleClue struct {
	Direction string          `json:"direction"` // such as Across
	Number    string          `json:"number"`    // as the file numbers it
	Clue      json.RawMessage `json:"clue"`      // as the file has it
}

// String returns the clue's number, direction and text.
func (c StaleClue) String() string {
	return fmt.Sprintf("%s %s, %q", c.Number, c.Direction, parseClue(c.Clue).Clue)
}

// StaleClues returns the clues of the entries whose letters have changed since the puzzle was read.
// An entry that had a free cell has changed once that is filled, unless its clue gives that very answer.
func (p *Puzzle) StaleClues() []StaleClue {
	f, _ := p.parsed() // ParsePuzzle has checked it
	_, stale := f.sortClues(p.Grid)
	return stale
}

// An ipuzClue is a clue in any of its forms: a text, a pair of number and text, or an object.
type ipuzClue struct {
	Number       ipuzCell
	Numbers      []ipuzCell
	Clue, Answer string
	Cells        []json.RawMessage
	Continued    []struct {
		Direction string
		Number    ipuzCell
	}
	isEmpty bool // a place for a clue that nobody has written yet
}

// parseClue leaves a part empty if it is not as the format says.
func parseClue(raw json.RawMessage) (c ipuzClue) {
	var pair [2]ipuzCell
	switch {
	case json.Unmarshal(raw, &c.Clue) == nil:
	case json.Unmarshal(raw, &pair) == nil:
		c.Number, c.Clue = pair[0], pair[1].text
	default:
		_ = json.Unmarshal(raw, &c)
		return c
	}
	c.isEmpty = c.Clue == ""
	return c
}

// sortClues parts the file's clues into those that still hold for a grid, with an empty clue in place of each other one, and those others.
func (f *ipuzFile) sortClues(now Grid) (fresh map[string][]json.RawMessage, stale []StaleClue) {
	was, err := f.grid()
	if err != nil || slices.Equal(was.Rows(), now.Rows()) { // a bare grid has no clues
		return f.clues, nil
	}
	entries, sameShape := f.labelledEntries(was), slices.Equal(was.Entries(), now.Entries())
	fresh = map[string][]json.RawMessage{}
	for _, heading := range slices.Sorted(maps.Keys(f.clues)) {
		direction, _, _ := strings.Cut(heading, ":")
		fresh[heading] = slices.Clone(f.clues[heading])
		for i, raw := range f.clues[heading] {
			clue, empty := parseClue(raw), json.RawMessage(`""`)
			if len(clue.Numbers) == 0 {
				clue.Numbers = []ipuzCell{clue.Number}
			}
			if number := clue.Numbers[0].text; number != "" {
				empty = encode([]json.RawMessage{encodeLabel(number), empty})
			} else if inOrder := entries[direction]; i < len(inOrder) { // clues with no numbers go by their order
				clue.Numbers[0].text = inOrder[i].label
			}
			if !clue.isEmpty && !(sameShape && clue.holds(entries, direction, was, now)) {
				fresh[heading][i], stale = empty, append(stale, StaleClue{direction, clue.Numbers[0].text, raw})
			}
		}
	}
	return fresh, stale
}

func encodeLabel(label string) json.RawMessage {
	if n, err := strconv.Atoi(label); err == nil {
		return encode(n)
	}
	return encode(label)
}

// A labelledEntry is an entry with what the file's clues call it, which need not be its usual number.
type labelledEntry struct {
	Entry
	label string
}

// labelledEntries returns the entries of the file's grid by direction.
func (f *ipuzFile) labelledEntries(g Grid) map[string][]labelledEntry {
	entries := map[string][]labelledEntry{}
	for _, e := range g.Entries() {
		label := f.puzzle[e.Row][e.Col].text
		if label == "" || label == "0" || label == f.empty.text {
			label = strconv.Itoa(e.Number)
		}
		entries[e.heading()] = append(entries[e.heading()], labelledEntry{e, label})
	}
	return entries
}

// holds reports whether the clue's answer is the same in both grids. If its cells cannot be told, it may not be.
func (c *ipuzClue) holds(entries map[string][]labelledEntry, direction string, was, now Grid) bool {
	var parts [][2]string // the direction and the label of each entry that the answer runs through
	for _, number := range c.Numbers {
		parts = append(parts, [2]string{direction, number.text})
	}
	for _, next := range c.Continued {
		parts = append(parts, [2]string{cmp.Or(next.Direction, direction), next.Number.text})
	}
	before, after, cells := "", "", 0
	for _, part := range parts {
		i := slices.IndexFunc(entries[part[0]], func(e labelledEntry) bool { return e.label == part[1] })
		if i < 0 {
			return false
		}
		e := entries[part[0]][i].Entry
		before, after, cells = before+was.Word(e), after+now.Word(e), cells+e.Len
	}
	return len(c.Cells) <= cells && (before == after || string(parseRow(strings.ReplaceAll(c.Answer, "-", ""))) == after)
}

// heading returns the entry's direction as ipuz names it.
func (e Entry) heading() string {
	if e.Down {
		return "Down"
	}
	return "Across"
}

// headingIn returns the name of the list that has the entry's clue: its direction, perhaps with a title, as in "Across:Horizontal".
func (e Entry) headingIn(clues map[string][]json.RawMessage) string {
	for _, name := range slices.Sorted(maps.Keys(clues)) {
		if strings.HasPrefix(name, e.heading()+":") {
			return name
		}
	}
	return e.heading()
}

// withAllClues adds an empty clue, in its place, for each entry that has none.
func withAllClues(clues map[string][]json.RawMessage, entries []Entry) map[string][]json.RawMessage {
	all := map[string][]json.RawMessage{}
	maps.Copy(all, clues)
	for _, e := range entries {
		direction, at := e.headingIn(clues), 0
		for i, clue := range all[direction] {
			if n, _ := strconv.Atoi(parseClue(clue).Number.text); n == e.Number || n == 0 { // clues with no numbers go by their order
				at = -1
				break
			} else if n < e.Number {
				at = i + 1
			}
		}
		if at >= 0 {
			all[direction] = slices.Insert(all[direction], at, fmt.Appendf(nil, `[%d,""]`, e.Number))
		}
	}
	return all
}
