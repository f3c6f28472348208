package ctest

import (
	"fmt"
	"math/rand/v2"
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

const preamble = `#include <string.h>
#include "console.h"
#ifdef __AVR__
#define COMPARE strcmp_P
#else
#define COMPARE strcmp
#endif
typedef enum { RED = 5, lexbake_green = -1 } color;
`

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
	program := f.write("values.c", preamble+includes+"void program_main(void) {\n"+checks+"write_text(\"done\");\n}\n")
	for _, run := range []target{hostC, hostCpp, avr} {
		if got := run(f, program, ""); got != "done" {
			t.Errorf("lines that failed: %s", got)
		}
	}
}

func TestRecords(t *testing.T) {
	f, keys := newFolder(t), []string{"Fe", "O"}
	fields := []wordlist.Field{{Name: "name"}, {Name: "class", Type: "color"}, {Name: "atomic-mass", Type: "float32"}, {Name: "lexbake_z", Type: "int"}}
	entries := []wordlist.Entry{
		{Word: "Fe", Record: [][]string{{"iron"}, {"RED"}, {"55.5"}, {"26"}, {"2", "-3"}, {"ferrum", "rum"}, {}}},
		{Word: "O", Record: [][]string{{"oxygen"}, {""}, {"16"}, {"8"}, {}, {"air"}, {}}},
		{Word: "O", Record: [][]string{{"ozone"}, {"RED"}, {"48"}, {"24"}, {"-2"}, {}, {}}},
	}
	lists := []wordlist.Field{{Name: "states", Type: "[]int8"}, {Name: "names", Type: "[]string"}, {Name: "none", Type: "[]float"}}
	f.bake(keys, gen.Options{Exact: true}, emit.Options{Name: "d", Values: entries, Fields: append(fields[:4:4], lists...), Multi: true})
	f.bake(keys, gen.Options{Exact: true, Layout: gen.Fast}, emit.Options{Name: "own", Fields: fields, ValueType: "atom",
		Values: []wordlist.Entry{{Word: "Fe", Record: entries[0].Record[:4]}, {Word: "O", Record: entries[1].Record[:4]}}})
	f.bake(keys[:1], gen.Options{Exact: true}, emit.Options{Name: "bare", Fields: lists[:1], Values: []wordlist.Entry{{Word: "Fe", Record: entries[0].Record[4:5]}}})
	program := f.write("records.c", preamble+`typedef struct { const char *name; color class_; float atomic_mass; long lexbake_z; } atom;
#include "d.h"
#include "own.h"
#include "bare.h"
#define CHECK(condition) if (!(condition)) write_number(__LINE__)
void program_main(void) {
    d_value v[3];
    atom e;
    bare_list list;
    CHECK(d_get("Fe", 2, v) && !COMPARE("iron", v->name) && v->class_ == RED && v->atomic_mass == 55.5F && v->lexbake_z == 26);
    CHECK(v->states.count == 2 && d_states_item(&v->states, 1) == -3 && d_states_item(&v->states, 2) == 0 && v->none.count == 0);
    CHECK(v->names.count == 2 && !COMPARE("ferrum", d_names_item(&v->names, 0)) && !COMPARE("rum", d_names_item(&v->names, 1)));
    CHECK(d_values("O", 1, v, 3) == 2 && v[0].class_ == 0 && v[0].states.count == 0 && !COMPARE("ozone", v[1].name) && d_states_item(&v[1].states, 0) == -2);
    CHECK(d_values("O", 1, NULL, 0) == 2 && d_values("o", 1, v, 3) == 0 && d_none_item(&v->none, 0) == 0);
    CHECK(own_get("O", 1, &e) && !COMPARE("oxygen", e.name) && e.lexbake_z == 8 && own_get_suffix("CaFe", 4, &e) == 2 && e.class_ == RED);
    CHECK(bare_get("Fe", 2, &list) && list.count == 2 && bare_item(&list, 0) == 2);
    write_text("done");
}
`)
	for _, run := range []target{hostC, hostCpp, avr} {
		if got := run(f, program, ""); got != "done" {
			t.Errorf("lines that failed: %s", got)
		}
	}
}

func TestEditsMakeTheValues(t *testing.T) {
	f, rng := newFolder(t), rand.New(rand.NewPCG(1, 1))
	keys := slices.Compact(slices.Sorted(slices.Values(randomWords(rng, []rune("abеё"), 300))))
	var entries []wordlist.Entry
	var input, want strings.Builder
	for i, ending := range randomWords(rng, []rune("\ue000abеё"), len(keys)) {
		runes := []rune(keys[i])
		entries = append(entries, wordlist.Entry{Word: keys[i], Value: string(runes[:rng.IntN(len(runes)+1)]) + ending})
		fmt.Fprintf(&input, "-%s\n", keys[i])
		fmt.Fprintf(&want, "-%s\n", entries[i].Value)
	}
	f.bake(keys, gen.Options{Exact: true}, emit.Options{Name: "d", Values: entries})
	program := f.write("edits.c", `#include "console.h"
#include "d.h"
void program_main(void) {
    char line[64];
    for (int len; (len = read_line(line, 63)) >= 0; write_text("\n")) {
        size_t erase = 0;
        const char *ending = "?";
        d_edit_suffix(line, (size_t)len, &erase, &ending);
        line[(size_t)len - erase] = 0;
        write_text(line);
        write_text(ending);
    }
}
`)
	if diff := cmp.Diff(want.String()+"zzz?\n", hostC(f, program, input.String()+"zzz\n")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// With no help from the linker, a program has only the tables for what it calls, beside those of membership.
func TestUnusedTablesCostNoFlash(t *testing.T) {
	f, words := newFolder(t), slices.Collect(ensmall.Dict.Words())
	for _, c := range []struct {
		layout      gen.Layout
		call, flags string
		want        []string
	}{
		{gen.Compact, "d_contains(s, 3)", "-Os", []string{"bits"}},
		{gen.Fast, "d_contains(s, 3)", "-Os", []string{"keys"}},
		{gen.Fast, "d_has_prefix(s, 3)", "-Wl,--gc-sections", []string{"bits"}},
		{gen.Compact, "d_longest_suffix(s, 3)", "-Wl,--gc-sections", []string{"suffixes"}},
		{gen.Compact, "d_heaviest(s, 3, 0, (size_t)*s)", "-Os", []string{"bits", "levels"}},
	} {
		d, err := gen.BuildWeighted(words, append(make([]float64, len(words)-1), 1), gen.Options{Layout: c.layout})
		if err != nil {
			t.Fatal(err)
		}
		f.writeHeader(d, emit.Options{Name: "d"})
		f.run("", "arm-none-eabi-gcc", "-Os", "-mcpu=cortex-m0", "-nostdlib", "-e", "one", c.flags, "-o", f.path("one"),
			f.write("one.c", "#include \"d.h\"\nsize_t one(const char *s) { return "+c.call+"; }\n"))
		var got []string
		for _, m := range regexp.MustCompile(`(?m)_[0-9a-f]{8}_(bits|keys|suffixes|levels)$`).FindAllStringSubmatch(f.run("", "arm-none-eabi-nm", f.path("one")), -1) {
			got = append(got, m[1])
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s in layout %s (-want +got):\n%s", c.call, c.layout, diff)
		}
	}
}

// testdata/version1.h is never regenerated. Its list is tap and top, with the values 1 and 2.
func TestAnEarlierHeaderSharesAProgram(t *testing.T) {
	f := newFolder(t)
	entries := []wordlist.Entry{{Word: "tap", Value: "1"}, {Word: "top", Value: "2"}}
	for _, name := range []string{"words", "other"} {
		f.bake([]string{"tap", "top"}, gen.Options{}, emit.Options{Name: name, Values: entries, ValueType: "int"})
	}
	const check = "(void) { int32_t a = 0, b = 0; return words_get(\"top\", 3, &a) && other_get(\"tap\", 3, &b) && a == 2 && b == 1; }\n"
	f.run("", slices.Concat([]string{"gcc", "-std=c99", "-Itestdata", "-o", f.path("both"),
		f.write("old.c", "#include \"version1.h\"\n#include \"other.h\"\nint earlier"+check),
		f.write("new.c", "#include \"words.h\"\n#include \"other.h\"\nint earlier(void);\nint later"+check+"int main(void) { return !(earlier() && later()); }\n")}, strict)...)
	f.run("", f.path("both"))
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
		if m[1] == "d_edit_suffix" && strings.Contains(string(header), "#define D_EDITS 0") {
			continue
		}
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
	for _, c := range []struct {
		words     int
		opts      gen.Options
		valueType string
	}{
		{len(words), gen.Options{Layout: gen.Compact, KeepOrder: true, LooseSpaces: true}, "float"},
		{1, gen.Options{Layout: gen.Fast}, "float"},
		{len(words), gen.Options{Layout: gen.Fast, IgnoreASCIICase: true}, "string"},
	} {
		d, err := gen.BuildWeighted(words[:c.words], make([]float64, c.words), c.opts)
		if err != nil {
			t.Fatal(err)
		}
		f.writeHeader(d, emit.Options{Name: "d", Values: entries[:c.words], ValueType: c.valueType})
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
	words := strings.Fields(string(text))
	for goal, stride := range map[string]int{"run-cortex-m": 1, "run-avr": 23} { // the second emulator is slow
		input := "AB\nzzz\n77\n2048\n" + strings.Repeat("a", 65) + "\n"
		want := "9 words: abide ability able abort about ...\nno word starts so\n" + words[77] + " 77\nno word has that number\nthat line is too long\n"
		for i := 0; i < len(words); i += stride {
			input, want = input+words[i][:4]+"\r\n", want+fmt.Sprintln(words[i], i)
		}
		f := newFolder(t)
		if diff := cmp.Diff(want, f.run(input, "make", "-s", "--no-print-directory", "-C", "../c", goal, "OUT="+f.dir)); diff != "" || len(words) != 2048 {
			t.Errorf("%s (-want +got):\n%s", goal, diff)
		}
	}
}

func TestAutocorrectExample(t *testing.T) {
	const input = "Teh freinds, wiht alot of lenghts.\ntehran recieved teh\n"
	const want = "The friends, with a lot of lengths.\ntehran received teh\n"
	for _, goal := range []string{"run-cortex-m", "run-avr"} {
		f := newFolder(t)
		if diff := cmp.Diff(want, f.run(input, "make", "-s", "--no-print-directory", "-C", "../c", goal, "OUT="+f.dir, "PROGRAM=autocorrect.c")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", goal, diff)
		}
	}
}
