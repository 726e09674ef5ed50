package puzzles

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/internal/trace"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A Lesson asks for a search as the textbooks give it.
type Lesson struct {
	Method stategraph.Method
	// Depth, if not 0, is how many moves to look ahead in a game.
	Depth int
	// Steps is how many of the first steps to record in full.
	Steps int
	// Taken, if set, is told of every state as it is taken.
	Taken func(State)
}

// Findings is what a textbook search did.
type Findings struct {
	// Name is the method's name in words, and Heuristic that of its estimate, if it has one.
	Name, Heuristic string
	// Solution is the route that it found or, in a game, its line of best play. If
	// there is none, Unsolvable says why.
	Solution   *Solution
	Unsolvable *UnsolvableError
	// Least is the cost of a best solution, or NaN if that would take too long to find.
	Least float64
	// Taken counts the states taken or, in a game, visited. Widest is the most that were in the frontier.
	Taken, Widest int
	// Leaves counts the endings of a game that were visited, and Value is the game's.
	Leaves int
	Value  float64
	// Steps holds the first steps and, if there were more and it is no game, the last.
	Steps []Step
}

// IsBest reports whether the route found is known to be a best one.
func (f *Findings) IsBest() bool {
	const rounding = 1e-14
	return f.Solution != nil && f.Solution.Cost <= f.Least*(1+rounding*float64(f.Solution.Len))
}

// A Step is the taking of one state.
type Step struct {
	Entry
	// Number counts from 1, and Bound is that of IDA*'s round.
	Number int
	Bound  float64
	// Frontier holds the first of the Waiting entries afterwards, in the order in which they would be taken.
	Frontier []Entry
	Waiting  int

	// These are for a game: the state's level, its window on entry, its backed-up value, and how many of its moves were pruned.
	Depth              int
	Alpha, Beta, Value float64
	Pruned             int
	// AtLeast and AtMost say that pruning, here or below, has left the value only a bound.
	AtLeast, AtMost bool
}

// An Entry is a state in a search, with its cost so far and its estimate.
type Entry struct {
	State State
	G, H  float64
	// Backward says that it was reached from a goal.
	Backward bool
}

// Search searches by a textbook's method, which is far slower than [Puzzle.Solve].
func (p *Puzzle) Search(ctx context.Context, l Lesson, limits stategraph.Limits) (*Findings, error) {
	return p.engine.search(ctx, l, limits)
}

// Heuristic returns the estimate that the textbook searches go by, and its name, or else nil.
func (p *Puzzle) Heuristic() (name string, of func(State) float64) { return p.engine.heuristic() }

func (t typed[S]) heuristic() (string, func(State) float64) {
	estimate := t.plan("").EstimateFor(t.space)
	if t.game != nil || !t.space.HasGoal() || estimate == nil {
		return "", nil
	}
	return cmp.Or(t.Heuristic.Name, "the puzzle's estimate"), func(s State) float64 { return estimate(s.(state[S]).value) }
}

func (t typed[S]) plan(method stategraph.Method) stategraph.Plan[S] {
	plan := stategraph.Plan[S]{Method: method, Estimate: t.Heuristic.Of}
	if t.game != nil {
		plan.Depth = t.game.Depth
	}
	return plan
}

func (t typed[S]) search(ctx context.Context, l Lesson, limits stategraph.Limits) (*Findings, error) {
	plan := t.plan(l.Method)
	plan.Depth = cmp.Or(l.Depth, plan.Depth)
	f, table := &Findings{Name: methodName(l.Method), Least: math.NaN()}, trace.NewTable(l.Steps, t.space.Game)
	for e, err := range stategraph.Search(ctx, t.space, plan, limits) {
		switch u, unsolvable := errors.AsType[*UnsolvableError](t.translate(err, limits)); {
		case unsolvable:
			f.Unsolvable = u
		case err != nil:
			return nil, err
		case e.Kind == stategraph.Found:
			f.Solution, f.Value = t.solution(e.Route), e.Value
		case e.Kind == stategraph.Taken && l.Taken != nil:
			l.Taken(t.state(e.State))
		}
		table.Note(e)
	}
	f.Taken, f.Widest, f.Leaves, f.Steps = table.Taken, table.Widest, table.Leaves, each.Of(table.Rows, t.step)
	if l.Method.IsInformed() {
		f.Heuristic = cmp.Or(t.Heuristic.Name, "the estimate")
		t.doubtEstimate(ctx, limits)
	}
	if f.Solution != nil && t.game == nil {
		f.Least = t.leastCost(ctx, l.Method, f.Solution.Cost, limits)
	}
	return f, context.Cause(ctx)
}

func (t typed[S]) step(row trace.Row[S]) Step {
	entry := func(e stategraph.Event[S]) Entry { return Entry{t.state(e.State), e.G, e.H, e.Backward} }
	return Step{
		Entry: entry(row.Event), Number: row.Number, Bound: row.Bound, Frontier: each.Of(row.Frontier, entry), Waiting: row.Waiting,
		Depth: row.Depth, Alpha: row.Alpha, Beta: row.Beta, Value: row.Value, Pruned: row.Pruned,
		AtLeast: row.Doubt > 0, AtMost: row.Doubt < 0,
	}
}

// leastCost returns the cost of a best solution, given that of one which a method found, or NaN.
func (t typed[S]) leastCost(ctx context.Context, method stategraph.Method, found float64, limits stategraph.Limits) float64 {
	const effort = 20_000_000
	switch {
	case method == stategraph.UCS, method == stategraph.Bidirectional,
		t.space.Cost == nil && (method == stategraph.BFS || t.space.Kind == stategraph.Graded):
		return found
	case t.Heuristic.Of == nil: // so the space's estimate is the one on trial
		t.space.Estimate, t.space.CostEstimate = nil, nil
	}
	best, err := t.shortest(ctx, limits.Within(effort))
	if err != nil {
		return math.NaN()
	}
	return best.Cost
}

// doubtEstimate names the state whose estimate is the farthest above the truth, if the graph is small enough to tell.
func (t typed[S]) doubtEstimate(ctx context.Context, limits stategraph.Limits) {
	const mostChecked, rounding = 200_000, 1 + 1e-9
	g, states, err := stategraph.Explore(ctx, t.space, limits.Within(mostChecked))
	if err != nil {
		return
	}
	costs, _ := g.GoalCosts(ctx) // a context that has ended is reported later
	estimate, count, worst, excess := t.plan("").EstimateFor(t.space), 0, 0, 0.0
	for node, cost := range costs {
		if h := estimate(states[node]); h > cost*rounding {
			count++
			if h-cost > excess {
				worst, excess = node, h-cost
			}
		}
	}
	if count == 0 {
		return
	}
	text := fmt.Sprintf("the estimate is too high at %s: it says %.10g where the truth is %.10g, so the route found may not be a best one",
		english.Shorten(english.OneLine(t.Text(states[worst]))), estimate(states[worst]), costs[worst])
	if count > 1 {
		text += "; so it is at " + english.Count(count-1, "other "+t.Noun)
	}
	note.Tell(ctx, note.Note{Text: text})
}
