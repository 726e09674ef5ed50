package puzzles

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/puzzles/internal/view"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Depict fills in what is to be shown of the graph as it now stands. It is for
// package render: no other can make its argument.
func (g *Graph) Depict(d *diagram.Diagram) error {
	if err := g.check(); err != nil {
		return err
	}
	cut := view.Cut{
		Graph: g.Graph, Kind: view.Kind(g.View), Caption: g.Caption, Flow: diagram.Flow(g.Flow),
		Solution: g.Solution, Depth: g.Depth, ToGoal: g.ToGoal, Appraisal: g.appraisal, Trace: g.trace,
		Summary: convert(g.Summary, func(l Layer) view.Layer { return view.Layer(l) }),
	}
	cut.Values = g.Values
	about := view.About{
		Title: g.Title, Noun: cmp.Or(g.Noun, "state"), Stake: g.Stake, Legend: g.Legend,
		HasGoal: g.HasGoal, HasCosts: g.HasCosts, IsGame: g.IsGame(), Imported: g.Imported, Labelled: g.Labelled, MarksMoves: g.MarksMoves,
	}
	if g.Poster != nil {
		about.Poster, about.Legend = &g.Poster.Picture, g.Poster.Legend
	} else if g.View == StateView {
		if board := g.State(0).Picture(); board.Shapes != nil {
			about.Poster, about.Legend = &board, nil // which is of the marks that moves leave
		}
	}
	*d = view.Depict(cut, about, described{g})
	d.Err = g.Err
	if write := g.AuthorsDOT(); write != nil {
		d.Original = func(w io.Writer, color string, position func(int) string) error {
			return write(w, DOTMarks{color, position})
		}
	}
	return nil
}

// check finds what would go wrong with a graph that was built or changed by hand.
func (g *Graph) check() error {
	if g == nil || g.Graph == nil || g.Len() == 0 {
		return errors.New("the graph has no states to draw")
	}
	fits := func(length int, absent bool) bool { return absent || length == g.Len() }
	if !fits(len(g.Depth), g.Depth == nil) || !fits(len(g.ToGoal), g.ToGoal == nil) || !fits(len(g.Values), g.Values == nil) ||
		!fits(len(g.Summary), g.View != LayersView) {
		return errors.New("the graph's Depth, ToGoal, Values and Summary must each have one item for each node, or none")
	}
	isForeign := func(arc stategraph.Arc) bool {
		return arc.From < 0 || arc.From >= g.Len() || !slices.Contains(slices.Collect(g.Arcs(arc.From)), arc)
	}
	if slices.ContainsFunc(g.Solution, isForeign) {
		return errors.New("the graph's Solution has a move that the graph lacks")
	}
	return nil
}

// described is a graph as a [view.Nodes].
type described struct{ *Graph }

func (g described) Label(node int) string            { return g.State(node).Label() }
func (g described) Text(node int) string             { return g.State(node).Text() }
func (g described) Picture(node int) picture.Picture { return g.State(node).Picture() }
