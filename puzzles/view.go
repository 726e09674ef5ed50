package puzzles

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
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
}

// A ViewKind is a way of choosing states.
type ViewKind string

// The kinds of view.
const (
	LegibleView  ViewKind = ""         // the usual view, or a smaller one if that would be a blot
	UsualView    ViewKind = "usual"    // the puzzle's own choice, whatever its size
	WholeView    ViewKind = "all"      // every state
	SolutionView ViewKind = "solution" // one shortest solution
	ShortestView ViewKind = "shortest" // all the shortest solutions
	NearView     ViewKind = "near"     // the states near the solution, or near one state
	WinningView  ViewKind = "winning"  // the states that can still be won
	LayersView   ViewKind = "layers"   // one node for each distance from the start
	SearchView   ViewKind = "search"   // the tree of a depth-first search, as far as its first solution
	BoardView    ViewKind = "board"    // the puzzle's own picture of its answer, if it has one
)

func (t *typed[S]) show(ctx context.Context, view View, limits stategraph.Limits) (*Graph, error) {
	if t.View != LegibleView && (view.Kind == LegibleView || view.Kind == UsualView && t.View != BoardView) {
		view.Kind = t.View
	}
	view.Radius = cmp.Or(view.Radius, t.Radius, 1)
	g, err := t.cut(ctx, view, limits)
	if err == nil && t.Space.Game != nil && g.View != LayersView && g.View != BoardView {
		err = g.nodes.(typedNodes[S]).rules.appraise(ctx, g, limits)
	}
	return g, err
}

// cut builds the part of the graph that a view chooses.
func (t *typed[S]) cut(ctx context.Context, view View, limits stategraph.Limits) (*Graph, error) {
	switch view.Kind {
	case SearchView:
		return t.showSearch(ctx, limits)
	case BoardView:
		return t.showBoard(ctx, limits)
	case LegibleView:
		return t.showLegible(ctx, limits)
	case UsualView, WholeView:
		return t.showWhole(ctx, limits)
	case SolutionView:
		return t.showSolution(ctx, limits)
	case ShortestView:
		return t.showShortest(ctx, limits)
	case NearView:
		return t.showNear(ctx, view, limits)
	case WinningView:
		whole, err := t.showWhole(ctx, limits)
		if err != nil {
			return nil, err
		}
		return t.winning(ctx, whole, limits)
	case LayersView:
		return t.showLayers(ctx, limits)
	}
	return nil, fmt.Errorf("unknown view %q", view.Kind)
}

func (t *typed[S]) showWhole(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	g, err := t.explore(ctx, limits)
	if err != nil {
		return nil, err
	}
	g.Caption = "All " + t.counted(g.Len())
	return g, t.measure(ctx, g, limits)
}

func (t *typed[S]) showBoard(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	if t.Poster == nil {
		return nil, errors.New("this puzzle has no board view: the solution view shows its answer")
	}
	poster, err := t.Poster(ctx, limits)
	if err != nil {
		return nil, err
	}
	g, err := t.cut(ctx, View{Kind: cmp.Or(poster.Shows, SolutionView)}, limits)
	if err == nil {
		g.View, g.Poster, g.Caption = BoardView, &poster, poster.Caption
	}
	return g, err
}

func (t *typed[S]) showSolution(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	find := t.inGraph
	if t.Space.Game != nil {
		find = t.likeliestLine
	}
	path, err := find(ctx, limits)
	if err != nil {
		return nil, err
	}
	plain := t.at(path.States[0])
	plain.Space.Canonical, plain.reduced = nil, false
	step := 0 // a path is explored in its own order
	graph, states, err := stategraph.Restrict(ctx, plain.Space, func(m stategraph.Move[S]) bool {
		if step < len(path.Moves) && m == path.Move(step) {
			step++
			return true
		}
		return false
	}, limits)
	if err != nil {
		return nil, err
	}
	g := plain.wrap(graph, states, SolutionView)
	g.Caption = fmt.Sprintf("One %s solution, of %s; other %ss are left out", g.Best(), english.Count(len(path.Moves), "move"), t.Noun)
	if g.IsGame() {
		g.Caption = fmt.Sprintf("One line of best play; other %ss are left out", t.Noun)
	}
	g.Depth, g.ToGoal, g.Solution = g.Depths(), g.GoalDistances(), slices.Collect(g.Links())
	return g, nil
}

func (t *typed[S]) showShortest(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	if err := t.obstacle(limits); err != nil {
		return nil, err
	}
	graph, states, err := stategraph.ShortestPaths(ctx, t.Space, limits)
	if err != nil {
		return nil, t.translate(err, limits)
	}
	g := t.wrap(graph, states, ShortestView)
	g.Caption = fmt.Sprintf("The %s on the %s solutions; the rest are left out", t.counted(g.Len()), g.Best())
	if g.Flow == Free {
		g.Flow = Rightwards
	}
	return g, t.measure(ctx, g, limits)
}

func (t *typed[S]) winning(ctx context.Context, whole *Graph, limits stategraph.Limits) (*Graph, error) {
	if whole.Solution == nil { // there is none, or no goal
		if _, err := t.inGraph(ctx, limits); err != nil {
			return nil, err
		}
	}
	graph, kept := whole.Subgraph(func(node int) bool { return whole.ToGoal[node] != stategraph.Unreachable })
	states := make([]S, len(kept))
	for i, node := range kept {
		states[i] = t.statesOf(whole)[node]
	}
	g := t.wrap(graph, states, WinningView)
	g.Caption = fmt.Sprintf("The %s that can still be won; %s that cannot are left out",
		t.counted(g.Len()), english.Number(whole.Len()-g.Len()))
	return g, t.measure(ctx, g, limits)
}

func (t *typed[S]) showNear(ctx context.Context, view View, limits stategraph.Limits) (*Graph, error) {
	var path stategraph.Path[S]
	centres, centre := t.Space.Starts, "the start"
	switch {
	case view.Centre != "":
		s, err := t.find(ctx, view.Centre, limits)
		if err != nil {
			return nil, err
		}
		centres, centre = []S{s}, t.Label(s)
	case t.Space.HasGoal():
		var err error
		if path, err = t.inGraph(ctx, limits); err == nil {
			centres, centre = path.States, "the solution"
		} else if !isUnsolvable(err) {
			return nil, err
		}
	case len(centres) != 1:
		return nil, fmt.Errorf("a near view of this graph needs a %s for its centre", t.Noun)
	}
	graph, states, err := stategraph.Around(ctx, t.at(centres...).Space, view.Radius, limits)
	if err != nil {
		return nil, err
	}
	g := t.wrap(graph, states, NearView)
	g.Caption = fmt.Sprintf("The %s within %s of %s; any farther are left out",
		t.counted(g.Len()), english.Count(view.Radius, "move"), centre)
	if g.Depth = g.Depths(); t.Stage == nil && !g.IsGame() {
		g.Flow = Free
	}
	t.trace(g, path)
	return g, nil
}

// find returns the state with the given label.
func (t *typed[S]) find(ctx context.Context, label string, limits stategraph.Limits) (s S, err error) {
	if t.Parse != nil {
		return t.Parse(label)
	}
	search := t.Space
	search.Goal, search.Goals = func(s S) bool { return t.Label(s) == label }, nil
	search.Kind, search.Cost, search.Penalty, search.Estimate, search.Canonical = stategraph.Directed, nil, nil, nil, nil
	path, err := stategraph.Solve(ctx, search, limits)
	if err == nil {
		return path.States[len(path.Moves)], nil
	}
	if !isUnsolvable(t.translate(err, limits)) {
		return s, err
	}
	_, states, _ := stategraph.Explore(ctx, search, limits) // no larger than the search just made
	labels := make([]string, len(states))
	for i, s := range states {
		labels[i] = t.Label(s)
	}
	return s, suggest.Unknown(t.Noun, label, labels)
}

// measure finds the distances and the solution in a graph that holds all its shortest routes.
func (t *typed[S]) measure(ctx context.Context, g *Graph, limits stategraph.Limits) error {
	if g.Depth = g.Depths(); !g.HasGoal {
		return nil
	}
	g.ToGoal = g.GoalDistances()
	if !slices.ContainsFunc(g.ToGoal[:g.Starts()], func(d int) bool { return d != stategraph.Unreachable }) {
		g.Caption += "; there is no solution"
		return nil
	}
	path, err := t.inGraph(ctx, limits)
	t.trace(g, path)
	return err
}

// trace marks a path as the graph's solution.
func (t *typed[S]) trace(g *Graph, path stategraph.Path[S]) {
	if len(path.Moves) == 0 {
		return
	}
	states := t.statesOf(g)
	same := func(a, b S) bool { return a == b || t.reduced && t.Space.Canonical(a) == t.Space.Canonical(b) }
	node := slices.IndexFunc(states, func(s S) bool { return same(s, path.States[0]) })
	for i, move := range path.Moves {
		for arc := range g.Arcs(node) {
			if same(states[arc.To], path.States[i+1]) && (t.reduced || arc.Move == move) {
				g.Solution, node = append(g.Solution, arc), arc.To
				break
			}
		}
	}
}

func (t *typed[S]) statesOf(g *Graph) []S { return g.nodes.(typedNodes[S]).states }

func (t *typed[S]) counted(states int) string {
	if t.reduced {
		return english.Count(states, t.Noun) + " up to symmetry"
	}
	return english.Count(states, t.Noun)
}
