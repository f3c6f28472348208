package ask

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen/wordlist"
)

const (
	sampleWords  = 6
	previewBytes = 256 << 10 // of a longer file only this much is read for a preview, as each reading has one
)

// A listQuestion is the reader's question about a list. The page words it, and makes a button of each reading.
type listQuestion struct {
	Doubt    string        `json:"doubt"`
	Line     int           `json:"line"`
	Text     string        `json:"text"`
	Readings []listReading `json:"readings"`
}

type listReading struct {
	Flag    string      `json:"flag"`
	Arg     string      `json:"arg"`
	Options listOptions `json:"options"` // all of the list's, with this answer
	Preview []string    `json:"preview"` // the words that it gives, from the line in doubt on
}

func (q *listQuestion) Error() string { return q.Unwrap().Error() }

func (*listQuestion) Unwrap() error {
	return message.Errorf("the list can be read in several ways; open My list to choose one")
}

// doubtNames are the page's names for the kinds of question.
var doubtNames = map[wordlist.Doubt]string{
	wordlist.WhichEncoding:  "encoding",
	wordlist.WhichFormat:    "format",
	wordlist.WhichSeparator: "separator",
	wordlist.WhichColumn:    "column",
	wordlist.WhetherHeader:  "header",
	wordlist.WhetherData:    "data",
	wordlist.WhetherQuoted:  "quotes",
	wordlist.WhetherCut:     "cut",
	wordlist.WhichDecimal:   "decimal",
	wordlist.WhatIsEmpty:    "empty",
}

func (l *ownList) question(q *wordlist.Question) *listQuestion {
	text := []rune(q.Text)
	question := &listQuestion{Doubt: doubtNames[q.Doubt], Line: q.Line, Text: string(text[:min(len(text), 200)])}
	head := l.file
	if len(head) > previewBytes {
		head = head[:bytes.LastIndexByte(head[:previewBytes], '\n')+1]
	}
	for _, reading := range q.Readings {
		options := l.with(reading)
		question.Readings = append(question.Readings, listReading{reading.Flag, reading.Arg, options, preview(&ownList{listOptions: options, file: head}, q.Line)})
	}
	return question
}

// preview returns the first words from a line on or, if there are none, the last ones before it.
// Any further question gets its first answer.
func preview(l *ownList, line int) []string {
	words := []string{}
	list, err := l.readChoosing(wordlist.Options{KeepOrder: true}, func(q *wordlist.Question) wordlist.Reading { return q.Readings[0] })
	if err != nil {
		return words
	}
	start := slices.IndexFunc(list.Entries, func(e wordlist.Entry) bool { return e.Line >= line })
	if start < 0 {
		start = max(len(list.Entries)-sampleWords, 0)
	}
	for _, e := range list.Entries[start:min(start+sampleWords, len(list.Entries))] {
		words = append(words, e.Word)
	}
	return words
}

// earlierGuess answers a question as earlier releases guessed, so that a list which was saved then has the same words.
func earlierGuess(q *wordlist.Question) wordlist.Reading {
	if q.Doubt == wordlist.WhetherData && q.Line <= 2 && !strings.ContainsFunc(q.Text, unicode.IsLetter) { // a count, or the rule under a title
		return wordlist.Reading{Flag: "skip", Arg: strconv.Itoa(q.Line)}
	}
	isPhrase := !strings.ContainsFunc(q.Text, func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune(" '’", r) })
	if isPhrase || q.Doubt != wordlist.WhichFormat {
		return q.Readings[0]
	}
	// A line such as "apple 900" or "1. apple" gave its first field that has a letter.
	switch i := slices.IndexFunc(q.Readings, func(r wordlist.Reading) bool { return r.Flag == "column" }); {
	case i >= 0 && strings.ContainsFunc(q.Readings[i].Example, unicode.IsLetter):
		return q.Readings[i]
	case i >= 0 && strings.Contains(q.Text, " "):
		return wordlist.Reading{Flag: "column", Arg: "2"}
	}
	return q.Readings[0]
}
