package puzzles_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/render"
	"example.com/wend/stategraph"
)

func TestASubsetOfAnyViewKeepsItsWordsAndCanBeDrawn(t *testing.T) {
	for _, name := range []string{"hanoi", "tictactoe"} {
		p, err := catalog.New(t.Context(), catalog.Spec{Name: name}, catalog.Env{})
		if err != nil {
			t.Fatal(err)
		}
		for _, view := range []puzzles.View{
			{Kind: puzzles.NearView, Color: "distance", Highlight: []string{"."}}, {Kind: puzzles.SolutionView}, {Kind: puzzles.LayersView},
			{Kind: puzzles.SearchView, Depth: 2}, {Kind: puzzles.OutlineView}, {Group: "^(..)"},
		} {
			g, err := p.Show(t.Context(), view, stategraph.Limits{})
			if err != nil {
				t.Fatal(err)
			}
			var kept []int
			sub := g.Subset(func(node int) bool {
				if node%3 != 1 {
					kept = append(kept, node)
				}
				return node%3 != 1
			})
			for node, old := range kept {
				if sub.State(node) != g.State(old) || g.Depth != nil && sub.Depth[node] != g.Depth[old] {
					t.Errorf("%s, %+v: node %d is not %d", name, view, node, old)
				}
				for arc := range sub.Arcs(node) {
					was := stategraph.Arc{From: old, To: kept[arc.To], Move: arc.Move, Cost: arc.Cost}
					if !slices.Contains(slices.Collect(g.Arcs(old)), was) || sub.MoveName(arc) != g.MoveName(was) || sub.IsBest(arc) != g.IsBest(was) {
						t.Errorf("%s, %+v: %v is not %v", name, view, arc, was)
					}
				}
			}
			scene, err := render.New(sub, render.Options{})
			for _, format := range []render.Format{render.SVG, render.JSON, render.HTML} {
				if err == nil {
					err = scene.Write(t.Context(), io.Discard, format)
				}
			}
			if err != nil {
				t.Errorf("%s, %+v: %v", name, view, err)
			}
		}
	}
}

func TestMarksThatDoNotFitAreRefused(t *testing.T) {
	p := puzzles.New(puzzles.Rules[int]{Space: stategraph.Space[int]{Starts: []int{0}, Next: func(dst []int, n int) []int { return append(dst, 1-n) }}})
	for want, spoil := range map[string]func(*puzzles.Graph){
		"Coloring":  func(g *puzzles.Graph) { g.Coloring = &puzzles.Coloring{Numbers: []float64{1}} },
		"Highlight": func(g *puzzles.Graph) { g.Highlight = &puzzles.Highlight{Nodes: []int{2}} },
	} {
		g, err := p.Graph(t.Context(), stategraph.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		spoil(g)
		if _, err := render.New(g, render.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("a bad %s gave %v", want, err)
		}
	}
}
