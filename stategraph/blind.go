package stategraph

import (
	"cmp"
	"context"
	"errors"
	"slices"
)

// A blindSearch is the best breadth-first search that a space allows.
//
// Where the goals are listed but the Kind is Unknown, that may be one from both
// ends, with Next standing in for Prev. No such search can prove its answer
// shortest: any state that it has not expanded might have a one-way move to a
// goal. So the plain search goes first, and goes on afterwards for as long as is
// affordable, and its answer prevails. The other's stands only where the plain
// one is too large, and neither has seen a move without an opposite.
type blindSearch[S comparable] struct {
	plain *meeting[S]
	// hopeful is the search that takes moves to be reversible, or nil.
	hopeful *meeting[S]
	// trial is how many states the plain search gets before the hopeful one begins.
	trial int64
}

func newBlindSearch[S comparable](ctx context.Context, sp *Space[S], limits Limits) *blindSearch[S] {
	b := &blindSearch[S]{plain: newMeeting(ctx, sp, sp.predecessors(), limits), trial: 1 << 18}
	if sp.Kind == Unknown && sp.Prev == nil && len(sp.Goals) > 0 {
		b.hopeful = newMeeting(ctx, sp, sp.Next, limits)
		b.plain.forward.audit, b.hopeful.forward.audit, b.hopeful.backward.audit = &audit{}, &audit{}, &audit{}
	}
	return b
}

// lead returns the search that is expected to finish first.
func (b *blindSearch[S]) lead() *meeting[S] { return cmp.Or(b.hopeful, b.plain) }

// run returns a meeting that has met, or pauses once it holds more states than the budget.
func (b *blindSearch[S]) run(budget int64) (*meeting[S], error) {
	if b.hopeful != nil {
		if m, err := b.tryBothEnds(budget); !errors.Is(err, errNoHope) {
			return m, err
		}
		b.hopeful, b.plain.forward.audit = nil, nil
	}
	return b.plain, b.plain.run(budget)
}

// errNoHope leaves the answer to the plain search.
var errNoHope = errors.New("the search from both ends has failed")

func (b *blindSearch[S]) tryBothEnds(budget int64) (*meeting[S], error) {
	if err := b.tryPlain(min(budget, b.trial)); !isStop(err) {
		return b.plain, err
	}
	err := b.hopeful.run(budget)
	proof, unsolvable := errors.AsType[*UnsolvableError](err)
	switch {
	case unsolvable && proof.Backward, errors.Is(err, ErrLimit), err == nil && !b.hopeful.leadsOn():
		return nil, errNoHope
	case err != nil:
		return nil, err
	}
	if err := b.tryPlain(max(b.trial, b.affordable())); !isStop(err) {
		return b.plain, err
	}
	if assumed := b.plain.meter.limits.Assumed; assumed != nil {
		assumed()
	}
	return b.hopeful, nil
}

// tryPlain gives the plain search a turn, during which it may see a one-way move.
func (b *blindSearch[S]) tryPlain(budget int64) error {
	err := b.plain.run(budget)
	if isStop(err) && b.plain.forward.audit.oneWay {
		return errNoHope
	}
	return err
}

// affordable returns how many states to spend on checking the hopeful search.
// That is enough in a space that grows no faster than a solid does, if memory allows.
func (b *blindSearch[S]) affordable() int64 {
	factor := int64(5)
	states, bytes := b.hopeful.size()
	if limit := b.plain.meter.limits.Bytes; limit > 0 {
		factor = min(factor, limit/2/bytes-1)
	}
	return factor * states
}

// leadsOn reports whether the move from each junction towards the goals is real.
// The audit vouches for the rest of the way, whose states have been expanded.
func (m *meeting[S]) leadsOn() bool {
	t := m.backward
	for id := int32(t.lastLayer()); int(id) < t.len(); id++ {
		s, parent := t.state(id), *t.parent.at(id)
		isParent := func(to S) bool { return t.find(to) == parent }
		if parent >= 0 && m.touches(t, s) && !slices.ContainsFunc(t.step(nil, s), isParent) {
			return false
		}
	}
	return true
}

// isStop reports whether a search was stopped for its size, and not by an answer or a failure.
func isStop(err error) bool { return errors.Is(err, errPaused) || errors.Is(err, ErrLimit) }

func breadthFirst[S comparable](ctx context.Context, sp *Space[S], limits Limits) ([]S, error) {
	m, err := newBlindSearch(ctx, sp, limits).run(toTheEnd)
	if err != nil {
		return nil, err
	}
	return m.route(), nil
}
