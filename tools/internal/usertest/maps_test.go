package usertest

import (
	"fmt"
	"strings"
	"testing"
)

const recordsProgram = `package main

import (
	"fmt"
	"os"
	"testing"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

type Kind int

const Solid, Gas Kind = 1, 2

type Element struct {
	Number uint8
	Kind   Kind
	other  bool
}

func main() {
	for key, value := range Records.All() {
		fmt.Printf("%s %+v\n", key, value)
	}
	for key, value := range Aliases.All() {
		fmt.Print(key, "=", value, " ")
	}
	for value := range Several.Values("Fe") {
		fmt.Print(value, " ")
	}
	fmt.Println(Several.Get("He"))
	fmt.Println(Own.Get("He"))
	fmt.Println(testing.AllocsPerRun(3, func() {
		Records.Get("Fe")
		Aliases.GetBytes([]byte("iron"))
		for range Several.Values("Fe") {
		}
	}))
	data, _ := os.ReadFile(os.Args[1])
	loaded, err := dawg.LoadMap(string(data), "string", "[]int")
	value, _ := loaded.Get("Fe")
	fmt.Println(value.Field(0).Text(), value.Field(1).Item(1).Int(), err)
}
`

func TestRecordsInEveryForm(t *testing.T) {
	u, lexbake := newModule(t), generator(t)
	u.write("rows.json", `[
{"symbol":"Fe","name":"iron","number":26,"kind":"Solid","states":[2,3],"names":["iron","ferrum"],"rare":false},
{"symbol":"He","name":"helium","number":2,"kind":"Gas","states":[],"names":["helium"]}]`)
	u.write("main.go", recordsProgram)
	bake := func(flags string) {
		u.run(lexbake, strings.Fields("generate rows.json "+flags)...)
	}
	bake("--column symbol --value name --value states:[]int --lang bin -o rows.dawg")
	for _, form := range []string{"", "--layout compact", "--layout hash --standalone", "--embed"} {
		bake("--column symbol --value name --value Z=number:int --value states:[]int8 --value rare:bool --empty zero --name Records -o a.go " + form)
		bake("--column names --value symbol --name Aliases -o b.go " + form)
		bake("--column symbol --value states:int --multi --name Several -o c.go " + form)
		bake("--column symbol --value number:uint8 --value kind:Kind --value-type Element --name Own -o d.go " + form)
		u.run("go", "vet", ".")
		binary := u.build(".")
		u.expect("Fe {Name:iron Z:26 States:[2 3] Rare:false}\nHe {Name:helium Z:2 States:[] Rare:false}\n"+
			"ferrum=Fe helium=He iron=Fe 2 3 0 false\n{2 2 false} true\n0\niron 3 <nil>\n", binary, "rows.dawg")
		u.startsNothing(binary, "main", module)
	}

	u.write("rows.json", strings.Replace(u.read("rows.json"), "Gas", "Gaz", 1))
	bake("--column symbol --value number:uint8 --value kind:Kind --value-type Element --name Own -o d.go")
	if _, stderr, _ := u.try("go", "build", "."); !strings.Contains(stderr, "rows.json:3: undefined: Gaz") {
		t.Errorf("a mistyped constant gives:\n%s", stderr)
	}
}

func TestShortFiles(t *testing.T) {
	u, lexbake := newModule(t), generator(t)
	var words strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&words, "host%d.example\n", i*i)
	}
	u.write("two.txt", "if\nelse\n")
	u.write("many.txt", words.String())
	u.write("main.go", "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(Dict.Contains(\"if\"), Dict.Contains(\"host9.example\")) }\n")
	for _, c := range []struct {
		flags, want string
		lines       int
	}{
		{"two.txt --exact --standalone --methods Contains", "true false\n", 250},
		{"two.txt --exact --standalone --methods Contains --layout hash", "true false\n", 250},
		{"many.txt --embed", "false true\n", 30},
	} {
		u.run(lexbake, strings.Fields("generate -o dict.go "+c.flags)...)
		if n := strings.Count(u.read("dict.go"), "\n"); n > c.lines {
			t.Errorf("%s: %d lines, want at most %d", c.flags, n, c.lines)
		}
		u.expect(c.want, u.build("."))
	}
}
