package render

import (
	"cmp"
	"context"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// A river is a diagram of that form, laid out. It runs along X, and is turned only as it is painted.
type river struct {
	*Scene
	size   r2.Vec
	pitch  float64 // from one level to the next
	at     []r2.Vec
	states []float64
	scale  float64 // the thickness of one state
	links  []layout.Edge

	samples []sample
	box     r2.Box
}

// thinnest is the least that a band with any states is drawn.
const thinnest = 1.6

func (s *Scene) river(ctx context.Context) (figure, error) {
	const area, leastWidth = 920_000, 220
	legend := s.legend(Dots)
	room, _ := s.room(legend)
	r := &river{Scene: s}
	room = r.turn(r2.Scale(math.Sqrt(area/(room.X*room.Y)), room))
	r.size = r2.Vec{X: room.X - 2*overhang, Y: room.Y / 2}
	r.place(ctx)
	r.placeSamples()
	// Now that the banks have their cards, the river can take what is left.
	r = &river{Scene: s, size: r2.Vec{X: r.size.X, Y: min(max(leastWidth, r.size.Y+room.Y-r.box.Size().Y), r.size.X)}}
	r.place(ctx)
	r.placeSamples()
	return figure{box: layout.Bounds(r.turn(r.box.Min), r.turn(r.box.Max)), paint: r.paint, legend: legend}, cmp.Or(context.Cause(ctx), s.d.Err())
}

func (r *river) turn(v r2.Vec) r2.Vec {
	if r.d.Flow == diagram.Downwards {
		return r2.Vec{X: v.Y, Y: v.X}
	}
	return v
}

func (r *river) thickness(states float64) float64 {
	if states == 0 {
		return 0
	}
	return max(thinnest, r.scale*states)
}

func (r *river) place(ctx context.Context) {
	const widestGap, partingLength, thickestState = 16, 40, 14
	levels := r.layers()
	totals, counts := make([]float64, slices.Max(levels)+1), make([]float64, slices.Max(levels)+1)
	for node, level := range levels {
		states, _ := r.d.NodeChannels.Get(diagram.States, node)
		r.states, totals[level], counts[level] = append(r.states, states), totals[level]+states, counts[level]+1
	}
	for _, e := range r.edges() {
		if l := (layout.Edge{From: min(e.From, e.To), To: max(e.From, e.To)}); levels[l.To] == levels[l.From]+1 && !slices.Contains(r.links, l) {
			r.links = append(r.links, l)
		}
	}
	gap := min(widestGap, r.size.Y/2/slices.Max(counts))
	r.pitch, r.scale = r.size.X/max(float64(len(totals)-1), 1), thickestState
	for level, total := range totals {
		r.scale = min(r.scale, (r.size.Y-gap*(counts[level]-1))/total)
	}
	thicknesses := make([]float64, len(levels))
	for node := range levels {
		thicknesses[node] = r.thickness(r.states[node])
	}
	across := layout.River(ctx, levels, thicknesses, r.links, gap, int(math.Ceil(partingLength/r.pitch)))
	top, bottom := math.Inf(1), math.Inf(-1)
	for node, middle := range across {
		top, bottom = min(top, middle-thicknesses[node]/2), max(bottom, middle+thicknesses[node]/2)
	}
	shrinkage := min(1, r.size.Y/(bottom-top))
	r.scale, r.size.Y = r.scale*shrinkage, (bottom-top)*shrinkage
	for node, level := range levels {
		r.at = append(r.at, r2.Vec{X: r.pitch * float64(level), Y: (across[node] - top) * shrinkage})
	}
}

func (r *river) paint(c canvas.Canvas) {
	r.paintAxis(c)
	colouring := r.d.Colouring
	if colouring == nil || colouring.Shares == nil {
		r.paintBands(c, r.states, r.ownColor)
	} else { // each category lies within the next, and all within those that have none
		r.paintBands(c, r.states, func(int) color.NRGBA { return r.bandColor(r.palette.tone(diagram.Grey)) })
		for category := len(colouring.Shares(0)) - 1; category >= 0; category-- {
			states := make([]float64, len(r.states))
			for node := range states {
				states[node] = r.states[node] * floats.Sum(colouring.Shares(node)[:category+1])
			}
			r.paintBands(c, states, func(int) color.NRGBA { return r.bandColor(r.palette.tone(colouring.Categories[category])) })
		}
	}
	r.paintRoute(c)
	r.paintSamples(c)
}

// bandColor softens a colour, so that the marks on a band stand out.
func (s *Scene) bandColor(own color.NRGBA) color.NRGBA { return mix(s.palette.paper, own, 0.72) }

func (r *river) paintRoute(c canvas.Canvas) {
	points := r.taut()
	if points == nil {
		return
	}
	curve := []r2.Vec{r.turn(points[0])}
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		out := r2.Vec{X: 1, Y: gentlest(slope(points[max(i-2, 0)], from), slope(from, to))}
		in := r2.Vec{X: 1, Y: gentlest(slope(from, to), slope(to, points[min(i+1, len(points)-1)]))}
		third := (to.X - from.X) / 3
		curve = append(curve, r.turn(r2.Add(from, r2.Scale(third, out))), r.turn(r2.Sub(to, r2.Scale(third, in))), r.turn(to))
	}
	c.Curve(curve, canvas.Stroke{Color: r.palette.paper, Width: 4.2})
	c.Curve(curve, canvas.Stroke{Color: r.palette.solution, Width: 2.6})
}

// taut returns the route's place in each of its nodes, as if it were a string pulled tight within the banks.
func (r *river) taut() (points []r2.Vec) {
	const sweeps, leeway = 60, 0.3
	var nodes []int
	for e := range r.d.Route {
		if nodes == nil {
			nodes, points = []int{e.From}, []r2.Vec{r.at[e.From]}
		}
		nodes, points = append(nodes, e.To), append(points, r.at[e.To])
	}
	for range sweeps {
		for i := 1; i+1 < len(nodes); i++ {
			if middle, room := r.at[nodes[i]].Y, leeway*r.thickness(r.core(nodes[i])); !r.d.Nodes[nodes[i]].Is(diagram.Highlighted) {
				points[i].Y = min(max((points[i-1].Y+points[i+1].Y)/2, middle-room), middle+room)
			}
		}
	}
	return points
}

// core returns how many of a node's states are in any category, which lie in its middle.
func (r *river) core(node int) float64 {
	if r.d.Colouring == nil || r.d.Colouring.Shares == nil {
		return r.states[node]
	}
	return r.states[node] * floats.Sum(r.d.Colouring.Shares(node))
}

func slope(from, to r2.Vec) float64 {
	if from.X == to.X {
		return 0
	}
	return (to.Y - from.Y) / (to.X - from.X)
}

// gentlest returns the slope for a smooth curve between two stretches, at which it overshoots neither.
func gentlest(before, after float64) float64 {
	if before*after <= 0 {
		return 0
	}
	return 2 * before * after / (before + after)
}
