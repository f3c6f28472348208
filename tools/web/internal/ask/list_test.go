package ask

import (
	"encoding/json"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lexbake/lexbake/gen"
)

// openList opens a list with options in JSON. It returns the list's words, or the reader's question.
func openList(t *testing.T, s *Solver, options, file string) ([]string, *listQuestion) {
	t.Helper()
	mistake := put[listReport](t, s, "list", options[1:len(options)-1], file).Mistake
	if mistake.Question != nil {
		return nil, mistake.Question
	} else if mistake.Text != "" {
		t.Fatalf("%s: %s", options, mistake.Text)
	}
	return put[wordReport](t, s, "words", `"text":"*","dict":"own"`, "").Answer.Matches.Words, nil
}

// Each kind of question has previews, and its options are an answer to it.
func TestQuestionsAboutLists(t *testing.T) {
	s, unasked := newSolver(t), map[string]bool{}
	for _, name := range doubtNames {
		unasked[name] = true
	}
	for _, c := range []struct {
		doubt, options, file string
		previews             []string
	}{
		{"encoding", `"name":"a"`, "ox\n\xea\xee\xf2\n", []string{"êîò", "кот", "ęîň"}},
		{"format", `"name":"a"`, "apple 900\npear 80\n", []string{"apple 900,pear 80", "apple,pear", "apple,900,pear,80"}},
		{"separator", `"name":"a","column":"1"`, "apple a fruit, red\npear a fruit, green\n", []string{"apple a fruit,pear a fruit", "apple,pear"}},
		{"column", `"name":"a.tsv"`, "apple\tred\npear\tgreen\n", []string{"apple,pear", "red,green", "apple\tred,pear\tgreen", "apple,red,pear,green"}},
		{"header", `"name":"a.csv"`, "word,meaning\napple,red\n", []string{"apple", "word,apple"}},
		{"data", `"name":"a"`, "apple\npear # green\nplum\n", []string{"pear,plum", "pear # green,plum"}},
		{"quotes", `"name":"a"`, "\"apple\"\n\"pear\"\n", []string{"apple,pear", `"apple","pear"`}},
		{"cut", `"name":"a.csv","column":"2"`, "1,apple\n2,pear\n3,fig,dried\n", []string{"fig,dried", "fig"}},
		{"decimal", `"name":"a.tsv","weight":"2"`, "apple\t1,234\n", []string{"apple", "apple"}},
		{"empty", `"name":"a.csv","weight":"2"`, "apple,1\npear,\nplum,3\n", []string{"pear,plum", "plum"}},
	} {
		_, q := openList(t, s, `{"answers":{},`+c.options+"}", c.file)
		if q == nil || q.Doubt != c.doubt {
			t.Errorf("%q: got the question %+v, want one of kind %s", c.file, q, c.doubt)
			continue
		}
		delete(unasked, q.Doubt)
		var previews []string
		for _, reading := range q.Readings {
			previews = append(previews, strings.Join(reading.Preview, ","))
			if _, next := openList(t, s, string(mustJSON(reading.Options)), c.file); next != nil && next.Doubt == q.Doubt {
				t.Errorf("%q: %s %s does not answer the question", c.file, reading.Flag, reading.Arg)
			}
		}
		check(t, c.previews, previews)
	}
	check(t, map[string]bool{}, unasked)
}

func TestLongListHasPreviews(t *testing.T) {
	_, q := openList(t, newSolver(t), `{"name":"a","answers":{}}`, strings.Repeat("apple 900\n", previewBytes/5))
	check(t, strings.Fields("apple apple apple apple apple apple"), q.Readings[1].Preview)
}

func TestFoldYo(t *testing.T) {
	s := newSolver(t)
	for fold, want := range map[string][]string{"true": {"все", "еж"}, "false": {"все", "всё", "ёж"}} {
		words, _ := openList(t, s, `{"name":"a","answers":{},"foldYo":`+fold+"}", "Ёж\nвсё\nвсе\n")
		check(t, want, words)
		for _, dict := range []string{"own", "en-own"} {
			known := func(word string) bool {
				return *put[wordReport](t, s, "words", `"dict":"`+dict+`","text":`+quoted(word), "").Answer.Known
			}
			check(t, [2]bool{true, fold == "true"}, [2]bool{known("ёж"), known("еж")})
		}
	}
}

func TestBakedList(t *testing.T) {
	dict, err := gen.BuildWeighted([]string{"a,b", "rare", "zorp"}, []float64{60, 10, 70}, gen.Options{})
	if err != nil {
		t.Fatal(err)
	}
	file, err := dict.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	s := newSolver(t)
	all := func(choice string) []string {
		return put[wordReport](t, s, "words", `"text":"*",`+choice, "").Answer.Matches.Words
	}
	for _, name := range []string{"club.dawg", "renamed.bin"} {
		want := listReport{Count: 3, Sample: []string{"a,b", "rare", "zorp"}, IsBaked: true, Report: []string{}}
		check(t, want, put[listReport](t, s, "list", `"name":`+quoted(name), string(file)).Answer)
	}
	check(t, []string{"a,b", "zorp"}, all(`"dict":"own","common":true`))
	check(t, strings.Fields("a,b act at cat cats chat tax zorp"), all(`"dict":"en-own","common":true`))

	flipped := slices.Clone(file)
	flipped[len(file)/2] ^= 1
	for _, damaged := range []string{string(file[:len(file)-1]), string(flipped), "cat\ndog\n", ""} {
		m := put[listReport](t, s, "list", `"lang":"ru","name":"club.dawg"`, damaged).Mistake
		check(t, "list club.dawg: файл .dawg повреждён", m.Field+" "+strings.Split(m.Text, " или ")[0])
	}
	check(t, []string{"a,b", "rare", "zorp"}, all(`"dict":"own"`))
}

// The samples were recorded from a release whose reader guessed. The page's tests open one through the browser's storage.
func TestReleasedListsHaveTheSameWords(t *testing.T) {
	var released struct {
		Lists []struct {
			File   []byte
			Header string
			Words  []string
		}
	}
	data, err := os.ReadFile("../../browser/released.json")
	if err == nil {
		err = json.Unmarshal(data, &released)
	}
	if err != nil || len(released.Lists) == 0 {
		t.Fatal("no samples:", err)
	}
	s := newSolver(t)
	for _, list := range released.Lists {
		options, err := url.PathUnescape(list.Header)
		if err != nil {
			t.Fatal(err)
		}
		words, _ := openList(t, s, options, string(list.File))
		check(t, append([]string{options}, list.Words...), append([]string{options}, words...))
	}
}
