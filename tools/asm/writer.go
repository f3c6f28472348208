package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A layout says how a path lies in a vector's lane. The stream package has a constant for each.
type layout struct {
	name      string
	laneBytes int
	tests     int // each looks at one cell for each byte of a lane
	// A packed lane has the candidates in its high half and the unused cells in its
	// low half. Otherwise each of the two has a vector.
	packed bool
}

var layouts = []layout{
	{name: "16", laneBytes: 4, tests: 4, packed: true},
	{name: "32", laneBytes: 4, tests: 8},
	{name: "48", laneBytes: 8, tests: 6},
	{name: "64", laneBytes: 8, tests: 8},
}

// A writer writes the functions of one layout.
type writer struct {
	*build.Context
	constants
	layout
}

// constants are the read-only tables of all layouts.
type constants struct {
	powers     operand.Mem         // 1<<i, twice
	laneStarts map[int]operand.Mem // by laneBytes: for each byte, where its lane starts
}

func newConstants(c *build.Context) constants {
	table := func(name string, low, high uint64) operand.Mem {
		m := c.StaticGlobal(name)
		c.DataAttributes(attr.RODATA | attr.NOPTR)
		c.AppendDatum(operand.U64(low))
		c.AppendDatum(operand.U64(high))
		return m
	}
	return constants{
		powers: table("powers", 0x8040201008040201, 0x8040201008040201),
		laneStarts: map[int]operand.Mem{
			4: table("laneStarts4", 0x0404040400000000, 0x0c0c0c0c08080808),
			8: table("laneStarts8", 0, 0x0808080808080808),
		},
	}
}

// field is a field of the struct at base, by its name in go_asm.h.
func field(base reg.Register, name string) operand.Mem {
	return operand.Mem{Symbol: operand.Symbol{Name: name}, Base: base}
}

func (w writer) param(name string) reg.Register { return w.Load(w.Param(name), w.GP64()) }

// vec returns a new register with the result of op on the operands.
func (w writer) vec(op func(...operand.Op), in ...operand.Op) reg.VecVirtual {
	out := w.YMM()
	op(append(in, out)...)
	return out
}

// vec2 is vec for the instructions that avo gives exactly two inputs.
func (w writer) vec2(op func(a, b, out operand.Op), a, b operand.Op) reg.VecVirtual {
	out := w.YMM()
	op(a, b, out)
	return out
}

func (w writer) load(m operand.Mem) reg.VecVirtual {
	out := w.YMM()
	w.VMOVDQU(m, out)
	return out
}

// loadTwice puts 16 bytes in both halves of a register.
func (w writer) loadTwice(m operand.Mem) reg.VecVirtual {
	out := w.YMM()
	w.VBROADCASTI128(m, out)
	return out
}

// splat repeats a constant every four bytes.
func (w writer) splat(value uint32) reg.VecVirtual {
	r, y := w.GP32(), w.YMM()
	w.MOVL(operand.U32(value), r)
	w.VMOVD(r, y.AsX())
	w.VPBROADCASTD(y.AsX(), y)
	return y
}

// lanewise is vec with the first instruction for lanes of four bytes, or the second for eight.
func (w writer) lanewise(op4, op8 func(...operand.Op), in ...operand.Op) reg.VecVirtual {
	if w.laneBytes == 4 {
		return w.vec(op4, in...)
	}
	return w.vec(op8, in...)
}

// broadcast copies a value to every lane.
func (w writer) broadcast(m operand.Mem) reg.VecVirtual {
	return w.lanewise(w.VPBROADCASTD, w.VPBROADCASTQ, m)
}

func (w writer) zeroes() reg.VecVirtual {
	y := w.YMM()
	w.VPXOR(y, y, y)
	return y
}

// testVectors returns the two vectors of a slot's test j.
func testVectors(slot reg.Register, j int) (pick, keep operand.Mem) {
	m := field(slot, "slot_tests").Offset(64 * j)
	return m, m.Offset(32)
}
