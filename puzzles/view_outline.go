package puzzles

import (
	"context"
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/internal/outline"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Outline merges the states of a whole graph that are equally far from the start and hang together.
func (g *Graph) Outline(ctx context.Context) (*Graph, error) {
	origin := outline.OriginOf(g.Digraph)
	shape := outline.Of(g.Digraph, origin.Depths)
	coloring := g.Coloring
	if coloring == nil && g.Solution != nil {
		coloring = g.byMovesToGoal(g.ToGoal)
		if slices.Contains(g.ToGoal, stategraph.Unreachable) {
			coloring = byOutcome(g.ToGoal)
		}
	}
	c, err := g.merge(ctx, OutlineView, shape.Part, len(shape.Level), coloring)
	if err != nil {
		return c, err
	}
	c.Flow, c.Partition.Span, c.Partition.Origin = picture.Rightwards, shape.Span, g.nameOrigin(origin)
	left := g.Len()
	for i, level := range shape.Level {
		c.Depth, left = append(c.Depth, level*shape.Span), left-c.Partition.Blocks[i].States
	}
	c.Caption = g.Caption + ", in outline: a band is as wide as the " + g.Noun + "s that are equally far from " + c.Partition.Origin + " and hang together"
	if origin.Undirected {
		c.Caption += ", whichever way the edges point"
	}
	if left > 0 {
		c.Caption += fmt.Sprintf("; %s out of reach are left out", english.Number(left))
	}
	return c, nil
}

func (g *Graph) nameOrigin(origin outline.Origin) string {
	switch len(origin.Roots) {
	case 0:
		return "the start"
	case 1:
		const longest = 24
		if name := english.OneLine(g.Label(origin.Roots[0])); len(name) <= longest {
			return name
		}
		return "the first " + g.Noun
	}
	return "the " + english.Count(len(origin.Roots), g.Noun) + " that nothing leads to"
}

// RootDepths returns each node's distance from the start or, in a graph that has none, from the roots that reach most of it.
func (g *Graph) RootDepths() []int { return outline.OriginOf(g.Digraph).Depths }
