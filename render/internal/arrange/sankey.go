package arrange

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// A Sankey is an outline laid out, as bands that are as thick as their states. It runs along X, and is turned only as it is painted.
type Sankey struct {
	d      *diagram.Diagram
	Size   r2.Vec
	Pitch  float64 // from one level to the next
	At     []r2.Vec
	States []float64
	scale  float64 // the thickness of one state
	links  []layout.Edge

	Samples []Sample
	Box     r2.Box
}

// thinnest is the least that a band with any states is drawn.
const thinnest = 1.6

// NewSankey lays out an outline within a size, without its samples.
func NewSankey(ctx context.Context, d *diagram.Diagram, size r2.Vec) *Sankey {
	r := &Sankey{d: d, Size: size}
	r.place(ctx)
	return r
}

// SankeyFigure returns the figure of an outline.
func SankeyFigure(ctx context.Context, d *diagram.Diagram, o Options) (Figure, error) {
	const area, leastWidth = 920_000, 220
	legend := Legend(d, Dots)
	room, _ := (&job{d, o}).room(legend)
	room = (&Sankey{d: d}).Turn(r2.Scale(math.Sqrt(area/(room.X*room.Y)), room))
	r := NewSankey(ctx, d, r2.Vec{X: room.X - 2*overhang, Y: room.Y / 2})
	r.placeSamples()
	// Now that the banks have their cards, the bands can take what is left.
	r = NewSankey(ctx, d, r2.Vec{X: r.Size.X, Y: min(max(leastWidth, r.Size.Y+room.Y-r.Box.Size().Y), r.Size.X)})
	r.placeSamples()
	return Figure{Box: layout.Bounds(r.Turn(r.Box.Min), r.Turn(r.Box.Max)), Legend: legend, Sankey: r}, cmp.Or(context.Cause(ctx), d.Err())
}

// Turn returns a point as it is painted.
func (r *Sankey) Turn(v r2.Vec) r2.Vec {
	if r.d.Flow == picture.Downwards {
		return r2.Vec{X: v.Y, Y: v.X}
	}
	return v
}

// Thickness returns that of a band with so many states.
func (r *Sankey) Thickness(states float64) float64 {
	if states == 0 {
		return 0
	}
	return max(thinnest, r.scale*states)
}

func (r *Sankey) place(ctx context.Context) {
	const widestGap, partingLength, thickestState = 16, 40, 14
	j := job{d: r.d}
	levels := j.layers()
	totals, counts := make([]float64, slices.Max(levels)+1), make([]float64, slices.Max(levels)+1)
	for node, level := range levels {
		states, _ := r.d.NodeChannels.Get(diagram.States, node)
		r.States, totals[level], counts[level] = append(r.States, states), totals[level]+states, counts[level]+1
	}
	for _, e := range j.edges() {
		if l := (layout.Edge{From: min(e.From, e.To), To: max(e.From, e.To)}); levels[l.To] == levels[l.From]+1 && !slices.Contains(r.links, l) {
			r.links = append(r.links, l)
		}
	}
	gap := min(widestGap, r.Size.Y/2/slices.Max(counts))
	r.Pitch, r.scale = r.Size.X/max(float64(len(totals)-1), 1), thickestState
	for level, total := range totals {
		r.scale = min(r.scale, (r.Size.Y-gap*(counts[level]-1))/total)
	}
	thicknesses := make([]float64, len(levels))
	for node := range levels {
		thicknesses[node] = r.Thickness(r.States[node])
	}
	across := layout.Sankey(ctx, levels, thicknesses, r.links, gap, int(math.Ceil(partingLength/r.Pitch)))
	top, bottom := math.Inf(1), math.Inf(-1)
	for node, middle := range across {
		top, bottom = min(top, middle-thicknesses[node]/2), max(bottom, middle+thicknesses[node]/2)
	}
	shrinkage := min(1, r.Size.Y/(bottom-top))
	r.scale, r.Size.Y = r.scale*shrinkage, (bottom-top)*shrinkage
	for node, level := range levels {
		r.At = append(r.At, r2.Vec{X: r.Pitch * float64(level), Y: (across[node] - top) * shrinkage})
	}
}

// tautRoute returns the route's place in each of its nodes, as if it were a string pulled tight within the banks.
func (r *Sankey) tautRoute() (points []r2.Vec) {
	const sweeps, leeway = 60, 0.3
	var nodes []int
	for e := range r.d.Route {
		if nodes == nil {
			nodes, points = []int{e.From}, []r2.Vec{r.At[e.From]}
		}
		nodes, points = append(nodes, e.To), append(points, r.At[e.To])
	}
	for range sweeps {
		for i := 1; i+1 < len(nodes); i++ {
			if middle, room := r.At[nodes[i]].Y, leeway*r.Thickness(r.core(nodes[i])); !r.d.Nodes[nodes[i]].Is(diagram.Highlighted) {
				points[i].Y = min(max((points[i-1].Y+points[i+1].Y)/2, middle-room), middle+room)
			}
		}
	}
	return points
}

// core returns how many of a node's states are in any category, which lie in its middle.
func (r *Sankey) core(node int) float64 {
	if r.d.Colouring == nil || r.d.Colouring.Shares == nil {
		return r.States[node]
	}
	return r.States[node] * floats.Sum(r.d.Colouring.Shares(node))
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

// Route returns the curve of the diagram's route, as it is painted, or nil.
func (r *Sankey) Route() []r2.Vec {
	points := r.tautRoute()
	if points == nil {
		return nil
	}
	curve := []r2.Vec{r.Turn(points[0])}
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		out := r2.Vec{X: 1, Y: gentlest(slope(points[max(i-2, 0)], from), slope(from, to))}
		in := r2.Vec{X: 1, Y: gentlest(slope(from, to), slope(to, points[min(i+1, len(points)-1)]))}
		third := (to.X - from.X) / 3
		curve = append(curve, r.Turn(r2.Add(from, r2.Scale(third, out))), r.Turn(r2.Sub(to, r2.Scale(third, in))), r.Turn(to))
	}
	return curve
}
