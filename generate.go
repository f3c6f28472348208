// Package lexbake is the root of a toolkit that bakes word lists into Go source
// and solves word puzzles from the result. It has no API of its own.
//
//   - tools/lexbake is the generator, and gen the same as a library.
//   - dictdata/dawg reads the tables; dictdata/en, ensmall and ru are baked lists, and dictdata/leaves has Scrabble leaves.
//   - solver has a package for each puzzle, and tools/lexsolve is their command.
package lexbake

//go:generate go run ./dictdata/internal/wordchars dictdata/dawg/wordchars.go
//go:generate go run ./tools/lexbake generate dictdata/en/weights.tsv --weight 2 -o dictdata/en/tables.go --notice dictdata/en/NOTICE --by-length
//go:generate go run ./tools/lexbake generate dictdata/ensmall/words.txt -o dictdata/ensmall/tables.go --notice dictdata/ensmall/NOTICE --by-length
//go:generate go run ./tools/lexbake generate dictdata/ru/weights.tsv --weight 2 -o dictdata/ru/tables.go --notice dictdata/ru/NOTICE --by-length --fold ё=е
//go:generate go run ./tools/lexbake generate dictdata/en/rude.txt -o dictdata/en/rude.go --name Rude
//go:generate go run ./tools/lexbake generate dictdata/ru/rude.txt -o dictdata/ru/rude.go --name Rude --fold ё=е
//go:generate go run ./tools/lexbake generate dictdata/leaves/en.csv --column 1 --value 2:float32 -o dictdata/leaves/en_gen.go --name English --layout hash
//go:generate go run ./tools/lexbake generate dictdata/leaves/ru.csv --column 1 --value 2:float32 -o dictdata/leaves/ru_gen.go --name Russian --layout hash
//go:generate go run ./tools/lexbake generate dictdata/leaves/erudit.csv --column 1 --value 2:float32 -o dictdata/leaves/erudit_gen.go --name Erudit --layout hash
//go:generate go run ./tools/lexbake generate dictdata/leaves/wwf.csv --column 1 --value 2:float32 -o dictdata/leaves/wwf_gen.go --name WordsWithFriends --layout hash
//go:generate go run ./tools/lexbake generate dictdata/leaves/en.csv --column 1 --value 2:float32 -o dictdata/leaves/short/en_gen.go --name English --layout compact --max-len 3
//go:generate go run ./tools/lexbake generate dictdata/leaves/ru.csv --column 1 --value 2:float32 -o dictdata/leaves/short/ru_gen.go --name Russian --layout compact --max-len 3
//go:generate go run ./tools/lexbake generate dictdata/leaves/erudit.csv --column 1 --value 2:float32 -o dictdata/leaves/short/erudit_gen.go --name Erudit --layout compact --max-len 3
//go:generate go run ./tools/lexbake generate dictdata/leaves/wwf.csv --column 1 --value 2:float32 -o dictdata/leaves/short/wwf_gen.go --name WordsWithFriends --layout compact --max-len 3
