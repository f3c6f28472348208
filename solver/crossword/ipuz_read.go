package crossword

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
)

// An object is a JSON object whose values stay as the file has them.
type object = map[string]json.RawMessage

// An ipuzFile is a file's fields, and what they say of its grid and clues.
type ipuzFile struct {
	fields           object
	block, empty     ipuzCell // what marks a block, and a cell with nothing in it
	puzzle, solution [][]ipuzCell
	styles           map[string]object
	setAside         []StaleClue

	grid  Grid
	clues []clue
}

// parseIPUZ reads JSON that starts at an offset of its file.
func parseIPUZ(text string, offset int) (f ipuzFile, err error) {
	err = json.Unmarshal([]byte(text), &f.fields)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return f, message.Errorf("the JSON has a mistake near byte %d", int64(offset)+syntax.Offset)
	}
	var (
		kind []string
		size struct{ Width, Height json.Number }
		list map[string][]json.RawMessage
	)
	f.block.text, f.empty.text = "#", "0"
	_ = decode(f.fields, "styles", &f.styles) // a style that cannot be read is only kept
	if err := cmp.Or(err, decode(f.fields, "kind", &kind), decode(f.fields, "dimensions", &size), decode(f.fields, "block", &f.block), decode(f.fields, "empty", &f.empty),
		decode(f.fields, "puzzle", &f.puzzle), decode(f.fields, "solution", &f.solution), decode(f.fields, "clues", &list), decode(f.fields, setAsideField, &f.setAside)); err != nil {
		return f, err
	}
	if !slices.ContainsFunc(kind, func(kind string) bool { return strings.Contains(kind, "ipuz.org/crossword") }) {
		return f, message.Errorf(`its "kind" is not a crossword`)
	}
	f.readGrid()
	if err := f.grid.check(); err != nil {
		return f, err
	}
	if string(size.Height) != strconv.Itoa(len(f.grid)) || string(size.Width) != strconv.Itoa(len(f.grid[0])) {
		return f, message.Errorf("it has %d rows and %d columns, and its dimensions say %.9s and %.9s", len(f.grid), len(f.grid[0]), cmp.Or(size.Height, "0"), cmp.Or(size.Width, "0"))
	}
	if f.solution != nil && !slices.EqualFunc(f.solution, f.puzzle, func(a, b []ipuzCell) bool { return len(a) == len(b) }) {
		return f, message.Errorf("its solution is not the size of its puzzle")
	}
	f.readNumbers()
	f.readClues(list)
	return f, nil
}

// decode reads a field into value, if there is such a field.
func decode[T any](fields object, name string, value *T) error {
	if raw, ok := fields[name]; ok && json.Unmarshal(raw, value) != nil {
		return message.Errorf("%q is not as the format says", name)
	}
	return nil
}

// An ipuzCell is a cell of a puzzle or of a solution: null, a number, a string, an object, or an array of answers that are all right.
type ipuzCell struct {
	raw    json.RawMessage
	isNull bool
	text   string // a puzzle's label, or a solution's letter
	value  string // an object's letter
	style  json.RawMessage
}

func (c *ipuzCell) UnmarshalJSON(data []byte) (err error) {
	switch data[0] {
	case 'n':
		c.isNull = true
	case '"':
		err = json.Unmarshal(data, &c.text)
	case '{':
		var parts struct {
			Cell, Value, Across ipuzCell
			Style               json.RawMessage
		}
		err = json.Unmarshal(data, &parts)
		*c = ipuzCell{nil, parts.Cell.isNull, parts.Cell.text, cmp.Or(parts.Value.text, parts.Across.text), parts.Style}
	case '[':
		var first [1]ipuzCell
		err = json.Unmarshal(data, &first)
		*c = first[0]
	default:
		c.text = string(data)
	}
	c.raw = slices.Clone(data)
	return err
}

func cellOf(cells [][]ipuzCell, row, col int) ipuzCell {
	if row < len(cells) && col < len(cells[row]) {
		return cells[row][col]
	}
	return ipuzCell{}
}

// isEmpty reports whether a label or a letter stands for none.
func (f *ipuzFile) isEmpty(text string) bool {
	return text == "" || text == f.empty.text || text == "0"
}

// style returns a cell's style, which it may name.
func (f *ipuzFile) style(cell ipuzCell) (style object) {
	var name string
	if json.Unmarshal(cell.style, &name) == nil {
		return f.styles[name]
	}
	_ = json.Unmarshal(cell.style, &style)
	return style
}

// styleText returns a text of the style of the puzzle's cell, or "".
func (f *ipuzFile) styleText(row, col int, name string) (text string) {
	if cell := cellOf(f.puzzle, row, col); cell.style != nil {
		_ = json.Unmarshal(f.style(cell)[name], &text)
	}
	return text
}

func (f *ipuzFile) readGrid() {
	for r, row := range f.puzzle {
		f.grid = append(f.grid, make([]Cell, len(row)))
		for c, label := range row {
			solved := cellOf(f.solution, r, c)
			letters := strings.TrimSpace(cmp.Or(solved.value, solved.text))
			cell := Cell{Text: Block, Circled: f.styleText(r, c, "shapebg") == "circle"}
			if !label.isNull && label.text != f.block.text && letters != f.block.text {
				if f.isEmpty(letters) || len(letters) == 1 && strings.Contains(".?_", letters) {
					letters = label.value
				}
				cell.Text = cmp.Or(cellText(letters), Free)
			}
			hasBar := func(row, col int, side string) bool {
				return strings.Contains(strings.ToUpper(f.styleText(row, col, "barred")), side)
			}
			cell.BarRight = c+1 < len(row) && (hasBar(r, c, "R") || hasBar(r, c+1, "L"))
			cell.BarBelow = r+1 < len(f.puzzle) && (hasBar(r, c, "B") || hasBar(r+1, c, "T"))
			f.grid[r][c] = cell
		}
	}
}

// readNumbers gives the grid the file's numbers, if those are not the usual ones and no two entries of a direction share one.
func (f *ipuzFile) readNumbers() {
	numbered, names, isUsual := f.grid.clone(), map[string]bool{}, true
	for _, e := range f.grid.Entries() {
		number, _ := strconv.Atoi(f.puzzle[e.Row][e.Col].text)
		if number < 1 || number > 9999 {
			continue
		}
		name := Entry{Number: number, Down: e.Down}.String()
		if names[name] {
			return
		}
		names[name], numbered[e.Row][e.Col].Number, isUsual = true, number, isUsual && number == e.Number
	}
	if !isUsual {
		f.grid = numbered
	}
}
