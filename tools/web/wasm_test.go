package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	header = "\x00asm\x01\x00\x00\x00"
	sparse = header + "\x01\x01x" + // a section of another kind
		"\x0b\x0e\x02" + "\x00\x41\x04\x0b\x02ab" + "\x00\x41\x01\x0b\x01c" // "ab" at 4, and "c" at 1
)

func TestJoinData(t *testing.T) {
	got, err := joinData([]byte(sparse))
	if diff := cmp.Diff(header+"\x01\x01x"+"\x0b\x0c\x01"+"\x00\x41\x00\x0b\x06\x00c\x00\x00ab", string(got)); diff != "" || err != nil {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	if _, err := joinData([]byte(sparse[:len(sparse)-1])); err == nil {
		t.Error("a module that is cut short was taken")
	}
}

func FuzzJoinData(f *testing.F) {
	f.Add([]byte(sparse))
	f.Fuzz(func(t *testing.T, module []byte) {
		once, err := joinData(module)
		if err != nil {
			return
		}
		if twice, err := joinData(once); err != nil || string(twice) != string(once) {
			t.Errorf("joining again changes the module: %v", err)
		}
	})
}
