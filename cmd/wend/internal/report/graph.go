package report

import (
	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
)

// Drawn reports the files, if any, that a graph was written to.
func Drawn(g *puzzles.Graph, files []string) Report {
	return Report{
		Data: func() Record {
			return Record{{"states", g.Len()}, {"edges", g.LinkCount()}, {"files", append([]string{}, files...)}, {"view", g.View}}
		},
		Text: func(out console.Printer) {
			if files != nil {
				out.Line("Wrote %s. %s.", english.Some(files, 8), g.Caption)
			}
		},
	}
}

// Serving reports where the live explorer is.
func Serving(url string) Report {
	return Report{
		Data: func() Record { return Record{{"url", url}} },
		Text: func(out console.Printer) { out.Line("Serving at %s until Ctrl-C.", url) },
	}
}
