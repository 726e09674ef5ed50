package puzzles

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A viewer builds the views of one puzzle.
type viewer[S comparable] struct {
	typed[S]
	ctx    context.Context
	limits stategraph.Limits
}

func (t typed[S]) explore(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	graph, states, err := stategraph.Explore(ctx, t.space, limits)
	if err != nil {
		return nil, err
	}
	g := t.newGraph(WholeView, graph, states)
	g.hasAllMoves = !t.reduced
	return g, nil
}

func (t typed[S]) show(ctx context.Context, v View, limits stategraph.Limits) (g *Graph, err error) {
	s := viewer[S]{t, ctx, limits}
	kind, err := v.kindFor(t.describe())
	if err == nil {
		g, err = s.build(kind, v)
	}
	if err == nil && t.game != nil && g.Trace == nil && !g.View.IsSummary() && g.View != StateView && g.View != BoardView {
		err = s.appraise(g)
	}
	if err == nil && t.Imported && t.space.Weight != nil && g.hasAllMoves { // the file's odds were asked for
		g.appraisal = chances(t.space, g.Digraph, s.valuesOf(g))
	}
	if err == nil && v.Attempt != nil {
		err = s.markAttempt(g, v.Attempt)
	}
	if err == nil && v.isMarked() {
		err = (&marker[S]{viewer: s, g: g}).apply(v)
	}
	if err == nil && g.View == OutlineView {
		g, err = g.Outline(ctx)
	} else if err == nil && g.View == GroupsView {
		g, err = g.groups(ctx, v.Group)
	}
	if err := cmp.Or(t.err(), err); err != nil {
		return nil, t.translate(err, limits)
	}
	if !v.Use.Export {
		g.Title = t.heading()
	}
	if v.Method.IsInformed() {
		t.doubtEstimate(ctx, limits)
	}
	if t.Imported && kind == LegibleView && g.View != WholeView && g.View != StatechartView {
		note.Tell(ctx, note.Note{Text: fmt.Sprintf("the whole graph would be a blot, so the picture is of the %s view", g.View), Option: "view all"})
	}
	return g, nil
}

// build returns a view of some kind. For one whose states are to be merged, that is still the whole graph.
func (s viewer[S]) build(kind ViewKind, v View) (*Graph, error) {
	radius := cmp.Or(v.Radius, s.Radius, 1)
	switch kind {
	case LegibleView:
		if s.Nesting.Statechart != nil && !v.isMarked() && v.Use.Still {
			if g, err := s.statechartView(); g != nil || err != nil {
				return g, err
			}
		}
		g, err := s.legibleView(v.isMarked())
		if err == nil && g.View == OutlineView && v.Use.Animation && g.HasGoal { // which shows no single moves
			return s.solutionView()
		}
		return g, err
	case SearchView:
		if s.game != nil {
			v.Method = cmp.Or(v.Method, stategraph.AlphaBeta)
		}
		if v.Method != "" {
			return s.treeView(v)
		}
		return s.searchView(v)
	case SolutionView:
		return s.solutionView()
	case AttemptView:
		return s.attemptView(v.Attempt)
	case ShortestView:
		return s.shortestView()
	case NearView:
		return s.nearView(radius, v.Centre)
	case BackwardView:
		return s.backwardView(radius, v.Centre)
	case StateView:
		return s.stateView(v.Centre)
	case LayersView:
		return s.layersView()
	case BoardView:
		return s.boardView()
	}
	if v.Method != "" {
		return s.tracedView(v)
	}
	whole, err := s.wholeView()
	if err != nil {
		return nil, err
	}
	if kind == WinningView {
		return s.winningView(whole)
	}
	whole.View = kind
	return whole, nil
}

// boardView returns the puzzle's own picture of its answer, over the part of the graph that it stands for.
func (s viewer[S]) boardView() (*Graph, error) {
	if s.Poster == nil {
		return nil, errors.New("this puzzle has no board view: the solution view shows its answer")
	}
	poster, err := s.Poster(s.ctx, s.limits)
	if err != nil {
		return nil, err
	}
	g, err := s.build(cmp.Or(poster.Shows, SolutionView), View{})
	if err != nil {
		return nil, err
	}
	g.View, g.Poster, g.Caption = BoardView, &poster, poster.Caption
	return g, nil
}

// appraise values a game's states, and marks its line of best play.
func (s viewer[S]) appraise(g *Graph) (err error) {
	if g.appraisal, err = s.game.Appraise(s.ctx, g.Digraph, s.valuesOf(g), s.limits); err != nil {
		return err
	}
	g.Values = g.appraisal.Values
	if depth := g.appraisal.Depth; depth > 0 {
		g.Caption += fmt.Sprintf("; values are estimates that look at least %s ahead", english.Count(depth, "move"))
	}
	if g.Solution == nil {
		g.Solution = g.appraisal.MainLine(g.Digraph)
	}
	return nil
}

// within returns the viewer with its bound on states lowered.
func (s viewer[S]) within(states int64) viewer[S] {
	s.limits = s.limits.Within(states)
	return s
}

// spaceFrom returns the space with other starts.
func (t typed[S]) spaceFrom(starts ...S) stategraph.Space[S] {
	t.space.Starts, t.space.Size, t.space.Fold = starts, 0, nil
	return t.space
}

// seeking returns a space whose goals are just the states that pass a test.
func (t typed[S]) seeking(goal func(S) bool) stategraph.Space[S] {
	return stategraph.Space[S]{Starts: t.space.Starts, Next: t.space.Next, Others: t.space.Others, Err: t.space.Err, Kind: stategraph.Directed, Goal: goal}
}

// key returns what tells a state's node from the others.
func (t typed[S]) key(state S) S {
	if t.reduced {
		return t.space.Canonical(state)
	}
	return state
}

func (t typed[S]) name(state S) string { return english.Shorten(english.OneLine(t.shownLabel(state))) }

func (d Description) counted(states any) string {
	if d.Reduced {
		return english.Count(states, d.Noun) + " up to symmetry"
	}
	return english.Count(states, d.Noun)
}

func isLimit(err error) bool {
	_, ok := errors.AsType[*stategraph.LimitError](err)
	return ok
}
