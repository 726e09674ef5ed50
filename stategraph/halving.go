package stategraph

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// forgets reports whether a search of the space can drop its earlier layers.
func (sp *Space[S]) forgets() bool { return sp.reverses() && sp.Cost == nil }

// firstTry leaves room to begin again, if there is a thriftier method to begin again with.
func (sp *Space[S]) firstTry(limits Limits) Limits {
	if sp.forgets() {
		limits.Bytes /= 2
	}
	return limits
}

// canEconomise reports whether a search failed only for want of memory that a thriftier one might not need.
func (sp *Space[S]) canEconomise(err error) bool {
	limit, stopped := errors.AsType[*LimitError](err)
	return stopped && limit.Memory && sp.forgets()
}

// thrifty searches breadth first and, if the states do not fit in memory, by halves.
func thrifty[S comparable](ctx context.Context, sp *Space[S], limits Limits) ([]S, error) {
	route, err := breadthFirst(ctx, sp, sp.firstTry(limits))
	if !sp.canEconomise(err) {
		return route, err
	}
	return byHalves(ctx, *sp, limits)
}

// byHalves finds a route through a reversible space while keeping no more of it
// than a census does. One walk finds the nearest goal. Two more, from each end,
// meet at a state halfway, and each half is then a far smaller problem.
func byHalves[S comparable](ctx context.Context, sp Space[S], limits Limits) ([]S, error) {
	sp.Canonical, sp.Estimate = nil, nil
	isGoal := sp.goalTest()
	goals, length, err := walkTo(ctx, sp, limits, func(_ int, s S) bool { return isGoal(s) })
	if err != nil {
		return nil, err
	}
	back := sp
	back.Starts = []S{least(goals)}
	if length <= 1 {
		sp.Goal, sp.Goals = nil, back.Starts
		return breadthFirst(ctx, &sp, Limits{})
	}
	near, _, err := walkTo(ctx, back, limits, func(depth int, _ S) bool { return depth == length/2 })
	if err != nil {
		return nil, err
	}
	isNear := newIndex[S](nil)
	for _, s := range near {
		isNear.add(s)
	}
	middles, _, err := walkTo(ctx, sp, limits, func(_ int, s S) bool { return isNear.find(s) >= 0 })
	if err != nil {
		return nil, err
	}
	sp.Goal, sp.Goals = nil, []S{least(middles)}
	back.Goal, back.Goals = nil, sp.Goals
	first, err := thrifty(ctx, &sp, limits)
	if err != nil {
		return nil, err
	}
	second, err := thrifty(ctx, &back, limits)
	slices.Reverse(second)
	return append(first[:len(first)-1], second...), err
}

// walkTo returns the states that pass a test in the first layer that has any, and that layer's depth.
func walkTo[S comparable](ctx context.Context, sp Space[S], limits Limits, test func(depth int, s S) bool) (found []S, depth int, err error) {
	w, err := newWalker(ctx, &sp, limits)
	if _, tooLarge := errors.AsType[*LimitError](err); tooLarge { // but the goal may be near
		w = newSetWalker(ctx, &sp, limits, false)
	}
	var mutex sync.Mutex
	visited, counts := int64(0), make([]counter, limits.workers())
	for ; ; depth++ {
		err := w.advance(func(worker int, part []S) {
			counts[worker].n += int64(len(part))
			for _, s := range part {
				if test(depth, s) {
					mutex.Lock()
					found = append(found, s)
					mutex.Unlock()
				}
			}
		})
		width := drain(counts)
		visited += width
		err = cmp.Or(err, limits.Check(visited, 0))
		if err != nil || found != nil {
			return found, depth, err
		}
		if limits.report(Progress{Layer: depth, States: visited}); width == 0 {
			return nil, 0, &UnsolvableError{States: int(visited)}
		}
	}
}

// least picks the same one of some states whatever order the workers found them in.
func least[S comparable](states []S) S {
	return slices.MinFunc(states, func(a, b S) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
}
