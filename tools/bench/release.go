package main

import (
	"errors"
	"os"
	"path/filepath"
)

// firstRelease is the commit that later ones are raced against.
const firstRelease = "a88211b"

// buildRelease builds timemoves and lexsolve at the first release, once, and returns their folder.
func (b *bench) buildRelease() (string, error) {
	dir := filepath.Join(b.temp, "release")
	if _, err := os.Stat(dir); err == nil {
		return filepath.Join(dir, "bin"), nil
	}
	if err := os.CopyFS(filepath.Join(dir, "tools", "timemoves"), os.DirFS("timemoves")); err != nil {
		return "", err
	}
	return filepath.Join(dir, "bin"), errors.Join(
		command("git", "-C", root, "archive", "-o", dir+".tar", firstRelease),
		command("tar", "-xf", dir+".tar", "-C", dir),
		command("go", "-C", dir, "build", "-trimpath", "-tags", "urfave_cli_no_docs", "-o", "bin/", "./tools/timemoves", "./tools/lexsolve"))
}
