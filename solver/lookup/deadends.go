package lookup

// deadEnds holds, for some states, a row of the places from which they lead to
// no word. It is an open-addressed table with each row beside its key: a Go map
// costs as much as the walking that it saves.
type deadEnds struct {
	width int      // uint64s in a row
	slots []uint64 // each is a state plus one, or 0 if free, and then a row
	size  int      // in slots; a power of two
	used  int
}

// slot returns the slot that has the key, or the free one where it belongs.
func (d *deadEnds) slot(key uint64) []uint64 {
	for i := int(key * 0x9E3779B97F4A7C15 >> 34); ; i++ {
		slot := d.slots[(i&(d.size-1))*(1+d.width):][:1+d.width]
		if slot[0] == key || slot[0] == 0 {
			return slot
		}
	}
}

// covers reports whether all the live places are known to be dead at state.
func (d *deadEnds) covers(state uint64, live []uint64) bool {
	if d.used == 0 {
		return false
	}
	for i, dead := range d.slot(state + 1)[1:] {
		if live[i]&^dead != 0 {
			return false
		}
	}
	return true
}

func (d *deadEnds) add(state uint64, places []uint64) {
	if 2*d.used >= d.size {
		old := d.slots
		d.size = max(64, 4*d.size)
		d.slots = make([]uint64, d.size*(1+d.width))
		for ; len(old) > 0; old = old[1+d.width:] {
			if old[0] != 0 {
				copy(d.slot(old[0]), old)
			}
		}
	}
	slot := d.slot(state + 1)
	if slot[0] == 0 {
		slot[0] = state + 1
		d.used++
	}
	for i := range places {
		slot[1+i] |= places[i]
	}
}
