package layout

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/spatial/r2"
)

// pivots are nodes spread evenly through a connected graph, with their distances to all.
type pivots struct {
	nodes    []int32
	distance [][]int32 // by pivot, then node
	region   []int32   // each node's nearest pivot
	reach    int       // the largest distance
}

// choosePivots takes each pivot as far as it can be from the earlier ones.
func choosePivots(ctx context.Context, n network, count int) *pivots {
	p := &pivots{region: make([]int32, n.len())}
	nearest := slices.Repeat([]int32{int32(n.len())}, n.len())
	queue := make([]int32, 0, n.len())
	for next := int32(0); len(p.nodes) < count && ctx.Err() == nil; {
		distance := slices.Repeat([]int32{-1}, n.len())
		queue = n.search(next, distance, queue)
		for node, d := range distance {
			if d < nearest[node] {
				nearest[node], p.region[node] = d, int32(len(p.nodes))
			}
		}
		p.nodes, p.distance = append(p.nodes, next), append(p.distance, distance)
		p.reach = max(p.reach, int(distance[queue[len(queue)-1]]))
		next = int32(slices.Index(nearest, slices.Max(nearest)))
	}
	return p
}

// weights returns how much each pivot matters to a node at each distance d: as
// much as all the nodes of its region within d/2 of it, each worth 1/d².
// Neighbours have springs instead.
func (p *pivots) weights() [][]float64 {
	weights := make([][]float64, len(p.nodes))
	for k := range weights {
		weights[k] = make([]float64, p.reach+1)
	}
	for node, k := range p.region {
		weights[k][p.distance[k][node]]++
	}
	for _, w := range weights {
		for d := range w[1:] {
			w[d+1] += w[d]
		}
		for d := len(w) - 1; d >= 2; d-- {
			w[d] = w[d/2] / float64(d*d)
		}
		clear(w[:2])
	}
	return weights
}

// project is Pivot MDS: it centres the squared distances to the pivots both
// ways, and projects them on their two principal directions.
func (p *pivots) project() []r2.Vec {
	const mostPivots, mostSampled = 50, 4000
	distance := p.distance[:min(len(p.distance), mostPivots)]
	nodes, k := len(p.region), len(distance)
	means := make([]float64, k)
	for i, row := range distance {
		for _, d := range row {
			means[i] += float64(d) * float64(d) / float64(nodes)
		}
	}
	centred := mat.NewVecDense(k, nil)
	centre := func(node int) {
		values, mean := centred.RawVector().Data, 0.0
		for i, row := range distance {
			values[i] = means[i] - float64(row[node])*float64(row[node])
			mean += values[i] / float64(k)
		}
		for i := range values {
			values[i] -= mean
		}
	}
	scatter := mat.NewSymDense(k, nil)
	for node := 0; node < nodes; node += 1 + nodes/mostSampled {
		centre(node)
		scatter.SymRankOne(scatter, 1, centred)
	}
	points := make([]r2.Vec, nodes)
	var eigen mat.EigenSym
	if !eigen.Factorize(scatter, true) {
		return points // descent can begin from noise
	}
	var directions mat.Dense
	eigen.VectorsTo(&directions) // in ascending order
	first, second := mat.VecDenseCopyOf(directions.ColView(k-1)), mat.VecDenseCopyOf(directions.ColView(k-2))
	for node := range points {
		centre(node)
		points[node] = r2.Vec{X: mat.Dot(centred, first), Y: mat.Dot(centred, second)}
	}
	return points
}
