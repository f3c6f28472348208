package cmdline

import (
	"errors"
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/gen/wordlist"
)

// ListFlags returns the flags that say how word lists are read.
func ListFlags() []cli.Flag {
	const category = "Word list:"
	return []cli.Flag{
		&cli.StringFlag{Category: category, Name: "format", Usage: "the list's `FORMAT`: lines (no guessing), words, columns, csv, tsv, hunspell or json", DefaultText: "detected"},
		EncodingFlag(),
		&cli.StringFlag{Category: category, Name: "column", Usage: "the `COLUMN` that holds the words: a number from 1, or a header"},
		&cli.BoolFlag{Category: category, Name: "keep-case", Usage: "keep capitals apart from small letters"},
		&cli.BoolFlag{Category: category, Name: "skip-capitalized", Usage: "drop words that start with a capital"},
		&cli.StringFlag{Category: category, Name: "alphabet", Usage: "keep only words made of these `LETTERS`, such as a-z"},
		&cli.StringSliceFlag{Category: category, Name: "fold", Usage: "take one letter as another, as in `ё=е`"},
		&cli.IntFlag{Category: category, Name: "min-len", Usage: "drop words of fewer than `N` letters", DefaultText: "1"},
		&cli.IntFlag{Category: category, Name: "max-len", Usage: "drop words of more than `N` letters", DefaultText: "none"},
		&cli.StringSliceFlag{Category: category, Name: "exclude", Usage: "drop the words in `FILE`", TakesFile: true},
	}
}

// ReadLists reads the lists at paths as ListFlags say, and returns their words,
// clean and sorted, with the options that cleaned them. What it detected and
// dropped goes to standard error. If tap is not nil, each file's bytes, excluded
// lists first, are also written to the writer that it returns.
func ReadLists(c *cli.Context, paths []string, tap func(path string) io.Writer) ([]string, wordlist.Options, error) {
	folds, err := wordlist.ParseFolds(c.StringSlice("fold")...)
	if err != nil {
		return nil, wordlist.Options{}, fmt.Errorf("--fold: %w", err)
	}
	// Format, column and filters describe the lists, not what is excluded. But
	// "lines" turns all guessing off.
	opts := wordlist.Options{Encoding: c.String("encoding"), KeepCase: c.Bool("keep-case"), Folds: folds}
	if format := wordlist.Format(c.String("format")); format == wordlist.Lines {
		opts.Format = format
	}
	var excluded []string
	for _, path := range c.StringSlice("exclude") {
		words, err := readAll(c, []string{path}, opts, tap)
		if err != nil && !errors.Is(err, wordlist.ErrNoWords) {
			return nil, opts, fmt.Errorf("--exclude: %w (an excluded list takes no --column, and no --format but lines)", err)
		}
		excluded = append(excluded, words...)
	}
	opts.Exclude = excluded
	opts.Format = wordlist.Format(c.String("format"))
	opts.Column = c.String("column")
	opts.SkipCapitalized = c.Bool("skip-capitalized")
	opts.Alphabet = c.String("alphabet")
	opts.MinLen, opts.MaxLen = c.Int("min-len"), c.Int("max-len")
	words, err := readAll(c, paths, opts, tap)
	if err == nil && len(paths) > 1 {
		words, err = wordlist.Clean(words, wordlist.Options{KeepCase: opts.KeepCase, Folds: folds})
	}
	return words, opts, err
}

func readAll(c *cli.Context, paths []string, opts wordlist.Options, tap func(string) io.Writer) ([]string, error) {
	var words []string
	for _, path := range paths {
		f, err := Open(c, path)
		if err != nil {
			return nil, err
		}
		var r io.Reader = f
		if tap != nil {
			r = io.TeeReader(f, tap(path))
		}
		list, err := wordlist.Read(r, InputName(path), opts)
		f.Close()
		if err != nil {
			return nil, err
		}
		Notef(c, "%s", list.Summary)
		for _, warning := range list.Warnings {
			Notef(c, "warning: %s", warning)
		}
		if words == nil {
			words = list.Words
		} else {
			words = append(words, list.Words...)
		}
	}
	return words, nil
}
