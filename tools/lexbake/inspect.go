package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/emit"
	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// tableFlags returns the flags that build reads.
func tableFlags() []cli.Flag {
	return slices.Concat([]cli.Flag{
		&cli.StringFlag{Name: "layout", Value: string(gen.Fast), Usage: "the tables' `LAYOUT`: fast, or compact for a fifth the size; C has only compact"},
		&cli.BoolFlag{Name: "smaller", Usage: "use layout compact, and save up to a tenth of its bytes for slower look-ups"},
		&cli.BoolFlag{Name: "by-length", Usage: "add a root for each word length, for rectangle search"},
		&cli.BoolFlag{Name: "keep-order", Usage: "make Index and At follow the file's order"},
	}, cmdline.ListFlags())
}

// build returns the dictionary of the lists that the arguments name, and their rows.
func build(c *cli.Context, tap func(path string) io.Writer) (*dawg.Dict, []wordlist.Entry, error) {
	if err := cmdline.Args(c, 1, -1); err != nil {
		return nil, nil, err
	}
	lists, err := cmdline.ReadLists(c, c.Args().Slice(), wordlist.Options{MinWeight: cmdline.MinWeight(c)}, tap)
	if err != nil {
		return nil, nil, err
	}
	layout := gen.Layout(c.String("layout"))
	if c.Bool("smaller") && c.IsSet("layout") && layout != gen.Compact {
		return nil, nil, errors.New("--smaller is a form of layout compact: drop --layout")
	}
	if isC(c) || c.Bool("smaller") {
		layout = gen.Compact
	}
	dict, err := lists.Build(gen.Options{Layout: layout, Smaller: c.Bool("smaller"), ByLength: c.Bool("by-length")})
	if err == nil && layout == gen.Fast && dict.V1.Bits != "" {
		cmdline.Notef(c, "layout fast holds up to 8 million edges, so this list gets layout compact")
	}
	return dict, lists.Entries, err
}

func statsCommand() *cli.Command {
	return &cli.Command{
		Name:        "stats",
		Usage:       "count a list's words, states, edges and table bytes",
		ArgsUsage:   "LIST...",
		Description: "Example:\n   lexbake stats words.txt --layout compact",
		Flags:       append(tableFlags(), cmdline.JSONFlag()),
		Action: func(c *cli.Context) error {
			dict, _, err := build(c, nil)
			if err != nil {
				return err
			}
			s := gen.Measure(dict)
			if c.Bool("json") {
				return cmdline.WriteJSON(c, s)
			}
			fmt.Fprintf(c.App.Writer, "words        %d\nstates       %d\nedges        %d\ntable bytes  %d (layout %s)\n",
				s.Words, s.States, s.Edges, s.TableBytes, s.Layout)
			return nil
		},
	}
}

func wordsCommand() *cli.Command {
	return &cli.Command{
		Name:        "words",
		Usage:       "print the cleaned list, a word a line, in code-point order",
		ArgsUsage:   "LIST...",
		Description: "Example:\n   lexbake words export.csv --column name --min-len 3",
		Flags:       append(cmdline.ListFlags(), cmdline.JSONFlag()),
		Action: func(c *cli.Context) error {
			if err := cmdline.Args(c, 1, -1); err != nil {
				return err
			}
			lists, err := cmdline.ReadLists(c, c.Args().Slice(), wordlist.Options{MinWeight: cmdline.MinWeight(c)}, nil)
			if err != nil {
				return err
			}
			if c.Bool("json") {
				return cmdline.WriteJSON(c, map[string][]string{"words": lists.Words})
			}
			for _, word := range lists.Words {
				io.WriteString(c.App.Writer, word)
				io.WriteString(c.App.Writer, "\n")
			}
			return nil
		},
	}
}

func dotCommand() *cli.Command {
	return &cli.Command{
		Name:        "dot",
		Usage:       "print the automaton for Graphviz",
		ArgsUsage:   "LIST...",
		Description: "Example:\n   lexbake dot words.txt | dot -Tsvg > words.svg",
		Flags:       cmdline.ListFlags(),
		Action: func(c *cli.Context) error {
			dict, _, err := build(c, nil)
			if err != nil {
				return err
			}
			return emit.DOT(c.App.Writer, dict)
		},
	}
}
