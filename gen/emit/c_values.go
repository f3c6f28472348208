package emit

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/number"
	"github.com/lexbake/lexbake/gen/internal/pack"
	"github.com/lexbake/lexbake/gen/internal/values"
)

// cKeywords are those of C and C++, which no type or constant of the user's can be.
var cKeywords = strings.Fields(`alignas alignof and and_eq asm auto bitand bitor break case catch char class compl const constexpr
	continue decltype default delete do double else enum explicit export extern float for friend goto if inline int long
	mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register restrict return
	short signed sizeof static static_assert struct switch template this throw try typedef typeid typename typeof union
	unsigned using virtual void volatile while xor xor_eq bool true false NULL`)

func isUsersCName(s string) bool { return isCName(s) && !slices.Contains(cKeywords, s) }

// goType returns the Go type whose values are checked as those of a C header's type.
func goType(name string) string {
	if name == "[]byte" {
		return "string"
	} else if item, ok := strings.CutPrefix(name, "[]"); ok {
		return "[]" + goType(item)
	}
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

// addValues adds a map's tables, its types and the function that reads a row. A record may be the user's own struct.
func (h *cHeader) addValues(t *values.Table, hash pack.SmallHash, ownRecord string) error {
	var fields []cField
	m, numbers, err := t.Pack(func(f *values.Field, packed *dawg.FieldV1, uses []uint32) error {
		field, err := h.addField(f, strconv.Itoa(len(fields)), packed, uses)
		if len(t.Fields) > 1 && err == nil {
			field.name, err = cFieldName(f.Name, fields)
		}
		fields = append(fields, field)
		return err
	})
	if err != nil {
		return err
	}
	h.addNumbers("numbers", pack.Numbers(hash.BySlot(numbers)))
	if h.defineFlag("GROUPS", t.Groups != nil); t.Groups != nil {
		h.addNumbers("groups", m.Groups)
		h.addNumbers("members", m.Members)
	}
	if slices.ContainsFunc(t.Fields, func(f *values.Field) bool { return f.List }) {
		fmt.Fprintf(&h.types, "\n// A list has count items, which the functions below read.\ntypedef struct {\n    uint32_t count;\n    uint32_t first; // private\n} %s_list;\n", h.name)
	}
	var members, row strings.Builder
	for i, field := range fields {
		packed, target, cell := &m.Fields[i], "(*value)", "row"
		if field.name != "" {
			target = "value->" + field.name
		}
		if packed.Cells.Bits != "" {
			cell = h.numberIn("cells"+field.id, packed.Cells, "row")
		}
		if !t.Fields[i].List {
			fmt.Fprintf(&row, "    %s = %s_field%s(%s);\n", target, h.name, field.id, cell)
		} else {
			fmt.Fprintf(&row, "    uint32_t list%s = %s;\n    %s.first = %s;\n", field.id, cell, target, h.numberIn("lists"+field.id, packed.Lists, "list"+field.id))
			fmt.Fprintf(&row, "    %s.count = %s - %[1]s.first;\n", target, h.numberCode("lists"+field.id, packed.Lists, "list"+field.id+" + 1"))
			function := fmt.Sprintf("static inline %s %s_item(const %s_list *list, uint32_t i)", field.cType, strings.TrimSuffix(h.name+"_"+field.name, "_"), h.name)
			fmt.Fprintf(&h.types, "%s; // 0 past the end\n", function)
			fmt.Fprintf(&h.rows, "%s {\n    return i < list->count ? %s_field%s(%s) : (%s)0;\n}\n\n", function, h.name, field.id, h.numberIn("items"+field.id, packed.Items, "list->first + i"), field.cType)
			fields[i].cType = h.name + "_list"
		}
		fmt.Fprintf(&members, "    %s;\n", strings.Replace(fields[i].cType+" "+field.name, "* ", "*", 1))
	}
	valueType := fields[0].cType
	if len(fields) > 1 {
		if valueType = cmp.Or(ownRecord, "struct {\n"+members.String()+"}"); ownRecord != "" && (!isUsersCName(ownRecord) || strings.Contains(members.String(), h.name+"_list ")) {
			return fmt.Errorf("the values are records, so their type %q must name a struct of yours, and that cannot hold a list; give each field's type as --value COLUMN:TYPE", ownRecord)
		}
	}
	fmt.Fprintf(&h.types, "\ntypedef %s %s_value;\n", valueType, h.name)
	fmt.Fprintf(&h.rows, "static inline void %s_read_row(uint32_t row, %[1]s_value *value) {\n%s}\n\n", h.name, &row)
	return nil
}

// numberIn adds a table of numbers, and returns the code that reads one.
func (h *cHeader) numberIn(name string, n dawg.NumbersV1, index string) string {
	h.addNumbers(name, n)
	return h.numberCode(name, n, index)
}

func (h *cHeader) numberCode(name string, n dawg.NumbersV1, index string) string {
	return fmt.Sprintf("%s_field(%s%s, (%s) * %d, %[5]d)", h.name, tablePrefixMark, name, index, n.Width)
}

// A cField is a field of a record, or a map's one value.
type cField struct {
	id    string // ends the names of its tables and of its function
	name  string // in a record
	cType string // of an item
}

// cFieldName returns the name of a struct's member for a column: alpha_2 for "alpha-2", and class_ for "class".
func cFieldName(column string, earlier []cField) (string, error) {
	name := strings.Join(strings.FieldsFunc(column, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "_")
	if slices.Contains(cKeywords, name) {
		name += "_"
	}
	if !isCName(name) || slices.ContainsFunc(earlier, func(f cField) bool { return f.name == name }) {
		return "", fmt.Errorf("a field of a C struct cannot be called %.40q, or two are; name it, as in --value other=COLUMN", column)
	}
	return name, nil
}

// addField adds the tables of a field's items, and the function that gives one by its number. It may replace the numbers in uses.
func (h *cHeader) addField(f *values.Field, id string, packed *dawg.FieldV1, uses []uint32) (field cField, err error) {
	field, body := cField{id: id, cType: cType(f.Type)}, ""
	if f.Kind != values.String {
		err = f.Pack(packed, uses)
	}
	switch {
	case err != nil:
	case len(f.Items) == 0:
		body = "(void)n;\n    return (" + field.cType + ")0;"
	case f.Kind == values.String:
		body, err = h.addStrings(f, id, uses)
	case f.Kind == values.Constant || f.Kind == values.Float || packed.Low.Bits != "":
		body, err = h.addList(f, id)
	case strings.HasSuffix(f.Type, "64"):
		body = fmt.Sprintf("return (%s)(%dULL + n);", field.cType, packed.Least)
	default:
		body = fmt.Sprintf("return (%s)(%dUL + n);", field.cType, uint32(packed.Least))
	}
	if f.Kind == values.Constant && !isUsersCName(f.Type) {
		err = fmt.Errorf("the value type %q is not a name that a C type can have", f.Type)
	}
	fmt.Fprintf(&h.rows, "static inline %s %s_field%s(uint32_t n) {\n    %s\n}\n\n", field.cType, h.name, id, body)
	return field, err
}

func (h *cHeader) addStrings(f *values.Field, id string, uses []uint32) (body string, err error) {
	if i := slices.IndexFunc(f.Items, func(s string) bool { return strings.Contains(s, "\x00") }); i >= 0 {
		return "", fmt.Errorf("%s: the value of %.40q holds a NUL, which would end it early in C", values.Place(f.Sources[i]), f.Sources[i].Word)
	}
	text, starts := endedStrings(f.Items)
	if len(text) >= pack.MaxText {
		return "", pack.ErrTooMuchText
	}
	h.addBytes("text"+id, text)
	start := "n"
	if width := bits.Len(uint(len(text))); len(uses)*width > len(uses)*bits.Len(uint(len(starts)-1))+len(starts)*width {
		start = h.numberIn("starts"+id, pack.Numbers(starts), "n")
	} else { // a string's offset can be its number
		for i, item := range uses {
			uses[i] = starts[item]
		}
	}
	return fmt.Sprintf("return (const char *)%stext%s + %s;", tablePrefixMark, id, start), nil
}

// endedStrings returns some strings, each with a NUL after it, and the offset of each. One that ends another lies inside that.
func endedStrings(all []string) (string, []uint32) {
	order, reversed := make([]int, len(all)), make([]string, len(all))
	for i, s := range all {
		order[i], reversed[i] = i, pack.Reversed(s)
	}
	slices.SortStableFunc(order, func(a, b int) int { return strings.Compare(reversed[b], reversed[a]) })
	var text []byte
	starts := make([]uint32, len(all))
	for n, i := range order {
		if n == 0 || !strings.HasSuffix(all[order[n-1]], all[i]) {
			text = append(append(text, all[i]...), 0)
		}
		starts[i] = uint32(len(text) - 1 - len(all[i]))
	}
	return string(text), starts
}

// addEdits adds each value as an edit of its key, if keys are exact and have one string each.
func (h *cHeader) addEdits(d *dawg.Dict, t *values.Table, hash pack.SmallHash) {
	wanted := t != nil && d.Exact() && len(t.Fields) == 1 && t.Fields[0].GoType() == "string" && t.Groups == nil
	if h.publishFlag("the keys are exact, and each has one string", "EDITS", wanted); !wanted {
		return
	}
	erased, endings := make([]uint32, len(t.Keys)), make([]string, len(t.Keys))
	for rank, key := range t.Keys {
		value := t.Fields[0].Items[t.Numbers[rank]]
		kept := values.SharedStart(key, value)
		erased[rank], endings[rank] = uint32(len(key)-kept), value[kept:]
	}
	text, starts := endedStrings(endings)
	h.addNumbers("erased", pack.Numbers(hash.BySlot(erased)))
	h.addNumbers("ending_starts", pack.Numbers(hash.BySlot(starts)))
	h.addBytes("endings", text)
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

// addList adds a field's items as an array, and returns the code that reads one.
func (h *cHeader) addList(f *values.Field, id string) (body string, err error) {
	element := f.Type
	if f.Kind == values.Integer {
		element = narrowest(f)
	}
	literals := slices.Clone(f.Items)
	for i, s := range literals {
		switch {
		case f.Kind == values.Constant && s == "":
			literals[i] = "(" + f.Type + ")0"
		case f.Kind == values.Constant && !isUsersCName(s):
			return "", fmt.Errorf("%s: the value %.40q is not a name that a C constant can have", values.Place(f.Sources[i]), s)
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
	fmt.Fprintf(&h.types, "typedef %s %s_element%s; // private\n", cType(element), h.name, id)
	h.addLiterals("list"+id, "lexbake_element"+id, cmp.Or(number.Bits(element), 64)/8, literals)
	return fmt.Sprintf("%s_element%s element;\n    %[1]s_read_bytes(&element, %[3]slist%[2]s + n, sizeof element);\n    return element;", h.name, id, tablePrefixMark), nil
}
