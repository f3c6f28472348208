package ask

import (
	"context"
	"errors"

	"github.com/lexbake/lexbake/solver/magic"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

const (
	maxExamples = 10
	magicMemory = 100_000_000 // bytes; a phone's browser ends a page that takes much more
)

type magicQuestion struct {
	Words string
	K     int
}

type magicAnswer struct {
	bigCount
	Examples [][]string `json:"examples"`
	Notes    []string   `json:"notes"`
}

func countMagic(r *request, q magicQuestion) (magicAnswer, error) {
	r.report(0, 0)
	words := answer.MagicWords(q.Words)
	counted, err := answer.CountMagic(context.Background(), words, q.K, maxExamples, magic.Options{Threads: 1, Memory: magicMemory})
	if q.K < 1 {
		return magicAnswer{}, inField("k", err)
	} else if err != nil {
		return magicAnswer{}, plainBudget(err)
	}
	a := magicAnswer{bigCount{counted.Count.String()}, counted.Examples, []string{}}
	for _, note := range answer.MagicNotes(words...) {
		a.Notes = append(a.Notes, r.say(note))
	}
	return a, nil
}

func plainBudget(err error) error {
	if errors.Is(err, magic.ErrBudget) {
		return errors.New("these words take more time or memory than the page allows; give fewer")
	}
	return err
}

type spectrumLine struct {
	K int `json:"k"`
	bigCount
}

func magicSpectrum(r *request, q magicQuestion) (lines []spectrumLine, err error) {
	r.report(0, 0)
	a, err := answer.MagicSpectrum(context.Background(), answer.MagicWords(q.Words), magic.Options{Threads: 1, Memory: magicMemory})
	for _, line := range a.Spectrum {
		lines = append(lines, spectrumLine{line.K, bigCount{line.Count.String()}})
	}
	return lines, inField("spectrum", plainBudget(err))
}
