package stategraph

import (
	"context"
	"slices"
)

// widening solves a graded space where depth-first search has bogged down in an
// early mistake. It keeps only the most promising states of each layer, and
// tries again with more of them until it succeeds or has dropped none.
func widening[S comparable](ctx context.Context, sp *Space[S], limits Limits) ([]S, error) {
	m := newMeter(ctx, sp, limits)
	for width := 64; ; width *= 4 {
		if route, err := beam(sp, m, width); route != nil || err != nil {
			return route, err
		}
	}
}

// A beamNode is a state in a beam, with the place of its parent in the layer before.
type beamNode[S comparable] struct {
	state  S
	parent int32
}

// beam returns neither route nor error if it found nothing but dropped states.
func beam[S comparable](sp *Space[S], m *meter, width int) ([]S, error) {
	var layer []beamNode[S]
	for _, s := range sp.Starts {
		layer = append(layer, beamNode[S]{state: s})
	}
	var layers [][]beamNode[S]
	var next []S
	isGoal, kept, complete := sp.goalTest(), 0, true
	for len(layer) > 0 {
		if len(layer) > width {
			layer, complete = mostPromising(layer, func(t beamNode[S]) int { return sp.Guide(t.state) }, width), false
		}
		layers, kept = append(layers, layer), kept+len(layer)
		seen := newIndex(sp.Canonical)
		var children []beamNode[S]
		for at, t := range layer {
			if isGoal(t.state) {
				return lineage(layers, at), nil
			}
			next = sp.Next(next[:0], t.state)
			for _, s := range next {
				if _, added := seen.add(s); added {
					children = append(children, beamNode[S]{s, int32(at)})
				}
			}
			held := kept + len(children)
			if err := m.hold(held, seen.bytes()+int64(held)*sizeOf[beamNode[S]]()); err != nil {
				return nil, err
			}
		}
		layer = children
	}
	if complete {
		return nil, &UnsolvableError{States: kept}
	}
	return nil, nil
}

func lineage[S comparable](layers [][]beamNode[S], at int) []S {
	route := make([]S, len(layers))
	for depth, layer := range slices.Backward(layers) {
		route[depth], at = layer[at].state, int(layer[at].parent)
	}
	return route
}
