//go:build !amd64 || purego

package join

func aim(t *Table, bitsets []vector, letters []byte, parents []link, b *batch) int {
	return aimGo(t, bitsets, letters, parents, b)
}

func sift(t *Table, bitsets []vector, b *batch, n int) int { return siftGo(t, bitsets, b, n) }

func unite(dst, src []vector) { uniteGo(dst, src) }
