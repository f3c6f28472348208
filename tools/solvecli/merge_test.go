package solvecli_test

import (
	"fmt"
	"strings"
	"testing"
)

// shards returns the JSON answers of a question's n parts.
func shards(question string, n int) (parts []string) {
	for i := n; i > 0; i-- {
		parts = append(parts, lexsolve("", strings.Fields(fmt.Sprintf("rect %s --json --shard %d/%d", question, i, n))...).Stdout)
	}
	return parts
}

func TestMergedShardsAnswerAsOneRun(t *testing.T) {
	for _, question := range []string{
		"count 3x4 --dict en-small", "list 4x3 --dict en-small --pattern c??/???/???/???", "list 3x4 --dict en-small --pattern c???/????/????",
		"find 4x4 --dict en-small --distinct", "largest --dict en-small --max-len 5",
	} {
		want := lexsolve("", strings.Fields("rect "+question)...).Stdout
		wantOutput(t, lexsolve(strings.Join(shards(question, 3), ""), "merge", "-"), want)
	}
}

// These answers are saved as a release wrote them, and are never made again.
func TestSavedShardsStillMerge(t *testing.T) {
	wantOutput(t, lexsolve("", "merge", "testdata/v1-count-shards.json"), "3314\n")
	wantOutput(t, lexsolve("", "merge", "testdata/v1-prove-shards.json"), "ae/rt 10\nae/tr 10\nar/te 10\n")
}

func TestMergeAddsPast64Bits(t *testing.T) {
	const part = `{"count":18446744073709551615,"shard":{"index":%d,"count":2,"question":"count 9x9","dictionary":"512 words"}}`
	wantOutput(t, lexsolve(fmt.Sprintf(part+part, 1, 2), "merge", "-"), "36893488147419103230\n")
}

func TestMergeRefusals(t *testing.T) {
	parts := shards("count 3x3 --dict en-small", 2)
	for want, answers := range map[string]string{
		"shard 1/2 is missing":  parts[0],
		"both shard 2/2":        parts[0] + parts[0],
		"count 3x4":             parts[0] + shards("count 3x4 --dict en-small", 2)[1],
		"distinct":              parts[0] + shards("count 3x3 --dict en-small --distinct", 2)[1],
		"another dictionary":    parts[0] + shards("count 3x3 --dict en-small --max-len 9", 2)[1],
		"one of 3 shards":       parts[0] + shards("count 3x3 --dict en-small", 3)[2],
		"incomplete list":       strings.Join(shards("list 3x3 --dict en-small --limit 1", 2), ""),
		"not a JSON answer":     parts[0] + parts[1][:20],
		"not the answer of a s": `{"count":4}`,
		"is empty":              "",
	} {
		wantRefusal(t, lexsolve(answers, "merge", "-"), want)
	}
}

func FuzzMerge(f *testing.F) {
	f.Add(`{"rows":["ab","c"],"proven":false,"open":["3x3"],"shard":{"index":1,"count":1,"question":"largest"}}`)
	f.Add(`{"grids":[["a","bc",""],[""]],"complete":true,"shard":{"index":1,"count":1,"question":"list 2x2"}}`)
	f.Fuzz(func(t *testing.T, answers string) {
		if got := lexsolve(answers, "merge", "-"); got.Code != 0 && got.Stderr == "" {
			t.Errorf("exit %d with no message", got.Code)
		}
	})
}
