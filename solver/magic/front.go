package magic

import "encoding/binary"

// A front is all that matters about the tracks so far: the cell where each
// ends, and the letters that the longer ones have fixed for the shortest
// unfinished one, which takes the next word.
type front struct {
	key   string // each track's end in four bytes, then the overhang
	track int32  // the shortest unfinished track
	at    int32  // its end
}

// Values in a table of moves, beside the numbers of fronts.
const (
	noFit   = 0
	untried = -1
)

// tracks is the automaton of the fronts under one cut, built as it is used.
// The same front comes up with thousands of sets of words, and then laying a
// word is one load.
type tracks struct {
	m      *meter
	texts  []string
	period int
	tail   string
	limits []int32 // the cell where each track must end

	fronts   []front // from 1
	moves    []int32 // by front, then kind
	numbers  map[string]int32
	keyBytes int64

	ends []int32 // scratch
	key  []byte  // scratch
}

func newTracks(texts []string, d, period int, m *meter) *tracks {
	return &tracks{m: m, texts: texts, period: period, limits: make([]int32, d), ends: make([]int32, d)}
}

func (t *tracks) reset(c cut) {
	t.tail = c.tail
	for i := range t.limits {
		t.limits[i] = int32(t.period) - c.pieces[(i+1)%len(t.limits)].back
	}
	t.fronts, t.moves = append(t.fronts[:0], front{}), t.moves[:0]
	t.addRow()
	t.numbers, t.keyBytes = map[string]int32{}, 0
}

func (t *tracks) addRow() {
	for range t.texts {
		t.moves = append(t.moves, untried)
	}
}

// start returns the front that the pieces make.
func (t *tracks) start(pieces []piece) int32 {
	head := ""
	for i, p := range pieces {
		after := t.texts[p.kind][p.back:]
		t.ends[i] = int32(len(after))
		if len(after) > len(head) {
			head = after
		}
	}
	return t.number(head, 0)
}

// move returns the front after laying a word on front f, or noFit.
func (t *tracks) move(f int32, kind int) int32 {
	if next := t.moves[int(f)*len(t.texts)+kind]; next != untried {
		return next
	}
	return t.learn(f, kind)
}

func (t *tracks) learn(f int32, kind int) int32 {
	next := t.lay(t.fronts[f], t.texts[kind])
	t.moves[int(f)*len(t.texts)+kind] = next
	return next
}

func (t *tracks) lay(f front, word string) int32 {
	t.m.spend(3 + len(word)/256)
	at, end := int(f.at), int(f.at)+len(word)
	shortest := len(t.texts[len(t.texts)-1])
	if gap := int(t.limits[f.track]) - end; gap != 0 && gap < shortest {
		return noFit
	}
	known := f.key[4*len(t.ends):]
	if n := min(len(word), len(known)); word[:n] != known[:n] {
		return noFit
	}
	tailAt := t.period - len(t.tail)
	if from := max(at, tailAt); from < end && word[from-at:] != t.tail[from-tailAt:end-tailAt] {
		return noFit
	}
	for i := range t.ends {
		t.ends[i] = int32(binary.LittleEndian.Uint32([]byte(f.key[4*i : 4*i+4])))
	}
	t.ends[f.track] = int32(end)
	if len(word) > len(known) {
		known = word
	}
	return t.number(known, at)
}

// number returns the front whose tracks stop at t.ends, given the letters
// known from cell at on.
func (t *tracks) number(known string, at int) int32 {
	f := front{at: int32(t.period)}
	t.key = t.key[:0]
	for i, end := range t.ends {
		if end < t.limits[i] && end < f.at {
			f.track, f.at = int32(i), end
		}
		t.key = binary.LittleEndian.AppendUint32(t.key, uint32(end))
	}
	if from, to := int(f.at)-at, min(len(known), t.period-len(t.tail)-at); from < to {
		t.key = append(t.key, known[from:to]...)
	}
	t.m.spend(12 + len(t.key)/4)
	number, ok := t.numbers[string(t.key)]
	if !ok {
		t.m.spend(30 + len(t.texts)/8)
		number, f.key = int32(len(t.fronts)), string(t.key)
		t.numbers[f.key] = number
		t.fronts = append(t.fronts, f)
		t.addRow()
		t.keyBytes += int64(len(f.key))
	}
	return number
}

func (t *tracks) bytes() int64 {
	const mapEntry = 56
	return 24*int64(cap(t.fronts)) + 4*int64(cap(t.moves)) + mapEntry*int64(len(t.fronts)) + t.keyBytes
}
