package puzzles

import (
	"context"
	"errors"
	"io"
	"iter"
	"slices"

	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Graph is all or part of a puzzle's state graph, with the states behind its nodes.
// It is what package render draws, and gonum's algorithms take it as it is.
type Graph struct {
	*stategraph.Digraph
	Description
	// View is the part of the state graph that this is, and Caption says so in
	// words, with what it leaves out.
	View    ViewKind
	Caption string

	// Solution holds the moves of one shortest solution, if there is one.
	Solution []stategraph.Arc
	// RouteName, if set, is what the legend calls those moves.
	RouteName string
	// Attempt holds the moves of a [View.Attempt], as far as the graph has them.
	Attempt []stategraph.Arc
	// Depth is the number of moves to each node from the start or, in a
	// NearView, from what it is near.
	Depth []int
	// ToGoal is the number of moves from each node to a goal. It is nil where
	// the graph holds too little to tell.
	ToGoal []int
	// Values holds the value of each node of a game.
	Values []float64

	// Coloring and Highlight, if set, say what colour shows and which nodes to pick out.
	Coloring  *Coloring
	Highlight *Highlight

	// Changes, if set, says that the graph is two versions of one.
	Changes *Changes

	// Each of these is set only in the views that need it.
	Summary   []Layer       // a LayersView, with one for each node
	Lengths   *Distribution // the chart of random play, which draws it in place of the Summary
	Poster    *Poster       // a BoardView, which draws it in place of the nodes
	Trace     *Trace        // the view of a textbook search
	Partition *Partition    // an OutlineView or a GroupsView

	states    stateTable
	appraisal appraisal
	isSubset  bool
	// hasAllMoves says that the Digraph is the whole of it, with no two moves or states made one.
	hasAllMoves bool
}

// A Highlight picks out some nodes of a graph.
type Highlight struct {
	// Name says in the legend what they are.
	Name  string
	Nodes []int
}

// A Change is what became of a state or a move between two versions.
type Change uint8

// The changes.
const (
	Kept Change = iota
	Added
	Removed
	Altered
)

// Changes gives the change of each node and arc.
type Changes struct {
	Nodes []Change
	Of    func(stategraph.Arc) Change
}

// Highlighted returns the nodes that are picked out, if any are.
func (g *Graph) Highlighted() []int {
	if g.Highlight == nil {
		return nil
	}
	return g.Highlight.Nodes
}

// Puzzle returns the puzzle whose states the nodes are.
func (g *Graph) Puzzle() *Puzzle { return g.states.puzzle() }

// Err is [Puzzle.Err].
func (g *Graph) Err() error { return g.Puzzle().Err() }

// State returns a node's state. [State.Value] gives it in the rules' own type.
func (g *Graph) State(node int) State { return g.states.state(node) }

// Label returns what a reader knows a node by.
func (g *Graph) Label(node int) string {
	if g.Labelled {
		return g.State(node).Text()
	}
	return g.State(node).Label()
}

// IsStart reports whether play begins at a node. If play may begin anywhere,
// no node counts as a start.
func (g *Graph) IsStart(node int) bool {
	if g.Partition != nil {
		return g.Partition.Blocks[node].HasStart
	}
	return g.states.isStart(node)
}

// IsDeadEnd reports whether a node has no move that changes it, in this graph or outside it,
// and is a goal only if that is why. A block of states is one if it holds one.
func (g *Graph) IsDeadEnd(node int) bool {
	if g.Partition != nil {
		return g.Partition.Blocks[node].DeadEnds > 0
	}
	return !g.LeadsOn(node) && !g.IsGame() && (g.SeeksDeadEnds || !g.IsGoal(node)) && g.State(node).IsStuck()
}

// DeadEnds returns the nodes that are no goals and have no move here that changes them.
// Under symmetry, a loop may be a move to a mirror image, which does.
func (g *Graph) DeadEnds() []int {
	return slices.DeleteFunc(g.Digraph.DeadEnds(), func(node int) bool { return g.Degree(node) > 0 && !g.State(node).IsStuck() })
}

// IsTwoWay reports whether an arc of a graph that is not reversible makes one edge with its opposite.
func (g *Graph) IsTwoWay(arc stategraph.Arc) bool {
	keepsAllMoves := g.View != SolutionView && g.View != ShortestView && g.View != SearchView && g.View != AttemptView
	return keepsAllMoves && arc.From != arc.To && g.states.isTwoWay(arc)
}

// Links yields every edge once, as [stategraph.Digraph.Links] does, and each two-way edge as one arc.
func (g *Graph) Links() iter.Seq[stategraph.Arc] {
	return func(yield func(stategraph.Arc) bool) {
		for arc := range g.Digraph.Links() {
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
func (g *Graph) MoveName(arc stategraph.Arc) string { return g.states.moveName(arc) }

// Result returns the state that a move leads to, which under symmetry may be a mirror image of its node's.
func (g *Graph) Result(arc stategraph.Arc) State { return g.states.result(arc) }

// Mirrors returns the moves from a node that symmetry leaves out, since each leads to a mirror image of where one of its arcs does.
func (g *Graph) Mirrors(node int) []stategraph.Arc { return g.states.mirrors(g.Digraph, node) }

// MovePicture draws the state that a move leads to, with the move marked if the
// puzzle can do that.
func (g *Graph) MovePicture(arc stategraph.Arc) picture.Picture { return g.states.movePicture(arc) }

// IsBest reports whether an arc is one of a player's best moves in a game.
func (g *Graph) IsBest(arc stategraph.Arc) bool { return g.appraisal.IsBest(arc) }

// Odds returns the probability of an arc that chance takes, and otherwise 0.
func (g *Graph) Odds(arc stategraph.Arc) float64 { return g.appraisal.Odds(arc) }

// RandomOdds returns the chance of each of a node's moves in random play, by its number. It may be nil if they are equally likely.
func (g *Graph) RandomOdds(node int) []float64 { return g.states.randomOdds(node) }

// HasOdds reports whether any arc may have some.
func (g *Graph) HasOdds() bool { return g.IsGame() || g.appraisal.odds != nil }

// Settled returns the test for a node whose best way on, or whose true value, is in the graph.
func (g *Graph) Settled() func(node int) bool {
	isSearch := g.View == SearchView || g.Trace != nil
	onRoute := map[int]bool{}
	for _, arc := range g.Solution {
		onRoute[arc.From] = true
	}
	return func(node int) bool {
		if g.IsGame() {
			return g.Values != nil && g.appraisal.Depth == 0
		}
		return !g.isSubset && (!isSearch && g.ToGoal != nil || onRoute[node] && (!isSearch || g.isGraded))
	}
}

// Facts returns what the puzzle has to add about its whole graph.
func (g *Graph) Facts(ctx context.Context, limits stategraph.Limits) ([]Fact, error) {
	if g.View != WholeView || g.isSubset {
		return nil, nil
	}
	return g.states.facts(ctx, g.Digraph, limits)
}

// AuthorsDOT returns a function that writes the graph as its author did, or nil
// if it was not read from DOT, or shows what that cannot.
func (g *Graph) AuthorsDOT() func(io.Writer, DOTMarks) error {
	if g.Trace != nil || g.View == SearchView || g.Coloring != nil || g.Highlight != nil || g.Attempt != nil {
		return nil
	}
	return g.states.dotWriter(g)
}

// Check finds what would go wrong in drawing a graph whose fields have been changed.
func (g *Graph) Check() error {
	if g == nil || g.states == nil || g.Len() == 0 {
		return errors.New("the graph has no states to draw")
	}
	fits := func(length int, absent bool) bool { return absent || length == g.Len() }
	if !fits(len(g.Depth), g.Depth == nil) || !fits(len(g.ToGoal), g.ToGoal == nil) || !fits(len(g.Values), g.Values == nil) ||
		!fits(len(g.Summary), g.View != LayersView) {
		return errors.New("the graph's Depth, ToGoal, Values and Summary must each have one item for each node, or none")
	}
	if c := g.Coloring; c != nil && (len(c.Numbers)+len(c.Categories) != g.Len() || c.Numbers != nil && c.Categories != nil) {
		return errors.New("the graph's Coloring must have either a number or a category for each node")
	}
	if slices.ContainsFunc(g.Highlighted(), func(node int) bool { return node < 0 || node >= g.Len() }) {
		return errors.New("the graph's Highlight has a node that the graph lacks")
	}
	isForeign := func(arc stategraph.Arc) bool {
		return arc.From < 0 || arc.From >= g.Len() || !slices.Contains(slices.Collect(g.Arcs(arc.From)), arc)
	}
	if slices.ContainsFunc(slices.Concat(g.Solution, g.Attempt), isForeign) {
		return errors.New("the graph's Solution or Attempt has a move that the graph lacks")
	}
	return nil
}
