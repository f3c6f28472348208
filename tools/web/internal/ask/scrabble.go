package ask

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/scrabble"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

const maxMoves = 200

// A setup names a game, and the tiles and the bonus if they are not the game's own.
type setup struct {
	Game  string `json:"game"`
	Tiles string `json:"tiles"`
	Bonus *int   `json:"bonus,omitempty"`
}

func (s setup) rules() (*scrabble.Rules, error) {
	rules, err := scrabble.GameRules(s.Game)
	if err != nil {
		return nil, err
	}
	if s.Bonus != nil {
		rules = rules.WithBonus(*s.Bonus)
	}
	if s.Tiles == "" {
		return rules, nil
	}
	tiles, err := scrabble.TileSet(s.Tiles)
	if err != nil {
		return nil, err
	}
	return rules.WithTiles(tiles), nil
}

func (s setup) open(r *request) (*scrabble.Game, error) {
	rules, err := s.rules()
	if err != nil {
		return nil, err
	}
	dict, err := r.open()
	if err != nil {
		return nil, err
	}
	return scrabble.NewGame(dict.Dict, rules), nil
}

// A layout is what the page needs to draw a game.
type layout struct {
	Premiums [][][2]int          `json:"premiums"` // each square's factors, for a letter and for a word
	Start    [2]int              `json:"start"`
	Tiles    []answer.ScoredTile `json:"tiles"` // those that the dictionary has a use for
}

func describeGame(r *request, q setup) (layout, error) {
	game, err := q.open(r)
	if err != nil {
		return layout{}, err
	}
	rules := game.Rules()
	l := layout{Premiums: make([][][2]int, rules.Side()), Tiles: []answer.ScoredTile{}}
	l.Start[0], l.Start[1] = rules.Start()
	for row := range rules.Side() {
		for col := range rules.Side() {
			letter, word := rules.Premium(row, col)
			l.Premiums[row] = append(l.Premiums[row], [2]int{letter, word})
		}
	}
	for line := range strings.Lines(rules.Tiles().String()) { // a tile's line starts with its name
		name, rest, _ := strings.Cut(line, " ")
		tiles := rules.Tiles().Spell(name)
		if len(tiles) != 1 || tiles[0].Missing || strings.HasPrefix(rest, "=") {
			continue
		}
		if t := tiles[0]; t.Letter < 0 || game.Dict().Letter(t.Letter) != dawg.NoLetter {
			l.Tiles = append(l.Tiles, answer.ScoredTile{Letter: scrabble.Letters(t.Letter), Points: t.Points})
		}
	}
	return l, nil
}

type movesQuestion struct {
	setup
	Board    string // as in CGP, where a small letter is always a blank
	Rack     string
	Has      string // keeps the moves whose word has this text
	Distinct bool
}

type moveList struct {
	Count int    `json:"count"` // of all legal moves
	Moves []move `json:"moves"`
}

type move struct {
	answer.Move
	Leave string `json:"leave"` // the rack after it
}

func findMoves(r *request, q movesQuestion) (moveList, error) {
	game, err := q.open(r)
	if err != nil {
		return moveList{}, err
	}
	p, err := scrabble.ParseCGP(q.Board)
	if err != nil {
		return moveList{}, inField("board", err)
	}
	opts, has := scrabble.MoveOptions{Limit: maxMoves, EachWordOnce: q.Distinct}, answer.Folding(game.Dict()).Normalize(answer.Trim(q.Has))
	if has != "" {
		opts.Limit = 0
	}
	result, err := game.Moves(p.Board, q.Rack, opts)
	if err != nil && (strings.HasPrefix(err.Error(), "square ") || strings.HasPrefix(err.Error(), "the board ")) {
		return moveList{}, inField("board", err)
	} else if err != nil {
		return moveList{}, err
	}
	list, rack := moveList{result.Count, []move{}}, rackTiles(q.Rack, game.Rules().Tiles())
	for _, m := range result.Moves {
		if len(list.Moves) < maxMoves && strings.Contains(m.Word, has) {
			list.Moves = append(list.Moves, move{answer.MoveOn(p.Board, m), leave(rack, m)})
		}
	}
	return list, nil
}

// rackTiles returns the name of each tile of a rack that the solver has accepted, with ? for a blank.
func rackTiles(rack string, set *scrabble.Tiles) (names []string) {
	for rack = norm.NFC.String(rack); rack != ""; {
		r, size := utf8.DecodeRuneInString(rack)
		if r == '[' {
			size = max(size, strings.IndexByte(rack, ']')+1)
		}
		if strings.ContainsRune("?_*", r) {
			names = append(names, "?")
		} else if r == '[' || unicode.IsLetter(r) {
			for _, tile := range set.Spell(rack[:size]) {
				names = append(names, scrabble.Square{Letter: tile.Letter}.String())
			}
		}
		rack = rack[size:]
	}
	return names
}

func leave(rack []string, m scrabble.Move) string {
	rack = slices.Clone(rack)
	for _, p := range m.Placed {
		name := p.Square.String()
		if p.Blank {
			name = "?"
		}
		if i := slices.Index(rack, name); i >= 0 {
			rack = slices.Delete(rack, i, i+1)
		}
	}
	return strings.Join(rack, "")
}

func boardText(board scrabble.Grid) string { return strings.Join(strings.Fields(board.String()), "/") }
