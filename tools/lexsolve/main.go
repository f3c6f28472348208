// Lexsolve solves Boggle boards, finds word rectangles, counts magic words,
// plays Scrabble and looks words up, in English and Russian, from dictionaries
// that are baked into it.
//
//	lexsolve boggle solve pers/latg/sine/ters
//
// Run "lexsolve --help" for the commands.
package main

import (
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/dictdata/leaves"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/tools/solvecli"
)

func main() {
	solvecli.Main(
		solvecli.Dictionary{Name: "en", Dict: en.Dict, Notice: en.DictNotice, Rude: en.Rude, Leaves: leaves.For},
		solvecli.Dictionary{Name: "en-small", Dict: ensmall.Dict, Notice: ensmall.DictNotice, Rude: en.Rude},
		solvecli.Dictionary{Name: "ru", Dict: ru.Dict, Notice: ru.DictNotice, Rude: ru.Rude},
	)
}
