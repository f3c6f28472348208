// Package cmdline holds what the two commands have in common: the exit codes,
// flags in any position, list flags, text input, safe output and completion.
package cmdline

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/gen/wordlist"
)

// ErrNo is a command's clean "no": exit code 1, and no message of its own.
var ErrNo = errors.New("no")

// Run runs app on args, which start with the program's name, and returns the
// exit code: 0, 1 for ErrNo, and 2 for any other error, which it prints.
//
// Inside a command, c.App.Writer is buffered standard output. Run flushes it and
// reports a failed write, so a command checks writes only to stop long work.
func Run(app *cli.App, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out := &output{buffer: bufio.NewWriterSize(stdout, 1<<16), raw: stdout, terminal: isTerminal(stdout)}
	app.Reader, app.Writer, app.ErrWriter = stdin, out, &messages{stderr}
	app.ExitErrHandler = func(*cli.Context, error) {} // the default exits
	app.DisableSliceFlagSeparator = true
	app.HideVersion = true
	app.Flags = append(app.Flags, &cli.BoolFlag{Name: "version", Usage: "print the version"})
	app.Action = func(c *cli.Context) error {
		fmt.Fprintln(c.App.Writer, app.Name, version())
		return nil
	}
	app.Commands = append(app.Commands, completionCommand(app))

	root := &cli.Command{Name: app.Name, Flags: app.Flags, Subcommands: app.Commands}
	var err error
	if len(args) > 1 && args[1] == completeArg {
		complete(out, root, args[2:])
	} else if args, err = arrange(root, args[min(1, len(args)):]); err == nil {
		if app.HideHelp = slices.Contains(args, "--"); app.HideHelp { // neither help nor the version was asked for
			app.Flags = nil
		}
		prepare(app.Commands, app.HideHelp)
		err = app.RunContext(context.Background(), args)
	}
	if flushErr := out.buffer.Flush(); flushErr != nil {
		err = fmt.Errorf("cannot write the output: %w", flushErr)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, ErrNo):
		return 1
	}
	fmt.Fprintf(app.ErrWriter, "%s: %v\n", app.Name, err)
	if q, ok := errors.AsType[*wordlist.Question](err); ok {
		io.WriteString(app.ErrWriter, explain(q))
	}
	return 2
}

// prepare keeps urfave/cli from taking "help" and "h" for commands, and from
// printing usage errors on standard output.
func prepare(commands []*cli.Command, hideHelp bool) {
	for _, cmd := range commands {
		cmd.HideHelpCommand, cmd.HideHelp = true, hideHelp
		cmd.OnUsageError = func(c *cli.Context, err error, _ bool) error {
			return fmt.Errorf("%w; see '%s --help'", err, c.Command.HelpName)
		}
		for _, f := range cmd.Flags {
			if f, ok := f.(*cli.BoolFlag); ok {
				f.DisableDefaultText = true
			}
		}
		prepare(cmd.Subcommands, hideHelp)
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
