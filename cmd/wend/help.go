package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/each"
	"example.com/wend/internal/notices"
	"example.com/wend/internal/suggest"
)

// help explains a verb, a puzzle, both or neither.
func (c *call) help(out console.Printer, topics []string) error {
	if len(topics) > 0 && topics[0] == "notices" {
		_, err := io.WriteString(out, notices.Text)
		return err
	}
	if len(topics) > 0 && topics[0] == "example" {
		return c.printExample(nil)
	}
	if len(topics) > 0 && slices.Contains(ownVerbs, topics[0]) {
		topics = nil // the overview says all that there is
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
			report.Record{}.With("verb", v.name).With("summary", v.summary).With("flags", about.flags.Names()).WriteLine(c.Out)
		}
	}
}

// jobs groups the verbs for the overview, with the main jobs first.
var jobs = []struct{ name, verbs string }{
	{"Draw", "graph serve"}, {"Solve", "solve count"}, {"Measure", "stats census"}, {"Check", "verify diff check"},
	{"Play", "play match generate"}, {"Learn", "list example help completion"},
}

// overview fits a screen of 80 by 24.
func overview(out console.Printer) {
	summaries := map[string]string{
		"list": "list the puzzles", "example": "print a script to start your own puzzle from",
		"help": "explain a verb or a puzzle, or show the notices", "completion": "print the completion script for bash, zsh or fish",
	}
	for _, v := range verbs() {
		summaries[v.name] = v.summary
	}
	out.Line("wend turns a puzzle's rules into its state graph, searches it and draws it.")
	out.Line("Usage: wend VERB PUZZLE [arguments] [flags]   (--help shows the flags)")
	out.Line("")
	section := func(heading string, lines ...string) {
		for _, line := range lines {
			out.Line("%-9s%s", heading, line)
			heading = ""
		}
	}
	for _, job := range jobs {
		section(job.name, each.Of(strings.Fields(job.verbs), func(name string) string { return fmt.Sprintf("%-12s%s", name, summaries[name]) })...)
	}
	var own, users []string
	for _, e := range entries() {
		if e.IsFile() || e.Runs {
			users = append(users, e.Name)
		} else {
			own = append(own, e.Name)
		}
	}
	section("Puzzles", strings.Join(own, " "), strings.Join(users, " "))
	section("Try", "wend graph hanoi --disks 4 -o hanoi.svg", "wend solve ladder cold warm", "wend graph ladder cold warm -o ladder.dot")
}

func (c *call) helpOn(out console.Printer) {
	if c.verb != nil && c.entry != nil && c.entry.refusal(c.verb) != "" {
		out.Line("%s does not work here: %s.", c.verb.name, c.entry.refusal(c.verb))
		out.Line("")
		c.verb = nil
	}
	verbName, puzzle := "", "PUZZLE [arguments]"
	if c.verb != nil {
		verbName = c.verb.name
	}
	if c.entry != nil {
		puzzle = c.entry.usage(verbName)
	}
	if verbName == "check" && (c.entry == nil || !c.entry.takesCommand()) {
		puzzle += " [MOVE...]"
	}
	if verbName == "diff" {
		puzzle = "OLD NEW"
	}
	out.Line("Usage: wend %s %s [flags]", cmp.Or(verbName, "VERB"), puzzle)
	out.Line("")
	if c.entry != nil {
		out.Line("%s: %s", c.entry.Name, c.entry.Summary)
	}
	examples := c.examples(verbName)
	if c.verb == nil {
		out.Line("verbs: %s", strings.Join(c.entry.verbs(), " "))
		c.verb = &verb{bind: func(*flags.Set, *entry) action { return nil }}
	} else {
		out.Line("%s: %s", c.verb.name, c.verb.summary)
	}
	writeExamples(out, examples)
	c.declare()
	c.flags.WriteHelp(out)
}

// examples returns those of the puzzle or, without one, the first of each built-in puzzle that the verb fits.
func (c *call) examples(verb string) (lines []string) {
	if c.entry != nil {
		return c.entry.exampleLines(verb)
	}
	for _, e := range entries() {
		if !e.IsFile() && !e.Runs && e.refusal(c.verb) == "" {
			lines = append(lines, e.exampleLines(verb)[0])
		}
	}
	return lines
}

func writeExamples(out console.Printer, lines []string) {
	out.Section("Examples:")
	for _, line := range lines {
		out.Line("  %s", line)
	}
}
