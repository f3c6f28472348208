package main

import (
	"bytes"
	"cmp"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/publicsuffix"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// A bakedMap is a generated map, with a loop that sums the values of queries.
type bakedMap struct {
	dict *dawg.Dict
	sum  func(queries []string) int
}

// These are set in the second build that bakedMaps makes.
var (
	baked       map[string]bakedMap
	bakedSuffix func(domain string) string
	sumBySwitch func(queries []string) int // of Go's keywords
)

// warm is a contender that runs f once to fill the cache, and then again for the time.
func warm(name string, f func() int) contender {
	timed := call(name, func() (string, error) { return strconv.Itoa(f()), nil })
	return contender{name, func() (string, time.Duration, error) {
		f()
		return timed.run()
	}}
}

// shuffled returns at least 100,000 of the keys in random order, end to end in memory.
func shuffled(keys []string) []string {
	queries := slices.Repeat(keys, 100_000/len(keys)+1)
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(queries), func(i, j int) { queries[i], queries[j] = queries[j], queries[i] })
	return strings.Split(strings.Join(queries, " "), " ")
}

func (b *bench) gets() {
	tables := b.tables()
	fmt.Println("\nGet: time a look-up, of all keys in random order")
	for _, t := range tables {
		keys, numbers := slices.Sorted(maps.Keys(t.rows)), map[string]int{}
		for _, key := range keys {
			if numbers[key], _ = strconv.Atoi(t.rows[key]); t.valueType == "string" {
				numbers[key] = len(t.rows[key])
			}
		}
		queries, fast, compact := shuffled(keys), baked[t.name+"default"], baked[t.name+"compact"]
		contenders := []contender{
			warm("default", func() int { return fast.sum(queries) }),
			warm("Go map", func() (sum int) {
				for _, q := range queries {
					sum += numbers[q]
				}
				return sum
			}),
		}
		switch t.name {
		case "Records":
			records := map[string]record{}
			for _, key := range keys {
				records[key] = recordOf(t.rows[key])
			}
			contenders[1] = warm("Go map", func() (sum int) {
				for _, q := range queries {
					r := records[q]
					sum += int(r.Code) + len(r.Text)
				}
				return sum
			})
		case "Keywords":
			contenders = append(contenders, warm("switch", func() int { return sumBySwitch(queries) }))
		case "Chinese":
			reader := vellumReader(keys, numbers)
			asBytes := bytes.Split([]byte(strings.Join(queries, " ")), []byte(" "))
			contenders = append(contenders, warm("vellum", func() (sum int) {
				for _, q := range asBytes {
					n, _, _ := reader.Get(q)
					sum += int(n)
				}
				return sum
			}))
		}
		must(row(fmt.Sprintf("%s (%d)", t.name, len(keys)), 3*b.rounds, len(queries), contenders...))
		total := fast.sum(queries)
		must(row("  compact", b.rounds, len(queries), warm("Contains", func() int {
			if slices.ContainsFunc(queries, func(q string) bool { return !compact.dict.Contains(q) }) {
				return -1
			}
			return total
		}), warm("Get", func() int { return compact.sum(queries) })))
		if t.name == "Hosts" {
			text := len(strings.Join(keys, ""))
			for i, key := range keys {
				keys[i] = key[:len(key)/2] + "0" + key[len(key)/2+1:]
			}
			queries = shuffled(keys) // which the contenders see too
			must(row("  misses", 3*b.rounds, len(queries), contenders...))
			file, _ := fast.dict.MarshalBinary()
			fmt.Printf("    %d bytes of keys, %d of tables\n", text, len(file))
		}
	}
}

// suffixRules returns the rules that x/net's tables were made from, which its tests hold.
func suffixRules() (rules []string) {
	dir := must(exec.Command("go", "list", "-f", "{{.Dir}}", "golang.org/x/net/publicsuffix").Output())
	source := must(os.ReadFile(strings.TrimSpace(string(dir)) + "/table_test.go"))
	list, _, _ := strings.Cut(string(source), "\n}")
	for _, m := range regexp.MustCompile(`"(.+)",`).FindAllStringSubmatch(list, -1) {
		rules = append(rules, m[1])
	}
	return rules
}

// suffixes races the example in tools/examples/publicsuffix against x/net.
func (b *bench) suffixes() {
	rules := suffixRules()
	var all, common []string
	for i, rule := range rules {
		domain := strings.NewReplacer("*", "any", "!", "").Replace(rule)
		_, parent, _ := strings.Cut(domain, ".")
		all = append(all, domain, "example."+domain, "www.example."+domain, "x"+domain, "other."+cmp.Or(parent, "unlisted"), cmp.Or(parent, "unlisted"))
		common = append(common, []string{"", "www."}[i%2]+b.words[i*7%len(b.words)]+[]string{".com", ".org", ".com", ".de", ".co.uk"}[i%5])
	}
	for _, domain := range all {
		if want, _ := publicsuffix.PublicSuffix(domain); bakedSuffix(domain) != want {
			log.Panicf("the public suffix of %s is %s, not %s", domain, want, bakedSuffix(domain))
		}
	}
	fmt.Printf("\nPublic suffixes by %d rules: time a domain\n", len(rules))
	for i, domains := range [][]string{shuffled(all), shuffled(common)} {
		lengths := func(suffix func(string) string) func() int {
			return func() (sum int) {
				for _, domain := range domains {
					sum += len(suffix(domain))
				}
				return sum
			}
		}
		xnet := func(domain string) string { suffix, _ := publicsuffix.PublicSuffix(domain); return suffix }
		must(row([]string{"around every rule", "under common suffixes"}[i], 3*b.rounds, len(domains), warm("example", lengths(bakedSuffix)), warm("x/net", lengths(xnet))))
	}
}
