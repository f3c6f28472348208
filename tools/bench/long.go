package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// once runs a command under GNU time, and prints its cost with the start of its answer and its last note.
func (b *bench) once(label string, args ...string) {
	var stdout, stderr strings.Builder
	costs := filepath.Join(b.temp, "costs")
	cmd := exec.Command("/usr/bin/time", append([]string{"-q", "-o", costs, "-f", "%e %U %S %M"}, args...)...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		log.Panicf("%s: %v: %s", label, err, &stderr)
	}
	text := must(os.ReadFile(costs))
	var wall, user, system, kilobytes float64
	must(fmt.Sscan(string(text), &wall, &user, &system, &kilobytes))
	first, _, _ := strings.Cut(stdout.String(), "\n")
	notes := strings.Split(strings.TrimSpace(stderr.String()), "\n")
	fmt.Printf("  %-28s  %s, %s of CPU, %.0f MB; %d lines from %.40q; %.200s\n",
		label, format(wall), format(user+system), kilobytes/1000, strings.Count(stdout.String(), "\n"), first, notes[len(notes)-1])
}

// longJobs runs each of the jobs that are too long to repeat.
func (b *bench) longJobs() {
	rng := rand.New(rand.NewPCG(1, 1))
	uuids := must(b.file(repeat(1_000_000, func() string {
		return fmt.Sprintf("%08x-%04x-%04x-%04x-%012x,%d", rng.Uint32(), rng.IntN(1<<16), rng.IntN(1<<16), rng.IntN(1<<16), rng.Int64N(1<<48), rng.IntN(1000))
	})))
	fmt.Println("\nSingle runs")
	for _, command := range []string{
		"rect largest --threads 1", "boggle best 3x3 --seed 1", "boggle best 3x4 --seed 1", "boggle best 4x4 --seed 1 --timeout 0",
		"boggle prove 3x3 --min-score 500 --threads 1", "boggle prove 3x4 --min-score 1500 --threads 1 --shard 1/30",
		"scrabble learn --games 2000 --threads 1 -o " + filepath.Join(b.temp, "leaves.csv"),
	} {
		b.once(command, append(append([]string{b.lexsolve}, strings.Fields(command)...), "--words", b.list)...)
	}
	if b.hybrid != "" {
		b.once("hybrid-boggle, 3x3 at 500", b.hybrid, b.list, "3x3", "500")
	}
	b.once("crossword make 15x15 on en", b.lexsolve, "crossword", "make", "15x15", "--threads", "1", "--theme", "harvest moon, over the moon, moonstruck, moonlights")
	for _, job := range []struct{ label, command, list string }{
		{"Debian's wpolish", "generate", "/usr/share/dict/polish"},
		{"a million UUIDs, with values", "generate --exact --format csv --column 1 --value 2 --value-type int", uuids},
		{"Debian's hunspell-ru", "words --affixes", "/usr/share/hunspell/ru_RU.dic"},
	} {
		args := append(append([]string{b.lexbake()}, strings.Fields(job.command)...), job.list)
		if args[1] == "generate" {
			args = append(args, "--package", "p", "-o", "-")
		}
		if _, err := os.Stat(job.list); err != nil {
			fmt.Printf("  %s is absent\n", job.list)
		} else {
			b.once(job.label, args...)
		}
	}
}
