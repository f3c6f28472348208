package dawg

// Index returns word's position, from 0, in its file, and whether it is in the
// dictionary. Unless that was baked with --keep-order, it is Rank.
func (d *Dict) Index(word string) (int, bool) { return d.Loaded().index(text{s: word}) }

// IndexBytes is Index for bytes.
func (d *Dict) IndexBytes(word []byte) (int, bool) { return d.Loaded().index(text{b: word}) }

func (d *Dict) index(t text) (int, bool) {
	if d.OrderV1 == nil {
		return d.rank(t)
	}
	var slot uint32
	var found bool
	if d.isHashed() {
		slot, found = d.keySlot(t)
	} else {
		slot, found = d.slot(t)
	}
	if !found {
		return 0, false
	}
	return int(d.OrderV1.Indexes.at(slot)), true
}

// At returns the word that has the index i, and whether there is one.
func (d *Dict) At(i int) (string, bool) {
	d = d.Loaded()
	if d.OrderV1 != nil && 0 <= i && i < d.Len() {
		i = int(d.OrderV1.Ranks.at(uint32(i)))
	}
	return d.Word(i)
}

func (d *Dict) yieldKeys(yield func(string) bool) {
	d = d.Loaded()
	if d.OrderV1 == nil {
		d.yieldWords("", yield)
		return
	}
	for i := 0; i < d.Len(); i++ {
		if key, _ := d.At(i); !yield(key) {
			return
		}
	}
}
