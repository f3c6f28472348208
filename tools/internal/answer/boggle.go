package answer

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/boggle"
)

// A BoggleGame is what the Boggle questions have in common: the rules, and the size of the board.
type BoggleGame struct {
	Size          // may be zero where a board is typed or rolled
	Rules  string // classic, big, superbig or wordhunt
	MinLen int    // if not 0, it replaces the rules' shortest word
	PlainQ bool   // a q is the letter Q, not the Qu die
}

// boggleWords opens a game's dictionary. typed is a board or words, whose script helps to choose it.
func boggleWords(f Front, typed string) (*Dictionary, error) {
	if rest := strings.TrimLeft(typed, " \n"); rest != "" && '0' <= rest[0] && rest[0] <= '9' {
		typed = strings.TrimLeft(rest, "0123456789 хХ") // the х of a leading 4х4 may be Cyrillic in any language
	}
	return f.Open(Need{Script: typed, OwnMinLen: true})
}

func (g BoggleGame) options(f Front) boggle.Options {
	return boggle.Options{Rules: boggle.Rules(g.Rules), MinLen: g.MinLen, PlainQ: g.PlainQ, Threads: f.Threads, SkipPaths: true}
}

// open returns the game on the words that are shown. For a family, the boards that it makes spell no rude word.
func (g BoggleGame) open(f Front, typed string) (*boggle.Game, error) {
	dict, err := boggleWords(f, typed)
	if err != nil {
		return nil, err
	}
	opts := g.options(f)
	words, err := dict.shown()
	if err == nil && dict.Family {
		opts.Avoid, err = dict.avoided()
	}
	if err != nil {
		return nil, err
	}
	return boggle.NewGame(words, opts)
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
	dict, err := boggleWords(f, q.Board)
	if err != nil {
		return Unsolved{}, err
	}
	_, board, err := q.read(dict, q.options(f))
	return Unsolved{Board{board}}, err
}

func (q BoggleRead) read(dict *Dictionary, opts boggle.Options) (*boggle.Game, *boggle.Board, error) {
	game, err := boggle.NewGame(dict.Dict, opts)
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
	dict, err := boggleWords(f, q.Board)
	if err != nil {
		return a, err
	}
	opts := q.options(f)
	opts.SkipPaths = !q.Paths
	game, board, err := q.read(dict, opts)
	if err != nil {
		return a, err
	}
	s, err := game.Solve(f.Start(), board)
	if err != nil {
		return a, err
	}
	if dict.Family {
		s = s.Without(dict.hides)
	}
	a = BoggleSolution{Score: s.Score, Count: len(s.Words), Longest: s.Longest, Board: Board{board}}
	traced := *cmp.Or(q.Trace, &s.Longest)
	if at, ok := slices.BinarySearchFunc(s.Words, game.Spell(traced), func(w boggle.Word, text string) int { return strings.Compare(w.Word, text) }); ok {
		a.Traced = boggleWord(s.Words[at])
	} else if q.Trace != nil && dict.hides(traced) {
		return a, No{message.Errorf("%q is a rude word, and those are left out", traced)}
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
	game, err := q.open(f, q.First)
	return func(batches iter.Seq[[]string]) iter.Seq2[[]int, error] {
		return func(yield func([]int, error) bool) {
			game.ScoreBatches(batches, boggle.Size(q.Size))(func(scores []int, err error) bool {
				return yield(scores, adviseOn(err, boggle.ErrNeedsSize, GiveSize))
			})
		}
	}, err
}
