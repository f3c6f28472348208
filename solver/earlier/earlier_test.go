package earlier_test

import (
	"fmt"
	"hash/fnv"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/solver/earlier"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// The fingerprints are those that the releases wrote in their checkpoints. The hashes are of their files weights.tsv, with ё folded.
func TestListsAreThoseOfTheReleases(t *testing.T) {
	var got []string
	for _, dict := range []*dawg.Dict{en.Dict, ru.Dict} {
		for list := range earlier.Lists(dict) {
			hash := fnv.New32a()
			for i, weight := range list.Weights() {
				fmt.Fprintf(hash, "%s\t%v\n", list.Words[i], weight)
			}
			got = append(got, fmt.Sprintf("%s, %d weights %08x", work.Fingerprint(slices.Values(list.Words)), len(list.Weights()), hash.Sum32()))
		}
	}
	got = append(got, work.Fingerprint(ensmall.Dict.Words()))
	want := []string{
		"254890 words 8888a0ab9f44095c, 254890 weights 19adce12",
		"254839 words 3b7510be4e72c604, 0 weights 811c9dc5",
		"67793 words eb62f171140aa30a, 67793 weights 72bff32c",
		"67475 words 5507cacb2f36e595, 0 weights 811c9dc5",
		"10903 words d8a0c1efacc28554",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func ExampleLists() {
	for list := range earlier.Lists(en.Dict) {
		fmt.Println(len(list.Words), slices.Contains(list.Words, "ok"))
	}
	// Output:
	// 254890 false
	// 254839 false
}
