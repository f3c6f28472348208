package entries

import (
	"math"
	"slices"
	"strings"
)

// A trimming is what most entries of a list carry beside the word, with no separator but a space.
type trimming struct {
	bullets     bool
	left, right int  // numbers at each end
	defined     bool // all after the first word
	brackets    bool // a note in brackets after the word
	open, end   string
}

func (t trimming) apply(entry string) string {
	if t.bullets {
		entry = cutBullet(entry)
	}
	if t.left+t.right > 0 {
		entry = cutNumbers(entry, t.left, t.right)
	}
	if t.brackets {
		entry = cutBrackets(entry)
	}
	if t.defined {
		entry, _, _ = strings.Cut(entry, " ")
	}
	if t.open != "" {
		entry, _ = unwrap(entry, t.open, t.end)
	}
	return trim(entry)
}

// cutBullet removes a list mark: "- ", "• ", "12. " or "12)".
func cutBullet(s string) string {
	if mark, rest, ok := strings.Cut(s, " "); ok && len(mark) <= 3 && oneOf(mark, "- * + • · – —") {
		return rest
	}
	if rest := strings.TrimLeft(s, "0123456789"); len(rest) < len(s) && len(rest) > 1 && (rest[0] == '.' || rest[0] == ')') && !isDigit(rest[1]) {
		return trim(rest[1:])
	}
	return s
}

func cutBrackets(s string) string {
	for _, open := range [...]string{" (", " [", " {", " <", " /"} {
		if i := strings.Index(s, open); i > 0 && strings.ContainsAny(s[i+2:], ")]}>/") {
			s = s[:i]
		}
	}
	return s
}

// cutNumbers removes up to so many numbers from each end of s, but never all of it.
func cutNumbers(s string, left, right int) string {
	for ; right > 0; right-- {
		i := strings.LastIndexByte(s, ' ')
		if i < 0 || !isNumber(s[i+1:]) {
			break
		}
		s = s[:i]
	}
	for ; left > 0; left-- {
		first, rest, ok := strings.Cut(s, " ")
		if !ok || !isNumber(first) {
			break
		}
		s = rest
	}
	return s
}

// countEdgeNumbers counts the numbers before and after the text of s.
func countEdgeNumbers(s string) (left, right int) {
	rest := cutNumbers(s, 0, math.MaxInt)
	return tokens(rest) - tokens(cutNumbers(rest, math.MaxInt, 0)), tokens(s) - tokens(rest)
}

// edgeNumbers returns how many numbers to cut from each end, if nearly all the texts have some. The first may be a header.
func edgeNumbers(texts []string) (left, right int, ok bool) {
	if len(texts) > 1 && countFunc(strings.Fields(texts[0]), isHeaderName) > 0 && isPhrase(texts[0]) {
		texts = texts[1:]
	}
	var lefts, rights []int
	for _, t := range texts {
		if !isNumber(t) || !slices.ContainsFunc(texts, hasLetter) { // "1984 55" fits either side
			l, r := countEdgeNumbers(t)
			lefts, rights = append(lefts, l), append(rights, r)
		}
	}
	usual := func(counts []int) (n int) {
		for n < maxColumns && nearlyAll(counts, func(c int) bool { return c > n }) {
			n++
		}
		// A few more are parts of words, as in "catch 22". Many more are thousands set off by spaces.
		if more := countFunc(counts, func(c int) bool { return c > n }); n > 0 && more >= 2 && 10*more > len(counts) {
			return math.MaxInt / 2
		}
		return n
	}
	left, right = usual(lefts), usual(rights)
	return left, right, left+right > 0
}

// isDefined reports whether text is a word, a space and its definition:
// "APPLE a round fruit", "apple n. a fruit", "apple a fruit [n -S]".
func isDefined(text string) bool {
	head, rest, _ := strings.Cut(text, " ")
	second, _, _ := strings.Cut(rest, " ")
	if !hasLetter(head) || strings.ContainsAny(head, `,;|:="`) || !hasLetter(second) {
		return false
	}
	cell := rest // a word in capitals may have several parts, up to a separator
	if i := strings.IndexAny(rest, ",;|:=-–—"); i >= 0 {
		cell = rest[:i]
	}
	part := strings.TrimSuffix(second, ".")
	return len(head) > 1 && isCaps(head) && (hasLower(cell) || hasLower(rest) && strings.HasSuffix(rest, "]") && !strings.ContainsAny(rest[:len(cell)+1], ";|")) && tokens(rest) >= 2 ||
		(len(part) > 1 || part == "n" || part == "v") && oneOf(part, partsOfSpeech) ||
		tokens(cell) >= 2 && strings.HasSuffix(rest, "]") && !strings.ContainsAny(second, "([")
}

func looksDefined(texts []string) bool {
	if len(texts) > 1 && namesColumns(strings.Fields(texts[0])) {
		texts = texts[1:]
	}
	return nearlyAll(texts, isDefined)
}

// detectTrimming finds what the texts carry, and leaves only the words in them.
// In a table's cells, numbers and definitions are not looked for: they would have cells of their own.
func (s *scanner) detectTrimming(texts []string, cells bool) (t trimming) {
	step := func(next trimming, what string) {
		s.found(what)
		for i := range texts {
			texts[i] = next.apply(texts[i])
		}
	}
	if nearlyAll(texts, func(x string) bool { return cutBullet(x) != x }) {
		t.bullets = true
		step(trimming{bullets: true}, "list marks")
	}
	if left, right, ok := edgeNumbers(texts); ok && !cells {
		t.left, t.right = left, right
		step(trimming{left: left, right: right}, "numbers beside the words")
	}
	if !cells && looksDefined(texts) {
		t.defined = true
		step(trimming{defined: true}, "definitions after the words")
	} else if nearlyAll(texts, func(x string) bool { return cutBrackets(x) != x }) {
		t.brackets = true
		step(trimming{brackets: true}, "notes in brackets")
	}
	for _, q := range [...][2]string{{"'", "'"}, {"“", "”"}, {"«", "»"}, {"`", "`"}, {`"`, `"`}} {
		if nearlyAll(texts, func(x string) bool { _, ok := unwrap(x, q[0], q[1]); return ok }) {
			t.open, t.end = q[0], q[1]
			step(trimming{open: q[0], end: q[1]}, "quotes")
			break
		}
	}
	return t
}
