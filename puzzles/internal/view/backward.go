package view

import (
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/traverse"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/internal/remedy"
	"example.com/wend/stategraph"
)

// causes shows the states that lead, in at most so many moves, to the state with a label.
func (s showing[S]) causes(radius int, label string) (*Part[S], error) {
	if label == "" {
		return nil, remedy.By("around", errors.New("looking backward needs a "+s.Noun+" to look back from"))
	}
	centre, err := s.find(label)
	if err != nil {
		return nil, err
	}
	known, limited, err := s.surroundings(centre, radius)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(known.States, func(state S) bool { return s.Key(state) == s.Key(centre) })
	if at < 0 {
		return nil, fmt.Errorf("the start does not lead to %s", english.Excerpt(label))
	}
	known.Depth = slices.Repeat([]int{stategraph.Unreachable}, known.Len())
	new(traverse.BreadthFirst).Walk(turned{known.Graph}, known.Node(int64(at)), func(node graph.Node, depth int) bool {
		if depth <= radius {
			known.Depth[node.ID()] = depth
		}
		return depth > radius
	})
	p := known.subset(Causes, func(node int) bool { return known.Depth[node] != stategraph.Unreachable })
	p.Caption = fmt.Sprintf("What leads to %s within %s%s: %s; the rest are left out", s.name(centre), english.Count(radius, "move"), limited, s.counted(p.Len()-1))
	p.Flow = diagram.Free
	return p, nil
}

// surroundings returns a part that holds the ways to a state. Rules say only where a state
// leads, so that is the whole graph or, if it is too large, all that is not much deeper than the state.
func (s showing[S]) surroundings(centre S, radius int) (p *Part[S], limited string, err error) {
	const mostExplored = 5_000_000
	whole := s.Space
	whole.Estimate, whole.CostEstimate = nil, nil // only its Kind is relied on
	if _, err := whole.Vetted(s.ctx, s.limits); err != nil {
		return nil, "", err
	}
	space := s.from(centre)
	if s.Space.Kind != stategraph.Reversible {
		if p, err = Explore(s.ctx, s.Subject, s.limits.Within(mostExplored)); !isLimit(err) {
			return p, "", err
		}
		route, err := stategraph.Solve(s.ctx, s.seeking(func(state S) bool { return state == centre }), s.limits)
		if err != nil {
			return nil, "", err
		}
		space, radius = s.Space, radius+len(route.Moves)
		limited = ", of those within " + english.Number(radius) + " of the start"
	}
	g, states, err := stategraph.Around(s.ctx, space, radius, s.limits)
	return s.part(Causes, g, states), limited, err
}

// turned is a graph with its edges turned round.
type turned struct{ g *stategraph.Graph }

func (t turned) From(id int64) graph.Nodes      { return t.g.To(id) }
func (t turned) Edge(uid, vid int64) graph.Edge { return t.g.Edge(vid, uid) }
