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

// Words calls yield for the stems that are words and, with allForms, for all that the rules
// make of them. It tells drop what it leaves out. Several stems may give one form.
func (r *Rules) Words(stems []Stem, allForms bool, drop func(what string, n int), yield func(form, stem string, line int) error) error {
	e := expander{Rules: r}
	isForbidden := func(s Stem) bool { return s.flags.has(r.forbidden) || r.forbidsRare && s.flags.has(r.rare) }
	// A forbidden stem bars its forms too, whichever other stem makes them. A form that is also listed as a stem is kept.
	barred := map[string]bool{}
	for _, s := range stems {
		if allForms && s.flags.has(r.forbidden) {
			if err := e.expand(s); err != nil {
				return err
			}
			for _, form := range e.forms {
				barred[form] = true
			}
		}
		if isForbidden(s) {
			barred[s.text] = true
		}
	}
	output := strings.NewReplacer(slices.Concat(r.output...)...)
	for _, s := range stems {
		switch e.forms = e.forms[:0]; {
		case isForbidden(s):
			drop("forbidden word(s)", 1)
			continue
		case s.flags.has(r.onlyInCompound):
			drop("part(s) of compounds", 1)
			continue
		case allForms:
			if err := e.expand(s); err != nil {
				return err
			}
			n := len(e.forms)
			e.forms = slices.DeleteFunc(e.forms, func(form string) bool { return barred[form] })
			drop("forbidden word(s)", n-len(e.forms))
		}
		if s.flags.has(r.needsAffix) {
			drop("stem(s) in need of an affix", 1)
		} else {
			e.forms = append(e.forms, s.text)
		}
		stem := output.Replace(s.text)
		for _, form := range e.forms {
			if allForms {
				form = output.Replace(form)
			}
			if err := yield(form, stem, s.line); err != nil {
				return err
			}
		}
	}
	return nil
}

type expander struct {
	*Rules
	stem  Stem
	forms []string
	tries int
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
	e.finish(s.text, outer)
	e.apply(s.text, allowed, inner, e.twoPrefixes, func(text string, first *rule) {
		e.finish(text, outer, first)
		e.apply(text, first.next, inner, e.twoPrefixes, func(text string, second *rule) {
			e.finish(text, outer, first, second)
		})
	})
	if e.overLimit() {
		return fmt.Errorf("line %d: %.60q passes the limit of a million forms a stem, or of a thousand million rules tried in all", s.line, s.text)
	}
	return nil
}

func (e *expander) overLimit() bool { return e.tries > maxTries || len(e.forms) > maxFormsOfAStem }

// finish adds a form that some inner rules made, and that form with each outer rule, where those are words.
func (e *expander) finish(form string, outer map[flag][]*rule, inner ...*rule) {
	allowed := e.stem.flags
	for _, r := range inner {
		allowed = append(slices.Clip(allowed), r.next...)
	}
	if len(inner) > 0 && e.isWord(inner, nil) {
		e.forms = append(e.forms, form)
	}
	e.apply(form, allowed, outer, !e.twoPrefixes, func(text string, o *rule) {
		if e.isWord(inner, o) {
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
			if rest, ok := strings.CutPrefix(word, r.strip); atStart && ok && r.fits(word, true) {
				made(r.add+rest, r)
			} else if rest, ok := strings.CutSuffix(word, r.strip); !atStart && ok && r.fits(word, false) {
				made(rest+r.add, r)
			}
		}
	}
}

// fits reports whether the start, or else the end, of word meets the rule's condition.
func (r *rule) fits(word string, atStart bool) bool {
	for i, set := range r.condition {
		c, size := utf8.DecodeRuneInString(word)
		if atStart {
			word = word[size:]
		} else {
			c, size = utf8.DecodeLastRuneInString(word)
			set, word = r.condition[len(r.condition)-1-i], word[:len(word)-size]
		}
		if size == 0 || strings.ContainsRune(set.chars, c) == set.not {
			return false
		}
	}
	return true
}
