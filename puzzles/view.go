package puzzles

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/puzzles/internal/view"
	"example.com/wend/stategraph"
)

// A View chooses the part of a state graph to show. The zero View is the
// puzzle's usual one, cut down if need be until it can be read as a picture.
type View struct {
	Kind ViewKind
	// Radius is how many moves a NearView reaches, if not the puzzle's usual
	// number. Centre is the label of the state that it surrounds, if not the solution.
	Radius int
	Centre string
	// Method shows a textbook search: in a SearchView, which is then the default, or a WholeView.
	Method stategraph.Method
	// Steps and Depth, if not 0, cut a search short after so many states are taken, or below that level.
	Steps, Depth int
	// Group says what a GroupsView, which is then the default, goes by: one of the puzzle's
	// Attributes, or else a regular expression whose captures in a label name the group.
	Group string

	// Color says what colour shows: one of the puzzle's Attributes, or else "distance", "to-goal",
	// "winnable", "component" (a strong one) or "community", which is found from the Seed.
	Color string
	Seed  uint64
	// Highlight picks out states. Each line of it is "bottlenecks", a state, or a regular expression for labels.
	Highlight string
}

// A ViewKind is a way of choosing states.
type ViewKind string

// The kinds of view.
const (
	LegibleView  = ViewKind(view.Legible)  // the usual view, or a smaller one if that would be a blot
	UsualView    = ViewKind(view.Usual)    // the puzzle's own choice, whatever its size
	WholeView    = ViewKind(view.Whole)    // every state
	SolutionView = ViewKind(view.Solution) // one shortest solution
	ShortestView = ViewKind(view.Shortest) // all the shortest solutions
	NearView     = ViewKind(view.Near)     // the states near the solution, or near one state
	WinningView  = ViewKind(view.Winning)  // the states that can still be won
	LayersView   = ViewKind(view.Layers)   // one node for each distance from the start
	SearchView   = ViewKind(view.Search)   // the tree of a search: without a Method, depth first as far as its first solution
	BoardView    = ViewKind(view.Board)    // the puzzle's own picture of its answer, if it has one
	StateView    = ViewKind(view.State)    // one state alone: the Centre, or else the start
	BackwardView = ViewKind(view.Causes)   // the states that lead to the Centre, within the Radius
	OutlineView  = ViewKind(view.Outline)  // one node for the states that are equally far from the start and hang together
	GroupsView   = ViewKind(view.Groups)   // one node for each group of states
)

// Explore builds the puzzle's whole graph, with no solution marked.
func (p *Puzzle) Explore(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	return p.engine.explore(ctx, limits)
}

// Show builds the part of the graph that a view chooses, with a solution marked.
func (p *Puzzle) Show(ctx context.Context, view View, limits stategraph.Limits) (*Graph, error) {
	return p.engine.show(ctx, view, limits)
}

// Chart returns the LayersView of a census, whole or not.
func (p *Puzzle) Chart(ctx context.Context, census []int64) (*Graph, error) {
	return p.engine.chart(ctx, census)
}

func (t typed[S]) subject() view.Subject[S] {
	return view.Subject[S]{
		Space: t.space, Reduced: t.reduced, Game: t.game,
		Noun: t.Noun, Flow: diagram.Flow(t.Flow), Placed: t.Place != nil, Imported: t.Imported, Label: t.Label, Shown: t.shownLabel, Parse: t.Parse, Stage: t.Stage,
		Plan: t.plan, Heuristic: t.Heuristic.Name, Obstacle: t.obstacle,
		Solve: func(ctx context.Context, limits stategraph.Limits) (stategraph.Path[S], error) {
			path, err := t.shortest(ctx, limits)
			if err != nil || t.Playable == nil {
				return path, err
			}
			return stategraph.Solve(ctx, t.space, limits) // the puzzle's own method may make moves that the graph lacks
		},
	}
}

func (t typed[S]) explore(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	return t.graph(view.Explore(ctx, t.subject(), limits))
}

func (t typed[S]) chart(ctx context.Context, census []int64) (*Graph, error) {
	return t.graph(view.Chart(ctx, t.subject(), census))
}

func (t typed[S]) show(ctx context.Context, v View, limits stategraph.Limits) (*Graph, error) {
	if v.Method != "" && (v.Kind == LegibleView || v.Kind == UsualView) {
		v.Kind = SearchView
	}
	if v.Group != "" && (v.Kind == LegibleView || v.Kind == UsualView) {
		v.Kind = GroupsView
	}
	if t.View != LegibleView && (v.Kind == LegibleView || v.Kind == UsualView && t.View != BoardView) {
		v.Kind = t.View
	}
	isMarked := v.Color != "" || v.Highlight != ""
	if v.Kind == BoardView && v.Method == "" && !isMarked {
		return t.showPoster(ctx, limits)
	} else if v.Kind == BoardView && t.View == BoardView { // a poster has no states to mark
		v.Kind = LegibleView
	}
	request := view.Request{Kind: view.Kind(v.Kind), Radius: cmp.Or(v.Radius, t.Radius), Centre: v.Centre, Method: v.Method, Steps: v.Steps, Depth: v.Depth, Complete: isMarked}
	g, err := t.graph(view.Show(ctx, t.subject(), request, limits))
	if err == nil && isMarked {
		err = (&marking[S]{typed: t, ctx: ctx, limits: limits, g: g}).apply(v)
	}
	if err == nil && view.Kind(g.View).Merges() {
		g, err = g.merged(ctx, g.View, v.Group)
	}
	if err == nil && v.Method.IsInformed() {
		g.Notes = slices.Concat(g.Notes, t.doubtEstimate(ctx, limits))
	}
	return g, t.translate(cmp.Or(t.err(), err), limits)
}

// showPoster returns the puzzle's own picture of its answer, over the part of the graph that it stands for.
func (t typed[S]) showPoster(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	if t.Poster == nil {
		return nil, errors.New("this puzzle has no board view: the solution view shows its answer")
	}
	poster, err := t.Poster(ctx, limits)
	if err != nil {
		return nil, err
	}
	request := view.Request{Kind: view.Kind(cmp.Or(poster.Shows, SolutionView)), Unvalued: true}
	g, err := t.graph(view.Show(ctx, t.subject(), request, limits))
	if err != nil {
		return nil, t.translate(err, limits)
	}
	g.View, g.Poster, g.Caption = BoardView, &poster, poster.Caption
	return g, nil
}
