package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/wend/internal/suggest"
)

// completionScripts ask wend itself what may come next, so they never go out of date.
var completionScripts = map[string]string{
	"bash": `_wend() {
  COMPREPLY=($(wend completion -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _wend wend
`,
	"zsh": `_wend() {
  local -a offers
  offers=(${(f)"$(wend completion -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  compadd -a offers || _files
}
compdef _wend wend
`,
	"fish": `complete -c wend -a '(wend completion -- (commandline -opc)[2..] (commandline -ct | string collect --allow-empty) 2>/dev/null)'
`,
}

// complete prints a shell's script or, after "--", the ways to finish the last of some words.
func (c *call) complete(args []string) error {
	if len(args) > 1 && args[0] == "--" {
		typed, partial := args[1:len(args)-1], args[len(args)-1]
		for _, offer := range c.offers(typed, partial) {
			if strings.HasPrefix(offer, partial) {
				fmt.Fprintln(c.Out, offer)
			}
		}
		return nil
	}
	shell := strings.Join(args, " ")
	fmt.Fprint(c.Out, completionScripts[shell])
	return suggest.Check("shell", shell, slices.Sorted(maps.Keys(completionScripts)))
}

func (c *call) offers(typed []string, partial string) []string {
	switch {
	case len(typed) == 0:
		return append(verbNames(), ownVerbs...)
	case typed[0] == "example":
		return exampleNames()
	case len(typed) == 1 && typed[0] == "help":
		return append(verbNames(), puzzleNames()...)
	case len(typed) == 1 && findVerb(typed[0]) != nil:
		return puzzleNames()
	}
	if _, err := c.identify(typed); err != nil || !strings.HasPrefix(partial, "-") {
		return nil // the shell offers files
	}
	c.declare()
	return c.flags.Names()
}
