package wordlist

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen/internal/fold"
)

// Format says how a file's text holds its words.
type Format string

// The formats. Their values are the names that the commands' --format takes.
const (
	Auto     Format = ""         // by the extension, or by what is certain of the text
	Lines    Format = "lines"    // every line that is not blank is a word
	Words    Format = "words"    // any number of words a line, between commas, semicolons, bars, tabs or else spaces
	Columns  Format = "columns"  // a table with any separator
	CSV      Format = "csv"      // a table between commas, semicolons, tabs or bars, with quotes
	TSV      Format = "tsv"      // a table between tabs
	Hunspell Format = "hunspell" // a .dic file
	JSON     Format = "json"     // an array of strings or of records, JSON Lines, or an object
)

// A Field is a column of a map's values.
type Field struct {
	Column string // a number from 1, or a name; "2-" is column 2 and all after it
	Type   string // as for --value-type; with [] before it, a list
	Name   string // in a record; by default, the column's
}

// Options say how to read a list and which words to keep.
// The zero value folds to lower case and keeps every word.
type Options struct {
	Format    Format
	Encoding  string   // such as "windows-1251", "koi8-r" or "latin-1"; text with a byte-order mark needs none
	Skip      int      // lines to drop from the top
	Comments  []string // a line that starts with one is dropped; after words, or columns with spaces between them, it starts a remark
	AllRows   bool     // no other line is a remark, a title or a total
	Separator string   // of a table's cells; "space" is any run of white space, and "tab" a tab
	Width     int      // if not 0, a row has this many cells at most, and the last is the rest of its line

	Header, NoHeader bool // whether a table's first row is names

	Column    string   // the keys' column: a number from 1, a name, or such as "2-" for several
	Value     string   // makes a map of one column of text; in a JSON object, column 2 is the values
	Fields    []Field  // in Value's place: one column with its type, or a record's several
	Multi     bool     // a key has any number of values
	Empty     string   // "zero" or "skip": what an empty cell, null or missing field is
	Weight    string   // a column of numbers
	Scores    bool     // without Weight, the column after the keys' is the weights if it holds numbers, as in WORD;50;a remark
	MinWeight *float64 // if not nil, rows that weigh less are dropped
	KeepOrder bool     // fill in List.Entries even with no values or weights

	// Exact takes a key byte for byte, whatever its bytes: nothing is guessed, trimmed or folded. With no
	// column the format is Lines, and a table has a header only if Header or a column's name says so.
	Exact bool

	Aff     []byte // the .aff file of a Hunspell dictionary; with it, the format is Hunspell unless another is named
	Affixes bool   // take all the forms that Aff makes, and not only the stems; the column "stem" has each one's

	IgnoreCase      bool   // fold a map's keys as a word list's are
	IgnoreASCIICase bool   // fold A to Z, and change nothing else
	Locale          string // a language, such as "tr" or "de", whose case rules and numbers apply
	KeepCase        bool   // do not fold to lower case
	SkipCapitalized bool   // drop the entries whose first letter is a capital

	// Folds makes one letter of two, as 'ё': 'е' does. A fold applies to both cases of its letters.
	Folds map[rune]rune

	// The filters see words after Normalize.
	Alphabet       string   // keep only the words made of these letters and ranges, such as "a-zäöü'"
	MinLen, MaxLen int      // in letters (code points); 0 is no bound
	Exclude        []string // words to drop
}

// ParseFolds parses folds such as "ё=е" or "é=e,è=e" for [Options.Folds].
func ParseFolds(specs ...string) (map[rune]rune, error) { return fold.Parse(specs...) }

// Normalize returns word as a list read with these options would hold it.
func (o Options) Normalize(word string) string { return o.rules().Apply(word) }

func (o *Options) rules() *fold.Rules {
	return &fold.Rules{Exact: o.ExactKeys(), ASCIICase: o.IgnoreASCIICase, KeepCase: o.KeepCase, Locale: o.Locale, Folds: o.Folds}
}

// ExactKeys reports whether keys stay as they are, but for IgnoreASCIICase. A map's do, unless
// IgnoreCase, Folds or a language with case rules of its own asks for folding.
func (o *Options) ExactKeys() bool {
	return o.Exact || o.IgnoreASCIICase || o.isMap() && !o.IgnoreCase && len(o.Folds) == 0 && !oneOf(fold.Language(o.Locale), "tr az el")
}

func (o *Options) isMap() bool { return o.Value != "" || len(o.Fields) > 0 }
func (o *Options) isTable() bool {
	return len(o.columns()) > 0 || o.Header || o.NoHeader || o.Separator != "" || o.Width > 0
}

func (o *Options) columns() []string {
	columns := []string{o.Column, o.Weight}
	for _, f := range o.Fields {
		columns = append(columns, f.Column)
	}
	return slices.DeleteFunc(columns, func(s string) bool { return s == "" })
}

func (o *Options) columnNames() []string {
	return slices.DeleteFunc(o.columns(), func(s string) bool { return parseColumn(s).name == "" })
}

// check refuses options that no list could meet. It also turns Value into a field.
func (o *Options) check() error {
	o.Format = Format(strings.TrimPrefix(strings.ToLower(string(o.Format)), "auto"))
	if o.Fields = slices.Clone(o.Fields); o.Value != "" {
		o.Value, o.Fields = "", slices.Insert(o.Fields, 0, Field{Column: o.Value})
	}
	switch {
	case !slices.Contains([]Format{Auto, Lines, Words, Columns, CSV, TSV, Hunspell, JSON}, o.Format):
		return fmt.Errorf("unknown format %q; --format takes lines, words, columns, csv, tsv, hunspell or json", o.Format)
	case (o.Format == Lines || o.Format == Words) && len(o.columns()) > 0:
		return message.Errorf("--format %s has no columns; name a format that has, such as --format csv, tsv or json", o.Format)
	case slices.ContainsFunc(o.columns(), func(name string) bool {
		c := parseColumn(name)
		return c.name == "" && (c.index < 0 || c.index >= maxColumns)
	}):
		return message.Errorf("columns count from 1 to 16,384")
	case o.MinLen < 0 || o.MaxLen < 0 || o.Skip < 0 || o.Width < 0:
		return errors.New("--min-len, --max-len, --skip and --fields cannot be negative")
	case o.MaxLen > 0 && o.MinLen > o.MaxLen:
		return fmt.Errorf("--min-len %d is above --max-len %d", o.MinLen, o.MaxLen)
	case o.MinWeight != nil && o.Weight == "" && !o.Scores:
		return errors.New("--min-weight needs --weight COLUMN")
	case o.Header && o.NoHeader:
		return errors.New("give --header or --no-header, and not both")
	case slices.Contains(o.Comments, ""):
		return errors.New("--comment is empty; --all-rows says that no line is a remark")
	case o.Empty != "" && o.Empty != "zero" && o.Empty != "skip":
		return fmt.Errorf("--empty takes zero or skip, and not %q", o.Empty)
	case o.Multi && !o.isMap():
		return errors.New("name the values' columns with --value")
	case (o.Exact || o.IgnoreASCIICase) && (o.IgnoreCase || len(o.Folds) > 0):
		return errors.New("--exact and --ignore-ascii-case change no other letter, so they take no --ignore-case or --fold")
	case (o.IgnoreCase || o.IgnoreASCIICase) && o.KeepCase:
		return errors.New("--keep-case keeps the case that --ignore-case and --ignore-ascii-case ignore")
	case o.Locale != "" && (len(fold.Language(o.Locale)) != 2 || isNoName(fold.Language(o.Locale))):
		return fmt.Errorf("--locale %q: give the two-letter code of a language, such as tr or de", o.Locale)
	}
	return fold.Check(o.Folds)
}
