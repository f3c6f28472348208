// Package rect finds, counts and lists word rectangles: grids in which every
// row and every column is a word of a dictionary.
//
// The search goes row by row with the long side as rows, and keeps each column
// as a state of an automaton of the words of its length. A cell can hold only
// the letters that both its row and its column allow. A short search walks the
// dictionary's by-length tables in place. A long one derives bitsets from them,
// and then finds all the words that can be the next row with a few ANDs.
//
// A pattern gives each line an automaton of just the words that fit it, so a letter in the last row prunes
// the first. A count of squares visits only one of each square and its transpose. Symmetric squares, which
// were no faster from the bottom, and alphabets of over 256 characters are searched cell by cell.
//
// Only words made of letters are placed. Words may repeat, and a square and its
// transpose are two grids. Answers and their order do not depend on the number
// of threads, the dictionary's layout or the processor.
package rect

import (
	"context"
	"math/big"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// A Size is the shape of a grid.
type Size struct {
	Rows, Cols int
}

// String returns rows by columns, such as "4x5".
func (s Size) String() string { return strconv.Itoa(s.Rows) + "x" + strconv.Itoa(s.Cols) }

// A Grid is the rows of a word rectangle, from the top.
type Grid []string

// String returns the rows joined by "/".
func (g Grid) String() string { return strings.Join(g, "/") }

// A Shard is part Index of a search that is split into Count parts, with Index
// from 1. The parts of one question do not overlap and leave nothing out. The
// zero Shard is the whole search.
type Shard struct {
	Index, Count int
}

// Progress says how far the search of one shape has come. The units are starting
// words, whose work differs, but evens out over a few hundred.
type Progress struct {
	Size        Size
	Done, Total int
}

// Options narrow a search and control it. The zero value asks for all grids, on
// all cores.
//
// Callbacks, here and as arguments, run one at a time but on any goroutine, and
// hold the search up while they do.
type Options struct {
	// Pattern fixes letters, as in "c??/???/??t". A slash, a line end or a
	// space ends a row; "?", ".", "_" and "*" are free cells. For Largest it is the
	// top left corner of the grid.
	Pattern string
	// Distinct forbids using a word twice. In a symmetric square, a row and
	// its own column are one use.
	Distinct bool
	// Symmetric asks for squares that equal their transposes.
	Symmetric bool
	// Skip, if not nil, leaves out the words for which it returns true, but for
	// a word that Pattern spells in full.
	Skip func(word string) bool
	// Seed, if not 0, shuffles the order in which grids are found.
	Seed uint64

	// Threads is the number of goroutines that search; 0 means one a core.
	Threads int
	// Shard limits the search to one part.
	Shard Shard

	// Save, if not nil, is handed a checkpoint when the search starts, every
	// two seconds or sooner, and when it ends or is cancelled. An error from it
	// ends the search.
	Save func(checkpoint []byte) error
	// Resume, if not nil, is a checkpoint to go on from. The answer is that of
	// a search that was never stopped; List yields the earlier grids again.
	Resume []byte
	// Started, if not nil, is told what is searched, in the words that checkpoints record. All the shards of a search agree on both.
	Started func(question, dictionary string)
	// Source, if not empty, names the dictionary and Skip, as "en" or "en, everyday words" might.
	// A checkpoint then carries the words that the search needs, and under the same
	// name it resumes on those, even if the dictionary has changed since.
	Source string
	// Outdated, if not nil, is called if the search resumes on other words than the dictionary has now.
	Outdated func()
	// Progress, if not nil, is called after each unit of work.
	Progress func(Progress)
}

// Count returns the number of grids of a size. If ctx ends first, it returns
// nil and the context's error.
func Count(ctx context.Context, dict *dawg.Dict, size Size, opts Options) (*big.Int, error) {
	opts.Seed = 0
	q, err := newQuestion(dict, size, opts)
	if err != nil {
		return nil, err
	}
	j, err := newJob(ctx, q, opts, q.describe("count"))
	if err != nil {
		return nil, err
	}
	count, err := j.count(q)
	if err = j.end(err); err != nil {
		return nil, err
	}
	return count, nil
}

// List calls yield for each grid of a size, until it returns false.
//
// Without a seed, grids come in dictionary order of their rows, or of their
// columns if those are longer.
func List(ctx context.Context, dict *dawg.Dict, size Size, opts Options, yield func(Grid) bool) error {
	q, err := newQuestion(dict, size, opts)
	if err != nil {
		return err
	}
	j, err := newJob(ctx, q, opts, q.describe("list"))
	if err != nil {
		return err
	}
	return j.end(j.list(q, allGrids, yield))
}

// Find returns the first grid that List would yield, or nil if there is none.
func Find(ctx context.Context, dict *dawg.Dict, size Size, opts Options) (Grid, error) {
	q, err := newQuestion(dict, size, opts)
	if err != nil {
		return nil, err
	}
	if q.shard.Count == 1 && opts.Save == nil && opts.Resume == nil && opts.Started == nil {
		if grid, settled := findInPlace(q, inPlaceSteps); settled {
			return grid, nil
		}
	}
	j, err := newJob(ctx, q, opts, q.describe("find"))
	if err != nil {
		return nil, err
	}
	q.firstOnly = true
	grid, err := j.first(q, allGrids)
	if err = j.end(err); err != nil {
		return nil, err
	}
	return grid, nil
}

// Explain names a row or column that no word can fill, which is why a search
// found nothing. It returns nil if there is no such line.
func Explain(dict *dawg.Dict, size Size, opts Options) error {
	q, err := newQuestion(dict, size, opts)
	if err != nil {
		return nil
	}
	return q.obstacle(newLibrary(context.Background(), q))
}
