package main

import (
	"cmp"
	"context"
	"slices"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/puzzles"
)

func bindMatch(f *flags.Set, _ *entry) action {
	var games int
	var exact bool
	f.Number(&games, "games", 1, "play `N` games for each pairing (default 1,000, or 100 of a long game)")
	f.Toggle(&exact, "exact", "work the outcome out from the graph instead")
	seed := f.Seed("choose the games by this `NUMBER` (default: a new one, which is printed)")
	return func(ctx context.Context, c *call) (int, error) {
		named := c.request.Args
		c.request.Args = nil
		return ask(func(ctx context.Context, c *call, p subject) (report.Report, error) {
			about := p.Describe()
			if !about.IsGame() {
				return report.Report{}, puzzles.ErrNoGame
			}
			var m puzzles.Match
			if !exact {
				m.Games, m.Seed = cmp.Or(games, c.entry.games, 1000), seed.Get(c.Console)
				if !c.flags.Given("max-states") {
					c.limits.States = 0 // the default guards against an endless graph, not against many games
				}
			}
			var results []report.Pairing
			for _, m.Bots = range pairings(p.Puzzle, named) {
				score, err := p.Match(ctx, m, c.limits)
				if err != nil {
					return report.Report{}, err
				}
				results = append(results, report.Pairing{Match: m, Score: score})
			}
			for _, r := range report.Matches(about, results) {
				c.print(r)
			}
			return report.Report{}, nil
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
