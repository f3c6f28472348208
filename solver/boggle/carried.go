package boggle

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/boggle/internal/proof"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// vocabulary returns a proof's words in the form that a checkpoint carries.
func (p *prover) vocabulary(spec proof.Spec) *work.Vocabulary {
	faces := &Board{game: p.game, size: Size{1, len(p.dice)}, cells: p.dice}
	words := make([]string, len(spec.Words))
	for i, word := range spec.Words {
		var spelled strings.Builder
		for _, l := range word {
			spelled.WriteString(faces.Die(Cell{0, int(l)}))
		}
		words[i] = spelled.String()
	}
	v := work.NewVocabulary(p.opts.Source, p.game.dict, words)
	if p.carried != nil {
		v.Letters = p.carried.Letters
	}
	return v
}

// carriedWords returns those of a checkpoint's words that fit the board and score, in the plan's letters.
func (p *prover) carriedWords() (words [][]proof.Letter) {
	g := p.game
nextWord:
	for _, text := range p.carried.Words {
		var word []proof.Letter
		letters := []rune(text)
		for i := 0; i < len(letters); i++ {
			d := die(g.dict.Letter(letters[i]))
			if dawg.Letter(d) == g.q && !g.plainQ {
				if d, i = quDie, i+1; i == len(letters) || g.dict.Letter(letters[i]) != g.u {
					continue nextWord
				}
			}
			at := slices.Index(p.dice, d)
			if at < 0 {
				continue nextWord
			}
			word = append(word, proof.Letter(at))
		}
		if len(word) <= p.size.Rows*p.size.Cols && g.points(len(letters)) > 0 {
			words = append(words, word)
		}
	}
	slices.SortFunc(words, slices.Compare)
	return words
}

// A boardScorer fills in the scores of boards whose cells lie end to end. Each goroutine needs its own.
type boardScorer func(scores []int, cells []die) error

func (p *prover) newScorer() boardScorer {
	n := p.size.Rows * p.size.Cols
	if p.carried == nil {
		scorer, b := p.game.NewScorer(), &Board{game: p.game, size: p.size}
		return func(scores []int, cells []die) error {
			_, err := scorer.scoreEach(scores, func(i int) (*Board, error) {
				b.cells = cells[i*n:][:n]
				return b, nil
			})
			return err
		}
	}
	scorer, board := p.plan.NewScorer(), make([]proof.Letter, n)
	return func(scores []int, cells []die) error {
		for i := range scores {
			for k, d := range cells[i*n:][:n] {
				board[k] = proof.Letter(slices.Index(p.dice, d))
			}
			scores[i] = scorer.Score(board) * p.game.rules.unit()
		}
		return nil
	}
}
