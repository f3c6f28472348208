// Dist builds the release archives: both commands, static and stripped, with
// the manual and every licence that the binaries need, and a checksum file.
// Run it through `make dist`.
//
// The same source, version and Go release give the same bytes on any machine.
package main

import (
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

const (
	module     = "github.com/lexbake/lexbake"
	allTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"
)

func main() {
	out := flag.String("o", "dist", "the `folder` for the archives")
	version := flag.String("version", "", "the release's `version` (default: from git describe)")
	targets := flag.String("targets", allTargets, "GOOS/GOARCH `pairs`, parted by commas")
	flag.Parse()
	if err := release(*out, *version, strings.Split(*targets, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func release(out, version string, targets []string) error {
	root, err := run(nil, "go", "list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return err
	}
	if version == "" {
		if version, err = run(nil, "git", "-C", root, "describe", "--tags", "--always", "--dirty"); err != nil {
			return fmt.Errorf("name the version, as in make dist VERSION=v1.0.0: %w", err)
		}
	}
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(version) {
		return fmt.Errorf("the version %q goes into file names: use letters, digits and . + - _", version)
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		goos, goarch, _ := strings.Cut(target, "/")
		if goos == "" || goarch == "" {
			return fmt.Errorf("the target %q is not GOOS/GOARCH, such as linux/arm64", target)
		}
		files, err := gather(root, version, goos, goarch)
		if err != nil {
			return err
		}
		folder := fmt.Sprintf("lexbake_%s_%s_%s", version, goos, goarch)
		name, pack := folder+".tar.gz", writeTarGz
		if goos == "windows" {
			name, pack = folder+".zip", writeZip
		}
		var archive bytes.Buffer
		if err := pack(&archive, folder, files); err != nil {
			return err
		}
		if err := cmdline.WriteFile(filepath.Join(out, name), archive.Bytes()); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
		fmt.Println(filepath.Join(out, name))
	}
	return cmdline.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes())
}

// gather builds the commands for one target, and returns all that its archive holds.
func gather(root, version, goos, goarch string) (contents, error) {
	bin, err := os.MkdirTemp("", "lexbake-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(bin)
	// These override the builder's own settings, which could ask for a newer processor.
	// The binaries are stripped, so the compiler need not make data for debuggers.
	env := []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-buildvcs=false", "GOWORK=off"}
	if _, err := run(env, "go", "build", "-trimpath", "-gcflags=all=-dwarf=false", "-tags", "urfave_cli_no_docs",
		"-ldflags", "-s -w -X "+module+"/tools/internal/cmdline.release="+version,
		"-o", bin, module+"/tools/lexbake", module+"/tools/lexsolve"); err != nil {
		return nil, err
	}
	files := contents{}
	if err := files.add("", bin, true, "lex*"); err != nil {
		return nil, err
	}
	modules := map[string]bool{}
	for name, f := range files {
		info, err := buildinfo.Read(bytes.NewReader(f.data))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, dep := range info.Deps {
			modules[dep.Path] = true
		}
	}
	for m := range modules {
		dir, err := run(nil, "go", "list", "-m", "-f", "{{.Dir}}", m)
		if err != nil {
			return nil, err
		}
		if err := files.addLicence(m, dir); err != nil {
			return nil, err
		}
	}
	goroot, err := run(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	// Homebrew keeps Go's licence above GOROOT.
	if err := files.addLicence("go", goroot); err != nil && files.addLicence("go", filepath.Dir(goroot)) != nil {
		return nil, err
	}
	return files, errors.Join(
		files.add("", root, false, "LICENSE", "README.md", "docs/*"),
		files.add("licenses", root, false, "dictdata/*/NOTICE"))
}

// addLicence adds the licence files of the code in dir.
func (c contents) addLicence(name, dir string) error {
	return c.add(path.Join("licenses", name), dir, false, "LICEN[CS]E*", "COPYING*", "NOTICE*", "PATENTS")
}

// run returns a command's output. Its error holds what the command complained of.
func run(env []string, name string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
