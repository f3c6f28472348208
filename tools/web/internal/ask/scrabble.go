package ask

import (
	"cmp"
	"slices"

	"github.com/lexbake/lexbake/tools/internal/answer"
)

const maxMoves = 200

func findMoves(r *request, q answer.ScrabbleMoves) (answer.Moves, error) {
	q.CGP, q.Board = *cmp.Or(q.Board, new("")), nil // the page writes a board as CGP does, where a small letter is always a blank
	q.Limit, q.Leaves = maxMoves, true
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
	a, err := q.Answer(r.front)
	return replay{a.Turns, a.Players, a.Final}, err
}
