package solvecli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/rect"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func rectFlags() []cli.Flag {
	return slices.Concat([]cli.Flag{
		&cli.StringFlag{Name: "pattern", Usage: "fix letters, as in `c??/???/??t`"},
		&cli.BoolFlag{Name: "distinct", Usage: "use no word twice"},
		&cli.BoolFlag{Name: "symmetric", Usage: "only squares that read the same across and down"},
	}, longSearchFlags(), []cli.Flag{threadsFlag()})
}

// A rectSearch is what the rect commands make of their common flags.
type rectSearch struct {
	c *cli.Context
	*longRun
	part  *answer.Part // nil for a whole search
	dict  *dawg.Dict
	size  rect.Size // zero for largest
	limit int       // for list
	opts  rect.Options
	bar   rectBar
}

func newRectSearch(c *cli.Context, dicts dictionaries) (s *rectSearch, err error) {
	s = &rectSearch{c: c}
	if err := cmp.Or(s.readFlags(), checkSVG(c)); err != nil {
		return nil, err
	}
	if s.dict, err = s.open(dicts); err != nil {
		return nil, err
	}
	if s.opts.Resume, s.opts.Save, err = openCheckpoint(c); err != nil {
		return nil, err
	}
	s.longRun, err = startRun(c, c.Command.Name != "find" || s.opts.Save != nil)
	s.part = answer.WatchPart(s.opts.Shard.Index, s.opts.Shard.Count, &s.opts.Save)
	s.opts.Progress = func(p rect.Progress) {
		s.bar.update(p)
		s.show(func() string { return s.bar.line(time.Since(s.bar.began)) })
	}
	return s, err
}

func (s *rectSearch) readFlags() (err error) {
	c := s.c
	args := len(strings.Fields(c.Command.ArgsUsage))
	if err := cmdline.Args(c, args, args); err != nil {
		return err
	}
	if args > 0 {
		if s.size.Rows, s.size.Cols, err = cmdline.ParseSize(c.Args().First()); err != nil {
			return err
		}
	}
	s.opts = rect.Options{Pattern: c.String("pattern"), Distinct: c.Bool("distinct"), Symmetric: c.Bool("symmetric"), Seed: c.Uint64("seed")}
	if c.IsSet("pattern") && s.opts.Pattern == "" {
		return errors.New("--pattern is empty: give one such as c??/???/??t")
	}
	if s.opts.Shard.Index, s.opts.Shard.Count, err = readShard(c); err != nil {
		return err
	}
	if s.limit, err = answerLimit(c); err != nil {
		return err
	}
	s.opts.Threads, err = threadCount(c)
	return err
}

// open is dictionaries.open, but builds only the two lengths of a --words list that a
// size needs. A checkpoint or a shard has to know the whole list.
func (s *rectSearch) open(dicts dictionaries) (*dawg.Dict, error) {
	c := s.c
	if !c.IsSet("words") || c.IsSet("dict") || slices.ContainsFunc(c.StringSlice("words"), cmdline.IsBaked) || c.IsSet("checkpoint") || c.IsSet("shard") || s.size == (rect.Size{}) || strings.ContainsFunc(s.opts.Pattern, isCombining) {
		return dicts.open(c, s.opts.Pattern)
	}
	return dicts.openList(c, func(word string) bool {
		n := utf8.RuneCountInString(word)
		return n != s.size.Rows && n != s.size.Cols
	})
}

// isCombining reports whether r is an accent, which only a dictionary that has
// the accented letter can join to its base.
func isCombining(r rune) bool { return 0x300 <= r && r <= 0x36F }

// ended clears the progress bar and words a search's error, if it has one.
// The outcome says what a search that was stopped leaves the user with.
func (s *rectSearch) ended(err error, outcome string) error {
	s.clear()
	if err != nil && err == s.ctx.Err() {
		when := s.bar.percent() + " of the way through"
		if strings.HasPrefix(when, "100") { // of the last shape
			when = "between two shapes"
		}
		return fmt.Errorf("the search was %s %s, and %s%s", s.stopCause(), when, outcome, resumeHint(s.c))
	}
	return checkpointAdvice(s.c, err)
}

func (s *rectSearch) inShard() string {
	if s.opts.Shard.Count <= 1 {
		return ""
	}
	return fmt.Sprintf(" in shard %d/%d", s.opts.Shard.Index, s.opts.Shard.Count)
}
