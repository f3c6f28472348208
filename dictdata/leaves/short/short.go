// Package short is package leaves with only the leaves of up to three tiles, for a program that must be small.
package short

// For returns the leaves of the tile set en, ru, erudit or wwf, or nil for any other.
func For(tileSet string) func(leave string) (points float32, ok bool) {
	switch tileSet {
	case "en":
		return English.Get
	case "ru":
		return Russian.Get
	case "erudit":
		return Erudit.Get
	case "wwf":
		return WordsWithFriends.Get
	}
	return nil
}
