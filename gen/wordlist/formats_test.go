package wordlist_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/gen/wordlist"
)

const six = "apple|café|dog|quiz|tree|zebra"

// each writes a row for each of the six words, with W for the word, U for it in capitals and N for a number.
func each(row string) string {
	var b strings.Builder
	for i, w := range strings.Split(six, "|") {
		b.WriteString(strings.NewReplacer("W", w, "U", strings.ToUpper(w), "N", fmt.Sprint(i+1)).Replace(row) + "\n")
	}
	return b.String()
}

func read(text, name string, opts wordlist.Options) (*wordlist.List, error) {
	return wordlist.Read(strings.NewReader(text), name, opts)
}

func wantWords(t *testing.T, text, name string, opts wordlist.Options, want string) *wordlist.List {
	t.Helper()
	list, err := read(text, name, opts)
	if err != nil {
		t.Errorf("%q: %v", text, err)
		return &wordlist.List{}
	}
	if got := strings.Join(list.Words, "|"); got != want {
		t.Errorf("%q\n got %s\nwant %s\n%s", text, got, want, list.Summary)
	}
	return list
}

// ordinary are files of the six words that need no flag and no extension.
var ordinary = []string{
	each("W"), each("U"), each("\tW\t"), each("\u00a0W\u200b"), each("W\n"), "# a remark\n#\n# and more\n" + each("W"),
	each("W\tN"), each("N\tW"), each("W,N"), each("W, N"), each("U;50"), each("N;W"), each("W;0,N"), each(`"W","N"`), each(`"N";"W"`), each(`W,"N,000"`),
	each("W,2026-01-0N"), each("W,N,true"), each("W\tN\t"), each("U;50") + "DOG;60;a pet\n",
	"Club word list (2026 edition). 6 words. Words only.\n\n" + each("U"),
	"word,count\n" + each("W,N"), "Animal;How many\n" + each("W;N"), "id,category,word\n" + each("N,kindN thing,W"), "слово;частота\n" + each("W;N"),
	"Club night,,\nPrinted,2026-01-05,\n,,\nword,count,note\n" + each("W,N,") + ",,\n",
	"My list\n\nword,count\n" + each("W,N") + "# a remark\n",
	"apple,n/a\ncafé,2\ndog,\nquiz,4\ntree,#DIV/0!\nzebra,6\n",
	"zebra, café, dog, quiz, tree, apple", `"apple","café","dog","quiz","tree","zebra"`,
	`["apple", "caf\u00e9", "DOG ", null, "", "quiz", "tree", "zebra"]`,
	"[" + each(`{"id": N, "word": "W", "pos": "n", "more": {"a": []}},`) + "null]",
	"[" + each(`["W", N],`) + "null]", "{" + each(`"W": N,`) + `"dog": 1}`, `{"words": [` + each(`"W",`) + "null]}", each(`{"text": "W", "n": N}`),
}

func TestOrdinaryFilesNeedNoFlag(t *testing.T) {
	for _, text := range ordinary {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			wantWords(t, "\ufeff"+strings.ReplaceAll(text, "\n", end), "list", wordlist.Options{}, six)
		}
	}
	for _, c := range [][2]string{
		{"en.dic", "9\n\ta licence\n" + each("W/MS po:noun")}, {"own.dic", each("W")}, {"a.CSV", each("N,W")}, {"a.csv", "sep=;\nword;n\n" + each("W;N")},
		{"a.csv", each("W")}, {"a.csv", each("W,")}, {"a.tsv.gz", gzipped(each("N\tW"))}, {"a.jsonl", each(`"W"`)},
	} {
		wantWords(t, c[1], c[0], wordlist.Options{}, six)
	}
}

// Without a flag, a list is read as --format lines reads it, or is asked about, wherever its odd entries stand.
func TestNoKeyIsChangedOnAGuess(t *testing.T) {
	odd := []string{
		"word", "Word", "total", "ice cream", "New York City", "a piece of cake", "St. Louis", "route 66", "Portland (Maine)", "3", "1984", "007", "c#", "c++", "and/or",
		"qwerty;", "apple,", `"monkey"`, "'tis", "http://a.example:80", "fe80::1", "std::vector", "a=b", "[section]", "{x}", "<b>", "--", "===", "-----", "#", "#include", "//", ";", ",",
		"- item", "1. one", "a # b", "1,000 years", "null", `6"`, "sep", "می\u200cروم",
	}
	asked, kept := 0, 0
	check := func(entries ...string) {
		text := strings.Join(entries, "\n")
		want, _ := read(text, "list.txt", wordlist.Options{Format: wordlist.Lines})
		got, err := read(text, "list.txt", wordlist.Options{})
		if _, ok := errors.AsType[*wordlist.Question](err); ok {
			asked++
		} else if kept++; err != nil || !slices.Equal(got.Words, want.Words) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	for _, a := range odd {
		check(a, "", "apple", "dog")
		check(a, a+"x", a+"y")
		for _, b := range odd {
			check(a, b)
			check(a, b, "apple", "dog", "tree")
			check("apple", a, "dog", "tree", b)
		}
	}
	if asked > kept {
		t.Errorf("%d lists were asked about, and only %d were read", asked, kept)
	}
}

// show returns a list's words, or a map's keys with their values.
func show(list *wordlist.List) string {
	if list.Fields == nil {
		return strings.Join(list.Words, "|")
	}
	var rows []string
	for _, e := range list.Entries {
		if rows = append(rows, e.Word+"="+e.Value); e.Record != nil {
			rows[len(rows)-1] += fmt.Sprint(e.Record)
		}
	}
	return strings.Join(rows, "|")
}

type options = wordlist.Options

func typed(key, column, valueType string) options {
	return options{Column: key, Fields: []wordlist.Field{{Column: column, Type: valueType}}}
}

var questions = []struct {
	name, text string
	opts       options
	line       int
	readings   map[string]string // what each flag gives; "?" is another question
}{
	{"a", "route 66\ncatch 22\n", options{}, 1, map[string]string{"--format lines": "catch 22|route 66", "--column 1": "catch|route", "--format words": "22|66|catch|route"}},
	{"a", "amp;\nlt;\n", options{}, 1, map[string]string{"--format lines": "amp;|lt;", "--column 1": "amp|lt", "--format words": "amp|lt"}},
	{"a", "if\n#include\nfor\n", options{}, 2, map[string]string{`--comment "#"`: "for|if", "--skip 2": "for", "--all-rows": "#include|for|if"}},
	{"a", "if\nelse // x\nfor\n", options{}, 2, map[string]string{`--comment //`: "else|for|if", "--all-rows": "else // x|for|if"}},
	{"a", "3\ncat\ndog\n", options{}, 1, map[string]string{"--skip 1": "cat|dog", "--all-rows": "3|cat|dog"}},
	{"a", "2\ncat/S\ndog/S\n", options{}, 1, map[string]string{"--format hunspell": "cat|dog", "--format lines": "2|cat/s|dog/s"}},
	{"a", "Pets\n----\ncat\n", options{}, 2, map[string]string{"--comment ---": "cat|pets", "--skip 2": "cat", "--all-rows": "----|cat|pets"}},
	{"a", "My pets\n\ncat\ndog\n", options{}, 1, map[string]string{"--skip 1": "cat|dog", "--all-rows": "cat|dog|my pets"}},
	{"a", "cat\nox\ndog\t7\n", options{}, 3, map[string]string{"--format tsv": "cat|dog|ox", "--format lines": "cat|dog\t7|ox"}},
	{"a", "\"cat\"\n\"dog\"\n", options{}, 1, map[string]string{"--format csv": "cat|dog", "--format lines": `"cat"|"dog"`}},
	{"a", "ox,yak\ncat,pet\n", options{}, 1, map[string]string{"--column 1": "cat|ox", "--column 2": "pet|yak", "--format lines": "cat,pet|ox,yak", "--format words": "cat|ox|pet|yak"}},
	{"a.csv", "word,def\ncat,a pet\n", options{}, 1, map[string]string{"--column word": "cat", "--no-header": "?"}},
	{"a.csv", "pays,ville\nFrance,Paris\nPeru,Lima\n", options{Column: "1"}, 1, map[string]string{"--header": "france|peru", "--no-header": "france|pays|peru"}},
	{"a.csv", "Details,Values\nword,n\ncat,1\ndog,2\n", options{}, 1, map[string]string{"--header": "cat|dog|word", "--no-header": "?", "--skip 1": "cat|dog"}},
	{"a.csv", "Pets\ncat,1\ndog,2\n", options{}, 1, map[string]string{"--comment Pets": "cat|dog", "--skip 1": "cat|dog", "--all-rows": "cat|dog|pets"}},
	{"a.csv", "My pets;\n;\ncat;1\n", options{}, 1, map[string]string{`--comment "My pets;"`: "cat", "--skip 1": "cat", "--all-rows": "cat|my pets"}},
	{"a.csv", "cat;about 5\ndog;2\nox;3\n", options{}, 1, map[string]string{"--header": "dog|ox", "--skip 1": "dog|ox", "--no-header": "cat|dog|ox"}},
	{"a.csv", "cat,1\ndog,2\nMade in May\n", options{}, 3, map[string]string{`--comment "Made in May"`: "cat|dog", "--all-rows": "cat|dog|made in may"}},
	{"a.csv", "k,v\na,x\nb,y, z\n", options{Column: "k", Value: "v"}, 3, map[string]string{"--fields 2": "a=x|b=y, z", "--separator ,": "a=x|b=y"}},
	{"a", "US United States\nGB Great Britain\n", options{Column: "1", Value: "2"}, 1, map[string]string{"--fields 2": "US=United States|GB=Great Britain", "--separator space": "US=United|GB=Great"}},
	{"a", "0.0.0.0 a.org # new\n#0.0.0.0 b.org\n", options{Column: "2"}, 1, map[string]string{`--comment "#"`: "a.org", "--all-rows": "a.org|b.org"}},
	{"a", "CAT a pet, small\nOX a beast, large\n", options{Column: "1"}, 1, map[string]string{"--separator ,": "cat a pet|ox a beast", "--separator space": "cat|ox"}},
	{"a.tsv", "cat\t1\n\"ox\"\t2\n", options{}, 2, map[string]string{"--format tsv": "cat|ox", "--format columns": `"ox"|cat`}},
	{"a.csv", "w;n\nund;15.000\nigel;950\n", typed("w", "n", "int"), 2, map[string]string{"--locale de": "und=15000|igel=950", "--locale en": "und=15.000|igel=950"}},
	{"a.csv", "w,n\na,\nb,2\n", typed("w", "n", "int"), 2, map[string]string{"--empty zero": "a=0|b=2", "--empty skip": "b=2"}},
	{"a.csv", "w,n\n,1\nb,2\n", options{Column: "w", Value: "n"}, 2, map[string]string{"--exact": "=1|b=2", "--empty skip": "b=2"}},
	{"a", "{\"a\": \"x\",\n\"b\": null}", options{Value: "2"}, 2, map[string]string{"--empty zero": "a=x|b=", "--empty skip": "a=x"}},
	{"a", `[{"a": "dog", "b": "cat"}]`, options{}, 1, map[string]string{"--column a": "dog", "--column b": "cat"}},
	{"a", `{"v": "1", "pets": ["dog"]}`, options{}, 1, map[string]string{"--column 1": "pets|v", "--column 2": "1|dog", "--column pets": "dog"}},
	{"a.json", `["A"]`, options{Exact: true}, 1, map[string]string{"--format json": "A", "--format lines": `["A"]`}},
	{"a", "a\n\xe0\n", options{}, 2, map[string]string{"--encoding windows-1252": "a|à", "--encoding windows-1251": "a|а", "--encoding windows-1250": "a|ŕ"}},
}

func TestQuestionsAndTheirReadings(t *testing.T) {
	for _, c := range questions {
		list, err := read(c.text, c.name, c.opts)
		q, ok := errors.AsType[*wordlist.Question](err)
		if !ok || q.Line != c.line {
			t.Errorf("%q: got %v, %v, want a question about line %d", c.text, list, err, c.line)
			continue
		}
		got := map[string]string{}
		for _, reading := range q.Readings {
			opts := c.opts
			reading.Apply(&opts)
			if list, err := read(c.text, c.name, opts); err == nil {
				got[reading.String()] = show(list)
			} else if _, ok := errors.AsType[*wordlist.Question](err); ok {
				got[reading.String()] = "?"
			}
		}
		if diff := cmp.Diff(c.readings, got); diff != "" {
			t.Errorf("%q (-want +got):\n%s", c.text, diff)
		}
	}
}

func TestTables(t *testing.T) {
	hash := []string{"#"}
	record := []wordlist.Field{{Column: "n", Type: "int"}, {Column: "tags", Type: "[]string"}}
	for _, c := range []struct {
		name, text string
		opts       options
		want       string
	}{
		{"a", "word,n\n#tag,3\n// x,4\n; y,5\n----,6\ntotal,25\n", options{Column: "word"}, "#tag|----|// x|; y|total"},
		{"a", "note,word\nsee # 4,apple\n# 5,pear // x\n", options{Column: "word"}, "apple|pear // x"},
		{"a.csv", "word,def\napple,\"a\n\tb, c\n\n# d\"\npear,6\" nail\n", options{Column: "word", Value: "def"}, "apple=a\n\tb, c\n\n# d|pear=6\" nail"},
		{"a.csv", "k,v\n mW , a \nMW,\" b \"\nad\u200bmin,\n", options{Column: "k", Value: "v"}, "mW=a|MW= b |ad\u200bmin="},
		{"a.csv", "k,v\n mW , a \n", options{Column: "k", Value: "v", Exact: true}, " mW = a "},
		{"a.csv", "k,v\nÉ\u00adA,x\n", options{Column: "k", Value: "v", IgnoreCase: true}, "éa=x"},
		{"a.csv", "k,v\nÉA,x\n", options{Column: "k", Value: "v", IgnoreASCIICase: true}, "Éa=x"},
		{"a.csv", "k,v\nHaus,x\n", options{Column: "k", Value: "v", Locale: "de"}, "Haus=x"},
		{"a.csv", "k,v\nIŞIK,x\n", options{Column: "k", Value: "v", Locale: "tr"}, "ışık=x"},
		{"a.csv", "k;v\na;1.234\nb;0,5\n", typed("k", "v", "float"), "a=1234|b=0.5"},
		{"a.csv", "k;v\na;1.234\nb;0.5\n", typed("k", "v", "float"), "a=1.234|b=0.5"},
		{"a.csv", "k;v\na;-1,234\n", typed("k", "v", "int"), "a=-1234"},
		{"a", `{"a": 1.234}`, typed("", "2", "float"), "a=1.234"},
		{"a.tsv", "\"\tquote\n#\thash\n", options{Column: "1", Value: "2"}, `"=quote|#=hash`},
		{"a", "404,Not found\n410,Gone\n", options{Value: "2"}, "404=Not found|410=Gone"},
		{"a", "c# 3 nz\nAT&T 5 nz\n", options{Column: "1", Value: "2"}, "c#=3|AT&T=5"},
		{"a", "teh->the\nwich->which, witch\nadn->and\n", options{Column: "1", Value: "2"}, "teh=the|wich=which, witch|adn=and"},
		{"a", "##\ntext/x\ntext/html\t\thtml htm\nimage/x-icon\tico # old\n", options{Column: "2-", Value: "1", Comments: hash}, "html=text/html|htm=text/html|ico=image/x-icon"},
		{"a", "#\n0041..005A  ; Latin # Lu\n0391  ; Greek # Lu\n", options{Column: "1", Value: "2", Comments: hash}, "0041..005A=Latin|0391=Greek"},
		{"a", "a;Apt # 4\nb;Unit # 5\n", options{Column: "1", Value: "2", Comments: hash}, "a=Apt # 4|b=Unit # 5"},
		{"a", "word\nice cream\ndog\n", options{Column: "word"}, "dog|ice cream"},
		{"a", "a\tx\nb\ty\n", options{Column: "2", Skip: 1}, "y"},
		{"a", `{"fi": {"city": "Turku"}, "se": {"city": "Lund"}}`, options{Column: "city", Value: "1"}, "Turku=fi|Lund=se"},
		{"a", `{"a/b": {"ext": ["x", "y"]}, "c/d": {}}`, options{Column: "ext", Value: "1"}, "x=a/b|y=a/b"},
		{"a", `{"3166": [{"a": "AW", "n": "Aruba"}]}`, options{Column: "a", Value: "n"}, "AW=Aruba"},
		{"a", `{" a": ["x", "y"], "": ["z"], "b": []}`, options{Value: "2", Multi: true}, " a=x| a=y|=z|b="},
		{"a", `[{"k": "a", "n": 1, "tags": ["x", "y"]}, {"tags": [], "k": "b"}]`, options{Column: "k", Fields: record, Empty: "zero"}, "a=[[1] [x y]]|b=[[0] []]"},
		{"a.dic", "2\nlie/S\nly/S\n", options{Aff: []byte("SFX S Y 2\nSFX S y ies y\nSFX S 0 s e"), Affixes: true, Value: "stem", Multi: true}, "lies=lie|lie=lie|lies=ly|ly=ly"},
		{"a.csv", "a" + strings.Repeat(`,"1"`, 16_382) + ",z\n", options{Column: "16384"}, "z"},
	} {
		if list, err := read(c.text, c.name, c.opts); err != nil {
			t.Errorf("%.80q: %v", c.text, err)
		} else if diff := cmp.Diff(c.want, show(list)); diff != "" {
			t.Errorf("%.80q (-want +got):\n%s", c.text, diff)
		}
	}
}

func TestScoresAreWeightsWhereThereAreAny(t *testing.T) {
	list := wantWords(t, "CAT;60\nOX;20;rare\nDOG;50\n", "a", options{Scores: true, MinWeight: new(50.0)}, "cat|dog")
	if plain := wantWords(t, "cat\n", "a", options{Scores: true, MinWeight: new(50.0)}, "cat"); !list.Weighted || list.Entries[0].Weight != 60 || plain.Weighted {
		t.Errorf("got %+v and %+v", list, plain)
	}
}

func TestReadTable(t *testing.T) {
	header, rows, lines, err := wordlist.ReadTable(strings.NewReader("Tiles;;\n\nletter;points;note\nA;1;\nB;3;x y\n"), "a.csv", options{})
	if diff := cmp.Diff([][]string{{"letter", "points", "note"}, {"A", "1", ""}, {"B", "3", "x y"}}, append([][]string{header}, rows...)); diff != "" || err != nil || !slices.Equal(lines, []int{4, 5}) {
		t.Error(err, lines, diff)
	}
}

func TestSummaryAndWarnings(t *testing.T) {
	for _, c := range []struct {
		text, summary string
		warnings      []string
	}{
		{"word\nice cream\nr2d2\no'clock\ncd-диск\n", "5 words (a word a line); dropped nothing", nil},
		{"# note\nword,n\ndog,1\nDog,2\n,3\n", `1 word (column 1 of 2 between commas); changed 1 to lower case; dropped 1 title line ("# note"), 1 header ("word,n"), 1 row with no key, 1 duplicate`, nil},
		{"cat,1\nTotal,1\n", "2 words (column 1 of 2 between commas); changed 1 to lower case; dropped nothing", []string{"row of totals"}},
		{"дом\nкoт\n", "2 words (a word a line); dropped nothing", []string{`line 2: "кoт" mixes scripts`}},
		{"за\u0301мок\nca\ufffd\n", "2 words (a word a line); dropped nothing", []string{"stress mark", "U+FFFD"}},
		{"a \nb\u00adc\ne\u0301\n", "3 words (a word a line); changed 2 in spacing, 1 to NFC, or by a fold; dropped nothing", nil},
	} {
		list, err := read(c.text, "list", options{})
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
			continue
		}
		if diff := cmp.Diff("list: "+c.summary, list.Summary); diff != "" {
			t.Errorf("%q: %s", c.text, diff)
		}
		if !slices.EqualFunc(list.Warnings, c.warnings, func(w wordlist.Tally, part string) bool { return strings.Contains(w.Warning().Error(), part) }) {
			t.Errorf("%q: warnings %v, want %q", c.text, list.Warnings, c.warnings)
		}
	}
}

func TestAScoreMayHaveARemark(t *testing.T) {
	for text, want := range map[string]map[string]float64{
		"STAR WARS;60;a film":                                      {"star wars": 60},
		"STAR WARS;60;a film, long, old\nOX;20;a, b\n":             {"star wars": 60, "ox": 20},
		"STAR WARS;60\nOX;20;rare; old\nCAT;50\n":                  {"star wars": 60, "ox": 20, "cat": 50},
		"STAR WARS;60;\"a film\nOX;20;6\" tall\nCAT;50;word\n":     {"star wars": 60, "ox": 20, "cat": 50},
		"OX;20;name\n# a note\n1984;50;\"A\";\"B\" # c\nCAT;50;\n": {"ox": 20, "1984": 50, "cat": 50},
		"word;score;remark\nOX;20;rare\nCAT;50;a pet\n":            {"ox": 20, "cat": 50},
		"\"OX\";20\n\"CAT\";50\n":                                  {"ox": 20, "cat": 50},
	} {
		for _, name := range []string{"list.txt", "list.dict"} {
			list, err := wordlist.Read(strings.NewReader(text), name, options{Scores: true})
			if err != nil {
				t.Errorf("%q: %v", text, err)
				continue
			}
			got := map[string]float64{}
			for _, e := range list.Entries {
				got[e.Word] = e.Weight
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%q: %s", text, diff)
			}
		}
	}
	wantWords(t, "kind;score;word\nnoun;20;ox\nverb;50;eat\n", "list.txt", options{Scores: true}, "eat|ox")
	wantWords(t, "STAR WARS;60;a film\nOX;20;\"rare;\nold\"\n", "list.csv", options{Scores: true}, "ox|star wars")
}
