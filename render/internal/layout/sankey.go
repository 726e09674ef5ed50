package layout

import (
	"context"
	"slices"
)

// A sankey is bands being set side by side, level by level.
type sankey struct {
	rows      [][]int32
	thickness []float64
	// sides lists each node's neighbours on the level before, and on the level after.
	sides  [2][][]int32
	across []float64
}

// Sankey returns the middle of each node across a drawing of bands that fork and join. Each edge
// leads to the next level. Bands run as straight as they can, and draw apart to the given gap over so many levels.
func Sankey(ctx context.Context, levels []int, thickness []float64, edges []Edge, gap float64, over int) []float64 {
	const sweeps = 300
	r := &sankey{rows: Rows(ctx, levels, edges), thickness: thickness, across: make([]float64, len(levels))}
	r.sides = [2][][]int32{make([][]int32, len(levels)), make([][]int32, len(levels))}
	for _, e := range edges {
		r.sides[0][e.To], r.sides[1][e.From] = append(r.sides[0][e.To], e.From), append(r.sides[1][e.From], e.To)
	}
	r.untangle(ctx)
	spacings := make([][]float64, len(r.rows))
	for level, row := range r.rows {
		for i := 1; i < len(row); i++ {
			apart := gap * float64(min(r.kinship(row[i-1], row[i], 0, over), r.kinship(row[i-1], row[i], 1, over))) / float64(over)
			spacings[level] = append(spacings[level], apart+(thickness[row[i-1]]+thickness[row[i]])/2)
		}
	}
	for sweep := 0; sweep < sweeps && ctx.Err() == nil; sweep++ {
		for level := range r.rows {
			if sweep%2 == 1 {
				level = len(r.rows) - 1 - level
			}
			r.settle(r.rows[level], spacings[level], sweep == 0)
		}
	}
	return r.across
}

// untangle tries the branches of each fork in other orders, and keeps whichever has the fewest crossings.
func (r *sankey) untangle(ctx context.Context) {
	const rounds = 4
	least := r.follow()
	for round := 0; round < rounds && least > 0 && ctx.Err() == nil; round++ {
		for _, children := range r.sides[1] {
			for i := range children {
				for j := range i {
					children[i], children[j] = children[j], children[i]
					if crossings := r.follow(); crossings < least || crossings == least && round%2 == 1 {
						least = crossings
					} else {
						children[i], children[j] = children[j], children[i]
					}
				}
			}
		}
	}
	r.follow()
}

// follow orders each row as its nodes' first parents are ordered, and counts the crossings that are left.
func (r *sankey) follow() (crossings int) {
	var ends []int
	for level := 1; level < len(r.rows); level++ {
		row, placed := r.rows[level], 0
		ends = ends[:0]
		for _, parent := range r.rows[level-1] {
			for _, child := range r.sides[1][parent] {
				at := slices.Index(row, child)
				if at >= placed {
					row[at], row[placed] = row[placed], row[at]
					at, placed = placed, placed+1
				}
				for _, end := range ends {
					if end > at {
						crossings++
					}
				}
				ends = append(ends, at)
			}
		}
	}
	return crossings
}

// kinship returns how many levels away, on one side, two nodes' bands are one: at most limit.
func (r *sankey) kinship(a, b int32, side, limit int) int {
	mine, theirs := []int32{a}, []int32{b}
	step := func(nodes []int32) (next []int32) {
		for _, node := range nodes {
			next = append(next, r.sides[side][node]...)
		}
		slices.Sort(next)
		return slices.Compact(next)
	}
	for distance := 1; distance < limit; distance++ {
		mine, theirs = step(mine), step(theirs)
		if slices.ContainsFunc(mine, func(node int32) bool { return slices.Contains(theirs, node) }) {
			return distance
		}
	}
	return limit
}

// settle moves a row's nodes towards their neighbours. Thick ones move least.
func (r *sankey) settle(row []int32, spacings []float64, onlyBack bool) {
	wanted, weights := make([]float64, len(row)), make([]float64, len(row))
	for i, node := range row {
		weights[i] = 1e-9
		for side, neighbours := range r.sides {
			for _, other := range neighbours[node] {
				if weight := min(r.thickness[node], r.thickness[other]); side == 0 || !onlyBack {
					wanted[i], weights[i] = wanted[i]+weight*r.across[other], weights[i]+weight
				}
			}
		}
		wanted[i] /= weights[i]
	}
	for i, place := range Queue(wanted, weights, spacings) {
		r.across[row[i]] = place
	}
}

// Queue returns the places nearest to those wanted, by weight, at which each
// item is at least its spacing beyond the last. It pools adjacent violators.
func Queue(wanted, weights, spacings []float64) []float64 {
	type pool struct {
		first       int
		sum, weight float64
	}
	var pools []pool
	places := make([]float64, len(wanted)) // from the first, when packed tight
	for i := range wanted {
		if i > 0 {
			places[i] = places[i-1] + spacings[i-1]
		}
		p := pool{i, weights[i] * (wanted[i] - places[i]), weights[i]}
		for n := len(pools); n > 0 && pools[n-1].sum/pools[n-1].weight > p.sum/p.weight; n = len(pools) {
			p, pools = pool{pools[n-1].first, pools[n-1].sum + p.sum, pools[n-1].weight + p.weight}, pools[:n-1]
		}
		pools = append(pools, p)
	}
	end := len(places)
	for _, p := range slices.Backward(pools) {
		for i := p.first; i < end; i++ {
			places[i] += p.sum / p.weight
		}
		end = p.first
	}
	return places
}
