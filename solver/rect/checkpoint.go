package rect

// A checkpoint is a [work.Checkpoint] with a line for each search:
//
//	search any 9x9 symmetric down done 25011 of 25011 count 0 hits -
//	search any 8x9 plain up done 1200 of 6253 count 0 hits -
//
// A search line gives its goal, its shape, whether it is for symmetric squares
// only, and the direction of its rows. Its units of work are those of plan.go,
// numbered from 0, and the first "done" are complete. A count keeps their sum.
// The other goals keep the units that had grids, as in 0-3,7-7, so that a
// resumed search can produce those again and skip the rest.
//
// Search lines are facts about the dictionary, in no set order. A later release
// is free to take the shapes in another order or to search a unit another way.

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/lexbake/lexbake/solver/internal/work"
)

const (
	searchLine     = "search %s %dx%d %s %s done %d of %d count %s hits %s"
	maxCountDigits = 1 << 18
)

// ErrCheckpoint is wrapped by the error for an [Options.Resume] that is not a
// checkpoint, is damaged, or is for another dictionary or question.
var ErrCheckpoint = work.ErrCheckpoint

func badCheckpoint(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrCheckpoint, fmt.Sprintf(format, args...))
}

// A checkpoint is a file's contents, with its own lines as records.
type checkpoint struct {
	work.Checkpoint
	keys    []searchKey // in the order of their lines
	records map[searchKey]*record
}

type searchKey struct {
	goal      goal
	size      Size
	symmetric bool
}

// A record is what is known of one search.
type record struct {
	upward      bool
	done, total int
	count       big.Int
	hits        []span // ascending, and below done
}

type span struct{ first, last int }

// todo returns the units that a search must do to give its whole answer.
func (r *record) todo() []int {
	var units []int
	for _, s := range append(r.hits[:len(r.hits):len(r.hits)], span{r.done, r.total - 1}) {
		for unit := s.first; unit <= s.last; unit++ {
			units = append(units, unit)
		}
	}
	return units
}

// complete records a unit's result, unless it is known. Units come in order.
func (r *record) complete(unit int, count *big.Int, hit bool) {
	if unit < r.done {
		return
	}
	r.done = unit + 1
	if count != nil {
		r.count.Add(&r.count, count)
	}
	if n := len(r.hits); hit && n > 0 && r.hits[n-1].last == unit-1 {
		r.hits[n-1].last = unit
	} else if hit {
		r.hits = append(r.hits, span{unit, unit})
	}
}

func (c *checkpoint) add(key searchKey, rec *record) {
	c.keys, c.records[key] = append(c.keys, key), rec
}

func (c *checkpoint) encode() []byte {
	c.Lines = nil
	for _, key := range c.keys {
		c.Lines = append(c.Lines, encodeSearch(key, c.records[key]))
	}
	return c.Encode()
}

func encodeSearch(key searchKey, rec *record) string {
	kind, direction, hits := "plain", "down", []byte("-")
	if key.symmetric {
		kind = "symmetric"
	}
	if rec.upward {
		direction = "up"
	}
	for i, s := range rec.hits {
		if hits = append(hits, ','); i == 0 {
			hits = hits[:0]
		}
		hits = fmt.Appendf(hits, "%d-%d", s.first, s.last)
	}
	return fmt.Sprintf(searchLine, key.goal, key.size.Rows, key.size.Cols, kind, direction, rec.done, rec.total, &rec.count, hits)
}

// resume takes the records of a saved checkpoint, if it is for c's dictionary
// and question. If that dictionary has changed since, lib gets the words that it had.
func (c *checkpoint) resume(data []byte, lib *library, source string) error {
	saved, err := parseCheckpoint(data)
	if err != nil {
		return badCheckpoint("%v", err)
	}
	other, err := saved.OtherWords(lib.dict, c.Dictionary, source)
	switch {
	case err != nil:
		return badCheckpoint("%v", err)
	case saved.Question != c.Question:
		return badCheckpoint("it is for another question (%.200q, and this one is %.200q)", saved.Question, c.Question)
	case other != nil:
		lib.replace(other)
	}
	*c = *saved
	return nil
}

func parseCheckpoint(data []byte) (*checkpoint, error) {
	file, err := work.ParseCheckpoint("rect", data)
	if err != nil {
		return nil, err
	}
	c := &checkpoint{Checkpoint: file, records: map[searchKey]*record{}}
	for i, line := range file.Lines {
		key, rec, ok := parseSearch(line)
		if !ok || c.records[key] != nil {
			return nil, fmt.Errorf("it is damaged at line %d", i+work.FirstOwnLine)
		}
		c.add(key, rec)
	}
	return c, nil
}

func parseSearch(line string) (key searchKey, rec *record, ok bool) {
	rec = new(record)
	var kind, direction, count, hits string
	_, err := fmt.Sscanf(line, searchLine, &key.goal, &key.size.Rows, &key.size.Cols, &kind, &direction, &rec.done, &rec.total, &count, &hits)
	if err != nil || rec.done < 0 || rec.done > rec.total || len(count) > maxCountDigits {
		return key, nil, false
	}
	key.symmetric, rec.upward = kind == "symmetric", direction == "up"
	if _, ok := rec.count.SetString(count, 10); !ok || rec.count.Sign() < 0 {
		return key, nil, false
	}
	if hits != "-" {
		next := 0
		for text := range strings.SplitSeq(hits, ",") {
			var s span
			if _, err := fmt.Sscanf(text, "%d-%d", &s.first, &s.last); err != nil || s.first < next || s.last < s.first || s.last >= rec.done {
				return key, nil, false
			}
			rec.hits, next = append(rec.hits, s), s.last+1
		}
	}
	switch {
	case key.goal != allGrids && key.goal != anyGrid && key.goal != howMany:
	case rec.upward && (key.symmetric || key.goal == allGrids):
	default:
		ok = encodeSearch(key, rec) == line // nothing was skipped or read loosely
	}
	return key, rec, ok
}
