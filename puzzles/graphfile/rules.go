package graphfile

import (
	"cmp"
	"context"
	"io"
	"slices"
	"sync"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A walkable is a network that can be walked. A state is a node's number.
type walkable struct {
	*network.Network
	// text is the whole file's, and later returns the diagrams in it that come after this one.
	text  string
	later func() []numbered
	// The arcs from node i are arcs[first[i]:first[i+1]], in the order of the file's edges.
	first []int32
	arcs  []arc
}

// An arc is an edge followed one way.
type arc struct{ to, edge int32 }

// layOut lays out the arcs, with each edge running as the direction says.
func (m *walkable) layOut(direction network.Direction) {
	n := m.Network
	m.first = make([]int32, len(n.Nodes)+1)
	each := func(visit func(from int32, a arc)) {
		for i, e := range n.Edges {
			if e.Backward && direction != network.OneWay {
				e.From, e.To = e.To, e.From
			}
			visit(e.From, arc{e.To, int32(i)})
			if e.From != e.To && isTwoWay(e, direction) {
				visit(e.To, arc{e.From, int32(i)})
			}
		}
	}
	each(func(from int32, _ arc) { m.first[from+1]++ })
	for node := range n.Nodes {
		m.first[node+1] += m.first[node]
	}
	m.arcs = make([]arc, m.first[len(n.Nodes)])
	free := slices.Clone(m.first)
	each(func(from int32, a arc) {
		m.arcs[free[from]] = a
		free[from]++
	})
}

func isTwoWay(e network.Edge, direction network.Direction) bool {
	return direction == network.TwoWay || direction == network.AsGiven && e.TwoWay
}

func (m *walkable) next(dst []int, from int) []int {
	for _, a := range m.arcs[m.first[from]:m.first[from+1]] {
		dst = append(dst, int(a.to))
	}
	return dst
}

// edgeOf returns the number of the edge that one of a node's moves follows.
func (m *walkable) edgeOf(from, move int) int32 { return m.arcs[int(m.first[from])+move].edge }

func newRules(m *walkable, o Options) (r puzzles.Rules[int], err error) {
	n := m.Network
	m.layOut(n.Direction)
	edge := func(move stategraph.Transition[int]) network.Edge { return n.Edges[m.edgeOf(move.From, move.Index)] }
	r = puzzles.Rules[int]{
		Title:      cmp.Or(n.Title, o.Title),
		Space:      stategraph.Space[int]{Kind: stategraph.Reversible, Next: m.next, Others: make([]int, len(n.Nodes))},
		Label:      func(i int) string { return n.Nodes[i].Name },
		MoveName:   func(move stategraph.Transition[int]) string { return n.NameOf(edge(move)) },
		Parse:      m.find,
		Notation:   puzzles.Notation[int]{Noun: "node"},
		Appearance: puzzles.Appearance[int]{Flow: n.Flow, Attributes: sync.OnceValue(m.attributes)},
		Source:     puzzles.Source[int]{Imported: true, Heading: &n.Title},
	}
	for i := range n.Nodes {
		r.Space.Others[i] = i
	}
	r.Space.Size, r.Space.Ranks = uint64(len(n.Nodes)), uint64(len(n.Nodes))
	r.Space.Rank, r.Space.Unrank = func(i int) uint64 { return uint64(i) }, func(rank uint64) int { return int(rank) }
	if m.hasLabels() {
		r.Text = func(i int) string { return cmp.Or(n.Nodes[i].Label, n.Nodes[i].Name) }
	}
	if oneWay, twoWay := m.directions(); oneWay {
		r.Space.Kind, r.Explain = stategraph.Directed, m.explain
		if twoWay {
			r.TwoWay = func(move stategraph.Transition[int]) bool { return edge(move).TwoWay }
		}
	}
	if places := n.Places(); places != nil {
		r.Place = func(i int) (x, y float64) { return places[i].X, places[i].Y }
	}
	if n.Boxes != nil {
		r.Nesting.Within = func(i int) (*picture.Box, bool) { return n.Boxes[int32(i)], false }
	}
	if n.WriteBack != nil {
		r.WriteDOT = m.writeBack
	}
	costs, err := n.Weigh()
	if err != nil {
		return r, err
	}
	if number := func(move stategraph.Transition[int]) float64 { return costs[m.edgeOf(move.From, move.Index)] }; n.AreOdds {
		r.Space.Weight, r.Space.Kind, r.TwoWay = number, stategraph.Directed, nil // an edge's chance differs each way
	} else if costs != nil {
		r.Space.Cost = number
	}
	if err := m.chooseEnds(&r.Space, o); err != nil {
		return r, err
	}
	r.Heuristic, err = m.heuristic(o)
	r.Notes = n.Notes
	return r, err
}

func (m *walkable) hasLabels() bool {
	return slices.ContainsFunc(m.Nodes, func(v network.Node) bool { return v.Label != "" })
}

func (m *walkable) attributes() map[string]func(int) string {
	attributes := map[string]func(int) string{}
	for _, name := range m.AttributeNames() {
		values := sync.OnceValue(func() []string { return m.Attribute(name) })
		attributes[name] = func(node int) string { return values()[node] }
	}
	return attributes
}

// directions reports whether the graph has one-way edges, and whether it has two-way ones.
func (m *walkable) directions() (oneWay, twoWay bool) {
	for _, e := range m.Edges {
		if e.From != e.To {
			both := isTwoWay(e, m.Direction)
			oneWay, twoWay = oneWay || !both, twoWay || both
		}
	}
	if !oneWay && !twoWay { // there is nothing to go by but what is declared
		oneWay = !isTwoWay(network.Edge{TwoWay: m.Undirected}, m.Direction)
	}
	return oneWay, twoWay
}

// explain says so if only the direction of the edges is in the way.
func (m *walkable) explain(ctx context.Context, from int, limits stategraph.Limits, u *puzzles.UnsolvableError) {
	both := &walkable{Network: m.Network}
	both.layOut(network.TwoWay)
	_, err := stategraph.Solve(ctx, stategraph.Space[int]{
		Starts: []int{from}, Next: both.next, Goal: func(i int) bool { return m.Nodes[i].Goal },
	}, limits)
	if err == nil {
		u.Reason.Text += "; there is a route if edges may be followed backwards"
		u.Reason.Option = "undirected"
	}
}

func (m *walkable) writeBack(w io.Writer, view *puzzles.Graph, nodes []int, marks puzzles.DOTMarks) error {
	part := network.Part{Nodes: make([]network.Showing, len(m.Nodes)), Edges: make([]network.Showing, len(m.Edges)), DOTMarks: marks}
	for at, node := range nodes {
		part.Nodes[node] = network.Showing{Shown: true, DeadEnd: view.IsDeadEnd(at), At: at}
		for a := range view.Arcs(at) {
			part.Edges[m.edgeOf(node, a.Move)].Shown = true
		}
	}
	for _, step := range view.Solution {
		part.Nodes[nodes[step.From]].OnRoute, part.Nodes[nodes[step.To]].OnRoute = true, true
		part.Edges[m.edgeOf(nodes[step.From], step.Move)].OnRoute = true
	}
	m.WriteBack(w, part)
	return nil
}
