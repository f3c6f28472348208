package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestCHeaderIsCheckedAndKept(t *testing.T) {
	folder(t, map[string]string{"words.txt": "tap\ntop\n", "mine.h": "int mine;\n"})
	const command = "generate words.txt --lang c --name words -o words.h"
	lexbake(t, 1, command+" --check")
	lexbake(t, 0, command)
	header := contents(t)["words.h"]
	for _, want := range []string{"layout compact", `"words.txt", SHA-256`, "words_contains(const char *s, size_t len)", "#define WORDS_COUNT 2UL"} {
		if !strings.Contains(header, want) {
			t.Errorf("the header lacks %s", want)
		}
	}
	write(t, "words.txt", "tap\r\ntop\r\n")
	write(t, "words.h", strings.ReplaceAll(header, "\n", "\r\n"))
	lexbake(t, 0, command+" --check")
	write(t, "words.txt", "tap\n")
	lexbake(t, 1, command+" --check")
}

func TestLanguageRefusals(t *testing.T) {
	folder(t, map[string]string{"words.txt": "tap\n", "mine.h": "int mine;\n", "pairs.json": `[{"k":"a","n":"3000000000","c":"while","s":"a\u0000b","r":"é"}]`})
	before := contents(t)
	const pairs = "pairs.json --lang c -o a.h --column k --value "
	for args, want := range map[string]string{
		"words.txt -o a.H":                          "add --lang c",
		"table.go -o a.go --value 2":                "encoding/json",
		"words.txt --lang c -o a.go":                "another language",
		"words.txt --lang c -o mine.h":              "will not be overwritten",
		"words.txt --lang rust -o a.rs":             "go, c or bin",
		"words.txt --lang c -o a.h --package p":     "no use for --package",
		"words.txt --lang c -o a.h --by-length":     "no use for --by-length",
		"words.txt --lang c -o a.h --name a*/b":     "cannot start a C name",
		"words.txt --lang c -o a.h --name слова":    "cannot start a C name",
		"words.txt -o a.go --smaller --layout fast": "drop --layout",
		pairs + "n --value-type int":                "does not fit the type int32",
		pairs + "c --value-type kind":               "C constant",
		pairs + "r --value-type kind":               "C constant",
		pairs + "k --value-type long":               "C type",
		pairs + "s":                                 "NUL",
	} {
		if _, stderr := lexbake(t, 2, "generate "+args); !strings.Contains(stderr, want) {
			t.Errorf("%s: got %q, want %q", args, stderr, want)
		}
	}
	if diff := cmp.Diff(before, contents(t)); diff != "" {
		t.Errorf("files changed:\n%s", diff)
	}
}
