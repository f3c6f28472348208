package decode

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// A page holds the characters of the bytes from 0x80 on. Those below are ASCII.
type page []rune

func (p page) decode(b byte) rune {
	if b < utf8.RuneSelf {
		return rune(b)
	}
	return p[b-utf8.RuneSelf]
}

// A charset is a code page, UTF-16 or UTF-32. The zero value is UTF-8.
type charset struct {
	name      string
	page      page
	unit      int // bytes in a code unit of UTF-16 or UTF-32
	bigEndian bool
	anyOrder  bool // the user named no byte order
}

func wideCharset(unit int, bigEndian bool) charset {
	order := "LE"
	if bigEndian {
		order = "BE"
	}
	return charset{name: fmt.Sprintf("UTF-%d%s", 8*unit, order), unit: unit, bigEndian: bigEndian}
}

// lookup finds an encoding by any of its usual spellings.
func lookup(name string) (charset, error) {
	key := squash(name)
	switch key {
	case "", "auto", "utf8", "utf8sig", "utf8bom", "ascii", "usascii":
		return charset{}, nil
	case "utf16", "ucs2", "utf16le", "ucs2le", "utf16be", "ucs2be", "utf32", "utf32le", "utf32be":
		unit := 2
		if strings.HasPrefix(key, "utf32") {
			unit = 4
		}
		c := wideCharset(unit, strings.HasSuffix(key, "be"))
		c.anyOrder = !strings.HasSuffix(key, "e")
		return c, nil
	case "latin1", "iso88591":
		key = "1252" // as browsers do: it has letters and quotes where Latin-1 has unused controls
	case "latin2":
		key = "iso88592"
	case "latin5":
		key = "iso88599"
	case "latin9":
		key = "iso885915"
	case "koi8":
		key = "koi8r"
	case "macroman", "mac":
		key = "macintosh"
	case "maccyrillic":
		key = "macintoshcyrillic"
	}
	for _, p := range &codePages {
		if squash(p.name) == key {
			return charset{name: p.name, page: []rune(p.upper)}, nil
		}
	}
	return charset{}, fmt.Errorf("unknown encoding %q; --encoding takes utf-8, utf-16, utf-32, windows-1250 to windows-1258, koi8-r, koi8-u, cp437, cp850, cp852, cp866, latin-1, iso-8859-2, -5, -7, -9, -13, -15 and macintosh; convert others with iconv", name)
}

// squash drops case, punctuation and a code page's maker, so that cp1251 equals Windows-1251.
func squash(name string) string {
	name = strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r == ' ' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
	for _, maker := range [...]string{"windows", "win", "ibm", "codepage", "cp"} {
		if rest := strings.TrimPrefix(name, maker); rest != "" {
			name = rest
		}
	}
	return name
}

// appendUTF8 converts the whole characters of src. If it stops at a bad one, valid is false.
func (c charset) appendUTF8(dst, src []byte) (out []byte, used int, valid bool) {
	for used < len(src) {
		r, size := c.next(src[used:])
		if size == 0 {
			break
		}
		if !utf8.ValidRune(r) {
			return dst, used, false
		}
		dst = utf8.AppendRune(dst, r)
		used += size
	}
	return dst, used, true
}

// next decodes one character. The size is 0 if src ends inside it, and the rune is invalid if it is.
func (c charset) next(src []byte) (r rune, size int) {
	if c.page != nil {
		if r = c.page.decode(src[0]); r == utf8.RuneError {
			r = -1
		}
		return r, 1
	}
	if len(src) < c.unit {
		return 0, 0
	}
	r = c.codeUnit(src)
	if c.unit == 4 || r < 0xd800 || r >= 0xdc00 {
		return r, c.unit
	}
	if len(src) < 4 {
		return 0, 0
	}
	if r = utf16.DecodeRune(r, c.codeUnit(src[2:])); r == utf8.RuneError {
		r = -1
	}
	return r, 4
}

func (c charset) codeUnit(src []byte) (r rune) {
	for i, b := range src[:c.unit] {
		if c.bigEndian {
			i = c.unit - 1 - i
		}
		r |= rune(b) << (8 * i)
	}
	return r
}

// complaint explains why sample[at:] cannot be decoded.
func (c charset) complaint(sample []byte, at int) string {
	switch {
	case c.name != "":
		return fmt.Sprintf("not valid %s; the file is damaged, or needs another --encoding", c.name)
	case looksBinary(sample):
		return "this is binary data and not text, or needs --encoding"
	}
	msg := fmt.Sprintf("byte 0x%02X is not valid UTF-8", sample[at])
	if before := sample[:at]; utf8.RuneCount(before) < len(before) {
		return msg + ", though the text before it is; the file is damaged or mixes encodings, so mend that line (--encoding applies to a whole file)"
	}
	guess, _ := guessPage(sample)
	return msg + "; name the file's encoding, which looks like --encoding " + guess
}
