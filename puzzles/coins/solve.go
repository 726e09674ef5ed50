package coins

import (
	"context"
	"math"
	"math/big"
	"sync"

	"example.com/wend/stategraph"
)

// solved is the game worked out backwards, a row of scores for each number of
// flips left. All the chances in a row have one denominator, so it needs only
// whole numbers, and none of the cancelling that makes fractions slow.
type solved struct {
	mutex sync.Mutex
	rows  []row
}

// A row covers the scores that can be reached and are not yet decided: those
// from -reach to reach, less any that the flips left cannot overturn.
type row struct {
	reach  int
	chance []float64
	best   []coin // noCoin where they are equally good
	// Exact chances are these numbers over the whole. Only the first rows of a game keep them.
	exact []big.Int
	whole *big.Int
}

func (r *row) numerator(score int) *big.Int {
	switch {
	case score > r.reach:
		return r.whole
	case score < -r.reach:
		return new(big.Int)
	}
	return &r.exact[score+r.reach]
}

func (r *row) float(score int) float64 {
	if score > r.reach || score < -r.reach {
		return payoff(state{score: score})
	}
	return r.chance[score+r.reach]
}

func (g *game) solve(ctx context.Context, limits stategraph.Limits) ([]row, error) {
	const bytesPerScore, exactRows = 16, 3
	g.solved.mutex.Lock()
	defer g.solved.mutex.Unlock()
	if g.solved.rows != nil {
		return g.solved.rows, nil
	}
	scores := int64(g.flips) * int64(g.flips)
	if err := limits.Check(scores, scores*bytesPerScore); err != nil {
		return nil, err
	}
	rows := []row{{chance: []float64{0}, best: []coin{noCoin}, exact: make([]big.Int, 1), whole: big.NewInt(1)}}
	for left := 1; left <= g.flips; left++ {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		if rows = append(rows, g.rowBefore(&rows[left-1], left)); left >= exactRows {
			rows[left-exactRows].exact = nil
		}
	}
	g.solved.rows = rows
	return rows, nil
}

func (g *game) rowBefore(after *row, left int) row {
	r := row{reach: 2 * min(left, g.flips-left), whole: new(big.Int).Mul(after.whole, big.NewInt(2*g.all))}
	r.chance, r.best, r.exact = make([]float64, 2*r.reach+1), make([]coin, 2*r.reach+1), make([]big.Int, 2*r.reach+1)
	var withB, scratch big.Int
	for i := range r.exact {
		score, chance := i-r.reach, &r.exact[i]
		g.flip(chance, &scratch, after, score, coinA)
		g.flip(&withB, &scratch, after, score, coinB)
		if r.best[i] = g.policy.choice(score); r.best[i] == noCoin {
			r.best[i] = [...]coin{coinB, noCoin, coinA}[1+chance.Cmp(&withB)]
		}
		if r.best[i] == coinB {
			chance.Set(&withB)
		}
		r.chance[i] = ratio(chance, r.whole, &scratch)
	}
	return r
}

// flip sets sum to the numerator of the chance of winning with a coin.
func (g *game) flip(sum, scratch *big.Int, after *row, score int, c coin) *big.Int {
	up, down := g.all, g.all
	if c == coinA {
		up, down = 2*g.heads, 2*(g.all-g.heads)
	}
	sum.Mul(after.numerator(score+int(c)), big.NewInt(up))
	return sum.Add(sum, scratch.Mul(after.numerator(score-int(c)), big.NewInt(down)))
}

// ratio divides by the leading bits alone.
func ratio(a, b, scratch *big.Int) float64 {
	leading := func(n *big.Int) (float64, int) {
		shift := max(n.BitLen()-62, 0)
		return float64(scratch.Rsh(n, uint(shift)).Int64()), shift
	}
	x, xShift := leading(a)
	y, yShift := leading(b)
	return math.Ldexp(x/y, xShift-yShift)
}

func (g *game) value(ctx context.Context, s state, limits stategraph.Limits) (v stategraph.Value, err error) {
	rows, err := g.solve(ctx, limits)
	if err != nil {
		return v, err
	}
	r := &rows[s.left]
	if s.coin == noCoin && r.exact == nil {
		return stategraph.Value{Float: r.float(s.score)}, nil
	}
	if s.coin == noCoin {
		return exactly(r.numerator(s.score), r.whole), nil
	}
	after := &rows[s.left-1]
	if after.exact != nil {
		return exactly(g.flip(new(big.Int), new(big.Int), after, s.score, s.coin), r.whole), nil
	}
	p := 0.5
	if s.coin == coinA {
		p = float64(g.heads) / float64(g.all)
	}
	return stategraph.Value{Float: p*after.float(s.score+int(s.coin)) + (1-p)*after.float(s.score-int(s.coin))}, nil
}

func exactly(numerator, whole *big.Int) stategraph.Value {
	v := stategraph.Value{Exact: new(big.Rat).SetFrac(numerator, whole)}
	v.Float, _ = v.Exact.Float64()
	return v
}
