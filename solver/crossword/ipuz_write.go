package crossword

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// IPUZ returns the puzzle as an ipuz file, with the grid as its solution. It keeps all that the puzzle was read with.
// If the grid has changed, or there were no clues, it adds an empty clue for each entry that has none. A clue
// whose answer has changed moves to the field "lexbake:set-aside"; see [Puzzle.StaleClues].
func (p *Puzzle) IPUZ() []byte {
	if p.isUnchanged() && !IsPUZ(p.source) && p.file.clues != nil {
		return []byte(p.source)
	}
	return encodeFile(p.fields())
}

func (p *Puzzle) fields() object {
	clues, stale := p.file.cluesFor(p.Grid)
	return p.file.fieldsFor(p.Grid, clues, stale)
}

// encodeFile writes a field a line.
func encodeFile(fields object) []byte {
	var lines [][]byte
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		lines = append(lines, fmt.Appendf(nil, "  %s: %s", encode(name), encode(fields[name])))
	}
	return slices.Concat([]byte("{\n"), bytes.Join(lines, []byte(",\n")), []byte("\n}\n"))
}

// encode returns a value that cannot fail to encode, on one line.
func encode[T any](value T) json.RawMessage {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // the format's strings are HTML already
	_ = encoder.Encode(value)
	return bytes.TrimSpace(out.Bytes())
}

// fieldsFor returns the file's fields with another grid and other clues.
func (f *ipuzFile) fieldsFor(g Grid, clues []clue, stale []StaleClue) object {
	fields := object{"version": encode("http://ipuz.org/v2"), "kind": encode([]string{"http://ipuz.org/crossword#1"})}
	maps.Copy(fields, f.fields)
	if !slices.Equal(g.Rows(), f.grid.Rows()) {
		delete(fields, "checksum") // of the old solution
		delete(fields, "saved")    // a solver's progress with it
	}
	if stale != nil {
		fields[setAsideField] = encode(slices.Concat(f.setAside, stale))
	}
	w := gridWriter{f, g, g.sameShape(f.grid), f.labels(g)}
	labels, solution := make([][]json.RawMessage, len(g)), make([][]json.RawMessage, len(g))
	width := 0
	for r, row := range g {
		for c := range row {
			labels[r], solution[r], width = append(labels[r], w.puzzleCell(r, c)), append(solution[r], w.solutionCell(r, c)), len(row)
		}
	}
	fields["dimensions"] = encode(map[string]int{"width": width, "height": len(g)})
	fields["puzzle"], fields["solution"], fields["clues"] = encode(labels), encode(solution), f.encodeClues(g, clues)
	return fields
}

// labels returns, by cell, what g's entries are called in the file. The file's own labels hold while its blocks and bars do.
func (f *ipuzFile) labels(g Grid) map[[2]int]string {
	labels := map[[2]int]string{}
	if g.sameShape(f.grid) {
		for r, row := range f.puzzle {
			for c, label := range row {
				if g.isWhite(r, c) && !f.isEmpty(label.text) {
					labels[[2]int{r, c}] = label.text
				}
			}
		}
	}
	if len(labels) == 0 {
		for _, e := range g.Entries() {
			labels[[2]int{e.Row, e.Col}] = fmt.Sprint(e.Number)
		}
	}
	return labels
}

// A gridWriter writes a grid's cells. One that has not changed stays as the file has it.
type gridWriter struct {
	*ipuzFile
	now       Grid
	sameShape bool
	labels    map[[2]int]string
}

// mark returns a cell that has neither a label nor a letter.
func (w gridWriter) mark(r, c int) json.RawMessage {
	switch {
	case w.now[r][c].Text != Block:
		return encodeLabel(cmp.Or(w.empty.text, "0"))
	case cellOf(w.puzzle, r, c).isNull:
		return json.RawMessage("null")
	}
	return encode(cmp.Or(w.block.text, Block))
}

func (w gridWriter) solutionCell(r, c int) json.RawMessage {
	cell, old := w.now[r][c], cellOf(w.solution, r, c)
	switch written := cell.Capitals(); {
	case old.raw != nil && cell.Text == w.grid.at(r, c).Text && (cell.Text == Free || !w.isEmpty(strings.TrimSpace(cmp.Or(old.value, old.text)))):
		return old.raw
	case cell.Text == Block || cell.Text == Free:
		return w.mark(r, c)
	case written == w.block.text || written == w.empty.text: // a file may mark its blocks with X
		return encode(cell.Text)
	default:
		return encode(written)
	}
}

func (w gridWriter) puzzleCell(r, c int) json.RawMessage {
	cell, was, old := w.now[r][c], w.grid.at(r, c), cellOf(w.puzzle, r, c)
	label, isLabelled := w.labels[[2]int{r, c}]
	keepsValue := old.value == "" || cell.Text == was.Text
	if w.sameShape && cell.Circled == was.Circled && keepsValue && (!isLabelled || label == old.text) {
		return old.raw
	}
	written := object{"cell": w.mark(r, c)}
	if isLabelled {
		written["cell"] = encodeLabel(label)
	}
	if old.value != "" && keepsValue {
		written["value"] = encode(old.value)
	}
	style := object{}
	maps.Copy(style, w.style(old))
	if cell.Circled {
		style["shapebg"] = encode("circle")
	} else if was.Circled {
		delete(style, "shapebg")
	}
	if !w.sameShape {
		sides := ""
		if w.now.at(r-1, c).BarBelow {
			sides += "T"
		}
		if w.now.at(r, c-1).BarRight {
			sides += "L"
		}
		if delete(style, "barred"); sides != "" {
			style["barred"] = encode(sides)
		}
	}
	if len(style) > 0 {
		written["style"] = encode(style)
	}
	if len(written) == 1 {
		return written["cell"]
	}
	return encode(written)
}
