package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// A version's code is in a folder that is named for its contents, so no browser or host can mix two versions.
var codeFolder = regexp.MustCompile(`^code-[0-9a-f]{16}$`)

// topFiles keep their addresses from one version to the next.
var topFiles = []string{"icon.svg", "licences.txt", "manifest.json"}

// publish lays the page's files out as a host serves them.
func publish(files map[string][]byte) map[string][]byte {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintln(sum, name, sha256.Sum256(files[name]))
	}
	folder := fmt.Sprintf("code-%x", sum.Sum(nil)[:8])

	site, checksums := map[string][]byte{}, map[string]string{}
	for name, data := range files {
		if name == "index.html" || name == "workers/offline.js" {
			continue
		}
		if !slices.Contains(topFiles, name) {
			name = folder + "/" + name
		}
		checksum := sha256.Sum256(data)
		site[name], checksums[name] = data, "sha256-"+base64.StdEncoding.EncodeToString(checksum[:])
	}
	site["index.html"] = bytes.ReplaceAll(files["index.html"], []byte("{code}"), []byte(folder))

	// A service worker looks after its own folder, so it moves to the top. It carries index.html
	// and does not fetch it, as hosts differ in which of that page's two addresses they serve.
	index, _ := json.Marshal(string(site["index.html"])) // strings always encode
	sums, _ := json.Marshal(checksums)
	site["offline.js"] = fmt.Appendf(nil, "const version = %q;\nconst indexHTML = %s;\nconst checksums = %s;\n\n%s", folder, index, sums, files["workers/offline.js"])
	return site
}

// write puts the files into a folder, in place of the code of an earlier build.
func write(folder string, files map[string][]byte) error {
	entries, _ := os.ReadDir(folder) // it may not exist yet
	for _, entry := range entries {
		if codeFolder.MatchString(entry.Name()) {
			if err := os.RemoveAll(filepath.Join(folder, entry.Name())); err != nil {
				return err
			}
		}
	}
	for name, data := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
