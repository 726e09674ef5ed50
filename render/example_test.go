package render_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"gonum.org/v1/gonum/graph/network"
	"gonum.org/v1/gonum/graph/path"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/hanoi"
	"example.com/wend/render"
	"example.com/wend/stategraph"
)

// A new puzzle, solved and drawn: turn 1 into 10 by doubling and adding one.
func Example() {
	puzzle := puzzles.New(puzzles.Rules[int]{
		Title: "From 1 to 10",
		Space: stategraph.Space[int]{
			Starts: []int{1},
			Goals:  []int{10},
			Next: func(dst []int, n int) []int {
				for _, next := range []int{n + 1, 2 * n} {
					if next <= 10 {
						dst = append(dst, next)
					}
				}
				return dst
			},
		},
	})
	ctx := context.Background()
	if err := render.Draw(ctx, puzzle, filepath.Join(os.TempDir(), "ten.svg")); err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Solve(ctx, stategraph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range solution.Moves() {
		fmt.Print(move, " ")
	}
	// Output: 2 4 5 10
}

// Part of Hanoi's graph, coloured by gonum's betweenness, with the route that gonum finds between two corners picked out.
func Example_gonum() {
	ctx := context.Background()
	towers, err := hanoi.New(hanoi.Options{Disks: 4})
	if err != nil {
		log.Fatal(err)
	}
	g, err := towers.Show(ctx, puzzles.View{Kind: puzzles.WholeView}, stategraph.Limits{})
	if err != nil {
		log.Fatal(err)
	}

	g.Coloring = &puzzles.Coloring{Name: "betweenness", Numbers: make([]float64, g.Len())}
	for id, score := range network.Betweenness(g) {
		g.Coloring.Numbers[id] = score
	}
	route, _ := path.DijkstraFromTo(g.Node(1), g.Node(20), g)
	g.Highlight = &puzzles.Highlight{Name: "gonum's route"}
	for _, node := range route {
		g.Highlight.Nodes = append(g.Highlight.Nodes, int(node.ID()))
	}
	near := g.Subset(func(node int) bool { return g.Depth[node] < 8 })

	scene, err := render.New(near, render.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := scene.Save(ctx, filepath.Join(os.TempDir(), "betweenness.svg")); err != nil {
		log.Fatal(err)
	}
	fmt.Println(near.Caption)
	// Output: 27 of 81 states; the rest are left out
}
