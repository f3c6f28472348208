package dawg

const (
	capitalSigma, finalSigma = 0x3A3, 0x3C2

	// A Hangul syllable is a leading consonant, a vowel, and perhaps a trailing consonant.
	leadJamo, vowelJamo, trailJamo, lastJamo         = 0x1100, 0x1161, 0x11A8, 0x11C2
	firstSyllable, leadCount, vowelCount, trailCount = 0xAC00, 19, 21, 28

	longestCluster = 32 // code points; Unicode's stream-safe text has up to 30 marks on a letter
)

func (d *Dict) exact() bool       { return d.SpellingV1 != nil && d.SpellingV1.Exact }
func (d *Dict) verbatim() bool    { return d.exact() && !d.SpellingV1.ASCIICase }
func (d *Dict) looseSpaces() bool { return d.SpellingV1 != nil && d.SpellingV1.Spaces }
func (d *Dict) finalSigma() bool  { return d.SpellingV1 != nil && d.SpellingV1.FinalSigma }

// A speller turns a text into the letters that it would have become in the word
// list. It works a cluster at a time: a character and the marks that join it.
// For "Ê" and a dot below, it takes Ê apart into E and a circumflex, sorts the
// dot before that, joins the three into Ệ, and folds that to the letter ệ.
type speller struct {
	letter Letter // the last that next found

	d         *Dict
	text      text
	at        int  // the offset after the cluster
	finalForm bool // a capital sigma at the end of a word is ς
	taken, n  int
	cluster   [longestCluster]rune
}

// chooseSigma takes, of the two ways with a last capital sigma, the one that
// leads from c to a word, or else anywhere.
func (s *speller) chooseSigma(c Cursor) {
	if s.d.finalSigma() {
		s.restart(0, true)
		final, _ := c.follow(s)
		s.restart(0, false)
		_, plainOK := c.follow(s)
		s.restart(0, final.Final() || !plainOK)
	}
}

func (s *speller) restart(at int, finalForm bool) {
	s.at, s.finalForm, s.taken, s.n = at, finalForm, 0, 0
}

// atClusterEnd reports whether the letters so far are all those of the text up to s.at.
func (s *speller) atClusterEnd() bool { return s.taken == s.n }

// next finds the next letter, and reports whether there is one.
func (s *speller) next() bool {
	d, t := s.d, &s.text
	if d.isHashed() && d.exact() {
		if s.at == t.len() {
			return false
		}
		if s.letter = rawByte + Letter(t.at(s.at)); !d.verbatim() && t.at(s.at)-'A' < 26 {
			s.letter += 'a' - 'A'
		}
		s.at++
		return true
	}
	if d.exact() || s.taken == s.n {
		if at := s.at; at < t.len() && '!' <= t.at(at) && int(t.at(at)) < len(d.V1.Codes) && t.at(at) < 0x80 && (at+1 == t.len() || t.at(at+1) < 0x80) {
			if s.letter = Letter(d.V1.Codes[t.at(at)]) - 1; s.letter >= 0 { // ASCII before ASCII, the commonest case
				s.at++
				return true
			}
		}
		r, end := s.visibleRune(s.at)
		if end < 0 {
			return false
		}
		start := s.at
		if s.at = end; d.looseSpaces() && isSpace(r) {
			for next, end := s.visibleRune(end); end >= 0 && isSpace(next); next, end = s.visibleRune(end) {
				s.at = end
			}
			r = ' '
		}
		if r == capitalSigma && s.finalForm && s.endsWord(start) {
			r = finalSigma
		}
		if s.letter = d.Letter(r); d.exact() || (s.letter >= 0 || r < 0x80) && (s.at == t.len() || startsPlain(t.at(s.at))) {
			return true
		}
		s.fill(r)
	}
	s.letter = d.Letter(s.cluster[s.taken])
	s.taken++
	return true
}

// visibleRune returns the first character from an offset on that the list would not have lost, and its end, or -1.
func (s *speller) visibleRune(at int) (r rune, end int) {
	for at < s.text.len() {
		r, size := s.text.runeAt(at)
		if at += size; !s.d.loses(r) {
			return r, at
		}
	}
	return -1, -1
}

// loses is true of soft hyphens, zero-width spaces, direction marks and ignored characters, unless the words have them.
func (d *Dict) loses(r rune) bool {
	invisible := r >= 0xAD && (r == 0xAD || r == 0x200B || r|1 == 0x200F || r == 0x2060 || r == 0xFEFF || uint32(r-0x202A) < 5 || uint32(r-0x2066) < 4)
	return (invisible || d.SpellingV1 != nil && d.SpellingV1.Ignored != "" && findRune(d.SpellingV1.Ignored, 3, r) >= 0) && !d.exact() && d.Letter(r) < 0
}

func isSpace(r rune) bool {
	return r == ' ' || uint32(r-'\t') < 5 || r == 0x85 || r == 0xA0 || r == 0x1680 || uint32(r-0x2000) < 11 ||
		r|1 == 0x2029 || r == 0x202F || r == 0x205F || r == 0x3000
}

// endsWord reports whether the character from start to s.at has a Greek or Latin letter before it, and none after.
func (s *speller) endsWord(start int) bool {
	inWord := func(r rune) bool {
		return uint32(r|0x20-'a') < 26 || 0xC0 <= r && r < 0x400 && r != 0x37E && r != 0x387 || r>>8 == 0x1F
	}
	if start == 0 {
		return false
	}
	before, _ := s.text.runeBefore(start)
	after, _ := s.visibleRune(s.at)
	return inWord(before) && !inWord(after)
}

// fill reads the cluster that starts with r.
func (s *speller) fill(r rune) {
	d := s.d
	s.taken, s.n = 0, 0
	s.appendParts(r)
	for s.n+4 <= longestCluster {
		next, end := s.visibleRune(s.at)
		if next < 0x300 {
			break
		}
		n := s.n
		if s.appendParts(next); d.class(s.cluster[n]) == 0 {
			first := s.cluster[n]
			s.n = n
			if s.compose(); d.join(s.cluster[s.n-1], first) < 0 {
				break
			}
			s.appendParts(next)
		}
		s.at = end
	}
	// A folded letter may join the mark after it, and the result may fold again.
	for round := 0; round < longestCluster; round++ {
		if s.compose(); s.n == 1 && d.Letter(s.cluster[0]) >= 0 {
			return
		}
		old, n, changed := s.cluster, s.n, false
		for i, r := range old[:n] {
			old[i] = d.fold(r)
			changed = changed || old[i] != r
		}
		if !changed {
			return
		}
		s.n = 0
		for _, r := range old[:n] {
			s.appendParts(r)
		}
	}
}

// appendParts adds r's canonical decomposition to the cluster, as far as the tables know it.
func (s *speller) appendParts(r rune) {
	parts := [4]rune{r}
	switch r { // these would else give every list with an accent or a semicolon a table
	case 0x340, 0x341:
		parts[0] = r - 0x40
	case 0x343:
		parts[0] = 0x313
	case 0x344:
		parts[0], parts[1] = 0x308, 0x301
	case 0x37E:
		parts[0] = ';'
	case 0x1FEF:
		parts[0] = '`'
	}
	if t := s.d.SpellingV1; t != nil {
		if at := findRune(t.Parts, 15, r); at >= 0 {
			for i := range parts {
				parts[i] = rune(uint24At(t.Parts, at+3+3*i))
			}
		}
	}
	for i, part := range parts {
		if (i == 0 || part != 0) && s.n < longestCluster {
			s.cluster[s.n] = part
			s.n++
		}
	}
}

// compose sorts the cluster's marks by class, and joins each that can be to the letter before it.
func (s *speller) compose() {
	if s.n == 1 {
		return
	}
	c := &s.cluster
	var classes [longestCluster]byte
	for i := 0; i < s.n; i++ {
		classes[i] = s.d.class(c[i])
		for j := i; j > 0 && classes[j] != 0 && classes[j-1] > classes[j]; j-- {
			c[j-1], c[j], classes[j-1], classes[j] = c[j], c[j-1], classes[j], classes[j-1]
		}
	}
	base, n := 0, 1
	for i := 1; i < s.n; i++ {
		// A mark of the same class, or another letter, stands in the way.
		if n-1 == base || classes[n-1] != 0 && classes[n-1] < classes[i] {
			if joined := s.d.join(c[base], c[i]); joined >= 0 {
				c[base] = joined
				continue
			}
		}
		if c[n], classes[n] = c[i], classes[i]; classes[n] == 0 {
			base = n
		}
		n++
	}
	s.n = n
}

func (d *Dict) class(r rune) byte {
	if t := d.SpellingV1; t != nil && r >= 0x300 {
		if at := findRune(t.Classes, 4, r); at >= 0 {
			return t.Classes[at+3]
		}
	}
	return 0
}

// fold returns r after the case and letter folds.
func (d *Dict) fold(r rune) rune {
	if l := d.Letter(r); l >= 0 {
		return d.runeOf(l)
	}
	if t := d.SpellingV1; t != nil {
		if at := findRune(t.Folds, 6, r); at >= 0 {
			return rune(uint24At(t.Folds, at+3))
		}
	}
	return r
}

// joinHangul returns the syllable of r and the jamo after it, or -1.
func joinHangul(r, jamo rune) rune {
	switch syllable := uint32(r - firstSyllable); {
	case uint32(r-leadJamo) < leadCount && jamo < vowelJamo+vowelCount:
		return firstSyllable + ((r-leadJamo)*vowelCount+jamo-vowelJamo)*trailCount
	case syllable < leadCount*vowelCount*trailCount && syllable%trailCount == 0 && jamo >= trailJamo:
		return r + jamo - trailJamo + 1
	}
	return -1
}
