package gen

import (
	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/values"
	"github.com/lexbake/lexbake/gen/wordlist"
)

// MapOptions say how to build a map. The zero value has exact keys, each with one string.
type MapOptions struct {
	Options
	IgnoreCase bool             // fold the keys as a word list's are; so do Folds, and a Locale with case rules of its own
	Fields     []wordlist.Field // the type of the values, or the name and type of each field of a record
	Multi      bool             // a key has the values of all its entries
	Weighted   bool             // keep the entries' weights
}

// BuildMap returns the map of some entries, as "lexbake generate --value" bakes it.
// Its MarshalBinary gives the file of --lang bin.
func BuildMap(entries []wordlist.Entry, opts MapOptions) (*dawg.Map, error) {
	if len(opts.Fields) == 0 {
		opts.Fields = []wordlist.Field{{}}
	}
	opts.Exact = (&wordlist.Options{Fields: opts.Fields, Exact: opts.Exact, IgnoreCase: opts.IgnoreCase, Folds: opts.Folds, Locale: opts.Locale}).ExactKeys()
	words, weights := make([]string, len(entries)), []float64(nil)
	for i, e := range entries {
		if words[i] = e.Word; opts.Weighted {
			weights = append(weights, e.Weight)
		}
	}
	d, keys, err := build(words, weights, opts.Options)
	if err != nil {
		return nil, err
	}
	table, err := values.Collect(keys, d.Rank, entries, opts.Fields, opts.Multi)
	if err == nil {
		d, err = table.Attach(d)
	}
	if err != nil {
		return nil, err
	}
	return &dawg.Map{Dict: *d}, nil
}
