package layout

import (
	"math/rand/v2"
	"testing"
)

func TestATidyTreeKeepsItsOrderAndItsDistance(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for round := range 300 {
		// Nodes are numbered level by level, so that neighbours in a level are neighbours in number.
		widths, levels := []float64{1, 2}, []int{0, 0}
		var edges []Edge
		for parent := 0; parent < len(widths) && len(widths) < 60; parent++ {
			for range random.IntN(4) {
				edges = append(edges, Edge{int32(parent), int32(len(widths))})
				widths, levels = append(widths, 1+3*random.Float64()), append(levels, levels[parent]+1)
			}
		}
		across := Tree(widths, edges, round%2 == 0)
		for i := 1; i < len(widths); i++ {
			if levels[i] == levels[i-1] && across[i]-across[i-1] < (widths[i]+widths[i-1])/2-1e-9 {
				t.Fatalf("nodes %d and %d overlap or cross in %v", i-1, i, edges)
			}
		}
	}
}
