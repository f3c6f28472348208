// Bench races Lexbake against baselines and peers, and prints the ratios. Run it
// with "make bench", and pass flags in BENCHFLAGS.
//
// The contenders of a row take turns, and each is given its best time. No time
// is printed unless all of them give the same answer.
//
// Peers that are not Go modules are binaries that you build and pass by path:
//
//	-zoo PATH      run as: PATH boggle LIST 4 4 < boards; prints a score a line
//	-dawgdic PATH  run as: PATH LIST QUERIES; prints how many of the queries are
//	               words, and the nanoseconds that looking them all up took
//	-hybrid PATH   run as: PATH LIST 3x3 500; on one thread, it proves which boards reach that score
//	-daachorse PATH  run as: PATH LIST TEXT; for the leftmost longest matches it prints
//	               the signed 64-bit sum = 31*sum + start + end, and a second pass's nanoseconds
//	-wolges PATH   run as: PATH all|best LIST POSITIONS, as ./timemoves is. For each
//	-magpie PATH   position it prints the number of moves (with all) and the best score.
//	               Last come the mean nanoseconds of 10 passes, after 10 to warm up
//	-adviser PATH  a Scrabble engine. As PATH equity LIST POSITIONS it prints their number, and the nanoseconds
//	               of a pass for their best moves. As PATH endgame LIST ROWS it prints each row's value, and the
//	               nanoseconds of all at the least depth that gives the row's own. As PATH play LIST it
//	               answers each CGP line with "8d WORd", "ex UVV" or "pass"
//	-ingrid PATH   run as: PATH LIST GRID; prints the rows of a fill, or none after
//	-orca PATH     10 s, and then the nanoseconds that it took without loading
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A bench is the settings and the programs that all sections use.
type bench struct {
	lexsolve, zoo, dawgdic string
	adviser, hybrid        string
	wolges, magpie         string
	ingrid, orca           string
	daachorse              string
	lists, jieba           string
	rounds                 int

	temp  string
	built map[string]string
	list  string // the path of the English list
	words []string
}

const root = "../.."

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	b := &bench{built: map[string]string{}}
	names := []string{"boggle", "large", "lookup", "c", "maps", "literals", "complete", "text", "start", "build", "sizes", "rect", "crossword", "magic", "scrabble", "advice", "match", "suggest", "web", "long"}
	sections := map[string]func(){
		"boggle": b.boggle, "large": b.largeBoards, "lookup": b.lookups, "start": b.startUp,
		"maps": b.bakedMaps, "literals": b.literals, "complete": b.completions, "text": b.texts,
		"build": b.building, "sizes": b.sizes, "rect": b.rectangles, "magic": b.magicWords,
		"c": b.cHeader, "scrabble": b.scrabble, "advice": b.advice, "match": b.matches, "crossword": func() { check(b.crosswords()) },
		"web":     b.page,
		"suggest": b.suggestions, "long": b.longJobs,
	}
	only := flag.String("only", strings.Join(names, ","), "the `sections` to run")
	flag.StringVar(&b.lexsolve, "lexsolve", root+"/bin/lexsolve", "the solver's `path`")
	flag.StringVar(&b.lists, "lists", root+"/../shared/wordlists", "the `folder` with enable2k.txt and sgb-words.txt")
	flag.StringVar(&b.jieba, "jieba", "/usr/lib/python3/dist-packages/jieba/dict.txt", "the `path` of jieba's Chinese list, as in Debian's python3-jieba")
	flag.StringVar(&b.zoo, "zoo", "", "the `path` of a driver for danvk/boggle-zoo's DAWG solver")
	flag.StringVar(&b.hybrid, "hybrid", "", "the `path` of a driver for danvk/hybrid-boggle's prover")
	flag.StringVar(&b.dawgdic, "dawgdic", "", "the `path` of a driver for dawgdic")
	flag.StringVar(&b.daachorse, "daachorse", "", "the `path` of a driver for the Rust crate daachorse")
	flag.StringVar(&b.wolges, "wolges", "", "the `path` of a driver for andy-k/wolges")
	flag.StringVar(&b.magpie, "magpie", "", "the `path` of a driver for jvc56/MAGPIE")
	flag.StringVar(&b.adviser, "adviser", "", "the `path` of a Scrabble engine to play against")
	flag.StringVar(&b.ingrid, "ingrid", "", "the `path` of a driver for rf-/ingrid_core")
	flag.StringVar(&b.orca, "orca", "", "the `path` of a driver for rainjacket/orca-solver")
	flag.IntVar(&b.rounds, "rounds", 5, "how often each contender runs, unless it is slow")
	flag.Parse()

	b.temp = must(os.MkdirTemp("", "lexbake-bench"))
	defer os.RemoveAll(b.temp)
	b.list = filepath.Join(b.lists, "enable2k.txt")
	if _, err := os.Stat(b.list); err != nil {
		log.Printf("%s is absent, so the shipped English list stands in for it", b.list)
		b.list = root + "/dictdata/en/words.txt"
	}
	b.words = strings.Fields(string(must(os.ReadFile(b.list))))
	slices.Sort(b.words)
	if baked != nil {
		b.bakedMaps()
		return
	}
	fmt.Printf("%s, %s/%s, %d cores; %s, %d words\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), filepath.Base(b.list), len(b.words))
	for name := range strings.SplitSeq(*only, ",") {
		section, ok := sections[name]
		if !ok {
			log.Panicf("unknown section %q: use %s", name, strings.Join(names, ", "))
		}
		section()
	}
}

// program builds one of the programs that sections share, once, and returns its path.
func (b *bench) program(name string) (string, error) {
	if path, ok := b.built[name]; ok {
		return path, nil
	}
	path := filepath.Join(b.temp, name)
	args := map[string][]string{
		"baseline":  {"cc", "-O3", "-march=native", "-o", path, "baseline/baseline.c"},
		"empty":     {"go", "build", "-o", path, "./empty"},
		"timemoves": {"go", "build", "-o", path, "./timemoves"},
		"purego":    {"go", "-C", root, "build", "-tags", "purego,urfave_cli_no_docs", "-o", path, "./tools/lexsolve"},
		"untagged":  {"go", "-C", root, "build", "-o", path, "./tools/lexsolve"},
	}[name]
	b.built[name] = path
	_, _, err := process(name, wallTime, "", args...).run()
	return path, err
}
