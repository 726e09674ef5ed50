package stochastic

import (
	"math"
	"slices"

	"example.com/wend/stategraph/internal/scc"
)

// prove bounds the relative error of values that were found with ties. A move that seems only as good as the
// choice may gain less than the noise, and yet be made so often that the gains add up.
//
// So each player in turn meets the other's choices in a game that is biased: every move may end it, at
// twice the value found for Max, or at nothing for Min. The bias outweighs the noise at every node, so
// even noisy values of that game bound the true ones.
func (c *component[T]) prove() (bound float64, err error) {
	for node := range c.len() { // Min's choices are only a reply to Max's, and must be best against any
		for arc, end := c.arcs(node, nobody); c.turn[node] == Min && arc < end; arc++ {
			if c.isBest(node, arc, 0) && !c.isBest(node, c.choice[node], 0) {
				c.choice[node] = arc
			}
		}
	}
	for _, p := range []Player{Max, Min} {
		gap, err := c.mostGained(p)
		if err != nil {
			return 0, err
		}
		bound = max(bound, gap)
	}
	return bound + c.tolerance(), nil
}

// mostGained bounds the share by which a player could better any value.
func (c *component[T]) mostGained(p Player) (gap float64, err error) {
	const margin = 8 // of the bias over what the biased game takes for a tie
	groups := c.endComponents(p)
	biased := &component[T]{arithmetic: c.arithmetic, even: c.even, hold: c.check, noise: c.noise}
	for bias := 0.0; bias < margin*biased.tolerance(); {
		if bias = 64 * margin * biased.tolerance(); bias > largestError {
			return 0, ErrUnproved
		}
		if err := biased.collapse(c, groups, p, c.of(math.Exp2(math.Ceil(math.Log2(bias))))); err != nil {
			return 0, err
		}
		biased.guess()
		if err := biased.optimise(p, nobody, biased.evaluate); err != nil {
			return 0, err
		}
	}
	for i, members := range groups {
		for _, node := range members {
			if found, limit := c.values[node], biased.values[2*i]; c.compare(found, limit, 0) != 0 {
				gap = max(gap, math.Abs(c.float(c.quo(c.sub(found, limit), c.add(found, limit))))*2)
			}
		}
	}
	return gap, nil
}

// endComponents divides the nodes into the largest groups within which a player could keep play
// going for ever, and reach any node, against the other's choices. A node in no such group is alone.
func (c *component[T]) endComponents(p Player) (groups [][]int32) {
	group := make([]int32, c.len())
	kindOf := func(node, arc int32) arcKind {
		switch to := c.targets[arc]; {
		case c.turn[node] == p.opponent() && arc != c.choice[node]:
			return unused
		case c.isExit(to) || group[to] != group[node]:
			return escape
		}
		return inner
	}
	for before := -1; len(groups) != before; {
		leaves := c.attract(kindOf, func(node int32) bool { return c.turn[node] == p })
		offsets, targets := []int32{0}, []int32{}
		for node := range c.len() {
			for arc, end := c.arcs(node, nobody); leaves[node] == 0 && arc < end; arc++ {
				if kindOf(node, arc) == inner {
					targets = append(targets, c.targets[arc])
				}
			}
			offsets = append(offsets, int32(len(targets)))
		}
		before, groups = len(groups), nil
		for members := range scc.All(offsets, targets) {
			for _, node := range members {
				group[node] = int32(len(groups))
			}
			groups = append(groups, slices.Clone(members))
		}
	}
	slices.Reverse(groups) // for guess
	return groups
}

// collapse makes c the biased game of another. Group i becomes node 2i, where the
// bias strikes, and node 2i+1, with the ways on. No play of it can go on for ever.
func (c *component[T]) collapse(whole *component[T], groups [][]int32, p Player, bias T) error {
	if err := c.reset(2*len(groups), len(whole.targets)+3*len(groups)); err != nil {
		return err
	}
	one, utmost, place := c.of(1), c.even, make([]int32, len(whole.values))
	for i, exit := range whole.exits() {
		if place[int(whole.len())+i] = c.addExit(exit); p.sign()*c.compare(exit, utmost, 0) > 0 {
			utmost = exit
		}
	}
	for i, members := range groups {
		for _, node := range members {
			place[node] = int32(2 * i)
		}
	}
	for i, members := range groups {
		value := whole.values[members[0]]
		if whole.gain(p, utmost, value) == 0 { // there is nothing to gain, however long play dawdles
			c.addArc(c.addExit(utmost), one)
		} else {
			c.addArc(int32(2*i+1), one)
			c.addArc(c.addExit(c.mul(value, c.of(float64(1+p.sign())))), bias)
		}
		c.endNode(Chance)
		c.addWaysOn(whole, members, place, p)
	}
	return nil
}

// addWaysOn adds the node from which play leaves a group.
func (c *component[T]) addWaysOn(whole *component[T], members, place []int32, p Player) {
	mayStay, mayLeave := false, false
	for _, node := range members {
		for arc, end := whole.arcs(node, p.opponent()); arc < end; arc++ {
			if to := place[whole.targets[arc]]; to == place[node] {
				mayStay = true
			} else {
				mayLeave = true
				c.addArc(to, whole.weights[arc])
			}
		}
	}
	if len(members) == 1 && whole.turn[members[0]] == Chance && mayLeave {
		c.endNode(Chance)
		return
	}
	if mayStay {
		c.addArc(c.addExit(c.even), c.of(1))
	}
	c.endNode(p)
}
