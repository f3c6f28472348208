package answer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/solver/scrabble"
)

const (
	pointsOnly = "letter points count\nA 1\nB 3\n"
	withCounts = "letter points count\nA 1 9\nB 3 2\n"
)

// tileTables maps files to their tile sets, or to the start of their errors.
func tileTables() map[string]string {
	return map[string]string{
		"letter,points,count,vowel\nA,1,9,yes\nB,3,2,no":                                         withCounts,
		"letter points count kind\nA 1 9 vowel\nB 3 2 consonant":                                 withCounts,
		"#,Letter,Total points,Count,Points\n1,A,9,9,1\n2,B,6,2,3":                               withCounts,
		"My tiles, 2024;;;\n\nБуква;Заметка;Кол-во;Очки\nA;\"гласная; частая\";9;1\nB;;2;3\n;;;": withCounts,
		"Note\tPoint value\tTile\tNumber of tiles\nx\t1\tA\t9\n\t3\tB\t2":                        withCounts,
		"| Letter | Points | Note |\n|:--|--:|---|\n| A | 1 | |\n| B | 3 | rare |":               pointsOnly,
		"letter,rank,points\nA,3,1\n# a remark\nB,20,3":                                          pointsOnly,
		"number,letter,points,frequency\n1,A,1,8.2%\n2,B,3,1.5%":                                 pointsOnly,
		"letter,count,points\nA,,1\nB,,3":                                                        pointsOnly,
		"points,letters,note\n1,\"A, E\",vowels\n0,blank,\n5,[CH],\nÉ = E":                       "letter points count\nA 1\n[CH] 5\nE 1\nÉ = E\n",
		"letter,rank,points,note\nA,3,1\nB,20,3":                                                 pointsOnly,
		"letter,rank,points\nA,3,1,\nB,20,3,rare":                                                pointsOnly,
		"Scrabble 2024\nletter,points,count\nA,1.0,9.0\nB,3.0,2.0":                               withCounts,
		"Letters and points\nA 1 9\nB 3 2":                                                       withCounts,
		"# letter points count\nA 1 9\nB 3 2":                                                    withCounts,
		"Tile values\nA 1 9\nB 3 2":                                                              withCounts,
		"Letter Number of tiles Points\nA 9 1\nB 2 3":                                            withCounts,
		"1: A9\n3: B2":                            withCounts,
		"A a 1 9 1\nB b 3 2 0":                    withCounts,
		`{"a": 1, "b": 3}`:                        pointsOnly,
		"letter,points,count,note\nA,1,9,\nB,,2,": "line 3: B has no points",
		"letter,points,note\nA,1,\n,0,blank":      "line 3: the cell of the letter is empty",
		"letter,points,note\nA,1,\nB,three,":      "line 3: the points and the count of B",
		"letter,points,note\nA,1,\nB,1.5,":        "line 3: points and counts are whole numbers",
		"letter,points,note\nA,1,\na,2,":          "line 3: A already has points, on line 2",
		"A,1,9,vowel\nB,3,2,consonant":            "line 1: V has no points; a table with other columns needs a header",
	}
}

func TestParseTiles(t *testing.T) {
	for file, want := range tileTables() {
		tiles, err := parseTiles(file)
		got := fmt.Sprint(tiles)
		if err != nil {
			got = err.Error()[:min(len(want), len(err.Error()))]
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q: error %v (-want +got):\n%s", file, err, diff)
		}
	}
}

// FuzzParseTiles holds that a set which is accepted reads back from its own text.
func FuzzParseTiles(f *testing.F) {
	for file := range tileTables() {
		f.Add(file)
	}
	for name := range strings.FieldsSeq("en ru erudit fr de es") {
		tiles, _ := scrabble.TileSet(name)
		f.Add(tiles.String())
	}
	f.Fuzz(func(t *testing.T, file string) {
		if tiles, err := parseTiles(file); err == nil && len(file) < 10_000 {
			if again, err := parseTiles(tiles.String()); err != nil || again.String() != tiles.String() {
				t.Fatalf("%v came back as %v, error %v", tiles, again, err)
			}
		}
	})
}
