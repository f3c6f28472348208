package en_test

import (
	"fmt"

	"github.com/lexbake/lexbake/dictdata/en"
)

func Example() {
	fmt.Println(en.Dict.Contains("Quixotic"), en.Dict.Contains("quixotick"))
	// Output: true false
}
