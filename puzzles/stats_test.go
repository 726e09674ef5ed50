package puzzles_test

import (
	"reflect"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

func TestStats(t *testing.T) {
	// 0 leads to the goal 3 by way of 1, or to the dead end 2.
	next := [][]int{{1, 2}, {3}, nil, nil}
	g, err := puzzles.New(puzzles.Rules[int]{Space: stategraph.Space[int]{
		Starts: []int{0}, Goals: []int{3},
		Next: func(dst []int, n int) []int { return append(dst, next[n]...) },
	}}).Explore(t.Context(), stategraph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	want := puzzles.Stats{States: 4, Edges: 3, Directed: true, Components: 1, Layers: []int{1, 2, 1}, Depth: 2, Goals: 1, DeadEnds: 1, Winnable: 3}
	if got := g.Stats(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
