package stategraph

import "context"

// The methods that Solve keeps for large spaces, so that tests can try them on small ones.
var (
	Deepening = func(ctx context.Context, sp *Space[int], limits Limits) ([]int, error) {
		return newDeepener(ctx, sp, 0, limits).resume(toTheEnd)
	}
	Widening = widening[int]
)
