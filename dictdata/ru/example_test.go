package ru_test

import (
	"fmt"

	"github.com/lexbake/lexbake/dictdata/ru"
)

func Example() {
	fmt.Println(ru.Dict.Contains("Ёж"), ru.Dict.Contains("ежом"))
	// Output: true false
}
