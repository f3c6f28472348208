//go:build !purego

//lint:file-ignore U1000 The assembly uses these fields, through go_asm.h.

package stream

// A layout is a way to hold a path's cells in a vector's lane. Each has its own
// assembly, named for the most cells that it takes.
type layout int

const (
	cells16 layout = iota // eight paths; a lane holds both the candidates and the unused cells
	cells32               // eight paths
	cells48               // four paths; a row to a byte, for up to 8 rows of 6
	cells64               // four paths
	layouts
)

// A shape places a board's cells in a lane's bits.
type shape struct {
	seeds             vector // the cells, dealt out to the lanes
	notLeft, notRight vector // the cells outside the first and last column
	stride            vector // the bits from a row to the next

	moves       [16]uint32 // of cells16, by cell: its neighbours in the high half, and all other cells in the low one
	cellsByTest [16]uint8  // of cells16: the cell that each byte of each test looks at

	bit, test [largeCells]uint8 // by cell: its bit, and its place among the tests' bytes
	cells     uint64            // all their bits
	size      Size
	layout    layout
}

// newShape takes a size of up to largeCells.
func newShape(size Size) shape {
	s, cells, stride, laneBytes := shape{size: size}, size.Rows*size.Cols, size.Cols, 8
	switch {
	case cells <= 16:
		s.layout, laneBytes = cells16, 4
	case cells <= 32:
		s.layout, laneBytes = cells32, 4
	case size.Rows <= 8 && size.Cols <= 6:
		s.layout, stride = cells48, 8
	default:
		s.layout = cells64
	}
	paths := 4 * lanes / laneBytes
	setBit := func(v *vector, path, bit int) { v[path*laneBytes/4+bit/32] |= 1 << (bit % 32) }
	for cell := range cells {
		col := cell % size.Cols
		bit := cell/size.Cols*stride + col
		test, place := bit%8, bit/8
		if s.layout == cells16 { // which has four tests
			test, place = bit%4, bit/4
			s.cellsByTest[test*laneBytes+place] = uint8(cell)
			s.moves[cell] = 0xFFFF &^ (1 << cell)
			for other := range cells {
				s.moves[cell] |= uint32(count(size.Touch(cell, other))) << (16 + other)
			}
		}
		s.bit[cell], s.test[cell] = uint8(bit), uint8(test*laneBytes+place)
		s.cells |= 1 << bit
		setBit(&s.seeds, cell%paths, bit)
		for path := range paths {
			s.stride[path*laneBytes/4] = uint32(stride)
			if col > 0 {
				setBit(&s.notLeft, path, bit)
			}
			if col < size.Cols-1 {
				setBit(&s.notRight, path, bit)
			}
		}
	}
	return s
}
