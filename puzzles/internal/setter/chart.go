package setter

import (
	"context"
	"errors"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/wend/stategraph"
)

// A chart sorts states by the par that they seem to have.
type chart[S comparable] struct {
	states []S
	layers [][]int32
	// routes counts each state's best solutions, but stops at 2, and may count too few.
	routes []uint8
}

// newChart takes each state's par, which is negative if it has none.
func newChart[S comparable](states []S, pars []int) *chart[S] {
	c := &chart[S]{states: states, routes: make([]uint8, len(states))}
	for node, par := range pars {
		for len(c.layers) <= par {
			c.layers = append(c.layers, nil)
		}
		if par >= 0 {
			c.layers[par] = append(c.layers[par], int32(node))
		}
		if par == 0 {
			c.routes[node] = 1
		}
	}
	return c
}

// countRoutes takes a graph whose arcs lead towards the goals or, if backward is set, away from them.
func (c *chart[S]) countRoutes(g *stategraph.Digraph, pars []int, backward bool) *chart[S] {
	for _, node := range slices.Concat(c.layers...) {
		for arc := range g.Arcs(int(node)) {
			far, near := arc.From, arc.To
			if backward {
				far, near = near, far
			}
			if pars[near] >= 0 && pars[far] == pars[near]+1 {
				c.routes[far] = min(2, c.routes[far]+c.routes[near])
			}
		}
	}
	return c
}

// candidates yields the states of a par in random order.
func (c *chart[S]) candidates(par int, unique bool, random *rand.Rand) iter.Seq[S] {
	return func(yield func(S) bool) {
		if par >= len(c.layers) {
			return
		}
		for left := c.layers[par]; len(left) > 0; left = left[1:] {
			i := random.IntN(len(left))
			left[0], left[i] = left[i], left[0]
			if (!unique || c.routes[left[0]] < 2) && !yield(c.states[left[0]]) {
				return
			}
		}
	}
}

// chartIfSmall charts the whole space if that is quick. It tries harder where there is no goal to work back from.
func (s *Setter[S]) chartIfSmall(ctx context.Context) (err error) {
	if s.large {
		return nil
	}
	if s.Space, err = s.Space.Vetted(ctx, s.Limits); err != nil {
		return err
	}
	most := s.Small
	if len(s.Space.Goals) == 0 || s.Space.Cost != nil {
		most *= 4
	}
	listed := len(s.Space.Starts) + len(s.Space.Others) // states that are in memory already
	err = s.chartWhole(ctx, s.Limits.Within(most+int64(listed)))
	s.large = errors.Is(err, stategraph.ErrLimit) && ctx.Err() == nil
	if s.large {
		return nil
	}
	return err
}

// chartWhole charts every state that the starts lead to.
func (s *Setter[S]) chartWhole(ctx context.Context, limits stategraph.Limits) error {
	if s.whole != nil {
		return nil
	}
	reachable := s.Space
	reachable.Others = nil
	g, states, err := stategraph.Explore(ctx, reachable, limits)
	if err != nil {
		return err
	}
	if s.Space.Kind == stategraph.Unknown { // it is known now
		s.Space.Kind = stategraph.Directed
		if g.Reversible() && s.Space.Cost == nil && !s.Reduced {
			s.Space.Kind = stategraph.Reversible
		}
	}
	if s.Space.Cost != nil {
		if g, states, err = cheapestMoves(ctx, g, states); err != nil {
			return err
		}
	}
	pars := g.GoalDistances()
	s.whole = newChart(states, pars).countRoutes(g, pars, false)
	return nil
}

// cheapestMoves returns the graph with only the moves that begin a cheapest solution.
func cheapestMoves[S comparable](ctx context.Context, g *stategraph.Digraph, states []S) (*stategraph.Digraph, []S, error) {
	const rounding = 1e-14
	costs, err := g.GoalCosts(ctx)
	if err != nil {
		return nil, nil, err
	}
	sp := stategraph.Space[int]{Kind: stategraph.Directed, Goal: g.IsGoal, Next: func(dst []int, node int) []int {
		for arc := range g.Arcs(node) {
			if math.Abs(arc.Cost+costs[arc.To]-costs[node]) <= rounding*costs[node] {
				dst = append(dst, arc.To)
			}
		}
		return dst
	}}
	for node := range g.Len() { // as starts, they keep their numbers
		sp.Starts = append(sp.Starts, node)
	}
	g, _, err = stategraph.Explore(ctx, sp, stategraph.Limits{})
	return g, states, err
}

// errNoChart stands for a chart that the rules do not allow. It is treated as one too large to make.
var errNoChart = stategraph.ErrLimit

// workBack offers the states that lie par moves before a goal, if there are not too many on the way.
func (r *round[S]) workBack(most int64) error {
	back := r.Space
	back.Starts, back.Size, back.Fold = back.Goals, 0, nil
	if back.Prev != nil {
		back.Next, back.CanonicalNext = back.Prev, nil
	}
	certain := r.knowsWayBack()
	if len(back.Goals) == 0 || back.Cost != nil || !certain && back.Kind != stategraph.Unknown {
		return errNoChart
	}
	g, states, err := stategraph.Around(r.ctx, back, r.par, r.Limits.Within(most))
	if err != nil {
		return err
	}
	if !certain && !g.Reversible() {
		return errNoChart
	}
	pars := g.Depths()
	if err := r.offerAll(newChart(states, pars).countRoutes(g, pars, true)); err != nil || certain {
		return err
	}
	return errNoChart // a one-way move could lead in from states that were not seen
}

// workForward offers the states of a Graded space that are few enough moves from its start to have the par.
func (r *round[S]) workForward() error {
	moves, ok := r.gradedLength(r.ctx)
	if !ok {
		return errNoChart
	}
	if r.par > moves {
		return nil
	}
	const few = 1 << 8 // since any of them may take long to prove lost
	g, states, err := stategraph.Around(r.ctx, r.Space, moves-r.par, r.Limits.Within(few))
	if err != nil {
		return err
	}
	pars := g.Depths()
	for node, depth := range pars {
		pars[node] = moves - depth
	}
	return r.offerAll(newChart(states, pars))
}
