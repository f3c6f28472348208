package emit

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/dave/jennifer/jen"
)

// longestPiece is the bytes of a string that go on one line. Each takes up to 4 there.
const longestPiece = 15_000

// A file is a Go file in the making. Large literals go in after it is
// formatted, which would otherwise take seconds and gigabytes. Until then each
// has a placeholder on a line of its own.
type file struct {
	*jen.File
	Options
	copied    *readerCopy // with Standalone
	fills     []func(out *bufio.Writer, indent string)
	constants [][2]string // names and values of the strings that are still to be declared
}

func (f *file) wants(method string) bool {
	return f.Methods == nil || slices.Contains(f.Methods, method)
}

// placeholder cannot be the start of a line of the user's, as quoted text holds no line end and names have no dot.
const placeholder = "lexbake.rows"

func (f *file) later(fill func(out *bufio.Writer, indent string)) jen.Code {
	f.fills = append(f.fills, fill)
	return jen.Op(placeholder + strconv.Itoa(len(f.fills)-1))
}

// write writes the file, and then some last lines as they are.
func (f *file) write(w io.Writer, last string) error {
	var skeleton bytes.Buffer
	if err := f.Render(&skeleton); err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 1<<16)
	for line := range bytes.Lines(skeleton.Bytes()) {
		indent := line[:len(line)-len(bytes.TrimLeft(line, "\t"))]
		if number, ok := bytes.CutPrefix(line[len(indent):], []byte(placeholder)); ok {
			i, _ := strconv.Atoi(string(bytes.TrimRight(number, ",\n")))
			f.fills[i](out, string(indent))
		} else {
			out.Write(line)
		}
	}
	out.WriteString(last)
	return out.Flush()
}

var oneALine = jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}

// rows returns the braces and the n elements of an array, so many to a line.
func (f *file) rows(n, perLine int, appendElement func(b []byte, i int) []byte) *jen.Statement {
	if n == 0 {
		return jen.Values()
	}
	return jen.Custom(oneALine, f.later(func(out *bufio.Writer, indent string) {
		for i := range n {
			before, after := " ", ","
			if i%perLine == 0 {
				before = indent
			}
			if i%perLine == perLine-1 || i == n-1 {
				after = ",\n"
			}
			out.Write(append(appendElement(append(out.AvailableBuffer(), before...), i), after...))
		}
	}))
}

// text returns the literal of a table's bytes. A long one becomes a constant, so that its table reads well.
func (f *file) text(name, s string) jen.Code {
	if len(s) <= longestPiece && name != "bits" {
		return jen.Op(quoteBytes(s))
	}
	name = prefixed(f.Name, name)
	f.constants = append(f.constants, [2]string{name, s})
	return jen.Id(name)
}

func (f *file) addConstants() {
	for _, c := range f.constants {
		f.Line().Const().Id(c[0]).Op("=").Add(f.longString(c[1], quoteBytes))
	}
}

// longString returns s as one literal or, if it is long, as a sum of a literal
// a line. Sums nest, sixteen to a level: a long flat one exhausts the compiler.
func (f *file) longString(s string, quote func(string) string) jen.Code {
	if len(s) <= longestPiece || len(s) < 4*longestPiece && len(quote(s)) <= 4*longestPiece {
		return jen.Op(quote(s))
	}
	var pieces []string
	for s != "" {
		end := min(len(s), longestPiece)
		for back := 0; back < 3 && end < len(s) && !utf8.RuneStart(s[end]); back++ {
			end--
		}
		pieces, s = append(pieces, s[:end]), s[end:]
	}
	var sum func(out *bufio.Writer, pieces []string, indent string)
	sum = func(out *bufio.Writer, pieces []string, indent string) {
		group := (len(pieces) + 15) / 16
		for ; len(pieces) > 0; pieces = pieces[min(group, len(pieces)):] {
			if out.WriteString(indent); group == 1 {
				out.WriteString(quote(pieces[0]))
			} else {
				out.WriteString("(\"\" +\n")
				sum(out, pieces[:min(group, len(pieces))], indent+"\t")
				out.WriteString(")")
			}
			if len(pieces) > group {
				out.WriteString(" +\n")
			}
		}
	}
	return jen.Lit("").Op("+").Line().Add(f.later(func(out *bufio.Writer, indent string) {
		sum(out, pieces, indent)
		fmt.Fprintln(out)
	}))
}

// quoteBytes returns an ASCII literal with \x for all other bytes.
func quoteBytes(s string) string {
	const hex = "0123456789abcdef"
	literal := append(make([]byte, 0, 3*len(s)+2), '"')
	for _, b := range []byte(s) {
		if ' ' <= b && b <= '~' && b != '"' && b != '\\' {
			literal = append(literal, b)
		} else {
			literal = append(literal, '\\', 'x', hex[b>>4], hex[b&15])
		}
	}
	return string(append(literal, '"'))
}
