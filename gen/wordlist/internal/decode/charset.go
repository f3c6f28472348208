package decode

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// A charset is a code page, UTF-16 or UTF-32. The zero value is UTF-8.
type charset struct {
	name     string
	page     *charmap.Charmap
	wide     encoding.Encoding // UTF-16 or UTF-32
	anyOrder bool              // the user named no byte order
}

// wideCharsets has UTF-32 first, as its mark starts with UTF-16's.
func wideCharsets() []charset {
	return []charset{
		{name: "UTF-32LE", wide: utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
		{name: "UTF-32BE", wide: utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
		{name: "UTF-16LE", wide: unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
		{name: "UTF-16BE", wide: unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
	}
}

// lookup finds an encoding by any of its usual spellings.
func lookup(name string) (charset, error) {
	key := squash(name)
	switch key {
	case "", "auto", "utf8", "utf8sig", "utf8bom", "ascii", "usascii":
		return charset{}, nil
	}
	// Latin-1 is read as browsers do: Windows-1252 has letters and quotes where it has unused controls.
	key = cmp.Or(map[string]string{
		"latin1": "1252", "iso88591": "1252", "latin2": "iso88592", "latin5": "iso88599", "latin9": "iso885915",
		"koi8": "koi8r", "mac": "macintosh", "macroman": "macintosh", "maccyrillic": "macintoshcyrillic", "tis6202533": "874",
	}[key], strings.Replace(key, "ucs2", "utf16", 1))
	for _, c := range wideCharsets() {
		if c.anyOrder = squash(c.name) == key+"le"; c.anyOrder || squash(c.name) == key {
			return c, nil
		}
	}
	for _, e := range charmap.All {
		if page, ok := e.(*charmap.Charmap); ok && squash(page.String()) == key && page.DecodeByte('a') == 'a' {
			return charset{name: page.String(), page: page}, nil
		}
	}
	return charset{}, fmt.Errorf("unknown encoding %q; --encoding takes utf-8, utf-16, utf-32, windows-N, iso-8859-N, cpN, koi8-r, koi8-u, latin-1 and macintosh; convert others with iconv", name)
}

// squash drops case, punctuation and a code page's maker, so that cp1251 equals Windows-1251.
func squash(name string) string {
	name = strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == '-' || r == '_' || r == ' ' }), "")
	for _, maker := range [...]string{"microsoft", "windows", "win", "ibm", "codepage", "cp"} {
		name = cmp.Or(strings.TrimPrefix(name, maker), name)
	}
	return name
}

func (c charset) decoder() transform.Transformer {
	switch {
	case c.page != nil:
		return c.page.NewDecoder()
	case c.wide != nil:
		return c.wide.NewDecoder()
	}
	return validator{encoding.UTF8Validator}
}

// A validator tries utf8.Valid first, which is many times faster.
type validator struct{ transform.Transformer }

func (v validator) Transform(dst, src []byte, atEOF bool) (int, int, error) {
	if len(dst) >= len(src) && utf8.Valid(src) {
		return copy(dst, src), len(src), nil
	}
	return v.Transformer.Transform(dst, src, atEOF)
}

// spell returns s in the wide charset c.
func (c charset) spell(s string) []byte {
	b, _ := c.wide.NewEncoder().Bytes([]byte(s)) // all of Unicode can be spelled
	return b
}

// firstLoss returns the offset of a U+FFFD that the decoder put in text for bad bytes of raw, or -1.
func (c charset) firstLoss(text, raw []byte) int {
	const lost = "\ufffd"
	if c.name == "" {
		return -1
	}
	at := bytes.Index(text, []byte(lost))
	if at >= 0 && c.wide != nil && bytes.Count(raw, c.spell(lost)) >= bytes.Count(text, []byte(lost)) {
		return -1
	}
	return at
}

// complaint explains why raw cannot be decoded. For UTF-8, raw[at] is the bad byte.
func (c charset) complaint(raw []byte, at int) string {
	switch {
	case c.name != "":
		return fmt.Sprintf("not valid %s; the file is damaged, or needs another --encoding", c.name)
	case bytes.IndexByte(raw, 0) >= 0:
		return "this is binary data and not text, or needs --encoding"
	case utf8.RuneCount(raw[:at]) < at:
		return fmt.Sprintf("byte 0x%02X is not valid UTF-8, though the text before it is; the file is damaged or mixes encodings, so mend that line (--encoding applies to a whole file)", raw[at])
	}
	return fmt.Sprintf("byte 0x%02X is not valid UTF-8; name the file's code page with --encoding: Windows saves Russian as windows-1251, Polish as windows-1250 and French as windows-1252", raw[at])
}
