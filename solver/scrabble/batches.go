package scrabble

import (
	"errors"
	"iter"
	"runtime"
	"slices"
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
	if threads < 1 {
		threads = runtime.GOMAXPROCS(0)
	}
	type job struct {
		lines []string
		setup *Setup
	}
	type result struct {
		moves []Move
		err   error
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
			var best Move
			if best, r.err = g.bestOfLine(line, *j.setup); r.err != nil {
				break
			}
			r.moves = append(r.moves, best)
		}
		return r
	}
	return func(yield func([]Move, error) bool) {
		for r := range work.Stream(jobs, threads, func() func(job) result { return do }) {
			if !yield(r.moves, r.err) || r.err != nil {
				return
			}
		}
	}
}

func (g *Game) bestOfLine(line string, first Setup) (Move, error) {
	p, err := ParseCGP(line)
	if err != nil {
		return Move{}, err
	}
	differs := func(name, first, usual string) bool {
		return name != "" && name != first && (first != "" || name != usual)
	}
	if differs(p.Game, first.Game, "scrabble") || differs(p.Tiles, first.Tiles, "en") {
		return Move{}, errors.New("this position is for another game or tile set than the first; give each its own run")
	}
	bonus := g.rules.bonus
	if p.Bonus != nil {
		bonus = *p.Bonus
	}
	best, ok, err := g.bestWithBonus(p.Board, p.Rack, bonus)
	if !ok && err == nil && g.lacksScriptOf(p.Rack) {
		err = errors.New("the rack is in another alphabet than the dictionary")
	}
	return best, err
}

// lacksScriptOf reports whether the default tiles, Latin and Cyrillic, accept a rack whose script is in no word.
func (g *Game) lacksScriptOf(rack string) bool {
	tiles := slices.DeleteFunc(g.set.Spell(rack), func(t Tile) bool { return t.Missing })
	if !g.set.ByScript || len(tiles) == 0 {
		return false
	}
	for k, kind := range g.set.Kinds {
		if g.engine.Uses(k) && (kind.Letter < utf8.RuneSelf) == (tiles[0].Letter < utf8.RuneSelf) {
			return false
		}
	}
	return true
}
