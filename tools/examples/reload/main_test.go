package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/lexbake/lexbake/gen"
)

func TestReload(t *testing.T) {
	list := &blocklist{path: filepath.Join(t.TempDir(), "hosts.dawg")}
	for _, step := range []struct {
		host         string
		cut          int
		blocked, not string
	}{
		{"ads.example", 0, "cdn.ads.example", "spam.example"},
		{"spam.example", 0, "spam.example", "ads.example"},
		{"ads.example", 8, "spam.example", "ads.example"},
	} {
		hosts, err := gen.Build([]string{step.host}, gen.Options{})
		if err != nil {
			t.Fatal(err)
		}
		data, _ := hosts.MarshalBinary()
		if err := os.WriteFile(list.path, data[:len(data)-step.cut], 0o666); err != nil {
			t.Fatal(err)
		}
		if err := list.reload(); (err != nil) != (step.cut > 0) || !list.blocks(step.blocked) || list.blocks(step.not) {
			t.Errorf("%+v: error %v, or the wrong list is in use", step, err)
		}
	}
}
