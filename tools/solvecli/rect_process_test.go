//go:build unix

package solvecli_test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestRectProcesses(t *testing.T) {
	if testing.Short() {
		t.Skip("builds lexsolve and starts processes")
	}
	bin := filepath.Join(t.TempDir(), "lexsolve")
	if out, err := exec.Command("go", "build", "-o", bin, "../lexsolve").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	t.Run("kill", func(t *testing.T) { testRectKill(t, bin) })
	t.Run("interrupt", func(t *testing.T) { testRectInterrupt(t, bin, os.Interrupt) })
	t.Run("hangup", func(t *testing.T) { testRectInterrupt(t, bin, syscall.SIGHUP) })
	t.Run("parallel", func(t *testing.T) { testRectParallel(t, bin) })
}

// testRectKill kills a search three times, each soon after it has saved more work.
func testRectKill(t *testing.T, bin string) {
	done := regexp.MustCompile(`done ([1-9]\d*) of (\d+)`)
	for _, question := range []string{"count 3x10", "list 3x11"} {
		args := strings.Fields("rect " + question)
		want, err := exec.Command(bin, args...).Output()
		if err != nil || len(want) == 0 {
			t.Fatalf("%s: %q, %v", question, want, err)
		}
		path := filepath.Join(t.TempDir(), "saved")
		args = append(args, "--checkpoint", path)
		progress := func() []string {
			text, _ := os.ReadFile(path)
			return append(done.FindStringSubmatch(string(text)), "", "", "")
		}
		midway := false
		for round := range 3 {
			before := progress()
			if midway && before[1] == before[2] {
				break
			}
			cmd := exec.Command(bin, append(args, "--threads", "1")...)
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			for deadline := time.Now().Add(time.Minute); progress()[0] == before[0] && time.Now().Before(deadline); {
				time.Sleep(time.Millisecond)
			}
			time.Sleep(time.Duration(round) * 7 * time.Millisecond)
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
			now := progress()
			midway = midway || now[1] != now[2]
		}
		if !midway {
			t.Errorf("%s was never killed part of the way through", question)
		}
		if got, err := exec.Command(bin, args...).Output(); err != nil || string(got) != string(want) {
			t.Errorf("%s resumed to %q, %v; want %q", question, got, err, want)
		}
	}
}

func testRectInterrupt(t *testing.T, bin string, stop os.Signal) {
	// A child gets the default action for a signal that this process catches, even if it was started under nohup.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, stop)
	defer signal.Stop(caught)
	cmd := exec.Command(bin, "rect", "largest", "--json", "--timeout", "1m")
	var stdout strings.Builder
	cmd.Stdout = &stdout
	pipe, err := cmd.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	stderr := bufio.NewReader(pipe)
	_, _ = stderr.ReadString('\n') // the first grid
	_ = cmd.Process.Signal(stop)
	notes, _ := io.ReadAll(stderr)
	err = cmd.Wait()
	answer := regexp.MustCompile(`^\{"rows":\[".+"\],"proven":false,"open":\[.*"9x9".*\]\}\n$`)
	if err != nil || !answer.MatchString(stdout.String()) || !strings.Contains(string(notes), "is unproven: the search was interrupted") {
		t.Errorf("got %v, %.200q and %.400q", err, &stdout, notes)
	}
}

// testRectParallel runs the manual's recipes as they stand, with this machine as
// the cluster: first with a part that fails, then again to finish.
func testRectParallel(t *testing.T, bin string) {
	if out, _ := exec.Command("parallel", "--version").Output(); !strings.HasPrefix(string(out), "GNU parallel") {
		t.Skip("GNU parallel is not installed")
	}
	manual, err := os.ReadFile("../../docs/rectangles.md")
	if err != nil {
		t.Fatal(err)
	}
	recipes := regexp.MustCompile("(?s)```sh\n((?:seq |question=).*?)```").FindAllStringSubmatch(string(manual), -1)
	if len(recipes) != 2 {
		t.Fatalf("the manual has %d recipes, want 2", len(recipes))
	}
	want := lexsolve("", "rect", "count", "4x5", "--dict", "en-small").Stdout
	for _, recipe := range recipes {
		dir := t.TempDir()
		flaky := "#!/bin/sh\ncase \"$*\" in *' 5/16'*) mkdir failed 2>/dev/null && exit 2;; esac\nexec '" + bin + "' \"$@\"\n"
		for name, text := range map[string]string{"hosts": ":\n", "lexsolve": flaky} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o777); err != nil {
				t.Fatal(err)
			}
		}
		for _, want := range []string{"", want} {
			cmd := exec.Command("sh", "-c", recipe[1])
			cmd.Dir, cmd.Env = dir, []string{"HOME=" + dir, "PATH=" + dir + ":" + os.Getenv("PATH")}
			if got, err := cmd.Output(); string(got) != want || (err == nil) != (want != "") {
				t.Errorf("%sgot %q, %v; want %q", recipe[1], got, err, want)
			}
		}
		// Another question in the same folder gets its own answer, or none. So does the same one after its list has changed.
		for _, c := range []struct{ list, want string }{{"at\nto\n", "1\n"}, {"at\nto\ntt\n", "4\n"}} {
			if err := os.WriteFile(filepath.Join(dir, "list.txt"), []byte(c.list), 0o666); err != nil {
				t.Fatal(err)
			}
			cmd := exec.Command("sh", "-c", strings.NewReplacer("4x5", "2x2", "--dict en-small", "--words list.txt").Replace(recipe[1]))
			cmd.Dir, cmd.Env = dir, []string{"HOME=" + dir, "PATH=" + dir + ":" + os.Getenv("PATH")}
			got, err := cmd.Output()
			if refused := err != nil && len(got) == 0; !refused && string(got) != c.want {
				t.Errorf("%swith the words %q got %q, %v; want %q", recipe[1], c.list, got, err, c.want)
			}
		}
	}
}
