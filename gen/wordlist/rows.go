package wordlist

import (
	"fmt"

	"github.com/lexbake/lexbake/gen/internal/number"
	"github.com/lexbake/lexbake/gen/wordlist/internal/format"
	"github.com/lexbake/lexbake/gen/wordlist/internal/say"
)

// addRow keeps the value and the weight of a word's row. It returns the word, or "" if it weighs too little.
func (c *cleaner) addRow(word string, row format.Entry) (_ string, err error) {
	e := Entry{Word: word, File: c.file, Line: row.Line}
	if c.opts.Value != "" {
		if e.Value, err = field(row, c.opts.Value); err != nil {
			return "", err
		}
	}
	if c.opts.Weight != "" {
		text, err := field(row, c.opts.Weight)
		if err != nil {
			return "", err
		}
		if e.Weight, err = number.Float(text); err != nil {
			return "", fmt.Errorf("the weight %s of %s %w", say.Quote(text), say.Quote(word), err)
		}
		if c.opts.MinWeight != nil && e.Weight < *c.opts.MinWeight {
			c.log.Drop("below --min-weight", 1)
			return "", nil
		}
	}
	c.entries = append(c.entries, e)
	return word, nil
}

func field(row format.Entry, column string) (string, error) {
	i := format.Find(column, row.Names, len(row.Fields))
	switch {
	case i < 0 || i >= len(row.Fields):
		return "", fmt.Errorf("%s has nothing in column %s; give it a value, or take the row out", say.Quote(row.Word), say.Quote(column))
	case row.Extra:
		return "", fmt.Errorf("the row of %s has more cells than the table, or a stray quote; put quotes around a cell that holds the separator", say.Quote(row.Word))
	}
	return row.Fields[i], nil
}

// hasRows reports whether the list is to have Entries.
func (c *cleaner) hasRows() bool {
	return c.opts.Value != "" || c.opts.Weight != "" || c.opts.KeepOrder
}
