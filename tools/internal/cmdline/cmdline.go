// Package cmdline holds what the two commands have in common: the exit codes,
// flags in any position, list flags, text input, safe output and completion.
package cmdline

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"
)

// ErrNo is a command's clean "no": exit code 1, and no message of its own.
var ErrNo = errors.New("no")

// Run runs app on args, which start with the program's name, and returns the
// exit code: 0, 1 for ErrNo, and 2 for any other error, which it prints.
//
// Inside a command, c.App.Writer is buffered standard output. Run flushes it and
// reports a failed write, so a command checks writes only to stop long work.
func Run(app *cli.App, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out := &output{Writer: bufio.NewWriterSize(stdout, 1<<16), raw: stdout}
	app.Reader, app.Writer, app.ErrWriter = stdin, out, stderr
	app.ExitErrHandler = func(*cli.Context, error) {} // the default exits
	app.DisableSliceFlagSeparator = true
	app.HideVersion = true
	app.Flags = append(app.Flags, &cli.BoolFlag{Name: "version", Usage: "print the version"})
	app.Action = func(c *cli.Context) error {
		fmt.Fprintln(c.App.Writer, app.Name, version())
		return nil
	}
	app.Commands = append(app.Commands, completionCommand(app))
	prepare(app.Commands)

	root := &cli.Command{Name: app.Name, Flags: app.Flags, Subcommands: app.Commands}
	var err error
	if len(args) > 1 && args[1] == completeArg {
		complete(out, root, args[2:])
	} else if args, err = arrange(root, args[min(1, len(args)):]); err == nil {
		if slices.Contains(args, "--") { // neither help nor the version
			app.Flags, app.HideHelp = nil, true
			hideHelp(app.Commands)
		}
		err = app.RunContext(context.Background(), args)
	}
	if flushErr := out.Flush(); flushErr != nil {
		err = fmt.Errorf("cannot write the output: %w", flushErr)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, ErrNo):
		return 1
	}
	fmt.Fprintf(stderr, "%s: %v\n", app.Name, err)
	return 2
}

// prepare undoes urfave/cli's surprises: "help" and "h" as commands, and usage
// errors on standard output.
func prepare(commands []*cli.Command) {
	for _, cmd := range commands {
		cmd.HideHelpCommand = true
		cmd.OnUsageError = func(c *cli.Context, err error, _ bool) error {
			return fmt.Errorf("%w; see '%s --help'", err, c.Command.HelpName)
		}
		for _, f := range cmd.Flags {
			if f, ok := f.(*cli.BoolFlag); ok {
				f.DisableDefaultText = true
			}
		}
		prepare(cmd.Subcommands)
	}
}

func hideHelp(commands []*cli.Command) {
	for _, cmd := range commands {
		cmd.HideHelp = true
		hideHelp(cmd.Subcommands)
	}
}

// release is set by the linker in release archives.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append(info.Deps, &info.Main) {
			if m.Path == "github.com/lexbake/lexbake" && strings.HasPrefix(m.Version, "v") {
				return m.Version
			}
		}
	}
	return "(devel)"
}

type output struct {
	*bufio.Writer
	raw io.Writer
}

// Flush sends what the command has written so far. A command that streams
// calls it before it waits.
func Flush(c *cli.Context) error { return c.App.Writer.(*output).Flush() }

// Notef prints a line on standard error, after what is already written.
func Notef(c *cli.Context, format string, args ...any) {
	_ = Flush(c) // Run reports a failed write
	fmt.Fprintf(c.App.ErrWriter, format+"\n", args...)
}

// OutIsTerminal reports whether standard output is a terminal.
func OutIsTerminal(c *cli.Context) bool { return isTerminal(c.App.Writer.(*output).raw) }

// ErrIsTerminal reports whether standard error is a terminal.
func ErrIsTerminal(c *cli.Context) bool { return isTerminal(c.App.ErrWriter) }

// InIsTerminal reports whether standard input is a terminal.
func InIsTerminal(c *cli.Context) bool {
	f, ok := c.App.Reader.(*os.File)
	return ok && isTerminal(f)
}

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// Colour reports whether standard output may carry ANSI colours.
func Colour(c *cli.Context) bool {
	return OutIsTerminal(c) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// Width returns the columns to wrap standard output at.
func Width(c *cli.Context) int {
	if f, ok := c.App.Writer.(*output).raw.(*os.File); ok {
		if width, _, err := term.GetSize(int(f.Fd())); err == nil && width >= 20 {
			return width
		}
	}
	return 80
}
