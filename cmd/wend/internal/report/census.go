package report

import (
	"fmt"
	"slices"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
)

// Census reports the layers that were finished before any [Failure]. If it is cut, no more were asked for.
func Census(about puzzles.Description, layers []int64, cut bool, stopped Report) Report {
	var states int64
	for _, width := range layers {
		states += width
	}
	depth, widest := len(layers)-1, slices.Max(layers)
	summary := fmt.Sprintf("%s to a depth of %s; the widest layer has %s",
		english.Count(states, about.Noun), english.Number(depth), english.Number(widest))
	if cut {
		summary = fmt.Sprintf("%s within %s of the start; the widest layer has %s",
			english.Count(states, about.Noun), english.Count(depth, "move"), english.Number(widest))
	}
	data := Record{{"states", states}, {"depth", depth}, {"widest", widest}, {"layers", layers}}
	if stopped.Status != exit.Done {
		summary, data = "PARTIAL: so far "+summary, slices.Concat(stopped.Data(), Record{{"partial", true}}, data)
	}
	return Report{
		Status: stopped.Status,
		Data:   func() Record { return data },
		Text: func(out console.Printer) {
			out.Heading(about.Title, summary)
			out.Line("")
			barChart(out, layers)
		},
		Brief: func() string { return summary },
	}
}
