package solvecli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/crossword"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

func svgFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "svg", Usage: usage, TakesFile: true}
}

// writeSVG writes a picture to the file of --svg.
func writeSVG(c *cli.Context, svg []byte) error {
	if err := checkSVG(c); err != nil {
		return err
	}
	return writeOutput(c, "svg", svg)
}

func checkSVG(c *cli.Context) error {
	path := c.String("svg")
	if extension := filepath.Ext(path); slices.Contains(strings.Fields(".png .jpg .jpeg .gif .webp .bmp .tif .tiff .avif .pdf .eps .svgz"), strings.ToLower(extension)) {
		return fmt.Errorf("--svg writes SVG, not %s: name the file %s.svg, and convert it if need be", extension, strings.TrimSuffix(path, extension))
	}
	return cmdline.CheckReplace(c, path, "a picture as Lexbake drew it", draw.IsUnchangedSVG)
}

// checkIPUZ refuses the file of --ipuz if it holds anything that writing the puzzle there would lose.
func checkIPUZ(c *cli.Context, puzzle *crossword.Puzzle) error {
	path := c.String("ipuz")
	return cmdline.CheckReplace(c, path, "this puzzle, or one that Lexbake wrote and nobody has added to", func(old []byte) bool {
		decoded, _ := cmdline.ReadText(c, path, maxPuzzleBytes) // the run's own input may be in another encoding
		return puzzle.CanReplace(string(old)) || puzzle.CanReplace(decoded)
	})
}

// writeOutput writes the file of a flag, which is standard output for -.
func writeOutput(c *cli.Context, flag string, data []byte) error {
	if path := c.String(flag); path != "-" {
		return cmdline.WriteFile(path, data)
	}
	_, err := c.App.Writer.Write(data)
	return err
}
