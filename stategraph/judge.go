package stategraph

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/big"
	"slices"
	"strconv"
	"sync"
)

// A Value is what a state of a game is worth to Max, under best play.
type Value struct {
	Float float64
	// Exact is nil if the value is only known as a Float. It must not be changed.
	Exact *big.Rat
}

// Compare returns -1, 0 or 1 as v is less than, equal to or more than w. Values
// that are not exact count as equal if only rounding could tell them apart.
func (v Value) Compare(w Value) int {
	switch gap := math.Abs(v.Float - w.Float); {
	case gap > 1e-12*min(math.Abs(v.Float), math.Abs(w.Float), math.MaxFloat64):
		return cmp.Compare(v.Float, w.Float)
	case v.Exact != nil && w.Exact != nil && v.Exact != w.Exact:
		return v.Exact.Cmp(w.Exact)
	}
	return 0
}

// A Judge values the states of a game by minimax and expectation. It remembers
// what it learns, and skips moves that cannot affect a value (alpha-beta
// pruning). If states recur, it builds their whole graph and values that, with
// play that never ends worth Even. It is safe for concurrent use.
type Judge[S comparable] struct {
	space Space[S]

	mutex   sync.Mutex
	known   *index[S]
	bounds  []interval
	numbers map[float64]*Value
	digits  int64 // bytes in exact values
	meter   *meter
	err     error

	isProbed, hasCycle bool
	whole              *valuedGraph[S]
}

// An interval is what is known of a value. Its ends meet once the value is known.
type interval struct {
	low, high *Value
	open      bool // the state is being searched
}

const (
	// longestPlay keeps a search of an endless game within the stack.
	longestPlay = 200_000
	// stackPerMove is about the bytes that each level of it takes, in a stack that grows by doubling.
	stackPerMove = 2 << 10
)

// NewJudge returns a judge of a space that has a Game.
func NewJudge[S comparable](sp Space[S]) *Judge[S] {
	return &Judge[S]{space: sp, known: newIndex(sp.Canonical), numbers: map[float64]*Value{}}
}

// Value returns the value of any state.
func (j *Judge[S]) Value(ctx context.Context, s S, limits Limits) (Value, error) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if !j.isProbed {
		j.isProbed, j.hasCycle = true, j.hasCycle || j.hasNearbyCycle(ctx, s, limits)
	}
	if !j.hasCycle {
		j.meter, j.err = newMeter(ctx, &j.space, limits), nil
		if value := j.search(s, j.everything(), 0); !errors.Is(j.err, ErrEndless) {
			return *value, j.space.failure(j.err)
		}
	}
	if err := j.survey(ctx, s, limits); err != nil {
		return Value{}, err
	}
	return valueAt(j.whole.Solution, j.whole.find(s)), nil
}

func (j *Judge[S]) everything() interval {
	if g := j.space.Game; g.Least != g.Most {
		return interval{low: j.number(g.Least), high: j.number(g.Most)}
	}
	return interval{low: j.number(math.Inf(-1)), high: j.number(math.Inf(1))}
}

// number returns the one shared Value for a payoff or a weight.
func (j *Judge[S]) number(x float64) *Value {
	v := j.numbers[x]
	if v == nil {
		v = &Value{Float: x}
		if j.numbers[x] = v; !j.space.Game.Approximate {
			v.Exact, _ = new(big.Rat).SetString(strconv.FormatFloat(x, 'g', -1, 64)) // nil for an infinity
		}
	}
	return v
}

// search returns the value of s if that lies strictly within the window, and
// otherwise a bound on it that lies outside.
func (j *Judge[S]) search(s S, window interval, level int) *Value {
	id, added := j.known.add(s)
	if added {
		j.bounds = append(j.bounds, j.everything())
	}
	known := j.bounds[id]
	switch {
	case known.open:
		j.err = ErrEndless
	case level == longestPlay:
		j.err = errTooLong
	case known.low == known.high || known.low.Compare(*window.high) >= 0:
		return known.low
	case known.high.Compare(*window.low) <= 0:
		return known.high
	case j.err == nil:
		j.err = j.meter.hold(j.known.len(), j.known.bytes()+sizeOf[interval]()*int64(cap(j.bounds))+j.digits+stackPerMove*int64(level))
	}
	if j.err != nil {
		return j.number(0)
	}
	j.bounds[id].open = true
	value, exact := j.expand(s, window, level)
	switch {
	case j.err != nil:
	case !exact && value.Compare(*window.low) <= 0:
		known.high = value
	case !exact && value.Compare(*window.high) >= 0:
		known.low = value
	default:
		known.low, known.high = value, value
	}
	j.bounds[id] = known
	return value
}

// expand values a state from its successors, and reports whether it ignored the window.
func (j *Judge[S]) expand(s S, window interval, level int) (value *Value, exact bool) {
	game, next := j.space.Game, j.space.Next(nil, s)
	if len(next) == 0 {
		return j.number(game.Payoff(s)), true
	}
	turn := game.Turn(s)
	if turn == Chance {
		return j.expect(s, next, level), true
	}
	sign, mine := 1, &window.low // the end of the window that this player pushes
	if turn == Min {
		sign, mine = -1, &window.high
	}
	if game.Guess != nil {
		next = mostPromising(next, func(to S) int { return -sign * int(1e6*game.Guess(to)) }, len(next))
	}
	for i := 0; i < len(next) && j.err == nil && window.low.Compare(*window.high) < 0; i++ {
		v := j.search(next[i], window, level+1)
		if value == nil || sign*v.Compare(*value) > 0 {
			value = v
		}
		if sign*v.Compare(**mine) > 0 {
			*mine = v
		}
	}
	return value, false
}

func (j *Judge[S]) expect(s S, next []S, level int) *Value {
	game := j.space.Game
	values := make([]*Value, len(next))
	for i, to := range next {
		values[i] = j.search(to, j.everything(), level+1)
	}
	if j.err != nil || !slices.ContainsFunc(values, func(v *Value) bool { return v != values[0] }) {
		return values[0]
	}
	mean := &Value{}
	if game.Approximate {
		for i, odds := range j.space.Odds(s, next) {
			mean.Float += odds * values[i].Float
		}
		return mean
	}
	var total, term big.Rat
	mean.Exact = new(big.Rat)
	for i, to := range next {
		weight := j.number(j.space.weight(Transition[S]{s, to, i})).Exact
		mean.Exact.Add(mean.Exact, term.Mul(weight, values[i].Exact))
		total.Add(&total, weight)
	}
	mean.Float, _ = mean.Exact.Quo(mean.Exact, &total).Float64()
	j.digits += int64(128 + mean.Exact.Denom().BitLen()/4)
	return mean
}
