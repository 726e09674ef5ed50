package stategraph

import (
	"context"
	"slices"
)

// Explore builds the graph of every state that the starts lead to, going on
// through goals. It returns the graph and the state of each node.
func Explore[S comparable](ctx context.Context, sp Space[S], limits Limits) (*Graph, []S, error) {
	const leastBytesPerNode = 16
	if err := limits.Check(product(sp.Size, 1), product(sp.Size, sizeOf[S]()+leastBytesPerNode)); err != nil {
		return nil, nil, err
	}
	if sp.Size > maxIDs {
		return nil, nil, &LimitError{Limit: maxIDs, Need: product(sp.Size, 1)}
	}
	b := newBuilder(ctx, &sp, limits)
	if sp.Rank != nil && sp.Ranks <= 2*sp.Size {
		b.index = newRankedIndex(sp.identity(), sp.Rank, sp.Ranks)
	}
	b.index.states = make([]S, 0, sp.Size)
	b.graph.out.offsets = slices.Grow(b.graph.out.offsets, int(sp.Size))
	b.graph.goal = make([]bool, 0, sp.Size)
	return b.build(sp.Others)
}

// Around builds the graph of the states within radius moves of a start, with
// every move between them.
func Around[S comparable](ctx context.Context, sp Space[S], radius int, limits Limits) (*Graph, []S, error) {
	b := newBuilder(ctx, &sp, limits)
	b.allow = func(depth int, m Move[S]) bool { return depth < radius || b.index.find(m.To) >= 0 }
	return b.build(nil)
}

// Restrict builds the graph of the moves that allow accepts, and of the states
// that they lead to from the starts. The graph is directed.
func Restrict[S comparable](ctx context.Context, sp Space[S], allow func(Move[S]) bool, limits Limits) (*Graph, []S, error) {
	sp.Kind = Directed
	b := newBuilder(ctx, &sp, limits)
	b.allow = func(_ int, m Move[S]) bool { return allow(m) }
	return b.build(nil)
}

// A builder explores breadth first, and records the moves as it goes.
type builder[S comparable] struct {
	space *Space[S]
	meter *meter
	index *index[S]
	graph *Graph
	// allow, if set, chooses among the moves from a state at the given depth.
	allow  func(depth int, m Move[S]) bool
	isGoal func(S) bool
	next   []S
}

func newBuilder[S comparable](ctx context.Context, sp *Space[S], limits Limits) *builder[S] {
	return &builder[S]{
		space:  sp,
		meter:  newMeter(ctx, sp, limits),
		index:  newIndex(sp.identity()),
		graph:  &Graph{out: adjacency{offsets: []int32{0}}},
		isGoal: sp.goalTest(),
	}
}

func (b *builder[S]) build(others []S) (*Graph, []S, error) {
	for _, s := range b.space.Starts {
		b.index.add(s)
	}
	g := b.graph
	g.starts = b.index.len()
	err := b.expandAll()
	for i := 0; i < len(others) && err == nil; i++ {
		b.index.add(others[i])
		err = b.expandAll()
	}
	if err = b.space.failure(err); err != nil {
		return nil, nil, err
	}
	g.reversible = b.space.Kind == Reversible || b.space.Kind == Unknown && g.movesPairUp()
	return g, b.index.states, nil
}

func (b *builder[S]) expandAll() error {
	g := b.graph
	for depth := 0; g.Len() < b.index.len(); depth++ {
		for end := b.index.len(); g.Len() < end; {
			if err := b.expand(b.index.states[g.Len()], depth); err != nil {
				return err
			}
			arcs := len(g.out.targets)
			if arcs > maxIDs {
				return &LimitError{Limit: int64(g.Len()), Need: int64(b.index.len())}
			}
			bytes := b.index.bytes() + int64(4*cap(g.out.targets)+4*cap(g.moves)+8*cap(g.costs)+5*g.Len())
			if err := b.meter.hold(b.index.len(), bytes); err != nil {
				return err
			}
		}
	}
	return nil
}

// expand appends the row of one state to the graph.
func (b *builder[S]) expand(from S, depth int) error {
	const sample = 1024 // rows, from which to judge the rest
	g, sp := b.graph, b.space
	row := len(g.out.targets)
	b.next = sp.Next(b.next[:0], from)
	if room := cap(g.out.targets) - row; room < len(b.next) && g.Len() >= sample && uint64(g.Len()) < sp.Size {
		// Making room once for all the rows to come halves the memory at its peak.
		g.out.targets = slices.Grow(g.out.targets, int(1.02*float64(row)/float64(g.Len())*float64(sp.Size-uint64(g.Len()))))
	}
	for i, to := range b.next {
		move := Move[S]{From: from, To: to, Index: i}
		if b.allow != nil && !b.allow(depth, move) {
			continue
		}
		id, _ := b.index.add(to)
		if sp.reduced && slices.Contains(g.out.targets[row:], id) {
			continue
		}
		g.out.targets = append(g.out.targets, id)
		if b.allow != nil || sp.reduced {
			g.moves = append(g.moves, int32(i))
		}
		if sp.Cost != nil {
			cost, err := sp.checkedCost(move)
			if err != nil {
				return err
			}
			g.costs = append(g.costs, cost)
		}
	}
	g.out.offsets = append(g.out.offsets, int32(len(g.out.targets)))
	g.goal = append(g.goal, b.isGoal(from))
	return nil
}
