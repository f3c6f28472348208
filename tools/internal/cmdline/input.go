package cmdline

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/gen/wordlist"
)

// InputName returns what messages call the file at path.
func InputName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

const stdinTaken = "cmdline.stdin"

// Open opens a file, or standard input for "-", which it hands out only once.
func Open(c *cli.Context, path string) (io.ReadCloser, error) {
	if path == "-" {
		if c.App.Metadata[stdinTaken] != nil {
			return nil, errors.New("standard input can serve only one input: name a file for the other")
		}
		c.App.Metadata[stdinTaken] = true
		return io.NopCloser(c.App.Reader), nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, cause(err))
	}
	if info, err := f.Stat(); err == nil && info.IsDir() {
		f.Close()
		return nil, fmt.Errorf("cannot read %s: it is a folder", path)
	}
	return f, nil
}

// cause strips the system call and the path from a file error.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// EncodingFlag returns the --encoding flag, which lists and OpenText follow.
func EncodingFlag() cli.Flag {
	return &cli.StringFlag{Name: "encoding", Usage: "the `NAME` of the text's encoding, such as windows-1251, koi8-r or latin-1", DefaultText: "UTF-8, or by a byte-order mark"}
}

// OpenText is Open for text as people save it. It yields UTF-8 with \n line
// ends, and follows the command's --encoding.
func OpenText(c *cli.Context, path string) (io.ReadCloser, error) {
	f, err := Open(c, path)
	if err != nil {
		return nil, err
	}
	return struct {
		io.Reader
		io.Closer
	}{wordlist.Decode(f, c.String("encoding")), f}, nil
}

// ReadText returns all of OpenText's text, unless that is over limit bytes.
func ReadText(c *cli.Context, path string, limit int) (string, error) {
	r, err := OpenText(c, path)
	if err != nil {
		return "", err
	}
	defer r.Close()
	text, err := readAtMost(r, InputName(path), limit)
	return string(text), err
}

func readAtMost(r io.Reader, name string, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	} else if len(data) > limit {
		return nil, fmt.Errorf("%s is over the limit of %d bytes", name, limit)
	}
	return data, nil
}
