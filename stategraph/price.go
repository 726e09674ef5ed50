package stategraph

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// A sum is a total of costs, with a bound on how far rounding may have moved it.
// Whole numbers add up exactly, so 10¹³ and 10¹³+1 differ, while 0.1+0.2 ties with 0.3.
type sum struct{ value, doubt float64 }

// rounding is the relative error of reading a number and then adding it.
const rounding = 0x1p-52

func sumOf(cost float64) sum {
	if cost == math.Trunc(cost) {
		return sum{value: cost}
	}
	return sum{cost, cost * rounding}
}

func (a sum) plus(b sum) sum {
	const largestExact = 1 << 53
	total := sum{a.value + b.value, a.doubt + b.doubt}
	if total.doubt > 0 || total.value > largestExact {
		total.doubt += min(total.value, math.MaxFloat64) * rounding
	}
	return total
}

// compare returns 0 for sums that only rounding could tell apart.
func (a sum) compare(b sum) int {
	if math.Abs(a.value-b.value) <= a.doubt+b.doubt {
		return 0
	}
	return cmp.Compare(a.value, b.value)
}

// A price orders routes by cost, and then by penalty.
type price struct {
	cost    sum
	penalty int
}

var noWay = price{cost: sum{value: math.Inf(1)}}

func (p price) isFinite() bool { return !math.IsInf(p.cost.value, 1) }

func (p price) plus(q price) price { return price{p.cost.plus(q.cost), p.penalty + q.penalty} }

func (p price) compare(q price) int {
	return cmp.Or(p.cost.compare(q.cost), cmp.Compare(p.penalty, q.penalty))
}

// pricesToGoal returns the least price of going on from each node to a goal, by
// Dijkstra's algorithm from the goals. A route pays a node's penalty on arriving.
func (g *Digraph) pricesToGoal(penalty func(node int) int, m *meter) ([]price, error) {
	type offer struct {
		price
		node int32
	}
	in, costs := g.costsIn()
	prices, settled := slices.Repeat([]price{noWay}, g.Len()), make([]bool, g.Len())
	open := queue[offer]{before: func(a, b offer) bool { return a.compare(b.price) < 0 }}
	for _, goal := range g.Goals() {
		prices[goal] = price{}
		open.push(offer{node: int32(goal)})
	}
	for open.len() > 0 {
		node := open.pop().node
		if settled[node] {
			continue
		}
		settled[node] = true
		toll := penalty(int(node))
		for i := in.offsets[node]; i < in.offsets[node+1]; i++ {
			from, via := in.targets[i], prices[node].plus(price{sumOf(costs[i]), toll})
			if !settled[from] && !g.goal[from] && via.isFinite() && via.compare(prices[from]) < 0 {
				prices[from] = via
				open.push(offer{via, from})
			}
		}
		if err := m.hold(g.Len(), sizeOf[price]()*int64(len(prices))+12*int64(len(costs))); err != nil {
			return nil, err
		}
	}
	return prices, nil
}

// costsIn returns the arcs turned round, and the cost of each.
func (g *Digraph) costsIn() (adjacency, []float64) {
	in := g.out.transpose()
	costs, free := slices.Repeat([]float64{1}, len(in.targets)), slices.Clone(in.offsets)
	for i, cost := range g.costs {
		to := g.out.targets[i]
		costs[free[to]] = cost
		free[to]++
	}
	return in, costs
}

// GoalCosts returns the least cost from each node to a goal, which is infinite where there is no way.
func (g *Digraph) GoalCosts(ctx context.Context) ([]float64, error) {
	prices, err := g.pricesToGoal(func(int) int { return 0 }, newMeter(ctx, &Space[int]{}, Limits{}))
	costs := make([]float64, len(prices))
	for node, p := range prices {
		costs[node] = p.cost.value
	}
	return costs, err
}
