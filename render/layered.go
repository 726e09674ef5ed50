package render

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/layout"
	"example.com/wend/render/internal/wiring"
)

// turned swaps the axes for a flow to the right, so that layouts can be written for reading downwards.
func turned(flow diagram.Flow, v r2.Vec) r2.Vec {
	if flow == diagram.Rightwards {
		return r2.Vec{X: v.Y, Y: v.X}
	}
	return v
}

func turnAll(flow diagram.Flow, points []r2.Vec) {
	for i, p := range points {
		points[i] = turned(flow, p)
	}
}

// needs returns the room that a look needs along each strand, with the labels of parallel edges side by side.
func (l look) needs(st strands, flow diagram.Flow) layout.Sizes {
	const laneWidth = 8
	sizes := layout.Sizes{Labels: make([]r2.Vec, len(st.edges))}
	for _, f := range l.faces {
		sizes.Cards = append(sizes.Cards, turned(flow, f.size))
	}
	lanes := make([]int, len(st.edges))
	for edge, strand := range st.of {
		if l.merged[edge] {
			continue
		}
		size, all := turned(flow, l.sizes[edge]), &sizes.Labels[strand]
		if e := st.edges[strand]; e.From == e.To && lanes[strand] == 0 {
			size.X += wiring.LoopReach + laneWidth/2
		} else if lanes[strand] > 0 {
			size.X += laneWidth
		}
		*all = r2.Vec{X: all.X + size.X, Y: max(all.Y, size.Y)}
		lanes[strand]++
	}
	return sizes
}

// layeredPlan offers a layering whole and, if it is long and thin, folded into bands.
func (s *Scene) layeredPlan(st strands, layering *layout.Layering, flow diagram.Flow) plan {
	const shortestBand, snugScale = 3, 1.1
	isTree := s.d.Form == diagram.Tree
	mayFold := s.d.Group == nil && (!isTree || s.options.Direction == "")
	offer := func(l look, sizes layout.Sizes, bias float64) (drafts []draft) {
		spacing, last := layering.Spaced(sizes), 0.0
		for bands := 1; bands == 1 || mayFold && bands*shortestBand <= layering.Depth(); bands++ {
			least := spacing.Least(bands)
			fit := func(across, along float64) float64 {
				return fitting(r2.Add(turned(flow, r2.Vec{X: across * least.X, Y: along * least.Y}), s.fringe(flow)), l.room)
			}
			// The drawing is better for some slack, unless that makes it hard to read.
			roomy := fit(1.25, 1.1)
			d := draft{family: fmt.Sprint("layers", flow), crossings: float64(layering.Crossings)}
			d.scale = min(max(roomy, min(fit(1, 1), snugScale*max(s.grandeur(), 1))), s.largestScale())
			if d.bias = bias + 4*max(d.scale/roomy-1, 0); bands > 1 {
				d.bias += 0.3*float64(bands) + turned(flow, r2.Vec{X: 2, Y: 1}).X // rows are easier to follow than columns
			}
			if bands > 1 && isTree {
				d.bias += lostLevels
			}
			d.make = func(ctx context.Context, a *arrangement) error {
				room := r2.Sub(r2.Scale(1/d.scale, l.room), s.fringe(flow))
				at, ways := layering.Spaced(sizes).Place(bands, s.elbowRoom(least, turned(flow, room)), st.straight)
				for _, points := range append(ways, at) {
					turnAll(flow, points)
				}
				a.layout, a.flow, a.at = LayersLayout, flow, at
				s.wire(ctx, a, room, func(edge int) []r2.Vec { return ways[st.of[edge]] })
				s.nameLayers(a)
				return nil
			}
			if d.scale > last {
				drafts, last = append(drafts, d), d.scale
			}
		}
		return drafts
	}
	return func(l look) []draft {
		sizes := l.needs(st, flow)
		drafts := offer(l, sizes, 0)
		if len(l.texts) > 0 && drafts[len(drafts)-1].scale < snugScale {
			// Labels can often dodge each other in less room than they would take side by side.
			sizes.Labels = slices.Clone(sizes.Labels)
			for i, label := range sizes.Labels {
				sizes.Labels[i] = r2.Vec{X: 0.5 * label.X, Y: label.Y}
			}
			drafts = append(drafts, offer(l, sizes, 3)...)
		}
		return drafts
	}
}

// fringe returns the room that a drawing of cards needs round it, for tags and the names of its layers.
func (s *Scene) fringe(flow diagram.Flow) r2.Vec {
	fringe := r2.Vec{X: tagSize.X / 2, Y: 2*tagRoom + 2}
	if s.d.Group != nil && flow != diagram.Free {
		fringe = r2.Add(fringe, turned(flow, r2.Vec{X: turned(flow, s.largestGroupName()).X + groupGap}))
	}
	return fringe
}
