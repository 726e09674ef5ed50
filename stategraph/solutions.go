package stategraph

import (
	"container/heap"
	"context"
	"errors"
	"iter"
	"math"
	"math/big"
	"slices"
)

// Solutions yields every shortest solution, in order of Penalty. If it fails,
// or there is no solution, the last thing it yields is the error.
func Solutions[S comparable](ctx context.Context, sp Space[S], limits Limits) iter.Seq2[Path[S], error] {
	sp.reduced = false
	return func(yield func(Path[S], error) bool) {
		list := listRanked[S]
		if sp.Kind == Graded && sp.Penalty == nil && sp.Cost == nil && sp.HasGoal() {
			list = listDepthFirst[S]
		}
		err := list(ctx, sp, limits, func(path Path[S]) bool { return yield(path, nil) })
		if err != nil {
			yield(Path[S]{}, sp.failure(err))
		}
	}
}

func listDepthFirst[S comparable](ctx context.Context, sp Space[S], limits Limits, yield func(Path[S]) bool) error {
	d := newDescent(ctx, &sp, limits)
	for first := true; ; first = false {
		found, err := d.advance()
		if err == nil && !found && first {
			err = &UnsolvableError{States: d.lost.len()}
		}
		if err = sp.failure(err); err != nil || !found {
			return err
		}
		if path, _ := sp.Follow(d.route); !yield(path) {
			return nil
		}
	}
}

// listRanked walks the graph of shortest solutions best first. It knows the
// least penalty that remains from each node, so it never takes a wrong step.
func listRanked[S comparable](ctx context.Context, sp Space[S], limits Limits, yield func(Path[S]) bool) error {
	g, states, err := ShortestPaths(ctx, sp, limits)
	if err != nil {
		return err
	}
	penalty := func(node int) int {
		if sp.Penalty == nil {
			return 0
		}
		return sp.Penalty(states[node])
	}
	remaining, err := g.leastPenalties(penalty)
	if err != nil {
		return err
	}
	var open stubs
	for start := g.starts - 1; start >= 0; start-- {
		open.add(&stub{arc: Arc{To: start}, total: remaining[start]})
	}
	for open.Len() > 0 && ctx.Err() == nil {
		s := heap.Pop(&open).(*stub)
		node := s.arc.To
		if g.goal[node] {
			if !yield(pathOf(s, states)) {
				return nil
			}
			continue
		}
		for _, arc := range slices.Backward(slices.Collect(g.Arcs(node))) {
			total := s.total - remaining[node] + penalty(node) + remaining[arc.To]
			open.add(&stub{before: s, arc: arc, total: total})
		}
	}
	return context.Cause(ctx)
}

// leastPenalties returns the least total penalty of a path from each node to a goal.
func (g *Graph) leastPenalties(penalty func(node int) int) ([]int, error) {
	order, err := g.sinksFirst()
	remaining := make([]int, g.Len())
	for _, node := range order {
		least := math.MaxInt
		for _, to := range g.out.row(node) {
			least = min(least, remaining[to])
		}
		if g.goal[node] {
			least = 0
		}
		remaining[node] = least + penalty(int(node))
	}
	return remaining, err
}

// countPaths counts the paths from a start to a goal in a graph without cycles.
func (g *Graph) countPaths() (*big.Int, error) {
	order, err := g.sinksFirst()
	if err != nil {
		return nil, err
	}
	paths, total := make([]big.Int, g.Len()), new(big.Int)
	for _, node := range order {
		if g.goal[node] {
			paths[node].SetInt64(1)
		}
		for _, to := range g.out.row(node) {
			paths[node].Add(&paths[node], &paths[to])
		}
		if int(node) < g.starts {
			total.Add(total, &paths[node])
		}
	}
	return total, nil
}

var errFreeCycle = errors.New("a cycle of moves costs nothing, so there is no end to the cheapest solutions")

// sinksFirst orders the nodes so that every move leads to an earlier one.
func (g *Graph) sinksFirst() ([]int32, error) {
	order := make([]int32, 0, g.Len())
	waiting := make([]int32, g.Len())
	for node := range int32(g.Len()) {
		if waiting[node] = int32(len(g.out.row(node))); waiting[node] == 0 {
			order = append(order, node)
		}
	}
	in := g.in()
	for head := 0; head < len(order); head++ {
		for _, from := range in.row(order[head]) {
			if waiting[from]--; waiting[from] == 0 {
				order = append(order, from)
			}
		}
	}
	if len(order) < g.Len() {
		return nil, errFreeCycle
	}
	return order, nil
}

// A stub is the beginning of a solution.
type stub struct {
	before *stub
	arc    Arc
	total  int // the penalty of its best completion
	age    int
}

func pathOf[S comparable](s *stub, states []S) Path[S] {
	var path Path[S]
	for ; s != nil; s = s.before {
		path.States = append(path.States, states[s.arc.To])
		if s.before != nil {
			path.Moves, path.Cost = append(path.Moves, s.arc.Move), path.Cost+s.arc.Cost
		}
	}
	slices.Reverse(path.States)
	slices.Reverse(path.Moves)
	return path
}

// stubs is a heap of the least penalty first and, among equals, the newest, so
// that ties are searched depth first and the heap stays small.
type stubs struct {
	items []*stub
	added int
}

func (h *stubs) add(s *stub) {
	s.age, h.added = h.added, h.added+1
	heap.Push(h, s)
}

func (h *stubs) Len() int      { return len(h.items) }
func (h *stubs) Swap(i, j int) { h.items[i], h.items[j] = h.items[j], h.items[i] }
func (h *stubs) Push(s any)    { h.items = append(h.items, s.(*stub)) }

func (h *stubs) Less(i, j int) bool {
	a, b := h.items[i], h.items[j]
	return a.total < b.total || a.total == b.total && a.age > b.age
}

func (h *stubs) Pop() any {
	last := h.items[len(h.items)-1]
	h.items = h.items[:len(h.items)-1]
	return last
}
