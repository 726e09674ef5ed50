package stategraph_test

import (
	"context"
	"fmt"
	"log"

	"gonum.org/v1/gonum/graph/topo"

	"example.com/wend/stategraph"
)

// clock is a hand that moves on by three hours or by eight.
var clock = stategraph.Space[int]{
	Starts: []int{0},
	Goals:  []int{5},
	Next:   func(dst []int, hour int) []int { return append(dst, (hour+3)%12, (hour+8)%12) },
}

func ExampleSolve() {
	path, err := stategraph.Solve(context.Background(), clock, stategraph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(path.States)
	// Output: [0 3 6 9 5]
}

// The explicit graph goes straight into gonum's algorithms.
func ExampleExplore() {
	g, states, err := stategraph.Explore(context.Background(), clock, stategraph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(states), "states in", len(topo.TarjanSCC(g)), "strong component")
	// Output: 12 states in 1 strong component
}
