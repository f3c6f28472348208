// Package lexbake is the root of a toolkit that bakes word lists into Go source
// and solves word puzzles from the result. It has no API of its own.
//
//   - tools/lexbake is the generator, and gen the same as a library.
//   - dictdata/dawg reads the tables; dictdata/en, ensmall and ru are baked lists.
//   - solver has a package for each puzzle, and tools/lexsolve is their command.
package lexbake

//go:generate go run ./dictdata/internal/wordchars dictdata/dawg/wordchars.go
//go:generate go run ./tools/lexbake generate dictdata/en/weights.tsv --weight 2 -o dictdata/en/tables.go --notice dictdata/en/NOTICE --by-length
//go:generate go run ./tools/lexbake generate dictdata/ensmall/words.txt -o dictdata/ensmall/tables.go --notice dictdata/ensmall/NOTICE --by-length
//go:generate go run ./tools/lexbake generate dictdata/ru/weights.tsv --weight 2 -o dictdata/ru/tables.go --notice dictdata/ru/NOTICE --by-length --fold ё=е
//go:generate go run ./tools/lexbake generate dictdata/en/rude.txt -o dictdata/en/rude.go --name Rude
//go:generate go run ./tools/lexbake generate dictdata/ru/rude.txt -o dictdata/ru/rude.go --name Rude --fold ё=е
