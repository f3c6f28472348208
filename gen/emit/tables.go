package emit

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"
)

// reader returns one of package dawg's names.
func (f *file) reader(name string) *jen.Statement {
	if f.Standalone {
		return jen.Id(prefixed(f.Name, name))
	}
	return jen.Qual(readerPath, name)
}

// literal returns one of package dawg's tables, or a field of one, as code. It leaves out the fields that are
// zero, and those that a standalone reader never reads. A long string becomes a constant, named after its path.
func (f *file) literal(v reflect.Value, path string) jen.Code {
	switch v.Kind() {
	case reflect.Pointer:
		return jen.Op("&").Add(f.literal(v.Elem(), path))
	case reflect.Struct:
		fields := f.fields(v, path)
		if len(fields) == 1 && v.Type().Name() == "Dict" {
			return f.reader("Dict").Values(fields...)
		}
		return f.reader(v.Type().Name()).Custom(oneALine, fields...)
	case reflect.String:
		return f.text(path, v.String())
	case reflect.Slice:
		if element := v.Type().Elem(); element.Kind() == reflect.Struct {
			return jen.Index().Add(f.reader(element.Name())).CustomFunc(oneALine, func(g *jen.Group) {
				for i := range v.Len() {
					g.Custom(oneALine, f.fields(v.Index(i), path+strconv.Itoa(i))...)
				}
			})
		}
		perLine := map[reflect.Kind]int{reflect.Uint32: 12, reflect.Uint64: 6, reflect.Float64: 8}[v.Type().Elem().Kind()]
		return jen.Op(v.Type().String()).Add(f.rows(v.Len(), perLine, func(b []byte, i int) []byte { return appendScalar(b, v.Index(i)) }))
	}
	return jen.Op(string(appendScalar(nil, v)))
}

func (f *file) fields(table reflect.Value, path string) (fields []jen.Code) {
	for field, v := range table.Fields() {
		if !v.IsZero() && (f.copied == nil || f.copied.fields[table.Type().Name()+"."+field.Name]) {
			name := strings.Trim(path+"_"+strings.ToLower(strings.TrimSuffix(field.Name, "V1")), "_")
			fields = append(fields, jen.Id(field.Name).Op(":").Add(f.literal(v, name)))
		}
	}
	return fields
}

func appendScalar(b []byte, v reflect.Value) []byte {
	switch {
	case v.CanUint():
		return strconv.AppendUint(b, v.Uint(), 10)
	case v.CanInt():
		return strconv.AppendInt(b, v.Int(), 10)
	case v.CanFloat():
		return strconv.AppendFloat(b, v.Float(), 'g', -1, 64)
	}
	return strconv.AppendBool(b, v.Bool())
}
