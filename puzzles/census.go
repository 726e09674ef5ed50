package puzzles

import (
	"context"

	"example.com/wend/stategraph"
)

// Census counts the states at each distance from the start, as
// [stategraph.Census] does. [Puzzle.Chart] turns the result into a graph to draw.
func (p *Puzzle) Census(ctx context.Context, limits stategraph.Limits) ([]int64, error) {
	return p.engine.census(ctx, limits)
}

// Chart returns the LayersView of a census, whole or not.
func (p *Puzzle) Chart(ctx context.Context, census []int64) (*Graph, error) {
	return p.engine.chart(ctx, census)
}

func (t *typed[S]) census(ctx context.Context, limits stategraph.Limits) ([]int64, error) {
	return stategraph.Census(ctx, t.Space, limits)
}

func (t *typed[S]) chart(ctx context.Context, census []int64) (*Graph, error) {
	layers := make([]Layer, len(census))
	for depth, states := range census {
		layers[depth] = Layer{States: states, Winnable: -1}
	}
	return t.summarise(ctx, layers)
}
