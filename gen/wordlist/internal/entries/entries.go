// Package entries finds the words in a list's text.
package entries

import (
	"fmt"
	"strings"
)

// A Request is what the user said of a list.
type Request struct{ Format, Column, Name string }

// Check refuses a request that no text could meet.
func (r Request) Check() error {
	if r.Format != "" && r.Format != "auto" && r.Format != "lines" || r.Column != "" {
		return fmt.Errorf("only a word a line can be read")
	}
	return nil
}

// A Report holds phrases for the summary, and warnings.
type Report struct{ Found, Dropped, Warnings []string }

// Scan calls emit with each entry of text and its line.
func Scan(text string, req Request, emit func(entry string, line int) error) (Report, error) {
	n := 0
	for line := range strings.Lines(text) {
		n++
		if err := emit(strings.TrimSpace(line), n); err != nil {
			return Report{}, fmt.Errorf("line %d: %w", n, err)
		}
	}
	return Report{Found: []string{"a word a line"}}, nil
}
