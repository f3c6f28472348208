package emit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/pack"
	"github.com/lexbake/lexbake/gen/internal/values"
	"github.com/lexbake/lexbake/gen/wordlist"
)

// cKeywords are those of C and C++, which no type or constant of the user's can be.
var cKeywords = strings.Fields(`alignas alignof and and_eq asm auto bitand bitor break case catch char class compl const constexpr
	continue decltype default delete do double else enum explicit export extern float for friend goto if inline int long
	mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register restrict return
	short signed sizeof static static_assert struct switch template this throw try typedef typeid typename typeof union
	unsigned using virtual void volatile while xor xor_eq`)

func isUsersCName(s string) bool { return isCName(s) && !slices.Contains(cKeywords, s) }

// goType returns the Go type whose values are checked as those of a C header's type.
func goType(name string) string {
	if sized, ok := strings.CutSuffix(name, "_t"); ok && cType(sized) == name {
		return sized
	}
	return cmp.Or(map[string]string{"int": "int32", "uint": "uint32", "rune": "int32", "byte": "uint8", "double": "float64"}[name], name)
}

func cType(goType string) string {
	switch goType {
	case "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64":
		return goType + "_t"
	}
	return cmp.Or(map[string]string{"string": "const char *", "float32": "float", "float64": "double"}[goType], goType)
}

func (h *cHeader) addValues(d *dawg.Dict, opts Options) error {
	if opts.Values == nil {
		h.publish("1 if the words have values.", "#define LEXBAKE_VALUES 0")
		return nil
	}
	t, err := values.ByRank(d, opts.Values, goType(opts.ValueType))
	if err != nil {
		return err
	}
	h.publish("1 if the words have values.", "#define LEXBAKE_VALUES 1")
	h.valueType = cType(t.Type)
	h.addNumbers("numbers", "NUMBER_BITS", t.Numbers)
	h.defineFlag("STRINGS", t.Kind == values.String)
	h.defineFlag("LISTED", t.Literals != nil)
	switch t.Kind {
	case values.String:
		if i := slices.IndexFunc(opts.Values, func(e wordlist.Entry) bool { return strings.Contains(e.Value, "\x00") }); i >= 0 {
			return fmt.Errorf("the value of %.40q holds a NUL, which would end it early in C", opts.Values[i].Word)
		}
		starts := make([]uint32, len(t.Strings))
		for i := 1; i < len(starts); i++ {
			starts[i] = starts[i-1] + uint32(len(t.Strings[i-1])) + 1
		}
		h.addNumbers("starts", "START_BITS", pack.Numbers(starts))
		h.addBytes("text", strings.Join(t.Strings, "\x00")+"\x00")
	case values.Bool:
		h.define("LEAST", "0U")
	case values.Offset:
		h.define("LEAST", twosComplement(t.Least, strings.HasSuffix(t.Type, "64")))
	default:
		return h.addList(t)
	}
	return nil
}

// twosComplement returns an integer as an unsigned literal of 32 or 64 bits.
func twosComplement(integer string, wide bool) string {
	low, err := strconv.ParseUint(integer, 10, 64)
	if err != nil {
		negative, _ := strconv.ParseInt(integer, 10, 64)
		low = uint64(negative)
	}
	if wide {
		return fmt.Sprint(low, "ULL")
	}
	return fmt.Sprint(uint32(low), "UL")
}

func (h *cHeader) addList(t *values.Table) error {
	if t.Kind == values.Constant && !isUsersCName(t.Type) {
		return fmt.Errorf("the value type %q is not a name that a C type can have", t.Type)
	}
	literals := slices.Clone(t.Literals)
	for i, s := range literals {
		switch {
		case t.Kind == values.Constant && !isUsersCName(s):
			return fmt.Errorf("the value %.40q is not a name that a C constant can have", s)
		case t.Kind == values.Constant:
		case t.Element == "float32" || t.Element == "float64":
			n, _ := strconv.ParseFloat(s, 64)
			literals[i] = strconv.FormatFloat(n, 'e', -1, 64) + map[string]string{"float32": "F"}[t.Element]
		case t.Element[0] == 'u':
			literals[i] += "U"
		case s == "-9223372036854775808": // C would negate a number that is too large
			literals[i] = "INT64_MIN"
		}
	}
	h.elementType = cType(t.Element)
	h.addLiterals("list", "lexbake_element", (t.Size()-len(t.Numbers.Bits))/len(literals), literals)
	return nil
}
