package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/emit"
	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// tableFlags returns the flags that the function build follows.
func tableFlags() []cli.Flag {
	return slices.Concat([]cli.Flag{
		&cli.StringFlag{Name: "layout", Usage: "the tables' `LAYOUT`: fast; compact, for a fifth the size; or hash, for long keys. In C, fast and hash are the same", DefaultText: "fast or hash, by the keys; in C, compact"},
		&cli.BoolFlag{Name: "smaller", Usage: "use layout compact, and save up to a tenth of its bytes for slower look-ups"},
		&cli.BoolFlag{Name: "by-length", Usage: "add a root for each word length, for rectangle search"},
	}, listFlags())
}

// listFlags returns the flags that the function read follows.
func listFlags() []cli.Flag {
	const category = "Values:"
	return append([]cli.Flag{
		&cli.StringSliceFlag{Category: category, Name: "value", Usage: "bake a map of this `COLUMN[:TYPE]` or JSON field; in a JSON object, 2 is the values. Repeat it for a record, and write Name=COLUMN to name a field"},
		&cli.StringFlag{Category: category, Name: "value-type", Usage: "the values' `TYPE`: string, int, float, bool, a sized number, a list such as []string, or a type of the package: its constants, or a record's struct", DefaultText: "string"},
		&cli.BoolFlag{Category: category, Name: "multi", Usage: "a key has any number of values: its rows, or the items of a JSON array"},
		&cli.BoolFlag{Category: category, Name: "ignore-case", Usage: "fold a map's keys as a word list's are"},
		&cli.BoolFlag{Category: category, Name: "keep-order", Usage: "make Index and At follow the file's order"},
	}, cmdline.ListFlags()...)
}

// parseField reads [Name=]COLUMN[:TYPE].
func parseField(spec string) (f wordlist.Field) {
	if name, rest, ok := strings.Cut(spec, "="); ok && token.IsIdentifier(name) {
		f.Name, spec = name, rest
	}
	if at := strings.LastIndexByte(spec, ':'); at >= 0 && token.IsIdentifier(strings.TrimPrefix(spec[at+1:], "[]")) {
		spec, f.Type = spec[:at], spec[at+1:]
	}
	f.Column = spec
	return f
}

// read returns the lists that the arguments name.
func read(c *cli.Context, tap func(path string) io.Writer) (*cmdline.Lists, error) {
	opts := wordlist.Options{MinWeight: cmdline.MinWeight(c), KeepOrder: c.Bool("keep-order"), IgnoreCase: c.Bool("ignore-case")}
	opts.Multi = c.Bool("multi")
	for _, spec := range c.StringSlice("value") {
		opts.Fields = append(opts.Fields, parseField(spec))
	}
	if len(opts.Fields) == 1 {
		opts.Fields[0].Type = cmp.Or(opts.Fields[0].Type, c.String("value-type"))
	}
	goFile := slices.IndexFunc(c.Args().Slice(), func(list string) bool { return filepath.Ext(list) == ".go" })
	switch {
	case len(opts.Fields) == 1 && c.IsSet("value-type") && opts.Fields[0].Type != c.String("value-type"):
		return nil, errors.New("--value and --value-type give two types; give one")
	case slices.ContainsFunc(opts.Fields, func(f wordlist.Field) bool { return f.Column == "" }) || opts.Fields == nil && c.IsSet("value-type"):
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
	if language(c) == "c" && layout == gen.Auto || c.Bool("smaller") {
		layout = gen.Compact
	}
	dict, err := lists.Build(gen.Options{Layout: layout, Smaller: c.Bool("smaller"), ByLength: c.Bool("by-length")})
	switch {
	case err != nil:
	case gen.LayoutOf(dict) == gen.Compact && layout != gen.Compact:
		cmdline.Notef(c, "layout fast holds up to 8 million edges, so this list gets layout compact")
	case gen.LayoutOf(dict) == gen.Hash && layout != gen.Auto && layout != gen.Hash:
		cmdline.Notef(c, "a key is empty or not UTF-8, so this list gets layout hash")
	}
	return dict, lists, err
}

// measure returns the size of the lists' tables, values included, and that of their keys' automaton in any layout.
func measure(c *cli.Context) (s gen.Stats, err error) {
	dict, lists, err := build(c, nil)
	if err != nil {
		return s, err
	}
	if s = gen.Measure(dict); lists.Fields != nil {
		var file strings.Builder
		if err := emit.Binary(&file, dict, emit.Options{Values: lists.Entries, Fields: lists.Fields, Multi: c.Bool("multi")}); err != nil {
			return s, err
		}
		withValues, _ := dawg.Load(file.String())
		s.TableBytes = gen.Measure(withValues).TableBytes
	}
	if s.Layout == gen.Hash {
		if automaton, err := lists.Build(gen.Options{Layout: gen.Fast}); err == nil {
			counts := gen.Measure(automaton)
			s.States, s.Edges = counts.States, counts.Edges
		}
	}
	return s, nil
}

func statsCommand() *cli.Command {
	return &cli.Command{
		Name:        "stats",
		Usage:       "count a list's words, states, edges and table bytes",
		ArgsUsage:   "LIST...",
		Description: "Example:\n   lexbake stats words.txt --layout compact",
		Flags:       append(tableFlags(), cmdline.JSONFlag()),
		Action: func(c *cli.Context) error {
			s, err := measure(c)
			if err != nil {
				return err
			}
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
				return emit.JSON(c.App.Writer, &lists.List, c.Bool("multi"))
			} else if err := emit.JSON(io.Discard, &lists.List, c.Bool("multi")); err != nil { // it checks the values
				return err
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
			lists, err := read(c, nil)
			if err != nil {
				return err
			}
			dict, err := lists.Build(gen.Options{Layout: gen.Fast})
			if err != nil {
				return err
			}
			return emit.DOT(c.App.Writer, dict)
		},
	}
}
