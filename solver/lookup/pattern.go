package lookup

import (
	"slices"
	"unicode"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// A pattern is a row of cells, each of which takes one letter. Place i is the
// gap before cell i, and a star lets any letters pass at its place.
type pattern struct {
	cells []cell
	stars []int // places, rising
}

// A cell takes the letters that it lists or, if negated, all the others.
type cell struct {
	letters []dawg.Letter
	spans   []span
	negated bool
}

// A span is a range of characters, by sortKey.
type span struct{ from, to rune }

// sortKey is code-point order with ё in its place after е, so that [а-я] has it.
func sortKey(r rune) rune {
	switch r {
	case 'ё':
		return 2*'е' + 1
	case 'Ё':
		return 2*'Е' + 1
	}
	return 2 * r
}

func (c cell) takes(dict *dawg.Dict, l dawg.Letter) bool {
	listed := slices.Contains(c.letters, l)
	if !listed && len(c.spans) > 0 {
		own := dict.Rune(l)
		for r := range text.Cases(own) {
			// Latin letters have odd cases far away, such as the Kelvin sign.
			listed = listed || (own >= 0x80 || r < 0x80) && c.spansHold(r) && dict.Letter(r) == l
		}
	}
	return listed != c.negated
}

func (c cell) spansHold(r rune) bool {
	key := sortKey(r)
	return slices.ContainsFunc(c.spans, func(s span) bool { return s.from <= key && key <= s.to })
}

type parser struct {
	symbols []symbol
	next    int // also the position, from 1, of the symbol just taken
}

func parsePattern(dict *dawg.Dict, typed string) (pattern, error) {
	typed, err := trimQuestion(typed)
	if err != nil {
		return pattern{}, err
	}
	p := parser{symbols: symbols(dict, typed)}
	pat, err := p.pattern()
	if err != nil {
		return pattern{}, message.Errorf("pattern %q: %w", typed, err)
	}
	return pat, nil
}

func (p *parser) done() bool { return p.next == len(p.symbols) }

func (p *parser) take() symbol {
	p.next++
	return p.symbols[p.next-1]
}

// sees reports whether r is so many symbols ahead.
func (p *parser) sees(ahead int, r rune) bool {
	return p.next+ahead < len(p.symbols) && p.symbols[p.next+ahead].r == r
}

func (p *parser) pattern() (pattern, error) {
	var pat pattern
	for !p.done() {
		switch s := p.take(); {
		case s.isGap():
		case s.r == '*':
			pat.stars = append(pat.stars, len(pat.cells))
		case s.isWild() && s.r == '.' && p.sees(0, '*'):
			return pat, message.Errorf(".* at character %d can be read two ways: write * for any letters, or ?* for one or more", p.next)
		case s.isWild():
			pat.cells = append(pat.cells, cell{negated: true})
		case s.r == '[':
			c, err := p.class()
			if err != nil {
				return pat, err
			}
			pat.cells = append(pat.cells, c)
		case s.r == ']':
			return pat, message.Errorf("the ] at character %d closes no bracket: add a [ before it", p.next)
		default:
			s, err := p.literal(s)
			if err != nil {
				return pat, err
			}
			pat.cells = append(pat.cells, cell{letters: []dawg.Letter{s.letter}})
		}
	}
	if len(pat.cells) == 0 && len(pat.stars) == 0 {
		return pat, message.Errorf("the pattern has no letters")
	}
	return pat, nil
}

// literal returns the character that s, just taken, stands for.
func (p *parser) literal(s symbol) (symbol, error) {
	switch {
	case s.r == '\\' && p.done():
		return s, message.Errorf(`nothing follows the last \: write \\ for a backslash`)
	case s.r == '\\':
		return p.take(), nil
	case s.isStray():
		return s, message.Errorf("%q at character %d is no letter: use ? for one letter, * for any, and [abc] for a choice", s.r, p.next)
	}
	return s, nil
}

// class reads on from a [ to its ].
func (p *parser) class() (cell, error) {
	var c cell
	open := p.next
	if p.sees(0, '^') || p.sees(0, '!') {
		p.take()
		c.negated = true
	}
	for !p.sees(0, ']') {
		if p.done() || p.sees(0, '[') {
			return c, message.Errorf("the bracket [ at character %d is not closed: add a ]", open)
		}
		if err := p.member(&c); err != nil {
			return c, err
		}
	}
	p.take()
	if len(c.letters) == 0 {
		return c, message.Errorf("the brackets at character %d are empty: list some letters, as in [aeiou]", open)
	}
	return c, nil
}

// member reads a letter or a range into c.
func (p *parser) member(c *cell) error {
	from := p.take()
	if from.isGap() {
		return nil
	}
	if from.letter == dawg.NoLetter && from.r == '-' && len(c.letters) > 0 && !p.sees(0, ']') && !p.done() {
		return message.Errorf("the - at character %d joins no range: write one as a-f, with no spaces", p.next)
	}
	from, err := p.literal(from)
	if err != nil {
		return err
	}
	c.letters = append(c.letters, from.letter)
	if !p.sees(0, '-') || p.sees(1, ']') || p.next+1 == len(p.symbols) {
		return nil
	}
	p.take()
	to, err := p.literal(p.take())
	switch {
	case err != nil:
		return err
	case unicode.IsUpper(from.r) != unicode.IsUpper(to.r):
		return message.Errorf("the range %c-%c mixes cases: write both ends alike", from.r, to.r)
	case unicode.Is(unicode.Cyrillic, from.r) != unicode.Is(unicode.Cyrillic, to.r):
		return message.Errorf("the range %c-%c has only one Cyrillic end: write both in one script", from.r, to.r)
	case sortKey(from.r) > sortKey(to.r):
		return message.Errorf("the range %c-%c runs backwards: write %c-%c", from.r, to.r, to.r, from.r)
	}
	c.letters = append(c.letters, to.letter)
	c.spans = append(c.spans, span{sortKey(from.r), sortKey(to.r)})
	return nil
}
