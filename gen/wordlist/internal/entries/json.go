package entries

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/gen/wordlist/internal/say"
)

const maxJSONDepth = 32

func looksJSON(text string) bool {
	text = strings.TrimLeft(text, " \t\n")
	if text == "" || text[0] != '[' && text[0] != '{' {
		return false
	}
	rest := strings.TrimLeft(text[1:], " \t\n")
	switch {
	case rest == "":
		return false
	case rest[0] == '"' || text[0] == '[' && rest[0] == '{':
		return true
	case rest[0] == ']' || rest[0] == '}':
		return trim(rest[1:]) == ""
	}
	return text[0] == '[' && rest[0] == '[' && strings.ContainsAny(rest[:min(len(rest), 100)], `"`) ||
		text[0] == '[' && (isDigit(rest[0]) || strings.HasPrefix(rest, "null")) && json.Valid([]byte(text))
}

// A jsonScanner walks JSON token by token, so that memory does not depend on its size.
type jsonScanner struct {
	*scanner
	dec     *json.Decoder
	counted int // the offset up to which line is right
	nulls   int
	field   string // the words' place in a record, once known
}

// A member is a record's key or position, and its value if that is a string.
type member struct {
	key, text string
	isText    bool
}

// scanJSON reads the text from the row start on: comments or a Markdown fence may be above it.
func (s *scanner) scanJSON(start row) error {
	s.skip(1)
	s.text = strings.TrimSuffix(s.text[start.start:], "\n```")
	j := &jsonScanner{scanner: s, dec: json.NewDecoder(strings.NewReader(s.text))}
	j.dec.UseNumber()
	s.line = start.line
	s.found("JSON")
	// Records on lines of their own, with nothing around them, are JSON Lines.
	first, rest, _ := strings.Cut(trim(s.text), "\n")
	records := strings.HasPrefix(trim(rest), "{") && json.Valid([]byte(first))
	for values := 0; ; values++ {
		tok, err := j.dec.Token()
		switch {
		case err == io.EOF:
			s.drop(j.nulls, "null")
			if j.field != "" {
				s.found("field " + say.Quote(j.field))
			}
			return nil
		case err != nil:
			return j.invalid(err)
		case tok == json.Delim('['):
			err = j.array()
		case tok == json.Delim('{') && !records && values > 0:
			err = j.errorf("another object follows the first; put the records in an array, or each on one line")
		case tok == json.Delim('{') && !records:
			err = j.object()
		default:
			err = j.element(tok)
		}
		if err != nil {
			return err
		}
	}
}

func (j *jsonScanner) currentLine() int {
	offset := min(int(j.dec.InputOffset()), len(j.text))
	j.line += strings.Count(j.text[j.counted:offset], "\n")
	j.counted = offset
	return j.line
}

func (j *jsonScanner) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", j.currentLine(), fmt.Sprintf(format, args...))
}

func (j *jsonScanner) invalid(err error) error {
	if err == io.EOF || errors.Is(err, io.ErrUnexpectedEOF) {
		return j.errorf("the JSON is cut short")
	}
	return j.errorf("not valid JSON (%v); mend it, or keep whole lines with --format lines", err)
}

// token returns the next token inside an array or object.
func (j *jsonScanner) token() (json.Token, error) {
	tok, err := j.dec.Token()
	if err != nil {
		return nil, j.invalid(err)
	}
	return tok, nil
}

func (j *jsonScanner) word(text string) error {
	if strings.Contains(trim(text), "\n") {
		return j.errorf("%s has a line break inside; put each word in a string of its own", say.Quote(text))
	}
	return j.put(tidy(text), j.currentLine())
}

// array reads the elements of an array that has been opened.
func (j *jsonScanner) array() error {
	for {
		tok, err := j.token()
		if err != nil || tok == json.Delim(']') {
			return err
		}
		if err := j.element(tok); err != nil {
			return err
		}
	}
}

func (j *jsonScanner) element(tok json.Token) error {
	switch v := tok.(type) {
	case string:
		return j.word(v)
	case nil:
		j.nulls++
		return nil
	case json.Delim:
		return j.record(v)
	}
	return j.errorf("%s is not a string; put it in quotes if it is a word", say.Quote(fmt.Sprint(tok)))
}

// object reads an outermost object: either it wraps the list, as {"words": [...]} does, or its keys are the words.
func (j *jsonScanner) object() error {
	wrapper, err := j.findWrapper()
	if err != nil {
		return err
	}
	if wrapper == "" {
		j.found("the keys of an object")
	} else {
		j.found("the array " + say.Quote(wrapper))
	}
	for {
		key, err := j.token()
		name, isKey := key.(string)
		if !isKey {
			return err
		}
		if wrapper == "" {
			if err := j.word(name); err != nil {
				return err
			}
		}
		tok, err := j.token()
		if err != nil {
			return err
		}
		if wrapper != "" && name == wrapper && tok == json.Delim('[') {
			err = j.array()
		} else {
			err = j.skipValue(tok)
		}
		if err != nil {
			return err
		}
	}
}

// findWrapper looks ahead for the key of the array that holds the words. It returns "" if the keys are the words.
func (j *jsonScanner) findWrapper() (string, error) {
	const fewKeys = 50 // a wrapper has no more; past it, "words" is one of the words
	ahead := &jsonScanner{scanner: &scanner{rows: rows{text: j.text[j.dec.InputOffset()-1:], line: j.currentLine()}}}
	ahead.dec = json.NewDecoder(strings.NewReader(ahead.text))
	ahead.dec.UseNumber()
	if _, err := ahead.token(); err != nil {
		return "", err
	}
	var keys, arrays []string
	nested, record := false, false
	for len(keys) <= fewKeys && ahead.dec.More() {
		key, err := ahead.token()
		if err != nil {
			return "", err
		}
		tok, err := ahead.token()
		if err == nil {
			err = ahead.skipValue(tok)
		}
		if err != nil {
			return "", err
		}
		name, _ := key.(string)
		keys, nested = append(keys, name), nested || tok == json.Delim('{')
		if text, ok := tok.(string); ok && (oneOf(name, wordNames) && !isPhrase(text) || isNumber(name) && hasLetter(text)) {
			record = true
		}
		if tok == json.Delim('[') {
			arrays = append(arrays, name)
		}
	}
	if i := slices.IndexFunc(arrays, func(k string) bool { return k != "" && strings.EqualFold(k, j.Column) }); i >= 0 {
		j.Column = ""
		return arrays[i], nil
	}
	named := slices.DeleteFunc(slices.Clone(arrays), func(k string) bool { return !oneOf(k, wordNames+" list wordlist data items entries dictionary") })
	switch {
	case j.Column == "1" && (len(keys) > 1 || len(arrays) == 0):
		return "", nil
	case record && (len(keys) <= fewKeys && len(arrays) == 0 || nearlyAll(keys, isNumber)):
		return "", j.errorf("the words seem to be this object's values; put them, or their records, in an array, or take its keys with --column 1")
	case len(keys) > fewKeys && j.Column == "":
		return "", nil
	case len(arrays) == 1:
		return arrays[0], nil
	case len(named) == 1 && len(arrays) < len(keys):
		return named[0], nil
	case len(arrays) > 0 || nested && len(keys) < 3 || j.Column != "" && j.Column != "1":
		return "", j.errorf("the words could be this object's keys or inside its values; --column 1 takes the keys, and --column NAME the array of that name")
	}
	return "", nil
}

// skipValue passes the rest of the value that starts with tok.
func (j *jsonScanner) skipValue(tok json.Token) (err error) {
	for depth := 0; ; {
		switch tok {
		case json.Delim('['), json.Delim('{'):
			if depth++; depth > maxJSONDepth {
				return j.errorf("the JSON is nested deeper than the limit of %d", maxJSONDepth)
			}
		case json.Delim(']'), json.Delim('}'):
			depth--
		}
		if depth == 0 {
			return nil
		}
		if tok, err = j.token(); err != nil {
			return err
		}
	}
}

// record takes the word from an object or array that has been opened.
func (j *jsonScanner) record(open json.Delim) error {
	var members []member
	for j.dec.More() {
		m := member{key: strconv.Itoa(len(members) + 1)}
		if open == '{' {
			key, err := j.token()
			if err != nil {
				return err
			}
			m.key, _ = key.(string)
		}
		tok, err := j.token()
		if err == nil {
			err = j.skipValue(tok)
		}
		if err != nil {
			return err
		}
		if len(members) == maxColumns {
			return j.errorf("a record has more than the limit of %s", say.Count(maxColumns, "field"))
		}
		m.text, m.isText = tok.(string)
		members = append(members, m)
	}
	if _, err := j.token(); err != nil {
		return err
	}
	if j.field == "" {
		if j.field = j.chooseField(members); j.field == "" {
			return j.errorf("cannot tell which field of this record is the word; name it with --column")
		}
	}
	i := slices.IndexFunc(members, func(m member) bool { return m.key == j.field })
	if i < 0 || !members[i].isText {
		return j.errorf("this record has no string in the field %s; mend it, or pick another with --column", say.Quote(j.field))
	}
	return j.word(members[i].text)
}

func (j *jsonScanner) chooseField(members []member) string {
	if j.Column != "" {
		for _, m := range members {
			if strings.EqualFold(m.key, j.Column) {
				return m.key
			}
		}
		if n := j.columnNumber(); 0 < n && n <= len(members) {
			return members[n-1].key
		}
		return j.Column
	}
	for _, fits := range [...]func(member) bool{
		func(m member) bool { return oneOf(m.key, "word слово") },
		func(m member) bool { return oneOf(m.key, wordNames) },
		func(member) bool { return true },
		func(m member) bool { return hasLetter(m.text) && tokens(m.text) < 3 },
	} {
		found := slices.DeleteFunc(slices.Clone(members), func(m member) bool { return !m.isText || !fits(m) })
		if len(found) == 1 {
			return found[0].key
		}
	}
	return ""
}
