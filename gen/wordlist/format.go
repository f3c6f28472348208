package wordlist

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lexbake/lexbake/gen/wordlist/internal/hunspell"
)

// readFormat reads the text in the format that the options name, or that is certain.
func (r *reader) readFormat(encoding string) error {
	o, ahead := &r.opts, reader{cleaner: cleaner{opts: r.opts}, lines: r.lines}
	var sample []row
	for ahead.rest != "" && len(sample) < sampleSize {
		if line := ahead.next(); !ahead.passesOver(line) && !isRemark(trim(line)) {
			sample = append(sample, row{line: ahead.number, text: trim(r.withoutComment(line))})
		}
	}
	r.extension = path.Ext(strings.TrimSuffix(strings.ToLower(r.name), ".gz"))
	named := map[string]Format{".csv": CSV, ".tsv": TSV, ".json": JSON, ".jsonl": JSON, ".ndjson": JSON}[r.extension]
	format, first := o.Format, itemAt(sample, 0)
	keyIsLater := !isScoredWord(first) && slices.IndexFunc(strings.Split(first.text, ";"), isKeyName) > 0 // as a header says
	if o.Scores && format == Auto && !o.isTable() && named != TSV && !keyIsLater && most(sample, isScoredWord) {
		if o.Separator, o.Column = ";", "1"; named != CSV {
			o.Width = 3 // the remark is the rest of the line, whatever it holds
		}
	}
	switch {
	case format != Auto:
	case o.Affixes || !o.Exact && (o.Aff != nil || r.extension == ".dic" && isDigits(first.text)):
		format = Hunspell
	case o.Exact && !o.isTable() && named == JSON:
		return first.ask(WhichFormat, flag("format", "json"), wholeLines)
	case o.Exact && !o.isTable():
		format = Lines
	case named != Auto:
		format = named
	case looksLikeJSON(r.rest):
		format = JSON
	case o.isTable():
		format = Columns
	case len(sample) == 1 && strings.Contains(first.text, ",") && !slices.ContainsFunc(strings.Split(strings.Trim(first.text, ","), ","), isNoName):
		format = Words
	}
	switch {
	case o.Affixes && (o.Aff == nil || format != Hunspell):
		return errors.New("--affixes needs a Hunspell .dic file with its .aff file beside it")
	case format == JSON:
		return r.readJSON()
	case format == Hunspell:
		return r.readHunspell(encoding)
	case format == Lines || format == Auto && len(sample) == 0:
		return r.readLines(format == Auto)
	}
	r.separator = r.findSeparator(format, sample)
	parted := func(l row) bool { return strings.Contains(strings.Trim(l.text, r.separator+" "), r.separator) }
	lacks := func(l row) bool { return !strings.Contains(l.text, r.separator) }
	if format != Auto || oneOf(r.separator, "\t ; ,") && most(sample, parted) && !slices.ContainsFunc(sample[slices.IndexFunc(sample, parted):], lacks) {
		return r.readTable(format, sample)
	}
	if err := r.checkPlain(sample); err != nil {
		return err
	}
	return r.readLines(true)
}

// isScoredWord reports whether a line is like WORD;50 or WORD;50;a remark.
func isScoredWord(l row) bool {
	cells := strings.SplitN(l.text, ";", 3)
	return len(cells) > 1 && isText(cell{text: cells[0]}) && isNumber(cell{text: trim(cells[1])}) && !strings.ContainsAny(cells[0], "\t\"")
}

// checkPlain drops a title above single words, and asks if the lines may be anything but words.
func (r *reader) checkPlain(sample []row) error {
	end := 1 // of the lines above the first blank one
	for end < len(sample) && sample[end].line == sample[end-1].line+1 {
		end++
	}
	hasSpace := func(l row) bool { return strings.ContainsFunc(l.text, unicode.IsSpace) }
	first, words := sample[0], len(strings.Fields(sample[0].text))
	isSentence := words >= 3 && unicode.IsUpper([]rune(first.text)[0]) && (words >= 5 || strings.TrimRight(first.text, ".:!") != first.text)
	setOff := end < len(sample) && howMany(sample[:end], hasSpace) == end && !slices.ContainsFunc(sample[end:], hasSpace)
	switch n, _ := strconv.Atoi(first.text); {
	case r.opts.AllRows || len(sample) == 1 || remarkMark(first.text) != "":
	case setOff && isSentence && end == 1:
		for sample = sample[1:]; r.number < first.line; {
			r.dropLine("title line(s)", r.next())
		}
	case setOff:
		return r.askIfData(sample[end-1], "")
	case isDigits(first.text) && !isDigits(sample[1].text) && n >= len(sample)/2 && most(sample, func(l row) bool { return strings.Contains(l.text, "/") }):
		return first.ask(WhichFormat, flag("format", "hunspell"), wholeLines)
	case isDigits(first.text) && !isDigits(sample[1].text) && n >= len(sample)/2,
		(isSentence || first.text != strings.TrimSuffix(first.text, ":") || words > 1 && first.text[0] == '<') && !most(sample[1:], hasSpace):
		return r.askIfData(first, "")
	}
	parted := func(l row) bool { return strings.Contains(l.text, r.separator) && !strings.Contains(l.text, "://") }
	inQuotes := func(l row) bool { return len(l.text) > 2 && l.text[0] == '"' && strings.HasSuffix(l.text, `"`) }
	if most(sample, parted) && !most(sample, func(l row) bool { return isNumber(cell{text: l.text}) && !hasSpace(l) }) {
		l := sample[slices.IndexFunc(sample, parted)]
		key, _, _ := strings.Cut(l.text, r.separator)
		return l.ask(WhichFormat, wholeLines, Reading{"column", "1", key}, flag("format", "words"))
	} else if most(sample, inQuotes) {
		return first.ask(WhetherQuoted, flag("format", "csv"), wholeLines)
	}
	return nil
}

// isNoName reports whether s is unlike a list's item or a column's name, which is up to three words, perhaps in quotes.
func isNoName(s string) bool {
	return !strings.ContainsFunc(s, unicode.IsLetter) || len(strings.Fields(s)) > 3 || strings.HasPrefix(trim(s), "'") ||
		strings.ContainsFunc(s, func(r rune) bool {
			return !unicode.In(r, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune(` -_'’"`, r)
		})
}

func (r *reader) readHunspell(encoding string) error {
	enc, _ := encodingNamed(encoding) // the .dic file was read by it
	aff, _ := enc.NewDecoder().String(strings.TrimPrefix(string(r.opts.Aff), "\ufeff"))
	rules, err := hunspell.Parse(aff, !strings.EqualFold(encoding, "UTF-8"))
	if err != nil {
		return fmt.Errorf("its .aff file: %w", err)
	}
	if r.found = []string{"Hunspell, all forms"}; !r.opts.Affixes {
		r.found[0] = "Hunspell, stems only"
		r.warn(0, "", "a Hunspell .dic file holds only stems; --affixes adds the forms that its .aff file makes, such as plurals")
	} else if rules.Compounds {
		r.warn(0, "", "this dictionary also makes compound words, which are missing here")
	}
	stems, err := rules.Stems(r.rest, r.number+1, r.passesOver, r.drop)
	if err := cmp.Or(err, r.findColumns([]string{"form", "stem"})); err != nil {
		return err
	}
	r.list.Ignored, r.tidy = rules.Ignored, true
	return rules.Words(stems, r.opts.Affixes, r.drop, func(form, stem string, line int) error {
		if len(r.used) == 1 && r.key.index == 0 {
			return r.add(form, Entry{Line: line})
		}
		return r.addRow(row{line: line, text: form, cells: []cell{{text: form, kind: bare}, {text: stem, kind: bare}}})
	})
}
