package message_test

import (
	"errors"
	"fmt"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/crossword"
)

func ExampleError_Translate() {
	german := map[string]string{
		"row %d, column %d": "Zeile %d, Spalte %d",
		"%s has %q; a cell is a letter, # for a block, or . if it is free": "%[2]q in %[1]s ist kein Buchstabe",
	}
	_, err := crossword.ParseGrid("..\n.7")
	if m, ok := errors.AsType[*message.Error](err); ok {
		fmt.Println(m.Translate(german))
	}
	// Output: '7' in Zeile 2, Spalte 2 ist kein Buchstabe
}
