package emit

import (
	"bufio"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// A cHeader is what the generator puts in the place of the reader's facts.h and
// tables.h. Its names are the reader's until they are written.
type cHeader struct {
	name, tablePrefix string
	rename            *strings.Replacer

	facts, macros strings.Builder
	// The code for a map has the user's names, which must not be renamed. So it has the
	// header's own names already, with tablePrefixMark for the start of a table's.
	types, rows strings.Builder

	optional bool // the tables that are added now are dropped by the compiler unless they are read
	tables   []cTable
	widest   int // of the tables' bit fields
	checksum uint32
}

const tablePrefixMark = "@"

// A cTable is an array. Its elements are literals, or the names of the user's constants.
type cTable struct {
	name, element string
	size, perLine int
	optional      bool
	bytes         int
	appendElement func(b []byte, i int) []byte
}

// publish adds a line that is for the header's user.
func (h *cHeader) publish(comment, line string) { fmt.Fprintf(&h.facts, "%s // %s\n", line, comment) }

func (h *cHeader) publishFlag(comment, name string, on bool) {
	h.publish("1 if "+comment+".", "#define LEXBAKE_"+name+" "+cFlag(on))
}

func cFlag(on bool) string { return map[bool]string{false: "0", true: "1"}[on] }

func (h *cHeader) define(name, value string) {
	fmt.Fprintf(&h.macros, "#define LEXBAKE_%s %s\n", name, value)
	h.sum(value)
}

func (h *cHeader) defineInt(name string, n int)    { h.define(name, strconv.Itoa(n)) }
func (h *cHeader) defineLong(name string, n int)   { h.define(name, strconv.Itoa(n)+"UL") }
func (h *cHeader) defineFlag(name string, on bool) { h.define(name, cFlag(on)) }

func (h *cHeader) sum(data string) {
	h.checksum = crc32.Update(h.checksum, crc32.IEEETable, []byte(data))
}

func (h *cHeader) addBytes(name, data string) {
	h.tables = append(h.tables, cTable{name, "uint8_t", len(data), 30, h.optional, len(data), func(b []byte, i int) []byte { return strconv.AppendUint(b, uint64(data[i]), 10) }})
	h.sum(data)
}

// addNumbers adds a table for the reader's LEXBAKE_NUMBER.
func (h *cHeader) addNumbers(name string, n dawg.NumbersV1) {
	h.defineInt("WIDTH_"+name, int(n.Width))
	h.addBytes(name, n.Bits)
	h.widest = max(h.widest, int(n.Width))
}

// addRecords adds a table, unless it is empty, and the count of its records.
func (h *cHeader) addRecords(name, data string, size int) {
	if h.defineLong(strings.ToUpper(name), len(data)/size); data != "" {
		h.addBytes(name, data)
	}
}

func (h *cHeader) addLiterals(name, element string, elementBytes int, literals []string) {
	h.tables = append(h.tables, cTable{name, element, len(literals), 12, h.optional, elementBytes * len(literals), func(b []byte, i int) []byte { return append(b, literals[i]...) }})
	h.sum(strings.Join(literals, ","))
}

// requiredBytes returns the size of the tables that are not optional.
func (h *cHeader) requiredBytes() (n int) {
	for _, t := range h.tables {
		if !t.optional {
			n += t.bytes
		}
	}
	return n
}

func (h *cHeader) writeTables(out *bufio.Writer) {
	h.rename.WriteString(out, h.macros.String())
	fmt.Fprint(out, "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n")
	for _, t := range h.tables {
		elsewhere, storage := "defined(LEXBAKE_EXTERN)", "LEXBAKE_STORAGE(lexbake_table_"+t.name+") LEXBAKE_CONST"
		if t.optional {
			elsewhere, storage = "(defined(LEXBAKE_EXTERN) && defined(LEXBAKE_SHARES_ALL))", "LEXBAKE_OPTIONAL(lexbake_table_"+t.name+")"
			if t.bytes >= 1<<15 { // it would not compile there; now only a program that reads it fails, to link
				elsewhere += " || defined(LEXBAKE_SHORT_POINTERS)"
			}
		}
		h.rename.WriteString(out, fmt.Sprintf("#if %s\nextern const %s lexbake_table_%s[];\n#else\n%s %[2]s lexbake_table_%[3]s[%[5]d] = {", elsewhere, t.element, t.name, storage, t.size))
		for i := range t.size {
			if i%t.perLine == 0 {
				out.WriteByte('\n')
			}
			out.Write(append(t.appendElement(out.AvailableBuffer(), i), ','))
		}
		out.WriteString("\n};\n#endif\n")
	}
	fmt.Fprint(out, "#ifdef __cplusplus\n}\n#endif\n\n")
}
