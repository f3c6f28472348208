package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/emit"
)

const cBoard = root + "/tools/firmware/c/"

// A cSet is C source with the function lookup.
type cSet struct{ name, source string }

// cSets returns Lexbake's two headers for the words and, with peers, gperf's table and a sorted array.
func (b *bench) cSets(words []string, withPeers bool) ([]cSet, error) {
	const signature = "\n#include <stdbool.h>\nbool lookup(const char *s, size_t len) "
	const libc = "#include <stdlib.h>\n#include <string.h>\n"
	var sets []cSet
	for _, name := range []string{"lexbake", "smaller"} {
		var header strings.Builder
		dict, err := gen.Build(words, gen.Options{Layout: gen.Compact, Smaller: name == "smaller"})
		if err == nil {
			err = emit.C(&header, dict, emit.Options{})
		}
		if err != nil {
			return nil, err
		}
		sets = append(sets, cSet{name, header.String() + signature + "{ return dict_contains(s, len); }\n"})
	}
	if !withPeers {
		return sets, nil
	}
	list, err := b.file(words)
	if err != nil {
		return nil, err
	}
	// Of its settings, one switch gives the least flash.
	table, _, err := process("gperf", wallTime, list, "gperf", "--readonly-tables", "--duplicates", "--null-strings", "--switch=1").run()
	return append(sets,
		cSet{"gperf", libc + table + signature + "{ return in_word_set(s, len) != NULL; }\n"},
		cSet{"bsearch", libc + `static const char *const words[] = {"` + strings.Join(words, `","`) + `"};
static int compare(const void *s, const void *word) { return strcmp(s, *(const char *const *)word); }` +
			signature + "{ return bsearch(s, words, sizeof words / sizeof *words, sizeof *words, compare) != NULL; }\n"}), err
}

func (b *bench) writeC(set cSet) (string, error) {
	path := filepath.Join(b.temp, set.name+".c")
	return path, os.WriteFile(path, []byte(set.source), 0o666)
}

// timedC returns the contender that looks up the lines of a file.
func (b *bench) timedC(set cSet, queries string) (contender, error) {
	source, err := b.writeC(set)
	program := strings.TrimSuffix(source, ".c")
	return selfTimed(set.name, queries, program), errors.Join(err, command("cc", "-O2", "-w", "c/timer.c", source, "-o", program))
}

// onCortexM describes the flash and RAM that a set adds to a program.
func (b *bench) onCortexM(set cSet, queries string) (string, error) {
	source, err := b.writeC(set)
	cc := []string{"arm-none-eabi-gcc", "-w", "-Os", "-mcpu=cortex-m3", "-mthumb", "-ffunction-sections", "-fdata-sections", "-nostartfiles", "-Wl,--gc-sections", source}
	alone, whole := filepath.Join(b.temp, "alone.elf"), filepath.Join(b.temp, "whole.elf")
	err = errors.Join(err, command(slices.Concat(cc, []string{"-e", "lookup", "-o", alone})...),
		command(slices.Concat(cc, []string{"-I" + cBoard, "-T", cBoard + "cortex_m.ld", "-Wl,--defsym=flash_size=4M", cBoard + "cortex_m.c", "c/stack.c", "-o", whole})...))
	if err != nil {
		return "", err
	}
	sizes, _, err1 := process("size", wallTime, "", "arm-none-eabi-size", alone).run()
	stack, _, err2 := process("qemu", wallTime, queries, "qemu-system-arm", "-M", "mps2-an385", "-display", "none", "-serial", "none", "-monitor", "none", "-nic", "none", "-semihosting", "-kernel", whole).run()
	if err := errors.Join(err1, err2); err != nil {
		return "", err
	}
	fields := strings.Fields(sizes)
	return fmt.Sprintf("%s: flash %s, variables %s+%s, stack %s", set.name, fields[6], fields[7], fields[8], stack), nil
}

func (b *bench) cHeader() error {
	fmt.Println("\nThe C header: bytes on a Cortex-M3 at -Os, and time a look-up here at -O2; half of the queries are words")
	rng := rand.New(rand.NewPCG(1, 1))
	for _, n := range []int{100, 2048, 10_000, len(b.words)} {
		var words, queries []string
		for _, i := range rng.Perm(len(b.words))[:n] {
			words = append(words, b.words[i])
		}
		slices.Sort(words)
		for range 100_000 {
			word := words[rng.IntN(n)]
			at := rng.IntN(len(word))
			queries = append(queries, word, word[:at]+uniform(rng, 1)+word[at+1:])
		}
		sets, err1 := b.cSets(words, n <= 10_000)
		all, err2 := b.file(queries)
		some, err3 := b.file(queries[:500])
		dict, err := gen.Build(words, gen.Options{Layout: gen.Compact})
		if err := errors.Join(err, err1, err2, err3); err != nil {
			return err
		}
		var contenders []contender
		for _, set := range sets {
			timed, err1 := b.timedC(set, all)
			memory, err := b.onCortexM(set, some)
			if err := errors.Join(err, err1); err != nil {
				return err
			}
			fmt.Printf("  %-28s  %s\n", fmt.Sprint(n, " words"), memory)
			contenders = append(contenders, timed)
		}
		queries = strings.Fields(strings.Join(queries, " "))
		if _, err := row("", 3*b.rounds, len(queries), append(contenders, looker("Go compact", queries, dict.Contains))...); err != nil {
			return err
		}
	}
	return nil
}
