//go:build !amd64 || purego

package join

type scratch struct{}

func (*scratch) match(t *Table, seg segment, letters []byte, parents []link, b *batch) []match {
	return matchGo(t, seg, letters, parents, b)
}

func takeLowest(strips []strip, matches []match) int { return takeLowestGo(strips, matches) }

func unite(dst, src []vector) { uniteGo(dst, src) }
