package puzzles

import (
	"context"
	"io"
	"slices"

	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A stateTable is [states], with the type of its states hidden.
type stateTable interface {
	puzzle() *Puzzle
	pick(nodes []int) stateTable
	state(node int) State
	isStart(node int) bool
	result(arc stategraph.Arc) State
	mirrors(g *stategraph.Digraph, node int) []stategraph.Arc
	isTwoWay(arc stategraph.Arc) bool
	randomOdds(node int) []float64
	moveName(arc stategraph.Arc) string
	movePicture(arc stategraph.Arc) picture.Picture
	isNested() bool
	within(node int) (box *picture.Box, isInitial bool)
	borders(arc stategraph.Arc) (from, to *picture.Box)
	attributes() map[string]func(node int) string
	facts(ctx context.Context, g *stategraph.Digraph, limits stategraph.Limits) ([]Fact, error)
	chain(ctx context.Context, g *Graph, limits stategraph.Limits) (*stategraph.Chain, []int, error)
	dotWriter(g *Graph) func(io.Writer, DOTMarks) error
}

// states holds the state behind each node of a graph.
type states[S comparable] struct {
	rules  typed[S]
	values []S
	// arrivals, in a tree, holds the move that joins each node to its parent.
	arrivals []stategraph.Transition[S]
}

// A standIn numbers what is drawn as a state and is none: a layer, or a block.
type standIn int

func (t typed[S]) newGraph(kind ViewKind, g *stategraph.Digraph, values []S) *Graph {
	return &Graph{Digraph: g, Description: t.describe(), View: kind, states: &states[S]{rules: t, values: values}}
}

// statesOf and valuesOf take a graph that newGraph made.
func (typed[S]) statesOf(g *Graph) *states[S] { return g.states.(*states[S]) }
func (t typed[S]) valuesOf(g *Graph) []S      { return t.statesOf(g).values }

func (n *states[S]) puzzle() *Puzzle { return &Puzzle{n.rules} }

func (n *states[S]) pick(nodes []int) stateTable {
	var none S
	return &states[S]{n.rules, pick(n.values, nodes, none), pick(n.arrivals, nodes, stategraph.Transition[S]{})}
}

func (n *states[S]) state(node int) State { return n.rules.state(n.values[node]) }

func (n *states[S]) randomOdds(node int) []float64 {
	sp, s := n.rules.space, n.values[node]
	if sp.Weight == nil {
		return nil
	}
	next := sp.Next(nil, s)
	if len(next) == 0 || sp.Game != nil && sp.Game.Turn(s) != stategraph.Chance {
		return nil
	}
	return sp.Odds(s, next)
}

func (n *states[S]) isStart(node int) bool {
	const mostStarts = 8
	starts := n.rules.space.Starts
	return len(starts) <= mostStarts && (len(starts) == 1 || len(starts) < len(n.values)) &&
		slices.Contains(starts, n.values[node])
}

// move returns the real move behind an arc, which under symmetry may lead to a
// mirror image of the state that its node holds.
func (n *states[S]) move(arc stategraph.Arc) stategraph.Transition[S] {
	if n.arrivals != nil {
		return n.arrivals[arc.To]
	}
	m := stategraph.Transition[S]{From: n.values[arc.From], To: n.values[arc.To], Index: arc.Move}
	if n.rules.reduced {
		m.To = n.rules.space.Next(nil, m.From)[arc.Move]
	}
	return m
}

func (n *states[S]) result(arc stategraph.Arc) State { return n.rules.state(n.move(arc).To) }

func (n *states[S]) mirrors(g *stategraph.Digraph, node int) (arcs []stategraph.Arc) {
	if !n.rules.reduced || n.arrivals != nil {
		return nil
	}
	sp, from := n.rules.space, n.values[node]
	nodeOf, isArc := map[S]int{}, map[int]bool{}
	for arc := range g.Arcs(node) {
		nodeOf[sp.Canonical(n.values[arc.To])], isArc[arc.Move] = arc.To, true
	}
	for i, next := range sp.Next(nil, from) {
		if to, isThere := nodeOf[sp.Canonical(next)]; isThere && !isArc[i] {
			cost := n.rules.move(stategraph.Transition[S]{From: from, To: next, Index: i}).Cost
			arcs = append(arcs, stategraph.Arc{From: node, To: to, Move: i, Cost: cost})
		}
	}
	return arcs
}

func (n *states[S]) isTwoWay(arc stategraph.Arc) bool {
	return n.rules.TwoWay != nil && n.rules.TwoWay(n.move(arc))
}

func (n *states[S]) moveName(arc stategraph.Arc) string {
	if n.rules.MoveName == nil {
		return ""
	}
	return n.rules.MoveName(n.move(arc))
}

func (n *states[S]) movePicture(arc stategraph.Arc) picture.Picture {
	if m := n.move(arc); n.rules.MovePicture != nil && m.To == n.values[arc.To] {
		return n.rules.MovePicture(m)
	}
	return n.state(arc.To).Picture()
}

func (n *states[S]) attributes() map[string]func(node int) string {
	if n.rules.Attributes == nil {
		return nil
	}
	attributes := map[string]func(int) string{}
	for name, of := range n.rules.Attributes() {
		attributes[name] = func(node int) string { return of(n.values[node]) }
	}
	return attributes
}

func (n *states[S]) facts(ctx context.Context, g *stategraph.Digraph, limits stategraph.Limits) ([]Fact, error) {
	if n.rules.Facts == nil {
		return nil, nil
	}
	return n.rules.Facts(ctx, g, n.values, limits)
}

func (n *states[S]) dotWriter(g *Graph) func(io.Writer, DOTMarks) error {
	if n.rules.WriteDOT == nil {
		return nil
	}
	return func(w io.Writer, marks DOTMarks) error { return n.rules.WriteDOT(w, g, n.values, marks) }
}
