package number

import (
	"strconv"
	"testing"
)

func TestFloat(t *testing.T) {
	for s, want := range map[string]float64{"0.5": 0.5, " 0,5": 0.5, "0,500": 0.5, "1e-3": 0.001, "1 234,5": 1234.5, "1,234.5": 1234.5, "1.234,5": 1234.5, "1,234,567": 1234567, "1.234": 1.234, "−2": -2, "1\u00a0000": 1000} {
		if got, err := Float(s); got != want || err != nil {
			t.Errorf("%q gave %v, %v", s, got, err)
		}
	}
	for _, s := range []string{"", "NaN", "inf", "1e999", "1e-400", "0x1p2", "1_0", "1,2,3", "5%", "1 2"} {
		if got, err := Float(s); err == nil {
			t.Errorf("%q gave %v", s, got)
		}
	}
}

func TestInt(t *testing.T) {
	for s, want := range map[string]int64{"12": 12, "012": 12, "0x0C": 12, "12.0": 12, "-1,234": -1234, "+1.234.567": 1234567, "-0": 0, "1.2e1": 12, "U+0041": 65} {
		if negative, size, err := Int(s); err != nil || negative != (want < 0) || int64(size) != max(want, -want) {
			t.Errorf("%q gave %v, %v, %v", s, negative, size, err)
		}
	}
	for _, s := range []string{"", "1.234", "1,5", "--1", "1.5e0", "18446744073709551616"} {
		if _, got, err := Int(s); err == nil {
			t.Errorf("%q gave %v", s, got)
		}
	}
}

func FuzzNumbers(f *testing.F) {
	f.Add("-1,234.5")
	f.Add("12")
	f.Fuzz(func(t *testing.T, s string) {
		n, floatErr := Float(s)
		if plain, err := strconv.ParseFloat(s, 64); err == nil && floatErr == nil && plain != n {
			t.Errorf("Float(%q) is %v", s, n)
		}
		_, size, intErr := Int(s)
		if plain, err := strconv.ParseUint(s, 10, 64); err == nil && (intErr != nil || plain != size) {
			t.Errorf("Int(%q) is %v, %v", s, size, intErr)
		}
	})
}

func TestAMarkInDoubt(t *testing.T) {
	for _, c := range []struct {
		s    string
		mark Mark
		want string // "" if it stays in doubt
	}{
		{"15.000", 0, ""}, {"1,234", 0, ""}, {"15.000", Point | Comma, ""}, {"15.000", MarkOf("de_DE.UTF-8"), "15000"}, {"15.000", MarkOf("de-CH"), "15.000"},
		{"1,234", MarkOf("ru"), "1.234"}, {"0.125", Comma, "0.125"}, {"1234.567", 0, "1234.567"}, {"1.234.567", 0, "1234567"}, {"many", 0, "many"},
	} {
		if got, ok := Plain(c.s, c.mark); ok != (c.want != "") || ok && got != c.want {
			t.Errorf("%q with mark %d gave %q, %v", c.s, c.mark, got, ok)
		}
	}
}
