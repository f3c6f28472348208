package emit

import (
	"encoding/hex"
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/gen/internal/values"
	"github.com/lexbake/lexbake/gen/wordlist"
)

// JSON writes a line for each key of a list, in order: {"key":"a","value":1,"weight":5}. A record is an
// object, and with multi the value is an array. A key that is not UTF-8 also has its bytes, as "key_hex".
func JSON(w io.Writer, list *wordlist.List, multi bool) (err error) {
	var table *values.Table
	if list.Fields != nil {
		if table, err = values.Collect(list.Words, nil, list.Entries, list.Fields, multi); err != nil {
			return err
		}
	}
	weights := map[string]*float64{}
	for i := 0; list.Weighted && i < len(list.Entries); i++ {
		if e := &list.Entries[i]; weights[e.Word] == nil || *weights[e.Word] < e.Weight {
			weights[e.Word] = &e.Weight
		}
	}
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	for rank := 0; err == nil && w != io.Discard && rank < len(list.Words); rank++ {
		key := list.Words[rank]
		line := struct {
			Key    string          `json:"key"`
			Hex    string          `json:"key_hex,omitempty"`
			Value  json.RawMessage `json:"value,omitempty"`
			Weight *float64        `json:"weight,omitempty"`
		}{Key: key, Weight: weights[key]}
		if !utf8.ValidString(key) {
			line.Hex = hex.EncodeToString([]byte(key))
		}
		if table != nil {
			var rows []string
			for _, row := range table.Rows(rank) {
				rows = append(rows, jsonRow(table, row))
			}
			line.Value = []byte(joinJSON(rows, multi))
		}
		err = out.Encode(line)
	}
	return err
}

func jsonRow(t *values.Table, row uint32) string {
	var fields []string
	for i, f := range t.Fields {
		var items []string
		for _, item := range t.Cell(row, i) {
			if n, _ := strconv.ParseFloat(item, 64); f.Kind == values.Float {
				item = marshal(n)
			} else if f.Kind == values.String || f.Kind == values.Constant {
				item = marshal(item)
			}
			items = append(items, item)
		}
		if len(t.Fields) == 1 {
			return joinJSON(items, f.List)
		}
		fields = append(fields, marshal(f.Name)+":"+joinJSON(items, f.List))
	}
	return "{" + strings.Join(fields, ",") + "}"
}

func joinJSON(items []string, isArray bool) string {
	if isArray {
		return "[" + strings.Join(items, ",") + "]"
	}
	return items[0]
}

func marshal[T string | float64](v T) string {
	var text strings.Builder
	out := json.NewEncoder(&text)
	out.SetEscapeHTML(false)
	_ = out.Encode(v) // the number is finite
	return text.String()
}
