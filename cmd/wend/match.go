package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

func bindMatch(f *flagSet) action {
	var games int
	var exact bool
	f.number(&games, "games", 1, "play `N` games for each pairing (default 1,000, or 100 of a long game)")
	f.toggle(&exact, "exact", "work the outcome out from the graph instead")
	seed := f.wantSeed("choose the games by this `NUMBER` (default: a new one, which is printed)")
	return func(ctx context.Context, c *call) (int, error) {
		named := c.args
		c.args = nil
		return ask(func(ctx context.Context, c *call, p *puzzles.Puzzle) (report, error) {
			about := p.Describe()
			if !about.IsGame() {
				return report{}, puzzles.ErrNoGame
			}
			var m puzzles.Match
			if !exact {
				m.Games, m.Seed = cmp.Or(games, c.entry.games, 1000), seed.get(c)
			}
			var results []pairing
			for _, m.Bots = range pairings(p, named) {
				score, err := p.Match(ctx, m, c.limits)
				if err != nil {
					return report{}, err
				}
				results = append(results, pairing{m, score})
			}
			for _, r := range results {
				c.print(report{data: r.data})
			}
			return report{text: func(out printer) { out.matches(about, results) }}, nil
		})(ctx, c)
	}
}

// pairings returns the line-ups to play: the named bots, with every bot in any seat that is left.
func pairings(p *puzzles.Puzzle, named []string) [][]string {
	seats := len(p.Describe().Players)
	if seats == 1 && len(named) > 1 {
		return slices.Collect(slices.Chunk(named, 1))
	}
	if len(named) >= seats {
		return [][]string{named}
	}
	var all [][]string
	for _, bot := range p.Bots() {
		all = append(all, pairings(p, append(slices.Clip(named), bot))...)
	}
	return all
}

// A pairing is one line-up of bots, with its score.
type pairing struct {
	puzzles.Match
	puzzles.Score
}

// share writes a share of the games as their number or, if it is exact, as a fraction.
func (p pairing) share(v stategraph.Value) any {
	switch {
	case p.Games > 0:
		return int(math.Round(v.Float * float64(p.Games)))
	case v.Exact != nil:
		return v.Exact.RatString()
	}
	return v.Float
}

func (p pairing) data() record {
	r := record{{"bot", p.Bots[0]}}
	if len(p.Bots) == 2 {
		r = record{{"first", p.Bots[0]}, {"second", p.Bots[1]}, {"win", p.share(p.Win)}, {"draw", p.share(p.Draw)}, {"loss", p.share(p.Loss)}}
	}
	if r = append(r, field{"mean", p.Mean.Float}); p.Games > 0 {
		return append(r, field{"margin", p.Margin}, field{"games", p.Games}, field{"seed", p.Seed})
	} else if p.Mean.Exact != nil {
		return append(r, field{"exact", p.Mean.Exact.RatString()})
	}
	return r
}

func (p printer) matches(about puzzles.Description, results []pairing) {
	how := "worked out exactly"
	if games := results[0].Games; games > 0 {
		how = "from " + english.Count(games, "game") + " each"
	}
	if len(about.Players) == 1 {
		p.heading(about.Title, about.Stake+", "+how)
		p.line("")
		p.table(soloRows(results))
		return
	}
	p.heading(about.Title, fmt.Sprintf("wins, draws and losses for %s, %s", about.Players[0], how))
	p.line("")
	rows := [][]string{{about.Players[0], about.Players[1], "win", "draw", "loss"}}
	for _, r := range results {
		rows = append(rows, []string{r.Bots[0], r.Bots[1], fmt.Sprint(r.share(r.Win)), fmt.Sprint(r.share(r.Draw)), fmt.Sprint(r.share(r.Loss))})
	}
	if side := int(math.Sqrt(float64(len(results)))); side > 1 && side*side == len(results) && results[0].Games > 0 && results[side].Bots[0] != results[0].Bots[0] {
		rows = crossTable(rows, side)
	}
	p.table(rows)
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

func soloRows(results []pairing) [][]string {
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
