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

// arrange returns args as urfave/cli needs them: the commands, their flags,
// "--" and the arguments. It refuses unknown commands and flags, and takes unused flags off the command.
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
			flags = append(flags, arg)
			name, _, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
			if !hasValue && takesValue(cmd, name) {
				if i++; i == len(args) {
					return nil, fmt.Errorf("%s needs a value; see '%s --help'", arg, strings.Join(path, " "))
				}
				flags[len(flags)-1] += "=" + args[i]
			}
		case len(cmd.Subcommands) > 0:
			sub := cmd.Command(arg)
			if sub == nil {
				return nil, fmt.Errorf("unknown command %q; %s", arg, choices(cmd, path))
			}
			cmd, path = sub, append(path, sub.Name)
		default:
			plain = append(plain, arg)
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
	var given []cli.Flag
	for i, arg := range flags {
		name, value, hasValue := strings.Cut(arg, "=")
		f := findFlag(cmd, strings.TrimLeft(name, "-"))
		if f == nil && !hasValue && len(name) > 2 && takesValue(cmd, name[1:2]) && isNumber(name[2:]) {
			f, name, value, hasValue = findFlag(cmd, name[1:2]), name[:2], name[2:], true // -k2
		}
		if f == nil {
			return nil, fmt.Errorf("unknown flag %s; see '%s --help', or put -- before an argument that starts with -",
				name, strings.Join(path, " "))
		}
		if given = append(given, f); hasValue {
			value, err := cleanValue(f, value)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			flags[i] = name + "=" + value
		}
		_, repeats := f.(*cli.StringSliceFlag)
		if earlier := flags[slices.Index(given, f)]; !repeats && valueOf(earlier) != valueOf(flags[i]) {
			return nil, fmt.Errorf("%s is given twice, as %q and as %q; give it once", name, valueOf(earlier), valueOf(flags[i]))
		}
	}
	// Flags that play no part would cost urfave/cli a sixth of a short run.
	cmd.Flags = slices.DeleteFunc(cmd.Flags, func(f cli.Flag) bool { return !slices.Contains(given, f) && !hasDefault(f) })
	return slices.Concat(path, flags, []string{"--"}, plain), nil
}

// valueOf returns the value in --name=value, or that of a switch.
func valueOf(arg string) string {
	_, value, _ := strings.Cut(arg+"=true", "=")
	return strings.TrimSuffix(value, "=true")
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
		if hasName(f, name) {
			return f
		}
	}
	return nil
}

func hasName(f cli.Flag, name string) bool { return slices.Contains(f.Names(), name) }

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

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// cleanValue returns a value as package flag must get it, which reads 010 as 8,
// or says what kind the flag wants, where package flag says "parse error".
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
