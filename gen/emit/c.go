package emit

import (
	"bufio"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
)

//go:embed c/*.c c/*.h
var cReader embed.FS

// C writes dict as one header for C99 and C++ that holds its reader too. The header starts with a
// list of its functions. Unless dict has layout compact, the header has layout fast: the keys' text and a perfect hash.
//
// All its names start with opts.Name, which is dict if empty. In the values' types, int
// is int32_t, float is double, and any other name is a C type, which is declared with its
// constants before the header is included. Package and Standalone play no part.
func C(w io.Writer, dict *dawg.Dict, opts Options) error {
	dict, opts.Name, opts.Standalone = dict.Loaded(), cmp.Or(opts.Name, "dict"), false
	table, err := opts.collect(dict, goType)
	keys := slices.Collect(dict.Words())
	switch {
	case !isCName(opts.Name) || strings.HasSuffix(opts.Name, "_"):
		return fmt.Errorf("%q cannot start a C name: use Latin letters and digits, a letter first, with single underscores between them", opts.Name)
	case err != nil:
		return err
	case keys[len(keys)-1] == "":
		return errors.New("a C header needs a key that is not empty")
	case opts.Methods != nil || opts.Embed != "":
		return errors.New("a C header takes no --methods or --embed: the compiler drops what you never call")
	case dict.MapV1 != nil:
		return errIsMap
	}
	h, stats := &cHeader{name: opts.Name}, gen.Measure(dict)
	fast := stats.Layout != gen.Compact
	if err := h.addAll(dict, keys, fast, table, opts); err != nil {
		return err
	}
	if stats.TableBytes = h.requiredBytes(); fast {
		stats.Layout = gen.Fast
	}
	out := bufio.NewWriterSize(w, 1<<16)
	for _, line := range header(dict, stats, opts) {
		fmt.Fprintln(out, line)
	}
	fmt.Fprintf(out, "// Reader: %s\n", readerLicence)
	if opts.Notice != "" {
		// In quotes, no line can end with a backslash, which would join the next to the comment.
		fmt.Fprintf(out, "//\n// The credit and licence of the words, which are also in %s_NOTICE:\n", h.macroPrefix())
		for line := range strings.Lines(opts.Notice) {
			fmt.Fprintf(out, "// %q\n", strings.TrimSuffix(line, "\n"))
		}
		h.addBytes("notice", opts.Notice+"\x00")
		h.publish("The credit and licence of the words, as a string.", "#define LEXBAKE_NOTICE ((const char *)lexbake_table_notice)")
	}
	// The checksum in the tables' names keeps the linker from taking another dictionary's.
	h.tablePrefix = fmt.Sprintf("%s_%08x_", h.name, h.checksum)
	h.rename = strings.NewReplacer("lexbake_table_", h.tablePrefix, "lexbake_", h.name+"_", "LEXBAKE_", h.macroPrefix()+"_")
	fmt.Fprintf(out, "\n#ifndef %sincluded\n#define %[1]sincluded\n\n", h.tablePrefix)
	_, reader, _ := strings.Cut(cSource("reader.c"), "\n\n")
	h.copy(out, reader)
	fmt.Fprint(out, "\n#endif\n")
	return out.Flush()
}

var cName = regexp.MustCompile(`^[A-Za-z](_?[A-Za-z0-9])*_?$`)

func isCName(s string) bool { return len(s) <= 1000 && cName.MatchString(s) }

// macroPrefix is the name in capitals, unless that would lose a difference between two names.
func (h *cHeader) macroPrefix() string {
	if h.name == strings.ToLower(h.name) {
		return strings.ToUpper(h.name)
	}
	return h.name
}

func cSource(file string) string {
	source, err := cReader.ReadFile("c/" + file)
	if err != nil {
		panic(err) // the reader names a file that is not embedded
	}
	return string(source)
}

// copy writes a part of the reader, with each quoted include in its place.
func (h *cHeader) copy(out *bufio.Writer, source string) {
	for line := range strings.Lines(source) {
		file, included := strings.CutPrefix(strings.TrimSuffix(line, "\"\n"), `#include "`)
		switch {
		case !included:
			h.rename.WriteString(out, line)
		case file == "facts.h":
			h.rename.WriteString(out, h.facts.String())
			out.WriteString(h.types.String())
		case file == "rows.h":
			out.WriteString(strings.ReplaceAll(h.rows.String(), tablePrefixMark, h.tablePrefix))
		case file == "tables.h":
			h.writeTables(out)
		default:
			h.copy(out, cSource(file))
			out.WriteByte('\n')
		}
	}
}
