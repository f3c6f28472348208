package emit

import (
	"bufio"
	"fmt"
	"io"
	"unicode"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// DOT writes dict's automaton for Graphviz. States are numbered breadth first
// from the root, and final ones have a double outline.
func DOT(w io.Writer, dict *dawg.Dict) error {
	out := bufio.NewWriter(w)
	out.WriteString("digraph dawg {\n\trankdir=LR;\n\tnode [shape=circle];\n")
	states := []dawg.Cursor{dict.Root()}
	number := map[uint64]int{dict.Root().State(): 0}
	for from := 0; from < len(states); from++ {
		if states[from].Final() {
			fmt.Fprintf(out, "\t%d [shape=doublecircle];\n", from)
		}
		for e := states[from].Edges(); e.Next(); {
			to, seen := number[e.Target().State()]
			if !seen {
				to = len(states)
				number[e.Target().State()] = to
				states = append(states, e.Target())
			}
			fmt.Fprintf(out, "\t%d -> %d [label=\"%s\"];\n", from, to, dotLabel(dict.Rune(e.Letter())))
		}
	}
	out.WriteString("}\n")
	return out.Flush()
}

func dotLabel(r rune) string {
	switch {
	case r == '"' || r == '\\':
		return `\` + string(r)
	case r == '&':
		return "&amp;"
	case r == ' ' || !unicode.IsPrint(r):
		return fmt.Sprintf("%U", r)
	}
	return string(r)
}
