// Package dawg searches a minimal acyclic word automaton in place, in the
// static tables that "lexbake generate" writes as Go source. Nothing is loaded,
// parsed or allocated at start, and the tables are never written, so a [Dict]
// is safe for use from many goroutines.
//
// A generated package exports its dictionary:
//
//	en.Dict.Contains("Quixotic") // true
//
// Queries get the case and letter folds that the word list got, and an accent
// typed as a combining mark counts as part of its letter. A [Cursor] walks the
// automaton edge by edge, which is what puzzle solvers do.
//
// The table format is specified at [TablesV1].
package dawg

// Every file here but this one and words.go is copied into standalone output.
// Those files import nothing and keep to Go 1.18 without generics.
