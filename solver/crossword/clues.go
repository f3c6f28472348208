package crossword

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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
	_, stale := p.file.cluesFor(p.Grid)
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
}

// parseClue leaves a part empty if it is not as the format says.
func parseClue(raw json.RawMessage) (c ipuzClue) {
	if pair := [2]ipuzCell{}; json.Unmarshal(raw, &pair) == nil {
		c.Number, c.Clue = pair[0], pair[1].text
	} else if json.Unmarshal(raw, &c.Clue) != nil {
		_ = json.Unmarshal(raw, &c)
	}
	return c
}

// A clue is one of a file's clues, with the entries of its answer.
type clue struct {
	heading string          // of its list: a direction, perhaps with a title, as in "Across:Horizontal"
	raw     json.RawMessage // nil for a new one
	label   string
	text    string  // HTML
	entries []Entry // nil if they cannot be told
}

func (c clue) direction() string {
	direction, _, _ := strings.Cut(c.heading, ":")
	return direction
}

func (e Entry) direction() string {
	if e.Down {
		return "Down"
	}
	return "Across"
}

// reference returns the clue of an entry whose answer starts in e.
func (e Entry) reference() string { return fmt.Sprintf("See %d %s", e.Number, e.direction()) }

func (f *ipuzFile) readClues(lists map[string][]json.RawMessage) {
	labels, byName, inOrder := f.labels(f.grid), map[[2]string]Entry{}, map[string][]Entry{}
	for _, e := range f.grid.Entries() {
		byName[[2]string{e.direction(), labels[[2]int{e.Row, e.Col}]}] = e
		inOrder[e.direction()] = append(inOrder[e.direction()], e)
	}
	for _, heading := range slices.Sorted(maps.Keys(lists)) {
		for i, raw := range lists[heading] {
			parsed := parseClue(raw)
			c := clue{heading: heading, raw: raw, text: parsed.Clue}
			names := [][2]string{{c.direction(), parsed.Number.text}}
			for i, number := range parsed.Numbers {
				names = append(names[:i], [2]string{c.direction(), number.text})
			}
			if entries := inOrder[c.direction()]; names[0][1] == "" && i < len(entries) { // clues with no numbers go by their order
				names[0][1] = labels[[2]int{entries[i].Row, entries[i].Col}]
			}
			for _, next := range parsed.Continued {
				direction, _, _ := strings.Cut(next.Direction, ":")
				names = append(names, [2]string{cmp.Or(direction, c.direction()), next.Number.text})
			}
			cells := 0
			for _, name := range names {
				if e, ok := byName[name]; ok && name[1] != "" {
					c.entries, cells = append(c.entries, e), cells+e.Len
				}
			}
			if c.label = names[0][1]; len(c.entries) < len(names) || len(parsed.Cells) > cells {
				c.entries = nil
			}
			f.clues = append(f.clues, c)
		}
	}
}

// movedClues returns the file's clues with their entries in g, which are those that start in the same cells.
// If the blocks or bars have changed, a clue drops the fields that name other entries or cells, and so links none.
func (f *ipuzFile) movedClues(g Grid) []clue {
	if g.sameShape(f.grid) {
		return slices.Clone(f.clues)
	}
	byStart, moved := map[Entry]Entry{}, slices.Clone(f.clues)
	for _, e := range g.Entries() {
		byStart[e.start()] = e
	}
	for i := range moved {
		c := &moved[i]
		if c.entries == nil {
			continue
		}
		e, ok := byStart[c.entries[0].start()]
		if c.entries = nil; ok {
			c.entries, c.label = []Entry{e}, strconv.Itoa(e.Number)
		}
		if parts := (object{}); json.Unmarshal(c.raw, &parts) == nil {
			for _, name := range []string{"numbers", "label", "continued", "references", "cells"} {
				delete(parts, name)
			}
			c.raw = encode(parts)
		}
	}
	return moved
}

func (g Grid) answer(entries []Entry) (letters string) {
	for _, e := range entries {
		letters += g.Word(e)
	}
	return letters
}

// cluesFor returns the file's clues for another grid. Those that no longer hold are emptied or dropped, and returned as stale.
func (f *ipuzFile) cluesFor(g Grid) (clues []clue, stale []StaleClue) {
	sameShape, sameLetters := g.sameShape(f.grid), slices.Equal(g.Rows(), f.grid.Rows())
	for i, c := range f.movedClues(g) {
		old, answer := f.clues[i], g.answer(c.entries)
		holds := sameShape && sameLetters ||
			c.entries != nil && (answer == f.grid.answer(old.entries) || answer == lettersOf(parseClue(old.raw).Answer))
		if !holds && c.text != "" {
			stale, c.text = append(stale, StaleClue{old.direction(), old.label, old.raw}), ""
			if parts := (object{}); json.Unmarshal(c.raw, &parts) == nil { // what else was written for the old answer goes with it
				maps.DeleteFunc(parts, func(name string, _ json.RawMessage) bool {
					return !slices.Contains([]string{"number", "numbers", "label", "continued", "cells", "answer", "enumeration"}, name)
				})
				c.raw = encode(parts)
			}
		}
		if sameShape || c.entries != nil {
			clues = append(clues, c)
		}
	}
	return clues, stale
}

func lettersOf(answer string) string {
	return cellText(strings.Map(func(r rune) rune {
		if unicode.IsPunct(r) {
			return -1
		}
		return r
	}, answer))
}

// editedClues returns the file's clues for another grid, with the given texts.
func (f *ipuzFile) editedClues(g Grid, given map[Entry]string) (clues []clue) {
	texts, sameShape := map[Entry]string{}, g.sameShape(f.grid)
	for e, text := range given {
		texts[e.start()] = text
	}
	isClued := map[Entry]bool{}
	for _, c := range f.movedClues(g) {
		for i, e := range c.entries {
			written := texts[e.start()]
			if i > 0 && written == c.entries[0].reference() { // Puzzle.Text made that up
				texts[e.start()] = ""
			} else if i == 0 && !isClued[e] {
				if isClued[e] = true; !sameText(plainText(c.text), written) {
					c.text = markup(written)
				}
			}
		}
		if sameShape || c.entries != nil {
			clues = append(clues, c)
		}
	}
	for _, e := range g.Entries() {
		if written := texts[e.start()]; !isClued[e] && written != "" {
			clues = f.withClue(clues, e, markup(written))
		}
	}
	return clues
}

// withClue adds a clue for an entry, in its place.
func (f *ipuzFile) withClue(clues []clue, e Entry, text string) []clue {
	added, at := clue{heading: e.direction(), text: text, entries: []Entry{e}}, 0
	for i, c := range clues {
		if c.direction() != e.direction() {
			continue
		}
		if added.heading = c.heading; c.entries == nil || cmp.Or(c.entries[0].Row-e.Row, c.entries[0].Col-e.Col) < 0 {
			at = i + 1
		}
	}
	return slices.Insert(clues, at, added)
}

// encodeClues returns the field "clues", with an empty clue for each entry that has a label and is in no clue.
func (f *ipuzFile) encodeClues(g Grid, clues []clue) json.RawMessage {
	labels, sameShape := f.labels(g), g.sameShape(f.grid)
	for _, e := range g.Entries() {
		label := labels[[2]int{e.Row, e.Col}]
		isOf := func(c clue) bool {
			return slices.Contains(c.entries, e) || c.entries == nil && c.direction() == e.direction() && c.label == label
		}
		if label != "" && !slices.ContainsFunc(clues, isOf) {
			clues = f.withClue(clues, e, "")
		}
	}
	lists := map[string][]json.RawMessage{}
	for _, c := range clues {
		if c.raw == nil {
			c.label = cmp.Or(labels[[2]int{c.entries[0].Row, c.entries[0].Col}], strconv.Itoa(c.entries[0].Number))
		}
		lists[c.heading] = append(lists[c.heading], c.encode(g, f.grid, sameShape))
	}
	return encode(lists)
}

// encode returns the clue in the form that the file gave it. Its answer follows the grid.
func (c clue) encode(g, was Grid, sameShape bool) json.RawMessage {
	old, parts := parseClue(c.raw), object{}
	if json.Unmarshal(c.raw, &parts) != nil || parts == nil {
		switch {
		case c.raw != nil && c.text == old.Clue && sameShape:
			return c.raw
		case c.raw != nil && old.Number.text == "" && sameShape:
			return encode(c.text)
		}
		return encode([]json.RawMessage{encodeLabel(c.label), encode(c.text)})
	}
	changes, answer := object{}, g.answer(c.entries)
	if c.text != old.Clue || parts["clue"] == nil {
		changes["clue"] = encode(c.text)
	}
	if !sameShape {
		changes["number"] = encodeLabel(c.label)
	}
	if c.entries != nil && answer != was.answer(c.entries) && answer != lettersOf(old.Answer) {
		var words, lengths []string
		for _, e := range c.entries {
			words = append(words, Cell{Text: g.Word(e)}.Capitals())
			lengths = append(lengths, strconv.Itoa(utf8.RuneCountInString(g.Word(e))))
		}
		if strings.Contains(answer, Free) {
			words = nil
		}
		for name, value := range map[string][]string{"answer": words, "enumeration": lengths} {
			if parts[name] != nil && (c.text == "" || name == "answer" || old.Answer != "") { // a draft's enumeration is for the fill to come
				changes[name] = encode(strings.Join(value, " "))
			}
		}
	}
	if len(changes) == 0 {
		return c.raw
	}
	maps.Copy(parts, changes)
	return encode(parts)
}

func encodeLabel(label string) json.RawMessage {
	if n, err := strconv.Atoi(label); err == nil && strconv.Itoa(n) == label {
		return encode(n)
	}
	return encode(label)
}
