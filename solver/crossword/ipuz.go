package crossword

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// A Puzzle is a grid, with all else that its ipuz file had: title, clues, circles and so on.
// Change the grid's letters as you like. To change its blocks, use [Puzzle.Edited].
type Puzzle struct {
	Grid   Grid
	fields map[string]json.RawMessage
}

// ParsePuzzle reads an ipuz crossword, or else a grid as [ParseGrid] does. The
// letters of an ipuz file are those of its solution, and any that its puzzle gives away.
func ParsePuzzle(file string) (*Puzzle, error) {
	trimmed := strings.TrimFunc(file, text.IsSpace)
	if inside, ok := strings.CutPrefix(trimmed, "ipuz("); ok { // the format's first version
		trimmed = strings.TrimRight(inside, ");")
	} else if !strings.HasPrefix(trimmed, "{") {
		g, err := ParseGrid(file)
		if err != nil {
			return nil, err
		}
		return &Puzzle{Grid: g}, nil
	}
	if len(file) > maxTextBytes {
		return nil, message.Errorf("too long for a puzzle: the limit is %d bytes", maxTextBytes)
	}
	p := new(Puzzle)
	err := json.Unmarshal([]byte(trimmed), &p.fields)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		err = message.Errorf("the JSON has a mistake near byte %d", int64(strings.Index(file, trimmed))+syntax.Offset)
	} else if err == nil {
		var parsed ipuzFile
		if parsed, err = p.parsed(); err == nil {
			p.Grid, err = parsed.grid()
		}
	}
	if err != nil {
		return nil, message.Errorf("cannot read it as ipuz: %w", err)
	}
	return p, nil
}

// An ipuzFile is the fields that say what the grid and its clues are.
type ipuzFile struct {
	kind             []string
	dimensions       struct{ Width, Height int }
	block, empty     ipuzCell
	puzzle, solution [][]ipuzCell
	styles           map[string]json.RawMessage
	clues            map[string][]json.RawMessage
	setAside         []StaleClue
}

func (p *Puzzle) parsed() (f ipuzFile, err error) {
	f.block.text, f.empty.text = "#", "0"
	err = cmp.Or(field(p, "kind", &f.kind), field(p, "dimensions", &f.dimensions), field(p, "block", &f.block), field(p, "empty", &f.empty),
		field(p, "puzzle", &f.puzzle), field(p, "solution", &f.solution), field(p, "styles", &f.styles), field(p, "clues", &f.clues),
		field(p, setAsideField, &f.setAside))
	return f, err
}

func field[T any](p *Puzzle, name string, value *T) error {
	if raw, ok := p.fields[name]; ok && json.Unmarshal(raw, value) != nil {
		return message.Errorf("%q is not as the format says", name)
	}
	return nil
}

// An ipuzCell is a cell of a puzzle or of a solution: null, a number, a string or an object.
type ipuzCell struct {
	isNull bool
	text   string // a puzzle's label, or a solution's letter
	value  string // an object's letter
	style  json.RawMessage
}

func (c *ipuzCell) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case 'n':
		c.isNull = true
	case '"':
		return json.Unmarshal(data, &c.text)
	case '{':
		var object struct {
			Cell, Value ipuzCell
			Style       json.RawMessage
		}
		err := json.Unmarshal(data, &object)
		*c = ipuzCell{object.Cell.isNull, object.Cell.text, object.Value.text, object.Style}
		return err
	default:
		c.text = string(data)
	}
	return nil
}

func (f *ipuzFile) grid() (Grid, error) {
	if !slices.ContainsFunc(f.kind, func(kind string) bool { return strings.Contains(kind, "ipuz.org/crossword") }) {
		return nil, message.Errorf(`its "kind" is not a crossword`)
	}
	var g Grid
	for r, row := range f.puzzle {
		g = append(g, make([]rune, len(row)))
		for c := range row {
			var err error
			if g[r][c], err = f.cell(r, c); err != nil {
				return nil, message.Errorf("%s %w", cellName(r, c), err)
			}
		}
	}
	if err := g.check(); err != nil {
		return nil, err
	}
	if size := f.dimensions; size.Height != len(g) || size.Width != len(g[0]) {
		return nil, message.Errorf("it has %d rows and %d columns, and its dimensions say %d and %d", len(g), len(g[0]), size.Height, size.Width)
	}
	if f.solution != nil && !slices.EqualFunc(f.solution, f.puzzle, func(a, b []ipuzCell) bool { return len(a) == len(b) }) {
		return nil, message.Errorf("its solution is not the size of its puzzle")
	}
	return g, nil
}

func (f *ipuzFile) cell(r, c int) (rune, error) {
	label, solved := f.puzzle[r][c], ipuzCell{}
	if r < len(f.solution) && c < len(f.solution[r]) {
		solved = f.solution[r][c]
	}
	style, name := label.style, ""
	if json.Unmarshal(style, &name) == nil {
		style = f.styles[name]
	}
	var bars struct{ Barred string }
	if _ = json.Unmarshal(style, &bars); bars.Barred != "" { // any other style is only kept
		return 0, message.Errorf("has a bar, and only blocks can end an entry here")
	}
	letter := strings.TrimSpace(cmp.Or(solved.value, solved.text))
	if label.isNull || label.text == f.block.text || letter == f.block.text {
		return Block, nil
	}
	if letter == "" || letter == "0" || letter == f.empty.text {
		letter = cmp.Or(strings.TrimSpace(label.value), string(Free))
	}
	if cells := parseRow(letter); len(cells) == 1 && cells[0] != Block {
		return cells[0], nil
	}
	return 0, message.Errorf("has %.20q, and a cell takes one letter here", letter)
}

// IPUZ returns the puzzle as an ipuz file, with the grid as its solution. It keeps
// all that the puzzle was read with, and adds an empty clue for each entry that has none. A clue
// whose answer has changed moves to the field "lexbake:set-aside"; see [Puzzle.StaleClues].
func (p *Puzzle) IPUZ() []byte {
	fields := p.complete().fields
	var lines [][]byte
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		lines = append(lines, fmt.Appendf(nil, "  %s: %s", encode(name), encode(fields[name])))
	}
	return slices.Concat([]byte("{\n"), bytes.Join(lines, []byte(",\n")), []byte("\n}\n"))
}

// complete returns the puzzle with all the fields that its file gets.
func (p *Puzzle) complete() *Puzzle {
	f, _ := p.parsed() // ParsePuzzle has checked it
	fields := map[string]json.RawMessage{
		"version": encode("http://ipuz.org/v2"),
		"kind":    encode([]string{"http://ipuz.org/crossword#1"}),
	}
	maps.Copy(fields, p.fields)
	delete(fields, "checksum") // of the old solution
	if fresh, stale := f.sortClues(p.Grid); stale != nil {
		f.clues, fields["clues"] = fresh, encode(fresh)
		fields[setAsideField] = encode(append(f.setAside, stale...))
	}

	labels, solution := make([][]json.RawMessage, len(p.Grid)), make([][]json.RawMessage, len(p.Grid))
	empty, width, isLabelled := json.RawMessage("0"), 0, false
	if raw, ok := fields["empty"]; ok {
		empty = raw
	}
	for r, row := range p.Grid {
		for c, cell := range row {
			label, letter, old := empty, empty, ipuzCell{}
			if r < len(f.puzzle) && c < len(f.puzzle[r]) {
				old = f.puzzle[r][c]
			}
			switch {
			case old.isNull:
				label, letter = json.RawMessage("null"), json.RawMessage("null")
			case cell == Block:
				label, letter = encode(f.block.text), encode(f.block.text)
			case cell != Free:
				written := string(text.Capital(cell))
				if written == f.block.text || written == f.empty.text { // a file may mark its blocks with X
					written = string(cell)
				}
				letter = encode(written)
			}
			isLabelled = isLabelled || old.style != nil || old.value != "" || cell != Block && !slices.Contains([]string{"", "0", f.empty.text}, old.text)
			labels[r], solution[r], width = append(labels[r], label), append(solution[r], letter), len(row)
		}
	}
	isUsual := true // the labels are the usual numbers, which clues can then name
	for _, e := range p.Grid.Entries() {
		labels[e.Row][e.Col] = encode(e.Number)
		isUsual = isUsual && (!isLabelled || e.Row < len(f.puzzle) && e.Col < len(f.puzzle[e.Row]) && f.puzzle[e.Row][e.Col].text == strconv.Itoa(e.Number))
	}
	if !isLabelled {
		fields["puzzle"] = encode(labels)
	}
	if isUsual {
		fields["clues"] = encode(withAllClues(f.clues, p.Grid.Entries()))
	}
	fields["dimensions"], fields["solution"] = encode(map[string]int{"width": width, "height": len(p.Grid)}), encode(solution)
	return &Puzzle{p.Grid, fields}
}

// encode returns a value that cannot fail to encode, on one line.
func encode[T any](value T) json.RawMessage {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // the format's strings are HTML already
	_ = encoder.Encode(value)
	return bytes.TrimSpace(out.Bytes())
}

// CanReplace reports whether the puzzle may be written over a file with no loss but that of
// another fill. The file must be the one that the puzzle was read from, or what [Puzzle.IPUZ]
// writes for some fill, either of this puzzle or of a bare grid.
func (p *Puzzle) CanReplace(file string) bool {
	old, err := ParsePuzzle(file)
	if err != nil || old.fields == nil {
		return false
	}
	isOld := func(fields map[string]json.RawMessage) bool {
		return bytes.Equal(encode((&Puzzle{old.Grid, fields}).complete().fields), encode(old.fields))
	}
	return bytes.Equal(encode(p.fields), encode(old.fields)) || isOld(p.fields) || isOld(nil)
}
