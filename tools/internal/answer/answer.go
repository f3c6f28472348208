// Package answer is the only caller of the solvers. Each job has a question: a
// struct that a front end fills, from flags or from JSON. Its method Answer
// checks it, runs the solver and returns a result in the form that its JSON has.
//
// The package knows no flags, terminal or files, so every front end gives the same answers.
package answer

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
)

// A Question is a job whose result is A.
type Question[A any] interface {
	Answer(Front) (A, error)
}

// A Front is what a question needs of the program that asks it.
type Front struct {
	// Open returns the words that the user has chosen.
	Open func(Need) (*Dictionary, error)
	// Start is called once the input is read, and returns the context of the search.
	// A search that the context stops returns the context's error, with its result so far.
	Start func() context.Context
	// Note is told what the user should know besides the answer.
	Note    func(error)
	Threads int // 1 or more
	// Leaves, if not nil, returns the leaves that the program has for a built-in tile set, or nil.
	Leaves func(tileSet string) func(leave string) (float32, bool)
}

// A No is the error of a question that is well put, but has no solution. A result comes with it.
type No struct{ error }

func (e No) Unwrap() error { return e.error }

// A FieldError is a fault in one field of a question.
type FieldError struct {
	error
	Field string // in small letters, as its flag is named
}

func (e FieldError) Unwrap() error { return e.error }

// InField returns err as the fault of a field, or nil if err is nil.
func InField(field string, err error) error {
	if err == nil {
		return nil
	}
	return FieldError{err, field}
}

// A Remedy is a way out of an error that each front end has to word for itself, as it names a flag or a control.
type Remedy int

const (
	GiveSize Remedy = iota
	GiveGame
	GiveSuperGame
	GiveTiles
	GiveLexicon
	GiveWeights
	OtherWords
	OtherWordsOrTiles
	UseMatch
	UseReplay
	UseBest
	RaiseBudget
	StartAfresh
	AllowRude
	LearnLeaves
)

// An Advised is an error or a note that has a remedy.
type Advised struct {
	error
	Remedy Remedy
}

func (e Advised) Unwrap() error { return e.error }

// adviseOn gives err a remedy if it wraps cause.
func adviseOn(err, cause error, remedy Remedy) error {
	if errors.Is(err, cause) {
		return Advised{err, remedy}
	}
	return err
}

// AtLeast returns an error if the number in a field is below least.
func AtLeast(field string, n, least int) error {
	if n < least {
		return InField(field, message.Errorf("give %d or more", least))
	}
	return nil
}

// checkLimit checks the most items of an answer, where 0 is no limit.
func checkLimit(limit int) error {
	if limit < 0 {
		return InField("limit", message.Errorf("give 1 or more, or 0 for no limit"))
	}
	return nil
}

// A Size is the shape of a board or a grid.
type Size struct{ Rows, Cols int }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

// ParseSize reads rows by columns, such as 4x5. The x may be a capital, a Cyrillic х, × or *.
func ParseSize(text string) (Size, error) {
	if at := strings.IndexAny(text, "xXхХ×*"); at >= 0 {
		_, width := utf8.DecodeRuneInString(text[at:])
		rows, rowsErr := strconv.Atoi(strings.TrimSpace(text[:at]))
		cols, colsErr := strconv.Atoi(strings.TrimSpace(text[at+width:]))
		if rowsErr == nil && colsErr == nil && rows > 0 && cols > 0 {
			return Size{rows, cols}, nil
		}
	}
	return Size{}, message.Errorf("%q is not a size: give rows x columns, each 1 or more, such as 4x5", text)
}

// CountOf returns a number with its English noun.
func CountOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// convert returns what to makes of each item. The result is never nil, so that its JSON is an array.
func convert[A, B any](items []A, to func(A) B) []B {
	converted := make([]B, len(items))
	for i, item := range items {
		converted[i] = to(item)
	}
	return converted
}

// where returns the items that pass a test.
func where[E any](items iter.Seq[E], passes func(E) bool) iter.Seq[E] {
	return func(yield func(E) bool) {
		items(func(item E) bool { return !passes(item) || yield(item) })
	}
}

// A Stream answers batches of lines, in order. At a bad line it yields the answers of its batch so far with the error, and ends.
type Stream[A any] func(batches iter.Seq[[]string]) iter.Seq2[[]A, error]
