package puzzles

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// appraise adds values, best moves and odds to a game's graph.
func (t *typed[S]) appraise(ctx context.Context, g *Graph, limits stategraph.Limits) error {
	const deepestEach = 2 // a look-ahead from every node must be quick
	game, states, depth := t.Space.Game, t.statesOf(g), min(t.Play.Depth, deepestEach)
	before, after := t.valuer(ctx, depth+min(depth, 1), limits), t.valuer(ctx, depth, limits)
	g.Values, g.best, g.odds = make([]float64, g.Len()), make([][]bool, g.Len()), make([][]float64, g.Len())
	if depth > 0 {
		g.Caption += fmt.Sprintf("; values are estimates that look %s ahead", english.Count(depth, "move"))
	}
	for node, s := range states {
		value, err := before(s)
		if err != nil {
			return err
		}
		g.Values[node] = value.Float
		if g.Degree(node) == 0 {
			continue
		}
		next, turn := t.Space.Next(nil, s), game.Turn(s)
		if turn == stategraph.Chance {
			g.odds[node] = game.Odds(s, next)
			continue
		}
		_, best, err := after.rate(next, signOf(turn))
		if err != nil {
			return err
		}
		g.best[node] = make([]bool, len(next))
		for _, move := range best {
			g.best[node][move] = true
		}
	}
	if g.Solution == nil {
		g.Solution = g.mainLine()
	}
	return nil
}

// mainLine follows best moves and the likeliest chances from the first node, as far as the graph goes.
func (g *Graph) mainLine() (line []stategraph.Arc) {
	for node := 0; len(line) < g.Len(); node = line[len(line)-1].To {
		arcs := slices.DeleteFunc(slices.Collect(g.Arcs(node)), func(a stategraph.Arc) bool { return !g.IsBest(a) && g.Odds(a) == 0 })
		if len(arcs) == 0 {
			break
		}
		line = append(line, slices.MaxFunc(arcs, func(a, b stategraph.Arc) int { return cmp.Compare(g.Odds(a), g.Odds(b)) }))
	}
	return line
}
