// Package values turns the values of a list's rows into a number for each word,
// and a way from the numbers back to typed values.
package values

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/number"
	"github.com/lexbake/lexbake/gen/internal/pack"
	"github.com/lexbake/lexbake/gen/wordlist"
)

// A Kind says how a word's number becomes its value.
type Kind uint8

const (
	String   Kind = iota // by the table's own text
	Bool                 // 1 is true
	Offset               // Least plus the number
	Listed               // Literals[number], of the type Element
	Constant             // the same, where the literals are names of constants
)

// A Table is the values of a dictionary.
type Table struct {
	dawg.ValuesV1
	Type string // in Go
	Kind Kind

	Least, Most string // of integers
	Element     string
	Literals    []string
	Strings     []string // the parts of Text

	parse func(string) (string, error)
}

func newTable(valueType string) (t *Table, err error) {
	t = &Table{Type: cmp.Or(map[string]string{"": "string", "float": "float64"}[valueType], valueType)}
	t.parse, err = parser(t.Type)
	return t, err
}

// Size returns the bytes that t takes in a binary. A constant counts as 8.
func (t *Table) Size() int {
	return len(t.Numbers.Bits) + len(t.Starts.Bits) + len(t.Text) + len(t.Literals)*cmp.Or(number.Bits(t.Element), 64)/8
}

// Pack returns d with a hash, and the table of the entries' values.
func Pack(d *dawg.Dict, entries []wordlist.Entry, valueType string) (*dawg.Dict, *Table, error) {
	t, err := newTable(valueType)
	if err != nil {
		return nil, nil, err
	}
	hashed, words := *d, slices.Collect(d.Words())
	if d = &hashed; d.HashV1 == nil {
		if d.HashV1, err = pack.Hash(words); err != nil {
			return nil, nil, err
		}
	}
	if d.V1.Bits == "" { // layout fast
		d.HashV1 = pack.WithPrints(d, words)
	}
	return d, t, t.fill(d, entries, d.HashV1.Slots, pack.Slots(d))
}

// ByRank returns the table of the entries' values, with a word's rank for its slot.
func ByRank(d *dawg.Dict, entries []wordlist.Entry, valueType string) (*Table, error) {
	t, err := newTable(valueType)
	if err != nil {
		return nil, err
	}
	words := slices.Collect(d.Words())
	return t, t.fill(d, entries, uint32(len(words)), func(word string) (uint32, bool) {
		rank, ok := slices.BinarySearch(words, word)
		if !ok {
			rank, ok = d.Rank(word)
		}
		return uint32(rank), ok
	})
}

// fill stores each entry's value in the slot of its word.
func (t *Table) fill(d *dawg.Dict, entries []wordlist.Entry, slots uint32, slotOf func(word string) (uint32, bool)) error {
	numbers, owner := make([]uint32, slots), make([]*wordlist.Entry, slots)
	var distinct []string
	numberOf, filled := map[string]uint32{}, 0
	for i := range entries {
		e := &entries[i]
		value, err := t.parse(e.Value)
		if err != nil {
			return fmt.Errorf("%s: the value %.40q of %.40q %w", place(e), e.Value, e.Word, err)
		}
		n, ok := numberOf[value]
		if !ok {
			n, numberOf[value], distinct = uint32(len(distinct)), uint32(len(distinct)), append(distinct, value)
		}
		slot, ok := slotOf(e.Word)
		switch first := owner[slot]; {
		case !ok:
			return fmt.Errorf("%s: %.40q is not in the dictionary", place(e), e.Word)
		case first == nil:
			numbers[slot], owner[slot], filled = n, e, filled+1
		case numbers[slot] != n:
			return fmt.Errorf("%s: the key %.40q has the value %.40q, but %.40q at %s; take one out",
				place(e), e.Word, e.Value, first.Value, place(first))
		}
	}
	if filled < d.Len() {
		return fmt.Errorf("%d of the dictionary's words have no value", d.Len()-filled)
	}
	if t.settle(distinct, numbers); len(t.Text) >= 1<<28 {
		return errors.New("the different values pass the limit of 256 MiB")
	}
	t.Numbers = pack.Numbers(numbers)
	return nil
}

func place(e *wordlist.Entry) string {
	return fmt.Sprintf("%s: line %d", cmp.Or(e.File, "values"), e.Line)
}

func isInteger(name string) bool  { return number.Bits(name) > 0 && name[0] != 'f' }
func isUnsigned(name string) bool { return name[0] == 'u' || name == "byte" }

// parser returns the function that gives a value of the type its one spelling.
// But for strings, that is a Go literal or a name, and never the user's own text as code.
func parser(name string) (func(string) (string, error), error) {
	size, tooLarge := number.Bits(name), fmt.Errorf("does not fit the type %s", name)
	switch {
	case name == "string":
		return func(s string) (string, error) { return s, nil }, nil
	case name == "bool":
		return parseBool, nil
	case isInteger(name):
		return func(s string) (string, error) {
			negative, n, err := number.Int(s)
			switch {
			case err != nil:
				return "", err
			case negative && !isUnsigned(name) && n <= 1<<(size-1):
				return "-" + strconv.FormatUint(n, 10), nil
			case negative || bits.Len64(n) > size || bits.Len64(n) == size && !isUnsigned(name):
				return "", tooLarge
			}
			return strconv.FormatUint(n, 10), nil
		}, nil
	case size > 0:
		return func(s string) (string, error) {
			n, err := number.Float(s)
			if size == 32 && (math.Abs(n) > math.MaxFloat32 || n != 0 && float32(n) == 0) {
				err = tooLarge
			}
			return strconv.FormatFloat(n, 'g', -1, size), err
		}, nil
	case !isOwnName(name):
		return nil, fmt.Errorf("the value type %q is not string, int, float, bool, a sized number or the name of a type of the package; for another package's type, declare an alias", name)
	}
	return func(s string) (string, error) {
		if s = strings.TrimSpace(s); !isOwnName(s) {
			return "", fmt.Errorf("is not the name of a constant of the type %s", name)
		}
		return s, nil
	}, nil
}

// isOwnName reports whether a package can declare s, and a generated file refer to it.
func isOwnName(s string) bool {
	return len(s) <= 1000 && token.IsIdentifier(s) && s != "_" && s != "init" && s != "dawg" && types.Universe.Lookup(s) == nil
}

func parseBool(s string) (string, error) {
	switch strings.ToLower(strings.TrimSpace(s)) {
	case "true", "t", "yes", "y", "1", "истина", "да":
		return "true", nil
	case "", "false", "f", "no", "n", "0", "ложь", "нет":
		return "false", nil
	}
	return "", errors.New("is not true or false")
}

// settle picks the smallest way to store the distinct values. The numbers are indexes into those, and it may change them.
func (t *Table) settle(distinct []string, numbers []uint32) {
	renumber := func(to func(uint32) uint32) {
		for slot, n := range numbers {
			numbers[slot] = to(n)
		}
	}
	switch {
	case t.Type == "string":
		starts := []uint32{0}
		for i, s := range distinct {
			starts = append(starts, starts[i]+uint32(len(s)))
		}
		t.Kind, t.Strings, t.Text, t.Starts = String, distinct, strings.Join(distinct, ""), pack.Numbers(starts)
	case t.Type == "bool":
		t.Kind = Bool
		renumber(func(n uint32) uint32 { return uint32(strings.Count(distinct[n], "true")) })
	case isInteger(t.Type):
		// As keys, signed numbers are moved up by 1<<63, which keeps their order.
		keys := make([]uint64, len(distinct))
		for i, s := range distinct {
			if keys[i], _ = strconv.ParseUint(s, 10, 64); !isUnsigned(t.Type) {
				n, _ := strconv.ParseInt(s, 10, 64)
				keys[i] = uint64(n) + 1<<63
			}
		}
		least, most := slices.Min(keys), slices.Max(keys)
		t.Least, t.Most = distinct[slices.Index(keys, least)], distinct[slices.Index(keys, most)]
		t.Kind, t.Element, t.Literals = Listed, narrowest(t.Least, t.Most), distinct
		if width := bits.Len64(most - least); width <= 32 && len(numbers)*width <= len(numbers)*bits.Len(uint(len(distinct)-1))+len(distinct)*number.Bits(t.Element) {
			t.Kind, t.Element, t.Literals = Offset, "", nil
			renumber(func(n uint32) uint32 { return uint32(keys[n] - least) })
		}
	case number.Bits(t.Type) > 0:
		t.Kind, t.Element, t.Literals = Listed, t.Type, distinct
	default:
		t.Kind, t.Element, t.Literals = Constant, t.Type, distinct
	}
}

// narrowest returns the smallest type that holds both integers.
func narrowest(least, most string) string {
	for _, name := range [...]string{"uint8", "int8", "uint16", "int16", "uint32", "int32", "uint64"} {
		parse, _ := parser(name)
		_, leastErr := parse(least)
		if _, mostErr := parse(most); leastErr == nil && mostErr == nil {
			return name
		}
	}
	return "int64"
}

// JSON returns a value of some type as JSON spells it.
func JSON(value, valueType string) (json.RawMessage, error) {
	t, err := newTable(valueType)
	if err == nil {
		value, err = t.parse(value)
	}
	if n, floatErr := strconv.ParseFloat(value, 64); err == nil && floatErr == nil && strings.HasPrefix(t.Type, "float") {
		return json.Marshal(n)
	}
	if err != nil || t.Type == "bool" || number.Bits(t.Type) > 0 {
		return []byte(value), err
	}
	return json.Marshal(value)
}
