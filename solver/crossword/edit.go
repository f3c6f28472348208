package crossword

import (
	"encoding/json"
	"slices"
)

// Text is what people write for a puzzle. Its strings are HTML, as in ipuz.
type Text struct {
	Title, Author string
	Clues         map[Entry]string
}

// Text returns the puzzle's title and author, and those of its clues that are not empty.
func (p *Puzzle) Text() Text {
	p = p.complete()
	f, _ := p.parsed() // ParsePuzzle has checked it
	text := Text{Clues: map[Entry]string{}}
	_, _ = field(p, "title", &text.Title), field(p, "author", &text.Author) // a field of another type is left empty
	for e, i := range f.clueIndexes(p.Grid) {
		if clue := parseClue(f.clues[e.headingIn(f.clues)][i]).Clue; clue != "" {
			text.Clues[e] = clue
		}
	}
	return text
}

// clueIndexes returns where each entry's clue is in the list under its heading. Clues with no numbers go by their order.
func (f *ipuzFile) clueIndexes(g Grid) map[Entry]int {
	indexes := map[Entry]int{}
	for _, entries := range f.labelledEntries(g) {
		for i, raw := range f.clues[entries[0].headingIn(f.clues)] {
			number := parseClue(raw).Number.text
			for order, e := range entries {
				if number == e.label || number == "" && i == order {
					indexes[e.Entry] = i
				}
			}
		}
	}
	return indexes
}

// Edited returns the puzzle with another grid and text. It keeps all else that still holds, such as circles and the copyright.
func (p *Puzzle) Edited(g Grid, text Text) *Puzzle {
	p = p.complete()
	old, _ := p.parsed()
	edited, sameBlocks := &Puzzle{g, p.fields}, slices.EqualFunc(p.Grid, g, func(a, b []rune) bool {
		return slices.EqualFunc(a, b, func(a, b rune) bool { return (a == Block) == (b == Block) })
	})
	if !sameBlocks {
		for _, name := range []string{"solution", "saved", "block", "empty", "clues"} {
			delete(edited.fields, name)
		}
		edited.fields["puzzle"] = old.styledLabels(g)
	}
	edited = edited.complete()
	now, _ := edited.parsed()

	// A clue that is an object keeps its other fields, if an entry still starts at its place.
	place := func(e Entry) Entry { return Entry{Down: e.Down, Row: e.Row, Col: e.Col} }
	oldClues := map[Entry]json.RawMessage{}
	for e, i := range old.clueIndexes(p.Grid) {
		list := old.clues[e.headingIn(old.clues)]
		oldClues[place(e)], list[i] = list[i], nil
	}
	clues := map[string][]json.RawMessage{}
	for _, entries := range now.labelledEntries(g) {
		heading := entries[0].headingIn(old.clues)
		for _, e := range entries {
			number, clue := encodeLabel(e.label), encode(text.Clues[e.Entry])
			written := encode([]json.RawMessage{number, clue})
			if object := map[string]json.RawMessage(nil); json.Unmarshal(oldClues[place(e.Entry)], &object) == nil && object != nil {
				object["number"], object["clue"] = number, clue
				written = encode(object)
			}
			clues[heading] = append(clues[heading], written)
		}
	}
	for heading, list := range old.clues {
		if sameBlocks { // the clues that belong to no one entry, such as those of a diagonal, still hold
			clues[heading] = append(clues[heading], slices.DeleteFunc(list, func(raw json.RawMessage) bool { return raw == nil })...)
		}
	}
	edited.fields["clues"] = encode(clues)
	for name, value := range map[string]string{"title": text.Title, "author": text.Author} {
		if delete(edited.fields, name); value != "" {
			edited.fields[name] = encode(value)
		}
	}
	return edited
}

// styledLabels returns the field "puzzle" for a grid: its usual labels, with the styles of the file's cells.
func (f *ipuzFile) styledLabels(g Grid) json.RawMessage {
	var labels [][]json.RawMessage
	_ = field((&Puzzle{Grid: g}).complete(), "puzzle", &labels) // complete has just written it
	for r := range min(len(labels), len(f.puzzle)) {
		for c := range min(len(labels[r]), len(f.puzzle[r])) {
			if style := f.puzzle[r][c].style; style != nil {
				labels[r][c] = encode(map[string]json.RawMessage{"cell": labels[r][c], "style": style})
			}
		}
	}
	return encode(labels)
}
