package tileset

import (
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/solver/internal/text"
)

func builtIn(t *testing.T, name string) *Set {
	t.Helper()
	set, err := BuiltIn(name)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func score(set *Set, word string) (sum int) {
	for _, tile := range set.Spell(word) {
		sum += tile.Points
	}
	return sum
}

// TestBuiltInSets gives each set's points again, in alphabetical order, and its
// bag's size and total points.
func TestBuiltInSets(t *testing.T) {
	const latin, cyrillic = "abcdefghijklmnopqrstuvwxyz", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
	for _, c := range []struct {
		name, letters string
		points        []int
		bag, total    int
	}{
		{"en", latin, []int{1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10}, 100, 187},
		{"fr", latin, []int{1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 10, 1, 2, 1, 1, 3, 8, 1, 1, 1, 1, 4, 10, 10, 10, 10}, 102, 197},
		{"de", latin + "äöüß", []int{1, 3, 4, 1, 1, 4, 2, 2, 1, 6, 4, 2, 3, 1, 2, 4, 10, 1, 1, 1, 1, 6, 3, 8, 10, 3, 6, 8, 6, 2}, 102, 202},
		{"ru", cyrillic, []int{1, 3, 1, 3, 2, 1, 3, 5, 5, 1, 4, 2, 2, 2, 1, 1, 2, 1, 1, 1, 2, 10, 5, 5, 5, 8, 10, 10, 4, 3, 8, 8, 3}, 104, 224},
		{"ru-alt", cyrillic, []int{1, 3, 1, 3, 2, 1, 3, 5, 5, 1, 4, 2, 2, 2, 1, 1, 2, 1, 1, 1, 2, 8, 5, 5, 4, 8, 10, 10, 4, 3, 8, 8, 3}, 104, 221},
		{"erudit", cyrillic, []int{1, 3, 2, 3, 2, 1, 1, 5, 5, 1, 2, 2, 2, 2, 1, 1, 2, 2, 2, 2, 3, 10, 5, 10, 5, 10, 10, 10, 5, 5, 10, 10, 3}, 131, 315},
	} {
		tiles := builtIn(t, c.name)
		var points []int
		for _, r := range c.letters {
			points = append(points, score(tiles, string(r)))
		}
		if diff := cmp.Diff(c.points, points); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.name, diff)
		}
		bag, total := tiles.Blanks, 0
		for _, k := range tiles.Kinds {
			bag, total = bag+k.Count, total+k.Count*k.Points
		}
		if bag != c.bag || total != c.total {
			t.Errorf("%s has %d tiles worth %d, want %d worth %d", c.name, bag, total, c.bag, c.total)
		}
	}
	if _, err := BuiltIn("klingon"); err == nil || !strings.Contains(err.Error(), `"klingon"`) {
		t.Errorf("unknown set: %v", err)
	}
}

func TestScore(t *testing.T) {
	for _, c := range []struct {
		tiles, word string
		want        int
		missing     string
	}{
		{"", "Cabbage", 14, ""},
		{"", "OXYPHENBUTAZONE", 41, ""},
		{"", "ноутбук", 12, ""},
		{"", "ЁЖ", 8, ""},
		{"", "Е\u0308ж", 8, ""},
		{"", "чаи\u0306", 10, ""},
		{"", "zоo", 12, ""}, // the middle letter is Cyrillic
		{"", "\ufeffqu\u00adiz", 22, ""},
		{"", "r2-d2", 3, "2-2"},
		{"", "cafe\u0301", 8, "é"},
		{"", "ко\u0301т", 4, "\u0301"},
		{"", "a\xff", 1, "\ufffd"},
		{"", "", 0, ""},
		{"en", "кот", 0, "кот"},
		{"RU-ALT", "шеф", 17, ""},
		{"erudit", "ёж", 6, ""},
		{"fr", "CŒUR", 7, ""},
		{"fr", "c\u0327a", 4, ""},
		{"de", "STRAẞE", 7, ""},
		{"de", "Ba\u0308r", 10, ""},
	} {
		tiles, missing := builtIn(t, c.tiles), ""
		for _, tile := range tiles.Spell(c.word) {
			if tile.Missing {
				missing += string(tile.Letter)
			}
		}
		if got := score(tiles, c.word); got != c.want || missing != c.missing {
			t.Errorf("%q: score %d, missing %q; want %d, %q", c.word, got, missing, c.want, c.missing)
		}
	}
}

func TestCharactersComposeAsNFC(t *testing.T) {
	for _, span := range [][2]rune{{0xc0, 0x233}, {0x390, 0x3ce}, {0x400, 0x4ff}} {
		for r := span[0]; r <= span[1]; r++ {
			if r == 'İ' { // whose small letter is not i with a dot above
				continue
			}
			var got []rune
			for c := range text.Chars(norm.NFD.String(string(r))) {
				got = append(got, c)
			}
			if len(got) != 1 || got[0] != unicode.ToLower(r) {
				t.Errorf("%c, decomposed, reads as %q", r, got)
			}
		}
	}
}

const (
	pointsOnly = "letter points count\nA 1\nB 3\nC 3\nЙ 4\n"
	withCounts = "letter points count\nA 1 9\nB 3 2\nC 3 2\nЙ 4 1\n"
	withBlanks = withCounts + "? 0 2\n"
)

// tileFiles maps files as people write them to what they mean.
func tileFiles() map[string]string {
	return map[string]string{
		"A 1\nB 3\nC 3\nЙ 4": pointsOnly,
		"\ufeff# mine\r\n\r\na\t1\r\nb\t3 # dear\r\nc\u00a03\r\nи\u0306 4": pointsOnly,
		"a=1\rb=3\rc=3\rй=4\r": pointsOnly,
		"A=1, B=3, C=3, Й=4":   pointsOnly,
		"A-1 B-3 C-3 Й-4":      pointsOnly,
		"A1 B3 C3 Й4":          pointsOnly,
		"A: 1\nBC: 3\nЙ: 4":    pointsOnly,
		"My tiles\nLetter,Value\n\"A\",\"1\"\nB,3\nC,3\nЙ,4\n,\n": pointsOnly,
		"A – 1 очко;\nB, C – 3 очка;\nЙ - 4 очка.":                pointsOnly,
		"1: A 3: B C 4: Й": pointsOnly,
		"1 A\n3 BC\n4 Й":   pointsOnly,
		"{\n\"a\": 1,\n\"b\": 3, \"c\": 3,\n\"й\": 4\n}":                   pointsOnly,
		`{"1": ["A"], "3": ["B", "C"], "4": ["Й"]}`:                        pointsOnly,
		"|letter|points|\n|---|---|\n|A|1|\n|B|3|\n|C|3|\n|Й|4|":           pointsOnly,
		"A 1 9\nB 3 2\nC 3 2\nЙ 4 1":                                       withCounts,
		"A×9 1\nB×2 3\nC×2 3\nЙ×1 4":                                       withCounts,
		"A1 ×9\nB3 × 2\nC3 2\nЙ4 1":                                        withCounts,
		"A 1 9\nB,3,2\nC|3|2\nЙ 4 1\n* 0 2":                                withBlanks,
		"1: A9; 3: B2 C2; 4: Й1":                                           withCounts,
		"Буква;Количество;Очки\nA;9;1\nB;2;3\nC;2;3\nЙ;1;4":                withCounts,
		"tiles,points,count\nA,1,9\nB,3,2\nC,3,2\nЙ,4,1":                   withCounts,
		"count,letter,points\n9,A,1\n2,B,3\n2,C,3\n1,Й,4":                  withCounts,
		"A 9 1\nB 2 3\nC 2 3\nЙ 1 4\nblank 2 0":                            withBlanks,
		"_ 0 2\nA 1 9\nB 3 2\nC 3 2\nЙ 4 1":                                withBlanks,
		"0 points: blank ×2\n1 point: A ×9\n3 points: B ×2, C ×2\n4: Й ×1": withBlanks,
		"ß = ss\nS 1\nE 1\nÉ, È = E":                                       "letter points count\nE 1\nS 1\nẞ = SS\nÈ = E\nÉ = E\n",
	}
}

func TestParseTiles(t *testing.T) {
	for text, want := range tileFiles() {
		if tiles, err := Parse(text); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if diff := cmp.Diff(want, tiles.String()); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}

func badTileFiles() map[string]string {
	var many strings.Builder
	for r := range rune(MaxKinds + 1) {
		many.WriteString(string('一'+r) + " 1\n")
	}
	return map[string]string{
		"":                              "no tiles",
		"letter,points":                 "no tiles",
		"A 1\nB":                        "line 2: no points",
		"A\nB 3":                        "line 1: no points",
		"A ×9":                          "A has no points",
		"letter,count\nA,9":             "line 1: the header names counts and no points",
		"letter,count,points\nA,9,":     "line 2: A has no points",
		"letter,points,count\nA,,9":     "line 2: A has no points, or no count",
		"letter\tpoints\tcount\nA\t\t9": "line 2: A has no points, or no count",
		"A 1 B":                         "line 1: B has no points",
		"A 1\n\na 2":                    "line 3: A already has points, on line 1",
		"C 3\nCH 5":                     "write [CH]",
		"A 1.5":                         "whole numbers",
		"A -1":                          "whole numbers",
		"A 1000":                        "limit of 999",
		"A 99999999999999999999":        "limit of 999",
		"A 1 2 3":                       "3 numbers",
		"1 A 9":                         "no letters follow the points 9",
		"B 2 3\nA 9 1":                  "line 2: is A worth 9 or 1?",
		"A 1\n? 2":                      "line 2: a blank is worth 0",
		"A 1\n\xc0 1":                   "line 2: not UTF-8",
		"A 1\n@ 1":                      "line 2: '@'",
		"A 1\nÉ = E":                    "line 2: É is spelt with E, which has no tile",
		"A 1\nB 1\nA = B\nC = A":        "spelling of its own",
		"A 1\nB 1\nA = BB":              "cannot play as several",
		"A 1\nB = A\nB = A":             "already has a spelling",
		"A 1\nB = AAAAA":                "at most 4",
		"A 1\nE 1\nÀ = A, É = E":        "one spelling a line",
		"A 1\n? = A":                    "blank has no spelling",
		many.String():                   "65 different letters",
		strings.Repeat("#", 7e4):        "too long",
	}
}

func TestParseTilesRefuses(t *testing.T) {
	for text, want := range badTileFiles() {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: error %v, want one with %q", text, err, want)
		}
	}
}

// FuzzParseTiles holds that a set which is accepted reads back from its own text.
func FuzzParseTiles(f *testing.F) {
	for _, seed := range []string{spanishTiles, polishTiles, eruditTiles, frenchTiles, germanTiles} {
		f.Add(seed)
	}
	for _, files := range []map[string]string{tileFiles(), badTileFiles()} {
		for text := range files {
			f.Add(text[:min(len(text), 600)])
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		tiles, err := Parse(text)
		if err != nil || len(tiles.String()) > MaxTextBytes {
			return
		}
		again, err := Parse(tiles.String())
		if err != nil {
			t.Fatalf("%s: %v", tiles, err)
		}
		tiles.Notes = nil
		if diff := cmp.Diff(tiles, again); diff != "" {
			t.Fatal(diff)
		}
	})
}
