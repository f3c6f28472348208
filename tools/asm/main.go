// Asm writes the AVX2 assembly that scores streams of Boggle boards. Run it with
// "make generate". It is a module of its own, which keeps avo out of users' builds.
//
// The assembly reaches Go's structs through go_asm.h, so a field can move without
// a new run. vector_amd64.go, beside the output, explains the search.
package main

import (
	"log"
	"os"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
)

const output = "../../solver/boggle/internal/stream/vector_amd64.s"

func main() {
	log.SetFlags(0)
	log.SetPrefix("asm: ")
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	c := build.NewContext()
	c.ConstraintExpr("!purego")
	constants := newConstants(c)
	for _, layout := range layouts {
		w := writer{c, constants, layout}
		w.start()
		w.run()
	}
	sumNew(c)

	file, err := c.Result()
	if err != nil {
		return err
	}
	file.Includes = append(file.Includes, "go_asm.h")
	if err := pass.Compile.Execute(file); err != nil {
		return err
	}
	text, err := printer.NewGoAsm(printer.Config{Name: "tools/asm"}).Print(file)
	if err != nil {
		return err
	}
	return os.WriteFile(output, text, 0o666)
}
