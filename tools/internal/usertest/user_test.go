package usertest

import (
	"archive/zip"
	"bytes"
	"flag"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const (
	module  = "github.com/lexbake/lexbake"
	version = "v0.1.0"
)

var needTools = flag.Bool("need-tools", false, "run the test that needs gccgo and an emulator")

// A user has a folder to work in, and a Go set-up of their own.
type user struct {
	*testing.T
	dir string
	env []string
}

// newUser returns a user with an empty module cache, whose proxy has the checkout.
func newUser(t *testing.T) user {
	if testing.Short() {
		t.Skip("skipping builds in short mode")
	}
	developer := user{T: t, dir: "."}
	developer.run("go", "mod", "download")
	downloads := filepath.Join(strings.TrimSpace(developer.run("go", "env", "GOMODCACHE")), "cache", "download")

	proxy := user{T: t, dir: t.TempDir()}
	var packed bytes.Buffer
	archive, files := zip.NewWriter(&packed), checkout(t)
	for name, data := range files {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: module + "@" + version + "/" + name, Method: zip.Store})
		proxy.check(err)
		_, err = w.Write([]byte(data))
		proxy.check(err)
	}
	proxy.check(archive.Close())
	proxy.write(module+"/@v/list", version+"\n")
	proxy.write(module+"/@v/"+version+".info", `{"Version":"`+version+`"}`)
	proxy.write(module+"/@v/"+version+".mod", files["go.mod"])
	proxy.write(module+"/@v/"+version+".zip", packed.String())

	return user{t, t.TempDir(), []string{
		"GOPROXY=" + fileURL(proxy.dir) + "," + fileURL(downloads),
		"GOMODCACHE=" + t.TempDir(),
		"GOENV=off", "GOWORK=off", "GOTOOLCHAIN=local", "GOPRIVATE=", "GONOPROXY=", "CGO_ENABLED=0",
		"GOSUMDB=off", // it cannot know this release
		// With -trimpath and the developer's flags, the build cache serves every temporary folder.
		"GOFLAGS=-modcacherw -trimpath -buildvcs=false " + os.Getenv("GOFLAGS"),
		"PATH=" + filepath.Join(strings.TrimSpace(developer.run("go", "env", "GOROOT")), "bin") + string(os.PathListSeparator) + os.Getenv("PATH"),
	}}
}

// checkout returns the module's files as they are now, committed or not.
func checkout(t *testing.T) map[string]string {
	root, files := os.DirFS("../../.."), map[string]string{}
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir():
			_, noModule := fs.Stat(root, name+"/go.mod")
			if noModule == nil || name == "bin" || name == "dist" || entry.Name() == "node_modules" || strings.ContainsAny(entry.Name()[:1], "._") {
				return fs.SkipDir
			}
		case entry.Type().IsRegular() && entry.Name()[0] != '.':
			data, err := fs.ReadFile(root, name)
			files[name] = string(data)
			return err
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func fileURL(dir string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/")}).String()
}

// sub runs a subtest as the same user.
func (u user) sub(name string, f func(user)) {
	u.Run(name, func(t *testing.T) { f(user{t, u.dir, u.env}) })
}

// in returns the user in another folder.
func (u user) in(dir string) user { return user{u.T, dir, u.env} }

func (u user) with(env ...string) user {
	return user{u.T, u.dir, append(u.env[:len(u.env):len(u.env)], env...)}
}

func (u user) check(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u user) need(programs ...string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			u.Skipf("skipping: %s is not installed", program)
		}
	}
}

func (u user) write(name, text string) {
	u.Helper()
	path := filepath.Join(u.dir, name)
	u.check(os.MkdirAll(filepath.Dir(path), 0o777))
	u.check(os.WriteFile(path, []byte(text), 0o666))
}

func (u user) read(name string) string {
	u.Helper()
	data, err := os.ReadFile(filepath.Join(u.dir, name))
	u.check(err)
	return string(data)
}

// try returns a command's standard output, standard error and exit code.
func (u user) try(name string, args ...string) (stdout, stderr string, code int) {
	u.Helper()
	var out, errs strings.Builder
	cmd := exec.CommandContext(u.Context(), name, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = u.dir, &out, &errs
	cmd.Env = append(cmd.Environ(), u.env...)
	if err := cmd.Run(); cmd.ProcessState == nil {
		u.Fatal(err)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

// run returns the standard output of a command that must succeed.
func (u user) run(name string, args ...string) string {
	u.Helper()
	stdout, stderr, code := u.try(name, args...)
	if code != 0 {
		u.Fatalf("%s %s: exit %d\n%s%s", name, strings.Join(args, " "), code, stdout, stderr)
	}
	return stdout
}

// expect checks that a command succeeds and prints want among its output.
func (u user) expect(want, name string, args ...string) {
	u.Helper()
	if got := u.run(name, args...); !strings.Contains(got, want) {
		u.Errorf("%s %s: want %q in:\n%s", name, strings.Join(args, " "), want, got)
	}
}

func executable(dir, name string) string {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	return filepath.Join(dir, name)
}

// build returns the path of a main package's binary.
func (u user) build(pkg string) string {
	u.Helper()
	binary := executable(u.TempDir(), "program")
	u.run("go", "build", "-o", binary, pkg)
	return binary
}

// links checks, by a binary's symbols, that it has one package and lacks others.
func (u user) links(binary, has string, lacks ...string) {
	u.Helper()
	symbols := u.run("go", "tool", "nm", binary)
	if !strings.Contains(symbols, has) {
		u.Errorf("the binary has no symbol of %s", has)
	}
	for _, name := range lacks {
		if strings.Contains(symbols, name) {
			u.Errorf("the binary carries %s", name)
		}
	}
}

// startsNothing checks that no package under the prefixes has an init task.
func (u user) startsNothing(binary string, prefixes ...string) {
	u.Helper()
	_, trace, _ := u.with("GODEBUG=inittrace=1").try(binary)
	if !strings.Contains(trace, "init runtime @") {
		u.Fatalf("no trace of init tasks in:\n%s", trace)
	}
	for line := range strings.Lines(trace) {
		for _, prefix := range prefixes {
			if strings.HasPrefix(line, "init "+prefix) {
				u.Errorf("work at start: %s", line)
			}
		}
	}
}
