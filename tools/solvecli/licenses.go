package solvecli

import (
	"fmt"
	"strings"

	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func licenses() command {
	return command{
		usage: "print the notices of the baked word lists", noWords: true,
		help: "Example:\n   lexsolve licenses | less",
		do: func(r *run) error {
			type notice struct {
				Name   string `json:"name"`
				Words  int    `json:"words"`
				Notice string `json:"notice"`
			}
			var all []notice
			for _, d := range r.dicts {
				all = append(all, notice{d.Name, d.Dict.Len(), d.Notice})
			}
			if r.json {
				return cmdline.WriteJSON(r.c, map[string][]notice{"dictionaries": all})
			}
			fmt.Fprintln(r.out, "Lexbake's code is under the MIT licence. The word lists have their own terms.")
			for _, n := range all {
				fmt.Fprintf(r.out, "\n==== %s: %d words ====\n\n%s\n", n.Name, n.Words, strings.TrimSpace(n.Notice))
			}
			return nil
		},
	}
}
