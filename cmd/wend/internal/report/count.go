package report

import (
	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
)

// Count reports the number of solutions, or of ways to play.
func Count(about puzzles.Description, tally puzzles.Tally) Report {
	return Report{
		Data: func() Record { return tallyData(tally) },
		Text: func(out console.Printer) {
			out.Heading(about.Title, tallyText(about, tally))
			writeRemarks(out, tally.Facts)
		},
		Brief: func() string { return tallyText(about, tally) },
	}
}

func tallyData(tally puzzles.Tally) Record {
	r := Record{{"count", tally.Count.String()}}
	if tally.AtLeast {
		r = append(r, field{"at_least", true})
	}
	return r.withFacts(tally.Facts)
}

func tallyText(about puzzles.Description, tally puzzles.Tally) string {
	count := english.Count(tally.Count, about.Best()+" solution")
	if about.Cumulative { // all are equally long
		count = english.Count(tally.Count, "solution")
	}
	if about.IsGame() {
		count = english.Count(tally.Count, "way") + " to play"
	}
	if tally.AtLeast {
		return "at least " + count
	}
	return count
}
