package stategraph

import "slices"

// Bottlenecks returns, in order, the nodes that every route from a start to a
// goal passes through, the starts and goals aside. It takes linear time.
//
// They all lie on any one route. A node of that route is a bottleneck unless
// some detour leaves before it and comes back, or reaches a goal, after it.
func (g *Digraph) Bottlenecks() (bottlenecks []int) {
	route := g.anyRoute()
	const offRoute, explored = 0, -1
	place := make([]int32, g.Len()) // on the route, from 1
	for i, node := range route {
		place[node] = int32(i + 1)
	}
	var pending []int32
	farthest := int32(0)
	meet := func(node int32) {
		switch {
		case g.goal[node]:
			farthest = int32(len(route))
		case place[node] == offRoute:
			place[node], pending = explored, append(pending, node)
		default:
			farthest = max(farthest, place[node])
		}
	}
	for start := range int32(g.starts) {
		meet(start)
	}
	for _, node := range route {
		if farthest == int32(len(route)) {
			break
		}
		if farthest == place[node] && int(node) >= g.starts {
			bottlenecks = append(bottlenecks, int(node))
		}
		for pending = append(pending, node); len(pending) > 0; {
			from := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			for _, to := range g.out.row(from) {
				meet(to)
			}
		}
	}
	return bottlenecks
}

// anyRoute returns the nodes of a route with the fewest moves from a start to a goal, or nil.
func (g *Digraph) anyRoute() []int32 {
	toGoal, node := g.GoalDistances(), int32(-1)
	for start, distance := range toGoal[:g.starts] {
		if distance != Unreachable && (node < 0 || distance < toGoal[node]) {
			node = int32(start)
		}
	}
	if node < 0 {
		return nil
	}
	route := []int32{node}
	for !g.goal[node] {
		row := g.out.row(node)
		node = row[slices.IndexFunc(row, func(to int32) bool { return toGoal[to] == toGoal[node]-1 })]
		route = append(route, node)
	}
	return route
}
