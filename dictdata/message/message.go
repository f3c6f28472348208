// Package message holds errors as formats with arguments, so that
// a program can say them in another language.
package message

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// An Error is a message in English that keeps the parts it was made of.
type Error struct {
	Format string // as for [fmt.Errorf]; it is the message's key in a catalogue
	Args   []any
}

// Errorf is [fmt.Errorf], but returns an [*Error]. The format must be a constant.
// An argument that has words of its own must be such an error too, so that it can be translated.
func Errorf(format string, args ...any) error {
	if false {
		_ = fmt.Errorf(format, args...) // makes go vet check the callers' formats
	}
	return &Error{format, args}
}

// Text returns an error whose format is a constant text that has no verbs.
func Text(text string) error { return &Error{Format: text} }

func (e *Error) Error() string { return e.Unwrap().Error() }

// Unwrap returns an error that wraps the arguments of %w.
func (e *Error) Unwrap() error { return fmt.Errorf(e.Format, e.Args...) }

// Translate returns the message by a catalogue, which maps English formats to
// those of another language. What the catalogue lacks stays in English.
func (e *Error) Translate(catalogue map[string]string) string {
	args := slices.Clone(e.Args)
	for i, arg := range args {
		if err, ok := arg.(error); ok {
			if inner, ok := errors.AsType[*Error](err); ok && inner.Error() == err.Error() {
				args[i] = errors.New(inner.Translate(catalogue))
			}
		}
	}
	return fmt.Errorf(cmp.Or(catalogue[e.Format], e.Format), args...).Error()
}
