package decode

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestCodePagesMatchCharmap(t *testing.T) {
	reference := map[string]*charmap.Charmap{}
	for _, e := range charmap.All {
		if m, ok := e.(*charmap.Charmap); ok {
			reference[squash(m.String())] = m
		}
	}
	for _, p := range &codePages {
		c, err := lookup(strings.ToLower(p.name))
		if err != nil || len(c.page) != 128 {
			t.Fatalf("%s: %d characters, %v", p.name, len(c.page), err)
		}
		for b := range 256 {
			if got, want := c.page.decode(byte(b)), reference[squash(p.name)].DecodeByte(byte(b)); got != want {
				t.Errorf("%s: byte %#x is %U, want %U", p.name, b, got, want)
			}
		}
	}
}
