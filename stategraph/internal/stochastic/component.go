package stochastic

import "slices"

// A component is a game among some nodes. Its exits are numbered after them, and have their values already.
type component[T any] struct {
	arithmetic[T]
	even        T
	countsMoves bool
	hold        func(bytes int64) error

	offsets, targets []int32
	weights          []T
	turn             []Player
	values           []T

	// choice is the arc that each player's node takes, and noise bounds the relative error of the values under those choices.
	choice []int32
	noise  float64
	// rank, if the choices are not forced, is what a player who is winning must lower.
	rank []int32

	inward  inward
	system  eliminator[T]
	guesses []float64
}

// check reports what would end the work, with so many more bytes in use.
func (c *component[T]) check(bytes int64) error {
	if !c.affords(0) {
		return errTooLong
	}
	return c.hold(bytes + int64(cap(c.targets))*(sizeOf[T]()+16) + int64(cap(c.values))*(sizeOf[T]()+16))
}

// reset empties the component, ready for its nodes' arcs to be added in order.
func (c *component[T]) reset(nodes, arcs int) error {
	if err := c.check(int64(nodes+arcs) * sizeOf[T]()); err != nil {
		return err
	}
	c.offsets, c.turn, c.choice = append(c.offsets[:0], 0), c.turn[:0], c.choice[:0]
	c.targets, c.weights = slices.Grow(c.targets[:0], arcs), slices.Grow(c.weights[:0], arcs)
	c.values = slices.Grow(c.values[:0], nodes)[:nodes]
	c.noise, c.rank, c.inward = 0, nil, inward{}
	return nil
}

func (c *component[T]) addExit(value T) int32 {
	c.values = append(c.values, value)
	return int32(len(c.values) - 1)
}

func (c *component[T]) addArc(to int32, weight T) {
	c.targets, c.weights = append(c.targets, to), append(c.weights, weight)
}

func (c *component[T]) endNode(turn Player) {
	c.choice = append(c.choice, c.offsets[len(c.turn)])
	c.turn, c.offsets = append(c.turn, turn), append(c.offsets, int32(len(c.targets)))
}

func (c *component[T]) len() int32             { return int32(len(c.turn)) }
func (c *component[T]) isExit(node int32) bool { return node >= c.len() }
func (c *component[T]) exits() []T             { return c.values[c.len():] }

// arcs returns the range of those from a node: all of them, or only its choice if it belongs to the fixed player.
func (c *component[T]) arcs(node int32, fixed Player) (begin, end int32) {
	if c.turn[node] == fixed {
		return c.choice[node], c.choice[node] + 1
	}
	return c.offsets[node], c.offsets[node+1]
}

// gain says whether x is better than y for a player, worse, or the same as far as the noise can tell.
func (c *component[T]) gain(p Player, x, y T) int { return p.sign() * c.compare(x, y, c.tolerance()) }

func (c *component[T]) tolerance() float64 { return 4 * c.noise }

// solve values the nodes, and returns a bound on the relative error that it adds.
func (c *component[T]) solve() (bound float64, err error) {
	switch {
	case !slices.Contains(c.turn, Chance):
		c.retrograde()
		c.rank = c.progress(nobody)
		return 0, nil
	case !slices.Contains(c.turn, Max) && !slices.Contains(c.turn, Min):
		return c.solveChain()
	}
	c.guess()
	if err := c.optimise(Max, nobody, func() error { return c.optimise(Min, Max, c.evaluate) }); err != nil {
		return 0, err
	}
	if c.rank == nil || c.noise == 0 { // every other move is worse by more than the noise, or there is no noise
		return c.noise, nil
	}
	return c.prove()
}

func (c *component[T]) solveChain() (bound float64, err error) {
	exits := c.exits()
	if c.countsMoves || len(exits) == 0 || slices.ContainsFunc(exits, func(x T) bool { return c.compare(x, exits[0], 0) != 0 }) {
		err = c.evaluate()
		return c.noise, err
	}
	for node := range c.len() { // play is sure to leave, and it is all one where
		c.values[node] = exits[0]
	}
	return 0, nil
}

// isBest reports whether a player's arc keeps the value and makes progress. An exit's value may be out by some share.
func (c *component[T]) isBest(node, arc int32, share float64) bool {
	to := c.targets[arc]
	if c.isExit(to) {
		return c.compare(c.values[to], c.values[node], max(share, c.tolerance())) == 0
	}
	return c.isTight(node, arc) && (c.rank == nil || c.winner(node) != c.turn[node] || c.rank[to] < c.rank[node])
}

// isTight reports whether an arc leads to its node's own value.
func (c *component[T]) isTight(node, arc int32) bool {
	return c.gain(Max, c.values[c.targets[arc]], c.values[node]) == 0
}

// winner returns the player who would lose something if play never ended, or nobody.
func (c *component[T]) winner(node int32) Player {
	return [...]Player{Min, nobody, Max}[1+c.gain(Max, c.values[node], c.even)]
}
