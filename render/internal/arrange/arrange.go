// Package arrange gives everything in a diagram its place and its size. [Graph] places the
// nodes and routes the edges, a [Figure] adds what goes with them, and a [Page] frames that.
package arrange

import (
	"cmp"
	"context"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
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

// The engines of Graphviz that wend chooses by itself.
const (
	DotLayout   Layout = "dot"
	NeatoLayout Layout = "neato"
)

// A Direction is the way that a picture reads.
type Direction string

// The directions.
const (
	Down  Direction = "down"
	Right Direction = "right"
)

// Flow returns the flow that reads that way, which is Free for no direction.
func (d Direction) Flow() picture.Flow {
	return map[Direction]picture.Flow{Down: picture.Downwards, Right: picture.Rightwards}[d]
}

// Options are those of package render that bear on where things go.
type Options struct {
	Layout            Layout
	Detail            Detail
	Direction         Direction
	Width, Height     int
	Bare, Transparent bool
	// Monochrome says that hues cannot tell edges apart.
	Monochrome bool
	Seed       uint64
}

// A job is a diagram to be arranged.
type job struct {
	d       *diagram.Diagram
	options Options
}

// A Drawing is a diagram laid out.
type Drawing struct {
	Diagram *diagram.Diagram
	Options Options
	nodeStyle
	edgeLabels
	Layout Layout
	Flow   picture.Flow
	At     []r2.Vec
	Radius float64 // of a dot

	// Routes holds the edges that do not run straight between their nodes' centres,
	// as two ends or as Bézier curves. A nil route is not drawn.
	Routes map[int][]r2.Vec
	// Spots holds the middle of each edge's text that has found room.
	Spots    map[int]r2.Vec
	Captions []Text
	Callouts []Callout
	Clusters []Cluster
	// Named lists the dots that have their names among the Captions.
	Named []int
	// IsSmall says that it is to be read state by state.
	IsSmall bool
	// IsPanel says that it is one of several at one scale, so that dead ends are not enlarged.
	IsPanel bool
	// OneWay says that every move runs with the flow, so arrowheads can be spared.
	OneWay bool
}

func (j *job) newDrawing(c nodeStyle, w edgeLabels) *Drawing {
	a := &Drawing{Diagram: j.d, Options: j.options, nodeStyle: c, edgeLabels: w, Routes: map[int][]r2.Vec{}, Spots: map[int]r2.Vec{}}
	for edge := range w.Merged {
		a.Routes[edge] = nil
	}
	return a
}

// Graph lays a diagram out in the richest detail, up to the given one, that fits.
func Graph(ctx context.Context, d *diagram.Diagram, o Options, richest Detail) (a *Drawing, err error) {
	j := &job{d, o}
	if j.isSmall() || j.mightBeSmall() {
		a, err = j.choose(ctx, richest)
	}
	if err == nil && !j.isSmall() && (a == nil || j.scaleOf(a) < 1 || a.nodeStyle.cut > 0) {
		a, err = j.arrangeMany(ctx, richest)
	}
	return a, cmp.Or(err, d.Err())
}

// arrangeMany lays out a graph that is seen for its shape.
func (j *job) arrangeMany(ctx context.Context, richest Detail) (a *Drawing, err error) {
	details, chosen, w := j.detailsToTry(richest), j.chooseLayout(), j.edgeLabelsOfMany()
	room := j.roomForCards(richest, chosen)
	for i, detail := range details {
		isLast := i == len(details)-1
		if !isLast && len(j.d.Nodes) > j.mostCards(chosen) {
			continue
		}
		a = j.newDrawing(j.newNodeStyle(nodeStyle{Detail: detail, zoom: 1, column: usualColumn}), w)
		if a.Layout, a.Flow = chosen, j.d.Flow; !isLast && a.cardArea() > room.X*room.Y/2 {
			continue
		}
		if err := j.place(ctx, a); err != nil || ctx.Err() != nil {
			return nil, cmp.Or(context.Cause(ctx), err)
		}
		if isLast || Fitting(a.bounds().Size(), room) >= 1 {
			break
		}
	}
	j.bendParallels(a)
	return a, nil
}

func (j *job) place(ctx context.Context, a *Drawing) (err error) {
	switch a.Layout {
	case StripLayout:
		j.placeInStrip(a)
	case LayersLayout:
		j.placeInLayers(ctx, a)
	case PuzzleLayout:
		a.At = j.places()
		j.fit(ctx, a)
	case DotLayout:
		if err = j.placeByGraphviz(ctx, a); err == nil {
			j.nameLayers(a)
		}
	default:
		if a.At, err = j.sketch(ctx, a.Layout); err == nil {
			j.fit(ctx, a)
		}
	}
	return err
}

func (j *job) edges() []layout.Edge {
	edges := make([]layout.Edge, len(j.d.Edges))
	for i, l := range j.d.Edges {
		edges[i] = layout.Edge{From: int32(l.From), To: int32(l.To)}
	}
	return edges
}

func (a *Drawing) cardArea() (area float64) {
	for _, f := range a.Cards {
		area += f.Size.X * f.Size.Y
	}
	return area
}

// Size returns that of a node's card or dot.
func (a *Drawing) Size(node int) r2.Vec {
	if a.Cards == nil {
		return r2.Vec{X: 2 * a.Radius, Y: 2 * a.Radius}
	}
	return a.Cards[node].Size
}

// Box returns the room that a node takes.
func (a *Drawing) Box(node int) r2.Box { return canvas.Around(a.At[node], a.Size(node)) }

// bounds returns the box that holds everything in the drawing.
func (a *Drawing) bounds() r2.Box {
	box := layout.Bounds(a.At...)
	box = canvas.Around(box.Center(), r2.Add(box.Size(), r2.Vec{X: 4 * a.Radius, Y: 4 * a.Radius}))
	include := func(b r2.Box) { box = layout.Bounds(box.Min, box.Max, b.Min, b.Max) }
	for node, f := range a.Cards {
		box := canvas.Around(a.At[node], r2.Add(f.Size, r2.Vec{Y: 2 * tagRoom}))
		box.Min.X -= f.overhang
		include(box)
		for _, offset := range f.Tags {
			include(canvas.Around(r2.Add(a.At[node], offset), TagSize))
		}
	}
	for _, route := range a.Routes {
		if route != nil {
			include(layout.Bounds(canvas.Flatten(route, 8)...))
		}
	}
	var ruler canvas.Ruler
	for _, n := range a.Captions {
		include(n.Box(&ruler))
	}
	for edge, spot := range a.Spots {
		include(canvas.Around(spot, a.sizes[edge]))
	}
	for _, c := range a.Clusters {
		include(c.Bounds)
	}
	for _, c := range a.Callouts {
		include(c.Box)
	}
	return box
}
