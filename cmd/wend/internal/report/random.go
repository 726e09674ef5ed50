package report

import (
	"strconv"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// WithRandomPlay adds its figures to a report. The chart, if it is not nil, has been drawn in the files.
func WithRandomPlay(r Report, about puzzles.Description, play *puzzles.RandomPlay, chart *puzzles.Graph, files []string) Report {
	var data Record
	var rows [][]string
	add := func(key, name string, v *stategraph.Value) {
		const longestShown = 40
		data, rows = data.With(key, v.Float), append(rows, []string{"  " + name, strconv.FormatFloat(v.Float, 'g', 9, 64), ""})
		if v.Exact == nil {
			return
		}
		exact := v.Exact.RatString()
		if data = data.With("exact_"+key, exact); !v.Exact.IsInt() && len(exact) <= longestShown {
			rows[len(rows)-1][2] = "exactly " + exact
		}
	}
	if play.Win != nil && len(about.Players) == 2 {
		add("win_chance", "chance that "+about.Players[0]+" wins", play.Win)
	} else if play.Win != nil {
		add("win_chance", "chance of winning", play.Win)
	}
	if play.Moves != nil {
		add("expected_moves", "expected moves", play.Moves)
	} else {
		rows = append(rows, []string{"  expected moves", "play may never stop"})
	}
	if chart != nil && chart.Lengths.Median >= 0 {
		data, rows = data.With("median_moves", chart.Lengths.Median), append(rows, []string{"  median moves", english.Number(chart.Lengths.Median)})
	}
	if chart != nil {
		data = data.With("files", files)
	}
	more := r
	more.Data = func() Record { return append(r.Data(), data...) }
	more.Text = func(out console.Printer) {
		r.Text(out)
		out.Section("Random play:")
		out.Table(rows)
		if chart != nil {
			out.Line("Drawn in %s.", english.And(files))
		}
	}
	return more
}
