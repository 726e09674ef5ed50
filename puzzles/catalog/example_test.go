package catalog_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"example.com/wend/puzzles/catalog"
	"example.com/wend/stategraph"
)

func Example() {
	ctx := context.Background()
	spec := catalog.Spec{Name: "hanoi", Options: map[string][]string{"disks": {"4"}, "pegs": {"4"}}}
	puzzle, err := catalog.New(ctx, spec, catalog.Env{})
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Solve(ctx, stategraph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Len, "moves")
	// Output: 9 moves
}

func ExampleLoad() {
	ctx := context.Background()
	env := catalog.Env{Stdin: strings.NewReader("cold warm\ncold\nhead tail\n")}
	for item := range catalog.Load(ctx, catalog.Spec{Name: "ladder", Args: []string{"-"}}, env) {
		if puzzle, err := item.Build(); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(item.Line, puzzle.Starts()[0].Label())
		}
	}
	// Output:
	// 1 cold
	// stdin:2: a line needs two words, and "cold" has 1
	// 3 head
}
