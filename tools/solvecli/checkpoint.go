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

	"github.com/lexbake/lexbake/solver/rect"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

const maxCheckpointBytes = 64 << 20

// longSearchFlags returns the flags of a search that can be stopped, resumed and split.
func longSearchFlags() []cli.Flag {
	return []cli.Flag{
		&cli.DurationFlag{Name: "timeout", Usage: "stop after `TIME`, such as 30s or 2h", DefaultText: "none"},
		&cli.StringFlag{Name: "checkpoint", Usage: "save progress in `FILE`, and resume from it", TakesFile: true},
		&cli.StringFlag{Name: "shard", Usage: "search only part `I/N`, with I from 1 to N"},
		cmdline.ForceFlag(),
	}
}

// readShard returns the value of --shard, or zeros.
func readShard(c *cli.Context) (i, n int, err error) {
	if !c.IsSet("shard") {
		return 0, 0, nil
	}
	index, count, _ := strings.Cut(c.String("shard"), "/")
	i, indexErr := strconv.Atoi(strings.TrimSpace(index))
	n, countErr := strconv.Atoi(strings.TrimSpace(count))
	if indexErr != nil || countErr != nil || i < 1 || i > n {
		return 0, 0, fmt.Errorf("--shard %q: give I/N with I from 1 to N, such as 1/4", c.String("shard"))
	}
	return i, n, nil
}

// openCheckpoint returns what the file of --checkpoint holds, and the function that replaces it. Without the flag, both are nil.
func openCheckpoint(c *cli.Context) (resume []byte, save func([]byte) error, err error) {
	if !c.IsSet("checkpoint") {
		return nil, nil, nil
	}
	path := c.String("checkpoint")
	resume, err = readCheckpoint(c, path)
	return resume, func(data []byte) error { return cmdline.SaveFile(path, data) }, err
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

// checkpointAdvice adds the way out to the error of a search that could not resume. All puzzles share that error.
func checkpointAdvice(c *cli.Context, err error) error {
	if errors.Is(err, rect.ErrCheckpoint) {
		return fmt.Errorf("%s: %w. The file was left as it is: to start afresh, give --checkpoint another name, or add --force to overwrite it", c.String("checkpoint"), err)
	}
	return err
}

// afreshIfForced runs a search. With --force, one that cannot go on from the checkpoint in resume is run again without it.
func afreshIfForced(c *cli.Context, resume *[]byte, search func() error) error {
	err := search()
	if errors.Is(err, rect.ErrCheckpoint) && c.Bool("force") {
		*resume = nil
		return search()
	}
	return err
}

func resumeHint(c *cli.Context) string {
	if c.IsSet("checkpoint") {
		return "; run the same command to go on from " + c.String("checkpoint")
	}
	return "; with --checkpoint FILE it could be resumed"
}
