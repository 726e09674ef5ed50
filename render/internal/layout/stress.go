package layout

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"gonum.org/v1/gonum/spatial/r2"
)

// Stress places nodes so that the distance between two is close to the number
// of edges between them, with separate components side by side.
//
// It starts from Pivot MDS (Brandes and Pich), and improves on that by
// stochastic descent (Zheng, Pawar and Goodman) on the sparse stress model of
// Ortmann, Klimenta and Brandes: each node keeps its distance from the nodes
// near it, and from a few pivots that stand in for all the rest.
func Stress(ctx context.Context, nodes int, edges []Edge, seed uint64) ([]r2.Vec, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	parts := newNetwork(nodes, edges).components()
	drawings := make([][]r2.Vec, len(parts))
	for i, part := range parts {
		if drawings[i] = stress(ctx, part.network, random); ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		Orient(drawings[i])
	}
	pack(drawings)
	points := make([]r2.Vec, nodes)
	for i, part := range parts {
		for j, node := range part.nodes {
			points[node] = drawings[i][j]
		}
	}
	return points, nil
}

func stress(ctx context.Context, n network, random *rand.Rand) []r2.Vec {
	if n.len() <= 2 {
		return []r2.Vec{{}, {X: 1}}[:n.len()]
	}
	p := choosePivots(ctx, n, pivotsFor(n.len()))
	if ctx.Err() != nil {
		return nil
	}
	points := p.project()
	if typical := TypicalLength(points, n.edges()); typical > 0 {
		Scale(points, 1/typical)
	}
	for i := range points { // part the nodes that the pivots cannot tell apart
		points[i] = r2.Add(points[i], r2.Vec{X: random.Float64() / 10, Y: random.Float64() / 10})
	}
	springs, weights := n.springs(random), p.weights()
	passes, first, last := 30, float64(p.reach*p.reach)/16+1, 0.02
	if n.len() > 100_000 {
		passes = 15
	}
	for pass := 0; pass < passes && ctx.Err() == nil; pass++ {
		rate := first * math.Pow(last/first, float64(pass)/float64(passes-1))
		p.pull(points, weights, rate, random)
		relax(points, springs, rate)
	}
	return points
}

// pivotsFor returns as many pivots as the shape needs and the time allows.
func pivotsFor(nodes int) int {
	const fewest, plenty, quickWork, mostWork = 40, 300, 400_000, 6_000_000
	needed := min(int(math.Sqrt(float64(nodes))), mostWork/nodes)
	return min(nodes, plenty, max(fewest, quickWork/nodes, needed))
}

func (n network) edges() []Edge {
	edges := make([]Edge, 0, len(n.targets)/2)
	for from := range int32(n.len()) {
		for _, to := range n.row(from) {
			if from < to {
				edges = append(edges, Edge{from, to})
			}
		}
	}
	return edges
}

// A spring holds two nodes at their distance in the graph.
type spring struct {
	Edge
	length float32
}

// springs joins each node to its neighbours, and to some of the nodes two
// edges away, without which branches would fold onto each other.
func (n network) springs(random *rand.Rand) []spring {
	const mostPerNode = 12
	var springs []spring
	met := slices.Repeat([]int32{-1}, n.len()) // the last node that each was near
	var second []int32
	for from := range int32(n.len()) {
		met[from], second = from, second[:0]
		for _, to := range n.row(from) {
			if met[to] = from; from < to {
				springs = append(springs, spring{Edge{from, to}, 1})
			}
		}
		for _, via := range n.row(from) {
			row := n.row(via)
			for i, offset := 0, random.IntN(len(row)); i < min(len(row), mostPerNode); i++ {
				if to := row[(i+offset)%len(row)]; met[to] != from && from < to {
					met[to], second = from, append(second, to)
				}
			}
		}
		for i := 0; i < len(second); i += 1 + len(second)/mostPerNode {
			springs = append(springs, spring{Edge{from, second[i]}, 2})
		}
	}
	random.Shuffle(len(springs), func(i, j int) { springs[i], springs[j] = springs[j], springs[i] })
	return springs
}

func relax(points []r2.Vec, springs []spring, rate float64) {
	for _, s := range springs {
		length := float64(s.length)
		shift := correction(points[s.From], points[s.To], length, min(rate/(length*length), 1)/2)
		points[s.From], points[s.To] = r2.Add(points[s.From], shift), r2.Sub(points[s.To], shift)
	}
}

// correction returns a part of the shift that would put p at a given length from q.
func correction(p, q r2.Vec, length, part float64) r2.Vec {
	apart := r2.Sub(p, q)
	return r2.Scale(part*(length/math.Sqrt(r2.Norm2(apart)+1e-12)-1), apart)
}

// pull moves each node towards its proper distance from each pivot. The pivots
// are held where they were, so the nodes can be moved in parallel.
func (p *pivots) pull(points []r2.Vec, weights [][]float64, rate float64, random *rand.Rand) {
	anchors := make([]r2.Vec, len(p.nodes))
	for k, node := range p.nodes {
		anchors[k] = points[node]
	}
	order := random.Perm(len(p.nodes))
	inBlocks(len(points), func(begin, end int) {
		for _, k := range order {
			for node, d := range p.distance[k][begin:end] {
				at := &points[begin+node]
				*at = r2.Add(*at, correction(*at, anchors[k], float64(d), min(rate*weights[k][d], 0.5)))
			}
		}
	})
}

// inBlocks divides a range into blocks that fit in a cache, and shares them among the cores.
func inBlocks(n int, work func(begin, end int)) {
	const size = 1024
	var workers sync.WaitGroup
	cores := min(runtime.GOMAXPROCS(0), (n+size-1)/size)
	for core := range cores {
		workers.Go(func() {
			for begin := core * size; begin < n; begin += cores * size {
				work(begin, min(begin+size, n))
			}
		})
	}
	workers.Wait()
}
