package puzzles

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/internal/game"
	"example.com/wend/puzzles/internal/view"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Graph is all or part of a puzzle's state graph, with the names and pictures
// of its states. It is what package render draws. One that is built by
// hand needs only the embedded Graph, and its nodes are then known by their numbers.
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
	// Coloring and Highlight, if set, say what colour shows and which nodes to pick out.
	Coloring  *Coloring
	Highlight *Highlight

	states    nodes // nil if the nodes have none
	appraisal game.Appraisal
	trace     *view.Trace
	merger    *view.Merger
	// seeksDeadEnds is as in the rulebook.
	seeksDeadEnds bool
}

// A Coloring gives each node of a graph a number, or else a category.
type Coloring struct {
	// Name says in the legend what they are, and Missing what it means to have none.
	Name, Missing string
	// Numbers are shown on a scale. NaN is none.
	Numbers []float64
	// Categories each get a colour, the nine commonest at least. "" is none.
	Categories []string
}

// A Highlight picks out some nodes of a graph.
type Highlight struct {
	// Name says in the legend what they are.
	Name  string
	Nodes []int
}

// Untried is the distance to a goal of a choice that a SearchView's search did not need.
const Untried = view.Untried

// A Layer sums up the states at one distance from the start.
type Layer struct {
	Name string
	// Winnable is the number of States that can still be won, or -1 if unknown.
	States, Winnable int64
}

// Subset returns the graph of the nodes that keep accepts, in the same order, with
// all that is known of them: their distances and colours, and their part of the solution.
func (g *Graph) Subset(keep func(node int) bool) *Graph {
	cut, kept := g.cut().Subset(keep)
	sub := g.with(cut, renumbered{g.nodes(), kept})
	sub.Caption = fmt.Sprintf("%s of %s; the rest are left out", english.Number(sub.Len()), english.Count(g.Len(), cmp.Or(g.Noun, "state")))
	return sub
}

// State returns a node's state or, in an OutlineView or a GroupsView, one of them.
func (g *Graph) State(node int) State { return g.nodes().state(node) }

// IsStart reports whether play begins at a node. If play may begin anywhere,
// no node counts as a start.
func (g *Graph) IsStart(node int) bool { return g.nodes().isStart(node) }

// IsDeadEnd reports whether a node is no goal and has no move that changes it, in this graph or outside it.
func (g *Graph) IsDeadEnd(node int) bool {
	return !g.LeadsOn(node) && !g.IsGoal(node) && g.nodes().isStuck(node)
}

// DeadEnds returns the nodes that are no goals and have no move here that changes them.
// Under symmetry, a loop may be a move to a mirror image, which does.
func (g *Graph) DeadEnds() []int {
	return slices.DeleteFunc(g.Graph.DeadEnds(), func(node int) bool { return g.Degree(node) > 0 && !g.nodes().isStuck(node) })
}

// IsTwoWay reports whether an arc of a graph that is not reversible makes one edge with its opposite.
func (g *Graph) IsTwoWay(arc stategraph.Arc) bool {
	return view.Kind(g.View).KeepsAllMoves() && arc.From != arc.To && g.nodes().isTwoWay(arc)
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
func (g *Graph) MoveName(arc stategraph.Arc) string { return g.nodes().moveName(arc) }

// IsBest reports whether an arc is one of a player's best moves in a game.
func (g *Graph) IsBest(arc stategraph.Arc) bool { return g.appraisal.IsBest(arc) }

// Odds returns the probability of an arc that chance takes, and otherwise 0.
func (g *Graph) Odds(arc stategraph.Arc) float64 { return g.appraisal.Odds(arc) }

// MovePicture draws the state that a move leads to, with the move marked if the
// puzzle can do that.
func (g *Graph) MovePicture(arc stategraph.Arc) picture.Picture { return g.nodes().movePicture(arc) }

// Place returns the position that the puzzle gives a node, if it places its states.
func (g *Graph) Place(node int) (x, y float64, ok bool) { return g.nodes().place(node) }

// Stage returns the layer that the puzzle puts a node in, and its name. The name
// is empty if the puzzle has no layers of its own.
func (g *Graph) Stage(node int) (layer int, name string) { return g.nodes().stage(node) }

// Estimate returns the puzzle's lower bound on the moves from a node to a goal, if it has one.
func (g *Graph) Estimate(node int) (moves int, ok bool) { return g.nodes().estimate(node) }

// Facts returns what the puzzle has to add about its graph.
func (g *Graph) Facts(ctx context.Context) ([]Fact, error) { return g.nodes().facts(ctx, g.Graph) }

// AuthorsDOT returns a function that writes the graph as its author did, or nil
// if it was not read from DOT.
func (g *Graph) AuthorsDOT() func(io.Writer, DOTMarks) error { return g.nodes().dotWriter(g) }

// Err is [Puzzle.Err].
func (g *Graph) Err() error { return g.nodes().err() }
