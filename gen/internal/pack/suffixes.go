package pack

import (
	"encoding/binary"
	"slices"

	"github.com/lexbake/lexbake/gen/internal/automaton"
)

// A SuffixTable is the keys of a C header from their ends. gen/emit/c/suffixes.h describes its nodes.
type SuffixTable struct {
	Nodes        string
	DistanceSize int  // of a wide distance, in bytes
	Jumps        bool // some node is a jump
}

const (
	endsHere  = 0x80
	branches  = 0x40
	endsAfter = 0x20
	isRange   = 0x20
	isWide    = 0x10

	longestRun, longestList = 31, 16
)

// Reversed returns the bytes of s, the last first.
func Reversed(s string) string {
	b := []byte(s)
	slices.Reverse(b)
	return string(b)
}

// Suffixes returns the table of distinct keys, of which one at least is not empty.
func Suffixes(keys []string) (SuffixTable, error) {
	var reversed []string
	for _, key := range keys {
		if key != "" {
			reversed = append(reversed, Reversed(key))
		}
	}
	slices.Sort(reversed)
	a, err := automaton.Build(reversed, automaton.Options{Bytes: true})
	if err != nil {
		return SuffixTable{}, err
	}
	w := suffixWriter{a: a, parents: make([]uint8, len(a.States)), sizes: make([]uint8, len(a.States))}
	for state := range int32(len(a.States)) {
		size := 1
		for _, e := range a.Edges(state) {
			w.parents[e.Target] = min(w.parents[e.Target]+1, 2)
			size += min(len(a.Edges(state)), 2) + int(w.sizes[e.Target]) - 1
		}
		w.sizes[state] = uint8(min(size, 255))
	}
	for w.DistanceSize = 2; ; w.DistanceSize++ {
		w.out, w.written = nil, map[int32]int{}
		w.node(a.Roots[0], len(reversed) < len(keys))
		if uint64(len(w.out)) < 1<<(8*w.DistanceSize) {
			w.Nodes = Reversed(string(w.out))
			return w.SuffixTable, nil
		}
	}
}

// A suffixWriter writes the table from its end, so that each distance is known when it is written.
type suffixWriter struct {
	SuffixTable
	a       *automaton.Automaton
	parents []uint8       // by state: 0, 1, or 2 for more
	sizes   []uint8       // by state: about the bytes of a copy of it, up to 255
	out     []byte        // the last byte first
	written map[int32]int // for a shared state, the bytes from its node to the table's end
}

// isShared reports whether a jump to a state is smaller than a copy of it.
func (w *suffixWriter) isShared(state int32) bool {
	return w.parents[state] > 1 && int(w.sizes[state]) > 2+w.DistanceSize
}

// prepend puts bytes before all that is written.
func (w *suffixWriter) prepend(bytes ...byte) {
	w.out = append(w.out, bytes...)
	slices.Reverse(w.out[len(w.out)-len(bytes):])
}

// prependDistance puts there the distance to a node that was written with the table at the given size, or 0 for 0.
func (w *suffixWriter) prependDistance(to, size int) {
	var distance [4]byte
	if to > 0 {
		binary.LittleEndian.PutUint32(distance[:], uint32(len(w.out)+size-to))
	}
	w.prepend(distance[:size]...)
}

func (w *suffixWriter) node(state int32, final bool) {
	if to, ok := w.written[state]; ok {
		w.prependDistance(to, w.DistanceSize)
		w.prepend(0)
		w.Jumps = true
		return
	}
	var head byte
	if final {
		head = endsHere
	}
	if edges := w.a.Edges(state); len(edges) > 1 {
		w.branch(head, edges, state == w.a.Roots[0])
	} else if len(edges) == 1 {
		w.run(head, edges[0])
	} else {
		w.prepend(head)
	}
	if w.isShared(state) {
		w.written[state] = len(w.out)
	}
}

func (w *suffixWriter) label(e automaton.Edge) byte { return byte(w.a.Alphabet[e.Letter]) }

func (w *suffixWriter) run(head byte, e automaton.Edge) {
	labels := []byte{w.label(e)}
	for len(labels) < longestRun && len(w.a.Edges(e.Target)) == 1 && !w.a.States[e.Target].Final() && !w.isShared(e.Target) {
		e = w.a.Edges(e.Target)[0]
		labels = append(labels, w.label(e))
	}
	if len(w.a.Edges(e.Target)) == 0 {
		head |= endsAfter
	} else {
		w.node(e.Target, w.a.States[e.Target].Final())
	}
	w.prepend(labels...)
	w.prepend(head | byte(len(labels)))
}

func (w *suffixWriter) branch(head byte, edges []automaton.Edge, isRoot bool) {
	labels, targets := make([]byte, len(edges)), make([]int, len(edges))
	for i, e := range slices.Backward(edges) {
		w.node(e.Target, w.a.States[e.Target].Final())
		labels[i], targets[i] = w.label(e), len(w.out)
	}
	// A range is read with no search. Each look-up reads the root, so that may take more room.
	first, span := labels[0], int(labels[len(labels)-1]-labels[0])+1
	if len(edges) > longestList || len(edges) >= 8 && (isRoot || span <= 3*len(edges)) {
		byByte := make([]int, span)
		for i, label := range labels {
			byByte[label-first] = targets[i]
		}
		head, labels, targets = head|branches|isRange, []byte{first, byte(span - 1)}, byByte
	} else {
		head |= branches | byte(len(edges)-1)
	}
	size := 1
	if len(w.out)+len(targets)-targets[len(targets)-1] > 255 {
		head, size = head|isWide, w.DistanceSize
	}
	for _, to := range slices.Backward(targets) {
		w.prependDistance(to, size)
	}
	w.prepend(labels...)
	w.prepend(head)
}
