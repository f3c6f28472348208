package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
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
		codes := w.broadcast(field(slot, "slot_codesByTest").Offset(j * w.laneBytes))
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

// sumNew writes the function that adds up the points of a board's words, each once.
func sumNew(c *build.Context) {
	c.Function("sumNew")
	c.Attributes(attr.NOSPLIT)
	c.SignatureExpr("func(found *uint32, n int, stamps *uint16, stamp uint16) int")
	end, i := c.Load(c.Param("found"), c.GP64()), c.Load(c.Param("n"), c.GP64())
	stamps, stamp := c.Load(c.Param("stamps"), c.GP64()), c.Load(c.Param("stamp"), c.GP16())
	sum, zero, node, points := c.GP64(), c.GP64(), c.GP64(), c.GP64()
	c.LEAQ(operand.Mem{Base: end, Index: i, Scale: 4}, end)
	c.XORL(sum.As32(), sum.As32())
	c.XORL(zero.As32(), zero.As32())
	c.NEGQ(i)
	c.JZ(operand.LabelRef("done"))

	c.Label("next")
	find, old := operand.Mem{Base: end, Index: i, Scale: 4}, operand.Mem{Base: stamps, Index: node, Scale: 2}
	c.MOVL(find, node.As32())
	c.MOVBLZX(find.Offset(3), points.As32())
	c.ANDL(operand.U32(nodeBits), node.As32())
	c.CMPW(old, stamp)
	c.CMOVLEQ(zero.As32(), points.As32())
	c.MOVW(stamp, old)
	c.ADDQ(points, sum)
	c.INCQ(i)
	c.JNZ(operand.LabelRef("next"))

	c.Label("done")
	c.Store(sum, c.ReturnIndex(0))
	c.RET()
}
