// Package solvecli is the lexsolve program without its dictionaries. A main
// that hands it one is a complete solver with only that list baked in:
//
//	func main() { solvecli.Main(solvecli.Dictionary{Name: "club", Dict: Dict}) }
package solvecli

import (
	"io"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// A Dictionary is a baked word list that --dict can name.
type Dictionary struct {
	Name   string
	Dict   *dawg.Dict
	Notice string // credit and licence, for the licenses command
	// Rude, if not nil, has the words that are not offered from Dict without --rude. --family leaves those of all dictionaries out of any list.
	Rude *dawg.Dict
	// Leaves, if not nil, returns the Scrabble leaves of a tile set, as leaves.For does. The first dictionary's serve for all words.
	Leaves func(tileSet string) func(leave string) (float32, bool)
}

// Main runs the solver on the process's arguments and streams, and exits.
//
// The first dictionary is the default. Cyrillic input picks the first one that
// has Cyrillic letters.
func Main(dicts ...Dictionary) {
	os.Exit(Run(os.Args, os.Stdin, os.Stdout, os.Stderr, dicts...))
}

// Run is Main with its arguments, the program's name first, and its streams
// given. It returns the exit code: 0 for success, 1 for a clean "no", and 2 for
// bad input or usage.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer, dicts ...Dictionary) int {
	app := &cli.App{
		Name:     "lexsolve",
		HelpName: "lexsolve",
		Usage:    "solve word puzzles from baked dictionaries",
		Description: "Examples:\n" +
			"   lexsolve boggle solve pers/latg/sine/ters\n" +
			"   lexsolve rect find 5x5\n" +
			"   lexsolve crossword fill grid.txt\n" +
			"   lexsolve scrabble rack 'retain?'\n" +
			"   lexsolve word anagram ракета",
		Commands: dictionaries(dicts).build(args[min(1, len(args)):], []entry{
			{"boggle", boggleGroup}, {"rect", rectGroup}, {"crossword", crosswordGroup}, {"magic", magicGroup},
			{"scrabble", scrabbleGroup}, {"word", wordGroup}, {"merge", merge}, {"licenses", licenses},
		}),
	}
	return cmdline.Run(app, args, stdin, stdout, stderr)
}
