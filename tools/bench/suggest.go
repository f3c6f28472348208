package main

import (
	"fmt"
	"log"
	"os"
	"regexp"
	"strings"

	"github.com/lexbake/lexbake/dictdata/en"
)

const misspellings = "/usr/lib/python3/dist-packages/codespell_lib/data/dictionary.txt"

// suggestions counts how often the first suggestion is right, for misspellings that the costs were not fitted to.
func (b *bench) suggestions() {
	text, err := os.ReadFile(misspellings)
	if err != nil {
		fmt.Printf("\n%s, of Debian's codespell, is absent\n", misspellings)
		return
	}
	var wrong, right []string
	usable := 0
	for _, pair := range regexp.MustCompile(`(?m)^([a-z]+)->([a-z]+)$`).FindAllStringSubmatch(string(text), -1) {
		if en.Dict.Contains(pair[1]) || !en.Dict.Contains(pair[2]) {
			continue
		}
		if usable++; usable%12 == 6 { // the costs come from 0 and 1
			wrong, right = append(wrong, pair[1]), append(right, pair[2])
		}
	}
	path := must(b.file(wrong))
	fmt.Printf("\nThe first suggestion, for %d of %d misspellings\n", len(wrong), usable)
	for _, c := range []contender{
		process("lexsolve", wallTime, path, "xargs", "-n1", "sh", "-c", `echo "$("$0" word suggest --limit 1 "$1")"`, b.lexsolve),
		process("hunspell", wallTime, path, "sh", "-c", `hunspell -a -d en_US | sed -n '1d; /./{s/^& [^:]*: //; s/,.*//; p}'`),
	} {
		output, took, err := c.run()
		firsts, hits := strings.Split(strings.TrimSuffix(output, "\n"), "\n"), 0
		if err != nil || len(firsts) != len(right) {
			log.Panicf("%s gave %d answers, and the error %v", c.name, len(firsts), err)
		}
		for i, first := range firsts {
			if first == right[i] {
				hits++
			}
		}
		fmt.Printf("  %-28s  %d right, %s a word\n", c.name, hits, format(took.Seconds()/float64(len(right))))
	}
}
