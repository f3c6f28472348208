package dictdata_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ru"
)

func TestKindsOfWords(t *testing.T) {
	for dict, kinds := range map[*dawg.Dict]map[string]string{
		en.Dict: {"everyday": "sushi online podcast blog app ok ew house", "rare": "shoon sames acrider abaci peter", "absent": "aeq ys"},
		ru.Dict: {"everyday": "шаурма капучино коньки счастье дом", "rare": "марс", "absent": "ама биг маш обо харт кларенс решенье"},
	} {
		for want, words := range kinds {
			for word := range strings.FieldsSeq(words) {
				got := "absent"
				if weight, ok := dict.Weight(word); weight >= 50 {
					got = "everyday"
				} else if ok {
					got = "rare"
				}
				if got != want {
					t.Errorf("%s is %s, want %s", word, got, want)
				}
			}
		}
	}
}

func TestEnglishHasEnoughEverydayWords(t *testing.T) {
	if weight, _ := en.Dict.Weight(en.Dict.Heaviest("", 25_000)[25_000-1]); weight < 50 {
		t.Errorf("word 25,000 weighs %v", weight)
	}
}

func TestRudeListsHaveFormsAndNoInnocentWords(t *testing.T) {
	for list, tt := range map[*dawg.Dict]struct{ rude, innocent string }{
		en.Rude: {"penises fucking shittiest whores asses", "class cocktail assess titan peacock shiitake therapist sextant analysis butter scrap grape"},
		ru.Rude: {"жопа жопой сукой хуями сутенёр", "команда мандарин херес сукно сук сучок сабля колебание педикюр барсук хулиган"},
	} {
		caught := slices.DeleteFunc(strings.Fields(tt.rude+" "+tt.innocent), func(word string) bool { return !list.Contains(word) })
		if diff := cmp.Diff(strings.Fields(tt.rude), caught); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}
