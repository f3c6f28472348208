package fold

import (
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
)

func TestPlainLettersAreThoseOfUnicode(t *testing.T) {
	for pair := range 1 << 16 {
		letter := string([]byte{byte(pair >> 8), byte(pair)})
		if letter[0] < 0x80 {
			continue
		}
		r := []rune(letter)[0]
		latin, cyrillic := 'À' <= r && r <= 'ſ' && unicode.IsLower(r), 'а' <= r && r <= 'я'
		isWhole := func(word string) bool {
			n, small := Plain(word)
			return n == len(word) && small
		}
		if diff := cmp.Diff([]bool{latin || cyrillic, latin, cyrillic}, []bool{isWhole(letter), isWhole("a" + letter + "z"), isWhole("я" + letter)}); diff != "" {
			t.Fatalf("%+q (-want +got):\n%s", letter, diff)
		}
	}
}
