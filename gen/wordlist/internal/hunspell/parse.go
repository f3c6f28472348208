// Package hunspell reads Hunspell dictionaries: the stems of a .dic file, and
// the forms that the rules of its .aff file make of them.
//
// A stem carries flags. A flag names a set of prefix or suffix rules, or marks
// the stem as no word by itself. With the rule "SFX S y ies [^aeiou]y", the
// line "try/S" gives try and tries. Compounds are not made.
package hunspell

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A flag is one or two characters, or a number, as the .aff file's FLAG line says. None is 0.
type flag uint64

type flags []flag

func (fs flags) has(f flag) bool { return slices.Contains(fs, f) }

// A rule replaces strip with add at one end of a word that meets the condition there.
type rule struct {
	flag       flag
	strip, add string
	condition  []charSet
	next       flags // of the form that it makes
	cross      bool  // it combines with a rule for the other end
}

// A charSet is one position of a condition. The set "." is empty and negated, so it matches every character.
type charSet struct {
	chars string
	not   bool
}

// Rules are what an .aff file says. The zero value has no rules.
type Rules struct {
	Compounds bool   // the dictionary makes compounds
	Ignored   string // the characters that stems, affixes and queries lose

	prefixes, suffixes map[flag][]*rule
	flagType           string
	inCodePage         bool // each byte of the file has become a character
	aliases            []flags
	fullStrip          bool       // a rule may strip a whole stem
	twoPrefixes        bool       // two prefixes and one suffix may be added, not the reverse
	output             [][]string // pairs: text, and what is written for it

	forbidden, needsAffix, onlyInCompound, circumfix, rare flag
	forbidsRare                                            bool
}

// Encoding returns the encoding that an .aff file names for itself and its .dic file.
func Encoding(aff []byte) string {
	for line := range strings.Lines(strings.TrimPrefix(string(aff), "\ufeff")) {
		if fields := strings.Fields(line); len(fields) > 1 && fields[0] == "SET" {
			return strings.NewReplacer("microsoft-", "", "TIS620-2533", "cp874").Replace(fields[1])
		}
	}
	return "ISO8859-1"
}

// Parse reads the text of an .aff file. It passes over what serves only suggestions and compounds.
func Parse(text string, inCodePage bool) (*Rules, error) {
	r := &Rules{prefixes: map[flag][]*rule{}, suffixes: map[flag][]*rule{}, inCodePage: inCodePage}
	left, cross := map[string]int{}, map[string]bool{} // by "PFX" or "SFX" and a flag: what its first line says
	lines := strings.Split(text, "\n")
	isGap := func(c rune) bool { return c == ' ' || c == '\t' || c == '\r' }
	for _, line := range lines { // FLAG holds for the lines above it too
		if f := strings.FieldsFunc(line, isGap); len(f) > 1 && f[0] == "FLAG" {
			r.flagType = f[1]
		}
	}
	marks := map[string]*flag{"FORBIDDENWORD": &r.forbidden, "NEEDAFFIX": &r.needsAffix, "PSEUDOROOT": &r.needsAffix, "ONLYINCOMPOUND": &r.onlyInCompound, "CIRCUMFIX": &r.circumfix, "WARN": &r.rare}
	seen := map[string]bool{}
	for i, line := range lines {
		f := append(strings.FieldsFunc(line, isGap), "", "", "", "", "")
		first := !seen[f[0]] // the first line of a table only counts the others
		seen[f[0]] = true
		var err error
		switch name := f[0]; {
		case name == "IGNORE":
			r.Ignored = f[1]
		case name == "OCONV" && !first && f[2] != "":
			r.output = append(r.output, f[1:3])
		case name == "AF" && !first:
			r.aliases = append(r.aliases, r.spelledFlags(f[1]))
		case marks[name] != nil:
			*marks[name] = append(r.spelledFlags(f[1]), 0)[0]
		case name == "PFX" || name == "SFX":
			if set := f[0] + f[1]; left[set] > 0 {
				left[set], err = left[set]-1, r.addRule(f, cross[set])
			} else if n, numberErr := strconv.Atoi(f[3]); numberErr == nil {
				left[set], cross[set] = n, f[2] == "Y"
			} else {
				err = fmt.Errorf("is not counted by a line such as %q above it", f[0]+" A Y 2")
			}
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %.60q %w", i+1, strings.TrimSpace(line), err)
		}
	}
	r.fullStrip, r.forbidsRare, r.twoPrefixes = seen["FULLSTRIP"], seen["FORBIDWARN"], seen["COMPLEXPREFIXES"]
	r.Compounds = seen["COMPOUNDFLAG"] || seen["COMPOUNDBEGIN"] || seen["COMPOUNDFIRST"] || seen["COMPOUNDRULE"]
	slices.SortStableFunc(r.output, func(a, b []string) int { return len(b[0]) - len(a[0]) }) // the longest match wins
	return r, nil
}

// addRule reads the fields of a line such as "SFX S y ies/T [^aeiou]y".
func (r *Rules) addRule(f []string, cross bool) (err error) {
	add, next, _ := strings.Cut(f[3], "/")
	if f[3] == "" || !utf8.ValidString(f[2]+add) {
		return fmt.Errorf("lacks the text to strip and to add, or has it in another encoding than SET names")
	}
	texts := map[string]string{f[2]: r.withoutIgnored(f[2]), add: r.withoutIgnored(add)}
	delete(texts, "0") // which stands for no text
	rules := map[string]map[flag][]*rule{"PFX": r.prefixes, "SFX": r.suffixes}[f[0]]
	rule := &rule{flag: append(r.spelledFlags(f[1]), 0)[0], strip: texts[f[2]], add: texts[add], cross: cross}
	if rule.next, err = r.parseFlags(next); err != nil {
		return err
	}
	for rest := cmp.Or(f[4], "."); rest != ""; {
		_, size := utf8.DecodeRuneInString(rest)
		set := charSet{chars: rest[:size]}
		if rest[0] == '.' {
			set = charSet{not: true}
		} else if rest[0] == '[' {
			if size = strings.IndexByte(rest, ']') + 1; size == 0 {
				return fmt.Errorf("has a [ without its ]")
			}
			set.chars, set.not = strings.CutPrefix(rest[1:size-1], "^")
		}
		rule.condition, rest = append(rule.condition, set), rest[size:]
	}
	rules[rule.flag] = append(rules[rule.flag], rule)
	return nil
}

// parseFlags reads what follows a slash: flags, or the number of an alias for them.
func (r *Rules) parseFlags(s string) (flags, error) {
	if r.aliases == nil || s == "" {
		return r.spelledFlags(s), nil
	}
	n, err := strconv.Atoi(s)
	if err != nil || n < 1 || n > len(r.aliases) {
		return nil, fmt.Errorf("has the flags %.60q, but the .aff file's AF table wants a number from 1 to %d", s, len(r.aliases))
	}
	return r.aliases[n-1], nil
}

func (r *Rules) spelledFlags(s string) (fs flags) {
	switch r.flagType {
	case "num":
		for number := range strings.SplitSeq(s, ",") {
			if n, err := strconv.ParseUint(number, 10, 32); err == nil {
				fs = append(fs, flag(n+1))
			}
		}
	case "long":
		for bytes := r.bytesOf(s); len(bytes) >= 2; bytes = bytes[2:] {
			fs = append(fs, bytes[0]<<32|bytes[1])
		}
	default:
		fs = r.bytesOf(s)
	}
	return fs
}

// bytesOf returns a flag for each byte that s was in its file or, after FLAG UTF-8, for each character.
func (r *Rules) bytesOf(s string) (fs flags) {
	for len(s) > 0 {
		c, size := rune(s[0]), 1
		if r.inCodePage || r.flagType == "UTF-8" {
			c, size = utf8.DecodeRuneInString(s)
		}
		fs, s = append(fs, flag(c+1)), s[size:]
	}
	return fs
}

func (r *Rules) withoutIgnored(s string) string {
	for _, c := range r.Ignored {
		s = strings.ReplaceAll(s, string(c), "")
	}
	return s
}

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
				return nil, fmt.Errorf("line %d: %.60q %w", s.line, text, err)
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
	s.flags, err = r.parseFlags(spelled)
	return s, err
}
