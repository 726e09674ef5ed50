package stategraph_test

import (
	"context"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"
	"sync"
	"testing"
	"time"

	"example.com/wend/stategraph"
)

// slowCube has rules slow enough to be shared among workers.
func slowCube(kind stategraph.Kind) stategraph.Space[int] {
	sp := cube(12)
	next := sp.Next
	sp.Kind = kind
	sp.Next = func(dst []int, s int) []int {
		for began := time.Now(); time.Since(began) < 5*time.Microsecond; {
			next(nil, s)
		}
		return next(dst, s)
	}
	return sp
}

func TestSharedWorkGivesTheResultOfAPlainLoop(t *testing.T) {
	describe := func(sp stategraph.Space[int], workers int) string {
		limits := stategraph.Limits{Workers: workers}
		g, states, err := stategraph.Explore(t.Context(), sp, limits)
		if err != nil {
			t.Fatal(err)
		}
		path, _ := stategraph.Solve(t.Context(), sp, limits)
		count, _ := stategraph.Count(t.Context(), sp, limits)
		layers, _ := stategraph.Census(t.Context(), sp, limits)
		return fmt.Sprint(states, slices.Collect(g.Links()), g.Goals(), path, count, layers)
	}
	for _, kind := range []stategraph.Kind{stategraph.Unknown, stategraph.Reversible} {
		quick := cube(12)
		quick.Kind = kind
		if describe(slowCube(kind), 5) != describe(quick, 1) {
			t.Errorf("the results differ for kind %d", kind)
		}
	}
}

func TestRulesFailAlikeForAnyNumberOfWorkers(t *testing.T) {
	all := maps.Clone(searches)
	all["Census"] = func(ctx context.Context, sp stategraph.Space[int], l stategraph.Limits) error {
		_, err := stategraph.Census(ctx, sp, l)
		return err
	}
	for name, search := range all {
		for _, kind := range []stategraph.Kind{stategraph.Unknown, stategraph.Reversible} {
			failure := func(workers int) string {
				var mutex sync.Mutex
				least, failures := math.MaxInt, 0
				sp := slowCube(kind)
				next := sp.Next
				sp.Next = func(dst []int, s int) []int {
					if bits.OnesCount(uint(s)) != 5 || s%7 != 0 {
						return next(dst, s)
					}
					mutex.Lock()
					defer mutex.Unlock()
					least, failures = min(least, s), failures+1
					return dst
				}
				sp.Err = func() error {
					if failures == 0 {
						return nil
					}
					return fmt.Errorf("%d states failed, from %d", failures, least)
				}
				return fmt.Sprint(search(t.Context(), sp, stategraph.Limits{Workers: workers}))
			}
			if one, many := failure(1), failure(5); one != many || one == "<nil>" {
				t.Errorf("%s of kind %d: %q with one worker, and %q with five", name, kind, one, many)
			}
		}
	}
}
