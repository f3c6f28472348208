package ask

import (
	"errors"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

const (
	maxExamples = 10
	magicMemory = 100 // megabytes; a phone's browser ends a page that takes much more
)

func magicSearch(words string) answer.MagicSearch {
	q := answer.DefaultMagicSearch()
	q.Words, q.Memory = words, magicMemory
	return q
}

type magicAnswer struct {
	bigCount
	Examples [][]string `json:"examples"`
	Notes    []string   `json:"notes"`
}

func countMagic(r *request, q answer.MagicCount) (magicAnswer, error) {
	q.MagicSearch, q.Examples = magicSearch(q.Words), maxExamples
	orders, err := q.Answer(r.front)
	a := magicAnswer{bigCount{orders.Count.String()}, orders.Examples, []string{}}
	for _, note := range r.notes {
		a.Notes = append(a.Notes, r.say(note))
	}
	return a, plainBudget(err)
}

func plainBudget(err error) error {
	if advised, ok := errors.AsType[answer.Advised](err); ok && advised.Remedy == answer.RaiseBudget {
		return message.Errorf("these words take more time or memory than the page allows; give fewer")
	}
	return err
}

type spectrumLine struct {
	K int `json:"k"`
	bigCount
}

func magicSpectrum(r *request, q answer.MagicSpectrum) (lines []spectrumLine, err error) {
	q.MagicSearch = magicSearch(q.Words)
	a, err := q.Answer(r.front)
	for _, line := range a.Spectrum {
		lines = append(lines, spectrumLine{line.K, bigCount{line.Count.String()}})
	}
	return lines, answer.InField("spectrum", plainBudget(err))
}
