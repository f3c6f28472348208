package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const nodeBits = 1<<24 - 1 // of a link or a find

// stackFields are the arrays of a slot's stack, in the order of paths.
var stackFields = []string{"slot_base", "slot_candidates", "slot_unused"}

// paths returns the vectors that the stack holds. If packed, unused must be in the high halves.
func (w writer) paths(base, candidates, unused operand.Op) []operand.Op {
	if w.packed {
		return []operand.Op{base, w.vec2(w.VPOR, unused, candidates)}
	}
	return []operand.Op{base, candidates, unused}
}

// A round has the registers that last for a whole call, and one for a slot.
type round struct {
	writer
	ring, slot, nodes, eight  reg.Register
	zero, nodeMask            reg.VecVirtual
	lowIndex, highIndex, ones reg.VecVirtual
}

// A turn takes one slot of the ring through step. It prefetches for the slot that
// stepped prefetchLag turns ago, and takes the one of arriveLag turns ago through arrive.
const (
	ringSlots   = 8
	prefetchLag = 2
	arriveLag   = 6
)

// run writes the function that takes turns until a board is finished or no turns are left.
func (w writer) run() {
	w.Function("run" + w.name)
	w.Attributes(attr.NOSPLIT)
	w.SignatureExpr("func(r *struct{}, nodes *struct{})")
	ring, left := w.param("r"), w.GP64()
	r := round{writer: w, ring: ring, nodes: w.param("nodes"), eight: w.GP64()}
	w.MOVQ(field(ring, "ring_turnsLeft"), left)
	w.MOVQ(operand.U32(8), r.eight)
	r.zero, r.nodeMask = w.zeroes(), w.splat(nodeBits)
	r.lowIndex, r.highIndex, r.ones = w.splat(0x808080f1), w.splat(0x80808071), w.splat(0x00010001)

	at := w.GP64()
	locate := func() {
		w.MOVL(left.As32(), at.As32())
		w.ANDL(operand.U8(ringSlots-1), at.As32())
	}
	take := func(lag int) round {
		taken := r
		taken.slot = w.GP64()
		w.MOVQ(field(ring, "ring_slots").Offset(8*(ringSlots-arriveLag+lag)%(8*ringSlots)).Idx(at, 8), taken.slot)
		return taken
	}
	// Each turn loads the nodes of the next one's arrival, which shortens the longest chain of instructions.
	locate()
	masks, links := take(arriveLag - 1).fetch()

	w.Label("turn")
	w.DECQ(left)
	locate()
	// Some processors hold a load back until they know where all earlier stores go. So all that the stores' addresses need is loaded first.
	stepping, prefetching, arriving := take(0), take(prefetchLag), take(arriveLag)
	stepHeight, height, finds := stepping.count("slot_height"), arriving.count("slot_height"), arriving.count("slot_finds")
	fetching := take(arriveLag - 1)
	w.Comment("Arrive.")
	arriving.open(masks, links, height)
	w.Comment("Prefetch.")
	for lane := range 32 / w.laneBytes {
		w.PREFETCHT0(prefetching.node(lane))
	}
	w.Comment("Note the words that arrived.")
	arriving.noteWords(links, finds)
	w.Comment("Fetch.")
	nextMasks, nextLinks := fetching.fetch()
	w.VMOVDQU(nextMasks, masks)
	w.VMOVDQU(nextLinks, links)
	w.Comment("Step.")
	stepping.step(stepHeight)

	w.CMPQ(height, arriving.field("slot_lastHeight"))
	w.JE(operand.LabelRef("done"))
	w.TESTQ(left, left)
	w.JNZ(operand.LabelRef("turn"))

	w.Label("done")
	w.MOVQ(left, field(ring, "ring_turnsLeft"))
	w.VZEROUPPER()
	w.RET()
}

func (r round) field(name string) operand.Mem { return field(r.slot, name) }

// count returns a new register with one of the slot's counts.
func (r round) count(name string) reg.Register {
	n := r.GP64()
	r.MOVQ(r.field(name), n)
	return n
}

func (r round) shape(name string) operand.Mem { return r.field("slot_shape+shape_" + name) }

// step pops a vector of paths, splits off each one's first candidate, and pushes back the rest.
func (r round) step(height reg.Register) {
	pop := func(i int) reg.VecVirtual { return r.load(r.field(stackFields[i]).Idx(height, 4)) }
	base, candidates := pop(0), pop(1)
	bit := r.vec2(r.VPAND, candidates, r.lanewise(r.VPSUBD, r.VPSUBQ, candidates, r.zero))
	rest := r.vec2(r.VPXOR, bit, candidates)
	back, others := []operand.Op{base, rest}, rest
	var unused reg.VecVirtual
	if r.packed {
		unused, others = r.vec(r.VPSRLD, operand.U8(16), candidates), r.vec(r.VPSLLD, operand.U8(16), rest)
	} else {
		unused = pop(2)
		back = append(back, unused)
	}
	r.CMPQ(height, r.eight)
	r.CMOVQLT(r.eight, height)
	r.push(back, others, height)

	r.Comment("As a float, the bit's exponent is 127 + the cell.")
	exponent := r.vec(r.VPSRLD, operand.U8(23), r.vec(r.VCVTDQ2PS, bit))
	index := r.vec(r.VPADDB, r.lowIndex, exponent)
	r.VMOVDQU(r.vec(r.VPADDD, r.code(exponent, index), base), r.field("slot_node"))

	unused = r.vec2(r.VPXOR, bit, unused)
	r.VMOVDQU(r.vec2(r.VPAND, r.neighbours(bit, index), unused), r.field("slot_free"))
	if r.packed {
		unused = r.vec(r.VPSLLD, operand.U8(16), unused)
	}
	r.VMOVDQU(unused, r.field("slot_stillUnused"))
}

// code returns the code of each lane's cell, or a small number for an empty lane.
// For VPSHUFB, low picks among the first 16 cells of each 32, and gives 0 for the others.
func (r round) code(exponent, low reg.VecVirtual) reg.VecVirtual {
	among16 := func(first int, index reg.VecVirtual) reg.VecVirtual {
		return r.vec(r.VPSHUFB, index, r.loadTwice(r.field("slot_codes").Offset(first)))
	}
	if r.packed {
		return among16(0, low)
	}
	high := r.vec(r.VPADDB, r.highIndex, exponent)
	among32 := func(first int) reg.VecVirtual { return r.vec2(r.VPOR, among16(first, low), among16(first+16, high)) }
	if r.laneBytes == 4 {
		return among32(0)
	}
	// Each half of a lane has its own table, and the half without the bit must give 0.
	halves := r.YMM()
	r.VPBLENDD(operand.U8(0xaa), among32(32), among32(0), halves)
	r.VPSIGND(exponent, halves, halves)
	return r.vec(r.VPADDD, r.vec(r.VPSRLQ, operand.U8(32), halves), halves)
}

// neighbours returns the cells around each lane's bit, and perhaps the bit itself.
func (r round) neighbours(bit, index reg.VecVirtual) reg.VecVirtual {
	if r.packed {
		low := r.vec(r.VPSHUFB, index, r.loadTwice(r.shape("neighbours")))
		high := r.vec(r.VPSHUFB, index, r.loadTwice(r.shape("neighbours").Offset(16)))
		return r.vec2(r.VPOR, low, r.vec(r.VPSLLD, operand.U8(8), high))
	}
	r.Comment("Spread the bit sideways, then up and down.")
	right := r.vec2(r.VPAND, r.shape("notLeft"), r.lanewise(r.VPADDD, r.VPADDQ, bit, bit))
	left := r.vec2(r.VPAND, r.shape("notRight"), r.lanewise(r.VPSRLD, r.VPSRLQ, operand.U8(1), bit))
	row, stride := r.vec2(r.VPOR, r.vec2(r.VPOR, right, bit), left), r.load(r.shape("stride"))
	below, above := r.lanewise(r.VPSLLVD, r.VPSLLVQ, stride, row), r.lanewise(r.VPSRLVD, r.VPSRLVQ, stride, row)
	return r.vec2(r.VPOR, r.vec2(r.VPOR, below, row), above)
}

// node returns the address of a lane's node.
func (r round) node(lane int) operand.Mem {
	index := r.GP64()
	r.MOVL(r.field("slot_node").Offset(lane*r.laneBytes), index.As32())
	return operand.Mem{Base: r.nodes, Index: index, Scale: 8}
}

// fetch loads each lane's node. Single loads are faster than VPGATHERDD.
func (r round) fetch() (masks, links reg.VecVirtual) {
	pair := func(lane int) reg.VecVirtual {
		y := r.YMM()
		r.VMOVQ(r.node(lane), y.AsX())
		r.VMOVHPS(r.node(lane+1), y.AsX(), y.AsX())
		return y
	}
	pairs := func(low, high int) reg.VecVirtual {
		y := r.YMM()
		r.VINSERTI128(operand.U8(1), pair(high).AsX(), pair(low), y)
		return y
	}
	if r.laneBytes == 8 {
		masks = pairs(0, 2)
		return masks, r.vec(r.VPSRLQ, operand.U8(32), masks)
	}
	a, b := pairs(0, 4), pairs(2, 6)
	return r.vec(r.VSHUFPS, operand.U8(0x88), b, a), r.vec(r.VSHUFPS, operand.U8(0xdd), b, a)
}

// noteWords appends the nodes that end a word to the slot's finds.
func (r round) noteWords(links reg.VecVirtual, count reg.Register) {
	points := r.vec2(r.VPANDN, links, r.nodeMask)
	finds := r.vec2(r.VPOR, r.field("slot_node"), points)
	r.storeKept([]operand.Op{finds}, r.vec(r.VPCMPEQD, r.zero, points), []string{"slot_found"}, count)
	r.ADDQ(r.eight, count)
	r.MOVQ(count, r.field("slot_finds"))
}

// open pushes the new paths that have candidates. It updates the height of the stack.
func (r round) open(masks, links reg.VecVirtual, height reg.Register) {
	var holding []reg.VecVirtual // the cells that hold a letter of the masks
	for j := range r.tests {
		pick, keep, cell := testVectors(r.slot, j)
		holding = append(holding, r.vec2(r.VPSIGNB, r.vec2(r.VPAND, keep, r.vec(r.VPSHUFB, pick, masks)), r.load(cell)))
		if j > 0 {
			holding = []reg.VecVirtual{r.vec2(r.VPOR, holding[0], holding[1])}
		}
	}
	cells := holding[0]
	if r.packed { // each half has some of the cells
		cells = r.vec(r.VPMADDWD, r.ones, cells)
	}
	candidates := r.vec2(r.VPAND, r.field("slot_free"), cells)
	r.ADDQ(r.eight, height)
	r.push(r.paths(r.vec2(r.VPAND, links, r.nodeMask), candidates, r.field("slot_stillUnused")), candidates, height)
}

// push stores the paths that have candidates at an index of the stack, and makes that the new height.
func (r round) push(paths []operand.Op, candidates reg.VecVirtual, index reg.Register) {
	r.storeKept(paths, r.lanewise(r.VPCMPEQD, r.VPCMPEQQ, r.zero, candidates), stackFields, index)
	r.MOVQ(index, r.field("slot_height"))
}

// storeKept stores each vector, less the words that drop marks, at an index of
// its array. It then lowers the index by the number dropped.
func (r round) storeKept(vectors []operand.Op, drop reg.VecVirtual, arrays []string, index reg.Register) {
	set := r.GP64()
	r.VMOVMSKPS(drop, set.As32())
	order := r.vec(r.VPMOVZXBD, field(r.ring, "ring_compress").Idx(set, 8))
	for i, v := range vectors {
		r.VMOVDQU(r.vec(r.VPERMD, v, order), r.field(arrays[i]).Idx(index, 4))
	}
	r.POPCNTL(set.As32(), set.As32())
	r.SUBQ(set, index)
}
