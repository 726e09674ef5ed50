package stategraph

import (
	"cmp"
	"context"
	"errors"
	"slices"
)

// fromBothEnds takes the lesser g of the two sides, and the forward one on a tie.
func (l *textbookSearch[S]) fromBothEnds(ctx context.Context) (none Path[S], err error) {
	goals, backwards, err := l.undoing(ctx)
	if err != nil {
		return none, err
	}
	sides := [2]*frontier[S]{l.newFrontier(nil, l.space.onwards()), l.newFrontier(nil, backwards)}
	best, join := noWay.cost, [2]int32{}
	for i, f := range sides {
		other := sides[1-i]
		f.reached = func(s S, at int32) {
			if id := other.known.find(s); id >= 0 {
				if total := f.entries[at].cost.plus(other.entries[other.latest[id]].cost); total.compare(best) < 0 {
					best, join[i], join[1-i] = total, at, other.latest[id]
				}
			}
		}
		for _, s := range [2][]S{l.space.Starts, goals}[i] {
			root := l.root(s)
			root.Backward = i == 1
			f.offer(root, -1)
		}
	}
	for {
		ahead, isAhead := sides[0].peek()
		behind, isBehind := sides[1].peek()
		if !isAhead || !isBehind || ahead.priority.plus(behind.priority).compare(best) >= 0 {
			break
		}
		f, backward := sides[0], behind.priority.compare(ahead.priority) < 0
		if backward {
			f = sides[1]
		}
		at := f.open.pop().entry
		t := f.node(at, backward)
		if err = l.take(t.Event, sides[0].bytes()+sides[1].bytes()); err == nil {
			err = f.expand(&t, at)
		}
		if err = cmp.Or(err, l.refuted); err != nil {
			return none, err
		}
	}
	if _, isAhead := sides[0].peek(); best == noWay.cost && isAhead {
		return none, cmp.Or[error](l.confirmUnsolvable(ctx), &UnsolvableError{States: sides[1].known.len(), Backward: true})
	} else if best == noWay.cost {
		return none, &UnsolvableError{States: sides[0].known.len()}
	}
	start, first := sides[0].lineage(join[0], false)
	_, rest := sides[1].lineage(join[1], true)
	slices.Reverse(first)
	return l.space.pathAlong(start, append(first, rest...)), nil
}

// confirmUnsolvable returns an error if a one-way move leads to a goal, where only a hint says that none can.
func (l *textbookSearch[S]) confirmUnsolvable(ctx context.Context) error {
	if !l.space.mayNotReverse() {
		return nil
	}
	plain := *l.space
	plain.Kind, plain.Hints, plain.Estimate, plain.CostEstimate = Directed, nil, nil, nil
	path, err := Solve(ctx, plain, l.meter.limits)
	if _, unsolvable := errors.AsType[*UnsolvableError](err); unsolvable {
		return nil
	} else if err != nil {
		return err
	}
	return cmp.Or(l.space.findOneWay(path.States, l.meter), errBadRules)
}

// undoing returns the goals, and a function that appends the moves that lead to a state.
func (l *textbookSearch[S]) undoing(ctx context.Context) (goals []S, backwards func([]Transition[S], S) []Transition[S], err error) {
	sp, limits := *l.space, l.meter.limits
	sp.Estimate, sp.CostEstimate = nil, nil // which are not relied on
	if sp, err = sp.Vetted(ctx, limits); err != nil {
		return nil, nil, err
	}
	prev, goals := sp.predecessors(), sp.Goals
	if prev == nil || len(goals) == 0 {
		sp.reduced = false
		g, states, err := Explore(ctx, sp, limits)
		if err != nil {
			return nil, nil, err
		}
		nodes := newIndex[S](nil)
		for _, s := range states {
			nodes.add(s)
		}
		goals = pick(states, g.Goals())
		prev = func(dst []S, s S) []S {
			for _, from := range g.in().row(nodes.find(s)) {
				dst = append(dst, states[from])
			}
			return dst
		}
	}
	onwards := sp.onwards()
	return goals, func(dst []Transition[S], to S) []Transition[S] {
		before := prev(nil, to)
		for i, from := range before {
			if slices.Contains(before[:i], from) { // a parallel move has been listed already
				continue
			}
			moves := slices.DeleteFunc(onwards(nil, from), func(m Transition[S]) bool { return m.To != to })
			if len(moves) == 0 && sp.mayNotReverse() && l.refuted == nil {
				l.refuted = sp.Hints.OneWay(to, from)
			}
			dst = append(dst, moves...)
		}
		return dst
	}, nil
}
