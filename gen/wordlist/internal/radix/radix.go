// Package radix sorts strings in byte order, which for UTF-8 is code-point order.
//
// It is an in-place radix sort from the first byte on. Beside each string it
// keeps the next eight bytes as an integer, so the strings' own memory is read
// once for every eight levels and not once a level.
package radix

import "math/bits"

// Below this size, insertion sort beats setting up 256 buckets.
const small = 40

// Sort sorts words in place. It allocates eight bytes a word.
func Sort(words []string) {
	sortFrom(words, make([]uint64, len(words)), 0)
}

// key returns the first eight bytes of s, padded with zeros, as an integer that orders as they do.
func key(s string) uint64 {
	n := uint(len(s))
	switch {
	case n >= 8:
		return uint64(load(s))<<32 | uint64(load(s[4:]))
	case n >= 4:
		return uint64(load(s))<<32 | uint64(load(s[n-4:]))<<((64-8*n)&63)
	case n > 0:
		return uint64(s[0])<<56 | uint64(s[n/2])<<((56-n/2*8)&63) | uint64(s[n-1])<<((64-8*n)&63)
	}
	return 0
}

func load(s string) uint32 {
	_ = s[3]
	return uint32(s[0])<<24 | uint32(s[1])<<16 | uint32(s[2])<<8 | uint32(s[3])
}

// sortFrom sorts words that agree in their first depth bytes.
func sortFrom(words []string, keys []uint64, depth int) {
	// Words that have ended go first. They can differ only in trailing NULs.
	ended := 0
	for i, w := range words {
		if len(w) > depth {
			keys[i] = key(w[depth:])
			continue
		}
		words[i], keys[i] = words[ended], keys[ended]
		words[ended] = w
		ended++
	}
	if depth > 0 {
		for i, w := range words[:ended] {
			keys[i] = uint64(len(w))
		}
		sortKeys(words[:ended], keys[:ended], -1)
	}
	sortKeys(words[ended:], keys[ended:], depth)
}

// sortKeys sorts by key, and equal keys by the bytes after depth+8. A negative depth says that there are none.
func sortKeys(words []string, keys []uint64, depth int) {
	if len(keys) <= small {
		insertionSort(words, keys)
		return
	}
	var differ uint64
	for _, k := range keys {
		differ |= k ^ keys[0]
	}
	if differ == 0 {
		if depth >= 0 {
			sortFrom(words, keys, depth+8)
		}
		return
	}
	// The digit is the top eight bits that vary, which skips shared prefixes
	// and the lead bytes of a script.
	shift := max(bits.Len64(differ)-8, 0) & 63
	var next, end [256]int
	for _, k := range keys {
		end[byte(k>>shift)]++
	}
	sum := 0
	for b, n := range &end {
		next[b] = sum
		sum += n
		end[b] = sum
	}
	start := 0
	for b, stop := range &end {
		for i := next[b]; i < stop; i++ {
			k, w := keys[i], words[i]
			for d := byte(k >> shift); int(d) != b; d = byte(k >> shift) {
				j := next[d]
				next[d]++
				k, keys[j] = keys[j], k
				w, words[j] = words[j], w
			}
			keys[i], words[i] = k, w
		}
		if stop-start > 1 {
			sortKeys(words[start:stop], keys[start:stop], depth)
		}
		start = stop
	}
}

func insertionSort(words []string, keys []uint64) {
	words = words[:len(keys)]
	for i := 1; i < len(keys); i++ {
		k, w, j := keys[i], words[i], i
		for ; j > 0 && (k < keys[j-1] || k == keys[j-1] && w < words[j-1]); j-- {
			keys[j], words[j] = keys[j-1], words[j-1]
		}
		keys[j], words[j] = k, w
	}
}
