package puzzles

import (
	"context"
	"fmt"
	"strconv"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Layer sums up the states at one distance from the start.
type Layer struct {
	Name string
	// Winnable is the number of States that can still be won, or -1 if unknown.
	States, Winnable int64
}

func (s viewer[S]) layersView() (*Graph, error) {
	// Only the explicit graph can tell which states can still be won.
	const mostExplored = 3_000_000
	whole, err := s.explore(s.ctx, s.limits.Within(mostExplored))
	if isLimit(err) {
		census, err := stategraph.Census(s.ctx, s.space, s.limits)
		if err != nil {
			return nil, err
		}
		return s.chart(s.ctx, census)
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
			layers = append(layers, Layer{Name: s.layerName(s.valuesOf(whole)[node], depth)})
		}
		layer := &layers[depth]
		layer.States++
		if !s.space.HasGoal() {
			layer.Winnable = -1
		} else if toGoal[node] != stategraph.Unreachable {
			layer.Winnable++
		}
	}
	return summarise(s.ctx, s.describe(), layers)
}

// layerName returns the stage that all the states at one depth share, or else the depth.
func (s viewer[S]) layerName(state S, depth int) string {
	if s.Stage != nil && s.space.Kind == stategraph.Graded {
		if _, name := s.Stage(state); name != "" {
			return name
		}
	}
	return strconv.Itoa(depth)
}

// Chart returns the LayersView of a census, whole or not.
func (p *Puzzle) Chart(ctx context.Context, census []int64) (*Graph, error) {
	return p.engine.chart(ctx, census)
}

func (t typed[S]) chart(ctx context.Context, census []int64) (*Graph, error) {
	layers := make([]Layer, len(census))
	for depth, states := range census {
		layers[depth] = Layer{Name: strconv.Itoa(depth), States: states, Winnable: -1}
	}
	return summarise(ctx, t.describe(), layers)
}

// summarise returns the graph with one node for each layer, which exports join in a chain.
//
//go:noinline // as New explains
func summarise(ctx context.Context, about Description, layers []Layer) (*Graph, error) {
	chain := Rules[standIn]{Title: about.Title, Space: stategraph.Space[standIn]{Kind: stategraph.Graded}}
	if len(layers) > 0 {
		chain.Space.Starts = []standIn{0}
	}
	chain.Space.Next = func(dst []standIn, depth standIn) []standIn {
		if int(depth)+1 < len(layers) {
			dst = append(dst, depth+1)
		}
		return dst
	}
	chain.Label = func(depth standIn) string {
		return layers[depth].Name + ": " + english.Count(layers[depth].States, about.Noun)
	}
	chain.Noun, chain.Flow = about.Noun, picture.Downwards
	g, err := New(chain).Graph(ctx, stategraph.Limits{})
	if err != nil {
		return nil, err
	}
	var total int64
	for _, layer := range layers {
		total += layer.States
	}
	g.View, g.Summary, g.Depth = LayersView, layers, g.Depths()
	g.Caption = fmt.Sprintf("%s by distance from the start; the moves between them are left out", about.counted(total))
	return g, nil
}
