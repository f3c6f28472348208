package crossword

import (
	"slices"
	"strings"
)

// A twin answers by brute force from a plain list of words.
type twin struct {
	words   []string
	weights map[string]float64
	banned  kinship
}

func fits(word, pattern string) bool {
	return slices.EqualFunc([]rune(word), []rune(pattern), func(letter, cell rune) bool { return cell == free || cell == letter })
}

func put(g Grid, e Entry, word string) Grid {
	g = g.clone()
	for i, letter := range []rune(word) {
		row, col := e.cell(i)
		g[row][col].Text = string(letter)
	}
	return g
}

func (t twin) clashes(word string, used []string) bool {
	return slices.ContainsFunc(used, func(other string) bool { return knownFamily(word).kinship(knownFamily(other)) >= t.banned })
}

// families spares the twin from working out a word's family again. It has no lock, so tests of the twin must not run in parallel.
var families = map[string]*family{}

func knownFamily(word string) *family {
	if families[word] == nil {
		families[word] = familyOf(word)
	}
	return families[word]
}

// split returns those of the entries that have a free cell, and the words that the grid has in full.
func split(g Grid, entries []Entry) (open []Entry, written []string) {
	for _, e := range g.Entries() {
		if !g.isOpen(e) {
			written = append(written, g.Word(e))
		} else if slices.Contains(entries, e) {
			open = append(open, e)
		}
	}
	return open, written
}

// fills returns the ways to give the entries a word each.
func (t twin) fills(g Grid, entries []Entry) (all []Grid) {
	open, written := split(g, entries)
	if len(slices.Compact(slices.Sorted(slices.Values(written)))) < len(written) {
		return nil
	}
	var try func(g Grid, open []Entry, used []string)
	try = func(g Grid, open []Entry, used []string) {
		if len(open) == 0 {
			all = append(all, g)
			return
		}
		next := 0 // the entry with the fewest free cells, only to save time
		for i, e := range open {
			if strings.Count(g.Word(e), Free) < strings.Count(g.Word(open[next]), Free) {
				next = i
			}
		}
		pattern, rest := g.Word(open[next]), slices.Delete(slices.Clone(open), next, next+1)
		for _, word := range t.words {
			if len(word) >= len(pattern) && fits(word, pattern) && !t.clashes(word, used) {
				try(put(g, open[next], word), rest, append(slices.Clip(used), word))
			}
		}
	}
	try(g, open, written)
	return all
}

// candidates drops words until each has a partner in every crossing entry, and is not another entry's only one.
func (t twin) candidates(g Grid) map[Entry][]string {
	open, written := split(g, g.Entries())
	left := map[Entry][]string{}
	for _, e := range open {
		left[e] = slices.DeleteFunc(slices.Clone(t.words), func(w string) bool { return !fits(w, g.Word(e)) || slices.Contains(written, w) })
	}
	for changed := true; changed; {
		changed = false
		for _, e := range open {
			before := len(left[e])
			left[e] = slices.DeleteFunc(left[e], func(word string) bool {
				with := put(g, e, word)
				return slices.ContainsFunc(open, func(other Entry) bool {
					pattern := with.Word(other)
					return other != e && (slices.Equal(left[other], []string{word}) || !slices.ContainsFunc(left[other], func(w string) bool { return fits(w, pattern) }))
				})
			})
			changed = changed || len(left[e]) < before
		}
	}
	return left
}
