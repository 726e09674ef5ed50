package puzzles

import (
	"fmt"
	"math"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// Subset returns the graph of the nodes that keep accepts, in the same order, with
// all that is known of them: their distances and colours, and their part of the solution.
func (g *Graph) Subset(keep func(node int) bool) *Graph {
	sub := g.subset(g.View, keep)
	sub.Caption = fmt.Sprintf("%s of %s; the rest are left out", english.Number(sub.Len()), english.Count(g.Len(), g.Noun))
	sub.isSubset = true
	return sub
}

func (g *Graph) subset(kind ViewKind, keep func(node int) bool) *Graph {
	graph, kept := g.Subgraph(keep)
	number := func(node int) int {
		if at, found := slices.BinarySearch(kept, node); found {
			return at
		}
		return -1
	}
	sub := &Graph{
		Digraph: graph, Description: g.Description, View: kind, Caption: g.Caption,
		Depth: pick(g.Depth, kept, 0), ToGoal: pick(g.ToGoal, kept, 0), Values: pick(g.Values, kept, 0), Summary: pick(g.Summary, kept, Layer{}),
		Coloring: g.Coloring.pick(kept), Highlight: g.Highlight.renumbered(number),
		states: g.states.pick(kept), appraisal: g.appraisal.Pick(kept),
	}
	renumbered := func(route []stategraph.Arc) (kept []stategraph.Arc) {
		for _, step := range route {
			if step.From, step.To = number(step.From), number(step.To); step.From >= 0 && step.To >= 0 {
				kept = append(kept, step)
			}
		}
		return kept
	}
	sub.Solution, sub.Attempt, sub.RouteName = renumbered(g.Solution), renumbered(g.Attempt), g.RouteName
	if g.Trace != nil {
		trace := *g.Trace
		trace.Visits, trace.Earlier, sub.Trace = pick(trace.Visits, kept, Visit{}), pick(trace.Earlier, kept, nil), &trace
	}
	if g.Partition != nil {
		partition := *g.Partition
		partition.Blocks, partition.Owner, sub.Partition = pick(partition.Blocks, kept, Block{}), nil, &partition
	}
	return sub
}

// pick returns the colouring of some nodes, by their places in the list. A negative one has no value.
func (c *Coloring) pick(nodes []int) *Coloring {
	if c == nil {
		return nil
	}
	return &Coloring{c.Name, c.Missing, pick(c.Numbers, nodes, math.NaN()), pick(c.Categories, nodes, ""), c.IsWritten}
}

func pick[T any](values []T, nodes []int, none T) []T {
	if values == nil {
		return nil
	}
	picked := slices.Repeat([]T{none}, len(nodes))
	for i, node := range nodes {
		if node >= 0 {
			picked[i] = values[node]
		}
	}
	return picked
}

// renumbered drops the nodes whose new numbers are negative.
func (h *Highlight) renumbered(number func(node int) int) *Highlight {
	if h == nil {
		return nil
	}
	kept := &Highlight{Name: h.Name}
	for _, node := range h.Nodes {
		if number(node) >= 0 {
			kept.Nodes = append(kept.Nodes, number(node))
		}
	}
	return kept
}
