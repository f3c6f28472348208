package entries

import (
	"slices"
	"strconv"
	"strings"
)

// hasAffixFlags is true of "apple/MS" and "дом/12,7", but not of "and/or" or "AC/DC".
func hasAffixFlags(entry string) bool {
	stem, flags, _ := strings.Cut(entry, "/")
	return hasLower(stem) && flags != "" && flags != strings.ToLower(flags) && !strings.ContainsAny(flags, " /") || hasLetter(stem) && isNumber(flags)
}

// looksHunspell takes two of three signs: the name, a count on the first line, and flags after slashes.
// Flags on most lines are enough alone.
func (s *scanner) looksHunspell(sample []row) bool {
	if !slices.ContainsFunc(sample, func(r row) bool { return strings.Contains(r.text, "/") }) && s.extension() != ".dic" {
		return false
	}
	heads := make([]string, len(sample))
	for i, r := range sample {
		heads[i], _, _ = strings.Cut(trim(r.text), "\t")
		heads[i], _, _ = strings.Cut(heads[i], " ")
	}
	count, err := strconv.Atoi(heads[0])
	counted := err == nil && len(sample) > 1 && !most(heads[1:], isNumber)
	slashed := countFunc(heads, func(h string) bool { return strings.Index(h, "/") > 0 && !strings.ContainsAny(h, ";|") })
	flagged := countFunc(heads, hasAffixFlags)
	switch {
	case s.extension() == ".dic":
		return counted || flagged > 0
	case counted:
		return 4*slashed > len(heads) && flagged > 0 || 2*slashed > len(heads) || flagged > 0 && count == s.countRows()-1
	}
	return 2*flagged > len(heads) && !most(heads, func(h string) bool {
		return strings.ContainsAny(h, ";|") || firstSeparator(h) == comma || startsUpper(h)
	})
}

// scanHunspell reads the stems of a .dic file: stem[/flags][ field:value...], with \/ for a slash in a stem.
func (s *scanner) scanHunspell() error {
	s.found("Hunspell, stems only")
	s.Warnings = append(s.Warnings, "a Hunspell .dic file holds only stems, so the forms that its .aff file makes, such as plurals, are missing; expand it with unmunch to have them")
	s.noJoin = true
	counted := false
	for r, ok := s.next(); ok; r, ok = s.next() {
		line := trim(r.text)
		if head, _, _ := strings.Cut(tidy(line), " "); !counted {
			if counted = true; strings.Trim(head, "0123456789") == "" {
				s.dropRow("count line", r)
				continue
			}
		}
		// By custom, a line that starts with a tab or a slash is a comment.
		if r.text[0] == '\t' && !hasAffixFlags(line) || line[0] == '/' || r.text[0] == ' ' && tokens(line) > 3 {
			s.comments++
			continue
		}
		if err := s.put(stem(line), r.line); err != nil {
			return err
		}
	}
	return nil
}

func stem(line string) string {
	line = cutComment(line)
	for i := range len(line) {
		if line[i] == '\t' || line[i] == '/' && i > 0 && line[i-1] != '\\' || line[i] == ' ' && i+3 < len(line) && line[i+3] == ':' {
			line = line[:i]
			break
		}
	}
	return tidy(strings.ReplaceAll(line, `\/`, "/"))
}
