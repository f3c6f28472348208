package answer

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/solver/crossword"
)

// A Crossword is a grid with its entries. With no fill it has no rows, and names the fault.
type Crossword struct {
	Rows    []string `json:"rows"`
	Entries []Entry  `json:"entries,omitempty"`
	Worst   *float64 `json:"worst,omitempty"` // of the weights of the entries that were filled
	Mean    *float64 `json:"mean,omitempty"`
	Fault   []string `json:"fault,omitempty"`
	Reason  string   `json:"reason,omitempty"`
}

// An Entry is a numbered word of a crossword.
type Entry struct {
	Name      string   `json:"name"`
	Number    int      `json:"number"`
	Direction string   `json:"direction"`
	Row       int      `json:"row"`
	Col       int      `json:"col"`
	Word      string   `json:"word"`
	Weight    *float64 `json:"weight"` // nil for a word that the dictionary lacks
	Given     bool     `json:"given,omitempty"`
}

// CrosswordOf returns the answer for a grid that was made from given.
func CrosswordOf(filler *crossword.Filler, given, grid crossword.Grid) Crossword {
	c := Crossword{Rows: grid.Rows()}
	var weights []float64
	sum := 0.0
	for _, e := range grid.Entries() {
		entry := Entry{e.String(), e.Number, "across", e.Row, e.Col, grid.Word(e), nil, !strings.ContainsRune(given.Word(e), crossword.Free)}
		if e.Down {
			entry.Direction = "down"
		}
		if weight, ok := filler.Weight(entry.Word); ok {
			if entry.Weight = &weight; !entry.Given {
				weights, sum = append(weights, weight), sum+weight
			}
		}
		c.Entries = append(c.Entries, entry)
	}
	if weights != nil {
		c.Worst, c.Mean = new(slices.Min(weights)), new(sum/float64(len(weights)))
	}
	return c
}

// NoFill returns the answer for a grid that cannot be filled.
func NoFill(err *crossword.NoFillError) Crossword {
	c := Crossword{Rows: []string{}, Reason: err.Error()}
	for _, e := range err.Entries {
		c.Fault = append(c.Fault, e.String())
	}
	return c
}

// ThemeWords returns the words of a theme, which has commas, semicolons or line ends between
// them. If it has none of those, spaces part the words.
func ThemeWords(theme string) (words []string) {
	const separators = ",;\r\n"
	if !strings.ContainsAny(Trim(theme), separators) {
		return strings.Fields(theme)
	}
	for word := range strings.FieldsFuncSeq(theme, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if word = Trim(word); word != "" {
			words = append(words, word)
		}
	}
	return words
}

// A Candidate is a word that fits an entry.
type Candidate struct {
	Word   string  `json:"word"`
	Weight float64 `json:"weight"`
}

// Candidates returns the answer for an entry.
func Candidates(words []crossword.Word) Words[Candidate] {
	list := make([]Candidate, len(words))
	for i, w := range words {
		list[i] = Candidate(w)
	}
	return Words[Candidate]{list}
}
