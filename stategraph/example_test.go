package stategraph_test

import (
	"context"
	"fmt"
	"log"
	"math/bits"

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

// A* from 1 to 10, by adding one and doubling, with every state that it takes.
func ExampleSearch() {
	space := stategraph.Space[int]{
		Starts:   []int{1},
		Goals:    []int{10},
		Next:     func(dst []int, n int) []int { return append(dst, n+1, 2*n) },
		Estimate: func(n int) int { return bits.Len(uint(9 / n)) },
	}
	plan := stategraph.Plan[int]{Method: stategraph.AStar}
	for event, err := range stategraph.Search(context.Background(), space, plan, stategraph.Limits{}) {
		switch {
		case err != nil:
			log.Fatal(err)
		case event.Kind == stategraph.Taken:
			fmt.Printf("%d at f = %v; ", event.State, event.G+event.H)
		case event.Kind == stategraph.Found:
			fmt.Println("route", event.Route.States)
		}
	}
	// Output: 1 at f = 4; 2 at f = 4; 3 at f = 4; 4 at f = 4; 6 at f = 4; 5 at f = 4; 8 at f = 4; 12 at f = 4; 10 at f = 4; route [1 2 4 5 10]
}
