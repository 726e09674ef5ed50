package render_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"example.com/wend/puzzles"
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
