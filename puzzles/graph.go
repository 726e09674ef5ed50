package puzzles

import (
	"context"
	"io"
	"iter"
	"slices"

	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Graph is all or part of a puzzle's state graph, with the names and pictures
// of its states. It is what package render draws.
type Graph struct {
	*stategraph.Graph
	Description
	// View is the part of the state graph that this is, and Caption says so in
	// words, with what it leaves out.
	View    ViewKind
	Caption string
	Flow    Flow

	// Solution holds the moves of one shortest solution, if there is one.
	Solution []stategraph.Arc
	// Depth is the number of moves to each node from the start or, in a
	// NearView, from what it is near.
	Depth []int
	// ToGoal is the number of moves from each node to a goal. It is nil where
	// the graph holds too little to tell.
	ToGoal []int
	// Summary is set only in a LayersView, which has one node for each layer.
	Summary []Layer
	// Poster is set only in a BoardView, which draws it in place of the nodes.
	Poster *Poster
	// Values holds the value of each node of a game.
	Values []float64

	nodes nodes
	// best and odds hold, by node and then move, what is known of a game's moves.
	best [][]bool
	odds [][]float64
}

// Untried is the distance to a goal of a choice that a SearchView's search did not need.
const Untried = -2

// A Layer sums up the states at one distance from the start.
type Layer struct {
	Name string
	// Winnable is the number of States that can still be won, or -1 if unknown.
	States, Winnable int64
}

// nodes describes the states behind a graph's nodes.
type nodes interface {
	state(node int) State
	isStart(node int) bool
	isStuck(node int) bool
	isTwoWay(arc stategraph.Arc) bool
	moveName(arc stategraph.Arc) string
	movePicture(arc stategraph.Arc) picture.Picture
	place(node int) (x, y float64, ok bool)
	stage(node int) (int, string)
	estimate(node int) (int, bool)
	facts(ctx context.Context, g *stategraph.Graph) ([]Fact, error)
	dotWriter(g *Graph) func(io.Writer, DOTMarks) error
	err() error
}

// State returns a node's state.
func (g *Graph) State(node int) State { return g.nodes.state(node) }

// IsStart reports whether play begins at a node. If play may begin anywhere,
// no node counts as a start.
func (g *Graph) IsStart(node int) bool { return g.nodes.isStart(node) }

// IsDeadEnd reports whether a node is no goal and has no move, in this graph or outside it.
func (g *Graph) IsDeadEnd(node int) bool {
	return g.Degree(node) == 0 && !g.IsGoal(node) && g.nodes.isStuck(node)
}

// IsTwoWay reports whether an arc of a graph that is not reversible makes one edge with its opposite.
func (g *Graph) IsTwoWay(arc stategraph.Arc) bool {
	return g.View != SolutionView && g.View != ShortestView && g.View != SearchView && arc.From != arc.To && g.nodes.isTwoWay(arc)
}

// Links yields every edge once, as [stategraph.Graph.Links] does, and each two-way edge as one arc.
func (g *Graph) Links() iter.Seq[stategraph.Arc] {
	return func(yield func(stategraph.Arc) bool) {
		for arc := range g.Graph.Links() {
			if (arc.From < arc.To || !g.IsTwoWay(arc)) && !yield(arc) {
				return
			}
		}
	}
}

// LinkCount returns the number of edges that [Graph.Links] yields.
func (g *Graph) LinkCount() (count int) {
	for range g.Links() {
		count++
	}
	return count
}

// MoveName names a move, or returns "" if the puzzle's moves have no names.
func (g *Graph) MoveName(arc stategraph.Arc) string { return g.nodes.moveName(arc) }

// IsBest reports whether an arc is one of a player's best moves in a game.
func (g *Graph) IsBest(arc stategraph.Arc) bool {
	return g.best != nil && g.best[arc.From] != nil && g.best[arc.From][arc.Move]
}

// Odds returns the probability of an arc that chance takes, and otherwise 0.
func (g *Graph) Odds(arc stategraph.Arc) float64 {
	if g.odds == nil || g.odds[arc.From] == nil {
		return 0
	}
	return g.odds[arc.From][arc.Move]
}

// MovePicture draws the state that a move leads to, with the move marked if the
// puzzle can do that.
func (g *Graph) MovePicture(arc stategraph.Arc) picture.Picture { return g.nodes.movePicture(arc) }

// Place returns the position that the puzzle gives a node, if it places its states.
func (g *Graph) Place(node int) (x, y float64, ok bool) { return g.nodes.place(node) }

// Stage returns the layer that the puzzle puts a node in, and its name. The name
// is empty if the puzzle has no layers of its own.
func (g *Graph) Stage(node int) (layer int, name string) { return g.nodes.stage(node) }

// Estimate returns the puzzle's lower bound on the moves from a node to a goal, if it has one.
func (g *Graph) Estimate(node int) (moves int, ok bool) { return g.nodes.estimate(node) }

// Facts returns what the puzzle has to add about its graph.
func (g *Graph) Facts(ctx context.Context) ([]Fact, error) { return g.nodes.facts(ctx, g.Graph) }

// AuthorsDOT returns a function that writes the graph as its author did, or nil
// if it was not read from DOT.
func (g *Graph) AuthorsDOT() func(io.Writer, DOTMarks) error { return g.nodes.dotWriter(g) }

// Err is [Puzzle.Err].
func (g *Graph) Err() error { return g.nodes.err() }

type typedNodes[S comparable] struct {
	rules  *typed[S]
	states []S
}

func (t *typed[S]) wrap(g *stategraph.Graph, states []S, view ViewKind) *Graph {
	return &Graph{Graph: g, Description: t.describe(), View: view, Flow: t.Flow, nodes: typedNodes[S]{t, states}}
}

func (t *typed[S]) explore(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	g, states, err := stategraph.Explore(ctx, t.Space, limits)
	if err != nil {
		return nil, err
	}
	return t.wrap(g, states, WholeView), nil
}

func (n typedNodes[S]) state(node int) State { return state[S]{n.rules, n.states[node]} }

func (n typedNodes[S]) isStart(node int) bool {
	const mostStarts = 8
	starts := n.rules.Space.Starts
	return len(starts) <= mostStarts && (len(starts) == 1 || len(starts) < len(n.states)) &&
		slices.Contains(starts, n.states[node])
}

func (n typedNodes[S]) isStuck(node int) bool {
	return len(n.rules.Space.Next(nil, n.states[node])) == 0
}

// move returns the real move behind an arc, which under symmetry may lead to a
// mirror image of the state that its node holds.
func (n typedNodes[S]) move(arc stategraph.Arc) stategraph.Move[S] {
	m := stategraph.Move[S]{From: n.states[arc.From], To: n.states[arc.To], Index: arc.Move}
	if n.rules.reduced {
		m.To = n.rules.Space.Next(nil, m.From)[arc.Move]
	}
	return m
}

func (n typedNodes[S]) isTwoWay(arc stategraph.Arc) bool {
	return n.rules.TwoWay != nil && n.rules.TwoWay(n.move(arc))
}

func (n typedNodes[S]) moveName(arc stategraph.Arc) string {
	if n.rules.MoveName == nil {
		return ""
	}
	return n.rules.MoveName(n.move(arc))
}

func (n typedNodes[S]) movePicture(arc stategraph.Arc) picture.Picture {
	if m := n.move(arc); n.rules.MovePicture != nil && m.To == n.states[arc.To] {
		return n.rules.MovePicture(m)
	}
	return n.state(arc.To).Picture()
}

func (n typedNodes[S]) place(node int) (x, y float64, ok bool) {
	if n.rules.Place == nil {
		return 0, 0, false
	}
	x, y = n.rules.Place(n.states[node])
	return x, y, true
}

func (n typedNodes[S]) stage(node int) (int, string) {
	if n.rules.Stage == nil {
		return 0, ""
	}
	return n.rules.Stage(n.states[node])
}

func (n typedNodes[S]) facts(ctx context.Context, g *stategraph.Graph) ([]Fact, error) {
	if n.rules.Facts == nil {
		return nil, nil
	}
	return n.rules.Facts(ctx, g, n.states)
}

func (n typedNodes[S]) dotWriter(g *Graph) func(io.Writer, DOTMarks) error {
	if n.rules.WriteDOT == nil {
		return nil
	}
	return func(w io.Writer, marks DOTMarks) error { return n.rules.WriteDOT(w, g, n.states, marks) }
}

func (n typedNodes[S]) err() error { return n.rules.err() }

func (n typedNodes[S]) estimate(node int) (int, bool) {
	if n.rules.Space.Estimate == nil {
		return 0, false
	}
	return n.rules.Space.Estimate(n.states[node]), true
}
