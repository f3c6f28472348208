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
	"github.com/lexbake/lexbake/gen/wordlist"
)

const cBoard = root + "/tools/firmware/c/"

// A cSet is C source with the function lookup.
type cSet struct{ name, source string }

const cLookup = "\n#include <stdbool.h>\nbool lookup(const char *s, size_t len) "

// bakedC returns a header of the words, each with a number, and a lookup with the given body.
func bakedC(name string, words []string, opts gen.Options, body string) (cSet, error) {
	var header strings.Builder
	file := emit.Options{ValueType: "uint16"}
	for i, word := range words {
		if strings.Contains(body, "dict_get") {
			file.Values = append(file.Values, wordlist.Entry{Word: word, Value: fmt.Sprint(i % 1000)})
		}
	}
	dict, err := gen.Build(words, opts)
	if err == nil {
		err = emit.C(&header, dict, file)
	}
	return cSet{name, header.String() + cLookup + "{ " + body + " }\n"}, err
}

// cSets returns Lexbake's headers for the words and, with peers, gperf's table and a sorted array.
func (b *bench) cSets(words []string, withPeers bool) (sets []cSet, err error) {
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
		set, err := bakedC(c.name, words, c.opts, c.body)
		if sets = append(sets, set); err != nil {
			return nil, err
		}
	}
	if !withPeers {
		return sets, nil
	}
	list, err := b.file(words)
	if err != nil {
		return nil, err
	}
	table, _, err := process("gperf", wallTime, list, "gperf", "-C", "-l").run()
	return append(sets,
		cSet{"gperf", libc + table + cLookup + "{ return in_word_set(s, len) != NULL; }\n"},
		cSet{"bsearch", libc + `static const char *const words[] = {"` + strings.Join(words, `","`) + `"};
static int compare(const void *s, const void *word) { return strcmp(s, *(const char *const *)word); }` +
			cLookup + "{ return bsearch(s, words, sizeof words / sizeof *words, sizeof *words, compare) != NULL; }\n"}), err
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

// flashOf returns the bytes of code and data that a compiler gives a program that is only lookup.
func (b *bench) flashOf(size string, cc ...string) (int, error) {
	alone := filepath.Join(b.temp, "alone.elf")
	if err := command(append(cc, "-nostartfiles", "-Wl,-e,lookup", "-o", alone)...); err != nil {
		return 0, err
	}
	sizes, _, err := process(size, wallTime, "", size, alone).run()
	var text, data int
	if err == nil {
		_, err = fmt.Sscan(sizes[strings.IndexByte(sizes, '\n')+1:], &text, &data)
	}
	return text + data, err
}

// emulate returns what c/device.c finds: the mean ticks of a look-up, and its most stack.
func emulate(queries string, args ...string) (ticks float64, stack int, err error) {
	output, _, err := process(args[0], wallTime, queries, args...).run()
	var lines float64
	if err == nil {
		_, err = fmt.Sscan(output, &lines, &ticks, &stack)
	}
	return ticks / lines, stack, err
}

// onDevices describes what a set costs here, on a Cortex-M0 and, if it fits, on an ATmega328P.
func (b *bench) onDevices(set cSet, queries string) (string, error) {
	source, err := b.writeC(set)
	program, flags := filepath.Join(b.temp, "whole.elf"), []string{"-w", "-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections", "-I" + cBoard, source}
	arm := slices.Concat([]string{"arm-none-eabi-gcc", "-Os", "-mcpu=cortex-m0", "-mthumb"}, flags)
	avr := slices.Concat([]string{"avr-gcc", "-Os", "-mmcu=atmega328p"}, flags)
	here, err1 := b.flashOf("size", slices.Concat([]string{"cc", "-O2", "-no-pie"}, flags)...)
	flash, err2 := b.flashOf("arm-none-eabi-size", arm...)
	err3 := command(append(arm, "-nostartfiles", "-T", cBoard+"cortex_m.ld", "-Wl,--defsym=flash_size=4M", cBoard+"cortex_m.c", "c/device.c", "-o", program)...)
	// This board runs a Cortex-M0's code, and has room. With -icount an instruction takes 64 ns, and a tick 40.
	ticks, stack, err4 := emulate(queries, "qemu-system-arm", "-M", "mps2-an385", "-icount", "shift=6", "-display", "none", "-serial", "none", "-monitor", "none", "-semihosting", "-kernel", program)
	if err := errors.Join(err, err1, err2, err3, err4); err != nil {
		return "", err
	}
	text := fmt.Sprintf("%-12s %8d bytes here; M0: %7d bytes, %4.0f instructions, stack %3d", set.name, here, flash, ticks*40/64, stack)
	// The peers' tables are in RAM there. Some of that must be left for the stack.
	if command(append(avr, "-Wl,--defsym=__DATA_REGION_LENGTH__=1850", cBoard+"avr.c", "c/device.c", "-o", program)...) != nil {
		return text + "; does not fit the ATmega", nil
	}
	ticks, _, err = emulate(queries, filepath.Join(b.temp, "simulator"), program)
	return fmt.Sprintf("%s; ATmega: %5.0f cycles", text, ticks), err
}

func (b *bench) cHeader() error {
	fmt.Println("\nThe C header: time a look-up here at -O2, and on devices at -Os; half of the queries are words")
	if err := command("cc", "-O2", cBoard+"simulator.c", "-lsimavr", "-o", filepath.Join(b.temp, "simulator")); err != nil {
		return err
	}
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
		sets, err1 := b.cSets(words, n <= 10_000)
		all, err2 := b.file(queries)
		some, err3 := b.file(queries[:200])
		if err := errors.Join(err1, err2, err3); err != nil {
			return err
		}
		var contenders []contender
		for _, set := range sets {
			timed, err1 := b.timedC(set, all)
			costs, err := b.onDevices(set, some)
			if err := errors.Join(err, err1); err != nil {
				return err
			}
			fmt.Printf("  %-14s  %s\n", fmt.Sprint(n, " words"), costs)
			contenders = append(contenders, timed)
		}
		if _, err := row("", 5*b.rounds, len(queries), contenders...); err != nil {
			return err
		}
	}
	return nil
}
