package puzzles_test

import (
	"context"
	"fmt"
	"log"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// Measure 4 litres with jugs of 5 and 3. A state is any comparable type of yours, and comes back as that.
func Example() {
	type jugs struct{ big, small int }
	puzzle := puzzles.New(puzzles.Rules[jugs]{
		Title: "Water jugs",
		Space: stategraph.Space[jugs]{Starts: []jugs{{}}, Goal: func(j jugs) bool { return j.big == 4 }},
		Moves: func(j jugs, add func(name string, to jugs)) {
			poured := min(j.big, 3-j.small)
			add("fill", jugs{5, j.small})
			add("pour", jugs{j.big - poured, j.small + poured})
			add("empty", jugs{j.big, 0})
		},
	})

	solution, err := puzzle.Solve(context.Background(), stategraph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range solution.Moves() {
		fmt.Println(move.Name, move.To.Value().(jugs).big)
	}
	// Output:
	// fill 5
	// pour 2
	// empty 2
	// pour 0
	// fill 5
	// pour 4
}

// Another goal, and the part of the graph that leads there soonest.
func ExamplePuzzle_Show() {
	puzzle, err := puzzles.New(puzzles.Rules[int]{
		Space: stategraph.Space[int]{Starts: []int{1}},
		Moves: func(n int, add func(string, int)) {
			add("add one", n+1)
			add("double", 2*n)
		},
	}).To(puzzles.Target{States: []string{"10"}})
	if err != nil {
		log.Fatal(err)
	}
	g, err := puzzle.Show(context.Background(), puzzles.View{Kind: puzzles.ShortestView}, stategraph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	for node := range g.Len() {
		fmt.Println(g.State(node).Value().(int), "after", g.Depth[node])
	}
	// Output:
	// 1 after 0
	// 2 after 1
	// 4 after 2
	// 5 after 3
	// 10 after 4
}

// A counter that may be reset at any time can always reach 3, but need not.
func ExamplePuzzle_Verify() {
	counter := puzzles.New(puzzles.Rules[int]{
		Space:    stategraph.Space[int]{Starts: []int{0}},
		Notation: puzzles.Notation[int]{Conditions: map[string]func(int) bool{"full": func(n int) bool { return n == 3 }}},
		Moves: func(n int, add func(string, int)) {
			add("count", min(n+1, 3))
			if n > 1 {
				add("reset", 0)
			}
		},
	})
	verdicts, err := counter.Verify(context.Background(), puzzles.Specification{Properties: []puzzles.Property{
		{Kind: puzzles.Possible, Condition: "full"},
		{Kind: puzzles.Eventually, Condition: "full"},
	}}, stategraph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	for _, v := range verdicts {
		fmt.Printf("%s: %s\n", v.Property, v.Summary)
	}
	// Output:
	// possible full: holds in all 4 states
	// eventually full: violated by a loop of 3 moves from the start
}
