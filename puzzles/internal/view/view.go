// Package view chooses the part of a state graph to show, and says what
// everything in it means. [Show] cuts a [Part] from a space, and [Depict]
// turns a part into a diagram.
package view

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/internal/game"
	"example.com/wend/stategraph"
)

// A Kind is a way of choosing states.
type Kind string

// The kinds, which package puzzles explains.
const (
	Legible  Kind = ""
	Usual    Kind = "usual"
	Whole    Kind = "all"
	Solution Kind = "solution"
	Shortest Kind = "shortest"
	Near     Kind = "near"
	Winning  Kind = "winning"
	Layers   Kind = "layers"
	Search   Kind = "search"
	Board    Kind = "board"
	State    Kind = "state"
	Causes   Kind = "backward"
	Outline  Kind = "outline"
	Groups   Kind = "groups"
)

// KeepsAllMoves reports whether such a view has every move between the states that it has.
func (k Kind) KeepsAllMoves() bool { return k != Solution && k != Shortest && k != Search }

// Merges reports whether each node of such a view stands for many states.
func (k Kind) Merges() bool { return k == Outline || k == Groups }

// A Request is for one view.
type Request struct {
	Kind Kind
	// Radius and Centre are for a Near or a Causes view, and Centre for a State view too.
	Radius int
	Centre string
	// Method is a textbook search, for a Search or a Whole view. Steps and Depth, if not 0, cut a search short.
	Method       stategraph.Method
	Steps, Depth int
	// Unvalued spares the work of valuing a game's states.
	Unvalued bool
	// Complete asks a Legible view to leave no state out, if an outline can show them all.
	Complete bool
}

// A Subject is what the views need of a puzzle. Its functions report that
// there is no solution with a [*stategraph.UnsolvableError].
type Subject[S comparable] struct {
	Space   stategraph.Space[S]
	Reduced bool
	Game    *game.Game[S] // nil unless it is one

	Noun   string
	Flow   diagram.Flow
	Placed bool // its states have positions of their own
	// Imported says that they come from an existing graph.
	Imported bool
	// Label is what a user types for a state, and Shown what a reader knows it by.
	Label, Shown func(S) string
	// Parse and Stage may be nil.
	Parse func(label string) (S, error)
	Stage func(S) (layer int, name string)

	// Plan says how a method is to search it, and Heuristic names the plan's estimate.
	Plan      func(stategraph.Method) stategraph.Plan[S]
	Heuristic string

	// Obstacle tells without a search, if it can, that there is no solution.
	Obstacle func() error
	// Solve returns a shortest solution, all of whose moves are the Space's.
	Solve func(context.Context, stategraph.Limits) (stategraph.Path[S], error)
}

// A Cut is a part of a state graph, whatever the type of its states.
type Cut struct {
	*stategraph.Graph
	Kind    Kind
	Caption string
	Flow    diagram.Flow

	Solution []stategraph.Arc
	// Depth and ToGoal may be nil.
	Depth, ToGoal []int
	// Summary is set only in a Layers view, whose nodes have no states.
	Summary []Layer
	game.Appraisal
	// Trace is set only in the view of a textbook search.
	Trace *Trace
	// Merger is set only in a view that merges states.
	Merger *Merger
	// Coloring and Highlight are set only if they were asked for.
	Coloring  *Coloring
	Highlight *Highlight
}

// A Part is a cut with its states, and the subject as the view has it.
type Part[S comparable] struct {
	Cut
	States []S
	// Arrivals, in a tree, holds the move that joins each node to its parent.
	Arrivals []stategraph.Move[S]
	Subject  Subject[S]
}

// A showing is a subject being looked at.
type showing[S comparable] struct {
	Subject[S]
	ctx    context.Context
	limits stategraph.Limits
}

// Show builds a view. It is for the caller to put a poster in the place of a Board
// view, and to merge the states of a kind that does so: here it gets the whole graph.
func Show[S comparable](ctx context.Context, subject Subject[S], r Request, limits stategraph.Limits) (*Part[S], error) {
	part, err := showing[S]{subject, ctx, limits}.cut(r)
	if err != nil || subject.Game == nil || r.Unvalued || part.Trace != nil || part.Kind == Layers || part.Kind == State || part.Kind.Merges() {
		return part, err
	}
	part.Appraisal, err = subject.Game.Appraise(ctx, part.Graph, part.States, limits)
	if depth := part.Appraisal.Depth; depth > 0 {
		part.Caption += fmt.Sprintf("; values are estimates that look at least %s ahead", english.Count(depth, "move"))
	}
	if part.Solution == nil && err == nil {
		part.Solution = part.MainLine(part.Graph)
	}
	return part, err
}

func (s showing[S]) cut(r Request) (*Part[S], error) {
	if r.Kind == Search && s.Game != nil {
		r.Method = cmp.Or(r.Method, stategraph.AlphaBeta)
	}
	switch {
	case r.Method != "" && r.Kind == Search:
		return s.tree(r)
	case r.Method != "" && r.Kind == Whole:
		return s.touched(r)
	case r.Method != "":
		return nil, fmt.Errorf("a method can be shown only in the views %s and %s", Search, Whole)
	}
	switch r.Kind {
	case Legible:
		return s.legible(r.Complete)
	case Usual, Whole:
		return s.whole()
	case Outline, Groups:
		whole, err := s.whole()
		if err == nil {
			whole.Kind = r.Kind
		}
		return whole, err
	case Causes:
		return s.causes(cmp.Or(r.Radius, 1), r.Centre)
	case Solution:
		return s.solution()
	case Shortest:
		return s.shortest()
	case Near:
		return s.near(cmp.Or(r.Radius, 1), r.Centre)
	case Winning:
		whole, err := s.whole()
		if err != nil {
			return nil, err
		}
		return s.winning(whole)
	case State:
		return s.state(r.Centre)
	case Layers:
		return s.layers()
	case Search:
		return s.search(r)
	}
	return nil, fmt.Errorf("unknown view %q", r.Kind)
}

// Explore returns the whole graph, with nothing measured or marked.
func Explore[S comparable](ctx context.Context, subject Subject[S], limits stategraph.Limits) (*Part[S], error) {
	graph, states, err := stategraph.Explore(ctx, subject.Space, limits)
	return subject.part(Whole, graph, states), err
}

func (s Subject[S]) part(kind Kind, graph *stategraph.Graph, states []S) *Part[S] {
	return &Part[S]{Cut: Cut{Graph: graph, Kind: kind, Flow: s.Flow}, States: states, Subject: s}
}

// from returns the space with other starts.
func (s Subject[S]) from(starts ...S) stategraph.Space[S] {
	s.Space.Starts, s.Space.Size, s.Space.Fold = starts, 0, nil
	return s.Space
}

// Key returns what tells a state's node from the others.
func (s Subject[S]) Key(state S) S {
	if s.Reduced {
		return s.Space.Canonical(state)
	}
	return state
}

// seeking returns a space whose goals are just the states that pass a test.
func (s Subject[S]) seeking(goal func(S) bool) stategraph.Space[S] {
	return stategraph.Space[S]{Starts: s.Space.Starts, Next: s.Space.Next, Others: s.Space.Others, Err: s.Space.Err, Kind: stategraph.Directed, Goal: goal}
}

func (s Subject[S]) name(state S) string { return english.Shorten(english.OneLine(s.Shown(state))) }

func (s Subject[S]) counted(states int) string {
	if s.Reduced {
		return english.Count(states, s.Noun) + " up to symmetry"
	}
	return english.Count(states, s.Noun)
}

// within returns the showing with its bound on states lowered.
func (s showing[S]) within(states int64) showing[S] {
	s.limits = s.limits.Within(states)
	return s
}

// measure finds the distances and the solution in a part that holds all its shortest routes.
func (s showing[S]) measure(p *Part[S]) (*Part[S], error) {
	p.Depth = p.Depths()
	if !s.Space.HasGoal() {
		return p, nil
	}
	p.ToGoal = p.GoalDistances()
	if !slices.ContainsFunc(p.ToGoal[:p.Starts()], func(d int) bool { return d != stategraph.Unreachable }) {
		p.Caption += "; there is no solution"
		return p, nil
	}
	path, err := s.Solve(s.ctx, s.limits)
	p.mark(path)
	return p, err
}

// mark makes a path the part's solution.
func (p *Part[S]) mark(path stategraph.Path[S]) {
	if len(path.Moves) == 0 {
		return
	}
	same := func(a, b S) bool { return p.Subject.Key(a) == p.Subject.Key(b) }
	node := slices.IndexFunc(p.States, func(s S) bool { return same(s, path.States[0]) })
	for i, move := range path.Moves {
		for arc := range p.Arcs(node) {
			if same(p.States[arc.To], path.States[i+1]) && (p.Subject.Reduced || arc.Move == move) {
				p.Solution, node = append(p.Solution, arc), arc.To
				break
			}
		}
	}
}

func isUnsolvable(err error) bool {
	_, ok := errors.AsType[*stategraph.UnsolvableError](err)
	return ok
}

func isLimit(err error) bool {
	_, ok := errors.AsType[*stategraph.LimitError](err)
	return ok
}
