package cmdline

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/wordlist"
)

const maxBaked = 1 << 30

// IsBaked reports whether path names a file of lexbake generate --lang bin.
func IsBaked(path string) bool { return strings.EqualFold(filepath.Ext(path), ".dawg") }

// LoadBaked returns the dictionary of such a file.
func LoadBaked(c *cli.Context, path string) (*dawg.Dict, error) {
	f, err := Open(c, path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return load(f, path)
}

func load(r io.Reader, name string) (*dawg.Dict, error) {
	data, err := readAtMost(r, name, maxBaked)
	if err != nil {
		return nil, err
	}
	dict, err := dawg.Load(string(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return dict, nil
}

// readBaked is wordlist.Read for the words and weights of a baked file that is one list among others.
func readBaked(r io.Reader, name string, opts wordlist.Options) (*wordlist.List, error) {
	dict, err := load(r, name)
	if err != nil {
		return nil, err
	} else if opts.Fields != nil || opts.Column != "" || opts.Weight != "" {
		return nil, fmt.Errorf("%s is baked, and has no columns", name)
	}
	list := &wordlist.List{Weighted: dict.Weighted() && opts.Scores}
	if list.Words, err = wordlist.Clean(slices.Collect(dict.Words()), opts); err != nil {
		return nil, err
	}
	for word := range dict.Keys() {
		weight, _ := dict.Weight(word)
		if _, kept := slices.BinarySearch(list.Words, opts.Normalize(word)); kept && (opts.KeepOrder || list.Weighted && (opts.MinWeight == nil || weight >= *opts.MinWeight)) {
			list.Entries = append(list.Entries, wordlist.Entry{Word: opts.Normalize(word), Weight: weight, File: name})
		}
	}
	list.Summary = fmt.Sprintf("%s: %d of its %d words", name, len(list.Words), dict.Len())
	return list, nil
}
