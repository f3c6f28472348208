package wordlist

import (
	"cmp"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen/internal/fold"
	"github.com/lexbake/lexbake/gen/internal/number"
)

// addRow makes an entry of each key of a row with each of its values.
func (r *reader) addRow(w row) error {
	keys, several := w.items(&r.key)
	// An empty cell is not a word, but in a map it may be a key.
	if !several && len(keys) == 1 && keys[0].text == "" && keys[0].kind == bare && !r.opts.Exact {
		if keys = nil; r.rules.Exact && r.opts.Empty == "" {
			return w.ask(WhatIsEmpty, flag("exact", ""), flag("empty", "skip"))
		}
	}
	if len(keys) == 0 {
		r.drop("row(s) with no key", 1)
		return nil
	}
	e, values, err := r.entryOf(w)
	if err == errSkip {
		return nil
	}
	for _, key := range keys {
		if err == nil && key.kind >= array {
			err = refuse(w.line, key.text, "cannot be a key; name a field of text with --column")
		}
		for i := 0; err == nil && i < max(len(values), 1); i++ {
			e.Value = itemAt(values, i)
			err = r.add(key.text, e)
		}
	}
	return err
}

// items returns the cell of a column or, for a JSON array or an open column, several. It leaves out the missing ones.
func (w row) items(c *column) (items []cell, several bool) {
	cells := []cell{w.pick(c)}
	if c.open {
		cells = w.cells[min(c.index, len(w.cells)):]
	}
	several = c.open || cells[0].kind == array
	if len(cells) == 1 && cells[0].kind == array {
		_, cells = parts(cells[0])
	}
	for _, item := range cells {
		if item.kind == quoted || isFilled(item) || item.kind == bare && !several {
			items = append(items, item)
		}
	}
	return items, several
}

// entryOf returns a row's entry without its word. If the map has one plain field, it returns that field's values beside it.
func (r *reader) entryOf(w row) (e Entry, values []string, err error) {
	if e.Line = w.line; r.weight != nil {
		weights, _, err := r.valuesIn(w, r.weight)
		if err != nil {
			return e, nil, err
		} else if e.Weight, err = number.Float(strings.Join(weights, "; ")); err != nil {
			return e, nil, message.Errorf("line %d: the weight %s %w", w.line, quote(w.pick(r.weight).text), err)
		} else if least := r.opts.MinWeight; least != nil && e.Weight < *least {
			r.drop("below --min-weight", 1)
			return e, nil, errSkip
		}
	}
	for _, c := range r.values {
		items, several, err := r.valuesIn(w, c)
		switch alone := len(r.values) == 1 && !c.list; {
		case err != nil:
			return e, nil, err
		case several && !c.list && !(alone && r.opts.Multi):
			return e, nil, refuse(w.line, w.text, "has a list of values; --multi gives a key several, and a type such as []string makes a field a list")
		case alone:
			values, e.NoValue = items, len(items) == 0
		default:
			e.Record = append(e.Record, items)
		}
	}
	return e, values, nil
}

// valuesIn returns the values in a row's column c, with numbers as Go spells them. With --empty zero, an empty cell is "0" or "".
func (r *reader) valuesIn(w row, c *column) (values []string, several bool, err error) {
	items, several := w.items(c)
	isNumeric := number.IsType(c.itemType)
	if !several && (len(items) == 0 || items[0].text == "") {
		switch empty := r.opts.Empty; {
		case empty == "skip":
			r.drop("row(s) with an empty field", 1)
			return nil, false, errSkip
		case empty == "" && (len(items) == 0 || cmp.Or(c.itemType, "string") != "string" && !c.list):
			return nil, false, w.ask(WhatIsEmpty, flag("empty", "zero"), flag("empty", "skip"))
		case c.list || r.opts.Multi && len(r.values) == 1 && len(items) == 0 && c != r.weight:
			return nil, true, nil
		case isNumeric:
			return []string{"0"}, false, nil
		}
		return []string{""}, false, nil
	}
	for _, item := range items {
		plain, sure := item.text, true
		if isNumeric && item.kind != literal && c.itemType != "hex" {
			c.marks |= number.MarkIn(plain)
			plain, sure = number.InColumn(plain, c.itemType, c.marks|number.MarkOf(r.opts.Locale))
		}
		switch {
		case item.kind >= array:
			return nil, false, refuse(w.line, item.text, "cannot be a value; name each field of a record with --value")
		case !sure && c.marks == 0 && r.opts.Locale == "":
			return nil, false, row{line: w.line, text: item.text}.ask(WhichDecimal, flag("locale", "en"), flag("locale", "de"))
		case !sure:
			return nil, false, refuse(w.line, item.text, string(WhichDecimal)+"; write the column's numbers in one way, as --locale en or --locale de does")
		case isNumeric && c.list && !several:
			return strings.Fields(item.text), true, nil
		}
		values = append(values, plain)
	}
	return values, several, nil
}

// add cleans a key, and keeps it with the rest of its entry.
func (r *reader) add(key string, e Entry) error {
	n, _ := fold.Plain(key)
	plain, doubt := n == len(key), ""
	if !plain && r.tidy && !r.rules.Exact {
		if tidy, loose := fold.Tidy(key); tidy != key {
			key, r.list.LooseSpaces = tidy, r.list.LooseSpaces || loose
			r.change("in spacing")
		}
	}
	word, kept, err := r.take(key)
	if kept && !plain {
		doubt, err = r.rules.Inspect(key)
	}
	if err != nil {
		return message.Errorf("line %d: %w", e.Line, err)
	} else if doubt != "" {
		r.warn(e.Line, key, doubt)
	}
	if e.Word, e.File = word, r.name; kept && (r.opts.KeepOrder || r.weight != nil || len(r.values) > 0) {
		r.list.Entries = append(r.list.Entries, e)
	}
	return nil
}
