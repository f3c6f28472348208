package emit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/number"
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
	t, err := opts.collect(d, goType)
	if err != nil {
		return err
	}
	f, numbers := t.Fields[0], t.Numbers
	var packed dawg.FieldV1
	if err := f.Pack(&packed, numbers); err != nil {
		return err
	} else if strings.HasPrefix(f.GoType(), "[]") {
		return fmt.Errorf("a value in a C header cannot be a list, such as %s", f.GoType())
	}
	listed := f.Kind == values.Constant || f.Kind == values.Float || packed.Low.Bits != ""
	h.publish("1 if the words have values.", "#define LEXBAKE_VALUES 1")
	h.valueType = cType(f.Type)
	h.addNumbers("numbers", "NUMBER_BITS", pack.Numbers(numbers))
	h.defineFlag("STRINGS", f.Kind == values.String)
	h.defineFlag("LISTED", listed)
	switch {
	case f.Kind == values.String:
		if i := slices.IndexFunc(opts.Values, func(e wordlist.Entry) bool { return strings.Contains(e.Value, "\x00") }); i >= 0 {
			return fmt.Errorf("%s: the value of %.40q holds a NUL, which would end it early in C", values.Place(&opts.Values[i]), opts.Values[i].Word)
		}
		starts := make([]uint32, len(f.Items))
		for i := 1; i < len(starts); i++ {
			starts[i] = starts[i-1] + uint32(len(f.Items[i-1])) + 1
		}
		h.addNumbers("starts", "START_BITS", pack.Numbers(starts))
		h.addBytes("text", strings.Join(f.Items, "\x00")+"\x00")
	case listed:
		return h.addList(f)
	case strings.HasSuffix(f.Type, "64"):
		h.define("LEAST", fmt.Sprint(packed.Least, "ULL"))
	default:
		h.define("LEAST", fmt.Sprint(uint32(packed.Least), "UL"))
	}
	return nil
}

// narrowest returns the smallest type that holds f's integers.
func narrowest(f *values.Field) string {
	least, most := f.Range()
	for _, size := range [...]int{8, 16, 32, 64} {
		_, leastErr := strconv.ParseInt(least, 10, size)
		_, mostErr := strconv.ParseInt(most, 10, size)
		if _, err := strconv.ParseUint(most, 10, size); err == nil && least[0] != '-' {
			return fmt.Sprint("uint", size)
		} else if leastErr == nil && mostErr == nil {
			return fmt.Sprint("int", size)
		}
	}
	return f.Type
}

func (h *cHeader) addList(f *values.Field) error {
	element := f.Type
	if f.Kind == values.Integer {
		element = narrowest(f)
	} else if f.Kind == values.Constant && !isUsersCName(f.Type) {
		return fmt.Errorf("the value type %q is not a name that a C type can have", f.Type)
	}
	literals := slices.Clone(f.Items)
	for i, s := range literals {
		switch {
		case f.Kind == values.Constant && s == "":
			literals[i] = "(" + f.Type + ")0"
		case f.Kind == values.Constant && !isUsersCName(s):
			return fmt.Errorf("%s: the value %.40q is not a name that a C constant can have", values.Place(f.Sources[i]), s)
		case f.Kind == values.Constant:
		case f.Kind == values.Float:
			n, _ := strconv.ParseFloat(s, 64)
			literals[i] = strconv.FormatFloat(n, 'e', -1, 64) + map[string]string{"float32": "F"}[element]
		case element[0] == 'u':
			literals[i] += "U"
		case s == "-9223372036854775808": // C would negate a number that is too large
			literals[i] = "INT64_MIN"
		}
	}
	h.elementType = cType(element)
	h.addLiterals("list", "lexbake_element", cmp.Or(number.Bits(element), 64)/8, literals)
	return nil
}
