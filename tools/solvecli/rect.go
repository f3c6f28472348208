package solvecli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/crossword"
	"github.com/lexbake/lexbake/solver/rect"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

func rectCommand(s dictionaries) *cli.Command {
	seed := func() cli.Flag {
		return &cli.Uint64Flag{Name: "seed", Usage: "try letters in an order shuffled by `N`, for other grids", DefaultText: "dictionary order"}
	}
	command := func(name, args, usage, description string, action func(*rectSearch) error, own ...cli.Flag) *cli.Command {
		return &cli.Command{
			Name: name, ArgsUsage: args, Usage: usage, Description: description,
			Flags: s.flags(append(own, rectFlags()...)...),
			Action: func(c *cli.Context) error {
				search, err := newRectSearch(c, s)
				if err != nil {
					return err
				}
				defer search.end()
				return afreshIfForced(c, &search.opts.Resume, func() error { return action(search) })
			},
		}
	}
	return &cli.Command{
		Name:        "rect",
		Usage:       "word rectangles: every row and every column is a word",
		Description: "Example:\n   lexsolve rect find 5x5",
		Subcommands: []*cli.Command{
			command("find", "RxC", "print one grid of R rows and C columns",
				"Exits with 1 if there is none.\n\nExamples:\n"+
					"   lexsolve rect find 5x5 --distinct --seed 7\n"+
					"   lexsolve rect find 3x3 --pattern 'c??/???/??t'",
				rectFind, seed(), svgFlag("draw the grid in `FILE`")),
			command("count", "RxC", "count the grids",
				"A square and its transpose count as two.\n\nExamples:\n"+
					"   lexsolve rect count 3x8\n"+
					"   lexsolve rect count 7x7 --shard 1/8 --checkpoint 7x7.1",
				rectCount),
			command("list", "RxC", "print every grid, one a line",
				"Example:\n   lexsolve rect list 4x6 --limit 10",
				rectList, &cli.IntFlag{Name: "limit", Usage: "stop after `N` grids", DefaultText: "no limit"}, seed()),
			command("largest", "", "find the grid of the greatest area, and prove it",
				"Each better grid shows on standard error as it is found. After --timeout or\n"+
					"Ctrl-C, the best so far is printed, with the shapes that are still open.\n"+
					"A --pattern is the grid's top left corner.\n\nExample:\n"+
					"   lexsolve rect largest --timeout 10s",
				rectLargest, seed(), svgFlag("draw the grid in `FILE`")),
		},
	}
}

func rectFind(s *rectSearch) error {
	grid, err := rect.Find(s.ctx, s.dict, s.size, s.opts)
	if err := s.ended(err, "no grid was found so far"); err != nil {
		return err
	}
	err = s.writeGrid(grid, answer.Found(grid, s.part))
	if grid == nil {
		s.noteNone(true)
		return cmdline.ErrNo
	}
	return err
}

// writeGrid writes a grid, which may be nil, in the forms that the flags ask for.
func (s *rectSearch) writeGrid(grid rect.Grid, asJSON answer.Rect) (err error) {
	if s.c.IsSet("svg") && grid != nil {
		cells := make(crossword.Grid, len(grid))
		for r, row := range grid {
			cells[r] = []rune(row)
		}
		if err = writeSVG(s.c, draw.GridSVG(cells, "a word rectangle", true)); s.c.String("svg") == "-" {
			return err
		}
	}
	if s.c.Bool("json") {
		return cmp.Or(err, cmdline.WriteJSON(s.c, asJSON))
	}
	for _, row := range grid {
		fmt.Fprintln(s.c.App.Writer, row)
	}
	return err
}

// noteNone says why there is no grid. Unless always is set, it does so only
// if there is more to say than that there is none.
func (s *rectSearch) noteNone(always bool) {
	if why := rect.Explain(s.dict, s.size, s.opts); why != "" {
		cmdline.Notef(s.c, "no %v grid: %s", s.size, why)
	} else if always {
		cmdline.Notef(s.c, "no %v grid%s", s.size, s.inShard())
	}
}

func rectCount(s *rectSearch) error {
	count, err := rect.Count(s.ctx, s.dict, s.size, s.opts)
	if err := s.ended(err, "there is no count"); err != nil {
		return err
	}
	if count.Sign() == 0 {
		s.noteNone(false)
	}
	if s.c.Bool("json") {
		return cmdline.WriteJSON(s.c, answer.Rect{Count: count, Shard: s.part})
	}
	fmt.Fprintln(s.c.App.Writer, count)
	return nil
}

func rectList(s *rectSearch) error {
	limit, asJSON := int64(s.limit), s.c.Bool("json")
	var (
		listed   int64
		line     []byte
		writeErr error
	)
	// Rare grids must not sit in the buffer.
	flushed, progress := time.Now(), s.opts.Progress
	s.opts.Progress = func(p rect.Progress) {
		if time.Since(flushed) > progressGap {
			flushed = time.Now()
			if cmdline.Flush(s.c) != nil {
				s.end()
			}
		}
		progress(p)
	}
	const opening = `{"grids":[`
	err := rect.List(s.ctx, s.dict, s.size, s.opts, func(grid rect.Grid) bool {
		s.clear()
		line = line[:0]
		if asJSON {
			if line = append(line, ','); listed == 0 {
				line = append(line[:0], opening...)
			}
			rows, _ := json.Marshal(grid) // strings always encode
			line = append(line, rows...)
		} else {
			for _, row := range grid {
				line = append(append(line, row...), '/')
			}
			line[len(line)-1] = '\n'
		}
		_, writeErr = s.c.App.Writer.Write(line)
		listed++
		return writeErr == nil && listed != limit
	})
	if asJSON && (listed > 0 || err == nil || s.ctx.Err() != nil) {
		if listed == 0 {
			fmt.Fprint(s.c.App.Writer, opening)
		}
		rest, _ := json.Marshal(answer.Rect{Complete: new(err == nil && (limit == 0 || listed < limit)), Shard: s.part})
		fmt.Fprintf(s.c.App.Writer, "],%s\n", rest[1:])
	}
	if err := s.ended(err, "the list is incomplete"); err != nil {
		return err
	}
	if listed == 0 {
		s.noteNone(true)
	}
	return writeErr
}

func rectLargest(s *rectSearch) error {
	// Each shape leaves its tables behind. They hold no pointers, so collecting often is cheap.
	defer debug.SetGCPercent(debug.SetGCPercent(15))
	best, err := rect.Largest(s.ctx, s.dict, s.opts, func(grid rect.Grid) {
		s.clear()
		cmdline.Notef(s.c, "found %v: %v", answer.SizeOf(grid), grid)
	})
	if err != nil && err != s.ctx.Err() {
		return s.ended(err, "")
	}
	s.clear()
	open, whole := best.Open, s.opts.Shard.Count <= 1
	if err := s.writeGrid(best.Grid, answer.Largest(best, s.part)); err != nil {
		return err
	}
	switch {
	case len(open) > 0 && best.Grid == nil:
		return s.ended(err, "no grid was found so far; still open: "+rectRanges(best.Open))
	case len(open) > 0:
		cmdline.Notef(s.c, "%v is unproven: the search was %s%s\nstill open: %s",
			answer.SizeOf(best.Grid), s.stopCause(), resumeHint(s.c), rectRanges(best.Open))
	case best.Grid == nil:
		cmdline.Notef(s.c, "no grid of any size%s", s.inShard())
		return cmdline.ErrNo
	case whole:
		cmdline.Notef(s.c, "%v is proven the largest", answer.SizeOf(best.Grid))
	default:
		cmdline.Notef(s.c, "no grid%s beats %v; the largest is the best of all the shards' grids", s.inShard(), answer.SizeOf(best.Grid))
	}
	return nil
}

// rectRanges lists sizes by their rows, with 9x9 9x10 9x11 as 9x9-11.
func rectRanges(sizes []rect.Size) string {
	sizes = slices.SortedFunc(slices.Values(sizes), func(a, b rect.Size) int { return cmp.Or(a.Rows-b.Rows, a.Cols-b.Cols) })
	var ranges []string
	for len(sizes) > 0 {
		first, n := sizes[0], 1
		for n < len(sizes) && sizes[n] == (rect.Size{Rows: first.Rows, Cols: first.Cols + n}) {
			n++
		}
		text := first.String()
		if n > 1 {
			text += fmt.Sprintf("-%d", sizes[n-1].Cols)
		}
		ranges, sizes = append(ranges, text), sizes[n:]
	}
	return strings.Join(ranges, " ")
}
