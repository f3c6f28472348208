package crossword

import (
	"bytes"
	"html"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// A Puzzle is a grid, with all else that its file had: title, clues, styles and so on. Change the grid as you like.
type Puzzle struct {
	Grid Grid
	file ipuzFile // a .puz file is held as ipuz too, and a bare grid has the zero value
	// source is the file as it was read. It is written again as it is, unless the grid has changed.
	source string
}

// ParsePuzzle reads an ipuz crossword or an Across Lite .puz file, or else a grid as [ParseGrid] does.
// The letters of an ipuz file are those of its solution, and any that its puzzle gives away.
func ParsePuzzle(file string) (*Puzzle, error) {
	trimmed := strings.TrimFunc(file, text.IsSpace)
	if inside, ok := strings.CutPrefix(trimmed, "ipuz("); ok { // the format's first version
		trimmed = strings.TrimRight(inside, ");")
	}
	switch {
	case len(file) > maxFileBytes:
		return nil, message.Errorf("too long for a puzzle: the limit is %d bytes", maxFileBytes)
	case IsPUZ(file):
		p, err := parsePUZ(file)
		if err != nil {
			return nil, message.Errorf("cannot read it as .puz: %w", err)
		}
		return p, nil
	case strings.HasPrefix(trimmed, "{"):
		f, err := parseIPUZ(trimmed, strings.Index(file, trimmed))
		if err != nil {
			return nil, message.Errorf("cannot read it as ipuz: %w", err)
		}
		return &Puzzle{f.grid.clone(), f, trimmed + "\n"}, nil
	}
	g, err := ParseGrid(file)
	if err != nil {
		return nil, err
	}
	return &Puzzle{Grid: g}, nil
}

func (p *Puzzle) isUnchanged() bool {
	return p.source != "" && p.Grid.equalFunc(p.file.grid, func(a, b Cell) bool { return a == b })
}

// Text is what people write for a puzzle, as plain text.
type Text struct {
	Title, Author, Copyright, Notes string
	Clues                           map[Entry]string
}

// fields returns the text's parts by their names in ipuz.
func (t *Text) fields() map[string]*string {
	return map[string]*string{"title": &t.Title, "author": &t.Author, "copyright": &t.Copyright, "notes": &t.Notes}
}

// Text returns what is written for the puzzle, without empty clues and those of answers that have changed.
// Where an answer runs on through more entries, those get a clue such as "See 1 Across".
func (p *Puzzle) Text() Text {
	t := Text{Clues: map[Entry]string{}}
	for name, part := range t.fields() {
		_ = decode(p.file.fields, name, part) // a field of another type is left empty
		*part = plainText(*part)
	}
	clues, _ := p.file.cluesFor(p.Grid)
	for _, c := range clues {
		for _, e := range c.entries[min(1, len(c.entries)):] {
			t.Clues[e] = c.entries[0].reference()
		}
	}
	for _, c := range slices.Backward(clues) { // of two clues for one entry, the first counts
		if written := plainText(c.text); written != "" && c.entries != nil {
			t.Clues[c.entries[0]] = written
		}
	}
	return t
}

// plainText returns the text of ipuz's HTML.
func plainText(markup string) string {
	var plain strings.Builder
	for {
		before, tag, _ := strings.Cut(markup, "<")
		name, after, isClosed := strings.Cut(tag, ">")
		if name = strings.ToLower(strings.TrimPrefix(name, "/")); isClosed && name != "" && 'a' <= name[0] && name[0] <= 'z' {
			if plain.WriteString(before); strings.HasPrefix(name, "br") {
				plain.WriteString("\n")
			}
			markup = after
		} else if isClosed { // a sign, as in "a < b"
			plain.WriteString(before + "<")
			markup = tag
		} else {
			return strings.TrimSpace(html.UnescapeString(plain.String() + markup))
		}
	}
}

// markup returns a text as ipuz's HTML.
func markup(plain string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\r\n", "<br>", "\n", "<br>").Replace(plain)
}

// sameText reports whether two texts differ in white space alone.
func sameText(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }

// Edited returns the puzzle with another grid and text. It keeps all else that still holds: the markup
// of a text that is the same, the cells' colours and, if the blocks and bars are the same, the file's own numbers.
func (p *Puzzle) Edited(g Grid, t Text) (*Puzzle, error) {
	if err := g.check(); err != nil {
		return nil, err
	}
	if sameShape := g.sameShape(p.file.grid); p.file.grid != nil {
		g = g.mapped(func(r, c int, cell Cell) Cell {
			if cell.Number = 0; sameShape {
				cell.Number = p.file.grid[r][c].Number
			}
			return cell
		})
	}
	fields := p.file.fieldsFor(g, p.file.editedClues(g, t.Clues), nil)
	for name, part := range t.fields() {
		var old string
		if _ = decode(p.file.fields, name, &old); sameText(plainText(old), *part) {
			continue
		} else if delete(fields, name); *part != "" {
			fields[name] = encode(markup(*part))
		}
	}
	return ParsePuzzle(string(encodeFile(fields)))
}

// CanReplace reports whether the puzzle may be written over a file with no loss but that of another fill. The file must be the
// one that the puzzle was read from, or what [Puzzle.IPUZ] or [Puzzle.PUZ] writes for some fill, either of this puzzle or of a bare grid.
func (p *Puzzle) CanReplace(file string) bool {
	old, err := ParsePuzzle(file)
	if err != nil || old.source == "" {
		return false
	}
	isWrittenAs := func(marks Grid, f ipuzFile) bool {
		fill := &Puzzle{file: f, Grid: old.Grid.mapped(func(r, c int, cell Cell) Cell {
			marked := marks.at(r, c)
			marked.Text = cell.Text
			return marked
		})}
		if IsPUZ(file) {
			written, _ := fill.PUZ()
			return string(written) == file
		}
		return bytes.Equal(encode(fill.fields()), encode(old.file.fields))
	}
	return old.source == p.source || isWrittenAs(p.Grid, p.file) || isWrittenAs(nil, ipuzFile{})
}
