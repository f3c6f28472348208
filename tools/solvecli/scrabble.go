package solvecli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
)

// maxScrabbleText is the most bytes of a board, a rack or a tile file.
const maxScrabbleText = 64 << 10

const gamesHelp = "Games are scrabble, wwf (Words With Friends), super (21x21), erudit, or a file of rules.\n" +
	"Tile sets are en, ru, ru-alt, erudit, fr, de, es, pl, wwf, super, or a file with a letter\n" +
	"and its points on each line. A tile of several letters is written [CH]. ru-alt is ru\n" +
	"except that Ч is 4, not 5, and Ф is 8, not 10. With no --game or --tiles, Latin letters\n" +
	"are valued by en and Cyrillic letters by ru.\n\n"

func scrabbleGroup() command {
	return command{
		usage: "score words and moves, find the best moves, solve endgames and replay games",
		help: gamesHelp + "Examples:\n" +
			"   lexsolve scrabble score quiz ёж\n" +
			"   lexsolve scrabble rack 'retain?'\n" +
			"   lexsolve scrabble moves AEIRSTZ --board game.txt\n" +
			"   lexsolve scrabble play 8D garden --game wwf\n" +
			"   lexsolve scrabble replay final.gcg",
		subcommands: []entry{
			{"score", scrabbleScore}, {"rack", scrabbleRack}, {"moves", scrabbleMoves}, {"play", scrabblePlay}, {"best", scrabbleBest},
			{"endgame", scrabbleEndgame}, {"replay", scrabbleReplay}, {"learn", scrabbleLearn},
		},
	}
}

// withRules adds to a command the flags that choose the rules. A built-in name comes before a file of that name, which ./ reaches.
func withRules(rules *answer.ScrabbleRules, cmd command) command {
	cmd.flags = append([]cli.Flag{
		textFlag(&rules.Game, "game", "the `GAME`: scrabble, wwf, super, erudit or a file", "scrabble"),
		textFlag(&rules.Tiles, "tiles", "the tile `SET`: en, ru, ru-alt, erudit, fr, de, es, pl, wwf, super or a file", "the game's; for scrabble, en or ru by each letter's script"),
	}, cmd.flags...)
	do := cmd.do
	cmd.do = func(r *run) error {
		rules.Load = func(field, path string) (string, error) {
			if _, err := os.Stat(path); path != "-" && errors.Is(err, fs.ErrNotExist) {
				return "", err
			}
			return r.read(field, path, maxScrabbleText)
		}
		return do(r)
	}
	return cmd
}

func scrabbleRack() command {
	var q answer.ScrabbleRack
	return withRules(&q.ScrabbleRules, command{
		args: "RACK", usage: "list the words that a rack makes, best first",
		help: "? is a blank. Each line has a word, the sum of its tiles with no premiums or bonus,\n" +
			"and the tiles, with small letters for blanks.\n\n" + gamesHelp + "Examples:\n" +
			"   lexsolve scrabble rack 'retain?' --limit 10\n" +
			"   lexsolve scrabble rack ракетаё",
		least: 1, most: anyNumber, flags: []cli.Flag{intFlag(&q.Limit, "limit", "list the best `N` words; 0 is no limit", "")},
		do: func(r *run) (err error) {
			if q.Rack, err = r.textOrInput(r.args(), maxScrabbleText); err != nil {
				return err
			}
			return ask(r, q, func(a answer.Words[answer.RackWord]) {
				width := 0
				for _, w := range a.Words {
					width = max(width, utf8.RuneCountInString(w.Word))
				}
				printEach(r, a.Words, func(w answer.RackWord) string { return fmt.Sprintf("%-*s %3d  %s", width, w.Word, w.Score, w.Tiles) })
			})
		},
	})
}
