package hunspell

import (
	"fmt"
	"slices"
	"strings"
)

// A Stem is a line of a .dic file.
type Stem struct {
	text  string
	flags flags
	line  int
}

// Stems reads the text of a .dic file, whose first line has the given number. It leaves out
// the lines for which skip returns true, and tells drop of the others that hold no stem.
func (r *Rules) Stems(text string, number int, skip func(line string) bool, drop func(what string, n int)) (stems []Stem, err error) {
	for i, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
		words := strings.Fields(line)
		switch text := strings.TrimSpace(line); {
		case skip(line) || text == "":
		case stems == nil && strings.Trim(words[0], "0123456789") == "":
			stems = []Stem{}
			drop("count line", 1)
		case line[0] == '/' || words[0] == "#" || stems == nil && line[0] == '#',
			// By custom, an indented line is a comment.
			line[0] == ' ' && (isField(text) || len(words) > 3), line[0] == '\t' && (len(words) > 1 || strings.Count(text, "/") != 1):
			drop("comment(s)", 1)
		default:
			s, err := r.parseStem(text, number+i)
			if stems = append(stems, s); err != nil {
				return nil, err
			}
		}
	}
	return stems, nil
}

// isField reports whether s starts as a field of grammar does: "po:noun".
func isField(s string) bool { return len(s) > 2 && s[2] == ':' }

// parseStem reads stem[/flags][ field:value...], with \/ for a slash in the stem.
func (r *Rules) parseStem(line string, number int) (s Stem, err error) {
	text, spelled := line, ""
	for i := 1; i < len(line); i++ {
		if slash := line[i] == '/' && line[i-1] != '\\'; slash || line[i] == '\t' || line[i] == ' ' && isField(line[i+1:]) {
			if text = line[:i]; slash {
				spelled, _, _ = strings.Cut(strings.ReplaceAll(line[i+1:], "\t", " "), " ")
			}
			break
		}
	}
	s.text, s.line = r.withoutIgnored(strings.ReplaceAll(strings.TrimRight(text, " "), `\/`, "/")), number
	if s.flags, err = r.parseFlags(spelled); err != nil {
		err = fmt.Errorf("line %d: %.60q %w", number, line, err)
	}
	return s, err
}

// Words calls yield for the stems that are words and, with allForms, for all that the rules
// make of them. It tells drop what it leaves out. Several stems may give one form.
func (r *Rules) Words(stems []Stem, allForms bool, drop func(what string, n int), yield func(form, stem string, line int) error) error {
	e := expander{Rules: r}
	isForbidden := func(s Stem) bool { return s.flags.has(r.forbidden) || r.forbidsRare && s.flags.has(r.rare) }
	// A forbidden stem bars its forms too, whichever other stem makes them. A stem that is listed as a word stands.
	barred := map[string]bool{}
	for _, s := range stems {
		if !isForbidden(s) || !allForms {
			continue
		}
		if barred[s.text] = true; s.flags.has(r.forbidden) {
			if err := e.expand(s); err != nil {
				return err
			}
			for _, form := range e.forms {
				barred[form] = true
			}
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
