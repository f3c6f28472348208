package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// firstRelease is the commit that later ones are raced against.
const firstRelease = "a88211b"

// buildRelease builds timemoves and the two commands at the first release, once, and returns their folder.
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
		command("go", "-C", dir, "build", "-trimpath", "-tags", "urfave_cli_no_docs", "-o", "bin/", "./tools/timemoves", "./tools/lexsolve", "./tools/lexbake"))
}

// againstRelease races the jobs that the first release measured, but for those that other sections race it on.
func (b *bench) againstRelease() error {
	release, err1 := b.buildRelease()
	wide, err2 := b.file(contest(26))
	narrow, err3 := b.file(contest(5))
	large, err4 := b.file([]string{uniform(rand.New(rand.NewPCG(1, 1)), 316*316)})
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		return err
	}
	files := strings.NewReplacer("LIST", b.list, "WIDE", wide, "NARROW", narrow, "LARGE", large)
	fmt.Println("\nWhole commands against the first release: CPU time")
	for _, job := range []struct {
		command string
		rounds  int
	}{
		{"lexsolve rect find 4x4 --dict en-small", 60},
		{"lexsolve boggle solve tnea/oirs/lduh/wecp --dict en-small", 60},
		{"lexsolve word check cat --words LIST", 6},
		{"lexsolve word match *ology", 20},
		{"lexsolve word near recieve", 60},
		{"lexsolve boggle solve --board LARGE --words LIST --threads 1 --json", 3},
		{"lexsolve boggle best 3x3 --seed 1 --words LIST", 2},
		{"lexsolve boggle contest WIDE", 2},
		{"lexsolve boggle contest NARROW", 2},
		{"lexsolve rect count 4x4 --words LIST --threads 1", 1},
		{"lexsolve rect count 6x12 --words LIST --threads 1", 3},
		{"lexsolve magic spectrum --threads 1 SLOW", 2},
		{"lexbake stats LIST --json", 6},
		{"lexbake stats LIST --json --layout compact", 4},
	} {
		name, rest, _ := strings.Cut(job.command, " ")
		args := strings.Fields(strings.Replace(rest, "SLOW", slow16, 1))
		for i := range args {
			args[i] = files.Replace(args[i])
		}
		from := func(label, folder string) contender {
			return process(label, cpuTime, "", append([]string{filepath.Join(folder, name)}, args...)...)
		}
		if _, err := row(job.command, job.rounds*b.rounds, 1, from("now", filepath.Dir(b.lexsolve)), from("release", release)); err != nil {
			return err
		}
	}
	return nil
}
