package answer

import "testing"

func TestParseSize(t *testing.T) {
	for _, text := range []string{"4x5", "4X5", "4х5", "4Х5", "4×5", " 04 * 5 "} {
		if size, err := ParseSize(text); size != (Size{4, 5}) || err != nil {
			t.Errorf("%q: %v, %v", text, size, err)
		}
	}
	for _, text := range []string{"", "4", "4x", "0x4", "-4x4", "4x4x4", "99999999999999999999x1"} {
		if _, err := ParseSize(text); err == nil {
			t.Errorf("took %q", text)
		}
	}
}

func FuzzParseSize(f *testing.F) {
	f.Add("4х5")
	f.Fuzz(func(t *testing.T, text string) {
		if size, err := ParseSize(text); err == nil {
			if again, err := ParseSize(size.String()); again != size || err != nil {
				t.Errorf("%q is %v, and that is %v, %v", text, size, again, err)
			}
		}
	})
}
