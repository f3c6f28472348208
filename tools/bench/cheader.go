package main

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/emit"
	"github.com/lexbake/lexbake/gen/wordlist"
)

const cBoard = root + "/tools/firmware/c/"

// A cSet is C source with the function lookup.
type cSet struct{ name, source string }

const cLookup = "\n#include <stdbool.h>\nbool lookup(const char *s, size_t len) "

// bakedC returns a header of the words, each with a number, and a lookup with the given body.
func bakedC(name string, words []string, opts gen.Options, body string) cSet {
	var header strings.Builder
	file := emit.Options{ValueType: "uint16"}
	for i, word := range words {
		if strings.Contains(body, "dict_get") {
			file.Values = append(file.Values, wordlist.Entry{Word: word, Value: fmt.Sprint(i % 1000)})
		}
	}
	check(emit.C(&header, must(gen.Build(words, opts)), file))
	return cSet{name, header.String() + cLookup + "{ " + body + " }\n"}
}

// cSets returns Lexbake's headers for the words and, with peers, gperf's table and a sorted array.
func (b *bench) cSets(words []string, withPeers bool) (sets []cSet) {
	const libc = "#include <stdlib.h>\n#include <string.h>\n"
	const contains, get = "return dict_contains(s, len);", "volatile dict_value v; return dict_get(s, len, (dict_value *)&v) && v < 1000;"
	fast, compact := gen.Options{Layout: gen.Fast, Exact: true}, gen.Options{Layout: gen.Compact, Exact: true}
	for _, c := range []struct {
		name, body string
		opts       gen.Options
	}{
		{"fast", contains, fast}, {"fast-get", get, fast}, {"fast-folded", contains, gen.Options{Layout: gen.Fast}},
		{"compact", contains, compact}, {"compact-get", get, compact}, {"smaller", contains, gen.Options{Layout: gen.Compact, Exact: true, Smaller: true}},
	} {
		sets = append(sets, bakedC(c.name, words, c.opts, c.body))
	}
	if !withPeers {
		return sets
	}
	list := must(b.file(words))
	table := output(list, "gperf", "-C", "-l")
	return append(sets,
		cSet{"gperf", libc + table + cLookup + "{ return in_word_set(s, len) != NULL; }\n"},
		cSet{"bsearch", libc + `static const char *const words[] = {"` + strings.Join(words, `","`) + `"};
static int compare(const void *s, const void *word) { return strcmp(s, *(const char *const *)word); }` +
			cLookup + "{ return bsearch(s, words, sizeof words / sizeof *words, sizeof *words, compare) != NULL; }\n"})
}

// timedC returns the contender that looks up the lines of a file.
func (b *bench) timedC(set cSet, queries string) contender {
	program := filepath.Join(b.temp, set.name)
	command("cc", "-O2", "-w", "c/timer.c", b.write(set.name+".c", set.source), "-o", program)
	return selfTimed(set.name, queries, program)
}

// flashOf returns the bytes of code and data that a compiler gives a program that is only lookup.
func (b *bench) flashOf(size string, cc ...string) int {
	alone := filepath.Join(b.temp, "alone.elf")
	command(append(cc, "-nostartfiles", "-Wl,-e,lookup", "-o", alone)...)
	_, sizes, _ := strings.Cut(output("", size, alone), "\n")
	var text, data int
	must(fmt.Sscan(sizes, &text, &data))
	return text + data
}

// emulate returns what c/device.c finds: the mean ticks of a look-up, and its most stack.
func emulate(queries string, args ...string) (ticks float64, stack int) {
	var lines float64
	must(fmt.Sscan(output(queries, args...), &lines, &ticks, &stack))
	return ticks / lines, stack
}

// onDevices describes what a set costs here, on a Cortex-M0 and, if it fits, on an ATmega328P.
func (b *bench) onDevices(set cSet, queries string) string {
	source := b.write(set.name+".c", set.source)
	program, flags := filepath.Join(b.temp, "whole.elf"), []string{"-w", "-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections", "-I" + cBoard, source}
	arm := slices.Concat([]string{"arm-none-eabi-gcc", "-Os", "-mcpu=cortex-m0", "-mthumb"}, flags)
	avr := slices.Concat([]string{"avr-gcc", "-Os", "-mmcu=atmega328p"}, flags)
	here := b.flashOf("size", slices.Concat([]string{"cc", "-O2", "-no-pie"}, flags)...)
	flash := b.flashOf("arm-none-eabi-size", arm...)
	command(append(arm, "-nostartfiles", "-T", cBoard+"cortex_m.ld", "-Wl,--defsym=flash_size=4M", cBoard+"cortex_m.c", "c/device.c", "-o", program)...)
	// This board runs a Cortex-M0's code, and has room. With -icount an instruction takes 64 ns, and a tick 40.
	ticks, stack := emulate(queries, "qemu-system-arm", "-M", "mps2-an385", "-icount", "shift=6", "-display", "none", "-serial", "none", "-monitor", "none", "-semihosting", "-kernel", program)
	text := fmt.Sprintf("%-12s %8d bytes here; M0: %7d bytes, %4.0f instructions, stack %3d", set.name, here, flash, ticks*40/64, stack)
	// The peers' tables are in RAM there. Some of that must be left for the stack.
	avr = append(avr, "-Wl,--defsym=__DATA_REGION_LENGTH__=1850", cBoard+"avr.c", "c/device.c", "-o", program)
	if exec.Command(avr[0], avr[1:]...).Run() != nil {
		return text + "; does not fit the ATmega"
	}
	ticks, _ = emulate(queries, filepath.Join(b.temp, "simulator"), program)
	return fmt.Sprintf("%s; ATmega: %5.0f cycles", text, ticks)
}

func (b *bench) cHeader() {
	fmt.Println("\nThe C header: time a look-up here at -O2, and on devices at -Os; half of the queries are words")
	command("cc", "-O2", cBoard+"simulator.c", "-lsimavr", "-o", filepath.Join(b.temp, "simulator"))
	rng := rand.New(rand.NewPCG(1, 1))
	for _, n := range []int{30, 100, 2048, 10_000, len(b.words)} {
		var words, queries []string
		for _, i := range rng.Perm(len(b.words))[:n] {
			words = append(words, b.words[i])
		}
		slices.Sort(words)
		for range 100_000 {
			word := words[rng.IntN(n)]
			if at := rng.IntN(len(word)); rng.IntN(2) == 0 {
				word = word[:at] + uniform(rng, 1) + word[at+1:]
			}
			queries = append(queries, word)
		}
		sets := b.cSets(words, n <= 10_000)
		all := must(b.file(queries))
		some := must(b.file(queries[:200]))
		var contenders []contender
		for _, set := range sets {
			timed := b.timedC(set, all)
			costs := b.onDevices(set, some)
			fmt.Printf("  %-14s  %s\n", fmt.Sprint(n, " words"), costs)
			contenders = append(contenders, timed)
		}
		must(row("", 5*b.rounds, len(queries), contenders...))
	}
}
