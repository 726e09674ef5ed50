package layout

import (
	"cmp"
	"slices"

	"example.com/wend/internal/bfs"
)

// successors lists, for each node, where its edges lead, in their order.
func successors(nodes int, edges []Edge) [][]int32 {
	next := make([][]int32, nodes)
	for _, e := range edges {
		next[e.From] = append(next[e.From], e.To)
	}
	return next
}

// Levels returns each node's distance from the first of the roots that leads to
// it, and the edges that first reach the nodes. Every node must be among the roots.
func Levels(edges []Edge, roots []int32) (levels []int, branches []Edge) {
	next, isJoined := successors(len(roots), edges), make([]bool, len(roots))
	levels = slices.Repeat([]int{-1}, len(roots))
	for _, root := range roots {
		if levels[root] >= 0 {
			continue
		}
		levels[root] = 0
		for _, from := range bfs.Walk([]int32{root}, levels, func(node int32) []int32 { return next[node] }) {
			for _, to := range next[from] {
				if !isJoined[to] && levels[to] == levels[from]+1 {
					isJoined[to], branches = true, append(branches, Edge{from, to})
				}
			}
		}
	}
	return levels, branches
}

// Precedence numbers the nodes so that an edge leads to a lower number only if it
// closes a cycle, as a depth-first search from the roots finds them. Every node must be among the roots.
func Precedence(edges []Edge, roots []int32) []int {
	next, numbers, free := successors(len(roots), edges), make([]int, len(roots)), len(roots)
	seen := make([]bool, len(roots))
	var visit func(node int32)
	visit = func(node int32) {
		if seen[node] {
			return
		}
		seen[node] = true
		for _, to := range next[node] {
			visit(to)
		}
		free--
		numbers[node] = free
	}
	for _, root := range roots {
		visit(root)
	}
	return numbers
}

// Ranks gives each node a row, so that every edge leads down from the end with
// the lower precedence, and few are longer than they need be.
func Ranks(edges []Edge, precedence []int) []int {
	order := make([]int32, len(precedence))
	for node := range order {
		order[node] = int32(node)
	}
	compare := func(a, b int32) int { return cmp.Or(cmp.Compare(precedence[a], precedence[b]), cmp.Compare(a, b)) }
	slices.SortFunc(order, compare)
	below, above := make([][]int32, len(order)), make([]int, len(order))
	for _, e := range edges {
		if compare(e.From, e.To) > 0 {
			e.From, e.To = e.To, e.From
		}
		if e.From != e.To {
			below[e.From] = append(below[e.From], e.To)
			above[e.To]++
		}
	}
	ranks := make([]int, len(order))
	for _, node := range order {
		for _, to := range below[node] {
			ranks[to] = max(ranks[to], ranks[node]+1)
		}
	}
	for _, node := range slices.Backward(order) {
		if len(below[node]) > 0 && len(below[node]) >= above[node] {
			ranks[node] = ranks[slices.MinFunc(below[node], func(a, b int32) int { return ranks[a] - ranks[b] })] - 1
		}
	}
	return closedUp(ranks)
}

// closedUp returns the ranks numbered from 0, without the empty ones.
func closedUp(ranks []int) []int {
	used, closed := slices.Compact(slices.Sorted(slices.Values(ranks))), make([]int, len(ranks))
	for node, rank := range ranks {
		closed[node], _ = slices.BinarySearch(used, rank)
	}
	return closed
}

// Narrowed returns the layering with at most so many nodes in a row. Separate
// parts of the graph are stacked, and a row that is still too long is staggered.
func (l *Layering) Narrowed(most int) *Layering {
	ranks := make([]int, l.nodes)
	counts, top := map[int]int{}, 0
	for _, part := range newNetwork(l.nodes, l.edges).components() {
		own := map[int]int{}
		fits := true
		for _, node := range part.nodes {
			own[l.rank[node]]++
			fits = fits && counts[l.rank[node]]+own[l.rank[node]] <= most
		}
		if !fits && len(counts) > 0 {
			top += len(l.rows)
			clear(counts)
		}
		for _, node := range part.nodes {
			counts[l.rank[node]]++
			ranks[node] = top + l.rank[node]
		}
	}
	rows := map[int][]int32{}
	for _, row := range l.rows {
		for _, v := range row {
			if int(v) < l.nodes {
				rows[ranks[v]] = append(rows[ranks[v]], v)
			}
		}
	}
	for rank, row := range rows {
		tiers := (len(row) + most - 1) / most
		for i, node := range row {
			ranks[node] = rank*l.nodes + i%tiers
		}
	}
	return NewLayering(ranks, l.edges)
}

// Widest returns the most nodes in any row.
func (l *Layering) Widest() int {
	counts := make([]int, len(l.rows))
	for _, rank := range l.rank[:l.nodes] {
		counts[rank]++
	}
	return slices.Max(counts)
}

// Depth returns the number of rows.
func (l *Layering) Depth() int { return len(l.rows) }
