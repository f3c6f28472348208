package ask

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/solver/crossword"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

// unweighted is the weight of a player's word that has none, as in the command.
const unweighted = 100

// A wordChoice names the words that a question is about.
type wordChoice struct {
	Dict   string // a shipped dictionary, "own" for the player's list, or both, as in "en-own"
	Common bool
}

// A dictionary is the words of a choice, with the tables that solvers derive from them.
type dictionary struct {
	*dawg.Dict
	filler *crossword.Filler
}

// open returns the dictionary of a request, and builds it the first time.
func (r *request) open() (*dictionary, error) {
	s := r.solver
	if s.opened[r.wordChoice] == nil {
		s.progress(Progress{Stage: "words"})
		dict, err := s.build(r.wordChoice)
		if err != nil {
			return nil, inField("dict", err)
		}
		s.opened[r.wordChoice] = &dictionary{Dict: dict}
	}
	r.report(0, 0)
	return s.opened[r.wordChoice], nil
}

// report says how far a search has come.
func (r *request) report(done, total int) { r.solver.progress(Progress{"search", done, total}) }

func (s *Solver) build(choice wordChoice) (*dawg.Dict, error) {
	name, withOwn := strings.CutSuffix(choice.Dict, "own")
	base, selection := new(dawg.Dict), answer.Selection{Weighted: true, Unweighted: unweighted}
	if choice.Dict != "own" {
		if base = s.shipped[strings.TrimSuffix(name, "-")]; base == nil {
			return nil, fmt.Errorf("unknown dictionary %q", choice.Dict)
		}
		if !withOwn && !choice.Common {
			return base, nil
		}
		selection.Filter = answer.Folding(base)
	}
	if choice.Common {
		selection.Filter.MinWeight = new(float64(answer.CommonWeight))
	}
	if withOwn {
		if s.list == nil {
			return nil, errors.New("no word list is open")
		}
		list, err := s.list.read(selection.Filter)
		if err != nil {
			return nil, err
		}
		if list.Entries == nil {
			selection.More = list.Words
		}
		for _, e := range list.Entries {
			selection.More, selection.MoreWeights = append(selection.More, e.Word), append(selection.MoreWeights, e.Weight)
		}
	}
	return selection.Select(base)
}

// An ownList is the player's file, and how to read it.
type ownList struct {
	Name, Encoding, Column, Weight string
	Format                         wordlist.Format

	file []byte
}

// read returns the list's words, with the folds and the least weight of opts.
func (l *ownList) read(opts wordlist.Options) (*wordlist.List, error) {
	opts.Encoding, opts.Format, opts.Column, opts.Weight = l.Encoding, l.Format, l.Column, l.Weight
	if l.Weight == "" {
		opts.MinWeight = nil
	}
	list, err := wordlist.Read(bytes.NewReader(l.file), l.Name, opts)
	if err != nil {
		return nil, errors.New(withFieldNames(err.Error()))
	}
	return list, nil
}

// withFieldNames rewrites the list reader's advice, which names flags, to name the
// page's fields. It drops a last clause about a flag that has no field.
func withFieldNames(message string) string {
	for _, flag := range []string{"--alphabet", "--max-len", "--comment"} {
		message, _, _ = strings.Cut(message, "; "+flag)
	}
	return strings.NewReplacer("--encoding", "Encoding", "--format", "Format", "--column", "Column").Replace(message)
}

type listReport struct {
	Count  int      `json:"count"`
	Report []string `json:"report"` // what was changed, dropped or doubted, in English
}

// readList makes a file the player's list, unless it cannot be read.
func readList(r *request, l ownList) (listReport, error) {
	r.solver.progress(Progress{Stage: "words"})
	l.file = r.file
	list, err := l.read(wordlist.Options{})
	if err != nil {
		return listReport{}, inField("list", err)
	}
	r.solver.list = &l
	maps.DeleteFunc(r.solver.opened, func(choice wordChoice, _ *dictionary) bool { return strings.HasSuffix(choice.Dict, "own") })
	report := []string{list.Summary}
	for _, warning := range list.Warnings {
		report = append(report, withFieldNames(warning))
	}
	return listReport{len(list.Words), report}, nil
}

// maxFile bounds a file that is not a word list.
const maxFile = 1 << 20

// fileText returns the text of the request's file.
func (r *request) fileText() (string, error) {
	text, err := io.ReadAll(io.LimitReader(wordlist.Decode(bytes.NewReader(r.file), ""), maxFile+1))
	if err != nil {
		return "", errors.New("the file is not Unicode text; save it as UTF-8")
	}
	if len(text) > maxFile {
		return "", fmt.Errorf("the file is over the limit of %d bytes", maxFile)
	}
	return string(text), nil
}

// commonAmong returns those of the words that are everyday ones. A dictionary with no weights has none.
func commonAmong(dict *dawg.Dict, words []string) []string {
	common := []string{}
	for _, word := range words {
		if weight, ok := dict.Weight(word); ok && weight >= answer.CommonWeight {
			common = append(common, word)
		}
	}
	return common
}
