package stategraph

import (
	"iter"
	"math"
	"slices"
	"sync"
)

// A Digraph is a state graph made explicit. Its nodes are numbered from 0 in
// breadth-first order, starts first. It is immutable and safe for concurrent use.
//
// A Digraph implements gonum's graph.Directed and graph.Weighted, with an edge
// for each move; [Graph.Undirected] gives the view that ignores direction.
type Digraph struct {
	out   adjacency
	moves []int32   // each arc's move index; nil where that is its place in its row
	costs []float64 // each arc's cost; nil where all are 1

	starts     int
	goal       []bool
	reversible bool

	transposeOnce sync.Once
	transposed    adjacency
}

// An Arc is one move in a [Graph].
type Arc struct {
	From, To int
	// Move is the index of the move among the successors of From's state.
	Move int
	Cost float64
}

// Len returns the number of nodes.
func (g *Digraph) Len() int { return len(g.goal) }

// Starts returns the number of starts, which are the first nodes.
func (g *Digraph) Starts() int { return g.starts }

// IsGoal reports whether a node is a goal.
func (g *Digraph) IsGoal(node int) bool { return g.goal[node] }

// Reversible reports whether every move has an opposite of the same cost, with
// which it makes one undirected edge.
func (g *Digraph) Reversible() bool { return g.reversible }

// Degree returns the number of moves from a node.
func (g *Digraph) Degree(node int) int { return len(g.out.row(int32(node))) }

// Arcs yields the moves from a node, in order.
func (g *Digraph) Arcs(node int) iter.Seq[Arc] {
	return func(yield func(Arc) bool) {
		for i := g.out.offsets[node]; i < g.out.offsets[node+1]; i++ {
			if !yield(g.arc(int32(node), i)) {
				return
			}
		}
	}
}

// Links yields every edge once: each move or, if the graph is reversible, each
// move that does not lead to an earlier node.
func (g *Digraph) Links() iter.Seq[Arc] {
	return func(yield func(Arc) bool) {
		for node := range g.Len() {
			for arc := range g.Arcs(node) {
				if (!g.reversible || arc.To >= node) && !yield(arc) {
					return
				}
			}
		}
	}
}

// LinkCount returns the number of edges that [Graph.Links] yields.
func (g *Digraph) LinkCount() int {
	count := 0
	for range g.Links() {
		count++
	}
	return count
}

func (g *Digraph) arc(from, i int32) Arc {
	arc := Arc{From: int(from), To: int(g.out.targets[i]), Move: int(i - g.out.offsets[from]), Cost: 1}
	if g.moves != nil {
		arc.Move = int(g.moves[i])
	}
	if g.costs != nil {
		arc.Cost = g.costs[i]
	}
	return arc
}

// in returns the arcs turned round.
func (g *Digraph) in() adjacency {
	if g.reversible {
		return g.out
	}
	g.transposeOnce.Do(func() { g.transposed = g.out.transpose() })
	return g.transposed
}

// movesPairUp reports whether there are moves, and as many from u to v as from v to u.
func (g *Digraph) movesPairUp() bool {
	in := g.in()
	surplus := make([]int32, g.Len()) // of one node's moves to each other, over the moves back
	for node := range int32(g.Len()) {
		if len(g.out.row(node)) != len(in.row(node)) {
			return false
		}
		for _, to := range g.out.row(node) {
			surplus[to]++
		}
		for _, from := range in.row(node) {
			surplus[from]--
			if surplus[from] < 0 {
				return false
			}
		}
	}
	return len(g.out.targets) > 0
}

// costsPairUp reports whether moves cost the same each way, by a checksum that a move's opposite cancels.
func (g *Digraph) costsPairUp() bool {
	var checksum uint64
	for from := 0; from < g.Len() && g.costs != nil; from++ {
		for arc := range g.Arcs(from) {
			u, v, cost := uint64(from), uint64(arc.To), math.Float64bits(math.Abs(arc.Cost))
			checksum += scramble(scramble(u, v), cost) - scramble(scramble(v, u), cost)
		}
	}
	return checksum == 0
}

// An adjacency lists each node's neighbours in compressed sparse rows.
type adjacency struct {
	offsets []int32
	targets []int32
}

func (a adjacency) row(node int32) []int32 { return a.targets[a.offsets[node]:a.offsets[node+1]] }

func (a adjacency) len() int { return len(a.offsets) - 1 }

// transpose turns every arc round. The rows of the result are sorted.
func (a adjacency) transpose() adjacency {
	t := adjacency{offsets: make([]int32, len(a.offsets)), targets: make([]int32, len(a.targets))}
	for _, to := range a.targets {
		t.offsets[to+1]++
	}
	for node := range a.len() {
		t.offsets[node+1] += t.offsets[node]
	}
	free := slices.Clone(t.offsets)
	for from := range int32(a.len()) {
		for _, to := range a.row(from) {
			t.targets[free[to]] = from
			free[to]++
		}
	}
	return t
}
