package ctest

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/emit"
	"github.com/lexbake/lexbake/gen/wordlist"
)

func TestValues(t *testing.T) {
	// Each value stands before the C that it must equal.
	cases := map[string][]string{
		"string":  {"", `""`, "*/ \"q\" \\", `"*/ \"q\" \\"`, "ёж\n??/", `"ёж\n?\?/"`},
		"bool":    {"yes", "true", "no", "false"},
		"int":     {"-3", "-3", "40000", "40000", "0", "0"},
		"int32":   {"-2147483648", "INT32_MIN", "2147483647", "INT32_MAX"},
		"uint8_t": {"7", "7", "7", "7"},
		"int64":   {"-9223372036854775808", "INT64_MIN", "9223372036854775807", "INT64_MAX", "-1", "-1"},
		"uint64":  {"18446744073709551615", "UINT64_MAX", "18446744073709551614", "UINT64_MAX - 1"},
		"float":   {"0.1", "0.1", "-5", "-5.0", "1e30", "1e30"},
		"float32": {"0.1", "0.1F", "16777216", "16777216.0F"},
		"color":   {"RED", "RED", "lexbake_green", "lexbake_green"},
	}
	f, includes, checks := newFolder(t), "", ""
	for valueType, pairs := range cases {
		name := "of_" + valueType
		var words []string
		var entries []wordlist.Entry
		for pair := range slices.Chunk(pairs, 2) {
			word := string(rune('z' - len(words)))
			words, entries = append(words, word), append(entries, wordlist.Entry{Word: word, Value: pair[0]})
			equal := "v == " + pair[1]
			if valueType == "string" {
				equal = "!COMPARE(" + pair[1] + ", v)"
			}
			checks += fmt.Sprintf("{ %s_value v; if (%[1]s_get(\"?\", 1, &v) || !%[1]s_get(%q, 1, &v) || !(%s)) write_number(__LINE__); }\n", name, strings.ToUpper(word), equal)
		}
		f.bake(words, gen.Options{}, emit.Options{Name: name, Values: entries, ValueType: valueType})
		includes += fmt.Sprintf("#include \"%s.h\"\n", name)
	}
	program := f.write("values.c", `#include <string.h>
#include "console.h"
#ifdef __AVR__
#define COMPARE strcmp_P
#else
#define COMPARE strcmp
#endif
typedef enum { RED = 5, lexbake_green = -1 } color;
`+includes+"void program_main(void) {\n"+checks+"write_text(\"done\");\n}\n")
	for _, run := range []target{hostC, hostCpp, avr} {
		if got := run(f, program, ""); got != "done" {
			t.Errorf("lines that failed: %s", got)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const hostile = "*/ lexbake_x \\\n#error in\r??/\n#error in\u202e\\"
	f := newFolder(t)
	f.bake([]string{hostile}, gen.Options{Exact: true}, emit.Options{Name: "d", Notice: hostile, Sources: []emit.Source{{Name: hostile}}})
	program := f.write("notice.c", "#include \"console.h\"\n#include \"d.h\"\nvoid program_main(void) { write_text(D_NOTICE); }\n")
	for _, run := range []target{hostC, hostCpp} {
		if got := run(f, program, ""); got != hostile {
			t.Errorf("the notice is %q", got)
		}
	}
}

func TestSourceFilesShareOneCopy(t *testing.T) {
	f := newFolder(t)
	d := f.bake(slices.Collect(ensmall.Dict.Words()), gen.Options{}, emit.Options{Name: "d"})
	f.bake([]string{"zzz"}, gen.Options{}, emit.Options{Name: "other"})
	const include = "#include \"d.h\"\n#include \"other.h\"\n#include \"d.h\"\n"
	one := f.write("one.c", include+"int two(void);\nint main(void) { return !(d_contains(\"cat\", 3) && other_contains(\"zzz\", 3) && two()); }\n")
	two := f.write("two.cpp", include+"extern \"C\" int two(void) { return d_contains(\"dog\", 3) && !d_contains(\"zzz\", 3); }\n")
	bare := []string{"-ffunction-sections", "-fdata-sections", "-fno-exceptions", "-nostdlib", "-e", "main", "-Wl,--gc-sections"}
	for i, compiler := range [][]string{{"gcc"}, {"gcc", "-O2", "-flto"}, append([]string{"arm-none-eabi-gcc"}, bare...), append([]string{"avr-gcc", "-mmcu=atmega2560", "-lgcc"}, bare...)} {
		f.run("", slices.Concat(compiler[:1], []string{one, two, "-o", f.path("both")}, compiler[1:])...)
		program, _ := os.ReadFile(f.path("both"))
		if n := strings.Count(string(program), d.V1.Bits); n != 1 {
			t.Errorf("%s: %d copies of the tables", compiler, n)
		}
		if i < 2 {
			f.run("", f.path("both"))
		}
	}
}

// useAll has every function of d.h, with and without a value.
func useAll(f folder) string {
	header, _ := os.ReadFile(f.path("d.h"))
	program := "#include \"d.h\"\n"
	for _, m := range regexp.MustCompile(`(?m)^static inline .* (d_\w+)\(.*\);$`).FindAllStringSubmatch(string(header), -1) {
		program += fmt.Sprintf("__typeof__(%s) *const use_%[1]s = %[1]s;\n", m[1])
	}
	return f.write("all.c", program)
}

func TestNoLibraryCallsOrWritableData(t *testing.T) {
	f := newFolder(t)
	var entries []wordlist.Entry
	words := []string{"가각", "ας", "σα b", "ệ\u0316"}
	for i, w := range words {
		entries = append(entries, wordlist.Entry{Word: w, Value: fmt.Sprint(i, ".5")})
	}
	for _, n := range []int{1, len(words)} {
		f.bake(words[:n], gen.Options{KeepOrder: true, LooseSpaces: true}, emit.Options{Name: "d", Values: entries[:n], ValueType: "float"})
		for _, cpu := range []string{"-mcpu=cortex-m0", "-mcpu=cortex-m4"} {
			for _, level := range []string{"-O0", "-Os", "-O2", "-O3"} {
				f.run("", slices.Concat([]string{"arm-none-eabi-gcc", "-std=c99", "-mthumb", cpu, level, "-c", useAll(f), "-o", f.path("all.o")}, strict)...)
				symbols := f.run("", "arm-none-eabi-nm", f.path("all.o"))
				if bad := regexp.MustCompile(`(?m) [UBbDdC] .*$`).FindAllString(symbols, -1); bad != nil || !strings.Contains(symbols, "use_d_get") {
					t.Errorf("%s %s: %q", cpu, level, bad)
				}
			}
		}
	}
}

// stackOf returns the most stack that a function takes with those that it calls, from gcc's call graph.
func stackOf(graph, function string) (most int) {
	for _, m := range regexp.MustCompile(`sourcename: "`+regexp.QuoteMeta(function)+`" targetname: "([^"]+)"`).FindAllStringSubmatch(graph, -1) {
		most = max(most, stackOf(graph, m[1]))
	}
	own, _ := strconv.Atoi(regexp.MustCompile(`title: "` + regexp.QuoteMeta(function) + `" .*?\\n(\d+) bytes`).FindStringSubmatch(graph)[1])
	return own + most
}

func TestMembershipIsSmall(t *testing.T) {
	for name, words := range map[string][]string{"en": slices.Collect(en.Dict.Words()), "ru": slices.Collect(ru.Dict.Words())} {
		f := newFolder(t)
		f.bake(words, gen.Options{Folds: map[string]map[rune]rune{"ru": {'ё': 'е'}}[name]}, emit.Options{Name: "d"})
		program := f.write("one.c", "#define D_EXTERN\n#include \"d.h\"\nbool one(const char *s, size_t len) { return d_contains(s, len); }\n")
		for _, cpu := range []string{"cortex-m0", "cortex-m3"} {
			f.run("", "arm-none-eabi-gcc", "-mthumb", "-mcpu="+cpu, "-Os", "-fcallgraph-info=su", "-c", program, "-o", f.path("one.o"))
			graph, _ := os.ReadFile(f.path("one.ci"))
			code, _ := strconv.Atoi(strings.Fields(f.run("", "arm-none-eabi-size", f.path("one.o")))[6])
			stack := stackOf(string(graph), "one")
			if t.Logf("%s on %s: %d bytes of code, %d of stack", name, cpu, code, stack); code == 0 || code >= 1500 || stack >= 128 {
				t.Error("that is over 1,500 or 128")
			}
		}
	}
}

func TestRecoveryExample(t *testing.T) {
	text, err := os.ReadFile("../c/words.txt")
	if err != nil {
		t.Fatal(err)
	}
	input := "AB\nzzz\n77\n2048\n" + strings.Repeat("a", 65) + "\n"
	words := strings.Fields(string(text))
	want := "9 words: abide ability able abort about ...\nno word starts so\n" + words[77] + " 77\nno word has that number\nthat line is too long\n"
	for i, word := range words {
		input, want = input+word[:4]+"\r\n", want+fmt.Sprintln(word, i)
	}
	for _, goal := range []string{"run-cortex-m", "run-avr"} {
		f := newFolder(t)
		if diff := cmp.Diff(want, f.run(input, "make", "-s", "--no-print-directory", "-C", "../c", goal, "OUT="+f.dir)); diff != "" || len(words) != 2048 {
			t.Errorf("%s (-want +got):\n%s", goal, diff)
		}
	}
}
