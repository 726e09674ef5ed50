package puzzles

import (
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// backwardView shows the states that lead, in at most so many moves, to the state with a label.
func (s viewer[S]) backwardView(radius int, label string) (*Graph, error) {
	centre, err := s.find(label)
	if err != nil {
		return nil, err
	}
	known, limited, err := s.surroundings(centre, radius)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(s.valuesOf(known), func(state S) bool { return s.key(state) == s.key(centre) })
	if at < 0 {
		return nil, fmt.Errorf("the start does not lead to %s", english.Excerpt(label))
	}
	known.Depth = known.Distances([]int{at}, stategraph.Backward)
	p := known.subset(BackwardView, func(node int) bool { return 0 <= known.Depth[node] && known.Depth[node] <= radius })
	p.Caption = fmt.Sprintf("What leads to %s within %s%s: %s; the rest are left out", s.name(centre), english.Count(radius, "move"), limited, s.describe().counted(p.Len()-1))
	p.Flow = picture.Free
	return p, nil
}

// surroundings returns a part that holds the ways to a state. Rules say only where a state
// leads, so that is the whole graph or, if it is too large, all that is not much deeper than the state.
func (s viewer[S]) surroundings(centre S, radius int) (p *Graph, limited string, err error) {
	const mostExplored = 5_000_000
	whole := s.space
	whole.Estimate, whole.CostEstimate = nil, nil // only its Kind is relied on
	if _, err := whole.Vetted(s.ctx, s.limits); err != nil {
		return nil, "", err
	}
	space := s.spaceFrom(centre)
	if s.space.Kind != stategraph.Reversible {
		if p, err = s.explore(s.ctx, s.limits.Within(mostExplored)); !isLimit(err) {
			return p, "", err
		}
		route, err := stategraph.Solve(s.ctx, s.seeking(func(state S) bool { return state == centre }), s.limits)
		if err != nil {
			return nil, "", err
		}
		space, radius = s.space, radius+len(route.Moves)
		limited = ", of those within " + english.Number(radius) + " of the start"
	}
	g, states, err := stategraph.Around(s.ctx, space, radius, s.limits)
	return s.newGraph(BackwardView, g, states), limited, err
}
