package usertest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	enPackage, smallPackage, ruPackage = "dictdata/en.", "dictdata/ensmall.", "dictdata/ru."

	// At the start of a line, even in a string, go generate would run this.
	generate = "//go:generate go tool lexbake generate"

	clubWords = "ate\ncat\neat\ntea\nzzz\n"
)

// newModule returns a user who has started a module and added the generator.
func newModule(t *testing.T) user {
	u := newUser(t)
	u.run("go", "mod", "init", "example.com/app")
	u.run("go", "get", "-tool", module+"/tools/lexbake")
	return u
}

// generator returns the path of lexbake. "go tool" would compile it again for each module cache.
func generator(t *testing.T) string { return user{T: t, dir: "../../.."}.build("./tools/lexbake") }

func TestUsersModule(t *testing.T) {
	u := newModule(t)

	u.sub("bakes a list", func(u user) {
		u.write("names/words.txt", "Admin\r\nroot\r\nёж\r\nroot\r\n")
		u.write("names/names.go", "package names\n\n"+generate+" words.txt -o dict_gen.go\n")
		u.write("service/main.go", `package main

import (
	"fmt"

	"example.com/app/names"
)

func main() { fmt.Println(names.Dict.Len(), names.Dict.Contains("ADMIN"), names.Dict.Contains("Ёж"), names.Dict.Contains("adm")) }
`)
		u.run("go", "generate", "./names")
		binary := u.build("./service")
		u.expect("3 true true false\n", binary)
		u.links(binary, "dictdata/dawg.", enPackage, smallPackage, ruPackage, "urfave", "jennifer", "golang.org/x/text")
		u.startsNothing(binary, "example.com/", module)

		check := []string{"tool", "lexbake", "generate", "names/words.txt", "-o", "names/dict_gen.go", "--check"}
		u.run("go", check...)
		u.write("names/words.txt", "admin\n")
		if _, stderr, code := u.try("go", check...); code != 1 {
			u.Errorf("--check on a stale file: exit %d, want 1\n%s", code, stderr)
		}
	})

	u.sub("bakes maps of every type", func(u user) {
		u.write("maps/rows.csv", "key,text,small,sparse,big,real,flag,color\n"+
			"a,\"x\"\"; panic(0) //\n`\",-128,1,18446744073709551615,\"0,5\",yes,Red\n"+
			"B,,127,\"-1,000,000\",0xFF,-1e300,FALSE,n\n")
		source, calls := "package main\n\nimport \"fmt\"\n\ntype value int\n\nconst Red, n value = 7, 9\n\n", ""
		for i, flags := range []string{"text", "small --value-type int8", "sparse --value-type int", "big --value-type uint64",
			"real --value-type float", "flag --value-type bool", "color --value-type value"} {
			source += fmt.Sprintf("%s rows.csv --column key --ignore-case -o m%d.go --name M%[2]d --value %s %s\n", generate, i, flags, []string{"", "--standalone", "--layout compact"}[i%3])
			calls += fmt.Sprintf("\tshow(M%d.Get(\"A\"))\n\tshow(M%[1]d.GetBytes([]byte(\"b\")))\n\tshow(M%[1]d.Get(\"c\"))\n", i)
		}
		u.write("maps/main.go", source+"\nfunc show[T comparable](v T, ok bool) { fmt.Printf(\"%#v %v|\", v, ok) }\n\nfunc main() {\n"+calls+"}\n")
		u.run("go", "generate", "./maps")
		binary := u.build("./maps")
		u.expect(`"x\"; panic(0) //\n`+"`"+`" true|"" true|"" false|-128 true|127 true|0 false|1 true|-1000000 true|0 false|`+
			`0xffffffffffffffff true|0xff true|0x0 false|0.5 true|-1e+300 true|0 false|true true|false true|false false|7 true|9 true|0 false|`, binary)
		u.startsNothing(binary, "main", module)
	})

	u.sub("imports one shipped list", func(u user) {
		u.write("small/main.go", `package main

import (
	"fmt"

	"github.com/lexbake/lexbake/dictdata/ensmall"
)

func main() { fmt.Println(ensmall.Dict.Contains("house"), ensmall.Dict.Contains("hous")) }
`)
		binary := u.build("./small")
		u.expect("true false\n", binary)
		u.links(binary, smallPackage, enPackage, ruPackage, "urfave", "jennifer", "golang.org/x/")
		u.startsNothing(binary, module)
	})

	u.sub("builds a solver with only their list", func(u user) {
		u.write("club/club.txt", clubWords)
		u.write("club/main.go", `package main

import "github.com/lexbake/lexbake/tools/solvecli"

`+generate+` club.txt -o dict_gen.go --by-length
func main() { solvecli.Main(solvecli.Dictionary{Name: "club", Dict: Dict}) }
`)
		u.run("go", "generate", "./club")
		binary := u.build("./club")
		u.links(binary, "tools/solvecli.", enPackage, smallPackage, ruPackage, "jennifer")

		u = u.in(u.TempDir()) // away from the list
		u.expect(`"score":4,"count":4`, binary, "boggle", "solve", "ca/te", "--json")
		u.expect("zzz\nzzz\nzzz\n", binary, "rect", "find", "3x3", "--pattern", "z??/???/???")
		u.expect("zzz\n", binary, "magic", "words", "-k", "3")
		u.expect("cat", binary, "scrabble", "rack", "tac")
		u.expect("ate\neat\ntea\n", binary, "word", "anagram", "eta")
		u.expect("lexsolve "+version+"\n", binary, "--version")
		type list struct {
			Name  string
			Words int
		}
		var got struct{ Dictionaries []list }
		u.check(json.Unmarshal([]byte(u.run(binary, "licenses", "--json")), &got))
		if diff := cmp.Diff([]list{{"club", 5}}, got.Dictionaries); diff != "" {
			u.Errorf("dictionaries (-want +got):\n%s", diff)
		}
	})
}

// TestInstall has git send the module's address to a repository in a folder.
func TestInstall(t *testing.T) {
	user{T: t}.need("git")
	u := newUser(t).with("GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1", "GIT_ALLOW_PROTOCOL=file")
	repo := u.in(t.TempDir())
	for name, text := range checkout(t) {
		repo.write(name, text)
	}
	repo.run("git", "init", "-q")
	repo.run("git", "-c", "core.compression=0", "add", ".")
	repo.run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Release")
	repo.run("git", "tag", version)

	bin := t.TempDir()
	u = u.with("GOBIN="+bin, "GONOPROXY="+module, "GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url."+fileURL(repo.dir)+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+module)
	u.run("go", "install", module+"/tools/lexbake@latest", module+"/tools/lexsolve@latest")
	lexbake, lexsolve := executable(bin, "lexbake"), executable(bin, "lexsolve")

	u.expect("lexbake "+version+"\n", lexbake, "--version")
	u.expect("lexsolve "+version+"\n", lexsolve, "--version")
	u.write("words.txt", clubWords)
	u.expect("// Counts: 5 words", lexbake, "generate", "words.txt", "--package", "p", "--standalone", "-o", "-")
	u.expect("plastering", lexsolve, "boggle", "solve", "pers/latg/sine/ters")
	u.expect("ресторан", lexsolve, "boggle", "solve", "кора/тина/село/март")
	u.links(lexbake, "jennifer", enPackage, smallPackage, ruPackage)
	for _, dict := range []string{enPackage, smallPackage, ruPackage} {
		u.links(lexsolve, dict, "jennifer")
	}
	u.startsNothing(lexsolve, module+"/dictdata")

	u = u.with("PATH=" + bin + string(filepath.ListSeparator) + os.Getenv("PATH"))
	u.sub("completes in bash", func(u user) {
		u.need("bash")
		u.expect("[score solve]", "bash", "--norc", "-c", `eval "$(lexsolve completion bash)"
			read -ra spec <<<"$(complete -p lexsolve)"
			COMP_WORDS=(lexsolve boggle s) COMP_CWORD=2
			"${spec[${#spec[@]}-2]}" lexsolve
			echo "[$(printf '%s\n' "${COMPREPLY[@]}" | sort | xargs)]"`)
	})
	u.sub("completes in fish", func(u user) {
		u.need("fish")
		u.expect("--standalone", "fish", "--no-config", "-c", `lexbake completion fish | source; complete -C "lexbake generate --sta"`)
	})
}
