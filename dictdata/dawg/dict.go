package dawg

// A Dict is an immutable, sorted set of words. The zero Dict is empty.
//
// Its fields are for generated code only. Those after V1 are nil in a
// dictionary that has no use for them.
type Dict struct {
	V1         TablesV1
	WideV1     *WideV1
	SpellingV1 *SpellingV1
	HashV1     *HashV1
	OrderV1    *OrderV1
	WeightsV1  *WeightsV1
	KeysV1     *KeysV1
	MapV1      *MapV1
	FileV1     *FileV1 // if not nil, it has all the others
}

// Loaded returns the dictionary that has the tables: d, or that of the file which d embeds.
// It is for generated code, as every method loads the file itself.
func (d *Dict) Loaded() *Dict {
	if d.FileV1 != nil {
		return d.FileV1.open()
	}
	return d
}

// Exact reports whether a query is taken byte for byte, but perhaps for the case of A to Z.
func (d *Dict) Exact() bool { return d.Loaded().exact() }

// Fast reports whether the dictionary has layout fast, in which a step or a rank takes few loads.
func (d *Dict) Fast() bool { return d.Loaded().paths().isFast() }

// Len returns the number of words.
func (d *Dict) Len() int { return d.Loaded().V1.Words }

// MaxLen returns the number of letters in the longest word.
func (d *Dict) MaxLen() int { return d.Loaded().V1.Longest }

// Contains reports whether word is in the dictionary.
func (d *Dict) Contains(word string) bool {
	if d.isFast() && !d.looseSpaces() {
		return d.fastContains(word)
	}
	if d.isWide() {
		return d.wideContains(word)
	}
	if d.FileV1 != nil {
		return d.FileV1.open().Contains(word)
	}
	if d.isHashed() {
		_, ok := (*ValuesV1)(nil).FindLong(d, word)
		return ok
	}
	c, _ := d.Root().Walk(word)
	return c.Final()
}

// ContainsBytes is Contains for bytes.
func (d *Dict) ContainsBytes(word []byte) bool {
	if edges, codes := d.byteTables(); len(edges) > 0 {
		edge, strayed, i := edges[0], uint32(0), 0
		for ; i < len(word) && int(word[i]) < len(codes); i++ { // as in fastContains
			code := uint32(codes[word[i]])
			edge = edges[edge>>baseShift+code]
			strayed |= edge ^ code
		}
		if found := strayed&0xFF|^edge&finalBit == 0; i == len(word) && (d.isFast() && !d.looseSpaces() || found || !d.isDoubtful(text{b: word})) {
			return found
		}
	}
	if d.FileV1 != nil {
		return d.FileV1.open().ContainsBytes(word)
	}
	if len(word) <= 32 { // such a copy stays on the stack
		return d.Contains(string(word))
	}
	if d.isHashed() {
		_, ok := d.keySlot(text{b: word})
		return ok
	}
	return d.containsText(text{b: word})
}

// containsText is Contains for any spelling.
func (d *Dict) containsText(t text) bool {
	c, _ := d.Root().walkText(t)
	return c.Final()
}

// HasPrefix reports whether any word starts with prefix, or is prefix.
func (d *Dict) HasPrefix(prefix string) bool {
	_, ok := d.Root().Walk(prefix)
	return ok && d.Len() > 0
}

// HasPrefixBytes is HasPrefix for bytes.
func (d *Dict) HasPrefixBytes(prefix []byte) bool {
	_, ok := d.Root().walkText(text{b: prefix})
	return ok && d.Len() > 0
}
