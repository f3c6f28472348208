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
		} else if strings.Contains(path, "frequency") || strings.Contains(path, "definitions") {
			opts.Column = "1"
		}
		want := fileWords(t, "testdata/"+filepath.Base(path)[:2]+"-clean.txt")
		slices.Sort(want)
		for _, r := range []io.Reader{bytes.NewReader(data), iotest.OneByteReader(bytes.NewReader(data)), iotest.DataErrReader(bytes.NewReader(data))} {
			list, err := wordlist.Read(r, path, opts)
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
				t.Errorf("want %d words: %s %v", len(want), list.Summary, list.Warnings)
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
		wantWords(t, "\ufeff"+strings.ReplaceAll(c.want, "|", "\n"), "list", wordlist.Options{Encoding: c.name}, c.want)
	}
	for name, text := range map[string]string{"utf-16le": "0\x04", "utf-16be": "\x040", "cp1251": "\xe0", "iso-8859-5": "\xd0", "mac-cyrillic": "\xe0"} {
		wantWords(t, text, "list", wordlist.Options{Encoding: name}, "а")
	}
}

func TestDecodeInAnyPieces(t *testing.T) {
	for raw, want := range map[string]string{"a\r\nя\r\r\n€\r": "a\nя\n\n€\n", "\xff\xfeO\x04\r\x00\n\x00": "я\n", gzipped("\ufeffa"): "a", "": ""} {
		for _, r := range []io.Reader{strings.NewReader(raw), iotest.OneByteReader(strings.NewReader(raw))} {
			if got, err := io.ReadAll(wordlist.Decode(r, "")); string(got) != want || err != nil {
				t.Errorf("%q gave %q, %v", raw, got, err)
			}
		}
	}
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
		{each("U"), wordlist.Options{SkipCapitalized: true}, "dropped 6 capitalized"},
		{"dog\nc\x01t\n", wordlist.Options{}, "line 2: \"c\\x01t\" holds the control character U+0001"},
		{"dog\ncat\x00\n", wordlist.Options{}, "line 2: this is binary data"},
		{"дом\nk\xf6ln\n", wordlist.Options{}, `line 2: "\xf6ln" is not UTF-8`},
		{"dog\n" + strings.Repeat("я", 1001), wordlist.Options{}, "longer than the limit of 1,000 letters"},
		{"PK\x03\x04\x14\x00xl/workbook.xml", wordlist.Options{}, "save a spreadsheet as CSV"},
		{packed[:len(packed)-5], wordlist.Options{}, "gzip data is cut short"},
		{packed[:len(packed)-5] + "xxxxx", wordlist.Options{}, "gzip: invalid checksum"},
		{gzipped(packed), wordlist.Options{}, "binary data"},
		{"[\"dog\",\n\"cat\"", wordlist.Options{}, "line 2: not valid JSON"},
		{"[\"dog\",\n\"cat\" \"yak\"]\n\n", wordlist.Options{}, "line 2: not valid JSON"},
		{`{"a": "x", "b": ["y"]}`, wordlist.Options{Value: "2"}, "--multi"},
		{`{"a": {"b": 1}}`, wordlist.Options{Value: "2"}, "cannot be a value"},
		{`{"a": {"b": 1}}`, wordlist.Options{Column: "c"}, `no column is named "c"`},
		{strings.Repeat("[", 100_000), wordlist.Options{Format: wordlist.JSON}, "max depth"},
		{each("W,N") + "\"yak,7\nhen,8\n", wordlist.Options{Format: wordlist.CSV}, "line 7: \"\\\"yak,7\" has a quote that is not closed"},
		{each("W,N"), wordlist.Options{Column: "3"}, "has no column 3"},
		{each("W,N"), wordlist.Options{Column: "dog"}, `no column is named "dog"`},
		{"a,a\nb,c\n", wordlist.Options{Column: "a"}, "or more than one"},
		{"a" + strings.Repeat(",1", 16_384), wordlist.Options{Column: "1"}, "limit of 16,384"},
		{"a;1.234\nb;0.5\nc;0,5\n", wordlist.Options{Weight: "2"}, "in one way"},
		{"dog", wordlist.Options{Exact: true, IgnoreCase: true}, "take no --ignore-case"},
		{"dog", wordlist.Options{Locale: "turkish"}, "two-letter code"},
		{"dog", wordlist.Options{Affixes: true}, "needs a Hunspell .dic"},
		{"dog", wordlist.Options{Column: "0"}, "columns count from 1"},
		{"dog", wordlist.Options{Column: "1", Format: wordlist.Lines}, "has no columns"},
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
		{"\x00", "binary data"},
		{strings.Repeat("y\n", 1<<15), "limit of 256 MiB"},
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
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 700 {
			t.Errorf("%s: allocated %d MiB", c.want, used)
		}
	}
}

// Whatever is read is clean, and every flag that a question offers can be added and settles it.
func FuzzRead(f *testing.F) {
	formats := []wordlist.Format{wordlist.Auto, wordlist.Lines, wordlist.Words, wordlist.Columns, wordlist.CSV, wordlist.TSV, wordlist.Hunspell, wordlist.JSON}
	for i, text := range ordinary {
		f.Add(text, uint16(0))
		f.Add(text, uint16(i*37))
	}
	for _, c := range questions {
		f.Add(c.text, uint16(0))
	}
	f.Fuzz(func(t *testing.T, text string, mode uint16) {
		opts := wordlist.Options{Format: formats[mode%8], Column: []string{"", "1", "2-", "word"}[mode/8%4], Value: []string{"", "2"}[mode/32%2], Exact: mode/64%4 == 3}
		name := []string{"list", "list.csv", "list.dic", "list.tsv"}[mode/256%4]
		list, err := read(text, name, opts)
		if q, ok := errors.AsType[*wordlist.Question](err); ok {
			for _, reading := range q.Readings {
				answered := opts
				reading.Apply(&answered)
				if _, again := read(text, name, answered); again != nil && again.Error() == err.Error() {
					t.Fatalf("%s does not settle %v", reading, err)
				}
				if reading.Flag == "format" && opts.Format != "" || reading.Flag == "column" && opts.Column != "" {
					t.Fatalf("%s is given already: %v", reading, err)
				}
			}
		}
		if err != nil {
			return
		}
		want := slices.Clone(list.Words)
		for i, word := range want {
			want[i] = opts.Normalize(word)
		}
		if diff := cmp.Diff(slices.Compact(slices.Sorted(slices.Values(want))), list.Words); diff != "" {
			t.Fatalf("not clean: %s", diff)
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
		{"csv", strings.Join(words, ",900\n") + ",900"},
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

// A comment that no line has sends every line the slow way.
func TestPlainLinesReadAsOthersDo(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	lines := []string{"word", "words", "zoo", "ant", "кот", "яма", "ёж", "кoт", "Ant", "", "# note", "/*", "*/", "----", "a b", "total", "é", strings.Repeat("a", 101)}
	for range 2000 {
		var text strings.Builder
		for range 1 + rng.IntN(12) {
			text.WriteString(lines[rng.IntN(1+rng.IntN(len(lines)))] + "\n")
		}
		opts := wordlist.Options{Exact: rng.IntN(5) == 0, Comments: [][]string{nil, nil, {"w"}}[rng.IntN(3)]}
		got, err := wordlist.Read(strings.NewReader(text.String()), "list", opts)
		opts.Comments = append(opts.Comments, "\x01")
		want, wantErr := wordlist.Read(strings.NewReader(text.String()), "list", opts)
		if diff := cmp.Diff(want, got); diff != "" || (err == nil) != (wantErr == nil) {
			t.Fatalf("%q: %v, want %v (-want +got):\n%s", text.String(), err, wantErr, diff)
		}
	}
}
