package main

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func scripted(name, answer string, times ...time.Duration) contender {
	return contender{name, func() (string, time.Duration, error) {
		took := times[0]
		times = times[1:]
		return answer, took, nil
	}}
}

func TestRaceKeepsBestTimes(t *testing.T) {
	got, err := race(3, scripted("a", "7", 5, 2, 9), scripted("b", "7", 4, 8, 6))
	if diff := cmp.Diff([]time.Duration{2, 4}, got); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func TestRaceRefusesDifferentAnswers(t *testing.T) {
	_, err := race(1, scripted("a", "1\n2\n", 1), scripted("b", "1\n3\n", 1))
	if err == nil || !strings.Contains(err.Error(), `line 2 is "2" and "3"`) {
		t.Errorf("error %v", err)
	}
}

func TestPlainBoggle(t *testing.T) {
	trie := newPlainTrie([]string{"it", "tie", "quit", "quite", "quiet", "tit", "qi"})
	if got := trie.score([]rune("qite"), 2); got != 6 {
		t.Errorf("score %d, want 6", got)
	}
}
