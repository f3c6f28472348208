package ensmall_test

import (
	"fmt"

	"github.com/lexbake/lexbake/dictdata/ensmall"
)

func Example() {
	fmt.Println(ensmall.Dict.Contains("House"), ensmall.Dict.Contains("quixotic"))
	// Output: true false
}
