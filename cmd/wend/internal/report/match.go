package report

import (
	"fmt"
	"math"
	"slices"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A Pairing is one line-up of bots, with its score.
type Pairing struct {
	puzzles.Match
	puzzles.Score
}

// Matches reports a line of JSON for each pairing, and one table for them all.
func Matches(about puzzles.Description, results []Pairing) (reports []Report) {
	for _, r := range results {
		reports = append(reports, Report{Data: r.data})
	}
	return append(reports, Report{Text: func(out console.Printer) { writeMatches(out, about, results) }})
}

// share writes a share of the games as their number or, if it is exact, as a fraction.
func (p Pairing) share(v stategraph.Value) any {
	switch {
	case p.Games > 0:
		return int(math.Round(v.Float * float64(p.Games)))
	case v.Exact != nil:
		return v.Exact.RatString()
	}
	return v.Float
}

func (p Pairing) data() Record {
	r := Record{{"bot", p.Bots[0]}}
	if len(p.Bots) == 2 {
		r = Record{{"first", p.Bots[0]}, {"second", p.Bots[1]}, {"win", p.share(p.Win)}, {"draw", p.share(p.Draw)}, {"loss", p.share(p.Loss)}}
	}
	r = append(r, field{"mean", p.Mean.Float})
	if p.Games > 0 {
		return append(r, field{"margin", p.Margin}, field{"games", p.Games}, field{"seed", p.Seed})
	} else if p.Mean.Exact != nil {
		return append(r, field{"exact", p.Mean.Exact.RatString()})
	}
	return r
}

func writeMatches(out console.Printer, about puzzles.Description, results []Pairing) {
	how := "worked out exactly"
	if games := results[0].Games; games > 0 {
		how = "from " + english.Count(games, "game") + " each"
	}
	if len(about.Players) == 1 {
		out.Heading(about.Title, about.Stake+", "+how)
		out.Line("")
		out.Table(soloRows(results))
		return
	}
	out.Heading(about.Title, fmt.Sprintf("wins, draws and losses for %s, %s", about.Players[0], how))
	out.Line("")
	rows := [][]string{{about.Players[0], about.Players[1], "win", "draw", "loss"}}
	for _, r := range results {
		rows = append(rows, []string{r.Bots[0], r.Bots[1], fmt.Sprint(r.share(r.Win)), fmt.Sprint(r.share(r.Draw)), fmt.Sprint(r.share(r.Loss))})
	}
	if side := int(math.Sqrt(float64(len(results)))); side > 1 && side*side == len(results) && results[0].Games > 0 && results[side].Bots[0] != results[0].Bots[0] {
		rows = crossTable(rows, side)
	}
	out.Table(rows)
}

// crossTable folds a row for each pairing into a row for each first player.
func crossTable(rows [][]string, side int) [][]string {
	table := [][]string{{rows[0][0] + ` \ ` + rows[0][1]}}
	for group := range slices.Chunk(rows[1:], side) {
		table[0] = append(table[0], group[0][0])
		line := []string{group[0][0]}
		for _, row := range group {
			line = append(line, row[2]+"/"+row[3]+"/"+row[4])
		}
		table = append(table, line)
	}
	return table
}

func soloRows(results []Pairing) [][]string {
	rows := [][]string{{"bot", "mean", "95% confidence"}}
	for _, r := range results {
		row := []string{r.Bots[0], english.Rounded(r.Mean.Float), english.Rounded(r.Mean.Float-r.Margin) + " to " + english.Rounded(r.Mean.Float+r.Margin)}
		if r.Games == 0 {
			rows[0][2], row[1], row[2] = "", decimal(r.Mean.Float), ""
		}
		if r.Mean.Exact != nil {
			row[2] = r.Mean.Exact.RatString()
		}
		rows = append(rows, row)
	}
	return rows
}
