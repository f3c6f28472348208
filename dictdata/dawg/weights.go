package dawg

const (
	blockRanks = 16
	topWords   = 16
)

// Weighted reports whether the dictionary was baked with weights.
func (d *Dict) Weighted() bool { return d.Loaded().WeightsV1 != nil }

// Weight returns word's weight, and whether it is in the dictionary. Unless
// that was baked with --weight, all words weigh 0. It takes as long as Rank.
func (d *Dict) Weight(word string) (float64, bool) { return d.weight(d.Rank(word)) }

// WeightBytes is Weight for bytes.
func (d *Dict) WeightBytes(word []byte) (float64, bool) { return d.weight(d.RankBytes(word)) }

func (d *Dict) weight(rank int, found bool) (float64, bool) {
	d = d.Loaded()
	if d.WeightsV1 == nil || !found {
		return 0, found
	}
	w := d.WeightsV1
	level := w.Levels.at(uint32(rank))
	if len(w.Weights) == 0 {
		return w.Least + float64(level), true
	}
	return w.Weights[level], true
}

// A span is a range of ranks, with the key of its heaviest word.
type span struct {
	key      uint64
	from, to uint32
}

// Heaviest returns the n heaviest words that start with prefix, the heaviest
// first and equals in code-point order. Its time grows with n, and hardly with
// the number of such words.
func (d *Dict) Heaviest(prefix string, n int) []string {
	// The words of a prefix are a range of ranks. Taking its heaviest leaves two ranges.
	d = d.Loaded()
	var room [32]span
	queue, total := room[:0], 0
	found, branches := d.branches(prefix, true)
	for _, b := range found[:branches] {
		total += b.to - b.from
	}
	if n > total {
		n = total
	}
	if n <= 0 {
		return nil
	}
	if branches == 1 && n <= topWords && d.WeightsV1 != nil {
		if words := d.WeightsV1.storedTop(uint32(found[0].from), uint32(found[0].to), n); words != nil {
			return words
		}
	}
	for _, b := range found[:branches] {
		queue = d.pushSpan(queue, uint32(b.from), uint32(b.to))
	}
	var textRoom [256]byte
	var endRoom [32]int
	all, ends := textRoom[:0], endRoom[:0]
	for {
		var top span
		top, queue = popSpan(queue)
		rank, b := ^uint32(top.key), &found[0]
		if branches == 2 && int(rank) >= found[1].from {
			b = &found[1]
		}
		all = d.appendWord(append(all, b.prefix...), b.cursor, int(rank)-b.from)
		if ends = append(ends, len(all)); len(ends) == n {
			break
		}
		queue = d.pushSpan(d.pushSpan(queue, top.from, rank), rank+1, top.to)
	}
	words, joined, start := make([]string, n), string(all), 0
	for i, end := range ends {
		words[i], start = joined[start:end], end
	}
	return words
}

// storedTop returns the n heaviest words of a range of ranks, or nil if they are not stored.
func (w *WeightsV1) storedTop(from, to uint32, n int) []string {
	for lo, hi := 0, len(w.Tops)/12; lo < hi; {
		mid := (lo + hi) >> 1
		switch f, t := uint32At(w.Tops, 12*mid), uint32At(w.Tops, 12*mid+4); {
		case f < from || f == from && t < to:
			lo = mid + 1
		case f > from || t > to:
			hi = mid
		default:
			words, rest := make([]string, n), w.TopWords[uint32At(w.Tops, 12*mid+8):]
			for i := range words {
				end := 2 + int(rest[0]) + int(rest[1])<<8
				words[i], rest = rest[2:end], rest[end:]
			}
			return words
		}
	}
	return nil
}

// key orders words: the heavier has the greater key, and of equals the earlier.
func (w *WeightsV1) key(rank uint32) uint64 { return uint64(w.Levels.at(rank))<<32 | uint64(^rank) }

func greater(a, b uint64) uint64 {
	if a > b {
		return a
	}
	return b
}

// bestKey returns the greatest key in a range of ranks that is not empty.
func (d *Dict) bestKey(from, to uint32) (best uint64) {
	if d.WeightsV1 == nil {
		return uint64(^from)
	}
	w := d.WeightsV1
	// Whole blocks are in the tournament. Most often the ends cannot win, as their blocks' winners show.
	blocks := uint32(d.Len()+blockRanks-1) / blockRanks
	first, last := from/blockRanks, (to-1)/blockRanks
	for l, r := blocks+first+1, blocks+last; l < r; l, r = (l+1)>>1, r>>1 {
		best = greater(best, greater(w.key(w.Best.at(l)), w.key(w.Best.at(r-1))))
	}
	for _, block := range [...]uint32{first, last} {
		winner := w.Best.at(blocks + block)
		if key := w.key(winner); key <= best {
			continue
		} else if from <= winner && winner < to {
			best = key
			continue
		}
		for rank := uint32(greater(uint64(from), uint64(block*blockRanks))); rank < to && rank/blockRanks == block; rank++ {
			best = greater(best, w.key(rank))
		}
		if first == last {
			break
		}
	}
	return best
}

// pushSpan adds a range of ranks, unless it is empty, to a binary heap.
func (d *Dict) pushSpan(heap []span, from, to uint32) []span {
	if from == to {
		return heap
	}
	heap = append(heap, span{d.bestKey(from, to), from, to})
	for i := len(heap) - 1; i > 0 && heap[(i-1)/2].key < heap[i].key; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	return heap
}

func popSpan(heap []span) (top span, rest []span) {
	top, heap[0], heap = heap[0], heap[len(heap)-1], heap[:len(heap)-1]
	for i, child := 0, 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1].key > heap[child].key {
			child++
		}
		if heap[i].key > heap[child].key {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	return top, heap
}

// Weights yields all words in code-point order, each with its weight.
func (d *Dict) Weights() func(yield func(word string, weight float64) bool) {
	return func(yield func(string, float64) bool) {
		rank := -1
		d.yieldWords("", func(word string) bool {
			rank++
			weight, _ := d.weight(rank, true)
			return yield(word, weight)
		})
	}
}
