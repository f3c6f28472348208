// Package number reads numbers as people and spreadsheets write them.
package number

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
)

// Bits returns the size of a type of number that values can have, or 0 for any other name.
func Bits(typeName string) int {
	switch typeName {
	case "int8", "uint8", "byte":
		return 8
	case "int16", "uint16":
		return 16
	case "int32", "uint32", "rune", "float32", "hex":
		return 32
	case "int64", "uint64", "int", "uint", "float64", "float", "double":
		return 64
	}
	return 0
}

// IsType reports whether a name is that of a type of number, in Go or in C.
func IsType(name string) bool { return Bits(strings.TrimSuffix(name, "_t")) > 0 }

// A Mark is a set of the characters that stand before a fraction.
type Mark uint8

const (
	Point Mark = 1 << iota
	Comma
)

// MarkOf returns the decimal mark of a locale such as "de" or "de_CH.UTF-8", or 0 if it is not known.
func MarkOf(locale string) Mark {
	const (
		points = "de-ch it-ch es-mx es-us en ar bn cy ga he hi ja ko ms mt sw ta te th tl ur zh"
		commas = "af az be bg bs ca cs da de el eo es et eu fi fr gl hr hu hy id is it ka kk ky lt lv mk nb nl nn no pl pt ro ru sk sl sq sr sv tr uk uz vi"
	)
	locale = strings.ReplaceAll(strings.ToLower(locale), "_", "-")
	isLocale := func(code string) bool { return strings.HasPrefix(locale, code) }
	switch {
	case locale == "":
	case slices.ContainsFunc(strings.Fields(points), isLocale):
		return Point
	case slices.ContainsFunc(strings.Fields(commas), isLocale):
		return Comma
	}
	return 0
}

// MarkIn returns the decimal mark that a number proves its writer to use, or 0.
func MarkIn(s string) Mark {
	if !strings.ContainsAny(s, ".,") {
		return 0
	}
	_, pointErr := strconv.ParseFloat(respell(s, "."), 64)
	_, commaErr := strconv.ParseFloat(respell(s, ","), 64)
	switch {
	case pointErr == nil && commaErr != nil:
		return Point
	case commaErr == nil && pointErr != nil:
		return Comma
	}
	return 0
}

// Plain returns 0,5, 1 234,5 or 1,234.5 as Go spells it, and anything that is not a number as it is.
// It reports false for such as 1,234 or 15.000, unless mark is one of the two that settle it.
func Plain(s string, mark Mark) (string, bool) {
	if shown := MarkIn(s); shown != 0 {
		mark = shown
	}
	withPoint, withComma := respell(s, "."), respell(s, ",")
	plain := withPoint
	if mark == Comma {
		plain = withComma
	}
	if _, err := strconv.ParseFloat(plain, 64); err != nil {
		return s, true
	}
	return plain, mark == Point || mark == Comma || withPoint == withComma
}

// InColumn is Plain for a number of some type, in a column whose locale and cells show these marks.
func InColumn(s, typeName string, marks Mark) (string, bool) {
	if marks == 0 && !strings.HasPrefix(typeName, "float") && typeName != "double" && !strings.Contains(s, ".") {
		marks = Point // a whole number has no decimal comma
	}
	return Plain(s, marks)
}

// respell returns s with a point for its decimal mark and nothing between thousands, or "" if it has another mark.
func respell(s, mark string) string {
	whole, fraction, hasFraction := strings.Cut(strings.Replace(strings.TrimSpace(s), "\u2212", "-", 1), mark)
	switch whole = ungroup(whole); {
	case strings.ContainsAny(whole, ".,_") || strings.ContainsAny(fraction, ".,_"):
		return ""
	case hasFraction:
		return whole + "." + fraction
	}
	return whole
}

// Float reads a number whose decimal mark, if it is in doubt, is a point.
func Float(s string) (float64, error) {
	s, _ = Plain(s, Point)
	n, err := strconv.ParseFloat(s, 64)
	digits, _, _ := strings.Cut(strings.ToLower(s), "e")
	switch {
	case err != nil || math.IsNaN(n) || math.IsInf(n, 0) || strings.ContainsAny(s, "_xX"):
		return 0, message.Errorf("is not a number")
	case n == 0 && strings.ContainsAny(digits, "123456789"):
		return 0, message.Errorf("is too near to 0 for a float64")
	case n == 0:
		return 0, nil // not -0, which no Go constant is
	}
	return n, nil
}

// Int returns 12, 012, 0x0C, U+000C, 12.0, 1.2e1 or 1,234 as its sign and its size.
func Int(s string) (negative bool, size uint64, err error) {
	s, _ = Plain(s, Point)
	if s, negative = strings.CutPrefix(strings.ToLower(strings.TrimSpace(s)), "-"); !negative {
		s = strings.TrimPrefix(s, "+")
	}
	whole, fraction, _ := strings.Cut(s, ".")
	switch {
	case strings.HasPrefix(s, "0x") || strings.HasPrefix(s, "u+"):
		size, err = strconv.ParseUint(s[2:], 16, 64)
	case !strings.Contains(s, "e") && strings.Trim(fraction, "0") == "":
		size, err = strconv.ParseUint(whole, 10, 64)
	default:
		n, floatErr := Float(s)
		if size, err = uint64(n), floatErr; n != math.Trunc(n) || n < 0 || n >= 1<<53 || len(fraction) > 20 {
			err = strconv.ErrSyntax
		}
	}
	if err != nil {
		return false, 0, errors.New("is not a whole number of up to 64 bits")
	}
	return negative && size != 0, size, nil
}

// ungroup returns digits in threes, such as -1,234,567, without the marks between them, and anything else as it is.
func ungroup(s string) string {
	at := strings.IndexAny(s, ",. '\u00a0\u202f\u2019")
	if at < 0 {
		return s
	}
	mark, _ := utf8.DecodeRuneInString(s[at:])
	groups := strings.Split(s, string(mark))
	for i, group := range groups {
		if i == 0 {
			group = strings.TrimLeft(group, "+-")
		}
		if group == "" || len(group) > 3 || i > 0 && len(group) < 3 || i == 0 && group[0] == '0' || strings.Trim(group, "0123456789") != "" {
			return s
		}
	}
	return strings.Join(groups, "")
}

// Resembles reports whether s is a number, or a date, an address or a truth value: anything that is neither a word nor a name.
func Resembles(s string) bool {
	if digits := strings.TrimPrefix(strings.TrimPrefix(s, "0x"), "U+"); digits != s {
		return strings.Trim(digits, "0123456789abcdefABCDEF") == ""
	}
	isPart := func(r rune) bool {
		return unicode.IsDigit(r) || strings.ContainsRune("+-−.,:/%eE'’$€£() \u00a0\u202f", r)
	}
	return strings.EqualFold(s, "true") || strings.EqualFold(s, "false") ||
		strings.TrimFunc(s, isPart) == "" && strings.ContainsFunc(s, unicode.IsDigit) && s[0]|0x20 != 'e'
}

// IsMissing reports whether s is what programs write in place of a number that they lack.
func IsMissing(s string) bool {
	return slices.Contains([]string{"-", "?", "n/a", "na", "nan", "null", "none", "inf", "infinity", "#n/a", "#div/0!", "#value!", "#ref!"}, strings.ToLower(s))
}
