package solvecli_test

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestBoggleProve(t *testing.T) {
	words := tempFile(t, "eat\ntea\nate\nseat\nset\n")
	prove := func(args ...string) result {
		return lexsolve("", append([]string{"boggle", "prove", "2x2", "--words", words}, args...)...)
	}
	const boards = "ae/st 5\nae/ts 5\nas/te 5\n" // the three ways to lay four letters
	if got := prove(); got.Stdout != boards || !strings.Contains(got.Stderr, "proven: the best score is 5") {
		t.Errorf("got %+v", got)
	}
	if got := prove("--min-score", "6", "--json"); got.Code != 1 || !strings.HasPrefix(got.Stdout, `{"boards":[],"proven":true`) {
		t.Errorf("got %+v", got)
	}

	shards, checkpoint := "", filepath.Join(t.TempDir(), "state")
	stopped := prove("--min-score", "5", "--shard", "2/2", "--json", "--checkpoint", checkpoint, "--timeout", "1ns")
	if stopped.Code != 2 || !strings.Contains(stopped.Stdout, `"proven":false`) || strings.Contains(stopped.Stderr, "proven") {
		t.Errorf("got %+v", stopped)
	}
	shards += prove("--min-score", "5", "--shard", "1/2", "--json").Stdout
	wantRefusal(t, lexsolve(shards, "merge", "-"), "shard 2/2 is missing")
	wantRefusal(t, lexsolve(shards+stopped.Stdout, "merge", "-"), "incomplete")
	shards += prove("--min-score", "5", "--shard", "2/2", "--json", "--checkpoint", checkpoint).Stdout
	if strings.Contains(shards, `"proven":true`) {
		t.Errorf("a shard claims a proof: %s", shards)
	}
	wantOutput(t, lexsolve(shards, "merge", "-"), boards)
	wantOutput(t, lexsolve(shards, "merge", "-", "--json"), prove("--json").Stdout)

	// With no score, one shard searches for it and the other reads it from its checkpoint.
	shards = prove("--shard", "1/2", "--json").Stdout + prove("--shard", "2/2", "--json", "--checkpoint", checkpoint).Stdout
	wantOutput(t, lexsolve(shards, "merge", "-"), boards)

	wantRefusal(t, prove("--min-score", "4", "--checkpoint", checkpoint), "cannot resume", "left as it is")
	wantRefusal(t, prove("--min-score", "0"), "1 or more")
	wantRefusal(t, lexsolve("", "boggle", "prove", "5x5"), "out of reach")
}

func TestBoggleMake(t *testing.T) {
	made := lexsolve("", "boggle", "make", "4x4", "Happy,", "birthday", "--seed", "1")
	for _, word := range []string{"happy", "birthday"} {
		if got := lexsolve("", "boggle", "solve", made.Stdout, "--path", word); got.Code != 0 {
			t.Errorf("%q lacks %s: %s", made.Stdout, word, got.Stderr)
		}
	}
	wantOutput(t, lexsolve("happy\r\nbirthday\r\n", "boggle", "make", "4x4", "-", "--seed", "1"), made.Stdout)
	if got := lexsolve("", "boggle", "make", "2x2", "cat", "dog", "cats", "--json"); got.Code != 1 || got.Stdout != `{"unplaced":["dog"],"impossible":true}`+"\n" {
		t.Errorf("got %+v", got)
	}
	wantRefusal(t, lexsolve("", "boggle", "make", "4x4", "r2d2"), "on no die")
}
