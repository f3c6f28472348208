package decode

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// enoughToSniff reports whether head holds a first line. Past one that is
// plainly UTF-8, to wait for more would stall a terminal.
func enoughToSniff(head []byte) bool {
	if bytes.HasPrefix(head, []byte("\x1f\x8b")) {
		return true
	}
	if !bytes.ContainsAny(head, "\r\n") {
		return false
	}
	// A line end in UTF-16 or UTF-32 is not whole until its code unit is.
	switch {
	case bytes.Contains(head, []byte{0, 0}):
		return len(head)%4 == 0
	case slices.ContainsFunc(head, isWideHalf) || head[0] >= 0xfe && len(head) > 1 && head[1] == head[0]^1:
		return len(head)%2 == 0
	}
	return true
}

// isWideHalf reports whether b is rare in text, but usual as the high byte of a letter in UTF-16.
func isWideHalf(b byte) bool { return b <= 6 }

// sniff picks the encoding by head's byte-order mark, else by name, else by its look.
func sniff(head []byte, named charset) charset {
	has := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	switch {
	case has("\xef\xbb\xbf"):
		return charset{}
	case has("\xff\xfe\x00\x00"):
		return wideCharset(4, false)
	case has("\x00\x00\xfe\xff"):
		return wideCharset(4, true)
	case has("\xff\xfe"):
		return wideCharset(2, false)
	case has("\xfe\xff"):
		return wideCharset(2, true)
	case named.name != "" && !named.anyOrder || !slices.ContainsFunc(head, isWideHalf):
		return named
	}
	best, bestScore := named, 0
	for _, unit := range [...]int{4, 2} {
		for _, bigEndian := range [...]bool{false, true} {
			c := wideCharset(unit, bigEndian)
			if score := c.likeness(head); score > bestScore && (named.unit == 0 || named.unit == unit) {
				best, bestScore = c, score
			}
		}
	}
	return best
}

// likeness is positive if head reads as text in c: nothing unprintable, and either
// mostly the scripts that Unicode puts first, or line ends in what cannot be UTF-8.
func (c charset) likeness(head []byte) int {
	text, _, valid := c.appendUTF8(nil, head)
	var all, early, ends int
	for _, r := range string(text) {
		switch {
		case r == '\n' || r == '\r':
			ends++
		case !unicode.IsGraphic(r) && !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r):
			valid = false
		case r < 0x700:
			early++
		}
		all++
	}
	if valid && (2*(early+ends) > all || ends > 0 && !utf8.Valid(head[:wholeRunes(head)])) {
		return early + 2*ends
	}
	return 0
}

// refuseKnownBinary names the files that people mistake for text.
func refuseKnownBinary(head []byte) error {
	has := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	holds := func(part string) bool { return bytes.Contains(head, []byte(part)) }
	const save, unpack, other = "save it as CSV or plain text", "unpack it first", "give a text file"
	var kind, fix string
	switch zip := has("PK\x03\x04") || has("PK\x05\x06"); {
	case zip && (holds("xl/") || holds("opendocument.spreadsheet")):
		kind, fix = "a spreadsheet (.xlsx or .ods)", save
	case zip && (holds("word/document") || holds("word/_rels") || holds("opendocument.text")):
		kind, fix = "a document (.docx or .odt)", save
	case zip && holds("[Content_Types].xml"):
		kind, fix = "an Office file (.xlsx or .docx)", save
	case zip:
		kind, fix = "a zip archive", unpack
	case has("\xd0\xcf\x11\xe0\xa1\xb1"):
		kind, fix = "an Office file (.xls or .doc)", save
	case has("%PDF-"):
		kind, fix = "a PDF document", "export it as plain text"
	case has("BZh") && len(head) >= 10 && string(head[4:10]) == "1AY&SY":
		kind, fix = "bzip2 data", unpack
	case has("\xfd7zXZ\x00"):
		kind, fix = "xz data", unpack
	case has("\x28\xb5\x2f\xfd"):
		kind, fix = "zstd data", unpack
	case has("7z\xbc\xaf\x27\x1c"):
		kind, fix = "a 7z archive", unpack
	case has("Rar!\x1a\x07"):
		kind, fix = "a RAR archive", unpack
	case len(head) > 262 && string(head[256:262]) == "\x00ustar":
		kind, fix = "a tar archive", unpack
	case has("SQLite format 3\x00"):
		kind, fix = "an SQLite database", save
	case has("\x89PNG\r\n") || has("\xff\xd8\xff") && holds("\x00"):
		kind, fix = "an image", other
	case has("\x7fELF"):
		kind, fix = "a program", other
	default:
		return nil
	}
	return fmt.Errorf("this is %s, not text; %s", kind, fix)
}

func looksBinary(sample []byte) bool {
	controls := 0
	for _, b := range sample {
		if b < ' ' && (b < '\t' || b > '\r') {
			controls++
		}
	}
	return controls*25 > len(sample)
}

// guessPage names the likeliest code page of sample. It only ever advises: it is too weak to act on.
func guessPage(sample []byte) (name string, sure bool) {
	var high, besideLatin int
	for i, b := range sample {
		if b >= utf8.RuneSelf {
			high++
			if i > 0 && isLatin(sample[i-1]) || i+1 < len(sample) && isLatin(sample[i+1]) {
				besideLatin++
			}
		}
	}
	if 2*besideLatin > high {
		return "latin-1", high >= 20
	}
	best, second := -1, 0
	for _, candidate := range [...]string{"windows-1251", "koi8-r", "cp866"} {
		c, _ := lookup(candidate)
		score := 0
		for _, b := range sample {
			if b < utf8.RuneSelf {
				continue
			}
			// Russian letters, the rarest first. Small ones are a little likelier than capitals.
			r := c.page.decode(b)
			score += strings.IndexRune("ъёэщфцюшжхйчбгзьыяупдмклврстниаео", unicode.ToLower(r)) + 2
			if unicode.IsLower(r) {
				score += 2
			}
		}
		if score > best {
			name, best, second = candidate, score, max(best, 0)
		} else {
			second = max(second, score)
		}
	}
	return name, high >= 100 && best-second > 3*high
}

func isLatin(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// Doubt checks text, which d decoded in full, against the code page that the user named:
// any bytes decode in a code page, so a wrong name gives wrong letters and no error.
// It returns a warning or "", and the text, which is decoded afresh if it was UTF-8 all along.
func (d *Reader) Doubt(text []byte) (warning string, mended []byte) {
	page := d.charset.page
	if page == nil {
		return "", text
	}
	raw := make([]byte, 0, utf8.RuneCount(text))
	high, onlyLetters := 0, true
	for _, r := range string(text) {
		b := byte(r)
		if r >= utf8.RuneSelf {
			b = byte(utf8.RuneSelf + slices.Index(page, r))
			high++
			onlyLetters = onlyLetters && unicode.IsLetter(r)
		}
		raw = append(raw, b)
	}
	name := d.charset.name
	guess, sure := guessPage(raw[:min(len(raw), fullBuffer)])
	// Only a few Cyrillic letters are ever valid UTF-8 by chance, as "Её" is in Windows-1251.
	if high > 0 && utf8.Valid(raw) && (high >= 8 || !onlyLetters || guess == "latin-1") {
		d.charset = charset{}
		return fmt.Sprintf("read as UTF-8, which it is, and not as %s", name), raw
	}
	guessed, _ := lookup(guess)
	cyrillic := unicode.Is(unicode.Cyrillic, page.decode(0xe0))
	western := page.decode(0xe0) == 'à' && page.decode(0xf0) == 'ð'
	if sure && guessed.page.decode(0xe0) != page.decode(0xe0) && (cyrillic || western) {
		return fmt.Sprintf("read as %s, but it looks like --encoding %s; check the words", name, guess), text
	}
	return "", text
}
