package cmdline

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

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

// ForceFlag returns the --force flag, which CheckReplace follows.
func ForceFlag() cli.Flag {
	return &cli.BoolFlag{Name: "force", Usage: "overwrite a file that would otherwise be refused"}
}

// maxOutputBytes is more than any picture or puzzle takes.
const maxOutputBytes = 64 << 20

// CheckReplace returns an error if writing to path would lose someone's work. A path
// that holds nothing yet may be written, and so may a file whose contents isOurs accepts:
// those that the command could have written itself. kind names such a file in the error.
func CheckReplace(c *cli.Context, path, kind string, isOurs func(old []byte) bool) error {
	info, err := os.Stat(path)
	if c.Bool("force") || path == "-" || err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil // if the path cannot be written, the write says why
	}
	if info.Size() <= maxOutputBytes {
		if old, err := os.ReadFile(path); err == nil && isOurs(old) {
			return nil
		}
	}
	return fmt.Errorf("%s is not %s, and will not be overwritten: name another file, or add --force", path, kind)
}

// CheckFolder returns an error if the folder of a file to write is missing, so that long work need not end in that.
func CheckFolder(path string) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

// WriteFile replaces the file at path with data in one step: after a failure or
// a kill, the file is either the old one or the new one. It writes through a
// symbolic link, even one whose target is missing, and keeps the file's
// permissions. Ctrl-C waits until the temporary file is gone.
func WriteFile(path string, data []byte) error { return write(path, data, holdSignals) }

// SaveFile is WriteFile for a command that catches Ctrl-C itself.
func SaveFile(path string, data []byte) error {
	return write(path, data, func() func() { return func() {} })
}

// Hangup is SIGHUP, which package syscall does not name for every target.
const Hangup = syscall.Signal(1)

// holdSignals catches the signals that end a program. The function that it returns ends it, if one came.
func holdSignals() (release func()) {
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(Hangup) { // as it is under nohup
		signal.Notify(caught, Hangup)
	}
	return func() {
		signal.Stop(caught)
		if len(caught) > 0 {
			s := (<-caught).(syscall.Signal)
			os.Exit(128 + int(s)) // as a shell reports it
		}
	}
}

func write(path string, data []byte, hold func() (release func())) error {
	if err := replace(path, data, hold); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

// linkTarget follows symbolic links from path to a file, which need not exist. They must not loop.
func linkTarget(path string) string {
	for {
		target, err := os.Readlink(path)
		if err != nil {
			return path
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.Split(path) // not cleaned, as .. after a linked folder is not its parent
			target = dir + target
		}
		path = target
	}
}

func replace(path string, data []byte, hold func() (release func())) error {
	old, statErr := os.Stat(path)
	switch {
	case statErr == nil && !old.Mode().IsRegular():
		return os.WriteFile(path, data, 0o666) // a device or pipe must not be replaced
	case statErr != nil && !errors.Is(statErr, fs.ErrNotExist):
		return statErr
	}
	path = linkTarget(path)
	dir, _ := filepath.Split(path)
	defer hold()()
	// The go command ignores this name, should a kill leave it behind.
	temp := dir + fmt.Sprintf(".lexbake-%016x.tmp", rand.Uint64())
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
