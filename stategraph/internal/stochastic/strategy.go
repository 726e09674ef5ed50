package stochastic

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// optimise is Hoffman and Karp's strategy iteration: it improves one player's choices until they are the
// best. evaluate gives the values under them, against the fixed player's choices or else against best play.
func (c *component[T]) optimise(p, fixed Player, evaluate func() error) error {
	// Each round is a gain, so none recurs unless noise is taken for one.
	for range 1000 + len(c.targets) {
		if err := evaluate(); err != nil {
			return err
		}
		if !c.switchToBetter(p) && !c.switchToStalling(p, fixed) {
			return nil
		}
	}
	return ErrUnproved
}

func (c *component[T]) switchToBetter(p Player) (switched bool) {
	for node := range c.len() {
		for arc, end := c.arcs(node, nobody); c.turn[node] == p && arc < end; arc++ {
			if c.gain(p, c.values[c.targets[arc]], c.values[c.targets[c.choice[node]]]) > 0 {
				c.choice[node], switched = arc, true
			}
		}
	}
	return switched
}

// switchToStalling makes a player who is losing keep play going for ever, wherever that can be done.
// No one move of such a plan is a gain by itself. If there is none to make, it leaves the ranks.
func (c *component[T]) switchToStalling(p, fixed Player) (switched bool) {
	if c.rank = nil; !c.hasTies(fixed) {
		return false
	}
	c.rank = c.progress(fixed)
	stalls := func(node int32) bool { return !c.isExit(node) && c.rank[node] == 0 && c.winner(node) == p.opponent() }
	for node := range c.len() {
		if c.turn[node] != p || !stalls(node) || stalls(c.targets[c.choice[node]]) {
			continue
		}
		for arc, end := c.arcs(node, nobody); arc < end; arc++ {
			if stalls(c.targets[arc]) && c.isTight(node, arc) {
				c.choice[node], switched = arc, true
			}
		}
	}
	return switched
}

// hasTies reports whether a player has a move to elsewhere that seems as good as the choice.
func (c *component[T]) hasTies(fixed Player) bool {
	for node := range c.len() {
		for arc, end := c.arcs(node, fixed); c.turn[node] != Chance && arc < end; arc++ {
			if c.targets[arc] != c.targets[c.choice[node]] && c.isTight(node, arc) {
				return true
			}
		}
	}
	return false
}

// guess makes the first choices by a few sweeps of value iteration. Nothing rests on them but the time taken.
func (c *component[T]) guess() {
	const mostSweeps, settled = 40, 1e-4
	c.guesses = slices.Grow(c.guesses[:0], len(c.values)+len(c.weights))[:len(c.values)+len(c.weights)]
	values, odds := c.guesses[:len(c.values)], c.guesses[len(c.values):]
	for i, exit := range c.exits() {
		values[int(c.len())+i] = c.float(exit)
	}
	for arc, weight := range c.weights {
		odds[arc] = c.float(weight)
	}
	for node := range c.len() {
		row := odds[c.offsets[node]:c.offsets[node+1]]
		floats.Scale(1/floats.Sum(row), row)
		values[node] = c.float(c.even)
	}
	for sweep, isMoving := 0, true; sweep < mostSweeps && isMoving; sweep++ {
		isMoving = false
		for node := c.len() - 1; node >= 0; node-- { // the order of Tarjan's search, backwards, mostly has successors first
			value := c.lookAhead(node, values, odds)
			values[node], isMoving = value, isMoving || math.Abs(value-values[node]) > settled*value
		}
	}
}

// lookAhead returns what a node would be worth if its successors' values were right, and makes the choice for that.
func (c *component[T]) lookAhead(node int32, values, odds []float64) float64 {
	begin, end := c.offsets[node], c.offsets[node+1]
	if turn := c.turn[node]; turn != Chance {
		best := values[c.targets[c.choice[node]]]
		for arc := begin; arc < end; arc++ {
			if value := values[c.targets[arc]]; turn == Max && value > best || turn == Min && value < best {
				best, c.choice[node] = value, arc
			}
		}
		return best
	}
	mean := 0.0
	for arc := begin; arc < end; arc++ {
		mean += odds[arc] * values[c.targets[arc]]
	}
	return mean
}
