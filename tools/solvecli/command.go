package solvecli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// A command fills a question from its flags and arguments, and prints the result. A group has subcommands in place of that.
type command struct {
	args, usage, help string
	subcommands       []entry

	least, most int // arguments; most may be anyNumber
	flags       []cli.Flag
	noWords     bool // it takes none of the flags that choose a dictionary
	do          func(*run) error
}

const anyNumber = -1

type entry struct {
	name   string
	define func() command
}

// build returns the one command that args name, or else all. Building all their flags would add a tenth to a short run.
func (s dictionaries) build(args []string, entries []entry) (built []*cli.Command) {
	var rest []string
	if i := slices.IndexFunc(entries, func(e entry) bool { return len(args) > 0 && args[0] == e.name }); i >= 0 {
		entries, rest = entries[i:i+1], args[1:]
	}
	for _, e := range entries {
		def := e.define()
		cmd := &cli.Command{Name: e.name, ArgsUsage: def.args, Usage: def.usage, Description: def.help, Subcommands: s.build(rest, def.subcommands)}
		if built = append(built, cmd); def.do == nil {
			continue
		}
		cmd.Flags = append(def.flags, cmdline.JSONFlag())
		if !def.noWords {
			cmd.Flags = append(cmd.Flags, s.flags()...)
		}
		cmd.Action = func(c *cli.Context) error { return s.execute(c, def) }
	}
	return built
}

// Each of these flags fills a field, whose value so far is its default. ifUnset is how the help describes that default, or "".

func intFlag(field *int, name, usage, ifUnset string) cli.Flag {
	return &cli.IntFlag{Name: name, Usage: usage, DefaultText: ifUnset, Value: *field, Destination: field}
}

func textFlag(field *string, name, usage, ifUnset string) cli.Flag {
	return &cli.StringFlag{Name: name, Usage: usage, DefaultText: ifUnset, Value: *field, Destination: field}
}

func boolFlag(field *bool, name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, Destination: field}
}

func seedFlag(field *uint64, usage, ifUnset string) cli.Flag {
	return &cli.Uint64Flag{Name: "seed", Usage: usage, DefaultText: ifUnset, Destination: field}
}

func fileFlag(name, usage string) cli.Flag {
	return &cli.StringFlag{Name: name, Usage: usage, TakesFile: true}
}

func threadsFlag() cli.Flag {
	return &cli.IntFlag{Name: "threads", Usage: "search on `N` threads", DefaultText: "all cores"}
}

// ifSet returns the value of a flag, or nil if it is not given.
func ifSet[T any](r *run, name string, value func(name string) T) *T {
	if !r.c.IsSet(name) {
		return nil
	}
	return new(value(name))
}
