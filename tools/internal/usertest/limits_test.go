package usertest

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
)

// withCommands returns a user in an empty folder, with both commands on the path. They collect garbage as by default.
func withCommands(t *testing.T) user {
	bin := t.TempDir()
	developer := user{T: t, dir: "../../.."}
	developer.need("sh")
	developer.run("go", "build", "-o", bin, "./tools/lexbake", "./tools/lexsolve")
	return user{t, t.TempDir(), []string{"GOGC=", "PATH=" + bin + string(os.PathListSeparator) + os.Getenv("PATH")}}
}

// TestRefusalsUnderCaps gives each command 1 GB and 30 CPU seconds. The system
// kills one that takes more, and then its message is missing.
func TestRefusalsUnderCaps(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("skipping: the caps are Linux's, and the inputs are large")
	}
	u := withCommands(t)
	var member bytes.Buffer
	packer := gzip.NewWriter(&member)
	packer.Write(bytes.Repeat([]byte(strings.Repeat("a", 999)+"\n"), 10_000))
	u.check(packer.Close())
	u.write("bomb.gz", strings.Repeat(member.String(), 500))
	u.write("long.txt", strings.Repeat("a", 37)+"\nb\n")
	for command, want := range map[string]string{
		"yes | lexbake words -":                     "limit",
		"yes | tr -d '\\n' | lexbake words -":       "limit",
		"lexbake stats bomb.gz":                     "limit",
		"lexbake words /dev/zero":                   "binary",
		"yes | lexsolve boggle solve -":             "limit",
		"yes | tr -d '\\n' | lexsolve boggle score": "limit",
		"yes | lexsolve boggle contest":             "limit",
		"lexsolve boggle roll --size 99999x99999":   "limit",
		"lexsolve boggle solve --words long.txt aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/bbbbbb": "too many paths",
		"lexsolve rect count 3x3 --threads 1000000":                                               "--threads",
		"yes | lexsolve magic count -k 1 -":                                                       "limit",
		"yes | lexsolve scrabble moves a --board -":                                               "limit",
		"yes | tr -d '\\n' | lexsolve word check -":                                               "limit",
		"yes abcd | lexsolve boggle score > /dev/full":                                            "no space left",
		"lexsolve rect list 5x5 > /dev/full":                                                      "no space left",
	} {
		if _, stderr, code := u.try("sh", "-c", "ulimit -d 1000000; ulimit -t 30; "+command); code != 2 || !strings.Contains(stderr, want) {
			t.Errorf("%s: exit %d, %.300q; want 2 and a message with %q", command, code, stderr, want)
		}
	}
	for _, command := range []string{"yes abcd | lexsolve boggle score", "lexsolve rect list 5x5", "lexsolve word complete a"} {
		if stdout, stderr, _ := u.try("sh", "-c", "ulimit -t 30; "+command+" | head -1"); stdout == "" || stderr != "" {
			t.Errorf("%s into a closed pipe: %q, %.300q; want a line and no message", command, stdout, stderr)
		}
	}
}

// TestInterruptLeavesNoTemporaryFile sends the signal as soon as it sees that file.
func TestInterruptLeavesNoTemporaryFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("skipping: Windows cannot send the signal")
	}
	u := withCommands(t)
	list, err := filepath.Abs("../../../dictdata/en/words.txt")
	u.check(err)
	temporary := func() []string { paths, _ := filepath.Glob(filepath.Join(u.dir, ".lexbake-*")); return paths }
	for try := range 10 {
		cmd := exec.Command(strings.TrimSpace(u.run("sh", "-c", "command -v lexbake")), "generate", list, "--package", "p", "-o", filepath.Join(u.dir, strconv.Itoa(try)+".go"))
		u.check(cmd.Start())
		done := make(chan error, 1)
		go func() { done <- cmd.Wait() }()
		for len(done) == 0 && temporary() == nil {
		}
		_ = cmd.Process.Signal(os.Interrupt) // it may have ended
		if <-done == nil {
			continue
		}
		if left := temporary(); left != nil {
			t.Errorf("Ctrl-C left %q", left)
		}
		return
	}
	t.Skip("skipping: the file was always written before the signal came")
}
