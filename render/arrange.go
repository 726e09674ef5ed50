package render

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/graphviz"
	"example.com/wend/puzzles"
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

// The room for a drawing of dots, and the most that cards may take up before
// they would be too small to make out when the whole is on a screen.
var (
	dotsFrame    = r2.Vec{X: 1300, Y: 860}
	largestFrame = r2.Vec{X: 2700, Y: 2300}
)

// arrange lays the scene out in the richest detail, up to the given one, that fits.
func (s *Scene) arrange(ctx context.Context, richest Detail) (*arrangement, error) {
	if a := s.arrangements[richest]; a != nil {
		return a, nil
	}
	details := []Detail{Pictures, Labels, Dots}
	if richest == Labels || !s.hasPictures() {
		details = details[1:]
	}
	if s.options.Detail != "" {
		details = []Detail{details[max(slices.Index(details, s.options.Detail), 0)]}
	}
	var a *arrangement
	for i, detail := range details {
		a = &arrangement{layout: s.chooseLayout(), detail: detail, routes: map[int][]r2.Vec{}, twoWay: map[int]bool{}}
		forced := i == len(details)-1
		if detail != Dots && (forced || s.graph.Len() <= s.mostCards(a.layout)) {
			a.faces = s.faces(detail)
		}
		if !forced && (a.faces == nil || a.cardArea() > largestFrame.X*largestFrame.Y/3) {
			continue
		}
		if err := s.place(ctx, a); err != nil || ctx.Err() != nil {
			return nil, cmp.Or(context.Cause(ctx), err)
		}
		if size := a.bounds().Size(); size.X <= largestFrame.X && size.Y <= largestFrame.Y || s.isFewStates() {
			break
		}
	}
	s.bendParallels(a)
	s.arrangements[richest] = a
	return a, nil
}

// mostCards returns how many cards are better than dots. In a free layout, more
// than a few hundred hide the graph's shape, unless their names are the point.
func (s *Scene) mostCards(l Layout) int {
	if l == StressLayout && s.graph.Solution != nil && !s.graph.Imported {
		return 200
	}
	return 1500
}

// isFewStates reports whether dots would be a waste of the page, however large the cards.
func (s *Scene) isFewStates() bool { return s.graph.Len() <= 100 }

// suitsGraphviz reports whether dot or neato lays the graph out well, and in a moment.
func (s *Scene) suitsGraphviz() bool { return s.graph.Len() <= 120 && len(s.links) <= 300 }

func (s *Scene) chooseLayout() Layout {
	g := s.graph
	_, _, placed := g.Place(0)
	switch {
	case s.options.Layout != "" && s.options.Layout != AutoLayout:
		return s.options.Layout
	case g.View == puzzles.SolutionView || g.View == puzzles.LayersView:
		return StripLayout
	case g.View == puzzles.SearchView && s.farthest > 16:
		return LayersLayout
	case placed && g.View != puzzles.ShortestView:
		return PuzzleLayout
	case s.suitsGraphviz() && (g.Flow != puzzles.Free || !g.Reversible() || g.Imported && s.hasNames()) && s.farthest <= 40:
		return "dot"
	case g.Flow != puzzles.Free && s.farthest <= 200:
		return LayersLayout
	case s.suitsGraphviz() && s.isConnected():
		return "neato"
	}
	return StressLayout
}

func (s *Scene) isConnected() bool {
	_, sizes := s.graph.Components()
	return len(sizes) == 1
}

func (s *Scene) place(ctx context.Context, a *arrangement) (err error) {
	switch a.layout {
	case StripLayout:
		s.placeInStrip(a)
	case LayersLayout:
		s.placeInLayers(ctx, a)
	case PuzzleLayout:
		a.at = make([]r2.Vec, s.graph.Len())
		for node := range a.at {
			a.at[node].X, a.at[node].Y, _ = s.graph.Place(node)
		}
		s.fit(ctx, a)
	case StressLayout:
		if a.at, err = layout.Stress(ctx, s.graph.Len(), s.edges(), s.options.Seed); err == nil {
			s.fit(ctx, a)
		}
	default:
		err = s.placeByGraphviz(ctx, a)
	}
	return err
}

func (s *Scene) edges() []layout.Edge {
	edges := make([]layout.Edge, len(s.links))
	for i, l := range s.links {
		edges[i] = layout.Edge{From: int32(l.From), To: int32(l.To)}
	}
	return edges
}

// fit scales a drawing of points to make room for its nodes.
func (s *Scene) fit(ctx context.Context, a *arrangement) {
	if a.faces == nil {
		s.fitDots(ctx, a)
		return
	}
	gap := r2.Vec{X: 14, Y: 18}
	if !s.graph.Reversible() || s.isFewStates() && a.layout != PuzzleLayout {
		gap = r2.Vec{X: 26, Y: 26}
	}
	sizes := make([]r2.Vec, len(a.faces))
	for node, f := range a.faces {
		sizes[node] = r2.Add(f.size, gap)
	}
	factor := layout.Clearance(a.at, sizes)
	if a.layout != PuzzleLayout {
		// Enlarging until nothing overlaps would spoil the whole for a few close pairs.
		room := a.cardArea()/float64(len(sizes)) + gap.X*gap.Y
		extent := layout.Bounds(a.at...).Size()
		typical := cmp.Or(layout.TypicalLength(a.at, s.edges()), 1)
		crowded := math.Sqrt(2.5 * room * float64(len(sizes)) / ((extent.X + typical) * (extent.Y + typical)))
		if len(s.links) < 3*len(sizes) { // a sparse graph has edges worth following
			crowded = max(crowded, 1.7*math.Sqrt(room)/typical)
		}
		factor = min(factor, crowded)
	}
	names := s.namesToShow(a)
	layout.Scale(a.at, max(factor, s.roomForNames(a, names)))
	layout.Separate(ctx, a.at, sizes)
	for i, l := range s.links {
		if name, ok := names[i]; ok {
			a.notes = append(a.notes, note{at: r2.Scale(0.5, r2.Add(a.at[l.From], a.at[l.To])), text: name, font: s.nameFont(l), plate: true})
		}
	}
}

func (s *Scene) fitDots(ctx context.Context, a *arrangement) {
	const longestEdge, largestRadius = 70, 6
	extent := layout.Bounds(a.at...).Size()
	typical := cmp.Or(layout.TypicalLength(a.at, s.edges()), 1)
	factor := min(dotsFrame.X/extent.X, dotsFrame.Y/extent.Y, longestEdge/typical)
	layout.Scale(a.at, factor)
	a.radius = min(largestRadius, 0.3*typical*factor)
	if a.layout != PuzzleLayout {
		a.radius = min(a.radius, 0.25*crowding(a.at))
		layout.Loosen(ctx, a.at, 2.3*a.radius)
	}
}

// crowding returns the spacing of points in the busier parts of a drawing.
func crowding(points []r2.Vec) float64 {
	const side = 40
	counts := map[[2]int]float64{}
	for _, p := range points {
		counts[[2]int{int(math.Floor(p.X / side)), int(math.Floor(p.Y / side))}]++
	}
	company := 0.0 // the mean number of points in a point's cell
	for _, count := range counts {
		company += count * count
	}
	return side / math.Sqrt(company/float64(len(points)))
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
