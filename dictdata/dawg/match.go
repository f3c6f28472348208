package dawg

// MatchSuffix finds the longest key that is s, or that ends s after a separator, as
// example.com does ads.example.com. The key is s[start:].
func (d *Dict) MatchSuffix(s string, sep byte) (start int, ok bool) {
	for start = len(s) - d.Loaded().longestSpelling(len(s)); start <= len(s); start++ {
		if (start == 0 || s[start-1] == sep) && d.Contains(s[start:]) {
			return start, true
		}
	}
	return 0, false
}

// MatchSuffixBytes is MatchSuffix for bytes.
func (d *Dict) MatchSuffixBytes(s []byte, sep byte) (start int, ok bool) {
	for start = len(s) - d.Loaded().longestSpelling(len(s)); start <= len(s); start++ {
		if (start == 0 || s[start-1] == sep) && d.ContainsBytes(s[start:]) {
			return start, true
		}
	}
	return 0, false
}

// MatchPrefix finds the longest key that is s, or that starts s before a separator, as
// /api does /api/users. The key is s[:end].
func (d *Dict) MatchPrefix(s string, sep byte) (end int, ok bool) {
	for end = d.Loaded().longestSpelling(len(s)); end >= 0; end-- {
		if (end == len(s) || s[end] == sep) && d.Contains(s[:end]) {
			return end, true
		}
	}
	return 0, false
}

// MatchPrefixBytes is MatchPrefix for bytes.
func (d *Dict) MatchPrefixBytes(s []byte, sep byte) (end int, ok bool) {
	for end = d.Loaded().longestSpelling(len(s)); end >= 0; end-- {
		if (end == len(s) || s[end] == sep) && d.ContainsBytes(s[:end]) {
			return end, true
		}
	}
	return 0, false
}

// longestSpelling returns how many of n bytes a key can take, so that a long text costs no more than a short one.
// A folded key has room for each letter's marks, and for invisible characters and spaces.
func (d *Dict) longestSpelling(n int) int {
	most := 4 * d.V1.Longest
	if !d.exact() {
		most = 4*most + 1024
	}
	if n < most {
		return n
	}
	return most
}
