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

// sumNew writes the function that adds up the points of a board's words, each once, and then clears their marks.
// It takes four finds at a time, and first pads them with finds of no points.
func sumNew(c *build.Context) {
	c.Function("sumNew")
	c.Attributes(attr.NOSPLIT)
	c.SignatureExpr("func(found *uint32, n int, seen *uint32) int")
	first, end, seen := c.Load(c.Param("found"), c.GP64()), c.Load(c.Param("n"), c.GP64()), c.Load(c.Param("seen"), c.GP64())
	at, sum, zero := c.GP64(), c.GP64(), c.GP64()
	c.LEAQ(operand.Mem{Base: first, Index: end, Scale: 4}, end)
	c.XORL(sum.As32(), sum.As32())
	c.XORL(zero.As32(), zero.As32())
	c.MOVQ(zero, operand.Mem{Base: end})
	c.MOVQ(zero, operand.Mem{Base: end, Disp: 8})

	// As in a turn, the finds are loaded before the stores whose addresses depend on them.
	each := func(label string, do func(find reg.GPVirtual, marks operand.Mem)) {
		c.MOVQ(first, at)
		c.Label(label)
		var finds [4]reg.GPVirtual
		for i := range finds {
			finds[i] = c.GP32()
			c.MOVL(operand.Mem{Base: at, Disp: 4 * i}, finds[i])
		}
		for _, find := range finds {
			word := c.GP64()
			c.MOVL(find, word.As32())
			c.ANDL(operand.U32(nodeBits), word.As32())
			c.SHRL(operand.U8(5), word.As32())
			do(find, operand.Mem{Base: seen, Index: word, Scale: 4})
		}
		c.ADDQ(operand.U8(16), at)
		c.CMPQ(at, end)
		c.JB(operand.LabelRef(label))
	}
	each("mark", func(find reg.GPVirtual, marks operand.Mem) {
		bits := c.GP32()
		c.MOVL(marks, bits)
		c.BTSL(find, bits)
		c.MOVL(bits, marks)
		c.CMOVLCS(zero.As32(), find)
		c.SHRL(operand.U8(24), find)
		c.ADDL(find, sum.As32())
	})
	each("clear", func(_ reg.GPVirtual, marks operand.Mem) { c.MOVL(zero.As32(), marks) })

	c.Store(sum, c.ReturnIndex(0))
	c.RET()
}
