// Package flags declares, parses and explains a command line's flags. It is the
// only package that imports pflag.
package flags

import (
	"slices"
	"strings"
	"sync"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/option"
	"example.com/wend/puzzles/note"
)

// A Set is a command line's flags, in sections for help. They are declared as
// options are. Two that have one name are one flag, which sets both.
type Set struct {
	option.List
	sections []section
	given    map[string]bool
}

type section struct {
	title string
	begin int // in the list
}

// shorthands are the one-letter forms, by flag.
var shorthands = map[string]string{"out": "o"}

// Section begins a section, which the flags declared next belong to.
func (f *Set) Section(title string) { f.sections = append(f.sections, section{title, len(f.List)}) }

// Has reports whether a flag has been declared.
func (f *Set) Has(name string) bool {
	_, ok := f.Find(name)
	return ok
}

// Given reports whether the command line gave a flag.
func (f *Set) Given(name string) bool { return f.given[name] }

// TakesValue reports whether an argument is a flag whose value comes next.
func (f *Set) TakesValue(arg string) bool {
	o, _ := f.Find(strings.TrimPrefix(arg, "--"))
	return o.Placeholder != ""
}

// Names lists the flags, with their dashes, in order.
func (f *Set) Names() (names []string) {
	for _, o := range f.List {
		names = append(names, "--"+o.Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// WriteHelp lists the flags by section.
func (f *Set) WriteHelp(out console.Printer) {
	listed := map[string]bool{}
	for i, s := range f.sections {
		end := len(f.List)
		if i+1 < len(f.sections) {
			end = f.sections[i+1].begin
		}
		heading := sync.OnceFunc(func() { out.Section(s.title + ":") })
		for _, o := range f.List[s.begin:end] {
			if !listed[o.Name] {
				listed[o.Name] = true
				heading()
				out.Line("  %-19s %s", synopsis(o), o.Usage)
			}
		}
	}
}

func synopsis(o option.Option) string {
	text := strings.TrimSpace("--" + o.Name + " " + o.Placeholder)
	if short, ok := shorthands[o.Name]; ok {
		return "-" + short + ", " + text
	}
	return text
}

// Spell returns a note with the flags for the options that it points to, if any.
func Spell(n note.Note) string {
	if n.Option == "" {
		return n.Text
	}
	return n.Text + " (--" + strings.Join(n.Options(), " or --") + ")"
}
