// Package leaves holds the worth of the tiles that a Scrabble move keeps, as baked maps. Give a map's Get to package scrabble.
//
// They are Lexbake's own, learned by self-play on the lists en and ru with these commands:
//
//	lexsolve scrabble learn --tiles en --games 30000 -o en.csv
//	lexsolve scrabble learn --tiles ru --games 12000 -o ru.csv
//	lexsolve scrabble learn --game erudit --games 12000 -o erudit.csv
//	lexsolve scrabble learn --game wwf --games 12000 -o wwf.csv
package leaves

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
