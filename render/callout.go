package render

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// A callout shows a node in full, beside a drawing of dots.
type callout struct {
	node int
	face face
	box  r2.Box
	zoom float64
}

// How much the start, the goal and the landmarks are enlarged, and the states between.
const calloutZoom, waypointZoom = 1.35, 1.1

func (s *Scene) placeCallouts(a *arrangement) {
	hasRoute := slices.ContainsFunc(s.d.Nodes, func(r diagram.Role) bool { return r.Is(diagram.Route) })
	first := slices.IndexFunc(s.d.Nodes, func(r diagram.Role) bool { return r.Is(diagram.Start) })
	last := slices.IndexFunc(s.d.Nodes, func(r diagram.Role) bool { return r.Is(diagram.Goal) && (r.Is(diagram.Route) || !hasRoute) })
	ground := s.survey(a)
	var ruler canvas.Ruler
	for _, landmark := range slices.Compact(append([]diagram.Landmark{{Node: first}, {Node: last}}, s.d.Landmarks...)) {
		node := landmark.Node
		if node < 0 {
			continue
		}
		f := s.portrait(&ruler, node).over(&ruler, strings.Join(ruler.Wrap(landmark.Caption, canvas.Font{Size: leastType}, 92), "\n"), false)
		box := ground.clearing(a.at[node], r2.Scale(calloutZoom, r2.Add(f.size, r2.Vec{X: 8, Y: 22})))
		a.callouts = append(a.callouts, callout{node, f, box, calloutZoom})
		ground.fill(box)
	}
	s.placeWaypoints(a, ground)
}

// paintCallouts paints all the lines first, so that none lies over a card.
func (s *Scene) paintCallouts(c canvas.Canvas, a *arrangement) {
	for _, callout := range a.callouts {
		ink, emphasised := s.emphasis(s.d.Nodes[callout.node])
		if !emphasised {
			ink = s.palette.muted
		}
		weight := callout.zoom / calloutZoom * callout.zoom / calloutZoom
		c.Line(a.at[callout.node], callout.box.Center(), canvas.Stroke{Color: ink, Width: 1.5 * weight})
		c.Disc(a.at[callout.node], max(6*weight, 1.4*a.radius), canvas.Style{Fill: ink, Stroke: canvas.Stroke{Color: s.palette.paper, Width: 1.5}})
	}
	for _, callout := range a.callouts {
		card := canvas.Transform(c, callout.zoom, callout.box.Center())
		s.paintCard(card, callout.node, s.d.Nodes[callout.node]&^diagram.Faded, callout.face, r2.Vec{})
		s.paintCardMarks(card, s.d.Nodes[callout.node], canvas.Around(r2.Vec{}, callout.face.size))
	}
}

// A ground records which squares of a drawing have ink in them.
type ground struct {
	bounds r2.Box
	inked  map[[2]int]bool
}

const squareSide = 8

func squareOf(p r2.Vec) [2]int {
	return [2]int{int(math.Floor(p.X / squareSide)), int(math.Floor(p.Y / squareSide))}
}

func (s *Scene) survey(a *arrangement) ground {
	const mostSurveyed = 100_000
	g := ground{a.bounds(), map[[2]int]bool{}}
	for node := 0; node < len(a.at); node += 1 + len(a.at)/mostSurveyed {
		g.inked[squareOf(a.at[node])] = true
	}
	for i := 0; i < len(s.d.Edges) && len(s.d.Edges) < mostSurveyed; i++ {
		g.trace(a.at[s.d.Edges[i].From], a.at[s.d.Edges[i].To])
	}
	for _, n := range a.notes {
		g.fill(canvas.Around(n.at, r2.Vec{X: 10 * n.font.Size, Y: n.font.Size}))
	}
	return g
}

// squares calls visit for the squares that a box touches, until it returns false.
func squares(box r2.Box, visit func([2]int) bool) bool {
	least, most := squareOf(box.Min), squareOf(box.Max)
	for x := least[0]; x <= most[0]; x++ {
		for y := least[1]; y <= most[1]; y++ {
			if !visit([2]int{x, y}) {
				return false
			}
		}
	}
	return true
}

func (g ground) trace(from, to r2.Vec) {
	along := r2.Sub(to, from)
	for part, step := 0.0, max(0.02, squareSide/r2.Norm(along)); part < 1; part += step {
		g.inked[squareOf(r2.Add(from, r2.Scale(part, along)))] = true
	}
}

func (g ground) fill(box r2.Box) {
	squares(box, func(square [2]int) bool { g.inked[square] = true; return true })
}

// clearing returns an empty box of the given size that is near a point, and
// enlarges the drawing little.
func (g ground) clearing(near, size r2.Vec) (best r2.Box) {
	const directions = 24
	least := math.Inf(1)
	for distance := 20 + min(size.X, size.Y)/2; distance < least; distance += squareSide {
		for k := range directions {
			sin, cos := math.Sincos(2 * math.Pi * float64(k) / directions)
			box := canvas.Around(r2.Add(near, r2.Vec{X: distance * cos, Y: distance * sin}), size)
			growth := r2.Sub(layout.Bounds(g.bounds.Min, g.bounds.Max, box.Min, box.Max).Size(), g.bounds.Size())
			cost := distance + growth.X + 2*growth.Y
			if cost < least-1e-6 && squares(canvas.Around(box.Center(), r2.Add(size, r2.Vec{X: 16, Y: 8})), func(square [2]int) bool { return !g.inked[square] }) {
				best, least = box, cost
			}
		}
	}
	return best
}
