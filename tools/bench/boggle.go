package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/boggle"
)

func uniform(rng *rand.Rand, cells int) string {
	board := make([]byte, cells)
	for i := range board {
		board[i] = 'a' + byte(rng.IntN(26))
	}
	return string(board)
}

// rich returns the best 4x4 board with two letters changed.
func rich(rng *rand.Rand) string {
	board := []byte("perslatgsineters")
	for _, at := range rng.Perm(16)[:2] {
		board[at] = uniform(rng, 1)[0]
	}
	return string(board)
}

func repeat(n int, f func() string) []string {
	lines := make([]string, n)
	for i := range lines {
		lines[i] = f()
	}
	return lines
}

// rolled returns n square boards, each as a line of bare letters.
func rolled(dict *dawg.Dict, side, n int) []string {
	roller := must(must(boggle.NewGame(dict, boggle.Options{})).NewRoller("", boggle.Size{Rows: side, Cols: side}, nil))
	rng := rand.New(rand.NewPCG(1, 1))
	return repeat(n, func() string {
		return strings.ReplaceAll(must(roller.Roll(context.Background(), rng)).String(), "/", "")
	})
}

func (b *bench) boggle() {
	baseline := must(b.program("baseline"))
	purego := must(b.program("purego"))
	english := must(gen.Build(b.words, gen.Options{}))
	rng := rand.New(rand.NewPCG(1, 1))
	dice := rolled(english, 4, 200_000)
	big := rolled(english, 5, 80_000)
	superBig := rolled(english, 6, 30_000)
	russian := rolled(ru.Dict, 4, 20_000)
	fmt.Println("\nboggle score: CPU time a board, of the whole process with list loading, on one thread")
	for _, set := range []struct {
		name, side string
		boards     []string
	}{
		{"4x4 uniform", "4", repeat(400_000, func() string { return uniform(rng, 16) })},
		{"4x4 dice", "4", dice},
		{"4x4 rich", "4", repeat(80_000, func() string { return rich(rng) })},
		{"5x5 dice", "5", big},
		{"6x6 by frequency", "6", superBig},
	} {
		path := must(b.file(set.boards))
		contenders := []contender{
			process("lexsolve", cpuTime, path, b.lexsolve, "boggle", "score", "--threads", "1", "--words", b.list),
			process("purego", cpuTime, path, purego, "boggle", "score", "--threads", "1", "--words", b.list),
			process("baseline.c", cpuTime, path, baseline, "boggle", b.list, set.side, set.side),
		}
		if b.zoo != "" && set.side == "4" {
			contenders = append(contenders, process("boggle-zoo", cpuTime, path, b.zoo, "boggle", b.list, "4", "4"))
		}
		must(row(set.name, b.rounds, len(set.boards), contenders...))
	}
	fmt.Println("\nboggle score: wall time a board, baked English")
	path := must(b.file(slices.Repeat(dice, 4)))
	must(row("4x4 dice", b.rounds, 4*len(dice),
		process("two threads", wallTime, path, b.lexsolve, "boggle", "score", "--threads", "2"),
		process("one", wallTime, path, b.lexsolve, "boggle", "score", "--threads", "1")))
	fmt.Println("\nScorer.AppendScores against a plain trie in Go: time a board")
	b.againstPlain("4x4 English dice", english, dice[:len(russian)])
	b.againstPlain("4x4 Russian, by frequency", ru.Dict, russian)
}

func (b *bench) againstPlain(label string, dict *dawg.Dict, boards []string) {
	game := must(boggle.NewGame(dict, boggle.Options{}))
	scorer, trie := game.NewScorer(), newPlainTrie(slices.Collect(dict.Words()))
	must(row(label, b.rounds, len(boards),
		call("lexbake", func() (string, error) {
			scores, err := scorer.AppendScores(nil, boards, boggle.Size{})
			return fmt.Sprint(scores), err
		}),
		call("plain", func() (string, error) {
			var scores []int
			for _, board := range boards {
				scores = append(scores, trie.score([]rune(board), 4))
			}
			return fmt.Sprint(scores), nil
		})))
}

func (b *bench) largeBoards() {
	dict := must(gen.Build(b.words, gen.Options{}))
	game := must(boggle.NewGame(dict, boggle.Options{Threads: 1}))
	fmt.Println("\nGame.Solve, with all words and paths, on one thread; the plain trie only scores")
	rng, trie := rand.New(rand.NewPCG(1, 1)), newPlainTrie(b.words)
	for _, side := range []int{100, 316, 1000} {
		frequent := rolled(dict, side, 1)
		for i, text := range []string{uniform(rng, side*side), frequent[0]} {
			label := fmt.Sprintf("%dx%[1]d %s", side, []string{"uniform", "by frequency"}[i])
			must(row(label, b.rounds*100/side, 1,
				call("lexbake", func() (string, error) {
					board := must(game.ParseBoard(text, boggle.Size{}))
					solution, err := game.Solve(context.Background(), board)
					return strconv.Itoa(solution.Score), err
				}),
				call("plain", func() (string, error) { return strconv.Itoa(trie.score([]rune(text), side)), nil })))
		}
	}
}
