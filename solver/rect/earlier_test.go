package rect

import (
	"fmt"
	"testing"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ru"
)

// The first release wrote these checkpoints part of the way through, and gave these counts.
func TestCheckpointsOnEarlierListsResume(t *testing.T) {
	if testing.Short() {
		t.Skip("finishes long searches")
	}
	for _, tt := range []struct {
		name    string
		dict    *dawg.Dict
		size    Size
		pattern string
		want    string
	}{{"en", en.Dict, Size{3, 4}, "?a??/????/????", "12610625"}, {"ru", ru.Dict, Size{4, 4}, "", "1001063"}} {
		saved := fixture(t, tt.name)
		// The second run resumes from what the first saved.
		for range 2 {
			count, err := Count(t.Context(), tt.dict, tt.size, Options{Pattern: tt.pattern, Resume: saved, Save: func(data []byte) error {
				saved = data
				return nil
			}})
			same(t, tt.name, tt.want+" <nil>", fmt.Sprint(count, err))
		}
	}
}
