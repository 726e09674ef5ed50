package view

import (
	"context"
	"fmt"
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/internal/outline"
	"example.com/wend/stategraph"
)

// Outline merges the states of a whole graph that are equally far from the start and hang together.
func (s Source) Outline(ctx context.Context) (Cut, error) {
	origin := outline.OriginOf(s.Graph)
	shape := outline.Of(s.Graph, origin.Depths)
	if s.Coloring == nil && s.Solution != nil {
		s.Coloring = s.toGoal()
		if slices.Contains(s.ToGoal, stategraph.Unreachable) {
			s.Coloring = s.winnable()
		}
	}
	c, err := s.merge(ctx, Outline, shape.Part, len(shape.Level))
	if err != nil {
		return c, err
	}
	c.Flow, c.Merger.Span, c.Merger.Origin = diagram.Rightwards, shape.Span, s.nameOrigin(origin)
	left := s.Len()
	for i, level := range shape.Level {
		c.Depth, left = append(c.Depth, level*shape.Span), left-c.Merger.Lumps[i].States
	}
	c.Caption = s.Caption + ", in outline: a band is as wide as the " + s.Noun + "s that are equally far from " + c.Merger.Origin + " and hang together"
	if origin.Undirected {
		c.Caption += ", whichever way the edges point"
	}
	if left > 0 {
		c.Caption += fmt.Sprintf("; %s out of reach are left out", english.Number(left))
	}
	return c, nil
}

func (s Source) nameOrigin(origin outline.Origin) string {
	switch len(origin.Roots) {
	case 0:
		return "the start"
	case 1:
		const longest = 24
		if name := english.OneLine(s.label(origin.Roots[0])); len(name) <= longest {
			return name
		}
		return "the first " + s.Noun
	}
	return "the " + english.Count(len(origin.Roots), s.Noun) + " that nothing leads to"
}
