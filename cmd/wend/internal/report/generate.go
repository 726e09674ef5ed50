package report

import (
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/puzzles/catalog"
)

// Problem reports a new puzzle, in text as solve reads it from a file.
func Problem(p catalog.Problem) Report {
	if p.Spec.Name == "ladder" {
		return newLadder(p)
	}
	puzzle := strings.Join(p.Spec.Args, " ")
	return Report{
		Data: func() Record { return Record{{"puzzle", puzzle}, {"solution", strings.Join(p.Solution, " ")}} },
		Text: func(out console.Printer) { out.Line("%s", puzzle) },
	}
}

func newLadder(p catalog.Problem) Report {
	from, to, steps := p.Spec.Args[0], p.Spec.Args[1], len(p.Solution)-1
	return Report{
		Data: func() Record {
			return Record{{"from", from}, {"to", to}, {"length", steps}, {"path", p.Solution}, {"unique", p.Unique}}
		},
		Text: func(out console.Printer) {
			out.Line("%s %s  # par %d: %s", from, to, steps, strings.Join(p.Solution, " "))
		},
	}
}
