package arrange

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
	"example.com/wend/render/internal/wiring"
)

// turned swaps the axes for a flow to the right, so that layouts can be written for reading downwards.
func turned(flow picture.Flow, v r2.Vec) r2.Vec {
	if flow == picture.Rightwards {
		return r2.Vec{X: v.Y, Y: v.X}
	}
	return v
}

func turnAll(flow picture.Flow, points []r2.Vec) {
	for i, p := range points {
		points[i] = turned(flow, p)
	}
}

// needs returns the room that a variant needs along each bundle, with the labels of parallel edges side by side.
func (l variant) needs(st bundles, flow picture.Flow) layout.Sizes {
	const laneWidth = 8
	sizes := layout.Sizes{Labels: make([]r2.Vec, len(st.edges))}
	for _, f := range l.Cards {
		sizes.Cards = append(sizes.Cards, turned(flow, f.Size))
	}
	lanes := make([]int, len(st.edges))
	for edge, bundle := range st.of {
		if l.Merged[edge] {
			continue
		}
		size, all := turned(flow, l.sizes[edge]), &sizes.Labels[bundle]
		if e := st.edges[bundle]; e.From == e.To && lanes[bundle] == 0 {
			size.X += wiring.LoopReach + laneWidth/2
		} else if lanes[bundle] > 0 {
			size.X += laneWidth
		}
		*all = r2.Vec{X: all.X + size.X, Y: max(all.Y, size.Y)}
		lanes[bundle]++
	}
	return sizes
}

// layeredStrategy offers a layering whole and, if it is long and thin, folded into bands.
func (j *job) layeredStrategy(st bundles, layering *layout.Layering, flow picture.Flow) strategy {
	const shortestBand, snugScale = 3, 1.1
	isTree := j.d.Form == diagram.Tree
	mayFold := j.d.Group == nil && (!isTree || j.options.Direction == "")
	offer := func(l variant, sizes layout.Sizes, bias float64) (candidates []candidate) {
		spacing, last := layering.Spaced(sizes), 0.0
		for bands := 1; bands == 1 || mayFold && bands*shortestBand <= layering.Depth(); bands++ {
			least := spacing.Least(bands)
			fit := func(across, along float64) float64 {
				return Fitting(r2.Add(turned(flow, r2.Vec{X: across * least.X, Y: along * least.Y}), j.fringe(flow)), l.room)
			}
			// The drawing is better for some slack, unless that makes it hard to read.
			roomy := fit(1.25, 1.1)
			d := candidate{family: fmt.Sprint("layers", flow), crossings: float64(layering.Crossings)}
			d.scale = min(max(roomy, min(fit(1, 1), snugScale*max(j.frameScale(), 1))), j.largestScale())
			if d.bias = bias + 4*max(d.scale/roomy-1, 0); bands > 1 {
				d.bias += 0.3*float64(bands) + turned(flow, r2.Vec{X: 2, Y: 1}).X // rows are easier to follow than columns
			}
			if bands > 1 && isTree {
				d.bias += lostLevels
			}
			d.make = func(ctx context.Context, a *Drawing) error {
				room := r2.Sub(r2.Scale(1/d.scale, l.room), j.fringe(flow))
				at, ways := layering.Spaced(sizes).Place(bands, j.spreadRoom(least, turned(flow, room)), st.straight)
				for _, points := range append(ways, at) {
					turnAll(flow, points)
				}
				a.Layout, a.Flow, a.At = LayersLayout, flow, at
				j.routeEdges(ctx, a, room, func(edge int) []r2.Vec { return ways[st.of[edge]] })
				j.nameLayers(a)
				return nil
			}
			if d.scale > last {
				candidates, last = append(candidates, d), d.scale
			}
		}
		return candidates
	}
	return func(l variant) []candidate {
		sizes := l.needs(st, flow)
		candidates := offer(l, sizes, 0)
		if len(l.texts) > 0 && candidates[len(candidates)-1].scale < snugScale {
			// Labels can often dodge each other in less room than they would take side by side.
			sizes.Labels = slices.Clone(sizes.Labels)
			for i, label := range sizes.Labels {
				sizes.Labels[i] = r2.Vec{X: 0.5 * label.X, Y: label.Y}
			}
			candidates = append(candidates, offer(l, sizes, 3)...)
		}
		return candidates
	}
}

// fringe returns the room that a drawing of cards needs round it, for tags and the names of its layers.
func (j *job) fringe(flow picture.Flow) r2.Vec {
	fringe := r2.Vec{X: TagSize.X / 2, Y: 2*tagRoom + 2}
	if j.d.Group != nil && flow != picture.Free {
		fringe = r2.Add(fringe, turned(flow, r2.Vec{X: turned(flow, j.largestGroupName()).X + groupGap}))
	}
	return fringe
}
