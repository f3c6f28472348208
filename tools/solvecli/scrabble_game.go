package solvecli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"unicode"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/scrabble"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// scrabbleFlags returns the flags that choose the rules, then a command's own, then those that choose words.
func (s dictionaries) scrabbleFlags(own ...cli.Flag) []cli.Flag {
	return s.flags(append([]cli.Flag{
		&cli.StringFlag{Name: "game", Usage: "the `GAME`: scrabble, wwf, super, erudit or a file", DefaultText: "scrabble", TakesFile: true},
		&cli.StringFlag{Name: "tiles", Usage: "the tile `SET`: en, ru, ru-alt, erudit, fr, de, es, pl, wwf, super or a file",
			DefaultText: "the game's; for scrabble, en or ru by each letter's script", TakesFile: true},
	}, own...)...)
}

// namedOrFile returns the built-in value that a flag names, or else parses the file.
// So a built-in name comes before a file of that name, which ./ reaches.
func namedOrFile[T any](c *cli.Context, flag string, builtIn, parse func(string) (T, error)) (T, error) {
	name := c.String(flag)
	value, unknown := builtIn(name)
	if unknown == nil {
		return value, nil
	}
	if _, err := os.Stat(name); name != "-" && errors.Is(err, fs.ErrNotExist) {
		return value, fmt.Errorf("--%s: %w, and no file has that name", flag, unknown)
	}
	text, err := cmdline.ReadText(c, name, maxScrabbleText)
	if err != nil {
		return value, err
	}
	if value, err = parse(text); err != nil {
		err = fmt.Errorf("%s: %w", cmdline.InputName(name), err)
	}
	return value, err
}

// readRules returns the rules that --game and --tiles name.
func readRules(c *cli.Context) (*scrabble.Rules, error) {
	rules, err := namedOrFile(c, "game", scrabble.GameRules, scrabble.ParseRules)
	if err != nil {
		return nil, err
	}
	file := c.String("game")
	if c.String("tiles") != "" {
		tiles, err := namedOrFile(c, "tiles", scrabble.TileSet, answer.ParseTiles)
		if err != nil {
			return nil, err
		}
		rules, file = rules.WithTiles(tiles), c.String("tiles")
	}
	for _, note := range rules.Tiles().Notes() {
		cmdline.Notef(c, "note: %s: %s", cmdline.InputName(file), note)
	}
	return rules, nil
}

// followSetup changes the rules to what a position or a record asks for, unless the flags have settled that.
func followSetup(c *cli.Context, rules *scrabble.Rules, setup scrabble.Setup) (*scrabble.Rules, error) {
	if c.String("game") != "" {
		return rules, nil
	}
	asked, err := scrabble.GameRules(setup.Game)
	if err != nil {
		return nil, fmt.Errorf("it is for the game %.30q, which is not built in; give --game", setup.Game)
	}
	if c.String("tiles") != "" {
		return asked.WithTiles(rules.Tiles()), nil
	}
	if setup.Tiles == "" {
		return asked, nil
	}
	tiles, err := scrabble.TileSet(setup.Tiles)
	if err != nil {
		return nil, fmt.Errorf("it is for the tile set %.30q, which is not built in; give --tiles FILE", setup.Tiles)
	}
	return asked.WithTiles(tiles), nil
}

// noteLexicon says that the lexicon which a position or a record names is not in use, unless the user has chosen the words.
func noteLexicon(c *cli.Context, name string) {
	if name != "" && !c.IsSet("words") && !c.IsSet("dict") {
		cmdline.Notef(c, "note: the lexicon %.30q is not built in, so other words are used; give its list with --words FILE", name)
	}
}

// openScrabble returns the game of these rules. The script of input, the user's rack and board, helps to choose the dictionary.
func (s dictionaries) openScrabble(c *cli.Context, rules *scrabble.Rules, input string) (*scrabble.Game, error) {
	byScript, _ := scrabble.TileSet("")
	tiles := rules.Tiles()
	if tiles != byScript && !strings.ContainsFunc(input, unicode.IsLetter) {
		input = tiles.String() // all that tells the language of blanks
	}
	dict, err := s.open(c, input)
	if err != nil {
		return nil, err
	}
	game := scrabble.NewGame(dict, rules)
	if tiles != byScript {
		noteMismatch(c, game)
	}
	return game, nil
}

// noteMismatch says if the tiles are for another language than the words.
func noteMismatch(c *cli.Context, game *scrabble.Game) {
	const hint = "give a list in the tiles' language with --words, or other --tiles"
	some := func(names []string) string {
		if len(names) > 6 {
			names = append(names[:5], "others")
		}
		return strings.Join(names, ", ")
	}
	var names []string
	unused, missing := game.Mismatch()
	for _, tile := range unused {
		names = append(names, tile.String())
	}
	switch {
	case unused != nil:
		cmdline.Notef(c, "note: the tiles do not suit the dictionary, where no word has %s; %s", some(names), hint)
	case missing != nil:
		cmdline.Notef(c, "note: the tiles do not suit the dictionary: none spells %s; %s", some(strings.Split(string(missing), "")), hint)
	case !c.IsSet("words") && !c.IsSet("dict") && game.Rules().Tiles().Score("é") > 0: // French tiles have the letters of English
		cmdline.Notef(c, "note: the tiles may not suit the built-in dictionary; %s", hint)
	}
}

// readPosition returns the board of --board, which is rows or a CGP line, and the rules for it.
func readPosition(c *cli.Context, rules *scrabble.Rules) (scrabble.Position, *scrabble.Rules, error) {
	p, path := scrabble.Position{Board: rules.EmptyBoard()}, c.String("board")
	if !c.IsSet("board") {
		return p, rules, nil
	}
	text, err := cmdline.ReadText(c, path, maxScrabbleText)
	if err != nil {
		return p, nil, err
	}
	if p.Board, err = rules.ParseBoard(text); err != nil && answer.IsCGP(text) {
		p, rules, err = parseCGP(c, rules, text)
	} else if err != nil && answer.IsGCG(text) {
		err = errors.New("this is a game record; scrabble replay --turn N lists the moves of one of its turns")
	} else if err != nil && !c.IsSet("game") {
		super, _ := scrabble.GameRules("super")
		if _, fault := super.ParseBoard(text); fault == nil {
			err = errors.New("the board has 21 rows; add --game super")
		}
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", cmdline.InputName(path), err)
	}
	return p, rules, err
}

func parseCGP(c *cli.Context, rules *scrabble.Rules, text string) (scrabble.Position, *scrabble.Rules, error) {
	if strings.Contains(strings.TrimSpace(text), "\n") {
		return scrabble.Position{}, nil, errors.New("a CGP position is one line; scrabble best takes many")
	}
	p, err := scrabble.ParseCGP(text)
	if err != nil {
		return p, nil, err
	}
	if rules, err = followSetup(c, rules, p.Setup); err != nil {
		return p, nil, err
	}
	if p.Bonus != nil {
		rules = rules.WithBonus(*p.Bonus)
	}
	noteLexicon(c, p.Lexicon)
	return p, rules, nil
}

// readRack takes all the arguments as one rack, so that it may be typed with spaces. With none it returns otherwise, unless that is empty.
func readRack(c *cli.Context, otherwise string) (string, error) {
	rack := cmp.Or(strings.Join(c.Args().Slice(), " "), otherwise)
	if rack == "-" {
		return cmdline.ReadText(c, "-", maxScrabbleText)
	} else if rack == "" {
		return "", cmdline.Args(c, 1, -1)
	}
	return rack, nil
}
