package draw

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	ink, paper     = "#1d2b3a", "#fbf7ee"
	darkBackground = `rx="16" fill="#27496d"`
)

// startSVG writes the head of a picture. background is the attributes of the rectangle behind it.
func startSVG(svg *bytes.Buffer, width, height int, title, background string) {
	fmt.Fprintf(svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-weight="bold" text-anchor="middle">`+"\n", width, height)
	fmt.Fprintf(svg, `<title>%s</title>`+"\n"+`<rect width="100%%" height="100%%" %s/>`+"\n", xmlText(title), background)
}

// endSVG closes a picture. Its last line has a checksum of all that comes before, for IsUnchangedSVG.
func endSVG(picture []byte) []byte {
	hash := fnv.New64a()
	hash.Write(picture)
	return fmt.Appendf(slices.Clip(picture), "%s%016x --></svg>\n", checksumStart, hash.Sum64())
}

const checksumStart = "<!-- drawn by Lexbake, checksum "

// IsUnchangedSVG reports whether file is a picture that this package drew, and that nobody has edited.
// Its line ends may have been converted.
func IsUnchangedSVG(file []byte) bool {
	file = bytes.ReplaceAll(file, []byte("\r\n"), []byte("\n"))
	picture, _, _ := bytes.Cut(file, []byte(checksumStart))
	return bytes.Equal(file, endSVG(picture))
}

// xmlText escapes s, and replaces what XML cannot hold.
func xmlText(s string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xFFFE || r == 0xFFFF {
			return utf8.RuneError
		}
		return r
	}, s))
}
