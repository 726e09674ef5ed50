package stochastic

import (
	"math"
)

// A core is the system x = Px + b that is left when elimination would fill in. Every
// row leads outside, and to some gain, so there is one solution and it is positive.
type core struct {
	matrix
	nodes []int32
	exact []wide // P, of which the matrix has only floats
	gain  []wide
	check func() error
}

// refineCore values the nodes that elimination has left, and adds the error to the component's noise.
//
// If the residual is at most ρx, the error is at most ρ(I-P)⁻¹x, since that inverse has no negative
// entry. So a rough w with (I-P)w ≥ x/2 bounds it by 2ρw, wherever x and w came from.
func refineCore(c *component[wide]) error {
	const ρ = 1e-25
	k := newCore(c)
	if len(k.nodes) == 0 {
		return nil
	}
	solve := k.newSolver(k.check)
	x, w := make([]wide, len(k.nodes)), make([]wide, len(k.nodes))
	if err := k.refine(solve, x, k.gain, x, ρ/2); err != nil { // the other half is for the residual's own rounding
		return err
	}
	if err := k.refine(solve, w, x, x, 0.25); err != nil {
		return err
	}
	worst := 0.0
	for i, node := range k.nodes {
		c.values[node], worst = x[i], max(worst, w[i].quo(x[i]).float())
	}
	c.noise += 2*ρ*worst + 8*float64(len(k.exact))*c.rounding()
	return nil
}

// newCore first values the rows that never lead outside, and those that never lead to a gain.
func newCore(c *component[wide]) *core {
	e, left := &c.system, &c.system.left
	place, offsets, targets := e.slot, []int32{0}, make([]int32, len(left.entries))
	for i, r := range left.rows {
		place[r.node], offsets = int32(i), append(offsets, r.end)
	}
	for i, entry := range left.entries {
		targets[i] = place[entry.node]
	}
	leadsOut := leadsTo(offsets, targets, func(i int32) bool { return left.rows[i].outside.hi > 0 })
	isOpen := leadsTo(offsets, targets, func(i int32) bool { return left.rows[i].gain.hi > 0 || !leadsOut[i] && c.even.hi > 0 })
	k := &core{matrix: matrix{offsets: []int32{0}}}
	k.check = func() error { return c.check(2*left.bytes() + e.next.bytes() + e.done.bytes()) }
	for i, r := range left.rows {
		switch place[r.node] = -1; {
		case !leadsOut[i]:
			c.values[r.node] = c.even
		case !isOpen[i]:
			c.values[r.node] = wide{}
		default:
			place[r.node], k.nodes = int32(len(k.nodes)), append(k.nodes, r.node)
		}
	}
	for _, r := range left.rows {
		if place[r.node] >= 0 {
			e.normalise(&r, left.entriesOf(&r))
			k.addRow(r.gain, left.entriesOf(&r), place, c.values)
		}
	}
	return k
}

func (k *core) addRow(gain wide, entries []entry[wide], place []int32, values []wide) {
	for _, entry := range entries {
		if column := place[entry.node]; column < 0 {
			gain = gain.add(entry.weight.mul(values[entry.node]))
		} else {
			k.columns, k.odds, k.exact = append(k.columns, column), append(k.odds, entry.weight.float()), append(k.exact, entry.weight)
		}
	}
	k.offsets, k.gain = append(k.offsets, int32(len(k.columns))), append(k.gain, gain)
}

// refine corrects x until each row's residual in x = Px + b is within a share of that row's scale.
// Rows that are well within it are left alone, so that the solver attends to those whose values are tiny.
func (k *core) refine(solve roughSolver, x, b, scale []wide, share float64) error {
	const mostRounds = 50
	residual, correction := make([]float64, len(x)), make([]float64, len(x))
	for range mostRounds {
		largest, isDone := 0.0, true
		for i := range x {
			sum := b[i]
			for at := k.offsets[i]; at < k.offsets[i+1]; at++ {
				sum = sum.add(k.exact[at].mul(x[k.columns[at]]))
			}
			allowed := share * scale[i].float()
			if residual[i] = sum.sub(x[i]).float(); math.Abs(residual[i]) < allowed/1000 {
				residual[i] = 0
			}
			largest, isDone = max(largest, math.Abs(residual[i])), isDone && math.Abs(residual[i]) < allowed
		}
		if isDone {
			return nil
		} else if !(largest > 0 && largest < math.MaxFloat64) {
			break
		}
		for i := range residual {
			residual[i] /= largest
		}
		if err := solve(correction, residual); err != nil {
			return err
		}
		for i := range x {
			x[i] = x[i].add(wide{hi: correction[i] * largest}.rescaled())
		}
	}
	return ErrUnproved
}
