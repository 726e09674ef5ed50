package stategraph

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"sync"
)

// A Span is the distance from one node to another.
type Span struct{ From, To, Moves int }

// Diameter returns the largest finite distance, and two nodes that far apart.
// At worst it costs one search for every 256 nodes. Its progress is the nodes that it has searched from or ruled out.
func (g *Digraph) Diameter(ctx context.Context, limits Limits) (Span, error) {
	if g.Len() == 0 {
		return Span{}, nil
	}
	best, candidates := g.boundEccentricities(ctx)
	batches := slices.Collect(slices.Chunk(candidates, 64*len(searches{})))
	spans := make([]Span, len(batches))
	var reporting sync.Mutex
	done := int64(g.Len() - len(candidates))
	err := inParallel(limits.workers(), len(batches), func(_ int, take func() (int, bool)) error {
		wave := newWave(g)
		for i, ok := take(); ok && ctx.Err() == nil; i, ok = take() {
			spans[i] = wave.farthest(batches[i])
			reporting.Lock()
			done += int64(len(batches[i]))
			limits.report(Progress{States: done})
			reporting.Unlock()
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

// longestWays bounds each node's eccentricity by a way that visits all of every strong component
// that it enters. That is exact in a tree, and wherever all routes between two nodes are equally long.
func (g *Digraph) longestWays(part, sizes []int) []int {
	nodes, onward := g.where(func(int) bool { return true }), make([]int, len(sizes))
	slices.SortFunc(nodes, func(a, b int) int { return part[a] - part[b] }) // since moves lead to lower parts
	upper := make([]int, g.Len())
	for _, node := range nodes {
		for _, to := range g.out.row(int32(node)) {
			if next := part[to]; next != part[node] {
				onward[part[node]] = max(onward[part[node]], sizes[next]+onward[next])
			}
		}
	}
	for node := range upper {
		upper[node] = sizes[part[node]] - 1 + onward[part[node]]
	}
	return upper
}

// boundEccentricities makes single searches for as long as they pay, and returns the longest
// span that they found and the nodes from which a longer one might begin. If v and s
// lead to each other, no node is farther from v than d(v, s) plus the eccentricity of s.
func (g *Digraph) boundEccentricities(ctx context.Context) (best Span, candidates []int) {
	const worth = 16 // the nodes that a wave would settle in the time of one search
	part, sizes := g.StrongComponents()
	first, lower := g.longestWays(part, sizes), make([]int, g.Len())
	upper := slices.Clone(first)
	isSettled := func(node int) bool { return upper[node] <= best.Moves }
	candidates = g.where(func(node int) bool { return !isSettled(node) })
	for round, credit := 0, 24*worth; credit > 0 && len(candidates) > 0 && ctx.Err() == nil; round++ {
		// Central nodes lower the bounds, and outlying ones raise the best span.
		source := slices.MaxFunc(candidates, func(a, b int) int {
			if round%2 == 0 {
				return cmp.Or(first[a]-first[b], upper[a]-upper[b])
			}
			return cmp.Or(first[a]-first[b], lower[b]-lower[a])
		})
		distance := g.Distances([]int{source}, Forward)
		reach := slices.Max(distance)
		if reach > best.Moves {
			best = Span{From: source, To: slices.Index(distance, reach), Moves: reach}
		}
		back := distance
		if !g.reversible {
			back = g.Distances([]int{source}, Backward)
		}
		for node, d := range back {
			if part[node] == part[source] {
				upper[node], lower[node] = min(upper[node], d+reach), max(lower[node], d, reach-distance[node])
			}
		}
		before := len(candidates)
		candidates = slices.DeleteFunc(candidates, isSettled)
		credit = min(credit+before-len(candidates), 64*worth) - worth
	}
	return best, candidates
}

// searches is a set of the breadth-first searches that a multiSearch runs at once, as one bit each.
type searches [4]uint64

type multiSearch struct {
	out, in adjacency
	// By node: the searches that have reached it, those that have just done so, and those that are about to.
	seen, now, soon []searches
	queued          []bool
}

func newWave(g *Digraph) *multiSearch {
	n := g.Len()
	return &multiSearch{g.out, g.in(), make([]searches, n), make([]searches, n), make([]searches, n), make([]bool, n)}
}

func (w *multiSearch) farthest(sources []int) (span Span) {
	clear(w.seen)
	var all searches
	var front, next []int32
	for i, source := range sources {
		all[i/64] |= 1 << (i % 64)
		w.seen[source][i/64] = 1 << (i % 64)
		w.now[source], front = w.seen[source], append(front, int32(source))
	}
	for depth := 0; len(front) > 0; depth++ {
		span = Span{From: sources[w.now[front[0]].first()], To: int(front[0]), Moves: depth}
		next = slices.DeleteFunc(w.beyond(next[:0], front), func(node int32) bool { return w.seen[node] == all || !w.reach(node) })
		for _, node := range front {
			w.now[node] = searches{}
		}
		front, next, w.now, w.soon = next, front, w.soon, w.now
	}
	return span
}

// beyond appends the nodes that a move may reach from the front. If that is wide, it is quicker to name them all.
func (w *multiSearch) beyond(dst, front []int32) []int32 {
	if len(front) > len(w.seen)/8 {
		for node := range int32(len(w.seen)) {
			dst = append(dst, node)
		}
		return dst
	}
	for _, from := range front {
		for _, to := range w.out.row(from) {
			if !w.queued[to] {
				w.queued[to], dst = true, append(dst, to)
			}
		}
	}
	for _, node := range dst {
		w.queued[node] = false
	}
	return dst
}

// reach takes to a node the searches that are one move from it, and reports whether any is new there.
func (w *multiSearch) reach(node int32) bool {
	var a, b, c, d uint64 // which stay in registers, as an array would not
	for _, from := range w.in.row(node) {
		near := &w.now[from]
		a, b, c, d = a|near[0], b|near[1], c|near[2], d|near[3]
	}
	seen := &w.seen[node]
	w.soon[node] = searches{a &^ seen[0], b &^ seen[1], c &^ seen[2], d &^ seen[3]}
	*seen = searches{a | seen[0], b | seen[1], c | seen[2], d | seen[3]}
	return w.soon[node] != searches{}
}

func (s searches) first() int {
	word := slices.IndexFunc(s[:], func(bits uint64) bool { return bits != 0 })
	return 64*word + bits.TrailingZeros64(s[word])
}
