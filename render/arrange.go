package render

import (
	"cmp"
	"context"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/graphviz"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// A Layout is a way of placing states. Besides these, it may name one of
// Graphviz's engines: dot, neato, sfdp, fdp, circo or twopi.
type Layout string

// The layouts that wend makes itself.
const (
	AutoLayout   Layout = "auto"   // chosen by the graph's size and kind
	PuzzleLayout Layout = "puzzle" // where the puzzle puts its states
	StressLayout Layout = "stress" // true to the distances in the graph, at any size
	LayersLayout Layout = "layers" // a row for each distance from the start
	StripLayout  Layout = "strip"  // in reading order
)

// Layouts lists the layouts.
func Layouts() []Layout {
	layouts := []Layout{AutoLayout, PuzzleLayout, StressLayout, LayersLayout, StripLayout}
	for _, engine := range graphviz.Engines {
		layouts = append(layouts, Layout(engine))
	}
	return layouts
}

// A Direction is the way that a picture reads.
type Direction string

// The directions.
const (
	Down  Direction = "down"
	Right Direction = "right"
)

var flows = map[Direction]diagram.Flow{Down: diagram.Downwards, Right: diagram.Rightwards}

// An arrangement is a scene laid out, in pixels.
type arrangement struct {
	layout Layout
	detail Detail
	at     []r2.Vec
	faces  []face  // nil for dots
	radius float64 // of a dot

	// routes holds the links that are not straight lines, as Bézier curves.
	// A nil route is not drawn.
	routes   map[int][]r2.Vec
	notes    []note
	callouts []callout
	// twoWay holds the links that stand for their opposites too.
	twoWay map[int]bool
	// oneWay says that every move runs with the flow, so arrowheads can be spared.
	oneWay bool
}

// A note is text among the nodes.
type note struct {
	at    r2.Vec
	text  string
	font  canvas.Font
	plate bool // it lies on a line, which must not show through
}

// arrange lays the scene out in the richest detail, up to the given one, that fits.
func (s *Scene) arrange(ctx context.Context, richest Detail) (*arrangement, error) {
	if a := s.arrangements[richest]; a != nil {
		return a, nil
	}
	details, chosen := s.detailsToTry(richest), s.chooseLayout()
	var a *arrangement
	for i, detail := range details {
		isLast := i == len(details)-1
		if !isLast && len(s.d.Nodes) > s.mostCards(chosen) {
			continue
		}
		a = &arrangement{layout: chosen, detail: detail, faces: s.faces(detail), routes: map[int][]r2.Vec{}, twoWay: map[int]bool{}}
		if !isLast && a.cardArea() > mostCardArea {
			continue
		}
		if err := s.place(ctx, a); err != nil || ctx.Err() != nil {
			return nil, cmp.Or(context.Cause(ctx), err)
		}
		if s.isWorthItsSize(a) {
			break
		}
	}
	s.bendParallels(a)
	s.arrangements[richest] = a
	return a, nil
}

func (s *Scene) place(ctx context.Context, a *arrangement) (err error) {
	switch a.layout {
	case StripLayout:
		s.placeInStrip(a)
	case LayersLayout:
		s.placeInLayers(ctx, a)
	case PuzzleLayout:
		a.at = make([]r2.Vec, len(s.d.Nodes))
		for node := range a.at {
			a.at[node].X, a.at[node].Y = s.d.Place(node)
		}
		s.fit(ctx, a)
	case StressLayout:
		if a.at, err = layout.Stress(ctx, len(s.d.Nodes), s.edges(), s.options.Seed); err == nil {
			s.fit(ctx, a)
		}
	default:
		err = s.placeByGraphviz(ctx, a)
	}
	return err
}

func (s *Scene) edges() []layout.Edge {
	edges := make([]layout.Edge, len(s.d.Edges))
	for i, l := range s.d.Edges {
		edges[i] = layout.Edge{From: int32(l.From), To: int32(l.To)}
	}
	return edges
}

func (a *arrangement) cardArea() (area float64) {
	for _, f := range a.faces {
		area += f.size.X * f.size.Y
	}
	return area
}

func (a *arrangement) size(node int) r2.Vec {
	if a.faces == nil {
		return r2.Vec{X: 2 * a.radius, Y: 2 * a.radius}
	}
	return a.faces[node].size
}

// bounds returns the box that holds everything in the arrangement.
func (a *arrangement) bounds() r2.Box {
	box := layout.Bounds(a.at...)
	include := func(b r2.Box) { box = layout.Bounds(box.Min, box.Max, b.Min, b.Max) }
	const tagRoom = 10
	for node, f := range a.faces {
		include(canvas.Around(a.at[node], r2.Add(f.size, r2.Vec{Y: 2 * tagRoom})))
	}
	for _, route := range a.routes {
		if route != nil {
			include(layout.Bounds(canvas.Flatten(route, 4)...))
		}
	}
	var ruler canvas.Ruler
	for _, n := range a.notes {
		size := r2.Vec{X: ruler.Width(n.text, n.font), Y: n.font.Size}
		include(canvas.Around(r2.Add(n.at, r2.Vec{X: size.X * float64(canvas.Centre-n.font.Align)}), size))
	}
	for _, c := range a.callouts {
		include(c.box)
	}
	return box
}
