package answer

import (
	"cmp"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/solver/boggle"
	"github.com/lexbake/lexbake/solver/message"
)

// A BoggleGame is what the Boggle questions have in common: the rules, and the size of the board.
type BoggleGame struct {
	Size          // may be zero where a board is typed or rolled
	Rules  string // classic, big, superbig or wordhunt
	MinLen int    // if not 0, it replaces the rules' shortest word
	PlainQ bool   // a q is the letter Q, not the Qu die
}

// open returns the game. typed is a board or words, whose script helps to choose the dictionary.
func (g BoggleGame) open(f Front, typed string, withPaths bool) (*boggle.Game, error) {
	if rest := strings.TrimLeft(typed, " \n"); rest != "" && '0' <= rest[0] && rest[0] <= '9' {
		typed = strings.TrimLeft(rest, "0123456789 хХ") // the х of a leading 4х4 may be Cyrillic in any language
	}
	dict, err := f.Open(Need{Script: typed, OwnMinLen: true})
	if err != nil {
		return nil, err
	}
	return boggle.NewGame(dict.Dict, boggle.Options{Rules: boggle.Rules(g.Rules), MinLen: g.MinLen, PlainQ: g.PlainQ, Threads: f.Threads, SkipPaths: !withPaths})
}

// A Board is a Boggle board. As text it is one line that the questions read.
type Board struct{ board *boggle.Board }

func (b Board) String() string               { return b.board.String() }
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }
func (b Board) Size() Size                   { return Size(b.board.Size()) }

// Die returns the letters in a cell, "?" for a blank and "." for a hole.
func (b Board) Die(at Cell) string { return b.board.Die(boggle.Cell{Row: at[0], Col: at[1]}) }

// A Cell is a row and a column, from 0.
type Cell [2]int

// Unsolved is a board with no answers.
type Unsolved struct {
	Board Board `json:"board"`
}

// BoggleRead asks for a typed board as it is understood.
type BoggleRead struct {
	BoggleGame
	Board      string
	SizeIsHint bool // the size is only for a board that makes no square
}

func (q BoggleRead) Answer(f Front) (Unsolved, error) {
	_, board, err := q.read(f, false)
	return Unsolved{Board{board}}, err
}

func (q BoggleRead) read(f Front, withPaths bool) (*boggle.Game, *boggle.Board, error) {
	game, err := q.open(f, q.Board, withPaths)
	if err != nil {
		return nil, nil, err
	}
	board, err := game.ParseBoard(q.Board, boggle.Size(q.Size))
	if q.SizeIsHint {
		if unsized, fault := game.ParseBoard(q.Board, boggle.Size{}); err != nil || !errors.Is(fault, boggle.ErrNeedsSize) {
			board, err = unsized, fault
		}
	}
	return game, board, InField("board", adviseOn(err, boggle.ErrNeedsSize, GiveSize))
}

// BoggleSolve asks for the words on a board.
type BoggleSolve struct {
	BoggleRead
	Limit int     // lists only so many of the best words; 0 lists all
	Paths bool    // gives each word its path, which takes time
	Trace *string // a word to point out in place of the longest; if the board lacks it, the error is a No
}

// A BoggleWord is a word on a board.
type BoggleWord struct {
	Word  string `json:"word"`
	Score int    `json:"score"`
	Path  []Cell `json:"path"`
}

// A BoggleSolution is a board's words in code-point order. Score and Count are of all words, though Words may be the best few.
type BoggleSolution struct {
	Score   int          `json:"score"`
	Count   int          `json:"count"`
	Longest string       `json:"longest"`
	Words   []BoggleWord `json:"words"`
	Board   Board        `json:"-"`
	Traced  BoggleWord   `json:"-"`
}

func (q BoggleSolve) Answer(f Front) (a BoggleSolution, err error) {
	if err := checkLimit(q.Limit); err != nil {
		return a, err
	}
	game, board, err := q.read(f, q.Paths)
	if err != nil {
		return a, err
	}
	s, err := game.Solve(f.Start(), board)
	if err != nil {
		return a, err
	}
	a = BoggleSolution{Score: s.Score, Count: len(s.Words), Longest: s.Longest, Board: Board{board}}
	traced := *cmp.Or(q.Trace, &s.Longest)
	if at, ok := slices.BinarySearchFunc(s.Words, game.Spell(traced), func(w boggle.Word, text string) int { return strings.Compare(w.Word, text) }); ok {
		a.Traced = boggleWord(s.Words[at])
	} else if q.Trace != nil {
		return a, No{message.Errorf("%q is not among the board's %s: %s", traced, CountOf(a.Count, "word"), game.Explain(board, traced))}
	}
	if q.Limit > 0 && q.Limit < len(s.Words) {
		slices.SortStableFunc(s.Words, func(a, b boggle.Word) int {
			return cmp.Or(b.Score-a.Score, len([]rune(b.Word))-len([]rune(a.Word)))
		})
		s.Words = s.Words[:q.Limit]
		slices.SortFunc(s.Words, func(a, b boggle.Word) int { return strings.Compare(a.Word, b.Word) })
	}
	a.Words = convert(s.Words, boggleWord)
	return a, nil
}

func boggleWord(w boggle.Word) BoggleWord {
	return BoggleWord{w.Word, w.Score, convert(w.Path, func(at boggle.Cell) Cell { return Cell{at.Row, at.Col} })}
}

// BoggleScore asks for the scores of a stream of boards.
type BoggleScore struct {
	BoggleGame
	First string // the stream's first board, which picks the dictionary
}

func (q BoggleScore) Answer(f Front) (Stream[int], error) {
	game, err := q.open(f, q.First, false)
	return func(batches iter.Seq[[]string]) iter.Seq2[[]int, error] {
		return func(yield func([]int, error) bool) {
			game.ScoreBatches(batches, boggle.Size(q.Size))(func(scores []int, err error) bool {
				return yield(scores, adviseOn(err, boggle.ErrNeedsSize, GiveSize))
			})
		}
	}, err
}

// BoggleRoll asks for random boards.
type BoggleRoll struct {
	BoggleGame
	Dice  string // new, classic, big or frequency; by default it follows the size and the language
	Seed  uint64
	Count int
}

func (q BoggleRoll) Answer(f Front) (iter.Seq2[Unsolved, error], error) {
	if err := AtLeast("count", q.Count, 1); err != nil {
		return nil, err
	}
	game, err := q.open(f, "", false)
	return func(yield func(Unsolved, error) bool) {
		rng := rand.New(rand.NewPCG(q.Seed, 0))
		for range q.Count {
			board, err := game.Roll(boggle.Dice(q.Dice), boggle.Size(q.Size), rng)
			if !yield(Unsolved{Board{board}}, err) || err != nil {
				return
			}
		}
	}, err
}
