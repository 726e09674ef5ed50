package puzzles

import (
	"context"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Nesting puts states in boxes, as a statechart does.
type Nesting[S comparable] struct {
	// Within returns the innermost box round a state, or nil, and whether that box is entered at it.
	Within func(s S) (box *picture.Box, isInitial bool)
	// Borders, if set, returns the boxes that a move leaves and enters as wholes. Either may be nil.
	Borders func(m stategraph.Transition[S]) (from, to *picture.Box)
	// Statechart, if set, returns the machine as its author drew it, with a state for each
	// innermost one and a move for each arrow, and tells the arrows that a route follows.
	Statechart func(route stategraph.Path[S]) (chart Rules[int], follows func(stategraph.Transition[int]) bool)
}

// IsNested reports whether its states may lie in boxes.
func (g *Graph) IsNested() bool { return g.states.isNested() }

// Within returns the innermost box round a node, or nil, and whether that box is entered at it.
func (g *Graph) Within(node int) (box *picture.Box, isInitial bool) { return g.states.within(node) }

// Borders returns the boxes that an arc of a StatechartView leaves and enters as wholes. Either may be nil.
func (g *Graph) Borders(arc stategraph.Arc) (from, to *picture.Box) { return g.states.borders(arc) }

func (n *states[S]) isNested() bool { return n.rules.Nesting.Within != nil && n.arrivals == nil }

func (n *states[S]) within(node int) (*picture.Box, bool) {
	if !n.isNested() {
		return nil, false
	}
	return n.rules.Nesting.Within(n.values[node])
}

func (n *states[S]) borders(arc stategraph.Arc) (from, to *picture.Box) {
	if n.rules.Nesting.Borders == nil {
		return nil, nil
	}
	return n.rules.Nesting.Borders(n.move(arc))
}

// MostNested is the most states that are drawn in boxes, and twice that the most moves.
const MostNested = 300

// statechartView shows a machine as it is written, with its regions side by side. It returns nil if that is too large.
func (s viewer[S]) statechartView() (*Graph, error) {
	const effort = 2_000_000 // its regions may have far more states together than could be searched
	var route stategraph.Path[S]
	var err error
	if s.space.HasGoal() {
		route, err = s.within(effort).route()
	}
	caption := ""
	switch {
	case isUnsolvable(err):
		caption = "; there is no solution"
	case isLimit(err) && s.limits.Within(effort).States != s.limits.States:
		caption = "; a solution would take too long to find"
	case err != nil:
		return nil, err
	}
	rules, follows := s.Nesting.Statechart(route)
	g, err := exploreStatechart(s.ctx, rules, follows, s.limits)
	if err != nil || g.Len() > MostNested || g.LinkCount() > 2*MostNested {
		return nil, err
	}
	g.View, g.Title = StatechartView, s.Title
	g.Caption = "The machine as it is written, with " + english.Count(g.LinkCount(), "arrow") + caption
	g.RouteName = "a " + s.describe().Best() + " solution: " + s.describeRoute(route)
	return g, nil
}

// exploreStatechart returns a machine as it is written, with the arrows that a route follows as its solution.
//
//go:noinline // as New explains
func exploreStatechart(ctx context.Context, rules Rules[int], follows func(stategraph.Transition[int]) bool, limits stategraph.Limits) (*Graph, error) {
	chart := New(rules).engine.(typed[int])
	g, err := chart.explore(ctx, limits)
	if err != nil {
		return nil, err
	}
	for arc := range g.Links() {
		if follows(chart.statesOf(g).move(arc)) {
			g.Solution = append(g.Solution, arc)
		}
	}
	return g, nil
}
