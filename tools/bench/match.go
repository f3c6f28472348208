package main

import (
	"bufio"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/leaves"
	"github.com/lexbake/lexbake/solver/scrabble"
)

// A player chooses a play or an exchange, or passes with the zero Advice.
type player func(board scrabble.Grid, rack, otherRack string) scrabble.Advice

func (b *bench) matches() {
	game := b.scrabbleGame()
	byEquity := func(board scrabble.Grid, rack, _ string) scrabble.Advice {
		best, _, err := game.BestAdvice(leaves.English.Get, board, rack)
		return must(best, err)
	}
	fmt.Println("\nScrabble matches: each bag is played from both seats, and a draw is half a win")
	playMatch("against the highest score", game, byEquity, func(board scrabble.Grid, rack, _ string) scrabble.Advice {
		best, _, err := game.Best(board, rack)
		return scrabble.Advice{Move: must(best, err)}
	})
	if b.adviser == "" {
		return
	}
	peer := exec.Command(b.adviser, "play", b.list)
	questions, answers := must(peer.StdinPipe()), bufio.NewReader(must(peer.StdoutPipe()))
	check(peer.Start())
	empties := regexp.MustCompile(`\.+`)
	playMatch("against the peer", game, byEquity, func(board scrabble.Grid, rack, otherRack string) scrabble.Advice {
		rows := empties.ReplaceAllStringFunc(strings.Join(strings.Fields(board.String()), "/"), func(run string) string { return strconv.Itoa(len(run)) })
		fmt.Fprintf(questions, "%s %s/%s 0/0 0\n", rows, rack, otherRack)
		switch at, word, _ := strings.Cut(strings.TrimSpace(must(answers.ReadString('\n'))), " "); at {
		case "ex", "pass":
			return scrabble.Advice{Exchange: word}
		default:
			move, _, err := game.ParseMove(board, at, word)
			return scrabble.Advice{Move: must(move, err)}
		}
	})
	check(questions.Close())
	check(peer.Wait())
}

func playMatch(label string, game *scrabble.Game, ours, theirs player) {
	const bags = 5000
	var wins, spreads []float64
	for bag := range uint64(bags) {
		first, second := playGame(game, [2]player{ours, theirs}, bag), -playGame(game, [2]player{theirs, ours}, bag)
		wins, spreads = append(wins, 50+25*float64(max(min(first, 1), -1)+max(min(second, 1), -1))), append(spreads, float64(first+second)/2)
	}
	fmt.Printf("  %-26s  wins %s%% of %d games, by %s points a game\n", label, withMargin(wins), 2*bags, withMargin(spreads))
}

// withMargin returns a mean, and the half width of its 95% interval.
func withMargin(samples []float64) string {
	n, sum, squares := float64(len(samples)), 0.0, 0.0
	for _, x := range samples {
		sum, squares = sum+x, squares+x*x
	}
	return fmt.Sprintf("%.1f ± %.1f", sum/n, 1.96*math.Sqrt((squares-sum*sum/n)/(n-1)/n))
}

// playGame returns the first player's lead. Six turns in a row with no score end a game too.
func playGame(game *scrabble.Game, players [2]player, seed uint64) (lead int) {
	rng, tiles, board := rand.New(rand.NewPCG(seed, 0)), game.Rules().Tiles(), game.Rules().EmptyBoard()
	bag := []byte(must(game.Unseen(board, "")))
	shuffle := func() { rng.Shuffle(len(bag), func(i, j int) { bag[i], bag[j] = bag[j], bag[i] }) }
	shuffle()
	var racks [2]string
	draw := func(who int) {
		n := min(game.Rules().RackSize()-len(racks[who]), len(bag))
		racks[who], bag = racks[who]+string(bag[:n]), bag[n:]
	}
	draw(0)
	draw(1)
	for who, idle := 0, 0; idle < 6; who = 1 - who {
		move, sign := players[who](board, racks[who], racks[1-who]), 1-2*who
		board, racks[who], lead = board.After(move.Move), tiles.Leave(racks[who], move.Move), lead+sign*move.Score
		for _, tile := range move.Exchange {
			racks[who] = strings.Replace(racks[who], string(tile), "", 1)
		}
		if draw(who); racks[who] == "" {
			return lead + sign*2*tiles.Score(racks[1-who])
		}
		if bag, idle = append(bag, move.Exchange...), idle+1; move.Exchange != "" {
			shuffle()
		} else if move.Score > 0 {
			idle = 0
		}
	}
	return lead - tiles.Score(racks[0]) + tiles.Score(racks[1])
}
