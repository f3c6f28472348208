package answer

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/boggle"
)

// contestLines hands out the lines that are not blank.
type contestLines struct {
	rest   string
	number int // of the line last handed out
}

// next returns "" at the end.
func (l *contestLines) next() (line string) {
	for line == "" && l.rest != "" {
		line, l.rest, _ = strings.Cut(l.rest, "\n")
		line = strings.TrimSpace(line)
		l.number++
	}
	return line
}

func (l *contestLines) count(of string) (int, error) {
	line := l.next()
	if line == "" {
		return 0, fmt.Errorf("the input ends before the count of %s", of)
	}
	n, err := strconv.Atoi(line)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("line %d: %.40q is not the count of %s", l.number, line, of)
	}
	return n, nil
}

func (l *contestLines) words() ([]string, error) {
	n, err := l.count("words")
	words := make([]string, 0, min(n, len(l.rest)/2))
	for err == nil && len(words) < n {
		switch word := l.next(); {
		case word == "":
			err = fmt.Errorf("the input ends after %d of %d words", len(words), n)
		case strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }):
			err = fmt.Errorf("line %d: %.40q is not a word, but only %d of %d words came before it", l.number, word, len(words), n)
		default:
			words = append(words, word)
		}
	}
	return words, err
}

func (l *contestLines) board(game *boggle.Game) (*boggle.Board, error) {
	rows := []string{l.next()}
	start := l.number
	if rows = append(rows, l.next(), l.next(), l.next()); rows[3] == "" {
		return nil, errors.New("the input ends before its fourth row")
	}
	board, err := game.ParseBoard(strings.Join(rows, "/"), boggle.Size{Rows: 4, Cols: 4})
	if err != nil {
		return nil, fmt.Errorf("lines %d to %d: %w", start, l.number, err)
	}
	return board, nil
}

// BoggleContest is the GCPC 2013 problem, whose input is words and then boards.
type BoggleContest struct{ Input string }

// A ContestBoard is the answer for one board of the contest problem.
type ContestBoard struct {
	Score   int    `json:"score"`
	Longest string `json:"longest"`
	Count   int    `json:"count"`
}

func (q BoggleContest) Answer(f Front) (answers []ContestBoard, err error) {
	game, boards, err := readContest(q.Input, f.Threads)
	if err != nil {
		return nil, InField("input", err)
	}
	ctx := f.Start()
	for _, board := range boards {
		s, err := game.Solve(ctx, board)
		if err != nil {
			return answers, err
		}
		answers = append(answers, ContestBoard{s.Score, strings.ToUpper(s.Longest), len(s.Words)})
	}
	return answers, nil
}

func readContest(text string, threads int) (*boggle.Game, []*boggle.Board, error) {
	lines := contestLines{rest: text}
	words, err := lines.words()
	if err != nil {
		return nil, nil, err
	}
	n, err := lines.count("boards")
	if err != nil {
		return nil, nil, err
	}
	dict, err := gen.Build(words, gen.Options{Layout: gen.Fast})
	if err != nil {
		return nil, nil, err
	}
	game, err := boggle.NewGame(dict, boggle.Options{MinLen: 1, PlainQ: true, SkipPaths: true, Threads: threads})
	if err != nil {
		return nil, nil, err
	}
	var boards []*boggle.Board
	for len(boards) < n {
		board, err := lines.board(game)
		if err != nil {
			return nil, nil, fmt.Errorf("board %d of %d: %w", len(boards)+1, n, err)
		}
		boards = append(boards, board)
	}
	if lines.next() != "" {
		return nil, nil, fmt.Errorf("line %d: the input goes on after the %s that it counts", lines.number, CountOf(n, "board"))
	}
	return game, boards, nil
}
