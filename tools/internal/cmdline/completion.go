package cmdline

import (
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"
)

// completeArg starts the call that the shell scripts make: the words typed so
// far follow it, the last one unfinished.
const completeArg = "__complete"

// The scripts fall back to file names when the program offers nothing.
const (
	bashScript = `_NAME_complete() {
	local IFS=$'\n'
	COMPREPLY=($("${1/#\~/$HOME}" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _NAME_complete NAME
`
	zshScript = `#compdef NAME
_NAME_complete() {
	local -a found
	found=(${(f)"$(${~words[1]} __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
	if (( $#found )); then compadd -a found; else compset -P '--*='; _files; fi
}
compdef _NAME_complete NAME
`
	fishScript = `complete -c NAME -a '(NAME __complete (commandline -opc)[2..] (commandline -ct | string collect -a))'
`
)

func completionCommand(app *cli.App) *cli.Command {
	return &cli.Command{
		Name:        "completion",
		Usage:       "print a shell's completion script",
		ArgsUsage:   "bash|zsh|fish",
		Description: "Example:\n   eval \"$(" + app.Name + " completion bash)\"",
		Action: func(c *cli.Context) error {
			if err := Args(c, 1, 1); err != nil {
				return err
			}
			script, ok := map[string]string{"bash": bashScript, "zsh": zshScript, "fish": fishScript}[c.Args().First()]
			if !ok {
				return fmt.Errorf("unknown shell %q: use bash, zsh or fish", c.Args().First())
			}
			fmt.Fprint(c.App.Writer, strings.ReplaceAll(script, "NAME", app.Name))
			return nil
		},
	}
}

// complete prints the commands or flags that the last of words can become.
func complete(w io.Writer, cmd *cli.Command, words []string) {
	if len(words) == 0 {
		return
	}
	for _, word := range words[:len(words)-1] {
		if sub := cmd.Command(word); sub != nil {
			cmd = sub
		}
	}
	partial := words[len(words)-1]
	var offers []string
	if strings.HasPrefix(partial, "-") {
		for _, f := range cmd.VisibleFlags() {
			for _, name := range f.Names() {
				offers = append(offers, Dashed(name))
			}
		}
		offers = append(offers, "--help")
	}
	for _, sub := range cmd.VisibleCommands() {
		offers = append(offers, sub.Name)
	}
	for _, offer := range offers {
		if strings.HasPrefix(offer, partial) {
			fmt.Fprintln(w, offer)
		}
	}
}
