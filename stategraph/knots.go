package stategraph

import (
	"math/big"
	"slices"
)

// A routeCounter counts the routes from a start to a goal that repeat no node.
// A route that leaves a strong component, or knot, never comes back to it. So
// only within a knot must routes be tried one by one, and in a graph without
// cycles every knot is a single node.
type routeCounter struct {
	*Digraph
	meter *meter
	steps int64
	err   error

	knot []int // of each node
	// exits counts the routes from a node that end there or leave its knot at
	// once, and entered those from a node where they enter its knot.
	exits   []big.Int
	entered []*big.Int
	onRoute []bool
	used    []bool // by arc
}

// countRoutes also reports which arcs lie on a route. Every node must lie on a
// way from a start to a goal, and no arc may leave a goal.
func (g *Digraph) countRoutes(m *meter) (total *big.Int, used []bool, err error) {
	order, knot := g.knots()
	c := &routeCounter{
		Digraph: g, meter: m, knot: knot,
		exits: make([]big.Int, g.Len()), entered: make([]*big.Int, g.Len()),
		onRoute: make([]bool, g.Len()), used: make([]bool, len(g.out.targets)),
	}
	for _, node := range order {
		if g.goal[node] {
			c.exits[node].SetInt64(1)
		}
		for i := g.out.offsets[node]; i < g.out.offsets[node+1]; i++ {
			if to := g.out.targets[i]; knot[to] != knot[node] {
				c.exits[node].Add(&c.exits[node], c.enter(to))
				c.used[i] = true
			}
		}
	}
	total = new(big.Int)
	for start := range int32(g.starts) {
		total.Add(total, c.enter(start))
	}
	if c.err != nil {
		return nil, nil, c.err
	}
	return total, c.used, nil
}

// enter returns the number of routes from a node, once its knot's exits are all counted.
func (c *routeCounter) enter(node int32) *big.Int {
	if !slices.ContainsFunc(c.out.row(node), func(to int32) bool { return c.knot[to] == c.knot[node] }) {
		return &c.exits[node]
	}
	if c.entered[node] == nil {
		c.entered[node] = new(big.Int)
		c.walk(node, c.entered[node])
	}
	return c.entered[node]
}

// walk adds the ways to finish the current route from a node, and reports whether there are any.
func (c *routeCounter) walk(node int32, routes *big.Int) (finished bool) {
	c.steps++
	if c.err == nil {
		c.err = c.meter.tick(c.steps, 0)
	}
	routes.Add(routes, &c.exits[node])
	finished = c.exits[node].Sign() > 0
	c.onRoute[node] = true
	for i := c.out.offsets[node]; i < c.out.offsets[node+1] && c.err == nil; i++ {
		if to := c.out.targets[i]; c.knot[to] == c.knot[node] && !c.onRoute[to] && c.walk(to, routes) {
			c.used[i], finished = true, true
		}
	}
	c.onRoute[node] = false
	return finished
}

// knots numbers each node's strong component, and orders the nodes so that every
// move between components leads to one whose nodes all come earlier.
func (g *Digraph) knots() (order []int32, knot []int) {
	knot, sizes := g.StrongComponents()
	free := make([]int, len(sizes)+1)
	for k, size := range sizes {
		free[k+1] = free[k] + size
	}
	order = make([]int32, g.Len())
	for node, k := range knot {
		order[free[k]] = int32(node)
		free[k]++
	}
	return order, knot
}
