// Package earlier gives the shipped lists as earlier releases had them. The checkpoints
// of those releases do not carry their words, and resume on these.
//
// The solvers do that themselves for a whole list. To resume a search on part of one,
// such as its everyday words, take the same part of a [List] and build a dictionary of it.
package earlier

// Each file is gzipped. A .changes file has the number of words in today's list, and then
// a line for each difference: + and a word that the release lacked, or - and one that only it had.
// The script that derives the lists rewrites these. A .weights file has a byte for each of the
// release's words in order, and never changes.

import (
	"compress/gzip"
	_ "embed"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

var (
	//go:embed en-1.changes.gz
	en1 string
	//go:embed en-2.changes.gz
	en2 string
	//go:embed ru-1.changes.gz
	ru1 string
	//go:embed ru-2.changes.gz
	ru2 string
	//go:embed en-2.weights.gz
	en2Weights string
	//go:embed ru-2.weights.gz
	ru2Weights string
)

// A List is a shipped list in one release.
type List struct {
	Words   []string // in code-point order
	changes string
}

// Lists yields the earlier lists of a shipped dictionary, the latest first. It knows one by its
// number of words alone, so compare a list with the checkpoint before you trust it.
func Lists(dict *dawg.Dict) iter.Seq[List] {
	return func(yield func(List) bool) {
		for _, changes := range [...]string{en2, en1, ru2, ru1} {
			lines := strings.Fields(string(unzip(changes)))
			if len(lines) == 0 || lines[0] != strconv.Itoa(dict.Len()) {
				continue
			}
			added, dropped := map[string]bool{}, []string(nil)
			for _, line := range lines[1:] {
				if line[0] == '+' {
					added[line[1:]] = true
				} else {
					dropped = append(dropped, line[1:])
				}
			}
			slices.Sort(dropped)
			words := make([]string, 0, dict.Len()+len(dropped))
			for word := range dict.Words() {
				for ; len(dropped) > 0 && dropped[0] < word; dropped = dropped[1:] {
					words = append(words, dropped[0])
				}
				if !added[word] {
					words = append(words, word)
				}
			}
			if !yield(List{append(words, dropped...), changes}) {
				return
			}
		}
	}
}

// Weights returns the weight of each word, or nil if the release had none.
func (l List) Weights() (weights []float64) {
	if file := map[string]string{en2: en2Weights, ru2: ru2Weights}[l.changes]; file != "" {
		for _, weight := range unzip(file) {
			weights = append(weights, float64(weight))
		}
	}
	if len(weights) != len(l.Words) { // the dictionary only had as many words as a shipped one
		return nil
	}
	return weights
}

// unzip reads one of the embedded files, which the tests hold to be sound. The page's build empties them.
func unzip(file string) []byte {
	r, err := gzip.NewReader(strings.NewReader(file))
	if err != nil {
		return nil
	}
	data, _ := io.ReadAll(r)
	return data
}
