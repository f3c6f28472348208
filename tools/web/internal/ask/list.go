package ask

import (
	"bytes"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

// listOptions say how to read the player's list. The page saves them with the file, so their JSON names must not change.
type listOptions struct {
	Name     string          `json:"name"`
	Encoding string          `json:"encoding"`
	Format   wordlist.Format `json:"format"`
	Column   string          `json:"column"`
	Weight   string          `json:"weight"`
	FoldYo   bool            `json:"foldYo"` // ё is е

	// Answers is nil in a list that was saved by a release which guessed and did not ask.
	Answers *listAnswers `json:"answers,omitempty"`
}

// listAnswers are the options that have no field in the page, and that only an answer to a question sets.
type listAnswers struct {
	Skip      int      `json:"skip,omitempty"`
	Comments  []string `json:"comments,omitempty"`
	AllRows   bool     `json:"allRows,omitempty"`
	Separator string   `json:"separator,omitempty"`
	Width     int      `json:"width,omitempty"`
	Header    bool     `json:"header,omitempty"`
	NoHeader  bool     `json:"noHeader,omitempty"`
	Locale    string   `json:"locale,omitempty"`
	Empty     string   `json:"empty,omitempty"`
}

// addTo returns the reader's options with the list's own set in them. Scores are read
// even where they are not used, so that any question about them is asked when the list is opened.
func (l listOptions) addTo(o wordlist.Options) wordlist.Options {
	o.Encoding, o.Format, o.Column, o.Weight, o.Scores = l.Encoding, l.Format, l.Column, l.Weight, true
	if a := l.Answers; a != nil {
		o.Skip, o.Comments, o.AllRows, o.Separator, o.Width = a.Skip, a.Comments, a.AllRows, a.Separator, a.Width
		o.Header, o.NoHeader, o.Locale, o.Empty = a.Header, a.NoHeader, a.Locale, a.Empty
	}
	return o
}

// with returns the options after an answer to a question.
func (l listOptions) with(reading wordlist.Reading) listOptions {
	o := l.addTo(wordlist.Options{})
	reading.Apply(&o)
	l.Encoding, l.Format, l.Column = o.Encoding, o.Format, o.Column
	l.Answers = &listAnswers{o.Skip, o.Comments, o.AllRows, o.Separator, o.Width, o.Header, o.NoHeader, o.Locale, o.Empty}
	return l
}

// An ownList is the player's file, and how to read it.
type ownList struct {
	listOptions
	file  []byte
	folds map[rune]rune
	baked *dawg.Dict // if the file is one of lexbake generate --lang bin
}

// addWords adds the list's words to a selection, by its folds and its least weight.
func (l *ownList) addWords(s *answer.Selection, hasScores bool) error {
	if l.baked != nil {
		for word, weight := range l.baked.Weights() {
			if !l.baked.Weighted() {
				s.More = append(s.More, s.Filter.Normalize(word))
			} else if s.Filter.MinWeight == nil || weight >= *s.Filter.MinWeight {
				s.More, s.MoreWeights = append(s.More, s.Filter.Normalize(word)), append(s.MoreWeights, weight)
			}
		}
		return nil
	}
	if s.Filter.Folds == nil {
		s.Filter.Folds = l.folds
	}
	opts, isWeighted := s.Filter, hasScores || l.Weight != ""
	if !isWeighted {
		opts.MinWeight = nil
	}
	list, err := l.read(opts)
	if err != nil {
		return l.fault(err)
	}
	if !isWeighted || !list.Weighted {
		s.More, list.Entries = list.Words, nil
	}
	for _, e := range list.Entries {
		s.More, s.MoreWeights = append(s.More, e.Word), append(s.MoreWeights, e.Weight)
	}
	return nil
}

// fault returns the page's form of an error of the list reader.
func (l *ownList) fault(err error) error {
	if q, ok := errors.AsType[*wordlist.Question](err); ok {
		return l.question(q)
	} else if errors.Is(err, wordlist.ErrNoWords) {
		return message.Errorf("%s: the file has no words", l.Name)
	}
	return err
}

// read returns the list's words, with the folds and the least weight of opts.
func (l *ownList) read(opts wordlist.Options) (*wordlist.List, error) {
	return wordlist.Read(bytes.NewReader(l.file), l.Name, l.addTo(opts))
}

// maxAnswers bounds the questions that are answered without the player.
const maxAnswers = 8

// readChoosing reads the list, and answers each question itself. The answers stay in the list's options.
func (l *ownList) readChoosing(opts wordlist.Options, choose func(*wordlist.Question) wordlist.Reading) (*wordlist.List, error) {
	for answers := 0; ; answers++ {
		list, err := l.read(opts)
		q, ok := errors.AsType[*wordlist.Question](err)
		if !ok || answers == maxAnswers {
			return list, err
		}
		l.listOptions = l.with(choose(q))
	}
}

type listReport struct {
	Count       int      `json:"count"`
	Sample      []string `json:"sample"`      // the first words
	IsRussian   bool     `json:"isRussian"`   // it has е or ё, so FoldYo matters
	IsBaked     bool     `json:"isBaked"`     // no option applies to it
	HasWarnings bool     `json:"hasWarnings"` // the report starts with them
	Report      []string `json:"report"`      // what was changed, dropped or doubted
}

// readList makes a file the player's list, unless it cannot be read or the reader has a question.
func readList(r *request, options listOptions) (report listReport, err error) {
	r.solver.progress(Progress{Stage: "words"})
	l := &ownList{listOptions: options, file: r.file}
	if strings.EqualFold(path.Ext(l.Name), ".dawg") || dawg.IsFile(string(l.file[:min(len(l.file), 64)])) {
		report, err = l.openBaked()
	} else {
		report, err = l.openText(r)
	}
	if err == nil {
		r.solver.list = l
		maps.DeleteFunc(r.solver.opened, func(choice wordChoice, _ *openWords) bool { return strings.HasSuffix(choice.Dict, "own") })
	}
	return report, answer.InField("list", err)
}

func (l *ownList) openBaked() (a listReport, err error) {
	if l.baked, err = dawg.Load(string(l.file)); err != nil {
		return a, message.Errorf("%s: this is not a whole .dawg file of a word list; copy it again, or make it again with lexbake (%s)", l.Name, err.Error())
	}
	a, l.file = listReport{Count: l.baked.Len(), Sample: []string{}, IsBaked: true, Report: []string{}}, nil
	for word := range l.baked.Words() {
		if a.Sample = append(a.Sample, word); len(a.Sample) == sampleWords {
			break
		}
	}
	return a, nil
}

func (l *ownList) openText(r *request) (a listReport, err error) {
	var list *wordlist.List
	if l.Answers == nil {
		list, err = l.readChoosing(wordlist.Options{}, earlierGuess)
	} else {
		list, err = l.read(wordlist.Options{})
	}
	a.IsRussian = err == nil && slices.ContainsFunc(list.Words, func(word string) bool { return strings.ContainsAny(word, "её") })
	if a.IsRussian && l.FoldYo {
		l.folds = map[rune]rune{'ё': 'е'}
		list, err = l.read(wordlist.Options{Folds: l.folds})
	}
	if err != nil {
		return a, l.fault(err)
	}
	a.Count, a.Sample, a.Report = len(list.Words), list.Words[:min(len(list.Words), sampleWords)], []string{}
	for _, warning := range list.Warnings {
		a.Report = append(a.Report, r.say(warning.Warning()))
	}
	a.HasWarnings = len(a.Report) > 0
	for _, t := range list.Changed {
		a.Report = append(a.Report, r.say(message.Errorf("changed %w: %d", message.Text(t.What), t.N)))
	}
	for _, t := range list.Dropped {
		a.Report = append(a.Report, r.say(message.Errorf("dropped %w: %d", message.Text(t.What), t.N)))
	}
	return a, nil
}
