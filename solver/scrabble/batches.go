package scrabble

import (
	"errors"
	"iter"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/solver/internal/work"
)

// BestOfBatches yields the best moves of each batch of CGP lines, in order. A
// position with no move gets the zero Move. It works on so many threads, or on
// all cores for 0, and reads a few batches ahead on a goroutine of its own.
//
// At a bad line it yields the moves of the batch's lines before that one, with
// the error, and ends. A line may have its own bonus, but may not ask for another game or tile set than the first does.
func (g *Game) BestOfBatches(batches iter.Seq[[]string], threads int) iter.Seq2[[]Move, error] {
	return EachPosition(g, batches, threads, func(g *Game, p Position) (Move, error) {
		best, _, err := g.Best(p.Board, p.Rack)
		return best, err
	})
}

// EachPosition is [Game.BestOfBatches] with any answer for a position. answer gets the game with the position's bonus.
func EachPosition[A any](g *Game, batches iter.Seq[[]string], threads int, answer func(*Game, Position) (A, error)) iter.Seq2[[]A, error] {
	if threads < 1 {
		threads = runtime.GOMAXPROCS(0)
	}
	type job struct {
		lines []string
		setup *Setup
	}
	type result struct {
		answers []A
		err     error
	}
	jobs := func(yield func(job) bool) {
		var setup *Setup
		for lines := range batches {
			if setup == nil && len(lines) > 0 {
				first, _ := ParseCGP(lines[0]) // its worker reports a fault
				setup = &first.Setup
			}
			if !yield(job{lines, setup}) {
				return
			}
		}
	}
	do := func(j job) (r result) {
		for _, line := range j.lines {
			p, err := g.readLine(line, *j.setup)
			if err != nil {
				return result{r.answers, err}
			}
			a, err := answer(g.withBonus(p.Bonus), p)
			if err != nil {
				return result{r.answers, err}
			}
			r.answers = append(r.answers, a)
		}
		return r
	}
	return func(yield func([]A, error) bool) {
		for r := range work.Stream(jobs, threads, func() func(job) result { return do }) {
			if !yield(r.answers, r.err) || r.err != nil {
				return
			}
		}
	}
}

// readLine reads a position of a stream that began with the given setup.
func (g *Game) readLine(line string, first Setup) (Position, error) {
	p, err := ParseCGP(line)
	differs := func(name, first, usual string) bool {
		return name != "" && name != first && (first != "" || name != usual)
	}
	switch {
	case err != nil:
	case differs(p.Game, first.Game, "scrabble") || differs(p.Tiles, first.Tiles, "en"):
		err = errors.New("this position is for another game or tile set than the first; give each its own run")
	case g.lacksScriptOf(p.Rack):
		err = errors.New("the rack is in another alphabet than the dictionary")
	}
	return p, err
}

// lacksScriptOf reports whether the default tiles, Latin and Cyrillic, accept a rack whose script is in no word.
func (g *Game) lacksScriptOf(rack string) bool {
	first := strings.IndexFunc(rack, unicode.IsLetter)
	return g.set.ByScript && first >= 0 && !g.usesScript(rack[first] < utf8.RuneSelf)
}

// usesScript reports whether some word has a Latin tile, or else one that is not Latin.
func (g *Game) usesScript(latin bool) bool {
	for k, kind := range g.set.Kinds {
		if (kind.Letter < utf8.RuneSelf) == latin && g.engine.Uses(k) {
			return true
		}
	}
	return false
}
