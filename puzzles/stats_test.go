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
	}}).Graph(t.Context(), stategraph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	want := puzzles.Stats{States: 4, Edges: 3, Directed: true, Components: 1, Layers: []int{1, 2, 1}, Depth: 2, Goals: 1, DeadEnds: 1, Winnable: 3, Par: 2}
	if got := g.Stats(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestStatsOfGraphsThatTheStartMayNotJoin(t *testing.T) {
	next := [][]int{{1}, {0}, {3}, {2}} // two pairs
	for _, c := range []struct {
		starts, others, goals []int
		components, winnable  int
	}{
		{[]int{0}, nil, []int{1}, 1, 2},
		{[]int{0}, nil, []int{3}, 1, 0},
		{[]int{0}, []int{2}, []int{3}, 2, 2},
		{[]int{0, 2}, nil, []int{1}, 2, 2},
	} {
		g, err := puzzles.New(puzzles.Rules[int]{Space: stategraph.Space[int]{
			Starts: c.starts, Others: c.others, Goals: c.goals, Kind: stategraph.Reversible,
			Next: func(dst []int, n int) []int { return append(dst, next[n]...) },
		}}).Graph(t.Context(), stategraph.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		if got := g.Stats(); got.Components != c.components || got.Winnable != c.winnable {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
