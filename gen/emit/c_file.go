package emit

import (
	"bufio"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
)

// A cHeader is what the generator puts in the place of the reader's facts.h and
// tables.h. Its names are the reader's until they are written.
type cHeader struct {
	name   string
	rename *strings.Replacer

	facts, macros strings.Builder
	valueType     string // kept apart from the facts, as a user's type must not be renamed
	elementType   string // of the list of values; kept apart likewise
	tables        []cTable
	tableBytes    int
	widest        int // of the tables' bit fields
	checksum      uint32
}

// A cTable is an array. Its elements are literals, or the names of the user's constants.
type cTable struct {
	name, element string
	size, perLine int
	appendElement func(b []byte, i int) []byte
}

// publish adds a line that is for the header's user.
func (h *cHeader) publish(comment, line string) { fmt.Fprintf(&h.facts, "%s // %s\n", line, comment) }

func (h *cHeader) define(name, value string) {
	fmt.Fprintf(&h.macros, "#define LEXBAKE_%s %s\n", name, value)
	h.sum(value)
}

func (h *cHeader) defineInt(name string, n int) { h.define(name, strconv.Itoa(n)) }

func (h *cHeader) defineFlag(name string, on bool) {
	h.define(name, map[bool]string{false: "0", true: "1"}[on])
}

func (h *cHeader) sum(data string) {
	h.checksum = crc32.Update(h.checksum, crc32.IEEETable, []byte(data))
}

func (h *cHeader) addBytes(name, data string) {
	h.tables = append(h.tables, cTable{name, "uint8_t", len(data), 30, func(b []byte, i int) []byte { return strconv.AppendUint(b, uint64(data[i]), 10) }})
	h.tableBytes += len(data)
	h.sum(data)
}

// addRecords adds a table, unless it is empty, and the count of its records.
func (h *cHeader) addRecords(name, data string, size int) {
	if h.define(strings.ToUpper(name), fmt.Sprint(len(data)/size, "UL")); data != "" {
		h.addBytes(name, data)
	}
}

func (h *cHeader) addLiterals(name, element string, elementBytes int, literals []string) {
	h.tables = append(h.tables, cTable{name, element, len(literals), 12, func(b []byte, i int) []byte { return append(b, literals[i]...) }})
	h.tableBytes += elementBytes * len(literals)
	h.sum(strings.Join(literals, ","))
}

func (h *cHeader) writeFacts(out *bufio.Writer) {
	h.rename.WriteString(out, h.facts.String())
	if h.valueType != "" {
		fmt.Fprintf(out, "typedef %s %s_value;\n", h.valueType, h.name)
	}
}

func (h *cHeader) writeTables(out *bufio.Writer) {
	h.rename.WriteString(out, h.macros.String())
	if h.elementType != "" {
		fmt.Fprintf(out, "typedef %s %s_element;\n", h.elementType, h.name)
	}
	h.rename.WriteString(out, "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n#ifdef LEXBAKE_EXTERN\n")
	for _, t := range h.tables {
		h.rename.WriteString(out, fmt.Sprintf("extern const %s lexbake_table_%s[%d];\n", t.element, t.name, t.size))
	}
	out.WriteString("#else\n")
	for _, t := range h.tables {
		h.rename.WriteString(out, fmt.Sprintf("LEXBAKE_STORAGE(lexbake_table_%s) LEXBAKE_CONST %s lexbake_table_%[1]s[%[3]d] = {", t.name, t.element, t.size))
		for i := range t.size {
			if i%t.perLine == 0 {
				out.WriteByte('\n')
			}
			out.Write(append(t.appendElement(out.AvailableBuffer(), i), ','))
		}
		out.WriteString("\n};\n")
	}
	fmt.Fprint(out, "#endif\n#ifdef __cplusplus\n}\n#endif\n\n")
}
