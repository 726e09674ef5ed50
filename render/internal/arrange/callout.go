package arrange

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// A Callout shows a node in full, beside a drawing of dots.
type Callout struct {
	Node int
	Card Card
	Box  r2.Box
	Zoom float64
	// Number is that of the route's move that leads to it, or 0.
	Number int
}

// How much the start, the goal and the landmarks are enlarged, and the states between.
const (
	CalloutZoom  = 1.35
	waypointZoom = 1.1
)

func (j *job) placeCallouts(a *Drawing) {
	hasRoute := slices.ContainsFunc(j.d.Nodes, func(r diagram.Role) bool { return r.Is(diagram.Route) })
	first := slices.IndexFunc(j.d.Nodes, func(r diagram.Role) bool { return r.Is(diagram.Start) })
	last := slices.IndexFunc(j.d.Nodes, func(r diagram.Role) bool { return r.Is(diagram.Goal) && (r.Is(diagram.Route) || !hasRoute) })
	landmarks := slices.DeleteFunc(slices.Compact(append([]diagram.Landmark{{Node: first}, {Node: last}}, j.d.Landmarks...)), func(l diagram.Landmark) bool { return l.Node < 0 })
	b := &board{ink: j.occupancy(a), taken: occupancy{inked: map[[2]int]bool{}}, a: a}
	var ruler canvas.Ruler
	for _, n := range a.Captions {
		b.taken.fill(n.Box(&ruler))
	}
	for _, landmark := range landmarks {
		b.taken.fill(canvas.Around(a.At[landmark.Node], r2.Vec{X: 2 * squareSide, Y: 2 * squareSide}))
	}
	numbers, move := map[int]int{}, 0
	for step := range j.d.Route {
		move++
		b.taken.trace(a.At[step.From], a.At[step.To])
		numbers[step.To] = move
	}
	for _, landmark := range landmarks {
		f := Portrait(&ruler, j.d, landmark.Node).withNote(&ruler, strings.Join(ruler.Wrap(landmark.Caption, canvas.Font{Size: LeastType}, 92), "\n"), false)
		c := Callout{Node: landmark.Node, Card: f, Zoom: CalloutZoom}
		if landmark.Node != last {
			c.Number = numbers[landmark.Node]
		}
		b.place(c, math.Inf(1))
	}
	j.placeWaypoints(b)
	j.nameSome(b)
}

// A board is a drawing of dots, as cards are pinned round it.
type board struct {
	a *Drawing
	// ink is the graph, which a card may cover at a cost. What is taken it may not: other cards, their leaders, and the route.
	ink, taken occupancy
}

// place gives a callout the box that is nearest to its node, covers least, and enlarges the drawing
// least. Each square of ink beneath it counts as so much distance, and its leader passes under no card.
func (b *board) place(c Callout, inkCost float64) {
	const directions = 24
	near, size := b.a.At[c.Node], r2.Scale(c.Zoom, r2.Add(c.Card.Size, r2.Vec{X: 16, Y: 14}))
	if b.a.Diagram.Nodes[c.Node].Is(diagram.Start | diagram.Goal) {
		size.Y += c.Zoom * tagRoom
	}
	least, farthest := math.Inf(1), 2*r2.Norm(r2.Add(b.ink.bounds.Size(), size))
	for distance := 14 + min(size.X, size.Y)/2; distance < least; distance += squareSide {
		for k := range directions {
			sin, cos := math.Sincos(2 * math.Pi * float64(k) / directions)
			box := canvas.Around(r2.Add(near, r2.Vec{X: distance * cos, Y: distance * sin}), size)
			growth := r2.Sub(b.ink.bounds.Union(box).Size(), b.ink.bounds.Size())
			cost := distance + growth.X + 2*growth.Y
			isClear := squares(box, func(square [2]int) bool {
				if b.ink.inked[square] {
					cost += inkCost
				}
				return !b.taken.inked[square] && cost < least-1e-6
			})
			if isClear && (distance > farthest || !b.hides(near, box.Center())) { // far enough out, any place must do
				c.Box, least = box, cost
			}
		}
	}
	b.a.Callouts = append(b.a.Callouts, c)
	b.taken.fill(c.Box)
	b.taken.trace(near, c.Box.Center())
}

// hides reports whether any card lies over a line.
func (b *board) hides(from, to r2.Vec) bool {
	return slices.ContainsFunc(b.a.Callouts, func(c Callout) bool { return enters(from, to, c.Box) })
}
