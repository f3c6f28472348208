package dawg

import "math/bits"

// foldProduct returns the two halves of a 128-bit product, joined by xor.
func foldProduct(x, y uint64) uint64 {
	high, low := bits.Mul64(x, y)
	return high ^ low
}
