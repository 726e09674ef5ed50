package peg

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A class is the parity of a position, which no jump changes. Label the
// diagonals 01, 10, 11, 01... in turn: any three holes in a line have one of
// each label, so changing all three keeps the exclusive-or of the pegs' labels.
// A square board has two sets of diagonals, and a class holds both results.
type class uint8

func classOf(c cell, triangular bool) class {
	falling := class(1 + (c.row+c.column)%3)
	if triangular {
		return falling
	}
	return falling<<2 | class(1+(c.row+2*c.column)%3)
}

func (g *game[P]) class(p P) (c class) {
	for _, h := range g.holes {
		if p.has(h.bit) {
			c ^= h.class
		}
	}
	return c
}

func (g *game[P]) obstacle(p P) string {
	c := g.class(p)
	var possible []string
	for i, h := range g.holes {
		if h.class == c {
			possible = append(possible, strconv.Itoa(i+1))
		}
	}
	const argument = "parity forbids it (colour the diagonals in threes: every jump flips the parity of all three colours)"
	switch {
	case len(possible) == 0:
		return argument + ", and no single peg matches this position"
	case g.finish != anywhere && g.holes[g.finish].class != c:
		return fmt.Sprintf("%s, so a last peg could stand only in hole %s", argument, english.Or(possible))
	}
	return ""
}

// sprawl returns a measure of how hard a position will be to finish. Pegs are
// easiest to clear when they keep together and near where the last must stand.
func (g *game[P]) sprawl() func(P) int {
	const perGap = 4
	mx, my := g.middle()
	if g.finish != anywhere {
		mx, my = g.point(g.holes[g.finish])
	}
	weights := make([]int, len(g.holes))
	for i, h := range g.holes {
		x, y := g.point(h)
		weights[i] = int(math.Round(4*math.Hypot(x-mx, y-my))) + perGap*2*len(g.directions())
	}
	return func(p P) (sprawl int) {
		for i := range g.holes {
			if h := &g.holes[i]; p.has(h.bit) {
				sprawl += weights[i]
				for _, n := range h.neighbours {
					if p.has(g.holes[n].bit) {
						sprawl -= perGap
					}
				}
			}
		}
		return sprawl
	}
}

// bestEnding finds a way to leave as few pegs as can be. Each number of pegs
// gets a bounded search, since a proof that it is out of reach can take hours.
func (g *game[P]) bestEnding(ctx context.Context, from P, limits stategraph.Limits, u *puzzles.UnsolvableError) {
	const effort = 500_000
	relaxed := *g
	relaxed.metric, relaxed.finish = Jumps, anywhere
	rules := relaxed.rules()
	fewest, proved := 1, true
	if g.finish == anywhere || relaxed.obstacle(from) != "" {
		fewest = 2
	}
	rules.Space.Starts, rules.Space.Goals, rules.Space.Fold, rules.Obstacle = []P{from}, nil, nil, nil
	for pegs := fewest; pegs <= from.count() && ctx.Err() == nil; pegs++ {
		rules.Space.Goal = func(p P) bool { return p.count() == pegs }
		ending, err := puzzles.New(rules).Solve(ctx, limits.Within(effort))
		if err == nil {
			u.Closest, u.Outcome = ending, "the best possible ending leaves "+english.Count(pegs, "peg")
			if !proved {
				u.Outcome = "the best ending found leaves " + english.Count(pegs, "peg")
			}
			return
		}
		if _, stopped := errors.AsType[*stategraph.LimitError](err); stopped {
			proved, pegs = false, pegs+pegs/2
		}
	}
}
