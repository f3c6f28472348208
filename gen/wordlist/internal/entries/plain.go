package entries

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

const howToSplit = "--column 1 takes the first word of each line, --format words takes every word, and --format lines keeps whole lines"

// scanPlain reads a list with no separator but spaces.
func (s *scanner) scanPlain(sample []row) error {
	texts := tidyTexts(sample)
	if s.Format == "" && severalWordsALine(texts) {
		return s.scanWords(sample)
	}
	s.found("a word a line")
	if s.dropPlainHeader(sample, texts) {
		s.skip(1)
		sample, texts = sample[1:], texts[1:]
	}
	t := s.detectTrimming(texts, false)
	if err := s.checkPhrases(sample, texts); err != nil {
		return err
	}
	var total totals
	for {
		if t == (trimming{}) {
			if err := s.emitSimpleLines(); err != nil {
				return err
			}
		}
		r, ok := s.next()
		if !ok {
			return nil
		}
		text := trim(cutComment(r.text))
		if strings.ContainsAny(text, "\t\n") && firstSeparator(text) == tab || strings.Contains(text, "\n") {
			return refuse(r, "has several cells or lines, unlike the rows above; --format tsv --column 1 takes each first cell, and --format lines keeps whole lines")
		}
		if bare := strings.TrimRight(text, ",; "); len(bare) < len(text) && hasLetter(bare) && !strings.ContainsAny(bare, "&,;") {
			text = bare // empty cells after the word
		}
		text = tidy(unquote(text))
		word := t.apply(text)
		if t.right > 0 && total.ends(word, text[strings.LastIndexByte(text, ' ')+1:], s.pos >= len(s.text)) {
			s.dropRow("total", r)
			continue
		}
		s.checkStray(r, text, word, t)
		if err := s.put(word, r.line); err != nil {
			return err
		}
	}
}

// severalWordsALine reports whether the texts are one line of words, or sorted words wrapped over lines.
func severalWordsALine(texts []string) bool {
	if len(texts) == 1 {
		left, right := countEdgeNumbers(texts[0])
		return tokens(texts[0]) >= 3 && (left+right == 0 || tokens(texts[0])-left-right >= 3) && !isDefined(texts[0][:min(len(texts[0]), 200)])
	}
	if tokens(texts[0]) < 3 || slices.ContainsFunc(texts, func(t string) bool { return len(t) > maxTitleLen }) {
		return tokens(texts[0]) > 200 && !strings.ContainsAny(texts[0], ".,;")
	}
	all := strings.Fields(strings.Join(texts, " "))
	return len(all) >= 2*len(texts) && ascending(all)
}

// ascending reports whether there are enough words, all in order, for that to be no accident.
func ascending(words []string) bool {
	falls := 0
	for i := 1; i < len(words); i++ {
		if strings.ToLower(words[i]) < strings.ToLower(words[i-1]) {
			falls++
		}
	}
	// Other orders than code points, as of ё and é, make a few falls.
	return len(words) >= 6 && 20*falls < len(words) && countFunc(words, isNumber) == 0
}

// dropPlainHeader reports whether the first row is a header or a count, and notes it.
func (s *scanner) dropPlainHeader(sample []row, texts []string) bool {
	if len(sample) < 2 {
		return false
	}
	first, rest := texts[0], texts[1:]
	_, _, counted := edgeNumbers(rest)
	named := oneOf(first, wordNames)
	switch n, err := strconv.Atoi(first); {
	case err == nil && first[0] != '0' && len(rest) > 2 && !slices.ContainsFunc(rest, isNumber) && n == s.countRows()-1:
		s.dropRow("count line", sample[0])
		return true
	case counted && isPhrase(first) && cutNumbers(first, 1, 1) == first:
		if countFunc(strings.Fields(first), isHeaderName) == 0 {
			s.doubt(sample[0], "has no number and was kept as a word; if it is a header, put # before it")
			return false
		}
	case namesColumns(strings.Fields(first)) && looksDefined(rest):
	case named && (s.extension() == ".csv" || s.extension() == ".tsv"):
		s.doubt(sample[0], "was dropped as the spreadsheet's header; --format lines keeps it")
	case named && sample[1].ruled:
	default:
		if named && (startsUpper(first) != startsUpper(rest[0]) || sample[0].text[0] == '"') {
			s.doubt(sample[0], "was kept as a word; if it is a header, name it with --column")
		}
		return false
	}
	s.dropRow("header", sample[0])
	return true
}

func (rs rows) countRows() (n int) {
	for _, ok := rs.next(); ok; _, ok = rs.next() {
		n++
	}
	return n
}

// checkPhrases refuses a list whose entries, as trimmed, may not be the words.
func (s *scanner) checkPhrases(sample []row, texts []string) error {
	if s.Format == "" && nearlyAll(texts, func(t string) bool { return strings.Count(t, ":")+strings.Count(t, "=") == 1 && !isPhrase(t) }) {
		s.doubt(sample[0], "and the lines like it were kept whole; put a space after the : or = if it ends the word")
	}
	i := slices.IndexFunc(texts, isPhrase)
	if i < 0 || s.Format != "" {
		return nil
	}
	numbered := func(t string) bool { return cutNumbers(t, 1, 1) != t }
	capsFirst := func(t string) bool { head, rest, _ := strings.Cut(t, " "); return isCaps(head) && hasLower(rest) }
	switch {
	case most(texts, numbered):
		return refuse(sample[slices.IndexFunc(texts, numbered)], "has a number beside it, as most lines but not all do; --column N takes one word of each line, and --format lines keeps whole lines")
	case len(texts) == 1 && tidy(sample[0].text) == texts[0]:
		return refuse(sample[0], "may be two words or one; --format words splits it, and --format lines keeps it whole")
	case most(texts, isPhrase) && (isProse(texts) || most(texts, capsFirst) || most(texts, isDefined)):
		return refuse(sample[i], "may be a word with its definition, several words or a phrase; "+howToSplit)
	case len(texts) > 2 && most(texts, isPhrase):
		s.doubt(sample[i], "and most other lines were kept as phrases; "+howToSplit)
	}
	return nil
}

// checkStray warns of an entry that looks like a row of some other kind of list.
func (s *scanner) checkStray(r row, text, word string, t trimming) {
	_, rest, _ := strings.Cut(text, " ")
	second, _, _ := strings.Cut(rest, " ")
	switch {
	case t.defined && !t.bullets && t.left == 0 && rest != "" && (len(second) > 1 && isCaps(second) && !strings.HasSuffix(second, ",") || !isCaps(word) && !isDefined(text)):
		s.doubt(r, "gave only its first word; put a tab before the definitions to keep phrases")
	case strings.Trim(word, "[]{}") == "":
		s.doubt(r, "looks like part of a program, but was kept as a word; --format lines silences this")
	case !strings.ContainsAny(word, " ,;|:/"):
	case r.text[0] != '"' && firstSeparator(word) != none:
		s.doubt(r, "holds a separator and was kept whole; --format words splits every line, and --format lines silences this")
	case cutNumbers(word, 1, 1) != word || cutBullet(word) != word:
		s.doubt(r, "was kept with its number or mark; --format lines silences this")
	case tokens(word) >= 6 || isDefined(word) || cutBrackets(word) != word || strings.HasSuffix(word, ":") || strings.Contains(word, " #"):
		s.doubt(r, "looks like a note, but was kept as a word; --format lines silences this")
	case hasAffixFlags(word):
		s.doubt(r, "was kept with what may be affix flags; --format hunspell removes them")
	}
}

// totals knows a last row that sums the numbers above it.
type totals struct{ sum float64 }

func (t *totals) ends(word, number string, last bool) bool {
	n, err := strconv.ParseFloat(number, 64)
	if last && err == nil && n > 0 && math.Abs(n-t.sum) < 1e-6*n && oneOf(strings.TrimSuffix(word, ":"), "total totals sum итого всего") {
		return true
	}
	t.sum += n
	return false
}
