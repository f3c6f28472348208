package solvecli

import (
	"errors"
	"fmt"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// explain adds to an error or a note the file or the flag that it is about, and its remedy.
func (r *run) explain(err error) error {
	if advised, ok := errors.AsType[answer.Advised](err); ok {
		err = fmt.Errorf("%w; %s", err, r.advice(advised.Remedy))
	}
	fault, ok := errors.AsType[answer.FieldError](err)
	switch {
	case ok && r.files[fault.Field] != "":
		return fmt.Errorf("%s: %w", r.files[fault.Field], err)
	case ok && r.c.IsSet(fault.Field):
		if n, isNumber := r.c.Value(fault.Field).(int); isNumber {
			return fmt.Errorf("%s %d: %w", cmdline.Dashed(fault.Field), n, err)
		}
		return fmt.Errorf("%s: %w", cmdline.Dashed(fault.Field), err)
	}
	return err
}

func (r *run) advice(remedy answer.Remedy) string {
	allowRude := "--rude allows them"
	if r.c.Bool("family") {
		allowRude = "--family leaves them out"
	}
	return [...]string{
		answer.GiveSize:          "for that, use --size RxC",
		answer.GiveGame:          "give --game",
		answer.GiveSuperGame:     "add --game super",
		answer.GiveTiles:         "give --tiles FILE",
		answer.GiveLexicon:       "give its list with --words FILE",
		answer.GiveWeights:       "--weight names a list's column",
		answer.OtherWords:        "choose another with --dict or --words",
		answer.OtherWordsOrTiles: "give a list in the tiles' language with --words, or other --tiles",
		answer.UseMatch:          "use word match",
		answer.UseReplay:         "scrabble replay --turn N lists the moves of one of its turns",
		answer.UseBest:           "scrabble best takes many",
		answer.RaiseBudget:       fmt.Sprintf("raise --budget (now %d million steps) or --memory (now %d MB), or give fewer words", r.c.Int("budget"), r.c.Int("memory")),
		answer.LearnLeaves:       "to rank by equity, run scrabble learn -o FILE with the same game, tiles and words, and then give --leaves FILE",
		answer.AllowRude:         allowRude,
		answer.StartAfresh:       "the file was left as it is: to start afresh, give --checkpoint another name, or add --force to overwrite it",
	}[remedy]
}
