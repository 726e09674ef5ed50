package report

import (
	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
)

// Drawn reports the files, if any, that a graph was written to, and the layout, if any, that placed it.
func Drawn(g *puzzles.Graph, files []string, layout string) Report {
	return Report{
		Data: func() Record {
			r := Record{{"states", g.Len()}, {"edges", g.LinkCount()}, {"files", append([]string{}, files...)}, {"view", g.View}}
			if layout != "" {
				r = r.With("layout", layout)
			}
			return r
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
