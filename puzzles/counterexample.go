package puzzles

import (
	"context"
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A Counterexample is a route that violates a property. Its states are numbered from 0, as steps.
type Counterexample struct {
	*Solution
	Property Property
	// Loop is the step whose state the last repeats, so that the moves after it may go on for ever. It is -1 if there is no loop.
	Loop int
	// Violation is the last step or, for Eventually, the one from which the condition is awaited in vain.
	Violation int
	// Starved names the moves that could be made at every step of the loop and never are.
	Starved []string

	graph func(ctx context.Context) (*Graph, error)
}

func (t typed[S]) counterexample(c claim[S], found stategraph.Verdict[S]) *Counterexample {
	x := &Counterexample{Solution: t.solution(found.Counterexample), Property: c.Property, Loop: found.Loop, Violation: found.Triggered}
	x.remarks = func(context.Context) []Fact { return nil }
	if x.Loop >= 0 {
		var loop []Move
		for n := x.Loop + 1; n <= x.Len; n++ {
			loop = append(loop, x.Move(n))
		}
		x.Starved = starved(loop, func(m Move) []string { return []string{m.String()} })
	}
	x.graph = func(ctx context.Context) (*Graph, error) { return t.counterexampleGraph(ctx, x, found.Counterexample) }
	return x
}

// describe completes the word "violated".
func (x *Counterexample) describe() string {
	after := "after " + english.Count(x.Len, "move")
	switch {
	case x.Loop == 0:
		return "by a loop of " + english.Count(x.Len, "move") + " from the start"
	case x.Loop > 0:
		return fmt.Sprintf("by %s and then a loop of %s", english.Count(x.Loop, "move"), english.Number(x.Len-x.Loop))
	case x.Property.Kind == Eventually:
		return "by a run that ends " + after
	case x.Len == 0:
		return "at the start"
	}
	return after
}

// fault says what is wrong at the step of the Violation, as in "inside cannot be reached".
func (x *Counterexample) fault() string {
	trigger, response := x.Property.sides()
	trigger, response = english.OneLine(trigger), english.OneLine(response)
	switch kind := x.Property.Kind; {
	case kind == Never && response == DeadEndCondition:
		return "a dead end"
	case kind == Never:
		return response + " holds"
	case kind == Always:
		return response + " does not hold"
	case kind == Possible:
		return response + " cannot be reached"
	case trigger == "":
		return response + " never comes"
	}
	return trigger + " holds, and " + response + " never comes"
}

// Marks returns what is to be said at a step: that it is the violation, or where the loop or the run begins or ends.
func (x *Counterexample) Marks(step int) (marks []string) {
	if step == x.Violation {
		marks = append(marks, "violated here: "+x.fault())
	}
	switch {
	case step == x.Loop:
		marks = append(marks, "the loop begins here")
	case step == x.Len && x.Loop >= 0:
		marks = append(marks, fmt.Sprintf("this is step %d again, and so on for ever", x.Loop))
	case step == x.Len && x.Property.Kind == Eventually:
		marks = append(marks, "the run ends here")
	}
	return marks
}

// Unfairness returns a note on the moves that were starved, or an empty one if none were.
func (x *Counterexample) Unfairness() note.Note {
	const mostNamed = 6
	if len(x.Starved) == 0 {
		return note.Note{}
	}
	names := make([]string, len(x.Starved))
	for i, name := range x.Starved {
		names[i] = english.Excerpt(english.OneLine(name))
	}
	return note.Note{Text: "The loop is unfair: it starves " + english.Some(names, mostNamed) + ", which could be made at every step of it", Option: "fair REGEXP"}
}

// Graph returns the route, with its loop as a loop and the violation picked out.
func (x *Counterexample) Graph(ctx context.Context) (*Graph, error) { return x.graph(ctx) }

func (t typed[S]) counterexampleGraph(ctx context.Context, x *Counterexample, path stategraph.Path[S]) (*Graph, error) {
	r := t.aimless()
	if t.game != nil || t.space.HasGoal() { // so that no goal is drawn as a dead end
		r.Space.Goal = t.isGoal
	}
	r.Space.Starts, r.Space.Size, r.Space.Fold = path.States[:1], 0, nil
	t = t.derive(r)
	made := map[stategraph.Transition[S]]bool{}
	for i := range path.Moves {
		made[path.Move(i)] = true
	}
	digraph, states, err := stategraph.Restrict(ctx, t.space, func(m stategraph.Transition[S]) bool { return made[m] }, stategraph.Limits{})
	if err != nil {
		return nil, err
	}
	g := t.newGraph(SolutionView, digraph, states)
	g.Title = t.heading()
	if len(states) > len(path.Moves) {
		g.Depth = g.Depths()
	} else { // it comes back to a state, so it is no chain, and a distance would say nothing
		g.View = WholeView
	}
	viewer[S]{typed: t}.markRoute(g, path)
	g.RouteName = "a counterexample: " + english.Count(x.Len, "move")
	if x.Loop == 0 {
		g.RouteName += " for ever"
	} else if x.Loop > 0 {
		g.RouteName = fmt.Sprintf("a counterexample: %s, then %s for ever", english.Count(x.Loop, "move"), english.Number(x.Len-x.Loop))
	}
	g.Highlight = &Highlight{Name: "violated: " + x.fault(), Nodes: []int{slices.Index(states, path.States[x.Violation])}}
	g.Caption = fmt.Sprintf("“%s” is violated %s", x.Property, x.describe())
	return g, nil
}

// Confirm checks that a route violates a property, under the fairness of the puzzle's own specification.
// It returns why the route does not, or "" if it does. The route may loop back to any state that its last repeats.
func (p *Puzzle) Confirm(ctx context.Context, property Property, start State, moves []Move, limits stategraph.Limits) (objection string, err error) {
	return p.engine.confirm(ctx, property, start, moves, limits)
}

func (t typed[S]) confirm(ctx context.Context, p Property, start State, moves []Move, limits stategraph.Limits) (string, error) {
	c, err := t.claim(p)
	if err != nil {
		return "", err
	}
	states := []S{start.(state[S]).value}
	for _, m := range moves {
		states = append(states, m.To.(state[S]).value)
	}
	name := english.OneLine(c.condition.text)
	switch end := states[len(moves)]; {
	case t.waypoints > 0 && !t.isPastWaypoints(end):
		return "it does not pass the waypoints", nil
	case p.Kind == Never && !slices.ContainsFunc(states, c.condition.holds):
		return "it never comes to " + name, t.err()
	case p.Kind == Always && !slices.ContainsFunc(states, func(s S) bool { return !c.condition.holds(s) }):
		return name + " holds all along it", t.err()
	case p.Kind == Possible:
		onward := t.seeking(c.condition.holds)
		onward.Starts = []S{end}
		if _, err := stategraph.Solve(ctx, onward, limits); !isUnsolvable(err) {
			return name + " can be reached from its end", err
		}
	case p.Kind == Eventually:
		return t.confirmRun(c, states, moves)
	}
	return "", t.err()
}

func (t typed[S]) confirmRun(c claim[S], states []S, moves []Move) (objection string, err error) {
	since := len(states) // the first of the last steps at which the condition does not hold
	for since > 0 && !c.condition.holds(states[since-1]) {
		since--
	}
	if c.trigger.holds == nil && since > 0 || c.trigger.holds != nil && !slices.ContainsFunc(states[since:], c.trigger.holds) {
		return "it leaves nothing waiting for " + english.OneLine(c.condition.text), t.err()
	}
	end := states[len(moves)]
	if t.state(end).IsStuck() {
		return "", t.err()
	}
	loop := slices.Index(states[since:len(moves)], end) // the longest, which starves the least
	if loop < 0 {
		return "it neither ends nor loops", t.err()
	}
	spec, err := t.specification()
	if err == nil && !newScheduler(spec.Fair).isFair(moves[since+loop:]) {
		return "its loop is unfair", t.err()
	}
	return "", err
}
