package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// maxRecordBytes is far more than a game with long notes takes.
const maxRecordBytes = 1 << 20

// A Record is a game as it was written down.
type Record struct {
	Setup
	Events []Event
	Brief  string // the events' lines, in UTF-8, with an empty line for each other one
}

// An Event is a line of a record that changes a player's score, or could.
type Event struct {
	Line     int // of the file, from 1
	Kind     EventKind
	Player   string
	Rack     string // as far as the record knows it; it may be empty
	At, Word string // of a Play
	Tiles    string // of an Exchange, or their number; of an EndRack
	Score    int    // as recorded
	Total    *int   // the player's running total, as recorded; nil if the line has none
}

// An EventKind says what happened.
type EventKind string

const (
	Play           EventKind = "play"
	Withdrawal     EventKind = "withdrawal" // of the play before, which was challenged
	Pass           EventKind = "pass"
	Exchange       EventKind = "exchange"
	ChallengeBonus EventKind = "challenge"
	TimePenalty    EventKind = "time"
	EndRack        EventKind = "end" // tiles left at the end, for or against the player
)

// ParseGCG reads a game record in UTF-8 or ISO 8859-1.
func ParseGCG(file string) (*Record, error) {
	if len(file) > maxRecordBytes {
		return nil, message.Errorf("too long for a game record: the limit is %d bytes", maxRecordBytes)
	}
	isUTF8 := utf8.ValidString(file)
	if !isUTF8 {
		file, _ = charmap.Windows1252.NewDecoder().String(file) // it adds punctuation to ISO 8859-1, and cannot fail
	}
	r, isGCG, pragma := new(Record), false, "" // pragma is the name of the last line that starts with #, until a move comes
	var lines []string
	for n, line := range text.Lines(file) {
		fields := strings.Fields(line)
		switch {
		case len(fields) == 0:
		case fields[0][0] == '#':
			name, value := strings.ToLower(fields[0][1:]), strings.Join(fields[1:], " ")
			if name == "character-encoding" && !isUTF8 && !strings.HasSuffix(value, "8859-1") && !strings.Contains(strings.ToLower(value), "latin") {
				return nil, message.Errorf("line %d: the file says that it is in %.20s, and is not UTF-8; save it as UTF-8", n, value)
			}
			r.set(name, value)
			isGCG, pragma = isGCG || name == "player1", "#"+name
		case fields[0][0] == '>':
			line = strings.TrimSpace(line)[1:]
			e, err := parseEvent(line)
			if pragma != "" && !strings.Contains(line, ":") || isRemark(pragma) && !r.isMove(line, e) {
				continue
			} else if err != nil {
				return nil, message.Errorf("line %d: %w", n, err)
			}
			e.Line, lines = n, append(append(lines, make([]string, n-1-len(lines))...), ">"+line)
			r.Events, isGCG, pragma = append(r.Events, e), true, ""
		case pragma == "": // a note or a description may run over several lines
			return nil, message.Errorf("line %d: not a line of a GCG record, which starts with # or with > and a player", n)
		}
	}
	if !isGCG {
		return nil, message.Errorf("no game here: a GCG record has lines such as \">Ann: AEINRST 8D RETAINS +66 66\"")
	}
	r.useSuperTiles()
	r.Brief = strings.Join(lines, "\n")
	return r, nil
}

func isRemark(pragma string) bool {
	return pragma == "#note" || pragma == "#description" || pragma == "#comment"
}

// isMove tells a move from a line of a note that starts with > too. e is as much of it as could be read. A whole
// move has a score and a total. A damaged one names a player who has moved, and has a rack in capitals and then a digit.
func (r *Record) isMove(line string, e Event) bool {
	_, rest, _ := strings.Cut(line, ":")
	rack, rest, _ := strings.Cut(strings.TrimSpace(rest), " ")
	isRack := rack == strings.ToUpper(rack) && !strings.ContainsAny(rack, tileset.Digits)
	if slices.ContainsFunc(r.Events, func(earlier Event) bool { return earlier.Player == e.Player }) {
		return e.Kind != "" || isRack && strings.ContainsAny(rest, tileset.Digits) && !slices.ContainsFunc(strings.Fields(rest), isProse)
	}
	return e.Kind != "" && (e.Total != nil || e.Rack != "") && !strings.HasPrefix(line, " ")
}

// isProse reports whether a word is all small letters, as no rack, position or score is.
func isProse(word string) bool { return strings.TrimFunc(word, unicode.IsLower) == "" }

// parseEvent reads "player: rack what score total". Other words may follow the total.
func parseEvent(line string) (e Event, err error) {
	player, rest, _ := strings.Cut(line, ":")
	e.Player = strings.TrimSpace(player)
	fields := strings.Fields(bracketBars(rest))
	score := -1 // the last signed number, but for a total below 0
	for i, field := range fields {
		if tileset.IsNumber(strings.TrimLeft(field, "+-")) && !tileset.IsNumber(field) {
			score = i
		}
	}
	if score > 0 && fields[score][0] == '-' && (score+1 == len(fields) || !tileset.IsNumber(fields[score+1])) && tileset.IsNumber(strings.TrimLeft(fields[score-1], "+-")) {
		score--
	}
	if score < 1 {
		return e, message.Errorf("no move and score here: write the rack, the move and its score, as in \">Ann: AEINRST 8D RETAINS +66 66\"")
	}
	if e.Score, err = strconv.Atoi(strings.Replace(fields[score], "+-", "-", 1)); err != nil || max(e.Score, -e.Score) > 1e6 {
		return e, message.Errorf("%.20s is no score", fields[score])
	}

	if score+1 < len(fields) {
		if total, err := strconv.Atoi(fields[score+1]); err == nil {
			e.Total = &total
		}
	}

	fields = fields[:score]
	what := fields[len(fields)-1]
	fields = fields[:len(fields)-1]
	switch {
	case what == "--":
		e.Kind = Withdrawal
	case what == "-":
		e.Kind = Pass
	case what[0] == '-':
		e.Kind, e.Tiles = Exchange, what[1:]
	case len(fields) > 0 && strings.ContainsAny(fields[len(fields)-1], tileset.Digits):
		e.Kind, e.At, e.Word, fields = Play, fields[len(fields)-1], what, fields[:len(fields)-1]
	case strings.EqualFold(what, "(challenge)"):
		e.Kind = ChallengeBonus
	case what == "(time)":
		e.Kind = TimePenalty
	case what[0] == '(':
		e.Kind, e.Tiles = EndRack, strings.Trim(what, "()")
	default:
		return e, message.Errorf("%.20q has no position before it, such as 8D", what)
	}
	if len(fields) > 1 {
		return Event{Player: e.Player}, message.Errorf("%.20q and %.20q stand where one rack should", fields[0], fields[1])
	}
	if len(fields) == 1 && fields[0] != "UNKNOWN" {
		e.Rack = fields[0]
	}
	return e, nil
}

// bracketBars rewrites Quackle's |CH| as [CH].
func bracketBars(s string) string {
	for strings.Count(s, "|") >= 2 && len(s) < 1000 {
		s = strings.Replace(strings.Replace(s, "|", "[", 1), "|", "]", 1)
	}
	return s
}
