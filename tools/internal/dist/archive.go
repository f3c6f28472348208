package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"
)

// Archives hold no clock time, owner or umask, and list their files in order.
var fileTime = time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC)

type file struct {
	data []byte
	mode fs.FileMode
}

// contents are an archive's files by their paths.
type contents map[string]file

// add puts the files of dir that match the patterns under a folder of the
// archive. It is an error if there are none.
func (c contents) add(folder, dir string, executable bool, patterns ...string) error {
	source, mode, found := os.DirFS(dir), fs.FileMode(0o644), false
	if executable {
		mode = 0o755
	}
	for _, pattern := range patterns {
		names, err := fs.Glob(source, pattern)
		if err != nil {
			return err
		}
		for _, name := range names {
			if info, err := fs.Stat(source, name); err == nil && info.IsDir() {
				continue
			}
			data, err := fs.ReadFile(source, name)
			if err != nil {
				return err
			}
			c[path.Join(folder, name)], found = file{data, mode}, true
		}
	}
	if !found {
		return fmt.Errorf("%s has no %s", dir, strings.Join(patterns, " or "))
	}
	return nil
}

func writeTarGz(w io.Writer, folder string, files contents) error {
	packed := gzip.NewWriter(w)
	archive := tar.NewWriter(packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		f := files[name]
		header := &tar.Header{Name: path.Join(folder, name), Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: fileTime}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), packed.Close())
}

func writeZip(w io.Writer, folder string, files contents) error {
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: path.Join(folder, name), Method: zip.Deflate, Modified: fileTime}
		header.SetMode(files[name].mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(files[name].data); err != nil {
			return err
		}
	}
	return archive.Close()
}
