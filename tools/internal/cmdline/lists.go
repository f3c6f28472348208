package cmdline

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/wordlist"
)

// ListFlags returns the flags that say how word lists are read.
func ListFlags() []cli.Flag {
	const category = "Word list:"
	return []cli.Flag{
		&cli.StringFlag{Category: category, Name: "format", Usage: "the list's `FORMAT`: lines (no guessing), words, columns, csv, tsv, hunspell or json", DefaultText: "detected"},
		EncodingFlag(),
		&cli.StringFlag{Category: category, Name: "column", Usage: "the `COLUMN` that holds the words: a number from 1, a name, or 2- for column 2 and all after it"},
		&cli.BoolFlag{Category: category, Name: "header", Usage: "a table's first row is names"},
		&cli.BoolFlag{Category: category, Name: "no-header", Usage: "a table's first row is data"},
		&cli.StringFlag{Category: category, Name: "separator", Usage: "the `TEXT` between a table's cells, or space, or tab", DefaultText: "detected"},
		&cli.IntFlag{Category: category, Name: "fields", Usage: "a row has `N` fields, and the last is the rest of its line", DefaultText: "any"},
		&cli.IntFlag{Category: category, Name: "skip", Usage: "drop the first `N` lines"},
		&cli.StringSliceFlag{Category: category, Name: "comment", Usage: "drop the lines that start with `PREFIX`, and a remark after a word or after fields with spaces between them"},
		&cli.BoolFlag{Category: category, Name: "all-rows", Usage: "take no other line for a remark or a title"},
		&cli.StringFlag{Category: category, Name: "empty", Usage: "an empty cell, null or missing field is `zero`, or with skip its row is left out"},
		&cli.BoolFlag{Category: category, Name: "exact", Usage: "take keys and queries byte for byte: no guessing, trimming, case fold or NFC"},
		&cli.BoolFlag{Category: category, Name: "ignore-ascii-case", Usage: "fold A to Z, and change nothing else"},
		&cli.BoolFlag{Category: category, Name: "affixes", Usage: "take all forms of a Hunspell .dic, by the .aff beside it"},
		&cli.StringFlag{Category: category, Name: "locale", Usage: "read numbers and fold case as a `LANGUAGE` does, such as de or tr"},
		&cli.BoolFlag{Category: category, Name: "keep-case", Usage: "keep capitals apart from small letters"},
		&cli.BoolFlag{Category: category, Name: "skip-capitalized", Usage: "drop words that start with a capital"},
		&cli.StringFlag{Category: category, Name: "alphabet", Usage: "keep only words made of these `LETTERS`, such as a-z"},
		&cli.StringSliceFlag{Category: category, Name: "fold", Usage: "take one letter as another, as in `ё=е`"},
		&cli.IntFlag{Category: category, Name: "min-len", Usage: "drop words of fewer than `N` letters", DefaultText: "1"},
		&cli.IntFlag{Category: category, Name: "max-len", Usage: "drop words of more than `N` letters", DefaultText: "none"},
		&cli.StringFlag{Category: category, Name: "weight", Usage: "the `COLUMN` with a number for each word; more is commoner or better"},
		&cli.Float64Flag{Category: category, Name: "min-weight", Usage: "drop words that weigh less than `N`", DefaultText: "none"},
		&cli.StringSliceFlag{Category: category, Name: "exclude", Usage: "drop the words in `FILE`", TakesFile: true},
	}
}

// Unweighted is the weight of a word that has none, where other words have theirs.
const Unweighted = 100

// A Lists is the words of one or more files, with the options that cleaned them.
type Lists struct {
	wordlist.List
	Options wordlist.Options
}

// Build returns the dictionary of the lists. It sets the options for folding and order to those that the lists were read with.
func (l *Lists) Build(opts gen.Options) (*dawg.Dict, error) {
	o := l.Options
	opts.KeepCase, opts.Folds, opts.Locale, opts.Exact = o.KeepCase, o.Folds, o.Locale, o.ExactKeys()
	opts.KeepOrder, opts.LooseSpaces, opts.Ignored = o.KeepOrder, l.LooseSpaces, l.Ignored
	opts.IgnoreASCIICase = o.IgnoreASCIICase
	words, weights := l.WithWeights()
	if weights == nil {
		return gen.Build(words, opts)
	}
	return gen.BuildWeighted(words, weights, opts)
}

// WithWeights returns the words, in the files' order if that counts, and their weights or nil.
func (l *Lists) WithWeights() (words []string, weights []float64) {
	if !l.Weighted && !l.Options.KeepOrder {
		return l.Words, nil
	}
	for _, e := range l.Entries {
		if words = append(words, e.Word); l.Weighted {
			weights = append(weights, e.Weight)
		}
	}
	return words, weights
}

// ReadLists reads the lists at paths as ListFlags say. What it chose, changed and dropped goes
// to standard error. If tap is not nil, each file's bytes, excluded lists first,
// are also written to the writer that it returns.
//
// The lists also get the values, folds and least weight of opts. There may be no paths.
func ReadLists(c *cli.Context, paths []string, opts wordlist.Options, tap func(path string) io.Writer) (*Lists, error) {
	folds, err := wordlist.ParseFolds(c.StringSlice("fold")...)
	if err != nil {
		return nil, fmt.Errorf("--fold: %w", err)
	}
	maps.Copy(folds, opts.Folds)
	opts.Folds, opts.Locale = folds, cmp.Or(c.String("locale"), opts.Locale)
	opts.KeepCase, opts.Exact = opts.KeepCase || c.Bool("keep-case"), opts.Exact || c.Bool("exact")
	opts.Format, opts.Encoding, opts.Skip = wordlist.Format(c.String("format")), c.String("encoding"), c.Int("skip")
	opts.Comments, opts.AllRows, opts.Separator, opts.Width = c.StringSlice("comment"), c.Bool("all-rows"), c.String("separator"), c.Int("fields")
	opts.Column, opts.Header, opts.NoHeader, opts.Empty = c.String("column"), c.Bool("header"), c.Bool("no-header"), c.String("empty")
	opts.SkipCapitalized, opts.Alphabet, opts.MinLen, opts.MaxLen = c.Bool("skip-capitalized"), c.String("alphabet"), c.Int("min-len"), c.Int("max-len")
	opts.Weight, opts.IgnoreASCIICase = c.String("weight"), opts.IgnoreASCIICase || c.Bool("ignore-ascii-case")
	if opts.Exclude, err = readExcluded(c, opts, tap); err != nil {
		return nil, err
	}
	if c.Bool("affixes") && !slices.ContainsFunc(paths, func(path string) bool { return affPath(path, opts.Format) != "" }) {
		return nil, errors.New("--affixes needs a Hunspell .dic file with its .aff file beside it")
	}
	all, err := readAll(c, paths, opts, tap)
	if len(paths) > 1 {
		slices.Sort(all.Words)
		all.Words = slices.Compact(all.Words)
	}
	return &Lists{all, opts}, err
}

// readExcluded returns the words of the --exclude lists. The flags for a table's shape do not apply to them.
func readExcluded(c *cli.Context, lists wordlist.Options, tap func(string) io.Writer) (words []string, err error) {
	opts := wordlist.Options{Encoding: lists.Encoding, Comments: lists.Comments, AllRows: lists.AllRows, Exact: lists.Exact, KeepCase: true} // the words are folded later, with the lists'
	for _, path := range c.StringSlice("exclude") {
		if opts.Format = wordlist.Auto; lists.Format == wordlist.Lines {
			opts.Format = wordlist.Lines
		} else if strings.EqualFold(filepath.Ext(path), ".json") {
			opts.Format = wordlist.JSON
		}
		list, err := readAll(c, []string{path}, opts, tap)
		if q, ok := errors.AsType[*wordlist.Question](err); ok && q.Doubt != wordlist.WhetherData && q.Doubt != wordlist.WhichEncoding {
			return nil, fmt.Errorf("--exclude: %s: line %d: %.60q %s; save an excluded list as single words, or as a JSON array", InputName(path), q.Line, q.Text, q.Doubt)
		} else if err != nil && !errors.Is(err, wordlist.ErrNoWords) {
			return nil, fmt.Errorf("--exclude: %w", err)
		}
		words = append(words, list.Words...)
	}
	return words, nil
}

func readAll(c *cli.Context, paths []string, opts wordlist.Options, tap func(string) io.Writer) (all wordlist.List, err error) {
	for _, path := range paths {
		if opts.Aff, err = readAff(c, affPath(path, opts.Format), tap); err != nil {
			return all, err
		}
		opts.Affixes = opts.Aff != nil && c.Bool("affixes")
		f, err := Open(c, path)
		if err != nil {
			return all, err
		}
		var r io.Reader = f
		if tap != nil {
			r = io.TeeReader(f, tap(path))
		}
		read := wordlist.Read
		if IsBaked(path) {
			read = readBaked
		}
		list, err := read(r, InputName(path), opts)
		f.Close()
		if err != nil {
			return all, err
		}
		Notef(c, "%s", list.Summary)
		for _, warning := range list.Warnings {
			Notef(c, "warning: %s: %v", InputName(path), warning.Warning())
		}
		if all.Words == nil {
			all = *list
			continue
		}
		if all.Weighted != list.Weighted {
			weighAlike(&all)
			weighAlike(list)
		}
		all.Words, all.Entries = append(all.Words, list.Words...), append(all.Entries, list.Entries...)
		all.LooseSpaces, all.Ignored = all.LooseSpaces || list.LooseSpaces, all.Ignored+list.Ignored
	}
	return all, nil
}

// weighAlike gives each word of a list that has no weights the weight Unweighted.
func weighAlike(list *wordlist.List) {
	if !list.Weighted {
		list.Weighted = true
		for _, word := range list.Words {
			list.Entries = append(list.Entries, wordlist.Entry{Word: word, Weight: Unweighted})
		}
	}
}

// MinWeight returns the value of --min-weight, or nil.
func MinWeight(c *cli.Context) *float64 {
	if !c.IsSet("min-weight") {
		return nil
	}
	return new(c.Float64("min-weight"))
}

// affPath returns the .aff file beside a Hunspell dictionary, or "" if there is none.
func affPath(path string, format wordlist.Format) string {
	path = strings.TrimSuffix(path, ".gz")
	extension := filepath.Ext(path)
	if !strings.EqualFold(string(format), string(wordlist.Hunspell)) && (format != "" && format != "auto" || !strings.EqualFold(extension, ".dic")) {
		return ""
	}
	for _, aff := range [...]string{".aff", ".AFF"} {
		aff = strings.TrimSuffix(path, extension) + aff
		if _, err := os.Stat(aff); err == nil {
			return aff
		}
	}
	return ""
}

const maxAff = 64 << 20

// readAff returns the bytes of the file at path, or nil if path is "".
func readAff(c *cli.Context, path string, tap func(string) io.Writer) ([]byte, error) {
	if path == "" {
		return nil, nil
	}
	f, err := Open(c, path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	aff, err := readAtMost(f, path, maxAff)
	if err == nil && tap != nil {
		_, err = tap(path).Write(aff)
	}
	return aff, err
}
