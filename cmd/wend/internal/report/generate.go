package report

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/catalog"
)

// Problem reports a new puzzle, in text as solve takes it: from a file, or as the words after the puzzle's name.
func Problem(p puzzles.Problem, kind catalog.Entry) Report {
	return Report{
		Data: func() Record { return problemData(p, kind) },
		Text: func(out console.Printer) {
			if p.Handout.Text != "" {
				for line := range strings.SplitSeq(p.Handout.Par+"\n"+p.Handout.Text+"\n", "\n") {
					out.Line("%s", line)
				}
				return
			}
			out.Line("%s%s", strings.Join(problemWords(p, kind), " "), remark(p, kind))
		},
	}
}

// remark gives par as a comment, and a ladder's words.
func remark(p puzzles.Problem, kind catalog.Entry) string {
	par := fmt.Sprint("  # par ", p.Solution.Len)
	switch {
	case p.About.Cumulative:
		return ""
	case p.About.HasCosts:
		return par + ", cost " + strconv.FormatFloat(roundCost(p.Solution.Cost), 'f', -1, 64)
	case kind.ByEnds:
		return par + ": " + strings.Join(stateNames(p.About, p.Solution), " ")
	}
	return par
}

func problemData(p puzzles.Problem, kind catalog.Entry) Record {
	r := Record{{"puzzle", p.Handout.Start}}
	if p.About.Cumulative {
		return r.With("solution", p.Solution.End().Label())
	}
	if kind.ByEnds {
		r = append(r, field{"from", p.Solution.Start.Label()}, field{"to", p.Solution.End().Label()})
	}
	if p.Handout.Options != nil {
		r = r.With("flags", optionWords(p.Handout.Options))
	}
	r = append(r.withIf(p.Handout.Text != "", "text", p.Handout.Text), solutionData(p.About, p.Solution)...)
	if p.Solutions > 0 {
		r = r.With("unique", p.Solutions == 1)
	}
	return r
}

func problemWords(p puzzles.Problem, kind catalog.Entry) []string {
	words := strings.Fields(p.Handout.Start)
	if kind.Arguments == "" {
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
