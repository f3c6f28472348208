package ask

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/solver/crossword"
)

// An ipuzFile is all the fields of a puzzle's file, and beside them those that the page reads.
type ipuzFile struct {
	fields        map[string]json.RawMessage
	title, author string
	cells         [][]json.RawMessage
	clues         map[string][]*clue // by heading
	entries       []crossword.Entry
}

func ipuzOf(p *crossword.Puzzle) *ipuzFile {
	f := &ipuzFile{entries: p.Grid.Entries()}
	_ = json.Unmarshal(p.IPUZ(), &f.fields) // it is an object
	// A field that is missing, or of another type, is left empty.
	_ = json.Unmarshal(f.fields["title"], &f.title)
	_ = json.Unmarshal(f.fields["author"], &f.author)
	_ = json.Unmarshal(f.fields["puzzle"], &f.cells)
	_ = json.Unmarshal(f.fields["clues"], &f.clues)
	return f
}

// A styledCell is the form of a puzzle's cell that has more than a label, such as a circle.
type styledCell struct {
	Cell  json.RawMessage `json:"cell"`
	Style json.RawMessage `json:"style"`
}

// takeOver copies what still holds from a file with other blocks: the cells' styles, and the fields that do not describe the grid.
func (f *ipuzFile) takeOver(old *ipuzFile) {
	for name, value := range old.fields {
		if !slices.Contains([]string{"dimensions", "puzzle", "solution", "saved", "block", "empty"}, name) {
			f.fields[name] = value
		}
	}
	for r := range min(len(f.cells), len(old.cells)) {
		for c := range min(len(f.cells[r]), len(old.cells[r])) {
			if cell := new(styledCell); json.Unmarshal(old.cells[r][c], cell) == nil && cell.Style != nil {
				f.cells[r][c] = mustJSON(styledCell{f.cells[r][c], cell.Style})
			}
		}
	}
	f.fields["puzzle"] = mustJSON(f.cells)
}

// labelOf returns the number by which the file's clues name an entry. It need not be the usual one.
func (f *ipuzFile) labelOf(e crossword.Entry) string {
	label := f.cells[e.Row][e.Col]
	if cell := new(styledCell); json.Unmarshal(label, cell) == nil {
		label = cell.Cell
	}
	if text := labelText(label); text != "" && text != cmp.Or(labelText(f.fields["empty"]), "0") {
		return text
	}
	return strconv.Itoa(e.Number)
}

// headingOf returns the name of the list that has an entry's clue: its direction, perhaps with a title, as in "Across:Horizontal".
func (f *ipuzFile) headingOf(e crossword.Entry) string {
	heading := "Across"
	if e.Down {
		heading = "Down"
	}
	for _, name := range slices.Sorted(maps.Keys(f.clues)) {
		if strings.HasPrefix(name, heading+":") {
			return name
		}
	}
	return heading
}

func (f *ipuzFile) cluesByPlace() map[string]*clue {
	clues, earlier := map[string]*clue{}, map[string]int{} // earlier counts the entries under each heading
	for _, e := range f.entries {
		heading, label := f.headingOf(e), f.labelOf(e)
		for i, c := range f.clues[heading] {
			if c != nil && (c.number == label || c.number == "" && i == earlier[heading]) {
				clues[placeOf(e)] = c
			}
		}
		earlier[heading]++
	}
	return clues
}

// A clue of ipuz is its text alone, a pair of number and text, or an object with those and more.
type clue struct {
	number, text string
	object       map[string]json.RawMessage // nil unless it has that form
}

func (c *clue) UnmarshalJSON(data []byte) error {
	var pair [2]json.RawMessage
	if json.Unmarshal(data, &c.object) == nil {
		pair = [2]json.RawMessage{c.object["number"], c.object["clue"]}
	} else if json.Unmarshal(data, &pair) != nil {
		pair[1] = data
	}
	c.number = labelText(pair[0])
	_ = json.Unmarshal(pair[1], &c.text) // a clue may have no text
	return nil
}

func (c *clue) MarshalJSON() ([]byte, error) {
	number, text := mustJSON(c.number), mustJSON(c.text)
	if n, err := strconv.Atoi(c.number); err == nil {
		number = mustJSON(n)
	}
	switch {
	case c.object != nil:
		object := maps.Clone(c.object)
		if object["clue"] = text; c.number != "" {
			object["number"] = number
		}
		return json.Marshal(object)
	case c.number == "":
		return text, nil
	}
	return json.Marshal([]json.RawMessage{number, text})
}

// labelText returns a JSON string's text, or a number's digits.
func labelText(label json.RawMessage) (text string) {
	if json.Unmarshal(label, &text) != nil {
		return string(label)
	}
	return text
}
