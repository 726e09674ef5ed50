package stochastic

import (
	"math/big"
	"slices"

	"example.com/wend/stategraph/internal/scc"
)

// A solver has the values of the components that are done.
type solver[T any] struct {
	*Game
	arithmetic[T]
	// values have had the shift added, so that none is negative and no sum cancels.
	values []T
	shift  T
	best   []bool
	// bound is on the relative error of every value. Since values are monotone in those of
	// the exits and scale with them, a component's error only adds to that of its exits.
	bound float64

	current component[T]
	// place is one more than a node's number in the current component, or 0.
	place []int32
}

func solve[T any](g *Game, a arithmetic[T]) (*Solution, error) {
	nodes := len(g.Offsets) - 1
	bytes := int64(nodes)*(sizeOf[T]()+32) + int64(len(g.Targets))
	if err := g.Hold(bytes); err != nil {
		return nil, err
	}
	s := &solver[T]{Game: g, arithmetic: a, values: make([]T, nodes), best: make([]bool, len(g.Targets)), place: make([]int32, nodes)}
	s.shift = a.of(-min(0, g.Even, slices.Min(g.Payoff)))
	s.current = component[T]{arithmetic: a, even: s.worth(g.Even), countsMoves: g.countsMoves, hold: func(more int64) error { return g.Hold(bytes + more) }}
	for members := range scc.All(g.Offsets, g.Targets) {
		if node := members[0]; len(members) == 1 && !slices.Contains(g.row(node), node) {
			s.backUp(node)
		} else if err := s.solveComponent(members); err != nil {
			return nil, err
		}
		if err := s.current.check(0); err != nil {
			return nil, err
		}
	}
	if !(s.bound <= largestError) {
		return nil, ErrUnproved
	}
	return s.solution(), nil
}

func (s *solver[T]) worth(payoff float64) T {
	if s.isZero(s.shift) {
		return s.of(payoff)
	}
	return s.add(s.of(payoff), s.shift)
}

func (s *solver[T]) weight(arc int32) T {
	if s.Weights == nil {
		return s.of(1)
	}
	return s.of(s.Weights[arc])
}

// backUp values a node that is on no cycle.
func (s *solver[T]) backUp(node int32) {
	row, turn := s.row(node), s.turn(node)
	if len(row) == 0 {
		s.values[node] = s.worth(s.Payoff[node])
		return
	}
	value := s.values[row[0]]
	switch {
	case turn != Chance:
		for _, to := range row {
			if turn.sign()*s.compare(s.values[to], value, 0) > 0 {
				value = s.values[to]
			}
		}
		for i, to := range row {
			s.best[s.Offsets[node]+int32(i)] = s.compare(s.values[to], value, 2*s.bound) == 0
		}
	case slices.ContainsFunc(row, func(to int32) bool { return s.compare(s.values[to], value, 0) != 0 }):
		sum, total := s.of(0), s.of(0)
		for i, to := range row {
			weight := s.weight(s.Offsets[node] + int32(i))
			sum, total = s.add(sum, s.mul(weight, s.values[to])), s.add(total, weight)
		}
		value = s.quo(sum, total)
	}
	if s.countsMoves {
		value = s.add(value, s.of(1))
	}
	s.values[node] = value
	s.bound += 4 * float64(len(row)) * s.rounding()
}

func (s *solver[T]) solveComponent(members []int32) error {
	c := &s.current
	if err := s.extract(members); err != nil {
		return err
	}
	bound, err := c.solve()
	if err != nil {
		return err
	}
	s.bound += bound
	for i, node := range members {
		s.values[node] = c.values[i]
		for k := int32(0); c.turn[i] != Chance && k < c.offsets[i+1]-c.offsets[i]; k++ {
			s.best[s.Offsets[node]+k] = c.isBest(int32(i), c.offsets[i]+k, 2*s.bound)
		}
	}
	return nil
}

// extract makes some nodes the current component.
func (s *solver[T]) extract(members []int32) error {
	c, arcs := &s.current, 0
	for i, node := range members {
		s.place[node], arcs = int32(i+1), arcs+len(s.row(node))
	}
	if err := c.reset(len(members), arcs); err != nil {
		return err
	}
	for _, node := range members {
		for i, to := range s.row(node) {
			target := s.place[to] - 1
			if target < 0 {
				target = c.addExit(s.values[to])
			}
			c.addArc(target, s.weight(s.Offsets[node]+int32(i)))
		}
		c.endNode(s.turn(node))
	}
	for _, node := range members {
		s.place[node] = 0
	}
	return nil
}

func (s *solver[T]) solution() *Solution {
	solution := &Solution{Values: make([]float64, len(s.values)), Best: s.best}
	for node, value := range s.values {
		if !s.isZero(s.shift) {
			s.values[node] = s.sub(value, s.shift)
			if s.compare(value, s.shift, s.bound) == 0 { // what is left would be only rounding
				s.values[node] = s.of(0)
			}
		}
		solution.Values[node] = s.float(s.values[node])
	}
	solution.Exact, _ = any(s.values).([]*big.Rat)
	return solution
}
