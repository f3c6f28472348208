package solvecli

import (
	"errors"
	"io"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// maxShardAnswers is the most bytes of one file.
const maxShardAnswers = 256 << 20

func merge() command {
	return command{
		args: "FILE...", usage: "join the --json answers of a search's shards",
		help: "It answers only if the files are all the shards of one question on one dictionary.\n" +
			"A file may hold several answers, and - is standard input.\n\nExample:\n" +
			"   seq 8 | parallel lexsolve rect count 4x4 --shard {}/8 --json | lexsolve merge -",
		least: 1, most: anyNumber, noWords: true,
		do: func(r *run) error {
			var q answer.Merge
			for _, path := range r.c.Args().Slice() {
				text, err := cmdline.OpenText(r.c, path)
				if err != nil {
					return err
				}
				err = q.Add(io.LimitReader(text, maxShardAnswers), cmdline.InputName(path))
				if text.Close(); err != nil {
					return err
				}
			}
			whole, err := q.Answer(r.Front)
			if err != nil {
				return err
			} else if whole.Proof != nil {
				return r.writeProof(*whole.Proof)
			}
			return r.writeMerged(whole.Rect)
		},
	}
}

func (r *run) writeMerged(a answer.Rect) error {
	err := r.writeRect(a)
	switch none := a.Rows != nil && len(a.Rows) == 0; {
	case len(a.Open) > 0 && none:
		return errors.New("no grid was found so far, and some shards were stopped")
	case len(a.Open) > 0:
		r.notef("%v is unproven: some shards were stopped", answer.SizeOf(a.Rows))
	case none:
		r.notef("no grid")
		return cmdline.ErrNo
	case a.Proven != nil:
		r.notef("%v is proven the largest", answer.SizeOf(a.Rows))
	}
	return err
}
