package stategraph_test

import (
	"context"
	"math"
	"testing"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/testgraph"

	"example.com/wend/stategraph"
)

// builder explores one of gonum's test graphs, and reports it under its new ids.
func builder(directed bool) testgraph.Builder {
	return func(nodes []graph.Node, lines []testgraph.WeightedLine, _, _ float64) (graph.Graph, []graph.Node, []testgraph.Edge, float64, float64, bool) {
		ids := map[int64]int{}
		var renumbered []graph.Node
		var starts []int
		for i, node := range nodes {
			ids[node.ID()] = i
			renumbered, starts = append(renumbered, simple.Node(i)), append(starts, i)
		}
		next, costs := make([][]int, len(nodes)), make([][]float64, len(nodes))
		var edges []testgraph.Edge
		seen := map[[2]int]bool{}
		for _, line := range lines {
			from, to := ids[line.From().ID()], ids[line.To().ID()]
			if from == to || seen[[2]int{from, to}] || !directed && seen[[2]int{to, from}] {
				continue
			}
			seen[[2]int{from, to}] = true
			next[from], costs[from] = append(next[from], to), append(costs[from], math.Abs(line.Weight()))
			edges = append(edges, simple.WeightedEdge{F: simple.Node(from), T: simple.Node(to), W: math.Abs(line.Weight())})
		}
		g, _, err := stategraph.Explore(context.Background(), stategraph.Space[int]{
			Starts: starts,
			Kind:   stategraph.Directed,
			Next:   func(dst []int, s int) []int { return append(dst, next[s]...) },
			Cost:   func(m stategraph.Transition[int]) float64 { return costs[m.From][m.Index] },
		}, stategraph.Limits{})
		if err != nil {
			panic(err)
		}
		if directed {
			return g, renumbered, edges, 0, math.Inf(1), true
		}
		return g.Undirected(), renumbered, edges, 0, math.Inf(1), true
	}
}

func TestGonumConformance(t *testing.T) {
	for name, b := range map[string]testgraph.Builder{"directed": builder(true), "undirected": builder(false)} {
		t.Run(name, func(t *testing.T) {
			testgraph.ReturnAllNodes(t, b, true)
			testgraph.NodeExistence(t, b)
			testgraph.EdgeExistence(t, b, true)
			testgraph.ReturnAdjacentNodes(t, b, true, true)
			testgraph.Weight(t, b)
		})
	}
}
