package stategraph

import "context"

// The methods that Solve keeps for large spaces, so that tests can try them on small ones.
var (
	Deepening = func(ctx context.Context, sp *Space[int], limits Limits) ([]int, error) {
		return newDeepener(ctx, sp, 0, false, limits).resume(toTheEnd)
	}
	SparingDeepening = func(ctx context.Context, sp *Space[int], limits Limits) ([]int, error) {
		return newDeepener(ctx, sp, 0, true, limits).resume(toTheEnd)
	}
	Widening = widening[int]
)

// AsLarge returns a space whose hints are used at once, as those of a large one are.
func AsLarge(sp Space[int]) Space[int] {
	sp.trust = granted
	return sp
}
