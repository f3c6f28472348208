package wordlist_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"

	"github.com/lexbake/lexbake/gen/wordlist"
)

func fileWords(t testing.TB, path string) []string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Skipf("no word list: %v", err)
	}
	return strings.Fields(string(data))
}

func TestSavedFiles(t *testing.T) {
	paths, _ := filepath.Glob("testdata/??-*")
	if len(paths) == 0 {
		t.Fatal("testdata is missing")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var opts wordlist.Options
		if strings.Contains(path, "1251") {
			opts.Encoding = "windows-1251"
		}
		want := fileWords(t, "testdata/"+filepath.Base(path)[:2]+"-clean.txt")
		slices.Sort(want)
		for _, r := range []io.Reader{bytes.NewReader(data), iotest.OneByteReader(bytes.NewReader(data)), iotest.DataErrReader(bytes.NewReader(data))} {
			list, err := wordlist.Read(r, "-", opts)
			if err != nil {
				t.Errorf("%s: %v", path, err)
			} else if diff := cmp.Diff(want, list.Words); diff != "" {
				t.Errorf("%s: %s", path, diff)
			}
		}
	}
}

func TestRealLists(t *testing.T) {
	if testing.Short() {
		t.Skip("reads large lists")
	}
	for _, path := range []string{"../../dictdata/en/words.txt", "../../dictdata/ru/words.txt", enable2k, "/usr/share/dict/american-english", "/usr/share/dict/ngerman"} {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want := slowClean(fileWords(t, path), wordlist.Options{})
			f, err := os.Open(path)
			if err != nil {
				t.Fatal(err)
			}
			defer f.Close()
			list, err := wordlist.Read(f, path, wordlist.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if !slices.Equal(want, list.Words) || len(list.Warnings) > 0 {
				t.Errorf("want %d words: %s %q", len(want), list.Summary, list.Warnings)
			}
		})
	}
}

func gzipped(text string) string {
	var b bytes.Buffer
	z, _ := gzip.NewWriterLevel(&b, gzip.BestSpeed)
	io.WriteString(z, text)
	z.Close()
	return b.String()
}

func encoded(t *testing.T, page *charmap.Charmap, text string) string {
	t.Helper()
	s, err := page.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestCodePages(t *testing.T) {
	const ru = "дом|игра|кот|слово|ёж"
	for _, c := range []struct {
		page       *charmap.Charmap
		name, want string
	}{
		{charmap.Windows1251, "windows-1251", ru}, {charmap.KOI8R, "koi8-r", ru}, {charmap.CodePage866, "cp866", ru}, {charmap.Windows1252, "latin-1", "café|œuf"},
	} {
		text := encoded(t, c.page, strings.ReplaceAll(c.want, "|", "\r\n"))
		wantWords(t, text, "list", wordlist.Options{Encoding: strings.ToUpper(c.name)}, c.want)
		wantWords(t, gzipped(text), "list", wordlist.Options{Encoding: c.name}, c.want)
		if _, err := read(text, "list", wordlist.Options{}); err == nil || !strings.Contains(err.Error(), "--encoding") {
			t.Errorf("%s: %v", c.name, err)
		}
		list := wantWords(t, strings.ReplaceAll(c.want, "|", "\n"), "list", wordlist.Options{Encoding: c.name}, c.want)
		if len(list.Warnings) != 1 {
			t.Errorf("UTF-8 named as %s: warnings %q", c.name, list.Warnings)
		}
	}
	wantWords(t, "\xc5\xb8", "list", wordlist.Options{Encoding: "cp1251"}, "её") // which is also valid UTF-8
	wantWords(t, "crêpe", "list", wordlist.Options{Encoding: "latin-1"}, "crêpe")
}

func TestRefusals(t *testing.T) {
	packed := gzipped(each("W"))
	for _, c := range []struct {
		text string
		opts wordlist.Options
		want string
	}{
		{"", wordlist.Options{}, "list: no words: the list is empty"},
		{"\ufeff \r\n\n", wordlist.Options{}, "the list is empty"},
		{"[]", wordlist.Options{}, "the list is empty"},
		{"# only this\n", wordlist.Options{}, "dropped 1 comment"},
		{"word,count\n", wordlist.Options{}, "dropped 1 header"},
		{each("U"), wordlist.Options{SkipCapitalized: true}, "dropped 6 capitalized"},
		{"dog\nc\x01t\n", wordlist.Options{}, "line 2: \"c\\x01t\" holds the control character U+0001"},
		{"dog\ncat\x00\n", wordlist.Options{}, "line 2: a NUL byte"},
		{"dog\x00cat\x00yak\x00", wordlist.Options{}, "line 1: a NUL byte"},
		{"дом\nk\xf6ln\n", wordlist.Options{}, "line 2: byte 0xF6 is not valid UTF-8, though"},
		{"dog\n" + strings.Repeat("я", 1001), wordlist.Options{}, "longer than the limit of 1,000 letters"},
		{"PK\x03\x04\x14\x00xl/workbook.xml", wordlist.Options{}, "a spreadsheet (.xlsx"},
		{"PK\x03\x04\x14\x00words.txt", wordlist.Options{}, "a zip archive"},
		{gzipped("%PDF-1.7\n"), wordlist.Options{}, "a PDF document"},
		{"<!DOCTYPE html>\n<html>", wordlist.Options{}, "a web page"},
		{packed[:len(packed)-5], wordlist.Options{}, "gzip data is cut short"},
		{packed[:len(packed)-5] + "xxxxx", wordlist.Options{}, "gzip data is damaged"},
		{gzipped(gzipped(gzipped(packed))), wordlist.Options{}, "gzip inside gzip"},
		{"[\"dog\",\n\"cat\"", wordlist.Options{}, "line 2: the JSON is cut short"},
		{"[\"dog\",\n\"cat\" \"yak\"]", wordlist.Options{}, "line 2: not valid JSON"},
		{`{"word": "dog", "n": 7}`, wordlist.Options{}, "seem to be this object's values"},
		{`{"1": "dog", "2": "cat"}`, wordlist.Options{}, "seem to be this object's values"},
		{"word,count\n,1\n,2\n", wordlist.Options{}, "has no column of words"},
		{`["dog", 7]`, wordlist.Options{}, `"7" is not a string`},
		{strings.Repeat("[", 100_000), wordlist.Options{Format: wordlist.JSON}, "max depth"},
		{each("W,N") + "\"yak,7\nhen,8\n", wordlist.Options{}, "line 7: \"\\\"yak,7\" has a quote that is not closed"},
		{each("W,N") + "\"yak\nhen\",8\n", wordlist.Options{}, "has a line break inside"},
		{each("W,N"), wordlist.Options{Column: "3"}, "has 2 columns, so there is no column 3"},
		{each("W,N"), wordlist.Options{Column: "dog"}, "names no column \"dog\""},
		{"dog", wordlist.Options{Exact: true, Locale: "tr"}, "takes no --fold or --locale"},
		{"dog", wordlist.Options{Locale: "turkish"}, "two-letter code"},
		{"dog", wordlist.Options{Affixes: true}, "needs a Hunspell .dic"},
		{"a,\"b\"c\n", wordlist.Options{Exact: true, Format: wordlist.CSV}, "has a quote"},
		{"dog", wordlist.Options{Column: "0"}, "columns count from 1"},
		{"dog", wordlist.Options{Column: "1", Format: wordlist.Lines}, "has no columns"},
		{"dog,1", wordlist.Options{Value: "2", Exact: true}, "add --format csv"},
		{"dog", wordlist.Options{Format: "yaml"}, `unknown format "yaml"`},
		{"dog", wordlist.Options{Encoding: "ebcdic"}, `unknown encoding "ebcdic"`},
		{"dog", wordlist.Options{MinLen: 5, MaxLen: 3}, "--min-len 5 is above --max-len 3"},
		{"dog", wordlist.Options{Alphabet: "z-a"}, "runs backwards"},
		{"dog", wordlist.Options{Alphabet: "a-я"}, "from a Latin letter to a Cyrillic one"},
	} {
		if _, err := read(c.text, "list", c.opts); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %s", c.text, err, c.want)
		}
	}
	if _, err := wordlist.Read(io.MultiReader(strings.NewReader("dog\n"), iotest.ErrReader(io.ErrClosedPipe)), "list", wordlist.Options{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed read gave %v", err)
	}
}

// endless repeats its text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func TestEndlessInputIsRefusedInBoundedMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("reads up to the limits")
	}
	longLines := strings.Repeat(strings.Repeat("a", 999)+"\n", 1000)
	for _, c := range []struct{ text, want string }{
		{"\x00", "NUL byte"},
		{strings.Repeat("y\n", 1<<15), "limit of 20,000,000 lines"},
		{strings.Repeat("a", 1<<16), "line 1: longer than the limit of 64 MiB"},
		{longLines, "limit of 256 MiB"},
		{gzipped(longLines), "limit of 256 MiB"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := wordlist.Read(&endless{text: c.text}, "list", wordlist.Options{})
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 300 {
			t.Errorf("%s: allocated %d MiB", c.want, used)
		}
	}
}

func FuzzRead(f *testing.F) {
	formats := []wordlist.Format{wordlist.Auto, wordlist.Lines, wordlist.Words, wordlist.Columns, wordlist.CSV, wordlist.TSV, wordlist.Hunspell, wordlist.JSON}
	columns := []string{"", "1", "2", "word"}
	for i, text := range documents {
		f.Add(text, uint8(0))
		f.Add(text, uint8(i))
	}
	for _, row := range rowKinds {
		f.Add(each(row), uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, mode uint8) {
		opts := wordlist.Options{Format: formats[mode%8], Column: columns[mode/8%4], Exact: mode >= 192}
		list, err := read(text, []string{"list", "list.csv", "list.dic"}[mode/32%3], opts)
		if err != nil {
			if strings.Contains(err.Error(), "\n") {
				t.Fatalf("an error of several lines: %q", err)
			}
			return
		}
		if strings.Contains(list.Summary+strings.Join(list.Warnings, ""), "\n") {
			t.Fatalf("a note of several lines: %q %q", list.Summary, list.Warnings)
		}
		if diff := cmp.Diff(slowClean(list.Words, opts), list.Words); diff != "" {
			t.Fatalf("not clean: %s", diff)
		}
		if opts.Exact {
			return
		}
		// What was read can be written out and read back. The mark stops the first word from passing for a file's magic.
		again, err := read("\ufeff"+strings.Join(list.Words, "\n"), "list", wordlist.Options{Format: wordlist.Lines})
		if err != nil || !slices.Equal(again.Words, list.Words) {
			t.Fatalf("%q came back as %v, %v", list.Words, again, err)
		}
	})
}

const enable2k = "../../../shared/wordlists/enable2k.txt"

// Words that need no cleaning skip it, and must come out as they would with it.
func TestLinesMatchTheirTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for round := range 60 {
		letters := []rune([]string{"ab", "AB", "abB", "аЁё", "aaaaaaaaaaaab'é"}[round%5])
		words := make([]string, 2+rng.IntN(600))
		for i := range words {
			w := make([]rune, rng.IntN(20))
			for j := range w {
				w[j] = letters[rng.IntN(len(letters))]
			}
			words[i] = string(w)
		}
		if round%2 == 0 {
			slices.Sort(words)
		}
		opts := wordlist.Options{Format: wordlist.Lines, KeepCase: round%3 == 0}
		wantWords(t, strings.Join(words, "\n"), "list", opts, strings.Join(slowClean(words, opts), "|"))
	}
}

func BenchmarkRead(b *testing.B) {
	words := fileWords(b, enable2k)
	shuffled := slices.Clone(words)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(words), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
	for _, c := range [][2]string{
		{"crlf", strings.Join(words, "\r\n")},
		{"shuffled", strings.Join(shuffled, "\n")},
		{"capitals", strings.ToUpper(strings.Join(words, "\n"))},
		{"counts", strings.Join(words, " 900\n")},
		{"csv", strings.Join(words, ",900\n")},
		{"russian", strings.Join(fileWords(b, "../../dictdata/ru/words.txt"), "\n")},
	} {
		b.Run(c[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := read(c[1], "list", wordlist.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkClean(b *testing.B) {
	words := fileWords(b, enable2k)
	for b.Loop() {
		if _, err := wordlist.Clean(words, wordlist.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

// A filter that drops nothing sends every line the slow way.
func TestPlainLinesReadAsOthersDo(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	lines := []string{"word", "words", "zoo", "ant", "кот", "яма", "ёж", "кoт", "Ant", "", "# note", "/*", "*/", "----", "a b", "total", "é", strings.Repeat("a", 101)}
	for range 2000 {
		var text strings.Builder
		for range 1 + rng.IntN(12) {
			text.WriteString(lines[rng.IntN(1+rng.IntN(len(lines)))] + "\n")
		}
		opts := wordlist.Options{Exact: rng.IntN(5) == 0, Comment: []string{"", "", "w"}[rng.IntN(3)]}
		got, err := wordlist.Read(strings.NewReader(text.String()), "list", opts)
		opts.MinLen = 1
		want, wantErr := wordlist.Read(strings.NewReader(text.String()), "list", opts)
		if diff := cmp.Diff(want, got); diff != "" || (err == nil) != (wantErr == nil) {
			t.Fatalf("%q: %v, want %v (-want +got):\n%s", text.String(), err, wantErr, diff)
		}
	}
}
