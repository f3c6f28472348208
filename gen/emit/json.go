package emit

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/lexbake/lexbake/gen/internal/values"
	"github.com/lexbake/lexbake/gen/wordlist"
)

// JSON writes a line for each key of a list, in order: {"key":"a","value":1,"weight":5}.
func JSON(w io.Writer, list *wordlist.List) error {
	type line struct {
		Key    string          `json:"key"`
		Value  json.RawMessage `json:"value,omitempty"`
		Weight *float64        `json:"weight,omitempty"`
	}
	lines := map[string]line{}
	for _, e := range list.Entries {
		l := lines[e.Word]
		if list.Weighted && (l.Weight == nil || *l.Weight < e.Weight) {
			l.Weight = &e.Weight
		}
		if list.Fields != nil {
			value, err := values.JSON(e.Value, list.Fields[0].Type)
			if err != nil {
				return fmt.Errorf("%s: line %d: the value %.40q of %.40q %w", e.File, e.Line, e.Value, e.Word, err)
			} else if l.Value != nil && string(l.Value) != string(value) {
				return fmt.Errorf("%s: line %d: the key %.40q has two values; take one out", e.File, e.Line, e.Word)
			}
			l.Value = value
		}
		lines[e.Word] = l
	}
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	for _, word := range list.Words {
		l := lines[word]
		l.Key = word
		if err := enc.Encode(l); err != nil {
			return err
		}
	}
	return nil
}
