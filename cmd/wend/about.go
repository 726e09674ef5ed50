package main

import (
	"cmp"
	"io/fs"
	"runtime/debug"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/program"
	"example.com/wend/puzzles/script"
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
	out := c.To(c.Out)
	c.json = has("--json")
	switch {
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
	c.print(report.Report{
		Data: func() report.Record { return report.Record{}.With("version", name) },
		Text: func(out console.Printer) { out.Line("wend %s", name) },
	})
}

func (c *call) listPuzzles() {
	var rows [][]string
	for _, e := range entries() {
		rows = append(rows, []string{e.Name, e.Summary, e.exampleLines("")[0]})
		c.print(report.Report{Data: func() report.Record {
			return report.Record{}.With("name", e.Name).With("summary", e.Summary).With("verbs", e.verbs()).With("examples", e.exampleLines(""))
		}})
	}
	c.print(report.Report{Text: func(out console.Printer) {
		for _, row := range rows {
			out.Line("%-11s %s", row[0], row[1])
			out.Line("%-11s   %s", "", row[2])
		}
	}})
}

// exampleNames lists the scripts, without their extension, and then the Python files.
func exampleNames() []string {
	names, _ := fs.Glob(script.Examples(), "*.star") // the patterns are valid
	for i, file := range names {
		names[i] = strings.TrimSuffix(file, ".star")
	}
	python, _ := fs.Glob(program.Examples(), "*.py")
	return append(names, python...)
}

func readExample(name string) ([]byte, error) {
	if strings.HasSuffix(name, ".py") {
		return fs.ReadFile(program.Examples(), name)
	}
	return fs.ReadFile(script.Examples(), name+".star")
}

// printExample prints the example script that is named, or else lists them.
func (c *call) printExample(named []string) error {
	names := exampleNames()
	if len(named) > 0 {
		names = []string{strings.TrimSuffix(named[0], ".star")}
	}
	for _, name := range names {
		source, err := readExample(name)
		if err != nil {
			return suggest.Unknown("example", name, exampleNames())
		}
		summary, _, _ := strings.Cut(strings.TrimPrefix(string(source), "# "), "\n")
		c.print(report.Report{
			Data: func() report.Record {
				return report.Record{}.With("name", name).With("summary", summary).With("source", string(source))
			},
			Text: func(out console.Printer) {
				if len(named) == 0 {
					out.Line("%-13s %s", name, summary)
				} else {
					_, _ = out.Write(source) // the console remembers a failure
				}
			},
		})
	}
	return nil
}
