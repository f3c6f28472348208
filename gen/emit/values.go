package emit

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dave/jennifer/jen"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/values"
)

// mostListedRecords is the number of records up to which an array of structs is worth its size, as it is read soonest.
const mostListedRecords = 1 << 14

// A goMap is how a map's values are written in Go.
type goMap struct {
	*values.Table
	tables    *dawg.MapV1
	find      string // the reader's quickest method from a key to its number
	valueType string
	ownRecord bool     // the user declares the struct
	names     []string // of a record's fields
	inFile    bool     // the tables are embedded
	listed    bool     // the rows are an array literal, and not packed
}

func (f *file) newMap(t *values.Table, d *dawg.Dict) (*goMap, error) {
	m := &goMap{Table: t, tables: d.MapV1, find: "Find", valueType: t.Fields[0].GoType(), inFile: f.Embed != ""}
	if d.KeysV1 != nil && !m.inFile {
		m.find = "FindLong"
	}
	var own []string // the user's names
	if len(t.Fields) > 1 {
		m.valueType, m.ownRecord = cmp.Or(f.ValueType, f.Name+"Value"), f.ValueType != ""
		m.listed = f.Embed == "" && (m.ownRecord || d.V1.Bits == "" && t.RowCount() <= mostListedRecords)
		if m.ownRecord && !isOwnName(f.ValueType) {
			return nil, fmt.Errorf("the values are records, so their type %q must be a struct of the package; give each field's type as --value COLUMN:TYPE", f.ValueType)
		}
		own = append(own, f.ValueType)
	}
	for _, field := range t.Fields {
		name := fieldName(field.Name)
		if len(t.Fields) > 1 && slices.Contains(m.names, name) {
			return nil, fmt.Errorf("two fields of the record are called %s; give one another name, as in --value Other=%s", name, field.Name)
		}
		m.names = append(m.names, name)
		m.listed = m.listed || field.Kind == values.Constant || field.Type == "[]byte" || field.List && f.Embed == ""
		if field.Kind != values.Constant {
			continue
		} else if own = append(append(own, field.Type), field.Items...); !isOwnName(field.Type) {
			return nil, fmt.Errorf("the value type %q is not string, int, float, bool, a sized number or a type of the package", field.Type)
		}
		if i := slices.IndexFunc(field.Items, func(name string) bool { return name != "" && !isOwnName(name) }); i >= 0 {
			return nil, fmt.Errorf("%s: the value %q is not the name of a constant of the type %s", values.Place(field.Sources[i]), field.Items[i], field.Type)
		}
	}
	for _, name := range [...]string{f.Name, f.Name + "Map"} {
		if slices.Contains(own, name) {
			return nil, fmt.Errorf("%q is a value or their type, and a name in the generated file too: choose another variable name", name)
		}
	}
	return m, nil
}

// isOwnName reports whether a package can declare s, and a generated file refer to it.
func isOwnName(s string) bool {
	return token.IsIdentifier(s) && s != "_" && s != "init" && s != "dawg" && s != "iter" && types.Universe.Lookup(s) == nil
}

// fieldName returns the exported name for a column's: Alpha2 for alpha_2.
func fieldName(column string) (name string) {
	for part := range strings.FieldsFuncSeq(column, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		runes := []rune(part)
		name += string(unicode.ToUpper(runes[0])) + string(runes[1:])
	}
	if !token.IsExported(name) {
		return "Field" + name
	}
	return name
}

// uses returns what the map's methods use of the reader, as expressions on a dictionary d.
func (f *file) uses(m *goMap) (uses []string) {
	for method, use := range map[string]string{"Get": m.find, "Values": m.find, "All": m.find, "GetBytes": "FindBytes"} {
		if f.wants(method) {
			uses = append(uses, "d.MapV1.Keys."+use)
		}
	}
	if len(uses) == 0 {
		return nil
	}
	if f.wants("All") {
		uses = append(uses, "d.Keys")
	}
	if f.Multi {
		uses = append(uses, "d.MapV1.Group", "d.MapV1.Row")
	}
	for i := 0; !m.listed && i < len(m.Fields); i++ {
		if _, use := m.item(i, "", ""); use != "" {
			uses = append(uses, "d.MapV1.Fields[0]."+use)
		}
		if m.tables.Fields[i].Cells.Bits != "" {
			uses = append(uses, "d.MapV1.Fields[0].Cell")
		}
	}
	return uses
}

// item returns the expression for an item of field i, and the name in FieldV1 that it uses.
func (m *goMap) item(i int, packed, item string) (code, use string) {
	switch f := m.Fields[i]; {
	case m.tables.Fields[i].Edits:
		return fmt.Sprintf("%s.Edited(%s, key)", packed, item), "Edited"
	case f.Kind == values.String:
		return fmt.Sprintf("%s.String(%s)", packed, item), "String"
	case f.Kind == values.Integer && m.tables.Fields[i].Low.Bits == "" && !m.inFile: // as Integer would, with no call
		least, _ := f.Range()
		return strings.TrimPrefix(fmt.Sprintf("%s + %s(%s)", least, f.Type, item), "0 + "), ""
	case f.Kind == values.Bool:
		return fmt.Sprintf("%s.Integer(%s) != 0", packed, item), "Integer"
	case f.Kind == values.Float:
		return fmt.Sprintf("%s(%s.Floats[%s])", f.Type, packed, item), "Floats"
	}
	return fmt.Sprintf("%s(%s.Integer(%s))", m.Fields[i].Type, packed, item), "Integer"
}

// addTypes declares the types of a map and of its records.
func (f *file) addTypes(m *goMap) {
	f.Line().Commentf("%sMap is the type of %[1]s: a dictionary of its keys, with their values.", f.Name)
	f.Type().Id(f.Name + "Map").Struct(f.reader("Dict"))
	if len(m.Fields) > 1 && !m.ownRecord {
		f.Line().Commentf("%s is a value of %s.", m.valueType, f.Name)
		f.Type().Id(m.valueType).StructFunc(func(g *jen.Group) {
			for i, field := range m.Fields {
				g.Id(m.names[i]).Op(field.GoType())
			}
		})
	}
}

// addMethods declares a map's methods. Their bodies name no type of the user's, as a parameter might hide it.
func (f *file) addMethods(m *goMap) {
	dict := "d := &m.Dict"
	value := func(row, key string) string {
		if m.listed { // with no function between, a large struct is copied less
			return prefixed(f.Name, "values") + "[" + row + "]" + m.wrapper()
		}
		return fmt.Sprintf("%s(d.MapV1, %s, %s)", prefixed(f.Name, "value"), row, key)
	}
	if f.Standalone {
		dict = "d := &m." + prefixed(f.Name, "Dict")
	} else if f.Embed != "" {
		dict = "d := m.Loaded()"
	}
	method := func(name, doc, params string, result jen.Code, body ...string) {
		if f.wants(name) {
			f.Line().Comment(name + " " + doc)
			f.Func().Params(jen.Id("m").Op("*").Id(f.Name + "Map")).Id(name).Params(jen.Op(params)).Add(result).Block(jen.Op(strings.Join(body, "\n")))
		}
	}
	inBody := m.valueType
	if slices.Contains([]string{"m", "key"}, strings.TrimPrefix(inBody, "[]")) {
		inBody = prefixed(f.Name, "type")
		f.Line().Type().Id(inBody).Op("=").Op(m.valueType)
	}
	sequence := func(name, types string) jen.Code {
		if f.Standalone {
			return jen.Op("func(yield func(" + types + ") bool)")
		}
		return jen.Qual("iter", name).Op("[" + types + "]")
	}
	for _, v := range [...]struct{ name, doc, keyType, find, key string }{
		{"Get", "returns the value of key, and whether there is one.", "string", m.find, "key"},
		{"GetBytes", "is Get for bytes.", "[]byte", "FindBytes", map[bool]string{true: "string(key)", false: `""`}[m.tables.Tagged]},
	} {
		found := "if ok {\nreturn " + value("n", v.key) + ", true\n}\nreturn value, false"
		if f.Multi {
			v.doc = strings.Replace(v.doc, "the value", "the first value", 1)
			found = fmt.Sprintf("if from, to := d.MapV1.Group(n); ok && from < to {\nreturn %s, true\n}\nreturn value, false", value("d.MapV1.Row(from)", v.key))
		}
		method(v.name, v.doc, "key "+v.keyType, jen.Op("(value "+m.valueType+", ok bool)"), dict, "n, ok := d.MapV1.Keys."+v.find+"(d, key)", found)
	}
	find, each := "n, ok := d.MapV1.Keys."+m.find+"(d, key)", "for from, to := d.MapV1.Group(n); ok && from < to; from++ {\nok = yield(%s)\n}"
	all := "return ok && yield(key, " + value("n", "key") + ")"
	if f.Multi {
		method("Values", "yields the values of key, in the order of their file.", "key string", sequence("Seq", m.valueType),
			"return func(yield func("+inBody+") bool) {", dict, find, fmt.Sprintf(each, value("d.MapV1.Row(from)", "key")), "}")
		all = fmt.Sprintf(each, "key, "+value("d.MapV1.Row(from)", "key")) + "\nreturn ok"
	}
	method("All", "yields each key with each of its values, in the order of At.", "", sequence("Seq2", "string, "+m.valueType),
		"return func(yield func(string, "+inBody+") bool) {", dict, "d.Keys()(func(key string) bool {", find, all, "})", "}")
	if len(f.uses(m)) > 0 && m.listed {
		f.addValueArray(m)
	} else if len(f.uses(m)) > 0 {
		f.addValueFunc(m)
	}
}

// addValueFunc declares the function that makes a row's value.
func (f *file) addValueFunc(m *goMap) {
	var body, lists []jen.Code
	for i, field := range m.Fields {
		packed, target := fmt.Sprintf("t.Fields[%d]", i), "value"
		code, _ := m.item(i, packed, "row")
		if field.List {
			cache := prefixed(f.Name, "lists"+strconv.Itoa(i))
			item, _ := m.item(i, "f", "item")
			code = fmt.Sprintf("%s.At(&%s, row, func(f *dawg.FieldV1, item uint32) %s { return %s })", cache, packed, field.Type, item)
			lists = append(lists, jen.Var().Id(cache).Add(f.reader("ListsV1")).Index(jen.Op(field.Type)))
		} else if m.tables.Fields[i].Cells.Bits != "" || m.inFile && len(m.Fields) > 1 {
			code, _ = m.item(i, packed, packed+".Cell(row)")
		}
		if len(m.Fields) > 1 {
			target += "." + m.names[i]
		}
		body = append(body, jen.Op(target+" = "+code))
		if least, most := field.Range(); field.Type == "int" || field.Type == "uint" {
			lists = append(lists, jen.Comment("Values that do not fit the processor's word fail to compile.").Line().Const().Op("_, _").Id(field.Type).Op("=").Op(least+", "+most))
		}
	}
	f.Line().Func().Id(prefixed(f.Name, "value")).Params(jen.Id("t").Op("*").Add(f.reader("MapV1")), jen.Id("row").Uint32(), jen.Id("key").String()).Op("(value " + m.valueType + ")").Block(append(body, jen.Return(jen.Id("value")))...)
	for _, code := range lists {
		f.Line().Add(code)
	}
}

// wrapper returns ".V" if each value of the array stands in a struct, as only a struct has a literal for the zero of any type.
func (m *goMap) wrapper() string {
	if len(m.Fields) == 1 && !m.Fields[0].List && m.Fields[0].Kind == values.Constant && slices.Contains(m.Fields[0].Items, "") {
		return ".V"
	}
	return ""
}

// addValueArray declares the array of each row's value.
func (f *file) addValueArray(m *goMap) {
	element, wrapped, perLine := m.valueType, m.wrapper() != "", 1
	if wrapped {
		element, m.names = "struct{ V "+element+" }", []string{"V"}
	}
	if len(m.Fields) == 1 && !m.Fields[0].List {
		perLine = 8
	}
	f.Line().Var().Id(prefixed(f.Name, "values")).Op("=").Index(jen.Op("...")).Op(element).Add(f.rows(m.RowCount(), perLine, func(b []byte, row int) []byte {
		return append(b, m.rowLiteral(uint32(row), len(m.Fields) > 1 || wrapped)...)
	}))
}

// rowLiteral returns a row as an element of an array. A struct leaves out its empty lists and its constants that are zero.
func (m *goMap) rowLiteral(row uint32, isStruct bool) string {
	var fields []string
	for i, f := range m.Fields {
		items := slices.Clone(m.Cell(row, i))
		for j, item := range items {
			if f.Type == "[]byte" {
				items[j] = "[]byte(" + strconv.Quote(item) + ")"
			} else if f.Kind == values.String {
				items[j] = strconv.Quote(item)
			}
		}
		code := strings.Join(items, ", ")
		if f.List && code != "" {
			code = f.GoType() + "{" + code + "}"
		}
		if !isStruct {
			return cmp.Or(code, "nil")
		} else if code != "" {
			fields = append(fields, m.names[i]+": "+code)
		}
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

// constantChecks returns the end of the file: a declaration for each of the user's constants, to which the compiler gives the row's place.
func (m *goMap) constantChecks() string {
	var code strings.Builder
	for _, f := range m.Fields {
		if f.Kind != values.Constant {
			continue
		}
		for i, e := range f.Sources {
			file := strings.Map(func(r rune) rune {
				if r == ':' || !unicode.IsPrint(r) {
					return '_'
				}
				return r
			}, e.File[strings.LastIndexAny(e.File, `/\`)+1:])
			if f.Items[i] != "" {
				fmt.Fprintf(&code, "\n//line %s:%d\nconst _ %s = %s\n", cmp.Or(file, "values"), max(e.Line, 1), f.Type, f.Items[i])
			}
		}
	}
	if code.Len() == 0 {
		return ""
	}
	return "\n// A value that is no constant of its type fails to compile, and the error names its row.\n" + code.String()
}
