package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// start writes the function that makes a slot's tests from its letters, and seeds its stack.
func (w writer) start() {
	w.Function("start" + w.name)
	w.Attributes(attr.NOSPLIT)
	w.SignatureExpr("func(s *struct{})")
	slot := w.param("s")

	three, powers, laneStarts := w.splat(0x03030303), w.loadTwice(w.powers), w.loadTwice(w.laneStarts[w.laneBytes])
	for j := range w.tests {
		pick, keep, cell := testVectors(slot, j)
		codes := w.testedCodes(slot, j)
		maskByte := w.vec2(w.VPAND, three, w.vec(w.VPSRLD, operand.U8(3), codes))
		w.VMOVDQU(w.vec(w.VPADDB, laneStarts, maskByte), pick)
		maskBit := w.vec(w.VPSHUFB, codes, powers)
		w.VMOVDQU(maskBit, keep)
		// A test's VPSIGNB negates where the kept bit is a byte's top bit, so negate first.
		cells := w.broadcast(field(slot, "slot_shape+shape_bitsByTest").Offset(j * w.laneBytes))
		w.VMOVDQU(w.vec2(w.VPSIGNB, maskBit, cells), cell)
	}

	w.Comment("A seed without cells must be an empty path, as those of the stack's floor are.")
	usable := w.broadcast(field(slot, "slot_usable"))
	candidates := w.vec2(w.VPAND, field(slot, "slot_shape+shape_seeds"), usable)
	empty := w.lanewise(w.VPCMPEQD, w.VPCMPEQQ, w.zeroes(), candidates)
	if w.packed {
		usable = w.vec(w.VPSLLD, operand.U8(16), usable)
	}
	seeds := w.paths(w.broadcast(field(slot, "slot_root")), candidates, usable)
	for i, v := range seeds {
		w.VMOVDQU(w.vec2(w.VPANDN, v, empty), field(slot, stackFields[i]).Offset(32))
	}
	w.VZEROUPPER()
	w.RET()
}

// testedCodes returns, in every lane, the codes of the cells that test j looks at.
func (w writer) testedCodes(slot reg.Register, j int) reg.VecVirtual {
	if w.packed { // all the codes fit one shuffle
		return w.vec(w.VPSHUFB, w.broadcast(field(slot, "slot_shape+shape_cellsByTest").Offset(j*w.laneBytes)), w.loadTwice(field(slot, "slot_codes")))
	}
	return w.broadcast(field(slot, "slot_codesByTest").Offset(j * w.laneBytes))
}

// sumNew writes the function that adds up the points of a board's words, each once.
// It takes eight finds at a time, and first pads them with finds of no points.
func sumNew(c *build.Context) {
	c.Function("sumNew")
	c.Attributes(attr.NOSPLIT)
	c.SignatureExpr("func(found *uint32, n int, stamps *uint16, stamp uint16) int")
	at, end := c.Load(c.Param("found"), c.GP64()), c.Load(c.Param("n"), c.GP64())
	stamps, stamp := c.Load(c.Param("stamps"), c.GP64()), c.Load(c.Param("stamp"), c.GP16())
	sum, zero, node, points := c.GP64(), c.GP64(), c.GP64(), c.GP64()
	c.LEAQ(operand.Mem{Base: at, Index: end, Scale: 4}, end)
	c.XORL(sum.As32(), sum.As32())
	c.XORL(zero.As32(), zero.As32())
	for offset := 0; offset < 32; offset += 8 {
		c.MOVQ(zero, operand.Mem{Base: end, Disp: offset})
	}

	c.Label("next")
	for offset := 0; offset < 32; offset += 4 {
		find, old := operand.Mem{Base: at, Disp: offset}, operand.Mem{Base: stamps, Index: node, Scale: 2}
		c.MOVL(find, node.As32())
		c.MOVBLZX(find.Offset(3), points.As32())
		c.ANDL(operand.U32(nodeBits), node.As32())
		c.CMPW(old, stamp)
		c.CMOVLEQ(zero.As32(), points.As32())
		c.MOVW(stamp, old)
		c.ADDQ(points, sum)
	}
	c.ADDQ(operand.U8(32), at)
	c.CMPQ(at, end)
	c.JB(operand.LabelRef("next"))

	c.Store(sum, c.ReturnIndex(0))
	c.RET()
}
