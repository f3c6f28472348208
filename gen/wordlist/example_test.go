package wordlist_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/lexbake/lexbake/gen/wordlist"
)

func ExampleRead() {
	file := strings.NewReader("word;count\r\nZebra;3\r\nice cream;9\r\nzebra;1\r\n")
	list, err := wordlist.Read(file, "pets.csv", wordlist.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q\n%s\n", list.Words, list.Summary)
	// Output:
	// ["ice cream" "zebra"]
	// pets.csv: 2 words (column 1 of 2 between semicolons); changed 1 to lower case; dropped 1 header ("word;count"), 1 duplicate
}

func ExampleClean() {
	folds, err := wordlist.ParseFolds("ё=е")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(wordlist.Clean([]string{"Ёж", "дом", "еж"}, wordlist.Options{Folds: folds}))
	// Output: [дом еж] <nil>
}

func ExampleDecode() {
	board := strings.NewReader("\xea\xee\xf2\r\n\xe4\xee\xec\r\n")
	if _, err := io.Copy(os.Stdout, wordlist.Decode(board, "windows-1251")); err != nil {
		log.Fatal(err)
	}
	// Output:
	// кот
	// дом
}

func ExampleRead_values() {
	file := strings.NewReader(`{"AElig": "Æ", "aelig": "æ"}`)
	list, err := wordlist.Read(file, "entities.json", wordlist.Options{Exact: true, Format: wordlist.JSON, Value: "2"})
	if err != nil {
		log.Fatal(err)
	}
	for _, entry := range list.Entries {
		fmt.Println(entry.Word, entry.Value)
	}
	// Output:
	// AElig Æ
	// aelig æ
}

func ExampleRead_affixes() {
	aff := []byte("SFX S Y 1\nSFX S y ies [^aeiou]y\n")
	list, err := wordlist.Read(strings.NewReader("1\ntry/S\n"), "en.dic", wordlist.Options{Aff: aff, Affixes: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(list.Words)
	// Output: [tries try]
}

func ExampleQuestion() {
	const file = "apple 900\npear 80\n"
	var opts wordlist.Options
	_, err := wordlist.Read(strings.NewReader(file), "fruit.txt", opts)
	if q, ok := errors.AsType[*wordlist.Question](err); ok {
		fmt.Printf("%q %s: %v\n", q.Text, q.Doubt, q.Readings)
		q.Readings[1].Apply(&opts) // the Reading that the user chose
	}
	list, err := wordlist.Read(strings.NewReader(file), "fruit.txt", opts)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(list.Words)
	// Output:
	// "apple 900" may be one key, or more than a key: [--format lines --column 1 --format words]
	// [apple pear]
}

func ExampleTally() {
	opts := wordlist.Options{MinLen: 3}
	list, err := wordlist.Read(strings.NewReader("ox\ncat\nCAT\n"), "pets.txt", opts)
	if err != nil {
		log.Fatal(err)
	}
	for _, dropped := range list.Dropped {
		fmt.Println(dropped.N, dropped.What)
	}
	_, err = wordlist.Read(strings.NewReader("ox\n"), "pets.txt", opts)
	fmt.Println(errors.Is(err, wordlist.ErrNoWords))
	// Output:
	// 1 below --min-len
	// 1 duplicate(s)
	// true
}

func ExampleOptions_Normalize() {
	words, keys := wordlist.Options{}, wordlist.Options{Value: "2"}
	fmt.Println(words.Normalize("Café"), keys.Normalize("Café"), keys.ExactKeys())
	// Output: café Café true
}
