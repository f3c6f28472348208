package answer

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"
)

// A shardAnswer has the fields of any search's answer.
type shardAnswer struct {
	Rect
	Boards   []ScoredBoard `json:"boards"`
	MinScore int           `json:"min_score"`
	file     string
}

// A searchKind is the job of a shard, which shows in the fields that its answer has.
type searchKind int

const (
	noSearch searchKind = iota
	proving
	counting
	listing
	findingLargest
	finding
)

func (a shardAnswer) kind() searchKind {
	switch {
	case a.Boards != nil && a.Complete != nil:
		return proving
	case a.Count != nil && a.Count.Sign() >= 0:
		return counting
	case a.Grids != nil && a.Complete != nil && !slices.ContainsFunc(a.Grids, func(g []string) bool { return len(g) == 0 }):
		return listing
	case a.Rows != nil && a.Proven != nil:
		return findingLargest
	case a.Rows != nil:
		return finding
	}
	return noSearch
}

// Merge asks for the answer of a whole search, from those of its shards.
type Merge struct {
	parts map[int]shardAnswer
	first shardAnswer
}

// Add takes the JSON answers in r, which is a file with a name.
func (q *Merge) Add(r io.Reader, name string) error {
	for dec, n := json.NewDecoder(r), 0; ; n++ {
		a := shardAnswer{file: name}
		switch err := dec.Decode(&a); {
		case err == io.EOF && n > 0:
			return nil
		case err == io.EOF:
			return fmt.Errorf("%s is empty: its shard has not ended", name)
		case err != nil:
			return fmt.Errorf("%s is not a JSON answer (%w)", name, err)
		case a.Shard == nil || a.Shard.Index < 1 || a.Shard.Index > a.Shard.Count:
			return fmt.Errorf("%s is not the answer of a shard", name)
		}
		if err := q.add(a); err != nil {
			return err
		}
	}
}

func (q *Merge) add(a shardAnswer) error {
	if q.parts == nil {
		q.parts, q.first = map[int]shardAnswer{}, a
	}
	p, first := a.Shard, q.first.Shard
	switch other, twice := q.parts[p.Index]; {
	case p.Question != first.Question:
		return fmt.Errorf("%s answers %q, but %s answers %q", a.file, p.Question, q.first.file, first.Question)
	case p.Dictionary != first.Dictionary:
		return fmt.Errorf("%s is on another dictionary (%q) than %s (%q)", a.file, p.Dictionary, q.first.file, first.Dictionary)
	case p.Count != first.Count:
		return fmt.Errorf("%s is one of %d shards, but %s is one of %d", a.file, p.Count, q.first.file, first.Count)
	case twice:
		return fmt.Errorf("%s and %s are both shard %d/%d", other.file, a.file, p.Index, p.Count)
	case a.kind() == noSearch || a.kind() != q.first.kind():
		return fmt.Errorf("%s lacks the answer to %q", a.file, p.Question)
	case a.Complete != nil && !*a.Complete:
		return fmt.Errorf("%s is an incomplete list: run its shard to the end", a.file)
	}
	q.parts[p.Index] = a
	return nil
}

// A Merged is a proof, or else the answer of a rectangle search. Without a seed, it is the
// answer of one run. With a seed, its grids are in dictionary order.
type Merged struct {
	Proof *Proof
	Rect  Rect
}

func (q *Merge) Answer(Front) (Merged, error) {
	if len(q.parts) == 0 {
		return Merged{}, errors.New("there are no answers to merge")
	}
	all, shards := Rect{Count: new(big.Int), Grids: [][]string{}, Rows: []string{}}, q.first.Shard.Count
	proof := &Proof{Boards: []ScoredBoard{}, Proven: true, Complete: true, MinScore: q.first.MinScore}
	for i := range shards {
		a, ok := q.parts[i+1]
		if !ok {
			return Merged{}, fmt.Errorf("shard %d/%d is missing (%d in all)", i+1, shards, shards-len(q.parts))
		}
		if all.Grids = append(all.Grids, a.Grids...); len(a.Rows) > 0 {
			all.Grids = append(all.Grids, a.Rows)
		}
		all.Count.Add(all.Count, cmp.Or(a.Count, new(big.Int)))
		all.Open, proof.Boards = append(all.Open, a.Open...), append(proof.Boards, a.Boards...)
	}
	slices.SortFunc(all.Grids, func(a, b []string) int {
		return cmp.Or(compareShapes(SizeOf(b), SizeOf(a)), slices.Compare(longLines(a), longLines(b)))
	})
	if len(all.Grids) > 0 {
		all.Rows = all.Grids[0]
		all.Open = slices.DeleteFunc(all.Open, func(s Shape) bool { return compareShapes(Size(s), SizeOf(all.Rows)) <= 0 })
	}
	switch q.first.kind() {
	case proving:
		slices.SortFunc(proof.Boards, func(a, b ScoredBoard) int { return cmp.Or(b.Score-a.Score, strings.Compare(a.Board, b.Board)) })
		return Merged{Proof: proof}, nil
	case counting:
		return Merged{Rect: Rect{Count: all.Count}}, nil
	case listing:
		return Merged{Rect: Rect{Grids: all.Grids, Complete: new(true)}}, nil
	case finding:
		return Merged{Rect: Rect{Rows: all.Rows}}, nil
	}
	slices.SortFunc(all.Open, func(a, b Shape) int { return compareShapes(Size(b), Size(a)) })
	return Merged{Rect: Rect{Rows: all.Rows, Open: slices.Compact(all.Open), Proven: new(len(all.Open) == 0)}}, nil
}

// compareShapes is the order of RectLargest: positive if a is larger, else squarer, else wider.
func compareShapes(a, b Size) int {
	return cmp.Or(a.Rows*a.Cols-b.Rows*b.Cols, min(a.Rows, a.Cols)-min(b.Rows, b.Cols), a.Cols-b.Cols)
}

// longLines returns a grid's rows, or its columns if those are longer. Searches list grids in their order.
func longLines(grid []string) []string {
	size := SizeOf(grid)
	if size.Cols >= size.Rows {
		return grid
	}
	columns := make([]string, size.Cols)
	for _, row := range grid {
		for c, r := range []rune(row)[:min(size.Cols, len([]rune(row)))] {
			columns[c] += string(r)
		}
	}
	return columns
}
