package values

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/gen/internal/number"
)

// A Kind is a family of types.
type Kind uint8

const (
	String Kind = iota // also []byte
	Bool
	Integer
	Float
	Constant // a type of the user's, whose constants the values name
)

// kindOf returns the kind of a type that is no list, and its name in Go.
func kindOf(name string) (Kind, string, error) {
	switch {
	case name == "" || name == "string":
		return String, "string", nil
	case name == "[]byte":
		return String, name, nil
	case name == "bool":
		return Bool, name, nil
	case name == "hex":
		return Integer, "uint32", nil
	case name == "float32":
		return Float, name, nil
	case name == "float" || name == "float64" || name == "double":
		return Float, "float64", nil
	case number.Bits(name) > 0:
		return Integer, name, nil
	case !isName(name):
		return 0, "", fmt.Errorf("the value type %q is not string, int, float, bool, a sized number or the name of a type of the package; for another package's type, declare an alias", name)
	}
	return Constant, name, nil
}

func isName(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return s != "" && len(s) <= 1000 && !unicode.IsDigit(first) && !strings.ContainsFunc(s, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// Unsigned reports whether f's integers have no sign.
func (f *Field) Unsigned() bool { return f.Type[0] == 'u' || f.Type == "byte" }

// parse gives an item its one spelling. But for strings, that is a Go literal or a name, and never the user's own text as code.
func (f *Field) parse(s string) (string, error) {
	size := number.Bits(f.Type)
	switch f.Kind {
	case Bool:
		switch strings.ToLower(strings.TrimSpace(s)) {
		case "true", "t", "yes", "y", "1", "истина", "да":
			return "true", nil
		case "", "false", "f", "no", "n", "0", "ложь", "нет":
			return "false", nil
		}
		return "", errors.New("is not true or false")
	case Integer:
		if r, n := utf8.DecodeRuneInString(s); f.Type == "rune" && n == len(s) && r != utf8.RuneError && (r < '0' || r > '9') {
			return strconv.Itoa(int(r)), nil
		} else if f.hex && !strings.ContainsAny(s, "xX+") {
			s = "0x" + s
		}
		switch negative, n, err := number.Int(s); {
		case err != nil:
			return "", err
		case negative && !f.Unsigned() && n <= 1<<(size-1):
			return "-" + strconv.FormatUint(n, 10), nil
		case !negative && (bits.Len64(n) < size || bits.Len64(n) == size && f.Unsigned()):
			return strconv.FormatUint(n, 10), nil
		}
	case Float:
		n, err := number.Float(s)
		if size == 64 || math.Abs(n) <= math.MaxFloat32 && (n == 0 || float32(n) != 0) {
			return strconv.FormatFloat(n, 'g', -1, size), err
		}
	case Constant:
		if s = strings.TrimSpace(s); s != "" && !isName(s) || s == "" && f.List {
			return "", fmt.Errorf("is not the name of a constant of the type %s", f.Type)
		}
		return s, nil
	default:
		return s, nil
	}
	return "", fmt.Errorf("does not fit the type %s", f.Type)
}

// Bits returns the 64 bits of an item that is an integer or a truth value.
func Bits(item string) uint64 {
	if n, err := strconv.ParseInt(item, 10, 64); err == nil {
		return uint64(n)
	} else if item == "true" {
		return 1
	}
	n, _ := strconv.ParseUint(item, 10, 64)
	return n
}
