package cmdline

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"
)

// JSONFlag returns the --json flag.
func JSONFlag() cli.Flag { return &cli.BoolFlag{Name: "json", Usage: "answer in JSON"} }

// WriteJSON prints v as one line of JSON.
func WriteJSON[T any](c *cli.Context, v T) error {
	enc := json.NewEncoder(c.App.Writer)
	enc.SetEscapeHTML(false)
	return enc.Encode(v)
}

// WriteFile replaces the file at path with data in one step: after a failure or
// a kill, the file is either the old one or the new one. It writes through a
// symbolic link and keeps the file's permissions.
func WriteFile(path string, data []byte) error {
	if err := writeFile(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

func writeFile(path string, data []byte) error {
	old, statErr := os.Stat(path)
	switch {
	case statErr == nil && !old.Mode().IsRegular():
		return os.WriteFile(path, data, 0o666) // a device or pipe must not be replaced
	case statErr == nil:
		var err error
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	case !errors.Is(statErr, fs.ErrNotExist):
		return statErr
	}
	// The go command ignores this name, should a kill leave it behind.
	temp := filepath.Join(filepath.Dir(path), fmt.Sprintf(".lexbake-%016x.tmp", rand.Uint64()))
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temp)
	if statErr == nil {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if _, err = f.Write(data); err == nil {
		err = f.Sync()
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return os.Rename(temp, path)
}
