package solvecli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

func rectGroup() command {
	return command{
		usage:       "word rectangles: every row and every column is a word",
		help:        "Example:\n   lexsolve rect find 5x5",
		subcommands: []entry{{"find", rectFind}, {"count", rectCount}, {"list", rectList}, {"largest", rectLargest}},
	}
}

// A rectRun is what the rect commands have in common.
type rectRun struct {
	*run
	answer.RectSearch
	bar rectBar
}

// define adds the common flags to a command, and fills in the search before do runs.
func (s *rectRun) define(cmd command, do func() error) command {
	cmd.most = cmd.least
	cmd.flags = slices.Concat(cmd.flags, []cli.Flag{
		textFlag(&s.Pattern, "pattern", "fix letters, as in `c??/???/??t`", ""),
		boolFlag(&s.Distinct, "distinct", "use no word twice"),
		boolFlag(&s.Symmetric, "symmetric", "only squares that read the same across and down"),
	}, resumableFlags(), []cli.Flag{threadsFlag()})
	cmd.do = func(r *run) (err error) {
		if s.run = r; r.c.IsSet("pattern") && s.Pattern == "" {
			return errors.New("--pattern is empty: give one such as c??/???/??t")
		}
		if cmd.least > 0 {
			if s.Size, err = answer.ParseSize(r.c.Args().First()); err != nil {
				return err
			}
		}
		if s.Resumable, err = r.resumable(); err != nil {
			return err
		}
		s.Progress = func(p answer.RectProgress) {
			s.bar.update(p)
			r.showProgress(func() string { return s.bar.line(time.Since(s.bar.began)) })
		}
		return do()
	}
	return cmd
}

func (s *rectRun) seedFlag() cli.Flag {
	return seedFlag(&s.Seed, "try letters in an order shuffled by `N`, for other grids", "dictionary order")
}

func rectFind() command {
	s := new(rectRun)
	return s.define(command{
		args: "RxC", usage: "print one grid of R rows and C columns",
		help: "Exits with 1 if there is none.\n\nExamples:\n" +
			"   lexsolve rect find 5x5 --distinct --seed 7\n" +
			"   lexsolve rect find 3x3 --pattern 'c??/???/??t'",
		least: 1, flags: []cli.Flag{s.seedFlag(), fileFlag("svg", "draw the grid in `FILE`")},
	}, func() error {
		a, err := answer.RectFind{RectSearch: s.RectSearch}.Answer(s.Front)
		if err != nil {
			return s.failed(err, "no grid was found so far")
		}
		if err = s.writeRect(a); len(a.Rows) == 0 {
			s.noteNone(a)
			return cmdline.ErrNo
		}
		return err
	})
}

func rectCount() command {
	s := new(rectRun)
	return s.define(command{
		args: "RxC", usage: "count the grids",
		help: "A square and its transpose count as two.\n\nExamples:\n" +
			"   lexsolve rect count 3x8\n" +
			"   lexsolve rect count 7x7 --shard 1/8 --checkpoint 7x7.1",
		least: 1,
	}, func() error {
		s.catchSignals = true
		a, err := answer.RectCount{RectSearch: s.RectSearch}.Answer(s.Front)
		if err != nil {
			return s.failed(err, "there is no count")
		} else if a.Obstacle != nil {
			s.noteNone(a)
		}
		return s.writeRect(a)
	})
}

func rectList() command {
	s := new(rectRun)
	return s.define(command{
		args: "RxC", usage: "print every grid, one a line",
		help:  "Example:\n   lexsolve rect list 4x6 --limit 10",
		least: 1, flags: []cli.Flag{intFlag(new(int), "limit", "stop after `N` grids", "no limit"), s.seedFlag()},
	}, s.list)
}

func (s *rectRun) list() error {
	var (
		q        = answer.RectList{RectSearch: s.RectSearch, Limit: s.c.Int("limit")}
		list     = jsonList[answer.Rect, []string]{w: s.out, result: &answer.Rect{Grids: [][]string{}}}
		flushed  = time.Now()
		line     []byte
		writeErr error
	)
	q.Progress = func(p answer.RectProgress) {
		if time.Since(flushed) > progressGap { // rare grids must not sit in the buffer
			if flushed = time.Now(); cmdline.Flush(s.c) != nil {
				s.stop()
			}
		}
		s.Progress(p)
	}
	q.Each = func(rows []string) bool {
		if s.clearProgress(); s.json {
			writeErr = list.add(rows)
			return writeErr == nil
		}
		line = line[:0]
		for _, row := range rows {
			line = append(append(line, row...), '/')
		}
		line[len(line)-1] = '\n'
		_, writeErr = s.out.Write(line)
		return writeErr == nil
	}
	s.catchSignals = true
	a, err := q.Answer(s.Front)
	if list.result = &a; s.json && (list.items > 0 || err == nil || s.stopped(err)) {
		list.end()
	}
	if err == nil && list.items == 0 && line == nil {
		s.noteNone(a)
	}
	return cmp.Or(s.failed(err, "the list is incomplete"), writeErr)
}

func rectLargest() command {
	s := new(rectRun)
	return s.define(command{
		usage: "find the grid of the greatest area, and prove it",
		help: "Each better grid shows on standard error as it is found. After --timeout or\n" +
			"Ctrl-C, the best so far is printed, with the shapes that are still open.\n" +
			"A --pattern is the grid's top left corner.\n\nExample:\n" +
			"   lexsolve rect largest --timeout 10s",
		flags: []cli.Flag{s.seedFlag(), fileFlag("svg", "draw the grid in `FILE`")},
	}, s.largest)
}

func (s *rectRun) largest() error {
	s.catchSignals = true
	a, err := answer.RectLargest{RectSearch: s.RectSearch, Better: func(rows []string) {
		s.notef("found %v: %s", answer.SizeOf(rows), strings.Join(rows, "/"))
	}}.Answer(s.Front)
	if err != nil && !s.stopped(err) {
		return err
	} else if err := s.writeRect(a); err != nil {
		return err
	}
	switch {
	case len(a.Open) > 0 && len(a.Rows) == 0:
		return s.failed(err, "no grid was found so far; still open: "+rectRanges(a.Open))
	case len(a.Open) > 0:
		s.notef("%v is unproven: the search was %s%s\nstill open: %s", answer.SizeOf(a.Rows), s.stopCause(), s.resumeHint(), rectRanges(a.Open))
	case len(a.Rows) == 0:
		s.notef("no grid of any size%s", s.inShard())
		return cmdline.ErrNo
	case *a.Proven:
		s.notef("%v is proven the largest", answer.SizeOf(a.Rows))
	default:
		s.notef("no grid%s beats %v; the largest is the best of all the shards' grids", s.inShard(), answer.SizeOf(a.Rows))
	}
	return nil
}

// writeRect writes an answer in the forms that the flags ask for.
func (r *run) writeRect(a answer.Rect) (err error) {
	if len(a.Rows) > 0 {
		err = r.writeSVG(func() []byte { return draw.GridSVG(answer.GridOf(a.Rows), "a word rectangle", true) })
	}
	return cmp.Or(err, reply(r, a, func(a answer.Rect) {
		r.printLines(a.Rows)
		printEach(r, a.Grids, func(rows []string) string { return strings.Join(rows, "/") })
		if a.Count != nil {
			fmt.Fprintln(r.out, a.Count)
		}
	}))
}

// noteNone says that there is no grid, and why if the answer knows.
func (s *rectRun) noteNone(a answer.Rect) {
	if a.Obstacle != nil {
		s.notef("no %v grid: %v", s.Size, s.explain(a.Obstacle))
	} else {
		s.notef("no %v grid%s", s.Size, s.inShard())
	}
}

// failed describes the error of a search that was stopped, and returns any other error as it is. The outcome says what the user is left with.
func (s *rectRun) failed(err error, outcome string) error {
	if !s.stopped(err) {
		return err
	}
	p, when := s.bar.last, "between two shapes"
	if p.Done < p.Total || p.Total == 0 {
		when = percent(p.Done, p.Total) + " of the way through"
	}
	return fmt.Errorf("the search was %s %s, and %s%s", s.stopCause(), when, outcome, s.resumeHint())
}

func (s *rectRun) inShard() string {
	if s.Shard.Count <= 1 {
		return ""
	}
	return fmt.Sprintf(" in shard %d/%d", s.Shard.Index, s.Shard.Count)
}

// rectRanges lists sizes by their rows, with 9x9 9x10 9x11 as 9x9-11.
func rectRanges(sizes []answer.Shape) string {
	sizes = slices.SortedFunc(slices.Values(sizes), func(a, b answer.Shape) int { return cmp.Or(a.Rows-b.Rows, a.Cols-b.Cols) })
	var ranges []string
	for len(sizes) > 0 {
		first, n := sizes[0], 1
		for n < len(sizes) && sizes[n] == (answer.Shape{Rows: first.Rows, Cols: first.Cols + n}) {
			n++
		}
		text := answer.Size(first).String()
		if n > 1 {
			text += fmt.Sprintf("-%d", sizes[n-1].Cols)
		}
		ranges, sizes = append(ranges, text), sizes[n:]
	}
	return strings.Join(ranges, " ")
}
