package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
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
	}, listFlags())
}

// listFlags returns the flags that read reads.
func listFlags() []cli.Flag {
	const category = "Values:"
	return append([]cli.Flag{
		&cli.StringSliceFlag{Category: category, Name: "value", Usage: "bake a map: Get returns this `COLUMN` or JSON field; in a JSON object, 2 is the values"},
		&cli.StringFlag{Category: category, Name: "value-type", Usage: "the values' `TYPE`: string, int, float, bool, a sized number, or a type of the package whose constants they name", DefaultText: "string"},
		&cli.BoolFlag{Category: category, Name: "ignore-case", Usage: "fold a map's keys as a word list's are"},
		&cli.BoolFlag{Category: category, Name: "keep-order", Usage: "make Index and At follow the file's order"},
	}, cmdline.ListFlags()...)
}

// read returns the lists that the arguments name.
func read(c *cli.Context, tap func(path string) io.Writer) (*cmdline.Lists, error) {
	opts := wordlist.Options{MinWeight: cmdline.MinWeight(c), KeepOrder: c.Bool("keep-order"), IgnoreCase: c.Bool("ignore-case")}
	for _, column := range c.StringSlice("value") {
		opts.Fields = append(opts.Fields, wordlist.Field{Column: column, Type: c.String("value-type")})
	}
	goFile := slices.IndexFunc(c.Args().Slice(), func(list string) bool { return filepath.Ext(list) == ".go" })
	switch {
	case len(opts.Fields) > 1:
		return nil, errors.New("--value is given twice; give it once")
	case slices.Contains(c.StringSlice("value"), "") || opts.Fields == nil && c.IsSet("value-type"):
		return nil, errors.New("name the values' column with --value COLUMN")
	case goFile >= 0 && opts.Fields != nil && !c.IsSet("format"):
		return nil, fmt.Errorf("%s is Go source: write its map to a .json file once with encoding/json, and bake that with --value 2", c.Args().Get(goFile))
	}
	if err := cmdline.Args(c, 1, -1); err != nil {
		return nil, err
	}
	return cmdline.ReadLists(c, c.Args().Slice(), opts, tap)
}

// build returns the dictionary of the lists that the arguments name, and the lists.
func build(c *cli.Context, tap func(path string) io.Writer) (*dawg.Dict, *cmdline.Lists, error) {
	lists, err := read(c, tap)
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
	return dict, lists, err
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
		Flags:       append(listFlags(), &cli.BoolFlag{Name: "json", Usage: "print a line of JSON for each key, with its value and weight"}),
		Action: func(c *cli.Context) error {
			lists, err := read(c, nil)
			if err != nil {
				return err
			}
			if c.Bool("json") {
				return emit.JSON(c.App.Writer, &lists.List)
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
		Flags:       listFlags(),
		Action: func(c *cli.Context) error {
			dict, _, err := build(c, nil)
			if err != nil {
				return err
			}
			return emit.DOT(c.App.Writer, dict)
		},
	}
}
