package view

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// Untried is the distance to a goal of a choice that a search did not need.
const Untried = -2

// A trail is what a depth-first search did.
type trail[S comparable] struct {
	// parent holds each state that was tried or offered, with the state that first offered it.
	parent map[S]S
	tried  map[S]bool
	route  []S // to the solution, or to where the search was stopped
	solved bool
}

// descend searches depth first until it finds a goal or has tried so many states.
func descend[S comparable](ctx context.Context, sp stategraph.Space[S], most int) *trail[S] {
	t := &trail[S]{parent: map[S]S{sp.Starts[0]: sp.Starts[0]}, tried: map[S]bool{}}
	var try func(s S) (stop bool)
	try = func(s S) bool {
		t.tried[s], t.route = true, append(t.route, s)
		t.solved = sp.IsGoal(s)
		if t.solved || len(t.tried) >= most || ctx.Err() != nil {
			return true
		}
		var choices []S
		for _, to := range sp.Next(nil, s) {
			if _, offered := t.parent[to]; !offered {
				t.parent[to], choices = s, append(choices, to)
			}
		}
		if sp.Guide != nil {
			slices.SortStableFunc(choices, func(a, b S) int { return sp.Guide(a) - sp.Guide(b) })
		}
		if slices.ContainsFunc(choices, try) {
			return true
		}
		t.route = t.route[:len(t.route)-1]
		return false
	}
	try(sp.Starts[0])
	return t
}

// search draws a plain search if that ends soon, since it has more dead
// ends to show, and otherwise one that follows the puzzle's guide.
func (s showing[S]) search() (*Part[S], error) {
	const mostPlain, mostTried = 1500, 6000
	if !s.Space.HasGoal() || len(s.Space.Starts) == 0 {
		return nil, stategraph.ErrNoGoal
	}
	sp := s.Space
	sp.Guide, sp.Starts = nil, sp.Starts[:1]
	done := descend(s.ctx, sp, mostPlain)
	sp.Guide = s.Space.Guide
	if !done.solved && len(done.route) > 0 {
		done = descend(s.ctx, sp, mostTried)
	}
	sp.Canonical = nil
	graph, states, err := stategraph.Restrict(s.ctx, sp, func(m stategraph.Move[S]) bool {
		parent, offered := done.parent[m.To]
		return offered && parent == m.From && m.To != m.From
	}, s.limits)
	if err != nil {
		return nil, err
	}
	p := s.part(Search, graph, states)
	p.Flow, p.Depth, p.ToGoal = cmp.Or(s.Flow, diagram.Downwards), p.Depths(), p.GoalDistances()
	var path stategraph.Path[S]
	if len(done.route) > 0 {
		path, _ = sp.Follow(done.route)
	}
	for node, state := range states {
		if !done.tried[state] || !done.solved && slices.Contains(done.route, state) {
			p.ToGoal[node] = Untried
		}
	}
	tried := english.Count(len(done.tried), s.Noun)
	switch {
	case done.solved:
		p.mark(path)
		p.Caption = fmt.Sprintf("A depth-first search tries %s to find a solution; what lies beyond its untried choices is left out", tried)
	case len(done.route) == 0:
		p.Caption = fmt.Sprintf("A depth-first search tries all %s; there is no solution", tried)
	default:
		p.Caption = fmt.Sprintf("The first %s that a depth-first search tries; the rest, and any solution, are left out", tried)
	}
	return p, nil
}
