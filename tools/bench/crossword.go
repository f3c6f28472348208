package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/crossword"
)

// fillTime is when a filler gives up. That then counts as its time.
const fillTime = 10 * time.Second

// checkFill refuses a fill that has other blocks than the grid, an unknown word, or a word twice.
func checkFill(dict *dawg.Dict, grid, fill crossword.Grid) error {
	if !slices.Equal(grid.Entries(), fill.Entries()) {
		return errors.New("the fill has other entries than the grid")
	}
	seen := map[string]bool{}
	for _, e := range fill.Entries() {
		if word := fill.Word(e); seen[word] || !dict.Contains(word) {
			return fmt.Errorf("%v is %s", e, word)
		}
		seen[fill.Word(e)] = true
	}
	return nil
}

// timeFills returns the geometric mean of the seconds that five seeds take, and the longest.
func timeFills(filler *crossword.Filler, dict *dawg.Dict, grid crossword.Grid) (mean, longest float64, err error) {
	const seeds = 5
	for seed := range uint64(seeds + 1) {
		ctx, cancel := context.WithTimeout(context.Background(), fillTime)
		start := time.Now()
		fill, err := filler.Fill(ctx, grid, crossword.Options{Seed: seed, Threads: 1})
		took := time.Since(start).Seconds()
		cancel()
		if err = errors.Join(err, checkFill(dict, grid, fill)); err != nil {
			return 0, 0, err
		}
		if seed > 0 { // the first fill derives the tables
			mean, longest = mean+math.Log(took)/seeds, max(longest, took)
		}
	}
	return math.Exp(mean), longest, nil
}

// timePeer returns the seconds that a peer takes, which are fillTime if it gives up.
func timePeer(path, list, file string, dict *dawg.Dict, grid crossword.Grid) (float64, error) {
	rows, took, err := selfTimed(path, "", path, list, file).run()
	if err != nil || rows == "" {
		return fillTime.Seconds(), err
	}
	fill, err := crossword.ParseGrid(rows)
	if err == nil {
		err = checkFill(dict, grid, fill)
	}
	return took.Seconds(), err
}

func (b *bench) crosswords() error {
	files, err1 := filepath.Glob(root + "/solver/crossword/testdata/15-*")
	list, err2 := b.file(b.words)
	dict, err3 := gen.Build(b.words, gen.Options{})
	if err := errors.Join(err1, err2, err3); err != nil {
		return err
	}
	filler, err := crossword.NewFiller(dict)
	if err != nil {
		return err
	}
	fmt.Println("\nCrosswords: the time to a fill on one thread, without loading")
	var grids []crossword.Grid
	peers, logs := [][2]string{{"Ingrid", b.ingrid}, {"Orca", b.orca}}, map[string]float64{}
	for _, file := range files {
		text, err1 := os.ReadFile(file)
		grid, err2 := crossword.ParseGrid(string(text))
		mean, longest, err3 := timeFills(filler, dict, grid)
		if err := errors.Join(err1, err2, err3); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		fmt.Printf("  %-10s  Lexbake %s, at most %s", strings.TrimSuffix(filepath.Base(file), ".txt"), format(mean), format(longest))
		grids, logs["Lexbake"] = append(grids, grid), logs["Lexbake"]+math.Log(mean)
		for _, peer := range peers {
			if peer[1] == "" {
				continue
			}
			took, err := timePeer(peer[1], list, file, dict, grid)
			if err != nil {
				return fmt.Errorf("%s on %s: %w", peer[0], file, err)
			}
			fmt.Printf("  %s %s (%.1fx)", peer[0], format(took), took/mean)
			logs[peer[0]] += math.Log(took / mean)
		}
		fmt.Println()
	}
	fmt.Printf("  geometric mean: Lexbake %s", format(math.Exp(logs["Lexbake"]/float64(len(files)))))
	for _, peer := range peers {
		if peer[1] != "" {
			fmt.Printf("  %s %.1fx", peer[0], math.Exp(logs[peer[0]]/float64(len(files))))
		}
	}
	fmt.Println()
	return fillWeights(grids)
}

// fillWeights prints how good the fills of en are, with its weights and without.
func fillWeights(grids []crossword.Grid) error {
	plain, err := gen.Build(slices.Collect(en.Dict.Words()), gen.Options{})
	if err != nil {
		return err
	}
	fmt.Println("\nCrosswords: the fills of the same grids on en, on one thread")
	for _, job := range []struct {
		name    string
		dict    *dawg.Dict
		improve bool
	}{{"weights ignored", plain, false}, {"by default", en.Dict, false}, {"improved for 2 s", en.Dict, true}} {
		filler, err := crossword.NewFiller(job.dict)
		if err != nil {
			return err
		}
		var sum, common, words float64
		start := time.Now()
		for _, grid := range grids {
			ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
			fill, _ := filler.Fill(ctx, grid, crossword.Options{Improve: job.improve, Threads: 1}) // checkFill sees any failure
			cancel()
			if err := checkFill(en.Dict, grid, fill); err != nil {
				return err
			}
			for _, e := range fill.Entries() {
				weight, _ := en.Dict.Weight(fill.Word(e))
				if sum, words = sum+weight, words+1; weight >= 50 {
					common++
				}
			}
		}
		fmt.Printf("  %-18s  mean weight %.1f  everyday words %.0f%%  %s a grid\n", job.name, sum/words, 100*common/words, format(time.Since(start).Seconds()/float64(len(grids))))
	}
	return nil
}
