package wiring

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
)

// name finds the best spot for a wire's label, on its line or beside it, and adds what that costs.
// The wire must be the last that was priced.
func (c *choice) name(w *Wire) {
	const offCentreCost, besideCost, arrowRoom = 50, 18, 11
	least := min(unnamedCost, c.best.cost-w.cost)
	parts := []float64{0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.1}
	if c.From == c.To {
		parts = parts[:3]
	}
	for i := 0; i < len(parts) && len(c.steps) > 1; i++ {
		step := int(parts[i] * float64(len(c.steps)-1))
		p, along := c.steps[step], r2.Unit(r2.Sub(c.steps[step+1], c.steps[max(step-1, 0)]))
		out := r2.Vec{X: along.Y, Y: -along.X}
		if out.Y > 0.01 || out.Y > -0.01 && out.X < 0 { // above comes first, and then the right
			out = r2.Scale(-1, out)
		}
		clearance := 1 + (math.Abs(out.X)*c.Label.X+math.Abs(out.Y)*c.Label.Y)/2
		for k, side := range []float64{0, 1, -1} {
			box := canvas.Around(r2.Add(p, r2.Scale(side*clearance, out)), c.Label)
			cost := offCentreCost*math.Abs(parts[i]-0.5) + besideCost*math.Abs(side) + float64(k)
			if side == 0 && (c.Beside || c.From == c.To || inside(w.Path[0], box, arrowRoom/2) || inside(w.Path[len(w.Path)-1], box, arrowRoom)) {
				continue
			}
			if cost >= least || side != 0 && slices.ContainsFunc(c.steps, func(p r2.Vec) bool { return inside(p, box, -1.5) }) {
				continue
			}
			if cost += c.rent(box, least-cost); cost < least {
				w.Label, least = box, cost
			}
		}
	}
	if w.Label.Empty() {
		least = unnamedCost
	}
	w.cost += least
}

// rent returns what a label costs in a box, or something over the limit. It may not cover a card or another label.
func (c *choice) rent(box r2.Box, limit float64) (cost float64) {
	const lineCost, nearCost, closeCost, overCost = 28, 0.6, 0.3, 250
	if !inside(box.Min, c.Room, 1) || !inside(box.Max, c.Room, 1) {
		cost = overCost
	}
	for at := range c.under(grown(box, -1)) {
		if at.solid || at.labels > 0 || cost >= limit {
			return math.Inf(1)
		}
		cost += lineCost*float64(at.lines) + nearCost*float64(at.near)
		if at.card != 0 {
			cost += closeCost + 3*lineCost*float64(at.lines) // where the arrowheads are
		}
	}
	return cost
}
