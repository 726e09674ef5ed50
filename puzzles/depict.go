package puzzles

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/each"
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
	*d = g.source().Depict()
	d.Err, d.Play = g.Err, g.play()
	if write := g.AuthorsDOT(); write != nil && g.Coloring == nil && g.Highlight == nil {
		d.Original = func(w io.Writer, color string, position func(int) string) error {
			return write(w, DOTMarks{color, position})
		}
	}
	if g.View == WholeView {
		d.Outline = g.depictOutline
	}
	return nil
}

func (g *Graph) depictOutline(ctx context.Context) (*diagram.Diagram, []int32, error) {
	outline, err := g.merged(ctx, OutlineView, "")
	if err != nil {
		return nil, nil, err
	}
	d := new(diagram.Diagram)
	return d, outline.merger.Owner, outline.Depict(d)
}

// cut returns the graph in the views' own form.
func (g *Graph) cut() view.Cut {
	cut := view.Cut{
		Graph: g.Graph, Kind: view.Kind(g.View), Caption: g.Caption, Flow: diagram.Flow(g.Flow),
		Solution: g.Solution, Depth: g.Depth, ToGoal: g.ToGoal, Appraisal: g.appraisal, Trace: g.trace, Merger: g.merger,
		// The public types cannot be aliases of the view's own, which to apidiff would be a change.
		Summary:  each.Of(g.Summary, func(l Layer) view.Layer { return view.Layer(l) }),
		Coloring: (*view.Coloring)(g.Coloring), Highlight: (*view.Highlight)(g.Highlight),
	}
	cut.Values = g.Values
	return cut
}

// with returns another graph of the same puzzle.
func (g *Graph) with(cut view.Cut, states nodes) *Graph {
	return &Graph{
		Graph: cut.Graph, Description: g.Description, View: ViewKind(cut.Kind), Caption: cut.Caption, Flow: Flow(cut.Flow),
		Solution: cut.Solution, Depth: cut.Depth, ToGoal: cut.ToGoal, Values: cut.Values,
		Summary:  each.Of(cut.Summary, func(l view.Layer) Layer { return Layer(l) }),
		Coloring: (*Coloring)(cut.Coloring), Highlight: (*Highlight)(cut.Highlight),
		states: states, appraisal: cut.Appraisal, trace: cut.Trace, merger: cut.Merger, seeksDeadEnds: g.seeksDeadEnds,
	}
}

func (g *Graph) source() view.Source {
	about := view.About{
		Title: g.Title, Noun: cmp.Or(g.Noun, "state"), Stake: g.Stake, Legend: g.Legend, SeeksDeadEnds: g.seeksDeadEnds,
		HasGoal: g.HasGoal, HasCosts: g.HasCosts, IsGame: g.IsGame(), Imported: g.Imported, Labelled: g.Labelled, MarksMoves: g.MarksMoves,
	}
	if g.Poster != nil {
		about.Poster, about.Legend = &g.Poster.Picture, g.Poster.Legend
	} else if g.View == StateView {
		if board := g.State(0).Picture(); board.Shapes != nil {
			about.Poster, about.Legend = &board, nil // which is of the marks that moves leave
		}
	}
	return view.Source{Cut: g.cut(), About: about, Nodes: described{g}}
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
	if c := g.Coloring; c != nil && (len(c.Numbers)+len(c.Categories) != g.Len() || c.Numbers != nil && c.Categories != nil) {
		return errors.New("the graph's Coloring must have either a number or a category for each node")
	}
	if h := g.Highlight; h != nil && slices.ContainsFunc(h.Nodes, func(node int) bool { return node < 0 || node >= g.Len() }) {
		return errors.New("the graph's Highlight has a node that the graph lacks")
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
func (g described) IsStuck(node int) bool            { return g.nodes().isStuck(node) }

func (g described) Attributes() map[string]func(node int) string { return g.nodes().attributes() }
