// Lexbake bakes word lists into Go source that holds a minimal DAWG as static
// tables.
//
// Add it to a module as a tool:
//
//	go get -tool github.com/lexbake/lexbake/tools/lexbake
//
// Put one line beside a list, and run "go generate":
//
//	//go:generate go tool lexbake generate reserved.txt -o reserved_gen.go --name Reserved
//
// The package then has a variable Reserved, a *dawg.Dict that is ready before
// main starts:
//
//	if Reserved.Contains(name) {
//		return errTaken
//	}
//
// With --value COLUMN the variable is a map, with a method Get. Several make a
// record, and --multi gives a key several values.
//
// With --lang bin the tables are one file, which dawg.Load searches in place. With
// --embed the Go file is short, and holds such a file by go:embed.
//
// With --layout compact the tables are a fifth the size and stay in flash. With
// --standalone the file imports nothing. With --check nothing is written, and
// the exit code is 1 if the file is stale.
//
// The commands stats, words and dot show a list's sizes, its cleaned words and
// its automaton. Run "lexbake --help" for all flags.
package main

import (
	"io"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func main() { os.Exit(run(os.Args, os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	app := &cli.App{
		Name:        "lexbake",
		HelpName:    "lexbake",
		Usage:       "bake word lists into Go source",
		Description: "Example:\n   lexbake generate words.txt -o dict_gen.go",
		Commands:    []*cli.Command{generateCommand(), statsCommand(), wordsCommand(), dotCommand()},
	}
	return cmdline.Run(app, args, stdin, stdout, stderr)
}
