package stream

import "math/bits"

// A bitboard has a bit for each cell, row after row.
type bitboard interface{ uint32 | uint64 }

// A portableKernel takes one board's paths level by level, in plain Go.
type portableKernel[B bitboard] struct {
	*Batch
	size       Size
	neighbours [largeCells]B
	codes      [largeCells]uint8
	holding    [4][256]B // by byte of a mask: the cells with one of its letters
	open       [portablePaths]openPath[B]
	arrived    [portablePaths]arrival[B]
	found      [portablePaths]uint32 // the link of each arrival that spells a word
}

// portablePaths bounds the paths of one length.
const portablePaths = 1 << 14

type openPath[B bitboard] struct {
	candidates, used B
	base             uint32
}

type arrival[B bitboard] struct {
	used       B
	node, cell uint32
}

// portableKernels has the kernels in plain Go, for boards of three sizes.
type portableKernels struct {
	packed packedKernel
	small  portableKernel[uint32]
	large  *portableKernel[uint64] // made when a board needs it
}

func (k *portableKernels) scoreEach(scores []int, get Source) {
	for i := range scores {
		switch size, dice := get(i); {
		case dice == nil:
			return
		case len(dice) <= packedCells:
			if scores[i] = k.packed.score(size, dice); scores[i] != Unscored {
				break
			}
			fallthrough // the next kernel has room for more paths
		case len(dice) <= batchCells:
			scores[i] = k.small.score(size, dice)
		case len(dice) <= k.small.trie.maxCells:
			if k.large == nil {
				k.large = &portableKernel[uint64]{Batch: k.small.Batch}
			}
			scores[i] = k.large.score(size, dice)
		}
	}
}

func (k *portableKernel[B]) setSize(size Size) {
	k.size, k.neighbours = size, [largeCells]B{}
	for at := range size.Rows * size.Cols {
		for other := range size.Rows * size.Cols {
			if size.Touch(at, other) {
				k.neighbours[at] |= 1 << other
			}
		}
	}
}

// score takes a board that fits the bitboard.
func (k *portableKernel[B]) score(size Size, dice []Die) int {
	if size != k.size {
		k.setSize(size)
	}
	var (
		holds   [codeCount]B
		usable  B
		present uint32
	)
	for i, d := range dice {
		if d == Hole {
			continue
		}
		code := k.trie.code(d)
		if code == noCode {
			return Unscored
		}
		k.codes[i], usable, present = code, usable|1<<i, present|1<<code
		holds[code%codeCount] |= 1 << i
	}
	// Masks are cut down to present before a look-up, so only its subsets are filled.
	for i := range k.holding {
		fillUnions(&k.holding[i], (*[8]B)(holds[8*i:]), uint8(present>>(8*i)))
	}
	k.open[0] = openPath[B]{usable, 0, k.trie.root}
	score, stamp := 0, k.newStamp()
	for open := count(usable != 0); open > 0; {
		arrived, ok := k.step(open)
		if !ok {
			return Unscored
		}
		var points int
		open, points = k.arrive(arrived, present, stamp)
		score += points
	}
	return score * k.trie.unit
}

// step takes each open path to each of its candidates, one a pass.
func (k *portableKernel[B]) step(open int) (arrived int, ok bool) {
	for more := 0; open > 0; open, more = more, 0 {
		if arrived+open > portablePaths {
			return 0, false
		}
		out := k.arrived[arrived:][:open]
		for i := range out {
			p := &k.open[i&(portablePaths-1)]
			base, candidates, used := p.base, p.candidates, p.used
			bit := bits.TrailingZeros64(uint64(candidates)) & (largeCells - 1)
			now := used | candidates&-candidates
			out[i] = arrival[B]{now, base + uint32(k.codes[bit]), uint32(bit)}
			candidates &= candidates - 1
			k.open[more&(portablePaths-1)] = openPath[B]{candidates, used, base}
			more += count(candidates != 0)
		}
		arrived += open
	}
	return arrived, true
}

// arrive scores the new words among the arrivals, and opens those that can go on.
func (k *portableKernel[B]) arrive(arrived int, present uint32, stamp uint8) (open, points int) {
	nodes, finds := k.trie.nodes, 0
	for _, a := range k.arrived[:arrived] {
		n := nodes[a.node]
		k.found[finds&(portablePaths-1)] = n.link
		finds += count(n.link >= maxFlatNodes)
		m := n.mask & present
		candidates := (k.holding[0][uint8(m)] | k.holding[1][uint8(m>>8)] | k.holding[2][uint8(m>>16)] | k.holding[3][m>>24]) & k.neighbours[a.cell%largeCells] &^ a.used
		k.open[open&(portablePaths-1)] = openPath[B]{candidates, a.used, n.link & (maxFlatNodes - 1)}
		open += count(candidates != 0)
	}
	return open, k.sumNew(k.found[:finds], stamp)
}

// count is 1 or 0, and compiles to no branch.
func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
