//go:build js && wasm

// Worker is the page's solver. It gives its JavaScript worker the function
// ask(question, file), and calls that worker's progress and reply.
package main

import (
	"syscall/js"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/leaves/short"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/tools/web/internal/ask"
)

func main() {
	solver := ask.NewSolver(map[string]*dawg.Dict{"en": en.Dict, "ru": ru.Dict}, []*dawg.Dict{en.Rude, ru.Rude}, short.For, func(p ask.Progress) {
		js.Global().Call("progress", p.Stage, p.Done, p.Total)
	})
	// A search may wait for a timer, which a function that JavaScript has called must not. So the answer comes by a call back.
	js.Global().Set("ask", js.FuncOf(func(_ js.Value, args []js.Value) any {
		question, file := args[0].String(), make([]byte, args[1].Length())
		js.CopyBytesToGo(file, args[1])
		go func() { js.Global().Call("reply", solver.Ask(question, file)) }()
		return nil
	}))
	select {}
}
