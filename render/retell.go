package render

import (
	"maps"
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
)

// A retelling is a scene and its arrangement as they stand at some step. Nothing in it ever changes its place.
type retelling struct {
	*Scene
	a *arrangement
	// whole and finished are the same at the end, and changed holds the last change to each node.
	whole    *Scene
	finished *arrangement
	changed  map[int]diagram.Change
}

// retell returns the scene as it is before its story begins.
func (s *Scene) retell(finished *arrangement) *retelling {
	scene, d, a := *s, *s.d, *finished
	r := &retelling{&scene, &a, s, finished, map[int]diagram.Change{}}
	scene.d, a.faces = &d, slices.Clone(a.faces)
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
func (r *retelling) follow(moves int) {
	made := map[[2]int]bool{}
	for e := range r.d.Route {
		if moves == 0 {
			break
		}
		moves, made[[2]int{e.From, e.To}] = moves-1, true
		r.d.Nodes[e.From] |= diagram.Route
		r.d.Nodes[e.To] |= diagram.Route
	}
	for i, e := range r.whole.d.Edges {
		if e.Role.Is(diagram.Route) && made[[2]int{e.From, e.To}] {
			r.d.Edges[i].Role = e.Role
		}
	}
}

// apply changes some nodes, and the edges with them.
func (r *retelling) apply(changes []diagram.Change) {
	var ruler canvas.Ruler
	for _, c := range changes {
		r.changed[c.Node], r.d.Nodes[c.Node] = c, c.Role
		if r.a.faces != nil {
			r.a.faces[c.Node].Shapes = r.face(&ruler, r.a.cast, c.Node).Shapes
		}
	}
	r.a.routes, r.a.spots = maps.Clone(r.finished.routes), maps.Clone(r.finished.spots)
	r.a.callouts = slices.DeleteFunc(slices.Clone(r.finished.callouts), func(c callout) bool { return r.d.Nodes[c.node].Is(diagram.Hidden) })
	for i, e := range r.d.Edges {
		ends := r.d.Nodes[e.From] | r.d.Nodes[e.To]
		r.d.Edges[i].Role = e.Role&^(diagram.Faded|diagram.Cut) | ends&diagram.Faded | r.whole.d.Edges[i].Role&r.d.Nodes[e.To]&diagram.Cut
		if ends.Is(diagram.Hidden) {
			r.a.routes[i] = nil
			delete(r.a.spots, i)
		}
	}
}

// advance returns the scene and its arrangement at the next step. At the last, they are those of the still picture.
func (r *retelling) advance(to step) (*Scene, *arrangement) {
	switch {
	case to.done == 1:
		return r.whole, r.finished
	case r.d.FramesChange:
		r.apply(to.Changes)
	default:
		r.follow(to.number)
	}
	return r.Scene, r.a
}
