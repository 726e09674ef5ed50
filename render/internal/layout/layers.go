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

// Tree returns each node's place across a tree whose root is node 0 and whose
// edges point away from it. Each branch lies as close to the last as their
// outlines allow, and a parent lies over the child that reaches deepest.
func Tree(nodes int, edges []Edge) []float64 {
	children := make([][]int32, nodes)
	for _, e := range edges {
		children[e.From] = append(children[e.From], e.To)
	}
	type extent struct{ left, right float64 }
	across := make([]float64, nodes) // from the parent, at first
	// outline returns a branch's extent at each depth, deepest first, measured from its root.
	var outline func(node int32) []extent
	outline = func(node int32) (whole []extent) {
		trunk := 0.0
		for _, child := range children[node] {
			branch, shift := outline(child), 0.0
			for up := 1; up <= min(len(whole), len(branch)); up++ {
				shift = max(shift, whole[len(whole)-up].right-branch[len(branch)-up].left+1)
			}
			if across[child] = shift; len(branch) > len(whole) {
				trunk = shift
			}
			for i := range branch {
				branch[i] = extent{branch[i].left + shift, branch[i].right + shift}
			}
			if len(branch) > len(whole) {
				whole, branch = branch, whole
			}
			for i, e := range branch {
				w := &whole[len(whole)-len(branch)+i]
				*w = extent{min(w.left, e.left), max(w.right, e.right)}
			}
		}
		for _, child := range children[node] {
			across[child] -= trunk
		}
		for i := range whole {
			whole[i] = extent{whole[i].left - trunk, whole[i].right - trunk}
		}
		return append(whole, extent{})
	}
	outline(0)
	for _, e := range edges { // parents come first
		across[e.To] += across[e.From]
	}
	return across
}
