package depict

import (
	"iter"
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
)

// turnGoalsSide points the edges of a tree that grew from a goal the way that their moves go: up to the goal.
func (p *depiction) turnGoalsSide() {
	d, visits := p.d, p.Trace.Visits
	if !slices.ContainsFunc(visits, func(v puzzles.Visit) bool { return v.Backward }) {
		return
	}
	turned := func(e diagram.Edge) diagram.Edge {
		if visits[e.From].Backward {
			e.From, e.To = e.To, e.From
		}
		return e
	}
	leaving := make([][]diagram.Edge, len(visits))
	for i, e := range d.Edges {
		e = turned(e)
		d.Edges[i], leaving[e.From] = e, append(leaving[e.From], e)
	}
	d.Leaving = func(node int) iter.Seq[diagram.Edge] { return slices.Values(leaving[node]) }

	var down, up []diagram.Edge
	for e := range d.Route {
		if visits[e.From].Backward {
			up = slices.Insert(up, 0, turned(e))
		} else {
			down = append(down, e)
		}
	}
	d.Route = slices.Values(append(down, up...))

	// The graph knows a move by its branch, from parent to child.
	name, text, gist := d.EdgeName, d.EdgeText, d.EdgeGist
	d.EdgeName = func(e diagram.Edge) string { return name(turned(e)) }
	d.EdgeText = func(e diagram.Edge) string { return text(turned(e)) }
	d.EdgeGist = func(e diagram.Edge) string { return gist(turned(e)) }
	arrival := d.Arrival
	d.Arrival = func(node int) picture.Picture {
		if visits[node].Backward {
			return d.Picture(node)
		}
		return arrival(node)
	}
}
