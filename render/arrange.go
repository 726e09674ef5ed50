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

// An arrangement is a scene laid out.
type arrangement struct {
	cast
	wording
	layout Layout
	flow   diagram.Flow
	at     []r2.Vec
	radius float64 // of a dot

	// routes holds the edges that do not run straight between their nodes' centres,
	// as two ends or as Bézier curves. A nil route is not drawn.
	routes map[int][]r2.Vec
	// spots holds the middle of each edge's text that has found room.
	spots    map[int]r2.Vec
	notes    []note
	callouts []callout
	// strayed is how far the cards were moved from a sketch to make them fit, for how much that matters.
	strayed float64
	// composed says that it was chosen by measuring, to be read state by state.
	composed bool
	// oneWay says that every move runs with the flow, so arrowheads can be spared.
	oneWay bool
}

func newArrangement(c cast, w wording) *arrangement {
	a := &arrangement{cast: c, wording: w, routes: map[int][]r2.Vec{}, spots: map[int]r2.Vec{}}
	for edge := range w.merged {
		a.routes[edge] = nil
	}
	return a
}

// arrange lays the scene out in the richest detail, up to the given one, that fits.
func (s *Scene) arrange(ctx context.Context, richest Detail) (a *arrangement, err error) {
	if a := s.arrangements[richest]; a != nil {
		return a, nil
	}
	if s.isSmall() || s.mightBeComposed() {
		a, err = s.compose(ctx, richest)
	}
	if err == nil && !s.isSmall() && (a == nil || s.scaleOf(a) < 1 || a.cast.cut > 0) {
		a, err = s.arrangeMany(ctx, richest)
	}
	if err == nil {
		s.arrangements[richest] = a
	}
	return a, err
}

// arrangeMany lays out a graph that is seen for its shape.
func (s *Scene) arrangeMany(ctx context.Context, richest Detail) (a *arrangement, err error) {
	details, chosen, w := s.detailsToTry(richest), s.chooseLayout(), s.wordingOfMany()
	room := s.roomForCards(richest, chosen)
	for i, detail := range details {
		isLast := i == len(details)-1
		if !isLast && len(s.d.Nodes) > s.mostCards(chosen) {
			continue
		}
		a = newArrangement(s.newCast(cast{detail: detail, zoom: 1, column: usualColumn}), w)
		if a.layout, a.flow = chosen, s.d.Flow; !isLast && a.cardArea() > room.X*room.Y/2 {
			continue
		}
		if err := s.place(ctx, a); err != nil || ctx.Err() != nil {
			return nil, cmp.Or(context.Cause(ctx), err)
		}
		if isLast || fitting(a.bounds().Size(), room) >= 1 {
			break
		}
	}
	s.bendParallels(a)
	return a, nil
}

func (s *Scene) place(ctx context.Context, a *arrangement) (err error) {
	switch a.layout {
	case StripLayout:
		s.placeInStrip(a)
	case LayersLayout:
		s.placeInLayers(ctx, a)
	case PuzzleLayout:
		a.at = s.places()
		s.fit(ctx, a)
	case "dot":
		err = s.placeByGraphviz(ctx, a)
	default:
		if a.at, err = s.sketch(ctx, a.layout); err == nil {
			s.fit(ctx, a)
		}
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

func (a *arrangement) box(node int) r2.Box { return canvas.Around(a.at[node], a.size(node)) }

// bounds returns the box that holds everything in the arrangement.
func (a *arrangement) bounds() r2.Box {
	box := layout.Bounds(a.at...)
	box = canvas.Around(box.Center(), r2.Add(box.Size(), r2.Vec{X: 4 * a.radius, Y: 4 * a.radius}))
	include := func(b r2.Box) { box = layout.Bounds(box.Min, box.Max, b.Min, b.Max) }
	for node, f := range a.faces {
		box := canvas.Around(a.at[node], r2.Add(f.size, r2.Vec{Y: 2 * tagRoom}))
		box.Min.X -= f.overhang
		include(box)
		for _, offset := range f.tags {
			include(canvas.Around(r2.Add(a.at[node], offset), tagSize))
		}
	}
	for _, route := range a.routes {
		if route != nil {
			include(layout.Bounds(canvas.Flatten(route, 8)...))
		}
	}
	var ruler canvas.Ruler
	for _, n := range a.notes {
		include(n.box(&ruler))
	}
	for edge, spot := range a.spots {
		include(canvas.Around(spot, a.sizes[edge]))
	}
	for _, c := range a.callouts {
		include(c.box)
	}
	return box
}
