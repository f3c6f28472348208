// Package dawg searches a minimal acyclic word automaton in place, in the
// static tables that "lexbake generate" writes as Go source. Nothing is loaded,
// parsed or allocated at start, and the tables are never written, so a [Dict]
// is safe for use from many goroutines.
//
// A generated package exports its dictionary:
//
//	en.Dict.Contains("Quixotic") // true
//
// Queries get all that the word list got: the case and letter folds, NFC, and
// the loss of invisible characters. A dictionary baked with --exact got none.
// No look-up allocates, nor does [Dict.Find], which searches a text. A [Cursor]
// walks the automaton edge by edge, which is what puzzle solvers do.
//
// [Load] and [LoadMap] search a file in the same way.
//
// The table format is specified at [TablesV1], and at the other types that end
// in V1, which stand beside it. A dictionary has only the ones that it uses. Values and
// indexes lie in the slots of a perfect hash of the word's bytes. Ranks would serve, but
// layout compact stores few counts, and any walk pays a mispredicted branch for the key's length.
//
// The format is tied to no solver. A long search derives its own working tables
// from cursors once that will pay, and is then as fast on any layout.
package dawg

// The files that package dictdata embeds are the source of standalone output.
// They import nothing and keep to Go 1.18 without generics.
