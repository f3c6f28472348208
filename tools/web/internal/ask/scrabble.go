package ask

import (
	"cmp"
	"slices"
	"time"

	"github.com/lexbake/lexbake/tools/internal/answer"
)

const (
	maxMoves = 200
	// What an ending may take: one that the player asks for, and each of those in a record.
	endgameTime, replayPositions = 10 * time.Second, 8000
)

// asCGP reads the page's board as CGP does, where a small letter is always a blank.
func asCGP(p *answer.ScrabblePosition) { p.CGP, p.Board = *cmp.Or(p.Board, new("")), nil }

type unseenTiles struct {
	answer.Unseen
	Reason string `json:"reason"` // why they cannot be told
}

func findUnseen(r *request, q answer.ScrabbleUnseen) (unseenTiles, error) {
	asCGP(&q.ScrabblePosition)
	a, err := q.Answer(r.front)
	return unseenTiles{a, r.say(err)}, nil
}

func solveEndgame(r *request, q answer.ScrabbleEndgame) (answer.Ending, error) {
	asCGP(&q.ScrabblePosition)
	q.Timeout = endgameTime
	return q.Answer(r.front)
}

func findMoves(r *request, q answer.ScrabbleMoves) (answer.Moves, error) {
	asCGP(&q.ScrabblePosition)
	q.Limit, q.ShowLeaves = maxMoves, true
	a, err := q.Answer(r.front)
	if err == nil {
		a.Moves = slices.AppendSeq(a.Moves, a.All)
	}
	return a, err
}

func openPosition(r *request, rules answer.ScrabbleRules) (answer.Opened, error) {
	a, err := answer.ScrabbleOpen{ScrabbleRules: rules, File: r.file}.Answer(r.front)
	return a, answer.InField("file", err)
}

type replay struct {
	Turns   []answer.Turn   `json:"turns"`
	Players []answer.Player `json:"players"`
	Final   string          `json:"final"`
}

func replayRecord(r *request, q answer.ScrabbleReplay) (replay, error) {
	q.MaxPositions = replayPositions
	a, err := q.Answer(r.front)
	return replay{a.Turns, a.Players, a.Final}, err
}
