package answer

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/solver/scrabble"
)

// ScrabbleRules are what the Scrabble questions have in common. What they leave empty follows the position or the record.
type ScrabbleRules struct {
	Game  string `json:"game"`
	Tiles string `json:"tiles"` // if they are not the game's own
	Bonus *int   `json:"bonus,omitempty"`
	// Load, if not nil, returns the file that a field names, if no built-in game or tile set has that name.
	Load func(field, name string) (string, error) `json:"-"`
}

// builtInOrFile returns the built-in value of a name, or else parses the file of that name.
func builtInOrFile[T any](q ScrabbleRules, field, name string, builtIn, parse func(string) (T, error)) (T, error) {
	value, unknown := builtIn(name)
	if unknown == nil || q.Load == nil {
		return value, unknown
	}
	text, err := q.Load(field, name)
	if errors.Is(err, fs.ErrNotExist) {
		return value, InField(field, message.Errorf("%w, and no file has that name", unknown))
	} else if err != nil {
		return value, err
	}
	value, err = parse(text)
	return value, InField(field, err)
}

func (q ScrabbleRules) read(f Front) (*scrabble.Rules, error) {
	field := "game"
	rules, err := builtInOrFile(q, field, q.Game, scrabble.GameRules, scrabble.ParseRules)
	if err != nil {
		return nil, err
	}
	if q.Tiles != "" {
		field = "tiles"
		tiles, err := builtInOrFile(q, field, q.Tiles, scrabble.TileSet, parseTiles)
		if err != nil {
			return nil, err
		}
		rules = rules.WithTiles(tiles)
	}
	for _, note := range rules.Tiles().Notes() {
		f.Note(InField(field, message.Errorf("%s", note)))
	}
	return rules, nil
}

// parseTiles reads a file of tiles: a table with a header, or else lines such as "D, G = 2".
func parseTiles(text string) (*scrabble.Tiles, error) {
	// The solver knows the columns' names, so it finds the header among the rows.
	_, table, lines, notTable := wordlist.ReadTable(strings.NewReader(text), "", wordlist.Options{NoHeader: true, AllRows: true})
	rows := make([]scrabble.TileRow, len(table))
	for i, cells := range table {
		rows[i] = scrabble.TileRow{Line: lines[i], Cells: cells}
	}
	tiles, err := scrabble.TilesFromRows(rows)
	if notTable != nil || errors.Is(err, scrabble.ErrNoHeader) {
		return scrabble.ParseTiles(text)
	}
	return tiles, err
}

// follow changes the rules to what a position or a record asks for, unless the question has settled that.
func (q ScrabbleRules) follow(rules *scrabble.Rules, setup scrabble.Setup) (*scrabble.Rules, error) {
	if q.Game != "" {
		return rules, nil
	}
	asked, err := scrabble.GameRules(setup.Game)
	if err != nil {
		return nil, Advised{message.Errorf("it is for the game %.30q, which is not built in", setup.Game), GiveGame}
	}
	tiles := rules.Tiles()
	if q.Tiles == "" && setup.Tiles == "" {
		return asked, nil
	} else if q.Tiles == "" {
		if tiles, err = scrabble.TileSet(setup.Tiles); err != nil {
			return nil, Advised{message.Errorf("it is for the tile set %.30q, which is not built in", setup.Tiles), GiveTiles}
		}
	}
	return asked.WithTiles(tiles), nil
}

// A scrabbleGame is a game with the front end that asks about it.
type scrabbleGame struct {
	*scrabble.Game
	front        Front
	chosen       bool     // the user named the dictionary
	files        []string // of the user's own words
	otherLexicon string   // what a record names, if that is not in use
}

// open returns the game of some rules. The script of typed, the user's rack and board, helps to choose the dictionary.
func (q ScrabbleRules) open(f Front, rules *scrabble.Rules, typed string) (g scrabbleGame, err error) {
	byScript, _ := scrabble.TileSet("")
	tiles := rules.Tiles()
	if tiles != byScript && !strings.ContainsFunc(typed, unicode.IsLetter) {
		typed = tiles.String() // blanks have no script, so the tiles' script decides
	}
	dict, err := f.Open(Need{Script: typed})
	if err != nil {
		return g, err
	}
	words, err := dict.shown()
	if err != nil {
		return g, err
	}
	if q.Bonus != nil {
		rules = rules.WithBonus(*q.Bonus)
	}
	if g = (scrabbleGame{scrabble.NewGame(words, rules), f, dict.Chosen, dict.Files, ""}); tiles != byScript {
		g.noteMismatch()
	}
	return g, nil
}

// noteMismatch says if the tiles are for another language than the words.
func (g scrabbleGame) noteMismatch() {
	some := func(names []string) string {
		if len(names) > 6 {
			names = append(names[:5], "...")
		}
		return strings.Join(names, ", ")
	}
	var note error
	switch unused, missing := g.Mismatch(); {
	case unused != nil:
		note = message.Errorf("the tiles do not suit the dictionary, where no word has %s", some(convert(unused, scrabble.Square.String)))
	case missing != nil:
		note = message.Errorf("the tiles do not suit the dictionary: no tile spells %s", some(strings.Split(string(missing), "")))
	case !g.chosen && g.Rules().Tiles().Score("é") > 0: // French tiles have the letters of English
		note = message.Errorf("the tiles may not suit the built-in dictionary")
	default:
		return
	}
	g.front.Note(Advised{note, OtherWordsOrTiles})
}

// noteLexicon says that the lexicon which a position or a record names is not in use, unless the user has brought a list.
func (g scrabbleGame) noteLexicon(name string) {
	if name != "" && g.files == nil {
		g.front.Note(Advised{message.Errorf("the lexicon %.30q is not built in, so other words are used", name), GiveLexicon})
	}
}

// mayBeLexicon reports whether no lexicon is named, or one of the user's lists has its name.
func (g scrabbleGame) mayBeLexicon(name string) bool {
	return name == "" || slices.ContainsFunc(g.files, func(file string) bool { return strings.Contains(strings.ToLower(file), strings.ToLower(name)) })
}

// noteNothing gives the note that a rack has no answer, and adds why if the dictionary is for another script.
func (g scrabbleGame) noteNothing(rack string, note error) {
	tiles := slices.DeleteFunc(g.Rules().Tiles().Spell(rack), func(t scrabble.Tile) bool { return t.Missing })
	if len(tiles) > 0 && !slices.ContainsFunc(tiles, g.hasUseFor) {
		note = Advised{message.Errorf("%w: the dictionary has none of the rack's letters", note), OtherWords}
	}
	g.front.Note(note)
}

// hasUseFor is true of a tile whose letter some word has, and of any tile of several letters.
func (g scrabbleGame) hasUseFor(t scrabble.Tile) bool {
	return t.Letter < 0 || g.Dict().Letter(t.Letter) != dawg.NoLetter
}

// ScrabbleLayout asks what a game's board and tiles are.
type ScrabbleLayout struct{ ScrabbleRules }

// A Layout is a game's empty board, and the tiles that the dictionary has a use for.
type Layout struct {
	Premiums [][][2]int   `json:"premiums"` // each square's factors, for a letter and for a word
	Start    Cell         `json:"start"`
	Tiles    []ScoredTile `json:"tiles"`
}

func (q ScrabbleLayout) Answer(f Front) (l Layout, err error) {
	rules, err := q.read(f)
	if err != nil {
		return l, err
	}
	game, err := q.open(f, rules, "")
	if err != nil {
		return l, err
	}
	for _, row := range diagramOf(rules, rules.EmptyBoard(), scrabble.Move{}).Squares {
		l.Premiums = append(l.Premiums, convert(row, func(s Square) [2]int { return s.Premium }))
	}
	l.Start[0], l.Start[1] = rules.Start()
	l.Tiles = convert(slices.DeleteFunc(rules.Tiles().All(), func(t scrabble.Tile) bool { return !game.hasUseFor(t) }), scoredTile)
	return l, nil
}
