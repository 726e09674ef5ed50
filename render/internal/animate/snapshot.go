package animate

import (
	"maps"
	"slices"

	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// A snapshot is a drawing and its diagram as they stand at some step. Nothing in it ever changes its place.
type snapshot struct {
	d *diagram.Diagram
	a *arrange.Drawing
	// finished is the drawing at the end, and changed holds the last change to each node.
	finished *arrange.Drawing
	changed  map[int]diagram.Change
}

// newSnapshot returns the drawing as it is before the first step.
func newSnapshot(finished *arrange.Drawing) *snapshot {
	d, a := *finished.Diagram, *finished
	r := &snapshot{&d, &a, finished, map[int]diagram.Change{}}
	a.Diagram, a.Cards = &d, slices.Clone(a.Cards)
	d.Nodes, d.Edges = slices.Clone(d.Nodes), slices.Clone(d.Edges)
	for node := range d.Nodes {
		d.Nodes[node] &^= diagram.Route
	}
	for i := range d.Edges {
		d.Edges[i].Role &^= diagram.Route
	}
	if d.FramesChange {
		colouring := *d.Colouring
		colouring.Of = func(node int) (float64, bool) { return r.changed[node].Value, true }
		d.Colouring = &colouring
		d.Note = func(node int) string { return r.changed[node].Note }
		d.Badge = func(node int) string { return r.changed[node].Badge }
	}
	return r
}

// follow marks the first moves of the route.
func (r *snapshot) follow(moves int) {
	made := map[[2]int]bool{}
	for e := range r.d.Route {
		if moves == 0 {
			break
		}
		moves, made[[2]int{e.From, e.To}] = moves-1, true
		r.d.Nodes[e.From] |= diagram.Route
		r.d.Nodes[e.To] |= diagram.Route
	}
	for i, e := range r.finished.Diagram.Edges {
		if e.Role.Is(diagram.Route) && made[[2]int{e.From, e.To}] {
			r.d.Edges[i].Role = e.Role
		}
	}
}

// apply changes some nodes, and the edges with them.
func (r *snapshot) apply(changes []diagram.Change) {
	var ruler canvas.Ruler
	for _, c := range changes {
		r.changed[c.Node], r.d.Nodes[c.Node] = c, c.Role
		if r.a.Cards != nil {
			r.a.Cards[c.Node].Shapes = r.a.Redrawn(&ruler, c.Node)
		}
	}
	r.a.Routes, r.a.Spots = maps.Clone(r.finished.Routes), maps.Clone(r.finished.Spots)
	r.a.Callouts = slices.DeleteFunc(slices.Clone(r.finished.Callouts), func(c arrange.Callout) bool { return r.d.Nodes[c.Node].Is(diagram.Hidden) })
	for i, e := range r.d.Edges {
		ends := r.d.Nodes[e.From] | r.d.Nodes[e.To]
		r.d.Edges[i].Role = e.Role&^(diagram.Faded|diagram.Cut) | ends&diagram.Faded | r.finished.Diagram.Edges[i].Role&r.d.Nodes[e.To]&diagram.Cut
		if ends.Is(diagram.Hidden) {
			r.a.Routes[i] = nil
			delete(r.a.Spots, i)
		}
	}
}

// advance returns the drawing at the next step. At the last, it is that of the still picture.
func (r *snapshot) advance(to step) *arrange.Drawing {
	switch {
	case to.done == 1:
		return r.finished
	case r.d.FramesChange:
		r.apply(to.Changes)
	default:
		r.follow(to.number)
	}
	return r.a
}
