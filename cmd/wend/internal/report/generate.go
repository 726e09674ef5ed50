package report

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles/catalog"
)

// Problem reports a new puzzle, in text as solve takes it: from a file, or as the words after the puzzle's name.
func Problem(p catalog.Problem) Report {
	return Report{
		Data: func() Record { return problemData(p) },
		Text: func(out console.Printer) {
			out.Line("%s%s", strings.Join(problemWords(p), " "), remark(p))
		},
	}
}

// remark gives par as a comment, and a ladder's words.
func remark(p catalog.Problem) string {
	par := fmt.Sprint("  # par ", p.Solution.Len)
	switch {
	case p.About.Cumulative:
		return ""
	case p.About.HasCosts:
		return par + ", cost " + strconv.FormatFloat(roundCost(p.Solution.Cost), 'f', -1, 64)
	case isLadder(p):
		return par + ": " + strings.Join(stateNames(p.About, p.Solution), " ")
	}
	return par
}

// isLadder reports whether a puzzle is given by both of its ends.
func isLadder(p catalog.Problem) bool { return len(p.Spec.Args) == 2 }

func problemData(p catalog.Problem) Record {
	r := Record{{"puzzle", p.Handout.Start}}
	if p.About.Cumulative {
		return r.With("solution", p.Solution.End().Label())
	}
	if isLadder(p) {
		r = append(r, field{"from", p.Spec.Args[0]}, field{"to", p.Spec.Args[1]})
	}
	if p.Handout.Options != nil {
		r = r.With("flags", optionWords(p.Handout.Options))
	}
	r = append(r, solutionData(p.About, p.Solution)...)
	if p.Solutions > 0 {
		r = r.With("unique", p.Solutions == 1)
	}
	return r
}

func problemWords(p catalog.Problem) []string {
	words := p.Spec.Args
	if words == nil {
		words = []string{"--from", quoted(p.Handout.Start)}
	}
	for _, word := range optionWords(p.Handout.Options) {
		words = append(words[:len(words):len(words)], quoted(word))
	}
	return words
}

func optionWords(options []string) (words []string) {
	for _, option := range options {
		name, value, _ := strings.Cut(option, " ")
		words = append(words, "--"+name, value)
	}
	return words
}

var plainWord = lazy.Regexp(`^[\pL\pN_./,:=+-]+$`)

// quoted writes a word so that a POSIX shell leaves it whole.
func quoted(word string) string {
	if plainWord().MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
