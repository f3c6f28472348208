package scrabble

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/gen"
)

func TestWordsAndLookupMatchTwin(t *testing.T) {
	rounds := 40
	if testing.Short() {
		rounds = 5
	}
	for i, l := range languages() {
		for _, layout := range layouts {
			rng := rand.New(rand.NewPCG(2, uint64(i)))
			dict := build(t, l.randomWords(rng), gen.Options{Layout: layout, Folds: l.folds})
			game := NewGame(dict, l.rules(t))
			slow, compared := newTwin(slices.Collect(dict.Words()), l.rules(t)), 0
			for range rounds {
				rack := l.randomRack(rng, 7) + draw(rng, l.rack, rng.IntN(5))
				words, err := game.Words(rack, 0)
				if err != nil {
					t.Fatal(err)
				}
				got := map[string]int{}
				for _, w := range words {
					got[w.Word] = w.Score
					if slow.played(slow.rack(strings.ToLower(w.Tiles))) != slow.played(w.Word) {
						t.Errorf("%s, rack %s: %s does not lay %s", l.name, rack, w.Tiles, w.Word)
					}
				}
				if diff := cmp.Diff(slow.rackWords(rack), got); diff != "" || len(got) != len(words) {
					t.Fatalf("%s, %s, rack %s: %d words (-want +got):\n%s", l.name, layout, rack, len(words), diff)
				}
				compared += len(words)

				word := unbracket(draw(rng, l.rack, 1+rng.IntN(3)))
				want := slow.words[slow.played(word)]
				if found, ok := game.Lookup(word); ok != (want != nil) || ok && !slices.Contains(want, found) {
					t.Errorf("%s, %s: Lookup(%s) = %q, %v; want one of %q", l.name, layout, word, found, ok, want)
				}
			}
			if compared < rounds {
				t.Errorf("%s: only %d words were compared", l.name, compared)
			}
		}
	}
}

func TestWordsByHand(t *testing.T) {
	for _, c := range []struct {
		words, tiles, rack string
		limit              int
		want               string
	}{
		{"a at tax ax taxa tat", "", "X, a t?", 0, "[{taxa TAXa 10} {tax TAX 10} {ax AX 9} {tat TAt 2} {at AT 2}]"},
		{"at tax ax", "", "xat", 1, "[{tax TAX 10}]"},
		{"at", "", "_*", 0, "[{at at 0}]"},
		{"ёж еж ель", "", "ЖЕЕ\u0308", 0, "[{еж ЁЖ 8} {ёж ЁЖ 8}]"},
		{"йод иод", "", "ди\u0306о", 0, "[{йод ЙОД 7}]"},
		{"côte coté œuf", "fr", "ÉCOUTF", 0, "[{œuf OEUF 7} {coté COTE 6} {côte COTE 6}]"},
		{"maße masse mäße", "de", "mases", 0, "[{masse MASSE 7} {maße MASSE 7}]"},
		{"maße", "de", "mase", 0, "[]"},
	} {
		for _, layout := range layouts {
			dict := build(t, strings.Fields(c.words), gen.Options{Layout: layout})
			words, err := gameWith(dict, tileSet(t, c.tiles)).Words(c.rack, c.limit)
			if got := fmt.Sprint(words); err != nil || got != c.want {
				t.Errorf("%s, rack %s: got %s, %v; want %s", layout, c.rack, got, err, c.want)
			}
		}
	}
}

func TestLookup(t *testing.T) {
	dict := build(t, []string{"élève", "élevé", "aujourd'hui", "cœur"}, gen.Options{})
	for word, want := range map[string]string{
		"ÉLEVÉ": "élevé", "élève": "élève", "ELEVE": "élevé", "coeur": "cœur", "aujourd'hui": "aujourd'hui",
		"aujourdhui": "", "co": "", "": "", "c-œur": "", strings.Repeat("e", 1000): "",
	} {
		if got, ok := gameWith(dict, tileSet(t, "fr")).Lookup(word); got != want || ok != (want != "") {
			t.Errorf("Lookup(%.20q) = %q, %v; want %q", word, got, ok, want)
		}
	}
}

// FuzzRack holds that any rack is either refused or answered alike by Words and Moves.
func FuzzRack(f *testing.F) {
	for _, seed := range []string{"cat?", "A, T", "ёж", "е\u0308ж", "fuß", "\ufeff_*", "c\xffat", "éœ"} {
		for set := range uint8(4) {
			f.Add(seed, set)
		}
	}
	dict := build(f, strings.Fields("at cat act ёж ель fuß été œuf o'clock"), gen.Options{})
	sets := []*Tiles{nil, tileSet(f, "erudit"), tileSet(f, "fr"), tileSet(f, "de")}
	f.Fuzz(func(t *testing.T, rack string, set uint8) {
		game := gameWith(dict, sets[int(set)%len(sets)])
		words, wordsErr := game.Words(rack, 0)
		moves, err := game.Moves(nil, rack, MoveOptions{})
		if err != nil {
			return
		}
		if wordsErr != nil || (len(words) == 0) != (moves.Count == 0) {
			t.Fatalf("%d moves, but words %v, %v", moves.Count, words, wordsErr)
		}
		for _, m := range moves.Moves {
			if !slices.ContainsFunc(words, func(w Word) bool { return w.Word == m.Word }) {
				t.Fatalf("%s is a move and not among %v", m.Word, words)
			}
		}
	})
}

func BenchmarkWords(b *testing.B) {
	words := enable2k(b)
	for _, layout := range layouts {
		game := NewGame(build(b, words, gen.Options{Layout: layout}), nil)
		for _, rack := range []string{"AEINRST", "AERST??"} {
			b.Run(string(layout)+"/"+rack, func(b *testing.B) {
				for b.Loop() {
					game.Words(rack, 0)
				}
			})
		}
	}
}

func TestWordsRefuses(t *testing.T) {
	dict := build(t, []string{"cat"}, gen.Options{})
	if _, err := NewGame(dict, nil).Words("cаt", 0); err == nil || !strings.Contains(err.Error(), "Cyrillic А") {
		t.Errorf("a Cyrillic letter in a Latin rack: %v", err)
	}
	if _, err := NewGame(dict, nil).Words("cat", -1); err == nil {
		t.Error("a negative limit was taken")
	}
}
