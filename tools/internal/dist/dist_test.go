package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"debug/elf"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func unpack(t *testing.T, archive []byte, zipped bool) contents {
	files := contents{}
	if zipped {
		r, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
		check(t, err)
		for _, f := range r.File {
			data, err := fs.ReadFile(r, f.Name)
			check(t, err)
			files[f.Name] = file{data, f.Mode()}
		}
		return files
	}
	plain, err := gzip.NewReader(bytes.NewReader(archive))
	check(t, err)
	for r := tar.NewReader(plain); ; {
		header, err := r.Next()
		if err == io.EOF {
			return files
		}
		check(t, err)
		data, err := io.ReadAll(r)
		check(t, err)
		files[header.Name] = file{data, header.FileInfo().Mode()}
	}
}

func TestArchiveFormats(t *testing.T) {
	tool, text := file{[]byte("tool"), 0o755}, file{[]byte("text"), 0o644}
	for zipped, pack := range map[bool]func(io.Writer, string, contents) error{false: writeTarGz, true: writeZip} {
		var archive bytes.Buffer
		check(t, pack(&archive, "top", contents{"tool": tool, "a/b": text}))
		want := contents{"top/tool": tool, "top/a/b": text}
		if diff := cmp.Diff(want, unpack(t, archive.Bytes(), zipped), cmp.AllowUnexported(file{})); diff != "" {
			t.Errorf("zipped %v (-want +got):\n%s", zipped, diff)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, err := range map[string]error{
		`the version "v1 -X a=b"`: release(t.TempDir(), "v1 -X a=b", nil),
		`the target "linux"`:      release(t.TempDir(), "v1", []string{"linux"}),
		"has no LICEN":            contents{}.addLicence("m", t.TempDir()),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %s", err, want)
		}
	}
}

// TestRelease unpacks this machine's archive outside the checkout, and uses it.
func TestRelease(t *testing.T) {
	if testing.Short() {
		t.Skip("skipping builds in short mode")
	}
	folder, suffix, exe := "lexbake_v1.2.3_"+runtime.GOOS+"_"+runtime.GOARCH, ".tar.gz", ""
	if runtime.GOOS == "windows" {
		suffix, exe = ".zip", ".exe"
	}
	var archive []byte
	for range 2 {
		out, before := t.TempDir(), archive
		check(t, release(out, "v1.2.3", []string{runtime.GOOS + "/" + runtime.GOARCH}))
		sums, err := os.ReadFile(filepath.Join(out, "SHA256SUMS"))
		check(t, err)
		archive, err = os.ReadFile(filepath.Join(out, folder+suffix))
		check(t, err)
		if want := fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), folder+suffix); string(sums) != want {
			t.Errorf("SHA256SUMS is %q, want %q", sums, want)
		}
		if before != nil && !bytes.Equal(before, archive) {
			t.Error("a second build gave other bytes")
		}
	}
	files := unpack(t, archive, suffix == ".zip")
	for _, name := range []string{
		"LICENSE", "licenses/go/LICENSE", "licenses/dictdata/en/NOTICE", "licenses/dictdata/ensmall/NOTICE", "licenses/dictdata/ru/NOTICE",
		"licenses/github.com/dave/jennifer/LICENSE", "licenses/github.com/urfave/cli/v2/LICENSE", "licenses/golang.org/x/text/LICENSE",
	} {
		if len(files[folder+"/"+name].data) == 0 {
			t.Errorf("the archive lacks %s", name)
		}
	}

	dir := t.TempDir()
	for _, name := range []string{"lexbake" + exe, "lexsolve" + exe} {
		f := files[folder+"/"+name]
		check(t, os.WriteFile(filepath.Join(dir, name), f.data, f.mode))
		if runtime.GOOS == "linux" {
			binary, err := elf.NewFile(bytes.NewReader(f.data))
			check(t, err)
			for _, section := range []string{".interp", ".dynamic", ".symtab", ".debug_info"} {
				if binary.Section(section) != nil {
					t.Errorf("%s is not static and stripped: it has %s", name, section)
				}
			}
		}
	}
	check(t, os.WriteFile(filepath.Join(dir, "words.txt"), []byte("tap\ntop\n"), 0o666))
	for line, want := range map[string]string{
		"lexbake --version":                           "lexbake v1.2.3\n",
		"lexsolve --version":                          "lexsolve v1.2.3\n",
		"lexbake generate words.txt --package p -o -": "// Counts: 2 words, 4 states, 4 edges",
		"lexsolve boggle solve pers/latg/sine/ters":   "plastering",
		"lexsolve boggle solve кора/тина/село/март":   "ресторан",
	} {
		args := strings.Fields(line)
		cmd := exec.Command(filepath.Join(dir, args[0]+exe), args[1:]...)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), want) {
			t.Errorf("%s: error %v, want %q in:\n%s", line, err, want, out)
		}
	}
}
