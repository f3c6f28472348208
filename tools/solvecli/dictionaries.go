package solvecli

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// dictionaries are those that the binary carries.
type dictionaries []Dictionary

func (s dictionaries) names() string {
	var names []string
	for _, d := range s {
		names = append(names, d.Name)
	}
	return strings.Join(names, ", ")
}

// flags returns the flags that choose words.
func (s dictionaries) flags() []cli.Flag {
	return slices.Concat([]cli.Flag{
		&cli.StringFlag{Name: "dict", Usage: "the baked dictionary `NAME`: " + s.names(), DefaultText: "by the input's script"},
		&cli.StringSliceFlag{Name: "words", Usage: "take the words from `FILE`, a list or a .dawg, instead, or with --dict as well", TakesFile: true},
		&cli.BoolFlag{Name: "common", Usage: "keep only everyday words: those of weight 50 and up"},
	}, cmdline.ListFlags())
}

// open returns the dictionary that the flags name. With neither --dict nor
// --words it goes by the script of the user's board, rack or words.
func (r *run) open(need answer.Need) (*answer.Dictionary, error) {
	need.Script += r.script
	dict, err := r.dicts.open(r.c, need)
	return &answer.Dictionary{Dict: dict, Chosen: r.c.IsSet("words") || r.c.IsSet("dict")}, err
}

func (s dictionaries) open(c *cli.Context, need answer.Need) (*dawg.Dict, error) {
	var dict *dawg.Dict
	var err error
	paths := c.StringSlice("words")
	switch at := slices.IndexFunc(paths, cmdline.IsBaked); {
	case len(paths) == 0 || c.IsSet("dict"):
		dict, err = s.baked(c, need.Script)
	case at < 0:
		return openList(c, need)
	default: // a baked file serves as a built-in dictionary does
		dict, err = cmdline.LoadBaked(c, paths[at])
		paths = slices.Delete(slices.Clone(paths), at, at+1)
	}
	if err != nil {
		return nil, err
	}
	filtered := len(paths) > 0
	for _, name := range c.LocalFlagNames() {
		switch name {
		case "min-len":
			filtered = filtered || !need.OwnMinLen
		case "common", "min-weight", "alphabet", "max-len", "exclude":
			filtered = true
		case "format", "column", "header", "no-header", "separator", "fields", "skip", "comment", "all-rows", "empty", "exact", "ignore-ascii-case", "affixes", "locale", "keep-case", "skip-capitalized", "fold", "weight":
			if len(paths) == 0 {
				return nil, fmt.Errorf("--%s says how to read a list, so it needs --words with a file of text", name)
			}
		}
	}
	if !filtered {
		return dict, nil
	}
	// The user's words get the dictionary's folds.
	lists, err := cmdline.ReadLists(c, paths, listOptions(c, need, answer.Folding(dict)), nil)
	if err != nil {
		return nil, err
	}
	selection := answer.Selection{Filter: lists.Options, Unweighted: cmdline.Unweighted, Weighted: need.Weights}
	if selection.Filter.MinWeight = minWeight(c); selection.Filter.MinWeight != nil && !dict.Weighted() {
		cmdline.Notef(c, "note: this dictionary has no weights, so all its words are kept")
	}
	selection.More, selection.MoreWeights = lists.WithWeights()
	return selection.Select(dict)
}

func (s dictionaries) baked(c *cli.Context, input string) (*dawg.Dict, error) {
	if len(s) == 0 {
		return nil, errors.New("this program has no baked dictionary: give --words FILE")
	}
	var dicts []*dawg.Dict
	for _, d := range s {
		if dicts = append(dicts, d.Dict); c.IsSet("dict") && strings.EqualFold(d.Name, c.String("dict")) {
			return d.Dict, nil
		}
	}
	if c.IsSet("dict") {
		return nil, fmt.Errorf("unknown dictionary %q: --dict takes %s; for a file use --words", c.String("dict"), s.names())
	}
	return dicts[answer.ForScript(input, dicts)], nil
}

// minWeight returns the greater of --min-weight and what --common asks, or nil for neither.
func minWeight(c *cli.Context) *float64 {
	least := cmdline.MinWeight(c)
	if c.Bool("common") && (least == nil || *least < answer.CommonWeight) {
		return new(float64(answer.CommonWeight))
	}
	return least
}

// listOptions returns opts with the least weight. Words with no weight pass any.
func listOptions(c *cli.Context, need answer.Need, opts wordlist.Options) wordlist.Options {
	if c.IsSet("weight") {
		opts.MinWeight = minWeight(c)
	} else if need.Scores {
		opts.Scores, opts.MinWeight = true, minWeight(c) // constructors' lists are WORD;SCORE
	}
	return opts
}

// openList builds the dictionary of --words alone.
func openList(c *cli.Context, need answer.Need) (*dawg.Dict, error) {
	if areSmall(c.StringSlice("words")) { // a collection would follow a pointer for each word, and free little
		defer debug.SetGCPercent(debug.SetGCPercent(400))
	}
	lists, err := cmdline.ReadLists(c, c.StringSlice("words"), listOptions(c, need, wordlist.Options{}), nil)
	if err != nil {
		return nil, err
	}
	if minWeight(c) != nil && !lists.Weighted {
		cmdline.Notef(c, "note: these words have no weights, so all are kept; --weight names their column")
	}
	if need.Lengths != nil { // the first word stays, as a dictionary cannot be empty
		skip := func(word string) bool { return !slices.Contains(need.Lengths, utf8.RuneCountInString(word)) }
		lists.Words = lists.Words[:1+len(slices.DeleteFunc(lists.Words[1:], skip))]
	}
	return lists.Build(gen.Options{Layout: gen.Fast})
}

// areSmall reports whether all the paths are plain files of a few megabytes at most.
func areSmall(paths []string) bool {
	return !slices.ContainsFunc(paths, func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || !info.Mode().IsRegular() || info.Size() > 4<<20
	})
}
