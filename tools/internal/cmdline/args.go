package cmdline

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"
)

// arrange does what urfave/cli cannot: it lets flags stand anywhere. It returns args in the
// order that the library needs: the commands, their flags, "--" and the arguments.
func arrange(root *cli.Command, args []string) ([]string, error) {
	cmd, path := root, []string{root.Name}
	var flags, plain []string
	help := false
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			plain, i = append(plain, args[i+1:]...), len(args)
		case arg == "-h" || arg == "--help" || arg == "-help" || arg == "help" && len(cmd.Subcommands) > 0:
			help = true
		case len(arg) > 1 && arg[0] == '-':
			if takesValue(cmd, strings.TrimLeft(arg, "-")) {
				if i++; i == len(args) {
					return nil, fmt.Errorf("%s needs a value; see '%s --help'", arg, strings.Join(path, " "))
				}
				arg += "=" + args[i]
			}
			flags = append(flags, arg)
		case len(cmd.Subcommands) == 0:
			plain = append(plain, arg)
		case cmd.Command(arg) == nil:
			return nil, fmt.Errorf("unknown command %q; %s", arg, choices(cmd, path))
		default:
			cmd, path = cmd.Command(arg), append(path, arg)
		}
	}
	switch {
	case help:
		return append(path, "--help"), nil
	case cmd == root && slices.Contains(flags, "--version"):
		return append(path, "--version"), nil
	case len(cmd.Subcommands) > 0:
		return nil, fmt.Errorf("a command is missing; %s", choices(cmd, path))
	}
	err := checkFlags(cmd, path, flags)
	return slices.Concat(path, flags, []string{"--"}, plain), err
}

// checkFlags refuses flags that are unknown, malformed or given twice, and rewrites each as name=value.
// It takes the other flags off the command, as they would cost urfave/cli a sixth of a short run.
func checkFlags(cmd *cli.Command, path, flags []string) error {
	given := map[cli.Flag]string{}
	for i, arg := range flags {
		name, value, hasValue := strings.Cut(arg, "=")
		f := findFlag(cmd, strings.TrimLeft(name, "-"))
		if f == nil && !hasValue && len(name) > 2 && takesValue(cmd, name[1:2]) && strings.Trim(name[2:], "0123456789") == "" {
			f, name, value = findFlag(cmd, name[1:2]), name[:2], name[2:] // -k2
		} else if !hasValue {
			value = "true"
		}
		if f == nil {
			return fmt.Errorf("unknown flag %s; see '%s --help', or put -- before an argument that starts with -", name, strings.Join(path, " "))
		}
		value, err := cleanValue(f, value)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		_, repeats := f.(*cli.StringSliceFlag)
		if earlier, ok := given[f]; ok && !repeats && earlier != value {
			return fmt.Errorf("%s is given twice, as %q and as %q; give it once", name, earlier, value)
		}
		given[f], flags[i] = value, name+"="+value
	}
	cmd.Flags = slices.DeleteFunc(cmd.Flags, func(f cli.Flag) bool {
		_, isGiven := given[f]
		return !isGiven && !hasDefault(f)
	})
	return nil
}

// hasDefault reports whether f has a value when it is not given. Every switch starts off.
func hasDefault(f cli.Flag) bool {
	value := f.(cli.DocGenerationFlag).GetValue()
	return value != "" && value != "0" && value != "0s"
}

func choices(cmd *cli.Command, path []string) string {
	var names []string
	for _, sub := range cmd.VisibleCommands() {
		names = append(names, sub.Name)
	}
	parent := strings.Join(path, " ")
	return fmt.Sprintf("%s has %s. See '%s --help'", parent, strings.Join(names, ", "), parent)
}

func findFlag(cmd *cli.Command, name string) cli.Flag {
	for _, f := range cmd.Flags {
		if slices.Contains(f.Names(), name) {
			return f
		}
	}
	return nil
}

// Dashed returns a flag's name as it is typed: -k or --limit.
func Dashed(name string) string { return "--"[:min(2, len(name))] + name }

// takesValue looks below cmd too, as a flag may stand before its command.
func takesValue(cmd *cli.Command, name string) bool {
	if f := findFlag(cmd, name); f != nil {
		_, isSwitch := f.(*cli.BoolFlag)
		return !isSwitch
	}
	return slices.ContainsFunc(cmd.Subcommands, func(sub *cli.Command) bool { return takesValue(sub, name) })
}

// cleanValue checks a value, as package flag would say only "parse error" of a bad one.
// It drops a number's leading zeros, as that package would read 010 as 8.
func cleanValue(f cli.Flag, value string) (string, error) {
	switch f.(type) {
	case *cli.IntFlag, *cli.Int64Flag:
		n, err := strconv.ParseInt(value, 10, 64)
		if err != nil {
			return "", fmt.Errorf("%q is not a whole number in range", value)
		}
		return strconv.FormatInt(n, 10), nil
	case *cli.Uint64Flag:
		n, err := strconv.ParseUint(value, 10, 64)
		if err != nil {
			return "", fmt.Errorf("%q is not a whole number, 0 or more", value)
		}
		return strconv.FormatUint(n, 10), nil
	case *cli.Float64Flag:
		if n, err := strconv.ParseFloat(value, 64); err != nil || math.IsNaN(n) {
			return "", fmt.Errorf("%q is not a number, such as 50 or 2.5", value)
		}
	case *cli.DurationFlag:
		if _, err := time.ParseDuration(value); err != nil {
			return "", fmt.Errorf("%q is not a time with its unit, such as 30s or 5m", value)
		}
	}
	return value, nil
}

// Args checks that the command has from least to most arguments; most is -1
// for any number.
func Args(c *cli.Context, least, most int) error {
	usage := strings.TrimSpace(c.Command.HelpName + " " + c.Command.ArgsUsage)
	if c.NArg() < least {
		return fmt.Errorf("an argument is missing: %s", usage)
	}
	if most >= 0 && c.NArg() > most {
		return fmt.Errorf("%q is one argument too many: %s", c.Args().Get(most), usage)
	}
	return nil
}
