package wordlist_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/gen/wordlist"
)

var debian = flag.Bool("hunspell", false, "hold Debian's dictionaries to the program hunspell, and fail where those are missing")

func TestHunspellRules(t *testing.T) {
	for _, c := range []struct{ aff, dic, want string }{
		{"PFX U Y 1\nPFX U 0 un .\nSFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]\nSFX D N 1\nSFX D 0 ed", "2\nlock/USD\ntry/S", "lock|locked|locks|tries|try|unlock|unlocks"},
		{"FLAG long\nSFX Ab Y 1\nSFX Ab 0 able/Cd .\nSFX Cd Y 1\nSFX Cd 0 s .", "1\ndrink/Ab", "drink|drinkable|drinkables"},
		{"FLAG num\nSFX 0 Y 1\nSFX 0 0 s .\nSFX 300 Y 1\nSFX 300 0 y .", "1\ncat/0,300", "cat|cats|caty"},
		{"SET UTF-8\nFLAG UTF-8\nSFX é Y 1\nSFX é 0 s .\nSFX è Y 1\nSFX è 0 y .", "1\ncat/é", "cat|cats"},
		{"AF 2\nAF AB # 1\nAF B\nSFX A Y 1\nSFX A 0 er/2 .\nSFX B Y 1\nSFX B 0 s .", "1\nwork/1", "work|worker|workers|works"},
		{"SET UTF-8\nOCONV 2\nOCONV ' ’\nOCONV '' ”\nPFX L Y 1\nPFX L 0 l' [ae]", "2\neau/L\nx''", "eau|l’eau|x”"},
		{"CIRCUMFIX X\nPFX A Y 1\nPFX A 0 ge/X .\nSFX B Y 1\nSFX B en t/AX en", "1\nsagen/B", "gesagt|sagen"},
		{"NEEDAFFIX n\nFORBIDDENWORD f\nSFX S Y 1\nSFX S 0 s .", "3\nscissor/nS\nfoot/S\nfoots/f", "foot|scissors"},
		{"FULLSTRIP\nSFX S Y 1\nSFX S go went go", "1\ngo/S", "go|went"},
		{"IGNORE -\nSFX S Y 1\nSFX S 0 -s .", "1\nco-op/S", "coop|coops"},
		{"WARN w\nSFX S Y 1\nSFX S 0 s .", "1\nox/wS", "ox|oxs"},
		{"WARN w\nFORBIDWARN\nSFX S Y 1\nSFX S 0 s .", "3\nox/wS\ncat/S\ncats/w", "cat"},
		{"IGNORE -\nFORBIDDENWORD f\nSFX S Y 1\nSFX S 0 s .", "2\nco-op/S\nco-ops/f", "coop"},
		{"SET microsoft-cp1251\r\nSFX \xff Y 1\r\nSFX \xff 0 \xfb .\r\n", "1\r\n\xea\xee\xf2/\xff\r\n", "кот|коты"},
		{"SET UTF-8\n# caf\xe9\nSFX S Y 1\nSFX S 0 s .", "1\ncafé/S po:noun\n st:café", "café|cafés"},
	} {
		wantWords(t, c.dic, "x.dic", wordlist.Options{Aff: []byte(c.aff), Affixes: true}, c.want)
	}
	runaway := "SFX A Y 2000\n" + strings.Repeat("SFX A 0 a/A .\n", 2000)
	for aff, want := range map[string]string{
		"SFX A 0 s .": "its .aff file: line 1", "SFX A Y 1\nSFX A 0 s [a": "has a [", "AF 1\nAF A": "AF table", "SET ISCII": "unknown encoding", runaway: "limit",
	} {
		if _, err := read("1\ncat/A", "x.dic", wordlist.Options{Aff: []byte(aff), Affixes: true}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", aff, err, want)
		}
	}
}

func FuzzHunspell(f *testing.F) {
	f.Add("FLAG long\nAF 1\nAF AbCd\nPFX Ab Y 1\nPFX Ab a b/1 [^c].\nSFX Cd Y 1\nSFX Cd 0 s\nOCONV 1\nOCONV a é", "2\nab/1 po:x\n\\/c")
	f.Fuzz(func(t *testing.T, aff, dic string) {
		list, err := read(dic, "x.dic", wordlist.Options{Aff: []byte(aff), Affixes: true})
		if err == nil && !slices.Equal(list.Words, slowClean(list.Words, wordlist.Options{})) {
			t.Fatalf("not clean: %q", list.Words)
		}
	})
}

// accepted returns the words that the program hunspell accepts, without compounds.
func accepted(t *testing.T, aff, dic []byte, words []string) map[string]bool {
	if _, err := exec.LookPath("hunspell"); err != nil && !*debian {
		t.Skip("skipping: hunspell is not installed")
	}
	base := filepath.Join(t.TempDir(), "d")
	aff = regexp.MustCompile(`(?m)^(COMPOUND(BEGIN|MIDDLE|END|RULE|FLAG)|BREAK|CHECKSHARPS).*`).ReplaceAll(aff, nil)
	for extension, data := range map[string][]byte{".aff": append(aff, "\nBREAK 0\n"...), ".dic": dic} {
		if err := os.WriteFile(base+extension, data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("hunspell", "-d", base, "-i", "utf-8", "-G")
	cmd.Stdin, cmd.Env = strings.NewReader(strings.Join(words, "\n")+"\n"), append(os.Environ(), "LC_ALL=C.UTF-8")
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	good := map[string]bool{}
	for word := range strings.FieldsSeq(string(out)) {
		good[word] = true
	}
	return good
}

// Over two letters, every short string can be put to hunspell.
func TestRandomRulesMatchHunspell(t *testing.T) {
	all := []string{"a", "b"}
	for i := 0; len(all[i]) < 9; i++ {
		all = append(all, all[i]+"a", all[i]+"b")
	}
	rng := rand.New(rand.NewPCG(1, 9))
	pick := func(choices string) string { f := strings.Fields(choices); return f[rng.IntN(len(f))] }
	for range 60 {
		aff := "SET UTF-8\nNEEDAFFIX N\nIGNORE c\nWARN W\nFORBIDWARN\n" + pick("# FULLSTRIP") + "\n"
		for _, name := range []string{"PFX P", "PFX Q", "SFX S", "SFX T", "SFX U"} {
			aff += name + " " + pick("Y Y N") + " 2\n"
			for range 2 {
				next := map[string]string{"PFX P": ". . /S", "SFX S": ". /U /Q /UN"}[name]
				aff += fmt.Sprintf("%s %s %s%s %s\n", name, pick("0 0 a b"), pick("a b ab ba acb"), strings.Trim(pick(next+" ."), "."), pick(". . a [^a] [ab]b"))
			}
		}
		dic := "3\n"
		for range 3 {
			dic += all[rng.IntN(14)] + strings.Trim(pick(". c"), ".") + "/" + pick("P S PS QT PQST NS NPS ST") + "\n"
		}
		dic += all[14+rng.IntN(16)] + "/W\n"
		var want []string
		good := accepted(t, []byte(aff), []byte(dic), all)
		for _, word := range slices.Sorted(slices.Values(all)) {
			if good[word] {
				want = append(want, word)
			}
		}
		var got []string
		if list, err := read(dic, "x.dic", wordlist.Options{Aff: []byte(aff), Affixes: true}); err == nil {
			got = slices.DeleteFunc(list.Words, func(w string) bool { return len(w) > 9 })
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("%s%s(-hunspell +ours):\n%s", aff, dic, diff)
		}
	}
}

func TestDebianDictionaries(t *testing.T) {
	if !*debian {
		t.Skip("skipping: takes a minute, and is run with -hunspell")
	}
	for name, sample := range map[string]string{
		"en_US": "the children's teachers were unhappily rereading their longest stories while bakers carried unwashed berries upstairs",
		"ru_RU": "старые рыбаки чинили порванные сети на берегу пока их внуки запускали бумажных змеев над холодными волнами",
		"pl_PL": "starzy rybacy naprawiali podarte sieci na brzegu a ich niegrzeczne wnuki puszczały latawce nad zimnymi falami",
		"fr":    "les vieux pêcheurs réparaient leurs filets déchirés tandis qu’ils regardaient l’eau et d’autres enfants s’amusaient",
		"de_DE": "die alten Fischer flickten ihre zerrissenen Netze während unruhige Kinder über den größeren Wellen Drachen steigen ließen",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			aff, affErr := os.ReadFile("/usr/share/hunspell/" + name + ".aff")
			dic, dicErr := os.ReadFile("/usr/share/hunspell/" + name + ".dic")
			list, err := wordlist.Read(bytes.NewReader(dic), name, wordlist.Options{Aff: aff, Affixes: true, KeepCase: true})
			if affErr != nil || dicErr != nil || err != nil {
				t.Fatal(affErr, dicErr, err)
			}
			if name == "ru_RU" && len(list.Words) != 1_437_107 {
				t.Errorf("%d forms, want 1,437,107", len(list.Words))
			}
			// Beside the sample: our forms, and the same with the start or the end of another, of which some are words.
			queries, rng := strings.Fields(sample), rand.New(rand.NewPCG(2, 3))
			for range 100_000 {
				a, b := []rune(list.Words[rng.IntN(len(list.Words))]), []rune(list.Words[rng.IntN(len(list.Words))])
				queries = append(queries, string(a), string(a[:max(len(a)-rng.IntN(4), 1)])+string(b[max(len(b)-rng.IntN(4), 1):]), string(b[:min(rng.IntN(4), len(b))])+string(a))
			}
			// The program parts words at other characters, and takes a listed word in capitals too.
			queries = slices.DeleteFunc(queries, func(q string) bool {
				return strings.ContainsFunc(q, func(r rune) bool { return (!unicode.IsLetter(r) || r > 0x52f) && r != '’' }) || strings.HasPrefix(q, "’") || strings.HasSuffix(q, "’")
			})
			slices.Sort(queries)
			queries = slices.Compact(queries)
			good := accepted(t, aff, dic, queries)
			var wrong, missing []string
			for _, q := range queries {
				switch _, have := slices.BinarySearch(list.Words, q); {
				case have && !good[q]:
					wrong = append(wrong, q)
				case !have && good[q] && q == strings.ToLower(q):
					missing = append(missing, q)
				}
			}
			if len(wrong)+len(missing) > 0 || len(good) < 30_000 {
				t.Errorf("hunspell accepts %d words; it refuses %d of ours, such as %q; we lack %d, such as %q",
					len(good), len(wrong), wrong[:min(len(wrong), 20)], len(missing), missing[:min(len(missing), 20)])
			}
		})
	}
}
