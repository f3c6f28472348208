package ask

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/solver/crossword"
)

// A puzzle is what the page keeps of a crossword. Its strings are HTML, as in ipuz.
type puzzle struct {
	Grid   string            `json:"grid"`
	Title  string            `json:"title"`
	Author string            `json:"author"`
	Clues  map[string]string `json:"clues"` // by the entry's place
}

// openPuzzle reads an ipuz file, or the rows of a grid.
func openPuzzle(r *request, _ struct{}) (puzzle, error) {
	text, err := r.fileText()
	if err != nil {
		return puzzle{}, inField("file", err)
	}
	parsed, err := crossword.ParsePuzzle(text)
	if err != nil {
		return puzzle{}, inField("file", err)
	}
	var file struct {
		Title, Author string
		Clues         map[string][]clue
	}
	_ = json.Unmarshal(parsed.IPUZ(), &file) // a field of another type is left empty
	p := puzzle{strings.Join(parsed.Grid.Rows(), "/"), file.Title, file.Author, map[string]string{}}
	places := map[string][]crossword.Entry{}
	for _, e := range parsed.Grid.Entries() {
		places[directionOf(e)] = append(places[directionOf(e)], e)
	}
	for heading, clues := range file.Clues {
		direction, _, _ := strings.Cut(heading, ":")
		for i, c := range clues {
			for j, e := range places[direction] {
				if c.text != "" && (c.number == strconv.Itoa(e.Number) || c.number == "" && i == j) {
					p.Clues[placeOf(e)] = c.text
				}
			}
		}
	}
	return p, nil
}

func directionOf(e crossword.Entry) string {
	if e.Down {
		return "Down"
	}
	return "Across"
}

// A clue of ipuz is its text alone, a pair of number and text, or an object.
type clue struct{ number, text string }

func (c *clue) UnmarshalJSON(data []byte) error {
	var (
		pair   [2]json.RawMessage
		object struct{ Number, Clue json.RawMessage }
	)
	if json.Unmarshal(data, &object) == nil {
		pair = [2]json.RawMessage{object.Number, object.Clue}
	} else if json.Unmarshal(data, &pair) != nil {
		pair[1] = data
	}
	c.number = strings.Trim(string(pair[0]), `"`)
	_ = json.Unmarshal(pair[1], &c.text) // a clue may have no text
	return nil
}

func (c clue) MarshalJSON() ([]byte, error) {
	text, err := json.Marshal(c.text)
	return fmt.Appendf(nil, "[%s,%s]", c.number, text), err
}

type savedPuzzle struct {
	IPUZ string `json:"ipuz"`
}

func savePuzzle(_ *request, p puzzle) (savedPuzzle, error) {
	grid, err := crossword.ParseGrid(p.Grid)
	if err != nil {
		return savedPuzzle{}, err
	}
	clues := map[string][]clue{}
	for _, e := range grid.Entries() {
		clues[directionOf(e)] = append(clues[directionOf(e)], clue{strconv.Itoa(e.Number), p.Clues[placeOf(e)]})
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal((&crossword.Puzzle{Grid: grid}).IPUZ(), &fields); err != nil {
		return savedPuzzle{}, err
	}
	fields["clues"], _ = json.Marshal(clues) // strings and numbers always encode
	for name, text := range map[string]string{"title": p.Title, "author": p.Author} {
		if text != "" {
			fields[name], _ = json.Marshal(text)
		}
	}
	file, err := json.Marshal(fields)
	return savedPuzzle{string(file) + "\n"}, err
}
