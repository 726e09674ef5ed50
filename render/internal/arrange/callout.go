package arrange

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// A Callout shows a node in full, beside a drawing of dots.
type Callout struct {
	Node int
	Card Card
	Box  r2.Box
	Zoom float64
}

// How much the start, the goal and the landmarks are enlarged, and the states between.
const CalloutZoom, waypointZoom = 1.35, 1.1

func (j *job) placeCallouts(a *Drawing) {
	hasRoute := slices.ContainsFunc(j.d.Nodes, func(r diagram.Role) bool { return r.Is(diagram.Route) })
	first := slices.IndexFunc(j.d.Nodes, func(r diagram.Role) bool { return r.Is(diagram.Start) })
	last := slices.IndexFunc(j.d.Nodes, func(r diagram.Role) bool { return r.Is(diagram.Goal) && (r.Is(diagram.Route) || !hasRoute) })
	ground := j.occupancy(a)
	var ruler canvas.Ruler
	for _, landmark := range slices.Compact(append([]diagram.Landmark{{Node: first}, {Node: last}}, j.d.Landmarks...)) {
		node := landmark.Node
		if node < 0 {
			continue
		}
		f := Portrait(&ruler, j.d, node).withNote(&ruler, strings.Join(ruler.Wrap(landmark.Caption, canvas.Font{Size: LeastType}, 92), "\n"), false)
		box := ground.nearestEmpty(a.At[node], r2.Scale(CalloutZoom, r2.Add(f.Size, r2.Vec{X: 8, Y: 22})))
		a.Callouts = append(a.Callouts, Callout{node, f, box, CalloutZoom})
		ground.fill(box)
	}
	j.placeWaypoints(a, ground)
}

// An occupancy records which squares of a drawing have ink in them.
type occupancy struct {
	bounds r2.Box
	inked  map[[2]int]bool
}

const squareSide = 8

func squareOf(p r2.Vec) [2]int {
	return [2]int{int(math.Floor(p.X / squareSide)), int(math.Floor(p.Y / squareSide))}
}

func (j *job) occupancy(a *Drawing) occupancy {
	const mostSurveyed = 100_000
	g := occupancy{a.bounds(), map[[2]int]bool{}}
	for node := 0; node < len(a.At); node += 1 + len(a.At)/mostSurveyed {
		g.inked[squareOf(a.At[node])] = true
	}
	for i := 0; i < len(j.d.Edges) && len(j.d.Edges) < mostSurveyed; i++ {
		g.trace(a.At[j.d.Edges[i].From], a.At[j.d.Edges[i].To])
	}
	for _, n := range a.Captions {
		g.fill(canvas.Around(n.At, r2.Vec{X: 10 * n.Font.Size, Y: n.Font.Size}))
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

func (g occupancy) trace(from, to r2.Vec) {
	along := r2.Sub(to, from)
	for part, step := 0.0, max(0.02, squareSide/r2.Norm(along)); part < 1; part += step {
		g.inked[squareOf(r2.Add(from, r2.Scale(part, along)))] = true
	}
}

func (g occupancy) fill(box r2.Box) {
	squares(box, func(square [2]int) bool { g.inked[square] = true; return true })
}

// nearestEmpty returns an empty box of the given size that is near a point, and
// enlarges the drawing little.
func (g occupancy) nearestEmpty(near, size r2.Vec) (best r2.Box) {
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
