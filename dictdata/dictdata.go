// Package dictdata is the home of the table reader, package dawg, and of the
// shipped dictionaries en, ensmall and ru. A program links only the ones that
// it imports, and has no need to import this package.
package dictdata

import (
	"embed"
	"io/fs"
)

//go:embed dawg/tables.go dawg/extras.go dawg/dict.go dawg/cursor.go dawg/fast.go dawg/wide.go dawg/compact.go
//go:embed dawg/letters.go dawg/text.go dawg/spelling.go dawg/rank.go dawg/hash.go dawg/values.go dawg/weights.go dawg/search.go dawg/wordchars.go
//go:embed dawg/keys.go dawg/order.go dawg/match.go dawg/sieve.go dawg/whole.go
var readerSource embed.FS

// ReaderSource returns the import-free files of package dawg, in a folder
// named dawg. The generator copies them into standalone output.
func ReaderSource() fs.FS { return readerSource }
