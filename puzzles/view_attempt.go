package puzzles

import (
	"cmp"
	"errors"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// valuesIn returns the states of an attempt as the rules know them.
func valuesIn[S comparable](attempt []State) (values []S, err error) {
	for _, s := range attempt {
		own, ok := s.(state[S])
		if !ok {
			return nil, errors.New("the attempt has what is not one of the puzzle's states")
		}
		values = append(values, own.value)
	}
	if values == nil {
		return nil, errors.New("the attempt has no start")
	}
	return values, nil
}

// attemptView shows an attempt and a best route from the same start, with the states that they share drawn once.
func (s viewer[S]) attemptView(attempt []State) (*Graph, error) {
	tried, err := valuesIn[S](attempt)
	if err != nil {
		return nil, err
	}
	s.space, s.reduced = s.spaceFrom(tried[0]), false
	s.space.Canonical = nil
	best, _, err := s.line()
	if err != nil && !isUnsolvable(err) {
		return nil, err
	}
	if s.Playable != nil {
		s.space.Next = s.Playable
	}
	wanted := map[stategraph.Transition[S]]bool{}
	for _, route := range [][]S{best.States, tried} {
		for i := 1; i < len(route); i++ {
			wanted[s.cheapestMove(route[i-1], route[i])] = true
		}
	}
	graph, states, err := stategraph.Restrict(s.ctx, s.space, func(m stategraph.Transition[S]) bool { return wanted[m] }, s.limits)
	if err != nil {
		return nil, err
	}
	g := s.newGraph(AttemptView, graph, states)
	g.Depth, g.Solution = g.Depths(), s.arcsAlong(g, best.States)
	g.Caption = "An attempt of " + english.Count(len(tried)-1, "move")
	switch {
	case best.States == nil:
		g.Caption += "; there is no solution"
	case s.game == nil:
		g.Caption += ", where par is " + english.Number(len(best.Moves))
	}
	return g, nil
}

// cheapestMove returns the first of the cheapest moves between two states. Its Index is -1 if there is none.
func (s viewer[S]) cheapestMove(from, to S) stategraph.Transition[S] {
	cheapest := stategraph.Transition[S]{From: from, To: to, Index: -1}
	for i, next := range s.space.Next(nil, from) {
		m := stategraph.Transition[S]{From: from, To: to, Index: i}
		if next == to && (cheapest.Index < 0 || s.space.Cost != nil && s.space.Cost(m) < s.space.Cost(cheapest)) {
			cheapest = m
		}
	}
	return cheapest
}

// arcsAlong returns those arcs of a graph that join the states of a route, in order.
func (s viewer[S]) arcsAlong(g *Graph, route []S) (arcs []stategraph.Arc) {
	nodes := map[S]int{}
	for node, state := range slices.Backward(s.valuesOf(g)) {
		nodes[s.key(state)] = node
	}
	for i := 1; i < len(route); i++ {
		from, isShown := nodes[s.key(route[i-1])]
		if !isShown {
			continue
		}
		leadsElsewhere := func(arc stategraph.Arc) bool { return s.key(s.valuesOf(g)[arc.To]) != s.key(route[i]) }
		if ways := slices.DeleteFunc(slices.Collect(g.Arcs(from)), leadsElsewhere); len(ways) > 0 {
			arcs = append(arcs, slices.MinFunc(ways, func(a, b stategraph.Arc) int { return cmp.Compare(a.Cost, b.Cost) }))
		}
	}
	return arcs
}

func (s viewer[S]) markAttempt(g *Graph, attempt []State) error {
	if g.View.IsSummary() || g.Poster != nil || g.Trace != nil || g.View == StateView {
		return note.Hint("view all", errors.New("this view has no single moves to mark an attempt on"))
	}
	tried, err := valuesIn[S](attempt)
	g.Attempt = s.arcsAlong(g, tried)
	if missing := len(tried) - 1 - len(g.Attempt); missing > 0 && err == nil {
		g.Caption += "; " + english.Number(missing) + " of the attempt's moves are left out"
	}
	return err
}
