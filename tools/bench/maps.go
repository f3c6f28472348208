package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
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
func (b *bench) tables() ([]table, error) {
	words, keywords, entities, chinese := map[string]string{}, map[string]string{}, map[string]string{}, map[string]string{}
	for i, word := range b.words {
		words[word] = strconv.Itoa(i)
	}
	for t := token.BREAK; t <= token.VAR; t++ {
		keywords[t.String()] = strconv.Itoa(int(t))
	}
	source, err := goFile("src/html/entity.go")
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
	text, jiebaErr := os.ReadFile(b.jieba)
	if jiebaErr != nil {
		fmt.Fprintf(os.Stderr, "bench: %s is absent, so there is no Chinese row\n", b.jieba)
		return all, err
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(strings.ToLower(line))
		chinese[fields[0]] = fields[1]
	}
	return append(all, table{"Chinese", "int", chinese}), err
}

// goFile returns a file of the Go distribution.
func goFile(path string) (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", err
	}
	text, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), path))
	return string(text), err
}

// bake writes t as a Go file of package main.
func (b *bench) bake(t table, path string, flags ...string) error {
	data, err := json.Marshal(t.rows)
	values := []string{"--value", "2:" + t.valueType}
	if t.valueType == "record" {
		records := map[string]record{}
		for key, text := range t.rows {
			records[key] = recordOf(text)
		}
		data, err = json.Marshal(records)
		values = []string{"--value", "Code:int32", "--value", "Text"}
	}
	list := filepath.Join(b.temp, t.name+".json")
	if err = errors.Join(err, os.WriteFile(list, data, 0o666)); err != nil {
		return err
	}
	return command(slices.Concat([]string{b.lexbake(), "generate", list, "--package", "main", "-o", path}, values, flags)...)
}

func (b *bench) lexbake() string { return filepath.Join(filepath.Dir(b.lexsolve), "lexbake") }

func command(args ...string) error {
	if output, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, output)
	}
	return nil
}

// bakedMaps races generated code. So it generates that, and builds and runs this program again with it.
func (b *bench) bakedMaps() error {
	if baked != nil {
		return errors.Join(b.gets(), b.suffixes())
	}
	tables, err := b.tables()
	if err != nil {
		return err
	}
	added := map[string]string{}
	add := func(name string) string { added[name] = filepath.Join(b.temp, name); return added[name] }
	glue := "package main\n\nfunc init() {\n\tbakedSuffix, baked = publicSuffix, map[string]bakedMap{}\n"
	for _, t := range tables {
		for layout, flags := range map[string][]string{"default": nil, "compact": {"--layout", "compact"}} {
			name, value := t.name+layout, map[string]string{"int": "v", "string": "len(v)", "record": "int(v.Code) + len(v.Text)"}[t.valueType]
			err = errors.Join(err, b.bake(t, add(name+"_gen.go"), append(flags, "--name", name)...))
			glue += fmt.Sprintf("\tbaked[%q] = bakedMap{&%[1]s.Dict, func(queries []string) (sum int) { for _, q := range queries { v, _ := %[1]s.Get(q); sum += %s }; return }}\n", name, value)
		}
	}
	rules, rulesErr := suffixRules()
	list, listErr := b.file(rules)
	added["example.go"], _ = filepath.Abs("../examples/publicsuffix/suffix.go")
	err = errors.Join(err, rulesErr, listErr, os.WriteFile(add("glue.go"), []byte(glue+"}\n"), 0o666),
		command(b.lexbake(), "generate", list, "--exact", "--name", "Rules", "--package", "main", "-o", add("rules_gen.go")))
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": added})
	overlayPath, again := filepath.Join(b.temp, "overlay.json"), filepath.Join(b.temp, "again")
	if err = errors.Join(err, os.WriteFile(overlayPath, overlay, 0o666)); err != nil {
		return err
	}
	if err := command("go", "build", "-overlay", overlayPath, "-o", again, "."); err != nil {
		return err
	}
	cmd := exec.Command(again, os.Args[1:]...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}

// literals builds a program around a baked map, and one around a map literal of the same data.
func (b *bench) literals() error {
	tables, err := b.tables()
	empty, emptyErr := b.program("empty")
	if err = errors.Join(err, emptyErr); err != nil {
		return err
	}
	base, err := os.Stat(empty)
	if err != nil {
		return err
	}
	fmt.Println("\nA program with one look-up: bytes over an empty program, CPU time to build, and one whole run")
	for _, t := range tables[:2] {
		runs := []contender{launch("empty", empty)}
		for _, form := range []string{"literal", "fast", "compact"} {
			dir := filepath.Join(b.temp, t.name+form)
			data, lookup := "package main\n", "T.Get(key)"
			err := os.Mkdir(dir, 0o777)
			if form == "literal" {
				var literal strings.Builder
				for _, key := range slices.Sorted(maps.Keys(t.rows)) {
					fmt.Fprintf(&literal, map[string]string{"int": "%q: %s,\n", "string": "%q: %q,\n"}[t.valueType], key, t.rows[key])
				}
				data, lookup = data+"var T = map[string]"+t.valueType+"{\n"+literal.String()+"}\n", "T[key]"
			} else {
				err = errors.Join(err, b.bake(t, filepath.Join(dir, "gen.go"), "--name", "T", "--layout", form, "--standalone"))
			}
			for name, text := range map[string]string{
				"go.mod":  "module m\n\ngo 1.26\n",
				"data.go": data + "const unique = " + strconv.FormatInt(time.Now().UnixNano(), 10) + " // so that nothing is cached\n",
				"main.go": "package main\nvar key = \"?\"\nfunc main() { if _, ok := " + lookup + "; ok { panic(key) } }\n",
			} {
				err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
			}
			_, took, buildErr := process("", cpuTime, "", "go", "-C", dir, "build", "-o", "m").run()
			info, statErr := os.Stat(filepath.Join(dir, "m"))
			if err = errors.Join(err, buildErr, statErr); err != nil {
				return err
			}
			fmt.Printf("  %-28s  %d bytes, %s\n", t.name+", "+form, info.Size()-base.Size(), format(took.Seconds()))
			runs = append(runs, launch(form, filepath.Join(dir, "m")))
		}
		if _, err := row(t.name+", a run", 20*b.rounds, 1, runs...); err != nil {
			return err
		}
	}
	return nil
}
