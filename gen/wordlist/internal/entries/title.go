package entries

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/lexbake/lexbake/gen/wordlist/internal/say"
)

const (
	maxTitleRows  = 100
	maxHeaderRow  = 12
	maxFooterRows = 3
	maxTitleLen   = 2000 // bytes
)

// A shape is the outline of a row. Only a row of another shape than the list's body can be a title.
type shape struct {
	sep         separator
	phrase      bool // its first text has several words
	left, right bool // it has a number at that end
	defined     bool
}

// outline returns a row's shape and the part of it that would be a title.
func outline(r row) (sh shape, text string) {
	line := r.text[:min(len(r.text), maxTitleLen)]
	sh.sep = firstSeparator(line)
	cells := slices.DeleteFunc(split(nil, line, sh.sep), func(c string) bool { return c == "" })
	if len(cells) == 0 {
		return shape{}, ""
	}
	text = cells[0]
	if len(cells) > 1 {
		sh.left, sh.right = isNumber(text), isNumber(cells[len(cells)-1])
	} else {
		left, right := countEdgeNumbers(text)
		sh = shape{left: left > 0, right: right > 0}
	}
	if sh.sep != tab && isDefined(tidy(line)) {
		head, _, _ := strings.Cut(text, " ")
		return shape{defined: true}, head
	}
	sh.phrase = isPhrase(cutNumbers(cutBullet(text), 2, 2))
	return sh, text
}

// A body is what the rows well inside a list look like.
type body struct {
	shapes      map[shape]bool // the usual ones
	seps        map[separator]bool
	capitalized bool // some of its words start with a capital and go on in small letters
	caps, gaps  bool
	sentences   bool // it is made of what would else be titles
}

func describeBody(sample []row) body {
	b := body{shapes: map[shape]bool{}, seps: map[separator]bool{}}
	counts := map[shape]int{}
	sentences := 0
	for i, r := range sample {
		sh, text := outline(r)
		if counts[sh]++; 3*counts[sh] > len(sample) {
			b.shapes[sh], b.seps[sh.sep] = true, true
		}
		if tokens(text) >= 3 && !sh.defined && sh.phrase {
			sentences++
		}
		b.capitalized = b.capitalized || startsUpper(text) && hasLower(text)
		b.caps = b.caps || isCaps(text)
		b.gaps = b.gaps || i > 0 && r.gap
	}
	b.sentences = 3*sentences > len(sample)
	return b
}

// titleText returns what to judge of r, and whether r differs from the body.
func (b body) titleText(r row) (text string, differs bool) {
	sh, text := outline(r)
	if sh.sep != none && !b.seps[sh.sep] || sh.defined {
		text = tidy(r.text[:min(len(r.text), maxTitleLen)])
	}
	return text, !b.shapes[sh] && len(r.text) <= maxTitleLen
}

func hasTitleWord(text string) bool {
	return strings.Contains(text, "©") || slices.ContainsFunc(
		strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }),
		func(w string) bool { return oneOf(w, titleWords) })
}

// isTitle reports whether r reads as a title or a note. It takes two signs at
// least, so that "ice cream", "New York" and "a piece of cake" are none.
// A row is apart if a blank line parts it from the body.
func (b body) isTitle(r row, apart bool) bool {
	text, differs := b.titleText(r)
	n, upper, named := tokens(text), startsUpper(text), hasTitleWord(text)
	standsOut := upper && !b.capitalized && (hasLower(text) || !b.caps)
	apart = apart && !b.gaps
	if n == 1 {
		return named && (strings.HasSuffix(text, ":") || apart && standsOut)
	}
	if !differs {
		return named && upper && apart
	}
	if _, framed := unwrap(strings.Trim(text, "=*-"), " ", " "); framed || strings.HasSuffix(text, ":") {
		return true
	}
	if named {
		return upper && (standsOut || n >= 3 || strings.EqualFold(text, "word list") || strings.EqualFold(text, "список слов")) || apart || strings.ContainsAny(text, "0123456789©:")
	}
	if sep := firstSeparator(text); sep == tab || sep != none && !apart && !standsOut {
		return false // a row with more to it than the others
	}
	sentence := n >= 3 && (strings.HasSuffix(text, ".") || strings.Contains(text, ". ") || strings.Contains(text, ": "))
	name := nearlyAll(strings.Fields(text), startsUpper)
	return upper && !b.sentences && (sentence && (apart || !name && (standsOut || n >= 6)) || apart && (standsOut || n >= 4))
}

// dropTitles moves past the titles, cuts off a footer, and returns a sample of what is left.
func (s *scanner) dropTitles() []row {
	sample := s.sample()
	if len(sample) < 2 {
		return sample
	}
	from := max(len(sample)/2, len(sample)-60)
	to := len(sample)
	if to-from > 2 {
		to--
	}
	for i := from; i < to-1 && i <= maxTitleRows; i++ {
		if sample[i].gap && (sample[i].ruled || countFunc(sample[1:], func(r row) bool { return r.gap }) <= 3) {
			from = i
		}
	}
	b := describeBody(sample[from:to])
	n := b.countTitles(sample[:min(from, maxTitleRows)+1])
	if n == 1 {
		s.dropRow("title", sample[0])
	} else if n > 1 {
		s.Dropped = append(s.Dropped, fmt.Sprintf("%d title lines (from %s)", n, say.Quote(trim(sample[0].text))))
	}
	s.skip(n)
	first := sample[n]
	if text, differs := b.titleText(first); n+1 < len(sample) && len(sample) > 2 && len(b.shapes) == 1 && b.shapes[shape{}] &&
		(differs && (tokens(text) >= 3 || startsUpper(text) && hasTitleWord(text)) || sample[n+1].gap && !b.gaps && (differs || startsUpper(text) && !b.capitalized && !b.caps)) {
		s.doubt(first, "was kept as a word; if it is a title, put # before it")
	}
	if s.cutFooter(b, sample[from].start) || n > 0 {
		return s.sample()
	}
	return sample
}

// countTitles returns how many of the leading rows are titles. The last row is of the body.
func (b body) countTitles(top []row) int {
	_, firstDiffers := b.titleText(top[0])
	for i, r := range top[:min(len(top), maxHeaderRow)] {
		line := r.text[:min(len(r.text), maxTitleLen)]
		if sep := firstSeparator(line); sep != none && b.seps[sep] && (i == 0 || firstDiffers || r.gap) && namesColumns(split(nil, line, sep)) {
			return i // all above a header is title
		}
	}
	rule := 1 + slices.IndexFunc(top[1:], func(r row) bool { return r.ruled })
	n := 0
	for i, r := range top[:len(top)-1] {
		below := top[i+1]
		text, differs := b.titleText(r)
		switch {
		case (i == n || below.gap) && b.isTitle(r, below.gap),
			n > 0 && differs && isPhrase(text) && (below.gap && !r.gap || i < rule), // the rest of its paragraph
			n > 0 && i < rule && !b.gaps && rule-n <= 3,
			i == 0 && below.ruled && !b.gaps && startsUpper(text) && hasLower(text) && !b.capitalized:
			n = i + 1
		case !differs:
			return n
		}
	}
	return n
}

// cutFooter shortens the text by the notes at its end, which must start past the offset floor.
func (s *scanner) cutFooter(b body, floor int) (cut bool) {
	for range maxFooterRows {
		start := strings.LastIndexByte(s.text, '\n') + 1
		if start <= floor {
			break
		}
		above := strings.TrimRight(s.text[:start], " \t\n,;")
		r := row{text: s.text[start:]}
		apart := strings.Count(s.text[len(above):start], "\n") > 1
		text, differs := b.titleText(r)
		if t := trim(r.text); isBlank(t) || isRule(t) || isComment(t) || strings.Count(t, `"`)%2 == 1 ||
			!differs || !isPhrase(text) || !b.isTitle(r, apart) {
			break
		}
		s.dropRow("footer", r)
		s.text, cut = strings.TrimRight(s.text[:start], " \n"), true
	}
	return cut
}
