package stategraph

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
)

var _ graph.WeightedDirected = (*Digraph)(nil)

func (g *Digraph) has(id int64) bool { return 0 <= id && id < int64(g.Len()) }

// Node returns the node with the given id, or nil.
func (g *Digraph) Node(id int64) graph.Node {
	if !g.has(id) {
		return nil
	}
	return simple.Node(id)
}

// Nodes returns all the nodes, in order.
func (g *Digraph) Nodes() graph.Nodes { return firstNodes(g.Len()) }

// From returns the nodes one move after the given one, in order and each once.
func (g *Digraph) From(id int64) graph.Nodes { return g.neighbours(id, g.out) }

// To returns the nodes one move before the given one, in order and each once.
func (g *Digraph) To(id int64) graph.Nodes { return g.neighbours(id, g.in()) }

func (g *Digraph) neighbours(id int64, sides ...adjacency) graph.Nodes {
	if !g.has(id) {
		return graph.Empty
	}
	var ids []int32
	for _, side := range sides {
		ids = append(ids, side.row(int32(id))...)
	}
	slices.Sort(ids)
	return nodesOf(slices.Compact(ids))
}

// HasEdgeFromTo reports whether a move leads from u to v.
func (g *Digraph) HasEdgeFromTo(uid, vid int64) bool {
	return g.has(uid) && g.has(vid) && slices.Contains(g.out.row(int32(uid)), int32(vid))
}

// HasEdgeBetween reports whether a move joins x and y in either direction.
func (g *Digraph) HasEdgeBetween(xid, yid int64) bool {
	return g.HasEdgeFromTo(xid, yid) || g.HasEdgeFromTo(yid, xid)
}

// Edge returns the edge from u to v, or nil.
func (g *Digraph) Edge(uid, vid int64) graph.Edge { return g.WeightedEdge(uid, vid) }

// WeightedEdge returns the cheapest edge from u to v, or nil.
func (g *Digraph) WeightedEdge(uid, vid int64) graph.WeightedEdge {
	if !g.HasEdgeFromTo(uid, vid) {
		return nil
	}
	return simple.WeightedEdge{F: simple.Node(uid), T: simple.Node(vid), W: g.cheapest(uid, vid)}
}

// Weight returns the cost of the cheapest move from x to y, and whether there
// is one. From a node to itself the cost is 0.
func (g *Digraph) Weight(xid, yid int64) (w float64, ok bool) {
	if xid == yid {
		return 0, true
	}
	return g.cheapest(xid, yid), g.HasEdgeFromTo(xid, yid)
}

func (g *Digraph) cheapest(uid, vid int64) float64 {
	least := math.Inf(1)
	if g.has(uid) {
		for arc := range g.Arcs(int(uid)) {
			if int64(arc.To) == vid {
				least = min(least, arc.Cost)
			}
		}
	}
	return least
}

// Undirected returns a view of the graph that ignores the direction of moves,
// for gonum's algorithms on undirected graphs. The view is weighted too.
func (g *Digraph) Undirected() graph.Undirected { return undirected{g} }

var _ graph.WeightedUndirected = undirected{}

type undirected struct{ g *Digraph }

func (u undirected) Node(id int64) graph.Node           { return u.g.Node(id) }
func (u undirected) Nodes() graph.Nodes                 { return u.g.Nodes() }
func (u undirected) From(id int64) graph.Nodes          { return u.g.neighbours(id, u.g.out, u.g.in()) }
func (u undirected) HasEdgeBetween(xid, yid int64) bool { return u.g.HasEdgeBetween(xid, yid) }
func (u undirected) Edge(xid, yid int64) graph.Edge     { return u.WeightedEdge(xid, yid) }

func (u undirected) EdgeBetween(xid, yid int64) graph.Edge { return u.WeightedEdge(xid, yid) }

func (u undirected) WeightedEdgeBetween(xid, yid int64) graph.WeightedEdge {
	return u.WeightedEdge(xid, yid)
}

func (u undirected) WeightedEdge(xid, yid int64) graph.WeightedEdge {
	if !u.HasEdgeBetween(xid, yid) {
		return nil
	}
	weight := min(u.g.cheapest(xid, yid), u.g.cheapest(yid, xid))
	return simple.WeightedEdge{F: simple.Node(xid), T: simple.Node(yid), W: weight}
}

func (u undirected) Weight(xid, yid int64) (w float64, ok bool) {
	there, hasThere := u.g.Weight(xid, yid)
	back, hasBack := u.g.Weight(yid, xid)
	return min(there, back), hasThere || hasBack
}

// nodes iterates over a list of ids.
type nodes struct {
	ids  []int32
	seen int
}

func nodesOf(ids []int32) graph.Nodes {
	if len(ids) == 0 {
		return graph.Empty
	}
	return &nodes{ids: ids}
}

func firstNodes(count int) graph.Nodes {
	ids := make([]int32, count)
	for i := range ids {
		ids[i] = int32(i)
	}
	return nodesOf(ids)
}

func (n *nodes) Len() int { return max(len(n.ids)-n.seen, 0) }
func (n *nodes) Reset()   { n.seen = 0 }

func (n *nodes) Next() bool {
	n.seen++
	return n.seen <= len(n.ids)
}

func (n *nodes) Node() graph.Node {
	if n.seen == 0 || n.seen > len(n.ids) {
		return nil
	}
	return simple.Node(n.ids[n.seen-1])
}
