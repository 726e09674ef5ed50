package stategraph

import (
	"context"
	"slices"

	"example.com/wend/stategraph/internal/stochastic"
)

// A valuedGraph is all that some states of a game lead to, valued at once.
type valuedGraph[S comparable] struct {
	roots []S
	nodes *index[S]
	out   adjacency
	*stochastic.Solution
}

// find returns a state's node, or -1.
func (v *valuedGraph[S]) find(s S) int32 {
	if v == nil {
		return -1
	}
	return v.nodes.find(s)
}

// gameBuilder merges symmetric states but not the moves to them, which keeps their odds and their number.
func gameBuilder[S comparable](ctx context.Context, sp Space[S], starts []S, limits Limits) *builder[S] {
	sp.Starts, sp.Kind, sp.reduced, sp.Size = starts, Directed, false, 0
	b := newBuilder(ctx, &sp, limits)
	b.index = newIndex(sp.Canonical)
	return b
}

// hasNearbyCycle looks for one among the first states. Pruning could hide it from a search, whose best moves might then go round it.
func (j *Judge[S]) hasNearbyCycle(ctx context.Context, s S, limits Limits) bool {
	const nearby = 20_000
	if j.space.Kind == Graded {
		return false
	}
	b := gameBuilder(ctx, j.space, []S{s}, limits)
	b.admit = func(_ Transition[S], known bool) bool { return known || b.len() < nearby }
	g, _, err := b.build(nil)
	if err != nil { // the search will meet it too, if it matters
		return false
	}
	_, acyclic := g.sinksFirst()
	return !acyclic
}

// Survey values all that a state leads to, unless it has done so, as [Judge.Value] does when it meets a cycle.
func (j *Judge[S]) Survey(ctx context.Context, s S, limits Limits) error {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return j.survey(ctx, s, limits)
}

func (j *Judge[S]) survey(ctx context.Context, s S, limits Limits) error {
	if j.whole.find(s) >= 0 {
		return nil
	}
	j.known, j.bounds, j.digits, j.hasCycle = newIndex(j.space.Canonical), nil, 0, true
	roots := []S{s}
	if j.whole != nil {
		roots, j.whole = append(roots, j.whole.roots...), nil
	}
	b := gameBuilder(ctx, j.space, roots, limits)
	g, states, err := b.build(nil)
	if err != nil {
		return err
	}
	game, err := gameOn(b.space, g, states, b.meter, b.bytes())
	if err != nil {
		return err
	}
	solution, err := game.Solve()
	if err == nil {
		j.whole = &valuedGraph[S]{roots, b.index, g.out, solution}
	}
	return asLimit(err)
}

// Progressing narrows some equally good moves from s, whose results are next, to those that
// a winner cannot go round in circles by. It reports whether the judge has met cycles there.
func (j *Judge[S]) Progressing(s S, next []S, moves []int) (best []int, isSurveyed bool) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	node := j.whole.find(s)
	if node < 0 {
		return moves, false
	}
	isBest := map[int32]bool{} // by node, since a mirror image has its moves in another order
	for i, to := range j.whole.out.row(node) {
		isBest[to] = j.whole.Best[j.whole.out.offsets[node]+int32(i)]
	}
	return slices.DeleteFunc(slices.Clone(moves), func(move int) bool { return !isBest[j.whole.find(next[move])] }), true
}
