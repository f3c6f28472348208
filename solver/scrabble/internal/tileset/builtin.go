package tileset

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
)

// Default is the default set: en and then ru, each letter with its points and
// count. It is static data, as to parse it would take a tenth of a short run.
var Default = Set{
	Kinds: []Kind{
		{'a', 1, 9}, {'b', 3, 2}, {'c', 3, 2}, {'d', 2, 4}, {'e', 1, 12}, {'f', 4, 2}, {'g', 2, 3}, {'h', 4, 2}, {'i', 1, 9},
		{'j', 8, 1}, {'k', 5, 1}, {'l', 1, 4}, {'m', 3, 2}, {'n', 1, 6}, {'o', 1, 8}, {'p', 3, 2}, {'q', 10, 1}, {'r', 1, 6},
		{'s', 1, 4}, {'t', 1, 6}, {'u', 1, 4}, {'v', 4, 2}, {'w', 4, 2}, {'x', 8, 1}, {'y', 4, 2}, {'z', 10, 1},

		{'а', 1, 8}, {'б', 3, 2}, {'в', 1, 4}, {'г', 3, 2}, {'д', 2, 4}, {'е', 1, 8}, {'ж', 5, 1}, {'з', 5, 2}, {'и', 1, 5},
		{'й', 4, 1}, {'к', 2, 4}, {'л', 2, 4}, {'м', 2, 3}, {'н', 1, 5}, {'о', 1, 10}, {'п', 2, 4}, {'р', 1, 5}, {'с', 1, 5},
		{'т', 1, 5}, {'у', 2, 4}, {'ф', 10, 1}, {'х', 5, 1}, {'ц', 5, 1}, {'ч', 5, 1}, {'ш', 8, 1}, {'щ', 10, 1}, {'ъ', 10, 1},
		{'ы', 4, 2}, {'ь', 3, 2}, {'э', 8, 1}, {'ю', 8, 1}, {'я', 3, 2}, {'ё', 3, 1},
	},
	Spellings: []Spelling{{'ё', []uint8{latinKinds + 'е' - 'а'}}},
	Blanks:    2,
	ByScript:  true,
}

const latinKinds = 26

// russianTiles returns the Cyrillic part of scriptTiles, with so many points for Ч and Ф.
func russianTiles(che, ef int) *Set {
	kinds := slices.Clone(Default.Kinds[latinKinds:])
	kinds['ч'-'а'].Points, kinds['ф'-'а'].Points = che, ef
	return &Set{Kinds: kinds, Spellings: []Spelling{{'ё', []uint8{'е' - 'а'}}}, Blanks: 2}
}

const (
	eruditTiles = `0: ?3; 1: А10 О10 Е9 И8 Н8; 2: К6 П6 Р6 С6 В5 Д5 М5 Т5 Й4 Л4; 3: Б3 Г3 У3 Я3
		5: Ж2 З2 Х2 Ч2 Ы2 Ь2; 10: Ф1 Ц1 Ш1 Щ1 Ъ1 Э1 Ю1
		Ё = Е`
	frenchTiles = `0: ?2; 1: E15 A9 I8 N6 O6 R6 S6 T6 U6 L5; 2: D3 M3 G2; 3: B2 C2 P2
		4: F2 H2 V2; 8: J1 Q1; 10: K1 W1 X1 Y1 Z1
		À Á Â Ã Ä Å Ā = A
		Ç Č = C
		È É Ê Ë Ē = E
		Ì Í Î Ï Ī = I
		Ñ = N
		Ò Ó Ô Õ Ö Ø Ō = O
		Š = S
		Ù Ú Û Ü Ū = U
		Ý Ÿ = Y
		Ž = Z
		Æ = AE
		Œ = OE`
	germanTiles = `0: ?2; 1: E15 N9 S7 I6 R6 T6 U6 A5 D4; 2: H4 G3 L3 O3; 3: M4 B2 W1 Z1
		4: C2 F2 K2 P1; 6: Ä1 J1 Ü1 V1; 8: Ö1 X1; 10: Q1 Y1
		ß = SS`
	spanishTiles = `0: ?2; 1: A12 E12 O9 I6 S6 N5 R5 U5 L4 T4; 2: D5 G2; 3: C4 B2 M2 P2
		4: H2 F1 V1 Y1; 5: [CH]1 Q1; 8: J1 [LL]1 Ñ1 [RR]1 X1; 10: Z1
		Á = A
		É = E
		Í = I
		Ó = O
		Ú Ü = U`
	polishTiles = `0: ?2; 1: A9 I8 E7 O6 N5 Z5 R4 S4 W4; 2: Y4 C3 D3 K3 L3 M3 P3 T3
		3: B2 G2 H2 J2 Ł2 U2; 5: Ą1 Ę1 F1 Ó1 Ś1 Ż1; 6: Ć1; 7: Ń1; 9: Ź1`
	wwfTiles = `0: ?2; 1: E13 A9 I8 O8 T7 R6 S5; 2: D5 N5 L4 U4; 3: H4 G3 Y2
		4: B2 C2 F2 M2 P2 W2; 5: V2 K1; 8: X1; 10: J1 Q1 Z1`
	superTiles = `0: ?4; 1: E24 A16 O15 T15 I13 N13 R13 S10 L7 U7; 2: D8 G5; 3: C6 M6 B4 P4
		4: H5 F4 W4 Y4 V3; 5: K2; 8: J2 X2; 10: Q2 Z2`
)

// BuiltIn returns a set by its name. The empty name gives the default set.
func BuiltIn(name string) (*Set, error) {
	switch strings.ToLower(name) {
	case "":
		return &Default, nil
	case "en":
		return &Set{Kinds: Default.Kinds[:latinKinds], Blanks: 2}, nil
	case "ru":
		return russianTiles(5, 10), nil
	case "ru-alt":
		return russianTiles(4, 8), nil
	case "erudit":
		return Parse(eruditTiles)
	case "fr":
		return Parse(frenchTiles)
	case "de":
		return Parse(germanTiles)
	case "es":
		return Parse(spanishTiles)
	case "pl":
		return Parse(polishTiles)
	case "wwf":
		return Parse(wwfTiles)
	case "super":
		return Parse(superTiles)
	}
	return nil, message.Errorf("unknown tile set %q: the sets are en, ru, ru-alt, erudit, fr, de, es, pl, wwf and super", name)
}
