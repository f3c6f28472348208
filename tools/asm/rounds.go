package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const nodeBits = 1<<24 - 1 // of a link

// stackFields are the arrays of a slot's stack, in the order of paths.
var stackFields = []string{"slot_base", "slot_candidates", "slot_unused"}

// A round has the registers that last for a whole call, and one for a slot.
type round struct {
	writer
	ring, slot, nodes   reg.Register
	floor               reg.GPVirtual // the least height of a stack
	zero, nodeMask      reg.VecVirtual
	lessOne             reg.VecVirtual // to be added: it takes one from the candidates
	lowIndex, highIndex reg.VecVirtual // to be added to an exponent: they give a cell's index among a lane's low or high 16 bits

	// These serve a packed layout.
	joinNibbles reg.VecVirtual // a factor that puts the top halves of two bytes into the first
	toHighHalf  reg.VecVirtual // a shuffle that makes a lane's even bytes its high half
	lowTwice    reg.VecVirtual // a shuffle that copies a lane's low half to both
}

// prefetchLanes is how many of the last lanes are prefetched. They have the longest paths, whose nodes are the least likely to be in a cache.
const prefetchLanes = 4

// run writes the function that takes turns until a board is finished or no turns are left.
func (w writer) run() {
	w.Function("run" + w.name)
	w.Attributes(attr.NOSPLIT)
	w.SignatureExpr("func(r *struct{}, nodes *struct{})")
	ring, left := w.param("r"), w.GP64()
	r := round{writer: w, ring: ring, nodes: w.param("nodes"), floor: w.GP64(), zero: w.zeroes(), nodeMask: w.splat(nodeBits)}
	w.XORL(r.floor.As32(), r.floor.As32())
	if w.packed {
		inLanes := func(bytes uint32) reg.VecVirtual {
			return w.vec(w.VPADDB, w.loadTwice(w.laneStarts[4]), w.splat(bytes))
		}
		r.lessOne = w.splat(0xffff0000)
		r.highIndex, r.joinNibbles, r.toHighHalf, r.lowTwice = w.splat(0x80808071), w.splat(0x11001100), inLanes(0x02008080), inLanes(0x01000100)
	} else {
		r.lessOne, r.lowIndex, r.highIndex = w.splat(0xffffffff), w.splat(0x808080f1), w.splat(0x80808071)
	}
	take := func(slot operand.Op) round {
		taken := r
		taken.slot = w.GP64()
		w.MOVQ(slot, taken.slot)
		return taken
	}
	w.MOVQ(field(ring, "ring_turnsLeft"), left)
	// Each turn loads the nodes of the next one's arrival, which shortens the longest chain of instructions.
	next, masks, links := take(take(field(ring, "ring_arrived")).field("slot_next")), w.YMM(), w.YMM()
	next.fetch(masks, links)

	w.Label("turn")
	// Some processors hold a load back until they know where all earlier stores go. So all that the stores' addresses need is loaded first.
	arriving := take(next.slot)
	stepping, prefetching := take(arriving.field("slot_stepping")), take(arriving.field("slot_prefetching"))
	w.MOVQ(arriving.field("slot_next"), next.slot)
	stepHeight, height, finds := stepping.count("slot_height"), arriving.count("slot_height"), arriving.count("slot_finds")
	w.Comment("Arrive.")
	bases := w.vec2(w.VPAND, links, r.nodeMask)
	arriving.open(masks, bases, height)
	w.Comment("Prefetch.")
	for lane := 32/w.laneBytes - prefetchLanes; lane < 32/w.laneBytes; lane++ {
		w.PREFETCHT0(prefetching.node(lane))
	}
	w.Comment("Note the words that arrived.")
	arriving.noteWords(links, bases, finds)
	w.Comment("Fetch.")
	next.fetch(masks, links)
	w.Comment("Step.")
	stepping.step(stepHeight)

	w.DECQ(left)
	w.JZ(operand.LabelRef("done"))
	w.CMPQ(height, arriving.field("slot_lastHeight"))
	w.JNE(operand.LabelRef("turn"))

	w.Label("done")
	w.MOVQ(left, field(ring, "ring_turnsLeft"))
	w.MOVQ(arriving.slot, field(ring, "ring_arrived"))
	w.VZEROUPPER()
	w.RET()
}

func (r round) field(name string) operand.Mem { return field(r.slot, name) }

// count returns a new register with one of the slot's counts.
func (r round) count(name string) reg.GPVirtual {
	n := r.GP64()
	r.MOVQ(r.field(name), n)
	return n
}

func (r round) shape(name string) operand.Mem { return r.field("slot_shape+shape_" + name) }

// step pops a vector of paths, splits off each one's first candidate, and pushes back the rest.
func (r round) step(height reg.GPVirtual) {
	pop := func(i int) reg.VecVirtual { return r.load(r.field(stackFields[i]).Idx(height, 4)) }
	base, candidates := pop(0), pop(1)
	rest := r.vec2(r.VPAND, candidates, r.lanewise(r.VPADDD, r.VPADDQ, r.lessOne, candidates))
	bit, back := r.vec2(r.VPXOR, rest, candidates), []operand.Op{base, rest}
	if !r.packed {
		back = append(back, pop(2))
	}
	r.SUBQ(operand.U8(8), height)
	r.CMOVQLT(r.floor, height)
	r.push(back, height)

	r.Comment("As a float, the bit's exponent is 127 + its place.")
	exponent := r.vec(r.VPSRLD, operand.U8(23), r.vec(r.VCVTDQ2PS, bit))
	if r.packed {
		// Each permutation looks the cell up among eight moves, and the cell's fourth bit chooses between the two.
		cell := r.vec(r.VPADDB, r.highIndex, exponent)
		r.VMOVDQU(r.vec(r.VPADDD, r.codeAmong16(0, cell), base), r.field("slot_node"))
		move, moves := r.YMM(), r.shape("moves")
		r.VBLENDVPS(r.vec(r.VPSLLD, operand.U8(28), cell), r.vec(r.VPERMD, moves.Offset(32), cell), r.vec(r.VPERMD, moves, cell), move)
		r.VMOVDQU(r.vec2(r.VPAND, move, r.vec(r.VPSHUFB, r.lowTwice, candidates)), r.field("slot_free"))
		return
	}
	r.VMOVDQU(r.vec(r.VPADDD, r.code(exponent), base), r.field("slot_node"))
	unused := r.vec2(r.VPXOR, back[2], bit)
	r.VMOVDQU(r.vec2(r.VPAND, r.neighbours(bit), unused), r.field("slot_free"))
	r.VMOVDQU(unused, r.field("slot_stillUnused"))
}

// codeAmong16 looks each byte of index up in the codes of 16 cells.
func (r round) codeAmong16(first int, index reg.VecVirtual) reg.VecVirtual {
	return r.vec(r.VPSHUFB, index, r.loadTwice(r.field("slot_codes").Offset(first)))
}

// code returns the code of each lane's cell, or a small number for an empty lane.
func (r round) code(exponent reg.VecVirtual) reg.VecVirtual {
	// For VPSHUFB, low picks among the first 16 cells of each 32, and gives 0 for the others. high picks among the rest.
	low, high := r.vec(r.VPADDB, r.lowIndex, exponent), r.vec(r.VPADDB, r.highIndex, exponent)
	among32 := func(first int) reg.VecVirtual {
		return r.vec2(r.VPOR, r.codeAmong16(first, low), r.codeAmong16(first+16, high))
	}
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
func (r round) neighbours(bit reg.VecVirtual) reg.VecVirtual {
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
func (r round) fetch(masks, links reg.VecVirtual) {
	pair := func(lane int) reg.VecVirtual {
		y := r.YMM()
		r.VMOVQ(r.node(lane), y.AsX())
		r.VMOVHPS(r.node(lane+1), y.AsX(), y.AsX())
		return y
	}
	pairs := func(low, high int, y reg.VecVirtual) reg.VecVirtual {
		r.VINSERTI128(operand.U8(1), pair(high).AsX(), pair(low), y)
		return y
	}
	if r.laneBytes == 8 {
		r.VPSRLQ(operand.U8(32), pairs(0, 2, masks), links)
		return
	}
	a, b := pairs(0, 4, r.YMM()), pairs(2, 6, r.YMM())
	r.VSHUFPS(operand.U8(0x88), b, a, masks)
	r.VSHUFPS(operand.U8(0xdd), b, a, links)
}

// noteWords appends the links that have points to the slot's finds.
func (r round) noteWords(links, bases reg.VecVirtual, count reg.GPVirtual) {
	r.appendKept([]operand.Op{links}, r.vec(r.VPCMPEQD, bases, links), []string{"slot_found"}, 0, count)
	r.MOVQ(count, r.field("slot_finds"))
}

// open pushes the new paths that have candidates. It updates the height of the stack.
func (r round) open(masks, bases reg.VecVirtual, height reg.GPVirtual) {
	// An average shifts a test's result into the top of each byte.
	lacking := r.zero // the cells that hold no letter of the masks
	for j := range r.tests {
		pick, keep := testVectors(r.slot, j)
		lacking = r.vec(r.VPAVGB, r.vec(r.VPCMPEQB, r.zero, r.vec2(r.VPAND, keep, r.vec(r.VPSHUFB, pick, masks))), lacking)
	}
	if r.packed { // each byte has four cells
		lacking = r.vec(r.VPSHUFB, r.toHighHalf, r.vec(r.VPMULHUW, r.joinNibbles, lacking))
	} else if r.tests < 8 {
		lacking = r.vec(r.VPSRLD, operand.U8(8-r.tests), lacking)
	}
	paths := []operand.Op{bases, r.vec2(r.VPANDN, r.field("slot_free"), lacking)}
	if !r.packed {
		paths = append(paths, r.field("slot_stillUnused"))
	}
	r.push(paths, height)
}

// push puts the paths that have candidates on a stack of some height, and updates that.
func (r round) push(paths []operand.Op, height reg.GPVirtual) {
	isZero := r.VPCMPEQD
	if r.packed { // only the top bit of a lane's result counts
		isZero = r.VPCMPEQW
	}
	r.appendKept(paths, r.lanewise(isZero, r.VPCMPEQQ, r.zero, paths[1]), stackFields, 32, height)
	r.MOVQ(height, r.field("slot_height"))
}

// appendKept appends each vector, less the words that drop marks, to its array, and updates their length. The first bytes of an array do not count.
func (r round) appendKept(vectors []operand.Op, drop reg.VecVirtual, arrays []string, first int, length reg.GPVirtual) {
	set := r.GP64()
	r.VMOVMSKPS(drop, set.As32())
	order := r.vec(r.VPMOVZXBD, field(r.ring, "ring_compress").Idx(set, 8))
	for i, v := range vectors {
		r.VMOVDQU(r.vec(r.VPERMD, v, order), r.field(arrays[i]).Offset(first).Idx(length, 4))
	}
	r.ADDL(field(r.ring, "ring_kept").Idx(set, 4), length.As32())
}
