package view

import (
	"context"
	"fmt"
	"strconv"

	"example.com/wend/internal/diagram"
	"example.com/wend/stategraph"
)

// A Layer sums up the states at one distance from the start. Winnable is -1 if unknown.
type Layer struct {
	Name             string
	States, Winnable int64
}

func (s showing[S]) layers() (*Part[S], error) {
	// Only the explicit graph can tell which states can still be won.
	const mostExplored = 3_000_000
	whole, err := Explore(s.ctx, s.Subject, s.limits.Within(mostExplored))
	if isLimit(err) {
		census, err := stategraph.Census(s.ctx, s.Space, s.limits)
		if err != nil {
			return nil, err
		}
		return Chart(s.ctx, s.Subject, census)
	} else if err != nil {
		return nil, err
	}
	var layers []Layer
	toGoal := whole.GoalDistances()
	for node, depth := range whole.Depths() {
		if depth == stategraph.Unreachable {
			continue
		}
		if depth == len(layers) {
			layers = append(layers, Layer{Name: s.layerName(whole.States[node], depth)})
		}
		layer := &layers[depth]
		layer.States++
		if !s.Space.HasGoal() {
			layer.Winnable = -1
		} else if toGoal[node] != stategraph.Unreachable {
			layer.Winnable++
		}
	}
	return summarise(s.ctx, s.Subject, layers)
}

// layerName returns the stage that all the states at one depth share, or else the depth.
func (s showing[S]) layerName(state S, depth int) string {
	if s.Stage != nil && s.Space.Kind == stategraph.Graded {
		if _, name := s.Stage(state); name != "" {
			return name
		}
	}
	return strconv.Itoa(depth)
}

// Chart returns the Layers view of a census.
func Chart[S comparable](ctx context.Context, subject Subject[S], census []int64) (*Part[S], error) {
	layers := make([]Layer, len(census))
	for depth, states := range census {
		layers[depth] = Layer{Name: strconv.Itoa(depth), States: states, Winnable: -1}
	}
	return summarise(ctx, subject, layers)
}

// summarise returns the part with one node for each layer, which exports join in a chain.
func summarise[S comparable](ctx context.Context, subject Subject[S], layers []Layer) (*Part[S], error) {
	chain := stategraph.Space[int]{Starts: []int{0}[:min(1, len(layers))], Kind: stategraph.Graded, Next: func(dst []int, depth int) []int {
		if depth+1 < len(layers) {
			dst = append(dst, depth+1)
		}
		return dst
	}}
	graph, depths, err := stategraph.Explore(ctx, chain, stategraph.Limits{})
	p, total := subject.part(Layers, graph, nil), 0
	for _, layer := range layers {
		total += int(layer.States)
	}
	p.Summary, p.Depth, p.Flow = layers, depths, diagram.Downwards
	p.Caption = fmt.Sprintf("%s by distance from the start; the moves between them are left out", subject.counted(total))
	return p, err
}
