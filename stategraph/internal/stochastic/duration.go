package stochastic

import (
	"math"

	"example.com/wend/stategraph/internal/scc"
)

// Duration returns the expected number of moves from each node of a chain, which is NaN where play may never end.
func (g *Game) Duration() (*Solution, error) {
	mayEnd := g.MayEnd()
	mayNotEnd := leadsTo(g.Offsets, g.Targets, func(node int32) bool { return !mayEnd[node] })
	sure := Game{Offsets: make([]int32, 1, len(g.Offsets)), Payoff: make([]float64, len(mayNotEnd)), Approximate: g.Approximate, Hold: g.Hold, countsMoves: true}
	for node, isOpen := range mayNotEnd {
		if begin, end := g.Offsets[node], g.Offsets[node+1]; !isOpen { // no other node leads to one that is
			if sure.Targets = append(sure.Targets, g.Targets[begin:end]...); g.Weights != nil {
				sure.Weights = append(sure.Weights, g.Weights[begin:end]...)
			}
		}
		sure.Offsets = append(sure.Offsets, int32(len(sure.Targets)))
	}
	solution, err := sure.Solve()
	for node := 0; err == nil && node < len(mayNotEnd); node++ {
		if mayNotEnd[node] {
			solution.Values[node] = math.NaN()
		}
	}
	return solution, err
}

// MayEnd says of each node whether it leads to an ending.
func (g *Game) MayEnd() []bool {
	return leadsTo(g.Offsets, g.Targets, func(node int32) bool { return len(g.row(node)) == 0 })
}

// leadsTo says of each node whether it leads to one that passes a test.
func leadsTo(offsets, targets []int32, test func(node int32) bool) []bool {
	leads := make([]bool, len(offsets)-1)
	for members := range scc.All(offsets, targets) {
		found := false
		for _, node := range members {
			found = found || test(node)
			for _, to := range targets[offsets[node]:offsets[node+1]] {
				found = found || leads[to]
			}
		}
		for _, node := range members {
			leads[node] = found
		}
	}
	return leads
}
