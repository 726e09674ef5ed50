package arrange

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// A variant is a way of showing the nodes and the edges, with the room in the frame that its legend leaves.
type variant struct {
	nodeStyle
	edgeLabels
	room r2.Vec
}

// A placer places the nodes of a drawing and routes its edges, to suit a room.
type placer func(ctx context.Context, a *Drawing, room r2.Vec) error

// choose draws a small graph to be read in its frame. It leaves out as little as it can: only if no
// layout of the whole can be read does it try with less. If none can, it returns the one with the largest type.
func (j *job) choose(ctx context.Context, richest Detail) (largest *Drawing, err error) {
	layouts, free, err := j.layouts(ctx)
	if err != nil {
		return nil, err
	}
	type try struct {
		variants []variant
		placers  []placer
	}
	var first, rest []try
	ladder, hasLevels := j.ladder(richest), j.d.KeepsLevels && j.d.Flow != picture.Free
	for _, variants := range ladder {
		for i, placers := range slices.Concat(layouts, free) {
			// A puzzle's own levels are worth more than the names of its moves.
			if hasLevels && i < len(layouts) && variants[0].Detail == ladder[0][0].Detail && variants[0].nodeStyle.cut == 0 {
				first = append(first, try{variants, placers})
			} else {
				rest = append(rest, try{variants, placers})
			}
		}
	}
	tries := slices.Concat(first, rest)
	for i, t := range tries {
		a, err := j.bestOf(ctx, t.variants, t.placers, largest == nil && i == len(tries)-1)
		switch {
		case err != nil:
			return nil, err
		case a == nil:
		case j.isLegible(a):
			return a, nil
		case largest == nil || j.scaleOf(a) > j.scaleOf(largest):
			largest = a
		}
	}
	return largest, nil
}

// bestOf tries each placer on each wrapping, and keeps the drawing with the largest type. Those
// that come later are less natural, and must gain something. It returns nil if none had a chance, unless it must not.
func (j *job) bestOf(ctx context.Context, variants []variant, placers []placer, isLastResort bool) (best *Drawing, err error) {
	const (
		leastGain                    = 1.15
		ample, comfortable, hopeless = 2, 1.5, 0.55 // as scales: type of 24, 18 and 7 pixels on a slide
		fullest                      = 0.8          // of the room, that cards and labels can cover
	)
	largest := 0.0
	for i, v := range variants {
		if v.area() > fullest*v.room.X*v.room.Y && (!isLastResort || i < len(variants)-1) {
			continue
		}
		for _, place := range placers {
			a := j.newDrawing(v.nodeStyle, v.edgeLabels)
			a.IsSmall = true
			if err := cmp.Or(place(ctx, a, v.room), context.Cause(ctx)); err != nil {
				return nil, err
			}
			size := min(j.scaleOf(a), ample*j.frameScale()) * min(a.zoom, 1)
			if best == nil || j.isLegible(a) && !j.isLegible(best) || j.isLegible(a) == j.isLegible(best) && size > leastGain*largest {
				best, largest = a, size
			}
		}
		// Only the first wrapping is worth having for larger type, and none mends what is far too large.
		if j.isLegible(best) && (i > 0 || largest >= comfortable*j.frameScale()) || j.scaleOf(best) < hopeless {
			break
		}
	}
	return best, nil
}

// isLegible reports whether the smallest text can be read in the frame, and every label has found a place.
func (j *job) isLegible(a *Drawing) bool {
	return j.scaleOf(a) >= 1.005 && len(a.Spots) == len(a.texts) && !a.isCrowded()
}

// isCrowded reports whether any cards overlap, or an edge runs under one.
func (a *Drawing) isCrowded() bool {
	const steps = 24
	for node := range a.At {
		box := a.Box(node)
		for other := range node {
			if meet(box, a.Box(other)) {
				return true
			}
		}
		for i, e := range a.Diagram.Edges {
			route := a.Route(i, e)
			if route == nil || node == e.From || node == e.To || !meet(box, layout.Bounds(route...)) {
				continue
			}
			if len(route) > 2 {
				route = canvas.Flatten(route, steps)
			}
			for k, p := range route[1:] {
				if enters(route[k], p, box) {
					return true
				}
			}
		}
	}
	return false
}

// enters reports whether a line runs into a box.
func enters(from, to r2.Vec, box r2.Box) bool {
	low, high := box.Min, box.Max
	return box.Contains(to) || layout.Cross(from, to, low, high) || layout.Cross(from, to, r2.Vec{X: low.X, Y: high.Y}, r2.Vec{X: high.X, Y: low.Y})
}

func meet(a, b r2.Box) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

// ladder lists what a picture may show, from everything down. Each rung holds ways of wrapping the same words.
// A file's graph gives up its states' words last, and a puzzle its boards after the names of its moves.
func (j *job) ladder(richest Detail) (rungs [][]variant) {
	mostNames := 150 * max(j.frameScale()*j.frameScale(), 1) // a page that is covered in words is not read
	if j.isTangled() {
		mostNames /= 5
	}
	var lastResorts [][]variant
	for _, styles := range j.nodeStyles(richest) {
		labelings := j.edgeLabelings(styles[0].Detail)
		for i, labels := range labelings {
			if labels[0].mode == allNamed && float64(len(labels[0].texts)) > mostNames {
				continue
			}
			var rung []variant
			for k := range max(len(styles), len(labels)) {
				v := variant{nodeStyle: styles[min(k, len(styles)-1)], edgeLabels: labels[min(k, len(labels)-1)]}
				v.room, _ = j.room(j.keys(&Drawing{nodeStyle: v.nodeStyle, edgeLabels: v.edgeLabels}))
				rung = append(rung, v)
			}
			if styles[0].cut == 0 {
				rungs = append(rungs, rung)
			} else if i == len(labelings)-1 {
				lastResorts = append(lastResorts, rung)
			}
		}
	}
	return append(rungs, lastResorts...)
}

// turned swaps the axes for a flow to the right, so that layouts can be written for reading downwards.
func turned(flow picture.Flow, v r2.Vec) r2.Vec {
	if flow == picture.Rightwards {
		return r2.Vec{X: v.Y, Y: v.X}
	}
	return v
}
