package solvecli_test

import (
	"bufio"
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/tools/solvecli"
)

func TestBoggleSolve(t *testing.T) {
	words := tempFile(t, "quit\nquite\ntie\nit\nzoo\n")
	const text = "  Qu I\n  T  E\n\n1 point (2 words)\n  quit tie\n\n2 points (1 word)\n  quite\n\n4 points, 3 words; longest: quite\n"
	solve := func(stdin string, args ...string) result {
		return lexsolve(stdin, append([]string{"boggle", "solve", "--words", words}, args...)...)
	}
	wantOutput(t, solve("", "QUI/TE"), text)
	wantOutput(t, solve("", "qi", "te"), text)
	wantOutput(t, solve("2х2\r\nQu I\r\nT E\r\n", "-"), text)
	wantOutput(t, solve("", "--board", tempFile(t, "\xff\xfeq\x00i\x00t\x00e\x00")), text)
	wantOutput(t, solve("", "qite", "--json", "--min-len", "5", "--rules", "big"),
		`{"score":2,"count":1,"longest":"quite","words":[{"word":"quite","score":2,"path":[[0,0],[0,1],[1,0],[1,1]]}]}`+"\n")
	wantOutput(t, solve("", "xxx", "--size", "1X3", "--json"), `{"score":0,"count":0,"longest":"","words":[]}`+"\n")
	wantOutput(t, solve("", "qite", "--path", "QUITE"), " (Qu)─ I\n     ╱\n  T  ─ E\n\nquite: 2 points, from row 0, column 0\n")
	if got := solve("", "qite", "--path", "zoo"); got.Code != 1 || got.Stdout != "" {
		t.Errorf("a word that is not there: %+v", got)
	}
	if got := lexsolve("", "boggle", "solve", "ЁЖ/ки", "--path", "ёжик"); !strings.Contains(got.Stdout, "ежик: 1 point") {
		t.Errorf("Cyrillic did not pick ru and fold ё: %+v", got)
	}
}

func TestBoggleRefusals(t *testing.T) {
	file := tempFile(t, "ab/cd")
	for want, args := range map[string][]string{
		"row 2 has 3 cells":  {"solve", "abcd/efg/hijk/lmno"},
		"'7'":                {"solve", "ab/c7"},
		"'ж'":                {"solve", "ab/cж", "--dict", "en"},
		"--size":             {"solve", "abcde"},
		"use --board":        {"solve", file},
		"not both":           {"solve", "abcd", "--board", file},
		"give a board":       {"solve"},
		"gone.txt":           {"solve", "--board", "gone.txt"},
		"not a picture":      {"solve", "--board", file, "--svg", file},
		"huge":               {"solve", "abcd", "--rules", "huge"},
		`dictionary "de"`:    {"solve", "abcd", "--dict", "de"},
		"--threads -1":       {"score", "--threads", "-1"},
		`command "sovle"`:    {"sovle"},
		"5x5 board, not 4x4": {"roll", "--dice", "big", "--size", "4x4"},
		"limit of 100 cells": {"best", "11x11"},
		"not a size":         {"best", "4"},
	} {
		wantRefusal(t, lexsolve("", append([]string{"boggle"}, args...)...), want)
	}
}

func TestBoggleSVGKeepsTextAsText(t *testing.T) {
	path := filepath.Join(t.TempDir(), "board.svg")
	for range 2 { // the second run replaces the first's picture
		if got := lexsolve("", "boggle", "solve", "[<a]&/>.", "--words", tempFile(t, "<a&>\n"), "--format", "lines", "--svg", path); got.Code != 0 {
			t.Fatal(got.Stderr)
		}
	}
	data, _ := os.ReadFile(path)
	var svg struct {
		Text []string `xml:"text"`
	}
	if err := xml.Unmarshal(data, &svg); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"<a", "&", ">", "<a&>: 1 point"}, svg.Text); diff != "" {
		t.Errorf("texts (-want +got):\n%s", diff)
	}
}

func TestBoggleScoreKeepsOrder(t *testing.T) {
	boards := lexsolve("", "boggle", "roll", "--count", "20", "--seed", "1").Stdout + "abcdefghi\n" +
		lexsolve("", "boggle", "roll", "--size", "7x7", "--seed", "1").Stdout
	want := ""
	for board := range strings.Lines(boards) {
		got := lexsolve(board, "boggle", "solve", "-", "--json", "--dict", "en-small").Stdout
		want += got[len(`{"score":`):strings.IndexByte(got, ',')] + "\n"
	}
	const repeats = 300
	for _, threads := range []string{"1", "5"} {
		input := strings.Repeat(strings.ReplaceAll(boards, "\n", "\r\n")+"\n", repeats)
		wantOutput(t, lexsolve(strings.TrimSpace(input), "boggle", "score", "--dict", "en-small", "--threads", threads), strings.Repeat(want, repeats))
		got := lexsolve(input+"abc\n"+input, "boggle", "score", "--dict", "en-small", "--threads", threads)
		if got.Code != 2 || got.Stdout != strings.Repeat(want, repeats) || !strings.Contains(got.Stderr, "line 6901:") {
			t.Errorf("a bad line: exit %d, %d bytes of scores, %q", got.Code, len(got.Stdout), got.Stderr)
		}
	}
	wantOutput(t, lexsolve("", "boggle", "score"), "")
	wantOutput(t, lexsolve("\nёлка\n", "boggle", "score", "--size", "1x4", "--min-len", "4", "--json"), `{"score":1}`+"\n")
}

func TestBoggleScoreAnswersBeforeTheInputEnds(t *testing.T) {
	stdin, feed := io.Pipe()
	answers, stdout := io.Pipe()
	done := make(chan int)
	go func() {
		done <- solvecli.Run([]string{"lexsolve", "boggle", "score"}, stdin, stdout, io.Discard, solvecli.Dictionary{Dict: ensmall.Dict})
	}()
	lines := bufio.NewReader(answers)
	for range 3 {
		io.WriteString(feed, "qi/te\n")
		if got, _ := lines.ReadString('\n'); got != "6\n" {
			t.Fatalf("answer %q, want 6", got)
		}
	}
	feed.Close()
	if code := <-done; code != 0 {
		t.Errorf("exit %d", code)
	}
}

const contestInput = "5\nICPC\nACM\nCONTEST\nGCPC\nPROGRAMM\n\n3\n" +
	"ACMA\nAPCA\nTOGI\nNEST\n\nPCMM\nRXAI\nORCN\nGPCG\n\nICPC\nGCPC\nICPC\nGCPC\n"

func TestBoggleContest(t *testing.T) {
	const want = "8 CONTEST 4\n14 PROGRAMM 4\n2 GCPC 2\n"
	wantOutput(t, lexsolve(contestInput, "boggle", "contest"), want)
	wantOutput(t, lexsolve("", "boggle", "contest", tempFile(t, "\ufeff"+strings.ReplaceAll(strings.ToLower(contestInput), "\n", " \r\n\r\n"))), want)
	wantOutput(t, lexsolve("4\nQI\nA\nIQ\nA\n2\nQ I A X\nXXXX\nXXXX\nXXXX\nXXXX\nXXXX\nXXXX\nXXXX", "boggle", "contest"), "0 IQ 3\n0 - 0\n")
	for _, test := range [][3]string{
		{"5\n", "6\n", `line 8: "3" is not a word`},
		{"5\n", "4\n", `line 6: "PROGRAMM" is not the count of boards`},
		{"5\n", "999999999\n", "is not a word"},
		{"3\n", "4\n", "board 4 of 4"},
		{"3\n", "2\n", "line 19: the input goes on"},
		{"TOGI", "TOG", "lines 9 to 12"},
	} {
		wantRefusal(t, lexsolve(strings.Replace(contestInput, test[0], test[1], 1), "boggle", "contest"), test[2])
	}
}

func FuzzBoggleContest(f *testing.F) {
	f.Add(contestInput)
	f.Add("1\nёж\n1\nе\u0308 ж . .\nаааа\n[аж]ааа\nаааа")
	f.Fuzz(func(t *testing.T, input string) {
		if strings.Contains(input, "?") || len(input) > 200 {
			return // may be slow, and not by the parser's doing
		}
		got := lexsolve(input, "boggle", "contest")
		if got.Code != 0 {
			wantRefusal(t, got, "lexsolve: ")
		} else if !strings.Contains(input, "\x00") && utf8.ValidString(input) {
			wantOutput(t, lexsolve(input+"\n\n", "boggle", "contest"), got.Stdout)
		}
	})
}

func TestBoggleBest(t *testing.T) {
	got := lexsolve("", "boggle", "best", "2x2", "--words", tempFile(t, "tea\neat\nseat\nzoo\n"), "--seed", "3", "--json", "--timeout", "0")
	wantOutput(t, got, `{"board":"ae/st","score":3}`+"\n")
	got = lexsolve("", "boggle", "best", "5x5", "--dict", "en-small", "--timeout", "1ns")
	if board, score, _ := strings.Cut(got.Stdout, " "); !strings.Contains(got.Stderr, "time ran out") {
		t.Errorf("%+v", got)
	} else {
		wantOutput(t, lexsolve(board, "boggle", "score", "--dict", "en-small"), score)
	}
}

func TestLicenses(t *testing.T) {
	got := lexsolve("", "licenses")
	for _, want := range []string{"Kevin Atkinson", "OpenCorpora", "CC BY-SA 3.0"} {
		if !strings.Contains(got.Stdout, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}
