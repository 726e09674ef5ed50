package report

import (
	"slices"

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

// Panel gives the figures by which a graph may be put in order on a sheet.
func Panel(g *puzzles.Graph) Report {
	par, _, isSolved := parOf(g)
	data := Record{{"states", g.Len()}, {"edges", g.LinkCount()}}.withIf(isSolved && g.Values == nil, "par", par)
	if g.Values != nil {
		data = data.With("value", g.Values[0])
	}
	return Report{Data: func() Record { return data }}
}

// Sheet reports the files that a batch was drawn in.
func Sheet(answers []Answer, files []string) Report {
	r := Report{Text: func(out console.Printer) { out.Line("Wrote %s.", english.Some(files, 8)) }}
	for _, a := range answers {
		r.Parts = append(r.Parts, Report{Data: func() Record {
			return slices.Concat(Record{{"sweep", a.settings()}}, a.lines[0], Record{{"files", files}})
		}})
	}
	return r
}
