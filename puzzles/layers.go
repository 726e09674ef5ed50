package puzzles

import (
	"context"
	"fmt"
	"strconv"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

func (t *typed[S]) showLayers(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	// Only the explicit graph can tell which states can still be won.
	const mostExplored = 3_000_000
	whole, err := t.explore(ctx, limits.Within(mostExplored))
	if isLimit(err) {
		census, err := t.census(ctx, limits)
		if err != nil {
			return nil, err
		}
		return t.chart(ctx, census)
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
			layers = append(layers, Layer{Name: t.layerName(t.statesOf(whole)[node])})
		}
		layer := &layers[depth]
		if layer.States++; !whole.HasGoal {
			layer.Winnable = -1
		} else if toGoal[node] != stategraph.Unreachable {
			layer.Winnable++
		}
	}
	return t.summarise(ctx, layers)
}

// layerName returns the stage that all the states as far from the start as s share, or "".
func (t *typed[S]) layerName(s S) (name string) {
	if t.Stage != nil && t.Space.Kind == stategraph.Graded {
		_, name = t.Stage(s)
	}
	return name
}

// summarise returns the graph with one node for each layer.
func (t *typed[S]) summarise(ctx context.Context, layers []Layer) (*Graph, error) {
	var total int
	for depth, layer := range layers {
		if total += int(layer.States); layer.Name == "" {
			layers[depth].Name = strconv.Itoa(depth)
		}
	}
	chain := New(Rules[int]{
		Title: t.Title,
		Noun:  t.Noun,
		Flow:  Downwards,
		Space: stategraph.Space[int]{
			Starts: []int{0},
			Kind:   stategraph.Graded,
			Next: func(dst []int, depth int) []int {
				if depth+1 < len(layers) {
					dst = append(dst, depth+1)
				}
				return dst
			},
		},
		Label: func(depth int) string {
			return layers[depth].Name + ": " + english.Count(layers[depth].States, t.Noun)
		},
	})
	g, err := chain.Explore(ctx, stategraph.Limits{})
	if err != nil {
		return nil, err
	}
	g.View, g.Summary, g.Depth = LayersView, layers, g.Depths()
	g.Caption = fmt.Sprintf("%s by distance from the start; the moves between them are left out", t.counted(total))
	return g, nil
}
