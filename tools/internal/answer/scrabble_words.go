package answer

import (
	"cmp"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble"
)

// ScrabbleScore asks for the sums of any number of words' tiles. Its answer is a function that scores one word.
type ScrabbleScore struct {
	ScrabbleRules
	Explain bool // lists the tiles
	Check   bool // looks the words up
}

// A ScoredTile is one term of a score.
type ScoredTile struct {
	Letter  string `json:"letter"`
	Points  int    `json:"points"`
	Missing bool   `json:"missing,omitempty"`
	Name    string `json:"-"` // as on a board: A or [CH]
}

func scoredTile(t scrabble.Tile) ScoredTile {
	return ScoredTile{scrabble.Letters(t.Letter), t.Points, t.Missing, scrabble.Square{Letter: t.Letter}.String()}
}

// A ScoredWord is the sum of a word's tiles.
type ScoredWord struct {
	Word    string       `json:"word"`
	Score   int          `json:"score"`
	Tiles   []ScoredTile `json:"tiles,omitempty"`
	Known   *bool        `json:"known,omitempty"`
	Missing []rune       `json:"-"` // the characters that have no tile
}

func (q ScrabbleScore) Answer(f Front) (func(word string) (ScoredWord, error), error) {
	rules, err := q.read(f)
	var pick func(word string) (*Dictionary, error)
	if err == nil && q.Check {
		pick, err = byScript(f)
	}
	games := map[*Dictionary]*scrabble.Game{}
	return func(word string) (ScoredWord, error) {
		w, tiles := ScoredWord{Word: word}, rules.Tiles().Spell(word)
		for _, tile := range tiles {
			if w.Score += tile.Points; tile.Missing {
				w.Missing = append(w.Missing, tile.Letter)
			}
		}
		if q.Explain {
			w.Tiles = convert(tiles, scoredTile)
		}
		if !q.Check {
			return w, nil
		}
		dict, err := pick(word)
		if err != nil {
			return w, err
		}
		if games[dict] == nil {
			words, err := dict.shown()
			if err != nil {
				return w, err
			}
			games[dict] = scrabble.NewGame(words, rules)
		}
		_, known := games[dict].Lookup(word)
		w.Known = &known
		return w, nil
	}, err
}

// ScrabbleRack asks for the words that a rack makes, the best first.
type ScrabbleRack struct {
	ScrabbleRules
	Rack  string
	Limit int
}

// A RackWord is a word that a rack makes.
type RackWord struct {
	Word  string `json:"word"`
	Tiles string `json:"tiles"`
	Score int    `json:"score"`
}

func (q ScrabbleRack) Answer(f Front) (a Words[RackWord], err error) {
	rules, err := q.read(f)
	if err = cmp.Or(checkLimit(q.Limit), err); err != nil {
		return a, err
	}
	game, err := q.open(f, rules, q.Rack)
	if err != nil {
		return a, err
	}
	words, err := game.Words(q.Rack, q.Limit)
	if err == nil && len(words) == 0 {
		game.noteNothing(q.Rack, message.Errorf("no words"))
	}
	return Words[RackWord]{convert(words, func(w scrabble.Word) RackWord { return RackWord(w) })}, err
}
