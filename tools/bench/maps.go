package main

import (
	"encoding/json"
	"fmt"
	"go/token"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A table is keys with their values.
type table struct {
	name, valueType string
	rows            map[string]string
}

// A record is the value of an entity in the table of type record.
type record struct {
	Code rune
	Text string
}

func recordOf(text string) record { return record{[]rune(text)[0], text} }

// tables returns the data of the races of maps.
func (b *bench) tables() []table {
	words, keywords, entities, chinese := map[string]string{}, map[string]string{}, map[string]string{}, map[string]string{}
	for i, word := range b.words {
		words[word] = strconv.Itoa(i)
	}
	for t := token.BREAK; t <= token.VAR; t++ {
		keywords[t.String()] = strconv.Itoa(int(t))
	}
	source := goFile("src/html/entity.go")
	for _, m := range regexp.MustCompile(`"(\w+;?)": +\{?'(.*)'`).FindAllStringSubmatch(source, -1) {
		entities[m[1]], _ = strconv.Unquote(`"` + strings.ReplaceAll(m[2], "', '", "") + `"`)
	}
	hosts, rng := map[string]string{}, rand.New(rand.NewPCG(1, 1))
	pick := func(from []string) string { return from[rng.IntN(len(from))] }
	short := slices.DeleteFunc(slices.Clone(b.words), func(word string) bool { return len(word) > 10 })
	for len(hosts) < 200_000 {
		host := pick([]string{"", "www.", "ads.", "cdn.", "m."}) + pick(short) + pick(short) + pick([]string{".com", ".net", ".org", ".io", ".co.uk"})
		hosts[host] = strconv.Itoa(rng.IntN(100))
	}
	all := []table{{"Words", "int", words}, {"Entities", "string", entities}, {"Records", "record", entities}, {"Keywords", "int", keywords}, {"Hosts", "int", hosts}}
	text, err := os.ReadFile(b.jieba)
	if err != nil {
		fmt.Fprintf(os.Stderr, "bench: %s is absent, so there is no Chinese row\n", b.jieba)
		return all
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(strings.ToLower(line))
		chinese[fields[0]] = fields[1]
	}
	return append(all, table{"Chinese", "int", chinese})
}

// goFile returns a file of the Go distribution.
func goFile(path string) string {
	return string(must(os.ReadFile(filepath.Join(strings.TrimSpace(output("", "go", "env", "GOROOT")), path))))
}

// bake writes t as a Go file of package main.
func (b *bench) bake(t table, path string, flags ...string) {
	data := must(json.Marshal(t.rows))
	values := []string{"--value", "2:" + t.valueType}
	if t.valueType == "record" {
		records := map[string]record{}
		for key, text := range t.rows {
			records[key] = recordOf(text)
		}
		data = must(json.Marshal(records))
		values = []string{"--value", "Code:int32", "--value", "Text"}
	}
	list := b.write(t.name+".json", string(data))
	command(slices.Concat([]string{b.lexbake(), "generate", list, "--package", "main", "-o", path}, values, flags)...)
}

func (b *bench) lexbake() string { return filepath.Join(filepath.Dir(b.lexsolve), "lexbake") }

// bakedMaps races generated code. So it generates that, and builds and runs this program again with it.
func (b *bench) bakedMaps() {
	if baked != nil {
		b.gets()
		b.suffixes()
		return
	}
	tables := b.tables()
	added := map[string]string{}
	add := func(name string) string { added[name] = filepath.Join(b.temp, name); return added[name] }
	glue := "package main\n\nfunc init() {\n\tbakedSuffix, baked = publicSuffix, map[string]bakedMap{}\n"
	for _, t := range tables {
		for layout, flags := range map[string][]string{"default": nil, "compact": {"--layout", "compact"}} {
			name, value := t.name+layout, map[string]string{"int": "v", "string": "len(v)", "record": "int(v.Code) + len(v.Text)"}[t.valueType]
			b.bake(t, add(name+"_gen.go"), append(flags, "--name", name)...)
			glue += fmt.Sprintf("\tbaked[%q] = bakedMap{&%[1]s.Dict, func(queries []string) (sum int) { for _, q := range queries { v, _ := %[1]s.Get(q); sum += %s }; return }}\n", name, value)
		}
	}
	glue += "\tsumBySwitch = func(queries []string) (sum int) { for _, q := range queries { sum += keyword(q) }; return }\n}\n\nfunc keyword(s string) int {\n\tswitch s {\n"
	for t := token.BREAK; t <= token.VAR; t++ {
		glue += fmt.Sprintf("\tcase %q: return %d\n", t, t)
	}
	added["glue.go"] = b.write("glue.go", glue+"\t}\n\treturn 0\n}\n")
	added["example.go"] = must(filepath.Abs("../examples/publicsuffix/suffix.go"))
	command(b.lexbake(), "generate", must(b.file(suffixRules())), "--exact", "--name", "Rules", "--package", "main", "-o", add("rules_gen.go"))
	overlay := b.write("overlay.json", string(must(json.Marshal(map[string]map[string]string{"Replace": added}))))
	again := filepath.Join(b.temp, "again")
	command("go", "build", "-overlay", overlay, "-o", again, ".")
	show(append([]string{again}, os.Args[1:]...)...)
}

// literals builds a program around a baked map, and one around a map literal of the same data.
func (b *bench) literals() {
	tables := b.tables()
	empty := must(b.program("empty"))
	base := must(os.Stat(empty))
	fmt.Println("\nA program with one look-up: bytes over an empty program, CPU time to build, and one whole run")
	for _, t := range tables[:2] {
		runs := []contender{launch("empty", empty)}
		for _, form := range []string{"literal", "fast", "compact"} {
			dir := filepath.Join(b.temp, t.name+form)
			data, lookup := "package main\n", "T.Get(key)"
			check(os.Mkdir(dir, 0o777))
			if form == "literal" {
				var literal strings.Builder
				for _, key := range slices.Sorted(maps.Keys(t.rows)) {
					fmt.Fprintf(&literal, map[string]string{"int": "%q: %s,\n", "string": "%q: %q,\n"}[t.valueType], key, t.rows[key])
				}
				data, lookup = data+"var T = map[string]"+t.valueType+"{\n"+literal.String()+"}\n", "T[key]"
			} else {
				b.bake(t, filepath.Join(dir, "gen.go"), "--name", "T", "--layout", form, "--standalone")
			}
			for name, text := range map[string]string{
				"go.mod":  "module m\n\ngo 1.26\n",
				"data.go": data + "const unique = " + strconv.FormatInt(time.Now().UnixNano(), 10) + " // so that nothing is cached\n",
				"main.go": "package main\nvar key = \"?\"\nfunc main() { if _, ok := " + lookup + "; ok { panic(key) } }\n",
			} {
				b.write(filepath.Join(t.name+form, name), text)
			}
			_, took, err := process("", cpuTime, "", "go", "-C", dir, "build", "-o", "m").run()
			check(err)
			info := must(os.Stat(filepath.Join(dir, "m")))
			fmt.Printf("  %-28s  %d bytes, %s\n", t.name+", "+form, info.Size()-base.Size(), format(took.Seconds()))
			runs = append(runs, launch(form, filepath.Join(dir, "m")))
		}
		must(row(t.name+", a run", 20*b.rounds, 1, runs...))
	}
}
