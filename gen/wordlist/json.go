package wordlist

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
)

// looksLikeJSON is true of broken JSON too, which must not pass for a list of lines.
func looksLikeJSON(text string) bool {
	text = strings.TrimSpace(text)
	inside := strings.TrimLeft(text, "[{ \t\r\n")
	return inside != text && (len(inside) > 1 && inside[0] == '"' && inside[1] > ' ' || json.Valid([]byte(text)))
}

// jsonCells reads values, or an object's names and values, for as long as there are more. The text starts at an offset.
func jsonCells(dec *json.Decoder, offset int, named bool) (names []string, cells []cell, err error) {
	for raw := json.RawMessage(nil); dec.More() && len(cells) <= maxEntries; {
		if named {
			name, _ := dec.Token()
			names = append(names, name.(string))
		}
		if err := dec.Decode(&raw); err != nil {
			return nil, nil, err
		}
		c := cell{string(raw), literal, offset + int(dec.InputOffset()) - len(raw)}
		if i := strings.IndexByte(`"[{n`, raw[0]); i >= 0 {
			c.kind = [...]kind{quoted, array, object, absent}[i]
		}
		if c.kind == quoted || c.kind == absent {
			c.text = ""
			_ = json.Unmarshal(raw, &c.text) // it is valid
		}
		cells = append(cells, c)
	}
	return names, cells, nil
}

// parts returns the items of an array, or the names and values of an object, in their order. The JSON is valid.
func parts(c cell) (names []string, cells []cell) {
	dec := json.NewDecoder(strings.NewReader(c.text))
	_, _ = dec.Token()
	names, cells, _ = jsonCells(dec, c.at, c.kind == object)
	return names, cells
}

// readJSON reads the elements of an array as rows. A row of an object is a key, its value, and that value's fields.
func (r *reader) readJSON() error {
	for ahead := r.lines; ahead.rest != "" && r.passesOver(ahead.next()); {
		r.lines = ahead
	}
	dec := json.NewDecoder(strings.NewReader(r.rest))
	_, elements, err := jsonCells(dec, 0, false)
	if _, end := dec.Token(); err == nil && end != io.EOF {
		err = end
	}
	if at := len(strings.TrimSpace(r.rest)); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			at = min(int(syntax.Offset), at)
		}
		return message.Errorf("line %d: not valid JSON (%v); correct it, or keep whole lines with --format lines", r.number+1+strings.Count(r.rest[:at], "\n"), err)
	}
	var keys []string
	if len(elements) == 1 && elements[0].kind >= array && !oneOf(r.extension, ".jsonl .ndjson") {
		if keys, elements = parts(elements[0]); keys != nil {
			if keys, elements, err = r.listInObject(keys, elements); err != nil {
				return err
			}
		}
	}
	known, at, line := map[string]bool{}, 0, r.number+1
	if r.found = []string{"JSON"}; keys != nil {
		r.header, known[""] = []string{"", ""}, true
	}
	for i, e := range elements {
		at, line = e.at, line+strings.Count(r.rest[at:e.at], "\n")
		w := row{line: line, text: e.text}
		if e.kind == object || e.kind == array && keys == nil {
			w.names, w.cells = parts(e)
		} else if keys == nil {
			w.cells, r.opts.NoHeader = []cell{e}, true
		}
		if len(w.cells) > maxColumns || len(elements) > maxEntries {
			return refuse(line, e.text, "is past the limit of 16,384 fields, or of 20,000,000 rows")
		}
		if keys != nil {
			w.text, w.names, w.cells = fmt.Sprintf("%.60s: %.60s", keys[i], e.text), append([]string{"", ""}, w.names...), append([]cell{{text: keys[i], kind: quoted}, e}, w.cells...)
		}
		for _, name := range w.names {
			if !known[name] && len(r.header) < maxColumns+2 {
				known[name], r.header = true, append(r.header, name)
			}
		}
		r.head = append(r.head, w)
	}
	return r.takeHead()
}

// listInObject returns an object's keys and values if those are the rows, or else the elements of the array in it that the options mean.
func (r *reader) listInObject(keys []string, values []cell) ([]string, []cell, error) {
	o, isArray := &r.opts, func(c cell) bool { return c.kind == array }
	at, member := slices.IndexFunc(values, isArray), indexOfName(keys, parseColumn(o.Column).name)
	switch {
	case len(o.columnNames()) > 0 && member >= 0 && isArray(values[member]):
		at, o.Column = member, ""
	case howMany(values, isArray) == 1 && (len(o.columnNames()) > 0 || len(keys) == 1 && !o.isTable()):
	case !o.isTable() && (at >= 0 || isDigits(keys[0]) && isText(values[0])):
		q := row{line: r.number + 1, text: keys[0] + ": " + values[0].text}.ask(WhichColumn, Reading{"column", "1", keys[0]})
		if !slices.ContainsFunc(values, func(c cell) bool { return c.kind == object || isArray(c) && strings.ContainsAny(c.text[1:], "[{") }) {
			q.Readings = append(q.Readings, Reading{"column", "2", values[0].text})
		}
		for i, value := range values {
			if isArray(value) && len(keys) <= 8 && parseColumn(keys[i]).name != "" {
				q.Readings = append(q.Readings, Reading{"column", keys[i], value.text})
			}
		}
		return nil, nil, q
	default:
		if o.Column == "" && slices.Contains(o.columns(), "1") {
			o.Column = "2"
		}
		o.Column = cmp.Or(o.Column, "1")
		return keys, values, nil
	}
	_, elements := parts(values[at])
	return nil, elements, nil
}
