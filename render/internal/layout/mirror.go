package layout

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/each"
)

// Mirror finds the symmetry that a drawing in levels nearly has. It returns each node's mirror image: an
// automorphism that is its own inverse, keeps the levels, and fixes at most one node of each. If it finds none, it returns nil.
func Mirror(levels []int, edges []Edge, across []float64) []int32 {
	const effort = 100_000
	n := newNetwork(len(levels), edges)
	order := make([]int32, len(levels))
	for node := range order {
		order[node] = int32(node)
	}
	slices.SortStableFunc(order, func(a, b int32) int { return levels[a] - levels[b] })
	class, middle := refine(n, levels), (slices.Min(across)+slices.Max(across))/2
	image, hasFixed, tries := slices.Repeat([]int32{-1}, len(levels)), map[int]bool{}, 0
	keepsEdges := func(node int32) bool {
		return !slices.ContainsFunc(n.row(node), func(other int32) bool {
			return image[other] >= 0 && !slices.Contains(n.row(image[node]), image[other])
		})
	}
	var match func(rest []int32) bool
	match = func(rest []int32) bool {
		if len(rest) == 0 {
			return true
		} else if image[rest[0]] >= 0 {
			return match(rest[1:])
		}
		node := rest[0]
		twins := slices.DeleteFunc(slices.Clone(rest[1:]), func(other int32) bool { return class[other] != class[node] || image[other] >= 0 })
		offset := func(other int32) float64 { return math.Abs(across[node] + across[other] - 2*middle) }
		slices.SortStableFunc(twins, func(a, b int32) int { return cmp.Compare(offset(a), offset(b)) })
		if !hasFixed[levels[node]] {
			twins = append(twins, node)
		}
		wasFixed := hasFixed[levels[node]]
		for _, twin := range twins {
			image[node], image[twin], hasFixed[levels[node]] = twin, node, wasFixed || twin == node
			if tries++; tries < effort && keepsEdges(node) && keepsEdges(twin) && match(rest[1:]) {
				return true
			}
			image[node], image[twin], hasFixed[levels[node]] = -1, -1, wasFixed
		}
		return false
	}
	if !match(order) {
		return nil
	}
	return image
}

// refine splits classes of nodes by those of their neighbours, until no more split. An automorphism keeps the result.
func refine(n network, class []int) []int {
	for count := 0; ; {
		numbers, next := map[string]int{}, make([]int, len(class))
		for node := range next {
			around := each.Of(n.row(int32(node)), func(other int32) int { return class[other] })
			slices.Sort(around)
			key := fmt.Sprint(class[node], around)
			if _, known := numbers[key]; !known {
				numbers[key] = len(numbers)
			}
			next[node] = numbers[key]
		}
		if len(numbers) == count {
			return next
		}
		class, count = next, len(numbers)
	}
}

// Crossings counts the pairs of straight edges that cross.
func Crossings(points []r2.Vec, edges []Edge) (count int) {
	for i, e := range edges {
		for _, f := range edges[:i] {
			if Cross(points[e.From], points[e.To], points[f.From], points[f.To]) {
				count++
			}
		}
	}
	return count
}
