// Package ask answers the page's questions, JSON in and JSON out. It is plain Go,
// so it is tested without a browser. page/answers.d.ts has the same types for the page.
package ask

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

// A Solver answers one question at a time, and keeps what it has derived for the next.
type Solver struct {
	shipped  map[string]*dawg.Dict
	rude     []*dawg.Dict
	leaves   func(tileSet string) func(leave string) (float32, bool)
	progress func(Progress)
	list     *ownList
	opened   map[wordChoice]*openWords
}

// Progress says what a question is doing.
type Progress struct {
	Stage string `json:"stage"` // "words" while a dictionary is built, and then "search"
	Done  int    `json:"done"`
	Total int    `json:"total"` // 0 if it is unknown
}

// NewSolver returns a solver for dictionaries by name, the lists of their rude words, and Scrabble's leaves. It calls progress while it works.
func NewSolver(shipped map[string]*dawg.Dict, rude []*dawg.Dict, leaves func(tileSet string) func(leave string) (float32, bool), progress func(Progress)) *Solver {
	return &Solver{shipped: shipped, rude: rude, leaves: leaves, progress: progress, opened: map[wordChoice]*openWords{}}
}

// A request is what all questions have. Each kind has more fields beside these.
type request struct {
	Kind string
	Lang string // of the page
	wordChoice

	solver *Solver
	json   string
	file   []byte
	front  answer.Front
	notes  []error
}

// Ask returns {"answer": ...}, or {"mistake": {"field", "text"}} with a sentence
// in the page's language. A mistake about a word list may also have the reader's
// "question". Some kinds of question come with a file.
func (s *Solver) Ask(question string, file []byte) string {
	r := &request{solver: s, json: question, file: file}
	r.front = answer.Front{Open: r.open, Threads: 1, Leaves: s.leaves, Note: func(note error) { r.notes = append(r.notes, note) }, Start: func() context.Context {
		r.report(0, 0)
		return context.Background() // the page stops a search by ending its worker
	}}
	reply, err := r.answer()
	if err != nil {
		var m struct {
			Field    string        `json:"field"`
			Text     string        `json:"text"`
			Question *listQuestion `json:"question,omitempty"`
		}
		fault, _ := errors.AsType[answer.FieldError](err) // with no field, the page shows it at the screen's main one
		m.Field, m.Text = fault.Field, r.say(err)
		m.Question, _ = errors.AsType[*listQuestion](err)
		return `{"mistake":` + string(mustJSON(m)) + `}`
	}
	return `{"answer":` + string(reply) + `}`
}

func (r *request) answer() ([]byte, error) {
	if err := json.Unmarshal([]byte(r.json), r); err != nil {
		return nil, err
	}
	handler, ok := handlers[r.Kind]
	if !ok {
		return nil, message.Errorf("unknown question %q", r.Kind)
	}
	return handler(r)
}

var handlers = map[string]func(*request) ([]byte, error){
	"list":      handle(readList),
	"boggle":    handle(solveBoggle),
	"path":      handle(drawPath),
	"roll":      handle(rollBoard),
	"game":      handle(asIs[answer.ScrabbleLayout]),
	"moves":     handle(findMoves),
	"unseen":    handle(findUnseen),
	"endgame":   handle(solveEndgame),
	"position":  handle(openPosition),
	"replay":    handle(replayRecord),
	"pictures":  handle(drawGrid),
	"fill":      handle(fillGrid),
	"fits":      handle(findFits),
	"puzzle":    handle(openPuzzle),
	"save":      handle(asIs[answer.CrosswordSave]),
	"make":      handle(makeGrid),
	"check":     handle(checkPuzzle),
	"rectangle": handle(findRectangle),
	"count":     handle(countRectangles),
	"words":     handle(lookUp),
	"magic":     handle(countMagic),
	"spectrum":  handle(magicSpectrum),
}

func handle[Q, A any](f func(*request, Q) (A, error)) func(*request) ([]byte, error) {
	return func(r *request) ([]byte, error) {
		var question Q
		if err := json.Unmarshal([]byte(r.json), &question); err != nil {
			return nil, err
		}
		a, err := f(r, question)
		if err != nil {
			return nil, err
		}
		return json.Marshal(a)
	}
}

// asIs answers a question to which the page adds nothing.
func asIs[Q answer.Question[A], A any](r *request, q Q) (A, error) { return q.Answer(r.front) }

// mustJSON encodes a value of strings, whole numbers and valid JSON, which cannot fail.
func mustJSON[T any](value T) json.RawMessage {
	text, _ := json.Marshal(value)
	return text
}
