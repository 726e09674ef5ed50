package stategraph

import (
	"context"
	"slices"
)

// Explore builds the graph of every state that the starts lead to, going on
// through goals. It returns the graph and the state of each node.
func Explore[S comparable](ctx context.Context, sp Space[S], limits Limits) (*Digraph, []S, error) {
	if err := sp.checkFits(limits); err != nil {
		return nil, nil, err
	}
	b := newBuilder(ctx, &sp, limits)
	if sp.Rank != nil && sp.Ranks <= 2*sp.Size {
		b.index = newRankedIndex(sp.identity(), sp.Rank, sp.Ranks)
	}
	b.states.reserved = make([]S, sp.Size)
	b.graph.out.offsets = slices.Grow(b.graph.out.offsets, int(sp.Size))
	return b.build(sp.Others)
}

// checkFits returns a [*LimitError] if the space's Size shows that its graph cannot be built.
func (sp *Space[S]) checkFits(limits Limits) error {
	const leastBytesPerNode = 16
	err := limits.Check(product(sp.Size, 1), product(sp.Size, sizeOf[S]()+leastBytesPerNode))
	if err == nil && sp.Size > maxIDs {
		return &LimitError{Limit: maxIDs, Need: product(sp.Size, 1)}
	}
	return err
}

// Around builds the graph of the states within radius moves of a start, with
// every move between them.
func Around[S comparable](ctx context.Context, sp Space[S], radius int, limits Limits) (*Digraph, []S, error) {
	b := newBuilder(ctx, &sp, limits)
	b.admit = func(_ Transition[S], known bool) bool { return b.depth < radius || known }
	return b.build(nil)
}

// Restrict builds the graph of the moves that allow accepts, and of the states
// that they lead to from the starts. The graph is directed.
func Restrict[S comparable](ctx context.Context, sp Space[S], allow func(Transition[S]) bool, limits Limits) (*Digraph, []S, error) {
	sp.Kind = Directed
	b := newBuilder(ctx, &sp, limits)
	b.admit = func(m Transition[S], _ bool) bool { return allow(m) }
	return b.build(nil)
}

// A builder explores breadth first, and records the moves as it goes.
type builder[S comparable] struct {
	*expander[S]
	space *Space[S]
	graph *Digraph
	depth int // of the states being expanded
}

func newBuilder[S comparable](ctx context.Context, sp *Space[S], limits Limits) *builder[S] {
	return &builder[S]{
		expander: newExpander(newIndex(sp.identity()), sp.Next, newMeter(ctx, sp, limits)),
		space:    sp,
		graph:    &Digraph{out: adjacency{offsets: []int32{0}}},
	}
}

func (b *builder[S]) build(others []S) (*Digraph, []S, error) {
	for _, s := range b.space.Starts {
		b.add(s)
	}
	g := b.graph
	g.starts = b.len()
	err := b.expandAll()
	for i := 0; i < len(others) && err == nil; i++ {
		b.add(others[i])
		err = b.expandAll()
	}
	if err == nil {
		err = b.markGoals()
	}
	if err == nil && b.space.mayNotReverse() {
		g.reversible, err = b.checkReversal()
	} else if err == nil {
		g.reversible = b.space.Kind == Reversible || b.space.Kind == Unknown && g.movesPairUp()
	}
	if err = b.space.failure(err); err != nil {
		return nil, nil, err
	}
	g.reversible = g.reversible && g.costsPairUp()
	return g, b.states.all(), nil
}

func (b *builder[S]) expandAll() error {
	addRow := b.addRow
	for b.depth = 0; b.expanded < b.len(); b.depth++ {
		for end := b.len(); b.expanded < end; {
			if err := b.expand(end, addRow); err != nil {
				return err
			}
		}
	}
	return nil
}

// addRow appends the moves from one state to the graph.
func (b *builder[S]) addRow(from int32, next []S, ids []int32) error {
	const sample = 1024 // rows, from which to judge the rest
	g, sp := b.graph, b.space
	row := len(g.out.targets)
	if room := cap(g.out.targets) - row; room < len(ids) && from >= sample && uint64(from) < sp.Size {
		// Making room once for all the rows to come halves the memory at its peak.
		g.out.targets = slices.Grow(g.out.targets, int(1.02*float64(row)/float64(from)*float64(sp.Size-uint64(from))))
	}
	if b.admit == nil && !sp.reduced && sp.Cost == nil {
		g.out.targets = append(withRoom(g.out.targets, len(ids)), ids...)
	} else if err := b.addArcs(from, next, ids); err != nil {
		return err
	}
	if len(g.out.targets) > maxIDs {
		return &LimitError{Limit: int64(from), Need: int64(b.len())}
	}
	g.out.offsets = extend(g.out.offsets, int32(len(g.out.targets)))
	return b.meter.hold(b.len(), b.bytes()+int64(4*cap(g.out.targets)+4*cap(g.moves)+8*cap(g.costs)+5*b.expanded))
}

// addArcs appends moves one by one, where some are left out or they have costs.
func (b *builder[S]) addArcs(from int32, next []S, ids []int32) error {
	g, sp := b.graph, b.space
	row := len(g.out.targets)
	for i, id := range ids {
		if id < 0 {
			continue
		}
		cost, err := sp.checkedCost(Transition[S]{b.state(from), next[i], i})
		if err != nil {
			return err
		}
		if sp.reduced { // of the moves to one class, the first of the cheapest stands for all
			if twin := row + slices.Index(g.out.targets[row:], id); twin >= row {
				if sp.Cost != nil && cost < g.costs[twin] {
					g.moves[twin], g.costs[twin] = int32(i), cost
				}
				continue
			}
		}
		g.out.targets = extend(g.out.targets, id)
		if b.admit != nil || sp.reduced {
			g.moves = extend(g.moves, int32(i))
		}
		if sp.Cost != nil {
			g.costs = extend(g.costs, cost)
		}
	}
	return nil
}

func (b *builder[S]) markGoals() error {
	isGoal, goal := b.space.goalTest(), make([]bool, b.len())
	b.pool.share(len(goal), b.pool.parts(len(goal)), func(_, begin, end int) {
		for id := begin; id < end && !b.meter.cancelled(); id++ {
			goal[id] = isGoal(b.state(int32(id)))
		}
	})
	b.graph.goal = goal
	return b.meter.poll()
}
