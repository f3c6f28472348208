package solvecli

import (
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// byScript holds the dictionaries for a stream of words, each of which picks
// its own by its script.
type byScript struct{ latin, cyrillic *dawg.Dict }

func (s shelf) openByScript(c *cli.Context) (d byScript, err error) {
	d.latin, err = s.open(c, "")
	if d.cyrillic = d.latin; err == nil && !c.IsSet("words") {
		d.cyrillic, err = s.open(c, "я")
	}
	return d, err
}

func (d byScript) pick(word string) *dawg.Dict {
	if d.cyrillic != d.latin && strings.ContainsFunc(word, isCyrillic) {
		return d.cyrillic
	}
	return d.latin
}

// A promptingReader sends the answers so far, and then its prompt if it has
// one, before each wait for input. So a person or a program can take turns
// with the command.
type promptingReader struct {
	io.Reader
	c      *cli.Context
	prompt string
}

func (r promptingReader) Read(p []byte) (int, error) {
	if err := cmdline.Flush(r.c); err != nil {
		return 0, err
	}
	if r.prompt != "" {
		fmt.Fprint(r.c.App.ErrWriter, r.prompt)
	}
	return r.Reader.Read(p)
}
