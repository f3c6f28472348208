package solvecli_test

import (
	"os"

	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/tools/solvecli"
)

func ExampleRun() {
	args := []string{"lexsolve", "word", "anagram", "least"}
	solvecli.Run(args, os.Stdin, os.Stdout, os.Stderr, solvecli.Dictionary{Name: "common", Dict: ensmall.Dict})
	// Output:
	// least
	// stale
	// steal
	// tales
}
