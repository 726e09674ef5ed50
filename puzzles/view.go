package puzzles

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/wend/internal/each"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A View chooses the part of a state graph to show. The zero View is the
// puzzle's usual one, cut down if need be until it can be read as a picture.
type View struct {
	// Kind may be left to follow from the other fields.
	Kind ViewKind
	Use  Use

	// Radius is how many moves a NearView reaches, if not the puzzle's usual
	// number. Centre is the label of the state that it surrounds, if not the solution.
	Radius int
	Centre string
	// Backward shows what leads to the Centre, and not what it leads to.
	Backward bool

	// Method shows a textbook search: as its tree, or else on a WholeView.
	Method stategraph.Method
	// Steps and Depth, if not 0, cut a search short after so many states are taken, or below that level.
	Steps, Depth int

	// Group says what a GroupsView goes by: one of the puzzle's Attributes,
	// or else a regular expression whose captures in a label name the group.
	Group string

	// Color says what colour shows: one of the puzzle's Attributes, or else "distance", "to-goal",
	// "winnable", "chance" and "expected" (of random play), "component" (a strong one) or "community", which is found from the Seed.
	Color string
	Seed  uint64
	// Highlight picks out states. Each is "bottlenecks", a state, or a regular expression for labels.
	Highlight []string
	// Attempt is a route to draw beside a shortest one: a start, and the state after each move.
	Attempt []State
}

// Use says what a view is wanted for. It decides how much of a large graph is shown.
type Use struct {
	// Still wants only a still picture, in which a machine with nested states may be drawn as it is written.
	Still bool
	// Export wants the graph for another program, and so of any size.
	Export bool
	// Animation needs no graph round a puzzle's solution.
	Animation bool
	// OwnLayout says that the caller has chosen how to draw an imported graph, which is then not cut down.
	OwnLayout bool
}

// A ViewKind is a way of choosing states.
type ViewKind string

// The kinds of view.
const (
	LegibleView  ViewKind = ""         // the whole graph, or a smaller view if that would be a blot
	WholeView    ViewKind = "all"      // every state
	SolutionView ViewKind = "solution" // one shortest solution
	ShortestView ViewKind = "shortest" // all the shortest solutions
	NearView     ViewKind = "near"     // the states near the solution, or near one state
	WinningView  ViewKind = "winning"  // the states that can still be won
	LayersView   ViewKind = "layers"   // one node for each distance from the start
	SearchView   ViewKind = "search"   // the tree of a search: without a Method, depth first as far as its first solution
	BoardView    ViewKind = "board"    // the puzzle's own picture of its answer, if it has one
	StateView    ViewKind = "state"    // one state alone: the Centre, or else the start
	OutlineView  ViewKind = "outline"  // one node for the states that are equally far from the start and hang together
	GroupsView   ViewKind = "groups"   // one node for each group of states

	// These cannot be asked for by name.
	BackwardView   ViewKind = "backward"   // what [View.Backward] gives
	AttemptView    ViewKind = "attempt"    // the [View.Attempt] beside a shortest solution
	StatechartView ViewKind = "statechart" // the LegibleView of a machine with nested states: as it is written
)

// ViewKinds lists the kinds that a [View] may name.
func ViewKinds() []ViewKind {
	return []ViewKind{WholeView, SolutionView, ShortestView, NearView, WinningView, LayersView, SearchView, BoardView, StateView, OutlineView, GroupsView}
}

// IsSummary reports whether each node of such a view stands for many states.
func (k ViewKind) IsSummary() bool { return k == LayersView || k == OutlineView || k == GroupsView }

// Origin completes the phrase "so many moves" for the depths in such a view.
func (k ViewKind) Origin() string {
	switch k {
	case NearView:
		return "away"
	case BackwardView:
		return "before it"
	default:
		return "from the start"
	}
}

func (v View) isMarked() bool { return v.Color != "" || v.Highlight != nil }

// Check reports fields that do not go together.
func (v View) Check() error {
	_, err := v.impliedKind()
	return err
}

// impliedKind returns the kind that the view names, or that its other fields need.
func (v View) impliedKind() (ViewKind, error) {
	if v.Kind != LegibleView {
		if err := suggest.Check("view", v.Kind, ViewKinds()); err != nil {
			return "", err
		}
	}
	for _, need := range []struct {
		applies bool
		what    string
		kinds   []ViewKind
	}{
		{v.Method != "", "method", []ViewKind{SearchView, WholeView}},
		{v.Method == "" && v.Steps+v.Depth > 0, "steps or depth", []ViewKind{SearchView}},
		{v.Radius > 0, "radius", []ViewKind{NearView}},
		{v.Centre != "", "centre", []ViewKind{NearView, StateView}},
		{v.Group != "", "groups", []ViewKind{GroupsView}},
	} {
		if !need.applies {
			continue
		}
		if v.Kind = cmp.Or(v.Kind, need.kinds[0]); !slices.Contains(need.kinds, v.Kind) {
			options := each.Of(need.kinds, func(k ViewKind) string { return "view " + string(k) })
			return "", note.Hint(note.Either(options...), fmt.Errorf("the view %q takes no %s", v.Kind, need.what))
		}
	}
	switch {
	case !v.Backward:
		return v.Kind, nil
	case v.Kind != NearView || v.Centre == "":
		return "", note.Hint("around STATE", errors.New("looking backward needs a near view, and a state to look back from"))
	}
	return BackwardView, nil
}

// KindOf decides which kind of view [Puzzle.Show] builds. Only a LegibleView depends further on the graph's size.
func (p *Puzzle) KindOf(v View) (ViewKind, error) { return v.kindFor(p.Describe()) }

func (v View) kindFor(puzzle Description) (ViewKind, error) {
	kind, err := v.impliedKind()
	anySize := v.Use.Export || v.Use.OwnLayout && puzzle.Imported
	switch {
	case err != nil, kind != LegibleView && (kind != BoardView || puzzle.usualView != BoardView):
		return kind, err
	case v.Attempt != nil:
		return AttemptView, nil
	case kind == BoardView && !v.isMarked():
		return BoardView, nil
	case !anySize && v.Use.Animation && !puzzle.Imported && (puzzle.HasGoal || puzzle.IsGame()):
		return SolutionView, nil
	case puzzle.usualView == BoardView && (anySize || v.isMarked()): // a poster has no states to export or mark
	case puzzle.usualView != LegibleView:
		return puzzle.usualView, nil
	}
	if anySize {
		return WholeView, nil
	}
	return LegibleView, nil
}

// Graph builds the puzzle's whole graph, with nothing solved or marked.
func (p *Puzzle) Graph(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	return p.engine.explore(ctx, limits)
}

// Show builds the part of the graph that a view chooses, with a solution marked.
func (p *Puzzle) Show(ctx context.Context, view View, limits stategraph.Limits) (*Graph, error) {
	return p.engine.show(ctx, view, limits)
}
