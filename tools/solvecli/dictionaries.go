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
		&cli.BoolFlag{Name: "family", Usage: "leave rude words out of every answer, and out of the boards that are rolled or made"},
		&cli.BoolFlag{Name: "rude", Usage: "let fills, found rectangles, suggestions and top completions offer rude words"},
	}, cmdline.ListFlags())
}

// open returns the dictionary that the flags name. With neither --dict nor
// --words it goes by the script of the user's board, rack or words.
func (r *run) open(need answer.Need) (dict *answer.Dictionary, err error) {
	c, paths := r.c, r.c.StringSlice("words")
	var base Dictionary
	isBaked := true
	switch at := slices.IndexFunc(paths, cmdline.IsBaked); {
	case len(paths) == 0 || c.IsSet("dict"):
		base, err = r.dicts.baked(c, need.Script+r.script)
	case at < 0:
		base.Dict, err = openList(c, need)
		isBaked = false
	default: // a baked file serves as a built-in dictionary does
		base.Dict, err = cmdline.LoadBaked(c, paths[at])
		paths = slices.Delete(slices.Clone(paths), at, at+1)
	}
	if err != nil {
		return nil, err
	}
	dict = &answer.Dictionary{Dict: base.Dict, Files: c.StringSlice("words"), Chosen: c.IsSet("words") || c.IsSet("dict")}
	if dict.Rudeness, err = r.dicts.rudeness(c, base); err != nil {
		return nil, err
	}
	var selection *answer.Selection
	if isBaked {
		selection, err = selectionOf(c, need, base.Dict, paths)
	}
	if selection != nil {
		dict.Own = slices.Sorted(slices.Values(selection.More))
		dict.Dict, err = selection.Select(base.Dict)
	}
	if err == nil && c.IsSet("checkpoint") {
		nameForCheckpoints(dict, base, selection)
	}
	return dict, err
}

// rudeness reads --rude and --family.
func (s dictionaries) rudeness(c *cli.Context, base Dictionary) (r answer.Rudeness, err error) {
	switch r.Family = c.Bool("family"); {
	case r.Family && c.Bool("rude"):
		return r, errors.New("give --family or --rude, not both")
	case r.Family:
		for _, d := range s {
			if d.Rude != nil && !slices.Contains(r.Lists, d.Rude) {
				r.Lists = append(r.Lists, d.Rude)
			}
		}
		if r.Lists == nil {
			return r, errors.New("--family: this program has no list of rude words; give one with --exclude FILE")
		}
	case base.Rude != nil && !c.Bool("rude"):
		r.Lists = []*dawg.Dict{base.Rude}
	}
	return r, nil
}

// selectionOf returns what the flags keep of a baked dictionary, with the words of the lists at paths. It returns nil for the dictionary as it is.
func selectionOf(c *cli.Context, need answer.Need, dict *dawg.Dict, paths []string) (*answer.Selection, error) {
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
		return nil, nil
	}
	// The user's words get the dictionary's folds.
	lists, err := cmdline.ReadLists(c, paths, listOptions(c, need, answer.Folding(dict)), nil)
	if err != nil {
		return nil, err
	}
	selection := &answer.Selection{Filter: lists.Options, Unweighted: cmdline.Unweighted, Weighted: need.Weights}
	if selection.Filter.MinWeight = minWeight(c); selection.Filter.MinWeight != nil && !dict.Weighted() {
		cmdline.Notef(c, "note: this dictionary has no weights, so all its words are kept")
	}
	selection.More, selection.MoreWeights = lists.WithWeights()
	return selection, nil
}

func (s dictionaries) baked(c *cli.Context, input string) (Dictionary, error) {
	if len(s) == 0 {
		return Dictionary{}, errors.New("this program has no baked dictionary: give --words FILE")
	}
	var dicts []*dawg.Dict
	for _, d := range s {
		if dicts = append(dicts, d.Dict); c.IsSet("dict") && strings.EqualFold(d.Name, c.String("dict")) {
			return d, nil
		}
	}
	if c.IsSet("dict") {
		return Dictionary{}, fmt.Errorf("unknown dictionary %q: --dict takes %s; for a file use --words", c.String("dict"), s.names())
	}
	return s[answer.ForScript(input, dicts)], nil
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
	if areSmall(c.StringSlice("words")) { // garbage collection would follow a pointer for each word, and free little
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
