package answer

import (
	"cmp"
	"context"
	"iter"
	"strings"
	"sync/atomic"
	"time"

	"github.com/lexbake/lexbake/solver/scrabble"
)

// A PositionStream is what the questions about a stream of CGP lines have in common.
type PositionStream struct {
	ScrabbleRules
	First string // the stream's first line, which picks the rules and the dictionary
}

func (q PositionStream) openGame(f Front) (scrabbleGame, error) {
	rules, err := q.read(f)
	if err != nil {
		return scrabbleGame{}, err
	}
	first, _ := scrabble.ParseCGP(q.First) // the stream reports a fault, with its line
	if rules, err = q.follow(rules, first.Setup); err != nil {
		return scrabbleGame{}, InField("input", err)
	}
	return q.open(f, rules, first.Rack+first.Board.String())
}

// streamOf answers each position, and at the end notes the first lexicon that one names.
func streamOf[A any](game scrabbleGame, answer func(*scrabble.Game, scrabble.Position) (A, error)) Stream[A] {
	return func(batches iter.Seq[[]string]) iter.Seq2[[]A, error] {
		return func(yield func([]A, error) bool) {
			var lexicon atomic.Pointer[string]
			scrabble.EachPosition(game.Game, batches, game.front.Threads, func(g *scrabble.Game, p scrabble.Position) (A, error) {
				if p.Lexicon != "" {
					lexicon.CompareAndSwap(nil, new(p.Lexicon))
				}
				return answer(g, p)
			})(yield)
			game.noteLexicon(*cmp.Or(lexicon.Load(), new("")))
		}
	}
}

// ScrabbleBest asks for the best move of each of a stream of CGP lines.
type ScrabbleBest struct {
	PositionStream
	Ranking
}

func (q ScrabbleBest) Answer(f Front) (Stream[Move], error) {
	game, err := q.openGame(f)
	if err != nil {
		return nil, err
	}
	leaves, err := q.leaves(game)
	return streamOf(game, func(g *scrabble.Game, p scrabble.Position) (Move, error) {
		if leaves != nil {
			best, _, err := g.BestAdvice(leaves, p.Board, p.Rack)
			return adviceOn(p.Board, best), err
		}
		best, ok, err := g.Best(p.Board, p.Rack)
		if !ok {
			return moveOn(nil, best), err
		}
		return Move{Word: best.Word, At: best.At(), Score: best.Score, Placed: convert(best.Placed, placement)}, nil
	}), err
}

// An Ending is a line of play to the end of a game. A pass is a move with no word.
type Ending struct {
	Value int    `json:"value"` // the mover's points in it, less the opponent's
	Moves []Move `json:"moves"`
	Exact bool   `json:"exact"`
}

func solveEndgame(ctx context.Context, g *scrabble.Game, p scrabble.Position, timeout time.Duration) (Ending, error) {
	if timeout > 0 {
		var stop func()
		ctx, stop = context.WithTimeout(ctx, timeout)
		defer stop()
	}
	ending, err := g.Endgame(ctx, p.Board, p.Rack, strings.TrimSpace(p.OtherRack))
	return Ending{ending.Value, convert(ending.Moves, func(m scrabble.Move) Move {
		move := moveOn(p.Board, m)
		p.Board = p.Board.After(m)
		return move
	}), ending.Exact}, err
}

// ScrabbleEndgames asks for the best ending of each of a stream of CGP lines.
type ScrabbleEndgames struct {
	PositionStream
	Timeout time.Duration // for each; 0 is none
}

func (q ScrabbleEndgames) Answer(f Front) (Stream[Ending], error) {
	game, err := q.openGame(f)
	if err != nil {
		return nil, err
	}
	ctx := f.Start()
	return streamOf(game, func(g *scrabble.Game, p scrabble.Position) (Ending, error) { return solveEndgame(ctx, g, p, q.Timeout) }), nil
}

// ScrabbleEndgame asks for the best ending of one position.
type ScrabbleEndgame struct {
	PositionAndRack
	Timeout time.Duration
}

func (q ScrabbleEndgame) Answer(f Front) (Ending, error) {
	game, p, err := q.openPosition(f)
	if err != nil {
		return Ending{}, err
	}
	return solveEndgame(f.Start(), game.Game, p, q.Timeout)
}
