package main

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// launch is a contender that times a whole short process, with no pipes to set
// up. It has no answer.
func launch(name string, args ...string) contender {
	return call(name, func() (string, error) { return "", exec.Command(args[0], args[1:]...).Run() })
}

func (b *bench) startUp() {
	empty := must(b.program("empty"))
	untagged := must(b.program("untagged"))
	// How a binary was written decides how the system caches it, which can move
	// its start-up by a tenth. So all three run from copies.
	lexsolve := b.lexsolve
	for i, path := range []*string{&empty, &lexsolve, &untagged} {
		*path = b.write(fmt.Sprint("copy", i), string(must(os.ReadFile(*path))))
	}
	fmt.Println("\nOne whole run on the baked tables, by the wall clock; untagged is a plain go build")
	for _, command := range []string{"boggle solve tnea/oirs/lduh/wecp", "boggle solve pers/latg/sine/ters", "rect find 4x4"} {
		tagged, plain := append([]string{lexsolve}, strings.Fields(command)...), append([]string{untagged}, strings.Fields(command)...)
		must(race(1, process("lexsolve", wallTime, "", tagged...), process("untagged", wallTime, "", plain...)))
		must(row(strings.TrimPrefix(command, "boggle "), 60*b.rounds, 1, launch("empty", empty), launch("lexsolve", tagged...), launch("untagged", plain...)))
	}
}

func (b *bench) rectangles() {
	baseline := must(b.program("baseline"))
	count := func(name string, c clock, list, size, threads string) contender {
		return process(name, c, "", b.lexsolve, "rect", "count", size, "--words", list, "--threads", threads)
	}
	fmt.Println("\nrect count: CPU time of the whole process with list loading, on one thread")
	var logs, rows float64
	for _, job := range [][2]string{{b.list, "3x8"}, {b.list, "4x4"}, {b.list, "4x11"}, {b.list, "6x12"}, {filepath.Join(b.lists, "sgb-words.txt"), "5x5"}} {
		list, size := job[0], job[1]
		if _, err := os.Stat(list); err != nil {
			fmt.Printf("  %s is absent\n", list)
			continue
		}
		r, c, _ := strings.Cut(size, "x")
		times := must(row(filepath.Base(list)+" "+size, b.rounds, 1,
			count("lexsolve", cpuTime, list, size, "1"), process("baseline.c", cpuTime, "", baseline, "rect", list, r, c)))
		logs, rows = logs+math.Log(float64(times[1])/float64(times[0])), rows+1
	}
	fmt.Printf("  %-28s  %.2fx\n\nrect count: wall time\n", "geometric mean", math.Exp(logs/rows))
	must(row(filepath.Base(b.list)+" 4x9", b.rounds, 1, count("two threads", wallTime, b.list, "4x9", "2"), count("one", wallTime, b.list, "4x9", "1")))
}

// slow16 is among the slowest sets of 16 words that a search for slow ones found.
const slow16 = `aba ababababababababa aba bababababababababab a babababababababab babab ababababababababab
	baba ababababababba b bbab ba abababababbab ababa bababababababab`

func (b *bench) magicWords() {
	known := must(os.ReadFile(root + "/solver/magic/testdata/known.tsv"))
	count := func(k, words string) contender {
		return process("lexsolve", cpuTime, "", append([]string{b.lexsolve, "magic", "count", "--threads", "1", "-k", k}, strings.Fields(words)...)...)
	}
	fmt.Println("\nmagic count: CPU time of the whole process, on one thread")
	var slowest time.Duration
	lines := strings.Split(strings.TrimSpace(string(known)), "\n")[1:]
	for _, line := range lines {
		fields := strings.Split(line, "\t")
		times := must(race(b.rounds, count(fields[1], fields[0]), call("the known count", func() (string, error) { return fields[2] + "\n", nil })))
		slowest = max(slowest, times[0])
	}
	fmt.Printf("  %-28s  lexsolve %s\n", fmt.Sprintf("slowest of %d known cases", len(lines)), format(slowest.Seconds()))
	must(row("16 hard words of a and b", b.rounds, 1, count("1", slow16)))
}

// page times the page in a browser. It needs what "make test-web" does.
func (b *bench) page() {
	command("make", "-C", root, "web", "tools/web/node_modules/.package-lock.json")
	show("node", root+"/tools/web/browser/bench.js")
}
