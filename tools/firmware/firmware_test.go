package firmware

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/boggle"
)

var needTools = flag.Bool("need-tools", false, "run the tests that need the cross compiler and the emulator")

// oddWords have letters of one to four bytes, a q without u, and words that
// take all 16 dice or one more.
var oddWords = []string{
	"ab", "aba", "abab", "qua", "quaqua", "qab", "aqu", "éab", "あab", "𐐨éあ", "uua",
	strings.Repeat("ab", 8), strings.Repeat("ab", 8) + "a", strings.Repeat("qu", 16),
}

// A session is input for the firmware, with the host's answer to each line.
type session struct{ lines, answers []string }

func (s *session) add(line, answer string) {
	s.lines, s.answers = append(s.lines, line), append(s.answers, answer)
}

// newSession checks words and near misses, and solves boards. Every other board
// has a word laid along a winding path, starting with the longest that fit.
func newSession(t *testing.T, d *dawg.Dict, checks, boards int) *session {
	rng, s := rand.New(rand.NewPCG(1, 2)), &session{}
	words := slices.Collect(d.Words())
	anyLetter := func() rune {
		word := []rune(words[rng.IntN(len(words))])
		return word[rng.IntN(len(word))]
	}
	for range checks {
		word := []rune(words[rng.IntN(len(words))])
		changed := slices.Clone(word)
		changed[rng.IntN(len(word))] = anyLetter()
		typed := strings.NewReplacer("Й", "И\u0306", "Е", "Ё").Replace(strings.ToUpper(string(word)))
		for _, w := range []string{string(word), typed, string(changed), string(word[:len(word)-1])} {
			s.add("check "+w, map[bool]string{true: "yes", false: "no"}[d.Contains(w)])
		}
	}

	var long [][]rune
	for _, word := range words {
		if dice := []rune(strings.ReplaceAll(word, "qu", "q")); len(dice) <= cells {
			long = append(long, dice)
		}
	}
	slices.SortStableFunc(long, func(a, b []rune) int { return len(b) - len(a) })
	game, err := boggle.NewGame(d, boggle.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for i := range boards {
		var dice [cells]rune
		for at := range dice {
			if dice[at] = anyLetter(); rng.IntN(40) == 0 {
				dice[at] = '.'
			}
		}
		if i%2 == 0 {
			for at, die := range long[i/2%len(long)] {
				dice[at^(at/4%2*3)] = die
			}
		}
		text := fmt.Sprintf("%s/%s/%s/%s", string(dice[:4]), string(dice[4:8]), string(dice[8:12]), string(dice[12:]))
		s.add("solve "+text, hostSolve(t, game, text))
	}
	return s
}

func hostSolve(t *testing.T, game *boggle.Game, text string) string {
	board, err := game.ParseBoard(text, boggle.Size{Rows: 4, Cols: 4})
	if err != nil {
		t.Fatal(err)
	}
	solution, err := game.Solve(t.Context(), board)
	if err != nil {
		t.Fatal(err)
	}
	var answer strings.Builder
	for _, w := range solution.Words {
		answer.WriteString(w.Word + " ")
	}
	fmt.Fprintf(&answer, "(%d words, score %d)", len(solution.Words), solution.Score)
	return answer.String()
}

// addMistakes needs a dictionary with no word that starts with a digit.
func (s *session) addMistakes() *session {
	s.add("help", "error: type check WORD or solve BOARD")
	s.add("check", "no")
	s.add(" check\t1\xff \r", "no")
	s.add("check "+strings.Repeat("1", maxLine-6), "no")
	s.add("check "+strings.Repeat("1", maxLine-5), "error: the line is too long")
	s.add("solve 1", "error: no word has the letter 1: type . for a hole")
	s.add("solve", "error: a board has 16 cells, with q for Qu, and this has 0")
	s.add("solve ...., .... ..../.....", "error: a board has 16 cells, with q for Qu, and this has 17")
	s.add("solve ................", "(0 words, score 0)")
	return s
}

func (s *session) input() *strings.Reader { return strings.NewReader(strings.Join(s.lines, "\n")) }

// compare checks the answers at the start of output, and returns the rest.
func (s *session) compare(t *testing.T, output string) string {
	t.Helper()
	for i, want := range s.answers {
		var got string
		got, output, _ = strings.Cut(output, "\n")
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("%s (-host +firmware):\n%s", s.lines[i], diff)
		}
	}
	return output
}

func bake(t *testing.T, words []string) *dawg.Dict {
	d, err := gen.Build(words, gen.Options{Layout: gen.Compact})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestLogicOnHost(t *testing.T) {
	for name, d := range map[string]*dawg.Dict{"en": en.Dict, "ru": ru.Dict, "odd": bake(t, oddWords)} {
		t.Run(name, func(t *testing.T) {
			s := newSession(t, d, 200, 40).addMistakes()
			dict, input, output = d, s.input(), nil
			serve()
			if rest := s.compare(t, string(output)); rest != "" {
				t.Errorf("extra output: %q", rest)
			}
		})
	}
}

func requireTools(t *testing.T) {
	if !*needTools {
		t.Skip("skipping: make test-firmware runs this")
	}
}

// runMake runs the Makefile as a user does, with its output in a new folder.
func runMake(t *testing.T, s *session, args ...string) (stdout, stderr string, err error) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "make", append([]string{"-s", "--no-print-directory", "OUT=" + t.TempDir()}, args...)...)
	var out, errs strings.Builder
	cmd.Env = append(os.Environ(), "MAKEFLAGS=")
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = s.input(), &out, &errs, time.Second
	err = cmd.Run()
	return out.String(), errs.String(), err
}

func TestOnEmulator(t *testing.T) {
	requireTools(t)
	oddList := filepath.Join(t.TempDir(), "odd.txt")
	if err := os.WriteFile(oddList, []byte(strings.Join(oddWords, "\n")), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name  string
		dict  *dawg.Dict
		args  []string
		flash int
	}{
		{"ru", ru.Dict, nil, 256 << 10},
		{"ensmall", ensmall.Dict, []string{"LIST=../../dictdata/ensmall/words.txt", "FLASH=128K"}, 128 << 10},
		{"odd", bake(t, oddWords), []string{"LIST=" + oddList, "FLASH=32K"}, 32 << 10},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newSession(t, c.dict, 500, 60).addMistakes()
			stdout, stderr, err := runMake(t, s, append(c.args, "run")...)
			if err != nil {
				t.Fatalf("%v\n%s\n%s", err, stdout[max(0, len(stdout)-200):], stderr)
			}
			report := s.compare(t, stdout)
			var flash, variables, stack int
			if _, err := fmt.Sscanf(report, "flash %d bytes, variables %d bytes, stack %d bytes\n", &flash, &variables, &stack); err != nil {
				t.Fatalf("the memory report is %q: %v", report, err)
			}
			t.Logf("%d answers agree; flash %d bytes; RAM %d bytes, of which stack %d", len(s.answers), flash, variables+stack, stack)
			if flash > c.flash || stack == 0 || variables+stack >= 4<<10 {
				t.Errorf("want at most %d bytes of flash, and a measured stack within 4 KB of RAM", c.flash)
			}
		})
	}
}

// The default list is ru because the only larger one does not fit.
func TestListTooLarge(t *testing.T) {
	requireTools(t)
	_, stderr, err := runMake(t, &session{}, "LIST=../../dictdata/en/words.txt")
	if err == nil || !strings.Contains(stderr, "FLASH' overflowed by") {
		t.Errorf("got error %v, want the linker to say that flash overflowed:\n%s", err, stderr)
	}
}
