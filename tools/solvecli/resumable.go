package solvecli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

const maxCheckpointBytes = 64 << 20

// resumableFlags returns the flags of a search that can be stopped, resumed and split.
func resumableFlags() []cli.Flag {
	return []cli.Flag{
		&cli.DurationFlag{Name: "timeout", Usage: "stop after `TIME`, such as 30s or 2h", DefaultText: "none"},
		&cli.StringFlag{Name: "checkpoint", Usage: "save progress in `FILE`, and resume from it", TakesFile: true},
		&cli.StringFlag{Name: "shard", Usage: "search only part `I/N`, with I from 1 to N"},
		cmdline.ForceFlag(),
	}
}

// resumable reads the flags of resumableFlags.
func (r *run) resumable() (q answer.Resumable, err error) {
	if r.c.IsSet("shard") {
		index, count, _ := strings.Cut(r.c.String("shard"), "/")
		i, indexErr := strconv.Atoi(strings.TrimSpace(index))
		n, countErr := strconv.Atoi(strings.TrimSpace(count))
		if q.Shard = (answer.Shard{Index: i, Count: n}); indexErr != nil || countErr != nil || i < 1 || i > n {
			return q, fmt.Errorf("--shard %q: give I/N with I from 1 to N, such as 1/4", r.c.String("shard"))
		}
	}
	if path := r.c.String("checkpoint"); r.c.IsSet("checkpoint") {
		r.files["checkpoint"], r.catchSignals, q.Afresh = path, true, r.c.Bool("force")
		q.Save = func(data []byte) error { return cmdline.SaveFile(path, data) }
		q.Resume, err = readCheckpoint(r.c, path)
	}
	return q, err
}

// readCheckpoint returns nil if there is nothing at path yet, or an empty file.
func readCheckpoint(c *cli.Context, path string) ([]byte, error) {
	if path == "" || path == "-" {
		return nil, errors.New("--checkpoint needs the name of a file")
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err == nil && !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a checkpoint, nor a plain file: give --checkpoint another name", path)
	}
	f, err := cmdline.Open(c, path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxCheckpointBytes)) // the search refuses a file that is cut short
	if err != nil || len(data) == 0 {
		return nil, err
	}
	return data, nil
}

func (r *run) resumeHint() string {
	if r.c.IsSet("checkpoint") {
		return "; run the same command to go on from " + r.c.String("checkpoint")
	}
	return "; with --checkpoint FILE it could be resumed"
}
