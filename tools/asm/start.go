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
		pick, keep := testVectors(slot, j)
		codes := w.testedCodes(slot, j)
		maskByte := w.vec2(w.VPAND, three, w.vec(w.VPSRLD, operand.U8(3), codes))
		w.VMOVDQU(w.vec(w.VPADDB, laneStarts, maskByte), pick)
		w.VMOVDQU(w.vec(w.VPSHUFB, codes, powers), keep)
	}

	w.Comment("A seed without cells must be an empty path, as those of the stack's floor are.")
	usable := w.broadcast(field(slot, "slot_usable"))
	candidates := w.vec2(w.VPAND, field(slot, "slot_shape+shape_seeds"), usable)
	empty := w.lanewise(w.VPCMPEQD, w.VPCMPEQQ, w.zeroes(), candidates)
	seeds := []operand.Op{w.broadcast(field(slot, "slot_root")), candidates, usable}
	if w.packed {
		seeds = []operand.Op{seeds[0], w.vec2(w.VPOR, w.vec(w.VPSLLD, operand.U8(16), candidates), usable)}
	}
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

// sumNew writes the function that adds up the points of the finds whose words lack the stamp, and gives them the stamp.
// It takes four finds at a time, and first pads them with finds of no points.
func sumNew(c *build.Context) {
	c.Function("sumNew")
	c.Attributes(attr.NOSPLIT)
	c.SignatureExpr("func(found *uint32, n int, stamps *uint8, stamp uint8) int")
	at, end, stamps := c.Load(c.Param("found"), c.GP64()), c.Load(c.Param("n"), c.GP64()), c.Load(c.Param("stamps"), c.GP64())
	stamp, sum, zero := c.Load(c.Param("stamp"), c.GP8()), c.GP64(), c.GP64()
	c.LEAQ(operand.Mem{Base: at, Index: end, Scale: 4}, end)
	c.XORL(sum.As32(), sum.As32())
	c.XORL(zero.As32(), zero.As32())
	c.MOVQ(zero, operand.Mem{Base: end})
	c.MOVQ(zero, operand.Mem{Base: end, Disp: 8})

	// As in a turn, the finds are loaded before the stores whose addresses depend on them.
	c.Label("finds")
	var finds [4]reg.GPVirtual
	for i := range finds {
		finds[i] = c.GP64()
		c.MOVL(operand.Mem{Base: at, Disp: 4 * i}, finds[i].As32())
		c.ANDL(operand.U32(nodeBits), finds[i].As32())
	}
	for i, base := range finds {
		points, mark := c.GP32(), operand.Mem{Base: stamps, Index: base, Scale: 1}
		c.MOVBLZX(operand.Mem{Base: at, Disp: 4*i + 3}, points)
		c.CMPB(mark, stamp)
		c.MOVB(stamp, mark)
		c.CMOVLEQ(zero.As32(), points)
		c.ADDL(points, sum.As32())
	}
	c.ADDQ(operand.U8(16), at)
	c.CMPQ(at, end)
	c.JB(operand.LabelRef("finds"))

	c.Store(sum, c.ReturnIndex(0))
	c.RET()
}
