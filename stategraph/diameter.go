package stategraph

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// A Span is the distance from one node to another.
type Span struct{ From, To, Moves int }

// Diameter returns the largest finite distance, and two nodes that far apart.
// At worst it costs one search for every 64 nodes.
func (g *Graph) Diameter(ctx context.Context, limits Limits) (Span, error) {
	if g.Len() == 0 {
		return Span{}, nil
	}
	best, candidates := g.boundEccentricities(ctx)
	batches := slices.Collect(slices.Chunk(candidates, 64))
	spans := make([]Span, len(batches))
	err := inParallel(limits.workers(), len(batches), func(_ int, take func() (int, bool)) error {
		wave := newWave(g.out)
		for i, ok := take(); ok && ctx.Err() == nil; i, ok = take() {
			spans[i] = wave.farthest(batches[i])
		}
		return context.Cause(ctx)
	})
	for _, span := range spans {
		if span.Moves > best.Moves {
			best = span
		}
	}
	return best, err
}

// boundEccentricities makes a few searches, and returns the longest span that
// they found and the nodes from which a longer one might begin. In a reversible
// graph, no node is farther from v than d(v, s) plus the eccentricity of s.
func (g *Graph) boundEccentricities(ctx context.Context) (best Span, candidates []int) {
	upper := slices.Repeat([]int{math.MaxInt}, g.Len())
	lower := make([]int, g.Len())
	open := func(node int) bool { return upper[node] > best.Moves }
	const rounds = 24
	candidates = g.where(open)
	for round := 0; g.reversible && round < rounds && len(candidates) > 0 && ctx.Err() == nil; round++ {
		// Central nodes lower the bounds, and outlying ones raise the best span.
		source := slices.MaxFunc(candidates, func(a, b int) int {
			if round%2 == 0 {
				return lower[a] - lower[b]
			}
			return lower[b] - lower[a]
		})
		distance := g.out.distances([]int{source})
		reach := slices.Max(distance)
		if reach > best.Moves {
			best = Span{From: source, To: slices.Index(distance, reach), Moves: reach}
		}
		for node, d := range distance {
			if d != Unreachable {
				upper[node], lower[node] = min(upper[node], d+reach), max(lower[node], d, reach-d)
			}
		}
		candidates = g.where(open)
	}
	return best, candidates
}

// A wave runs 64 breadth-first searches at once, one in each bit of a word.
type wave struct {
	adjacency
	seen, now, soon []uint64
}

func newWave(a adjacency) *wave {
	return &wave{a, make([]uint64, a.len()), make([]uint64, a.len()), make([]uint64, a.len())}
}

func (w *wave) farthest(sources []int) (span Span) {
	clear(w.seen)
	var front, next []int32
	for bit, source := range sources {
		w.seen[source], w.now[source] = 1<<bit, 1<<bit
		front = append(front, int32(source))
	}
	for depth := 0; len(front) > 0; depth++ {
		span = Span{From: sources[bits.TrailingZeros64(w.now[front[0]])], To: int(front[0]), Moves: depth}
		for _, from := range front {
			searches := w.now[from]
			w.now[from] = 0
			for _, to := range w.row(from) {
				fresh := searches &^ w.seen[to]
				if fresh != 0 && w.soon[to] == 0 {
					next = append(next, to)
				}
				w.seen[to] |= fresh
				w.soon[to] |= fresh
			}
		}
		front, next, w.now, w.soon = next, front[:0], w.soon, w.now
	}
	return span
}
