package hunspell

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Rules can multiply without bound. French, which tries the most, needs under a tenth of these.
const (
	maxTries        = 1_000_000_000
	maxFormsOfAStem = 1_000_000
)

// An expander makes the affixed forms of stems.
type expander struct {
	*Rules
	stem  Stem
	forms []string
	tries int
}

// A chain is a form and the rules that made it, the first applied first.
type chain struct {
	text  string
	rules []*rule
}

// expand sets e.forms to those of s that have an affix.
//
// The inner end, which is the suffixes unless the rules say otherwise, takes up
// to two rules. Then the outer end takes up to one.
func (e *expander) expand(s Stem) error {
	e.stem, e.forms = s, e.forms[:0]
	inner, outer := e.suffixes, e.prefixes
	if e.twoPrefixes {
		inner, outer = outer, inner
	}
	// An outer rule may allow inner ones that the stem does not.
	allowed := slices.Clone(s.flags)
	for _, f := range s.flags {
		for _, o := range outer[f] {
			allowed, e.tries = append(allowed, o.next...), e.tries+len(o.next)
		}
	}
	bare := chain{text: s.text}
	e.finish(bare, outer)
	e.apply(bare.text, allowed, inner, e.twoPrefixes, func(text string, first *rule) {
		e.finish(chain{text, []*rule{first}}, outer)
		e.apply(text, first.next, inner, e.twoPrefixes, func(text string, second *rule) {
			e.finish(chain{text, []*rule{first, second}}, outer)
		})
	})
	if e.overLimit() {
		return fmt.Errorf("line %d: %.60q passes the limit of a million forms a stem, or of a thousand million rules tried in all", s.line, s.text)
	}
	return nil
}

func (e *expander) overLimit() bool { return e.tries > maxTries || len(e.forms) > maxFormsOfAStem }

// finish adds c, and c with each outer rule, where those are words.
func (e *expander) finish(c chain, outer map[flag][]*rule) {
	allowed := e.stem.flags
	for _, r := range c.rules {
		allowed = append(slices.Clip(allowed), r.next...)
	}
	if len(c.rules) > 0 && e.isWord(c.rules, nil) {
		e.forms = append(e.forms, c.text)
	}
	e.apply(c.text, allowed, outer, !e.twoPrefixes, func(text string, o *rule) {
		if e.isWord(c.rules, o) {
			e.forms = append(e.forms, text)
		}
	})
}

// isWord reports whether inner rules and an outer one, which may be nil, go together on the stem.
func (e *expander) isWord(inner []*rule, outer *rule) bool {
	var outerNext flags
	if outer != nil {
		outerNext = outer.next
	}
	complete := outer != nil && !outerNext.has(e.needsAffix) || len(inner) == 2
	circumfix := false
	for _, r := range inner {
		if r.next.has(e.onlyInCompound) || outer != nil && !(outer.cross && r.cross) {
			return false
		}
		complete, circumfix = complete || !r.next.has(e.needsAffix), circumfix || r.next.has(e.circumfix)
	}
	if len(inner) > 0 && !e.stem.flags.has(inner[0].flag) && !outerNext.has(inner[0].flag) {
		return false
	}
	return complete && circumfix == outerNext.has(e.circumfix) && !outerNext.has(e.onlyInCompound)
}

// apply calls made for each rule of the flags that fits the start, or else the end, of word.
func (e *expander) apply(word string, allowed flags, rules map[flag][]*rule, atStart bool, made func(string, *rule)) {
	for i, f := range allowed {
		if e.tries += 1 + i/16; e.overLimit() {
			return
		}
		if len(rules[f]) == 0 || allowed[:i].has(f) {
			continue
		}
		for _, r := range rules[f] {
			if e.tries++; e.overLimit() || len(word) == len(r.strip) && !e.fullStrip {
				continue
			}
			if rest, ok := strings.CutPrefix(word, r.strip); atStart && ok && r.fitsStart(word) {
				made(r.add+rest, r)
			} else if rest, ok := strings.CutSuffix(word, r.strip); !atStart && ok && r.fitsEnd(word) {
				made(rest+r.add, r)
			}
		}
	}
}

func (s charSet) has(c rune) bool { return strings.ContainsRune(s.chars, c) != s.not }

func (r *rule) fitsStart(word string) bool {
	for _, set := range r.condition {
		c, size := utf8.DecodeRuneInString(word)
		if word = word[size:]; size == 0 || !set.has(c) {
			return false
		}
	}
	return true
}

func (r *rule) fitsEnd(word string) bool {
	for _, set := range slices.Backward(r.condition) {
		c, size := utf8.DecodeLastRuneInString(word)
		if word = word[:len(word)-size]; size == 0 || !set.has(c) {
			return false
		}
	}
	return true
}
