package boggle

// A proof's checkpoint is a [work.Checkpoint] with these lines of its own:
//
//	done 160 of 1280
//	board pal/ter/res 503
//
// The first "done" of the shard's units of work are complete. The boards are all
// of those units', and perhaps some of the next one's.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// ErrCheckpoint is wrapped by the error for a [ProofOptions.Resume] that is not a
// checkpoint, is damaged, or is for another dictionary or question.
var ErrCheckpoint = work.ErrCheckpoint

const doneLine = "done %d of %d"

func (p *prover) question() string {
	return fmt.Sprintf("%s shard %d/%d", p.wholeQuestion(), p.shard.Index, p.shard.Count)
}

func (p *prover) wholeQuestion() string {
	q := "qu"
	if p.game.plainQ {
		q = "plain-q"
	}
	return fmt.Sprintf("prove %v %s min-len %d %s min-score %d", p.size, p.game.rules, p.game.minLen, q, p.least)
}

func (p *prover) encode() []byte {
	file := work.Checkpoint{Puzzle: "boggle", Dictionary: p.dictionary, Question: p.question(), Lines: []string{fmt.Sprintf(doneLine, p.done, p.units())}, Vocabulary: p.words}
	for _, b := range p.boards() {
		file.Lines = append(file.Lines, fmt.Sprintf("board %v %d", b.Board, b.Score))
	}
	return file.Encode()
}

// openCheckpoint reads the checkpoint to resume, if there is one. A prover with no score takes the checkpoint's.
// If the dictionary has changed since, the prover gets the words that it had.
func (p *prover) openCheckpoint() (file work.Checkpoint, err error) {
	if p.opts.Resume == nil {
		return file, nil
	}
	if file, err = work.ParseCheckpoint("boggle", p.opts.Resume); err != nil {
		return file, err
	}
	if _, rest, _ := strings.Cut(file.Question, " min-score "); p.least == 0 {
		number, _, _ := strings.Cut(rest, " ")
		least, _ := strconv.Atoi(number) // resume refuses a question that has no number here
		p.least = max(least, 1)
	}
	if p.carried, err = file.OtherWords(p.game.dict, p.dictionary, p.opts.Source); p.carried == nil {
		return file, err
	}
	var letters []dawg.Letter
	for _, r := range p.carried.Letters {
		letters = append(letters, p.game.dict.Letter(r))
	}
	if p.chooseDice(letters); len(p.dice) == 0 {
		return file, errNoLetters
	}
	p.dictionary = file.Dictionary
	return file, nil
}

func (p *prover) resume(file work.Checkpoint) error {
	if file.Question != p.question() {
		return fmt.Errorf("it is for %.100q, not %q", file.Question, p.question())
	}
	damaged := func(i int) error { return fmt.Errorf("it is damaged at line %d", work.FirstOwnLine+i) }
	var total int
	if len(file.Lines) == 0 {
		return damaged(0)
	} else if _, err := fmt.Sscanf(file.Lines[0], doneLine, &p.done, &total); err != nil || total != p.units() || p.done < 0 || p.done > total {
		return damaged(0)
	}
	scorer, scores := p.newScorer(), make([]int, 1)
	for i, line := range file.Lines[1:] {
		text := strings.TrimPrefix(line[:max(0, strings.LastIndexByte(line, ' '))], "board ")
		board, err := p.game.ParseBoard(text, p.size)
		if err != nil || slices.ContainsFunc(board.cells, func(d die) bool { return !slices.Contains(p.dice, d) }) {
			return damaged(i + 1)
		}
		err = scorer(scores, board.cells)
		score := scores[0]
		if err != nil || score < p.least || line != fmt.Sprintf("board %v %d", board, score) {
			return damaged(i + 1)
		}
		p.found[text] = ScoredBoard{board, score}
	}
	return nil
}
