package arrange

import (
	"context"
	"maps"
	"strconv"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
)

// dotPlacer lets Graphviz's dot place and route everything.
func (j *job) dotPlacer(flow picture.Flow) placer {
	return func(ctx context.Context, a *Drawing, _ r2.Vec) (err error) {
		a.Layout, a.Flow = DotLayout, flow
		if j.hasBoxes() && j.d.Nesting.IsStatechart() {
			err = j.placeInsideOut(ctx, a)
		} else {
			err = j.placeByGraphviz(ctx, a)
		}
		if err != nil {
			return err
		}
		if !j.hasBoxes() && j.mirror(a) {
			j.routeEdges(ctx, a, r2.Vec{})
		} else {
			j.placeTags(a)
		}
		j.nameLayers(a)
		return nil
	}
}

// placeByGraphviz runs the engine that the drawing names, and keeps its positions and routes.
func (j *job) placeByGraphviz(ctx context.Context, a *Drawing) error {
	if a.Cards == nil {
		a.Radius = 5
	}
	s, isDot := newSkeleton(a), a.Layout == DotLayout
	for node := range j.d.Nodes {
		s.addNode(node)
	}
	var levels []int
	if isDot && j.hasBoxes() {
		j.addClusters(s, nil)
	} else if isDot && (j.d.KeepsLevels || j.d.Form != diagram.General || j.options.Layout == LayersLayout) {
		levels = j.layers()
	}
	for _, i := range j.routeFirst(a) {
		e := j.d.Edges[i]
		l := leg{edge: i, tail: strconv.Itoa(e.From), head: strconv.Itoa(e.To), span: 1, isNamed: true}
		if levels != nil && e.From != e.To {
			l.span, l.isTurned = max(levels[e.To]-levels[e.From], levels[e.From]-levels[e.To]), levels[e.To] < levels[e.From]
		}
		s.addLeg(l)
	}
	p, err := s.run(ctx, j.suitsGraphviz() && (isDot || a.Layout == NeatoLayout))
	if err != nil {
		return err
	}
	a.At = make([]r2.Vec, len(j.d.Nodes))
	for node := range a.At {
		a.At[node] = p.at[strconv.Itoa(node)]
	}
	maps.Copy(a.Routes, p.routes)
	a.Spots = p.spots
	for i := 0; isDot && j.hasBoxes() && i < len(j.d.Nesting.Boxes); i++ {
		a.Clusters = append(a.Clusters, a.newCluster(j.d.Nesting.Boxes[i], p.bounds[j.nameOf(j.d.Nesting.Boxes[i])]))
	}
	return nil
}

// routeFirst lists the edges that are drawn, with the route's first, so that it is others that are turned round to break cycles.
func (j *job) routeFirst(a *Drawing) []int {
	var route, rest []int
	for i, e := range j.d.Edges {
		switch {
		case a.Merged[i]:
		case e.Role.Is(diagram.Route):
			route = append(route, i)
		default:
			rest = append(rest, i)
		}
	}
	return append(route, rest...)
}
