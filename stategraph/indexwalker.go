package stategraph

import "context"

// An indexWalker keeps every layer, for a space where a move may lead back any distance.
type indexWalker[S comparable] struct{ *expander[S] }

func newIndexWalker[S comparable](ctx context.Context, sp *Space[S], limits Limits) indexWalker[S] {
	limits.States, limits.Progress = 0, nil // which go by whole layers
	x := newIndex[S](nil)
	for _, s := range sp.Starts {
		x.add(s)
	}
	return indexWalker[S]{newExpander(x, sp.Next, newMeter(ctx, sp, limits))}
}

func (w indexWalker[S]) advance(visit func(worker int, part []S)) error {
	_ = w.last(visit) // which here changes nothing, and cannot fail
	for end := w.len(); w.expanded < end; {
		err := w.expand(end, func(int32, []S, []int32) error { return w.meter.hold(w.len(), w.bytes()) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (w indexWalker[S]) last(visit func(worker int, part []S)) error {
	one := make([]S, 1)
	for id := w.expanded; id < w.len(); id++ {
		one[0] = w.state(int32(id))
		visit(0, one)
	}
	return nil
}
