package main

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wend/puzzles/catalog"
)

// An entry is a puzzle as the command line knows it.
type entry struct {
	catalog.Entry
	guide
}

func entries() (all []*entry) {
	for _, e := range catalog.Entries() {
		all = append(all, &entry{e, guides[e.Name]})
	}
	return all
}

func findEntry(name string) *entry {
	e, err := catalog.Find(name)
	if err != nil {
		return nil
	}
	return &entry{e, guides[e.Name]}
}

// puzzleNames lists the puzzles that are not files.
func puzzleNames() (names []string) {
	for _, e := range entries() {
		if !e.IsFile() {
			names = append(names, e.Name)
		}
	}
	return names
}

// mayBeGame is true of no puzzle in particular too, as in general help.
func (e *entry) mayBeGame() bool { return e == nil || e.IsGame || e.IsFile() }

// takesCommand reports whether all the puzzle's arguments are a command to run.
func (e *entry) takesCommand() bool { return e.Runs && !e.IsFile() }

// refusal says why a verb does not fit the puzzle, or returns "".
func (e *entry) refusal(v *verb) string {
	if v.name == "generate" && e.IsGame {
		return fmt.Sprintf("%s is a game, so it has no par to set puzzles by", e.Name)
	}
	if v.name == "match" && e.games == 0 {
		return fmt.Sprintf("%s is not a game, so it has no bots to match", e.Name)
	}
	return ""
}

// usage shows the puzzle with the arguments that a verb takes.
func (e *entry) usage(verb string) string {
	arguments := e.Arguments
	switch {
	case verb == "generate" && arguments != "":
		arguments = e.setFrom
	case verb == "check" && e.ByEnds:
		arguments = ""
	}
	return strings.TrimSpace(e.Name + " " + arguments)
}

// verbs lists the verbs that fit the puzzle.
func (e *entry) verbs() (names []string) {
	for _, v := range verbs() {
		if e.refusal(v) == "" {
			names = append(names, v.name)
		}
	}
	return names
}

// exampleLines returns the puzzle's examples of a verb, or of every verb if that is "".
func (e *entry) exampleLines(verb string) (lines []string) {
	examples := slices.DeleteFunc(slices.Clone(e.examples), func(example string) bool { return !strings.HasPrefix(example, verb) })
	switch {
	case len(examples) > 0:
	case verb == "check":
		examples = []string{"solve " + e.specimen + " | wend check " + e.specimen}
	case verb == "diff":
		examples = []string{"diff " + e.specimen + " " + e.specimen}
	case verb == "verify":
		examples = []string{"verify " + e.specimen + " --never goal | wend check " + e.specimen}
	default:
		examples = []string{verb + " " + e.specimen}
	}
	for _, example := range examples {
		if prelude, ok := preludes[strings.Fields(example)[1]]; ok {
			example = prelude + " && wend " + example
		}
		lines = append(lines, "wend "+example)
	}
	return lines
}
