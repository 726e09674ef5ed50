package layout

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// Rows divides nodes by their layer, and orders each row so that few edges
// cross, by repeatedly moving every node to the mean place of its neighbours.
func Rows(ctx context.Context, layer []int, edges []Edge) [][]int32 {
	const sweeps = 24
	n := newNetwork(len(layer), edges)
	rows := make([][]int32, slices.Max(layer)+1)
	for node, l := range layer {
		rows[l] = append(rows[l], int32(node))
	}
	place := make([]float64, len(layer)) // from 0 to 1 along the row
	settle := func(row []int32) {
		for i, node := range row {
			place[node] = (float64(i) + 0.5) / float64(len(row))
		}
	}
	for _, row := range rows {
		settle(row)
	}
	for sweep := 0; sweep < sweeps && ctx.Err() == nil; sweep++ {
		way := 1 - 2*((sweep+1)%2) // the last sweep goes down
		for l := range rows {
			if way < 0 {
				l = len(rows) - 1 - l
			}
			for _, node := range rows[l] {
				sum, count := 0.0, 0.0
				for _, other := range n.row(node) {
					if way*(l-layer[other]) > 0 {
						sum, count = sum+place[other], count+1
					}
				}
				if count > 0 {
					place[node] = sum / count
				}
			}
			slices.SortStableFunc(rows[l], func(a, b int32) int { return cmp.Compare(place[a], place[b]) })
			settle(rows[l])
		}
	}
	return rows
}

// Spread returns each node's place across its row. Neighbours are one unit
// apart in the widest row, and farther in the others.
func Spread(rows [][]int32) []float64 {
	nodes, widest := 0, 0
	for _, row := range rows {
		nodes, widest = nodes+len(row), max(widest, len(row))
	}
	across := make([]float64, nodes)
	for _, row := range rows {
		spacing := math.Pow(float64(widest)/float64(len(row)), 0.4)
		for i, node := range row {
			across[node] = spacing * (float64(i) - float64(len(row)-1)/2)
		}
	}
	return across
}
