// Package progress carries a gauge in a context, to long work whose signature has no room for one.
package progress

import "context"

type key struct{}

// To returns a context whose work reports how many states it has done.
func To(ctx context.Context, report func(states int64)) context.Context {
	return context.WithValue(ctx, key{}, report)
}

// Report tells the context's gauge, if it has one, how many states are done.
func Report(ctx context.Context, states int64) {
	if report, ok := ctx.Value(key{}).(func(int64)); ok {
		report(states)
	}
}
