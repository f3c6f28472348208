package solvecli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

// svgFlags returns --svg, and --force.
func svgFlags(usage string) []cli.Flag {
	return []cli.Flag{fileFlag("svg", usage), cmdline.ForceFlag()}
}

// writeSVG draws a picture in the file of --svg, if that flag is given.
func (r *run) writeSVG(picture func() []byte) error {
	if !r.c.IsSet("svg") {
		return nil
	} else if err := r.checkSVG(); err != nil { // again, as the file may have been edited during the search
		return err
	}
	return r.writeFile("svg", picture())
}

func (r *run) checkSVG() error {
	path := r.c.String("svg")
	if path == "" {
		return nil
	}
	if extension := filepath.Ext(path); slices.Contains(strings.Fields(".png .jpg .jpeg .gif .webp .bmp .tif .tiff .avif .pdf .eps .svgz"), strings.ToLower(extension)) {
		return fmt.Errorf("--svg writes SVG, not %s: name the file %s.svg, and convert it if need be", extension, strings.TrimSuffix(path, extension))
	}
	return cmdline.CheckReplace(r.c, path, "a picture as Lexbake drew it", draw.IsUnchangedSVG)
}

// writeFile writes the file of a flag, which is standard output for -.
func (r *run) writeFile(flag string, data []byte) error {
	if path := r.c.String(flag); path != "-" {
		return cmdline.WriteFile(path, data)
	}
	r.wroteFileToOutput = true
	_, err := r.out.Write(data)
	return err
}

// printEach prints an item a line.
func printEach[E any](r *run, items []E, line func(E) string) {
	for _, item := range items {
		fmt.Fprintln(r.out, strings.TrimRight(line(item), " "))
	}
}

func (r *run) printLines(lines []string) {
	printEach(r, lines, func(line string) string { return line })
}

// A jsonList writes a result whose first array may be too long to hold. That array is empty
// in the result, and its items are added one at a time. The fields after it may change until the end.
type jsonList[A, E any] struct {
	w      io.Writer
	result *A
	items  int64
}

// around returns the result's JSON up to the array's first item, and after its last.
func (l *jsonList[A, E]) around() (before, after []byte) {
	text, _ := json.Marshal(l.result) // results always encode
	at := bytes.Index(text, []byte("[]")) + 1
	return text[:at], text[at:]
}

func (l *jsonList[A, E]) add(item E) error {
	before := []byte(",")
	if l.items++; l.items == 1 {
		before, _ = l.around()
	}
	text, _ := json.Marshal(item)
	_, err := l.w.Write(append(before, text...))
	return err
}

func (l *jsonList[A, E]) end() {
	before, after := l.around()
	if l.items == 0 {
		l.w.Write(before)
	}
	fmt.Fprintf(l.w, "%s\n", after)
}
