package view

import (
	"slices"

	"example.com/wend/stategraph"
)

// Subset returns the cut of the nodes that keep accepts, and each one's number in c.
func (c Cut) Subset(keep func(node int) bool) (Cut, []int) {
	graph, kept := c.Subgraph(keep)
	number := func(node int) int {
		if at, found := slices.BinarySearch(kept, node); found {
			return at
		}
		return -1
	}
	sub := Cut{
		Graph: graph, Kind: c.Kind, Caption: c.Caption, Flow: c.Flow,
		Depth: pick(c.Depth, kept, 0), ToGoal: pick(c.ToGoal, kept, 0), Summary: pick(c.Summary, kept, Layer{}),
		Appraisal: c.Pick(kept), Coloring: c.Coloring.Pick(kept), Highlight: c.Highlight.renumbered(number),
	}
	for _, step := range c.Solution {
		if from, to := number(step.From), number(step.To); from >= 0 && to >= 0 {
			sub.Solution = append(sub.Solution, stategraph.Arc{From: from, To: to, Move: step.Move, Cost: step.Cost})
		}
	}
	if c.Trace != nil {
		trace := *c.Trace
		trace.Visits, sub.Trace = pick(trace.Visits, kept, Visit{}), &trace
	}
	if c.Merger != nil {
		merger := *c.Merger
		merger.Lumps, merger.Owner, sub.Merger = pick(merger.Lumps, kept, Lump{}), nil, &merger
	}
	return sub, kept
}

// subset is [Cut.Subset] with the states.
func (p *Part[S]) subset(kind Kind, keep func(node int) bool) *Part[S] {
	var none S
	cut, kept := p.Subset(keep)
	cut.Kind = kind
	return &Part[S]{Cut: cut, States: pick(p.States, kept, none), Subject: p.Subject}
}
