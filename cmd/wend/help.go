package main

import (
	"cmp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/ladder"
)

// version is set by the release build. Otherwise the module's version stands in.
var version string

// ownVerbs take no puzzle.
var ownVerbs = []string{"list", "example", "completion", "help"}

// answerAboutItself handles the command lines that concern wend and not a puzzle.
func (c *call) answerAboutItself(args []string) (handled bool, err error) {
	if len(args) > 0 && args[0] == "completion" {
		return true, c.complete(args[1:])
	}
	if end := slices.Index(args, "--"); end >= 0 {
		args = args[:end]
	}
	has := func(flag string) bool { return slices.Contains(args, flag) }
	words := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return strings.HasPrefix(arg, "-") })
	first := append(words, "")[0]
	out := printer{c.out, c.style}
	switch c.json = has("--json"); {
	case has("--version") || first == "version":
		c.printVersion()
	case first == "list":
		c.listPuzzles()
	case first == "example" && !has("--help"):
		err = c.printExample(words[1:])
	case first == "help":
		err = c.help(out, words[1:])
	case len(args) == 0 || has("--help") || has("-h"):
		err = c.help(out, words)
	default:
		return false, nil
	}
	return true, err
}

func (c *call) printVersion() {
	name := version
	if info, ok := debug.ReadBuildInfo(); ok {
		name = cmp.Or(name, info.Main.Version)
	}
	c.print(report{
		data: func() record { return record{{"version", name}} },
		text: func(out printer) { out.line("wend %s", name) },
	})
}

func (c *call) listPuzzles() {
	var rows [][]string
	for _, e := range table {
		rows = append(rows, []string{e.name, e.summary, e.exampleLines("")[0]})
		c.print(report{data: func() record {
			return record{{"name", e.name}, {"summary", e.summary}, {"verbs", e.verbs()}, {"examples", e.exampleLines("")}}
		}})
	}
	c.print(report{text: func(out printer) {
		for _, row := range rows {
			out.line("%-11s %s", row[0], row[1])
			out.line("%-11s   %s", "", row[2])
		}
	}})
}

// help explains a verb, a puzzle, both or neither.
func (c *call) help(out printer, topics []string) error {
	if len(topics) > 0 && topics[0] == "notices" {
		_, err := out.Write([]byte("wend is under the MIT licence. Its built-in word list is drawn from SCOWL.\n\n" + ladder.Notice()))
		return err
	}
	if len(topics) > 0 && topics[0] == "example" {
		return c.printExample(nil)
	}
	for _, topic := range topics[:min(2, len(topics))] {
		c.verb, c.entry = cmp.Or(c.verb, findVerb(topic)), cmp.Or(c.entry, findEntry(topic))
	}
	switch {
	case len(topics) > 0 && c.verb == nil && c.entry == nil:
		return suggest.Unknown("topic", topics[0], append(verbNames(), puzzleNames()...))
	case c.json:
		c.printHelpData()
	case len(topics) == 0:
		overview(out)
	default:
		c.helpOn(out)
	}
	return nil
}

func (c *call) printHelpData() {
	for _, v := range verbs() {
		if c.verb == nil || c.verb.name == v.name {
			about := call{verb: v, entry: c.entry}
			about.declare()
			record{{"verb", v.name}, {"summary", v.summary}, {"flags", about.flags.names()}}.writeLine(c.out)
		}
	}
}

func overview(out printer) {
	out.line("wend turns a puzzle's rules into its state graph, searches it and draws it.")
	out.section("Usage: wend VERB PUZZLE [arguments] [flags]")
	var rows [][]string
	for _, v := range verbs() {
		rows = append(rows, []string{"  " + v.name, v.summary})
	}
	out.section("Verbs:")
	out.table(append(rows, []string{"  list", "list the puzzles"},
		[]string{"  example", "print an example script, to start your own puzzle from"},
		[]string{"  completion", "print the completion script for bash, zsh or fish"},
		[]string{"  help", "explain a verb or a puzzle, or show the notices"}))
	var names, examples []string
	for _, e := range table {
		names, examples = append(names, e.name), append(examples, "wend "+e.examples[0])
	}
	out.section("Puzzles: " + strings.Join(names, " "))
	out.examples(examples[:3])
	out.section(`"wend VERB PUZZLE --help" shows the flags, with more examples.`)
}

func (c *call) helpOn(out printer) {
	verbName, puzzle, examples := "VERB", "PUZZLE [arguments]", []string(nil)
	if c.verb != nil {
		verbName = c.verb.name
	}
	if c.entry != nil {
		puzzle = c.entry.usage(verbName)
		examples = c.entry.exampleLines(verbName)
	} else {
		for _, e := range table {
			if fitting := e.exampleLines(verbName); e.prelude == "" && strings.HasPrefix(fitting[0], "wend "+verbName) {
				examples = append(examples, fitting[0])
			}
		}
	}
	if verbName == "check" {
		puzzle += " [MOVE...]"
	}
	out.line("Usage: wend %s %s [flags]", verbName, puzzle)
	out.line("")
	if c.entry != nil {
		out.line("%s: %s", c.entry.name, c.entry.summary)
	}
	if c.verb == nil {
		out.line("verbs: %s", strings.Join(c.entry.verbs(), " "))
		c.verb = &verb{bind: func(*flagSet) action { return nil }}
	} else {
		out.line("%s: %s", c.verb.name, c.verb.summary)
	}
	out.examples(examples)
	c.declare()
	for _, section := range c.flags.sections {
		out.flags(section)
	}
}

// exampleLines returns the puzzle's examples of a verb or, if it has none, all of them.
func (e *entry) exampleLines(verb string) []string {
	var fitting, all []string
	for _, example := range e.examples {
		line := "wend " + example
		if e.prelude != "" {
			line = "wend " + e.prelude + " && " + line
		}
		if all = append(all, line); strings.HasPrefix(example, verb+" ") {
			fitting = append(fitting, line)
		}
	}
	if fitting == nil {
		return all
	}
	return fitting
}

func (p printer) section(heading string) {
	p.line("")
	p.line("%s", heading)
}

func (p printer) examples(lines []string) {
	p.section("Examples:")
	for _, line := range lines {
		p.line("  %s", line)
	}
}

func (p printer) flags(section flagSection) {
	if len(section.flags) == 0 {
		return
	}
	p.section(section.title + " flags:")
	for _, flag := range section.flags {
		value, usage := pflag.UnquoteUsage(flag)
		name := "--" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		if flag.NoOptDefVal == "" {
			name += " " + value
		}
		p.line("  %-18s %s", name, usage)
	}
}
