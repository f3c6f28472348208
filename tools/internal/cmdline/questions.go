package cmdline

import (
	"fmt"
	"strings"

	"github.com/lexbake/lexbake/gen/wordlist"
)

// explain returns a line for each flag that answers a question about a list, with what it makes of the list.
func explain(q *wordlist.Question) string {
	meanings := map[string]string{
		"format lines":          "each line is one key",
		"format words":          "each field is a key",
		"format hunspell":       "it is a Hunspell dictionary",
		"format json":           "it is JSON",
		"format csv":            "quotes wrap cells",
		"format tsv":            "tabs separate the cells, and quotes wrap them",
		"format columns":        "quotes are text",
		"encoding windows-1252": "Windows saved it in French, German or another Western language",
		"encoding windows-1251": "Windows saved it in Russian",
		"encoding windows-1250": "Windows saved it in Polish or Czech",
		"separator":             "each of these starts a new field",
		"fields":                "the last field is the rest of the line",
		"header":                "the first row is names",
		"no-header":             "the first row is data",
		"skip":                  "the list starts below that line",
		"comment":               "that starts a remark",
		"all-rows":              "it is data",
		"locale en":             "1.234 is a fraction, and 1,234 is thousands",
		"locale de":             "1,234 is a fraction, and 1.234 is thousands",
		"empty zero":            "that field is zero, or empty",
		"empty skip":            "such a row is left out",
		"exact":                 "the empty string is a key",
	}
	width := 0
	for _, r := range q.Readings {
		width = max(width, len(r.String()))
	}
	var text strings.Builder
	for _, r := range q.Readings {
		meaning := meanings[r.Flag] + meanings[r.Flag+" "+r.Arg]
		if r.Flag == "column" {
			meaning = fmt.Sprintf("takes %.60q", r.Example)
		}
		fmt.Fprintf(&text, "  %-*s  %s\n", width, r, meaning)
	}
	return text.String()
}
