package stategraph

import (
	"context"
	"errors"
	"slices"
)

// A PropertyKind says what a [Property] claims of the states that pass its test.
type PropertyKind int

const (
	// Never claims that play reaches no such state.
	Never PropertyKind = iota
	// NeverStuck claims that each such state that play reaches has a move that changes it.
	NeverStuck
	// Possible claims that every state that play reaches leads to such a state.
	Possible
	// Eventually claims that every run comes to such a state. A run goes on for as long as there is a move.
	Eventually
)

// A Property is a claim about all the runs of a space.
type Property[S comparable] struct {
	Kind PropertyKind
	Test func(s S) bool
	// Trigger, if set, makes Eventually a claim about what follows each state that passes it, that state included.
	Trigger func(s S) bool
}

// isSafety reports whether one state can violate the property, so that it needs no graph.
func (p Property[S]) isSafety() bool { return p.Kind == Never || p.Kind == NeverStuck }

// A Specification is some properties, and the runs that they are claimed of.
type Specification[S comparable] struct {
	Properties []Property[S]
	// Processes, if set, asks for weak fairness. It numbers the processes
	// that a move belongs to. Runs are left out in which a process is able to move for ever and
	// never does. It is called from one goroutine.
	Processes func(m Transition[S]) []int
	// Scope, if set, picks out the states at which a counterexample may end or loop. No move may lead out of it.
	Scope func(s S) bool
}

// An Outcome is what is known of a property.
type Outcome int

// The outcomes.
const (
	Undecided Outcome = iota
	Holds
	Violated
)

// A Verdict is the outcome for one property.
type Verdict[S comparable] struct {
	Outcome Outcome
	// Vacuous says that the property holds only because its Trigger never arises.
	Vacuous bool
	// Counterexample violates the property. It is a shortest one or, if it loops, has a shortest way to a loop.
	Counterexample Path[S]
	// Loop is the index of the state that the last repeats, or -1 if there is no loop.
	Loop int
	// Triggered is the index of the state from which Eventually goes unmet.
	Triggered int
}

// Verify gives a verdict on each property, and the number of states that it met. It uses only a space's Starts,
// Next, Cost and Err, and lengths are in moves. With an error, the verdicts that were reached before it still stand.
//
// Never and NeverStuck are tested as one breadth-first search meets the states, so a violation is
// found even in an endless space. The other kinds need the whole graph, and time linear in its size.
func Verify[S comparable](ctx context.Context, sp Space[S], spec Specification[S], limits Limits) ([]Verdict[S], int, error) {
	v := &verifier[S]{
		Specification: spec, space: &sp, tree: newTree(sp.Starts, sp.Next, nil, newMeter(ctx, &sp, limits)),
		verdicts: make([]Verdict[S], len(spec.Properties)), testers: workerPool{workers: limits.workers()},
	}
	if v.Scope == nil {
		v.Scope = func(S) bool { return true }
	}
	if slices.ContainsFunc(v.Properties, func(p Property[S]) bool { return !p.isSafety() }) {
		v.graph = &Digraph{out: adjacency{offsets: []int32{0}}, starts: v.len()}
	}
	err := v.search()
	if err == nil {
		err = v.conclude()
	}
	return v.verdicts, v.len(), sp.failure(err)
}

// A verifier is a breadth-first search that tests the states that it meets.
type verifier[S comparable] struct {
	Specification[S]
	*tree[S]
	space    *Space[S]
	verdicts []Verdict[S]
	graph    *Digraph // nil unless a property needs it

	testers workerPool
	tested  int     // states
	stuck   []int32 // those of the last batch that no move changes
}

// search goes on until every state is expanded, or every property is violated.
func (v *verifier[S]) search() error {
	visit := v.visit
	var limit error
	for {
		if err := v.testNewStates(); err != nil {
			return err
		}
		if !slices.ContainsFunc(v.verdicts, func(verdict Verdict[S]) bool { return verdict.Outcome == Undecided }) {
			return nil
		}
		if limit != nil || v.expanded == v.len() {
			return limit
		}
		if limit = v.expand(v.len(), visit); limit != nil && !errors.Is(limit, ErrLimit) {
			return limit
		}
	}
}

func (v *verifier[S]) visit(from int32, _ []S, ids []int32) error {
	v.setParents(from)
	if isStuck(from, ids) {
		v.stuck = append(v.stuck, from)
	}
	bytes := v.bytes()
	if g := v.graph; g != nil {
		if g.out.targets = append(withRoom(g.out.targets, len(ids)), ids...); len(g.out.targets) > maxIDs {
			return &LimitError{Limit: int64(from), Need: int64(v.len())}
		}
		g.out.offsets = extend(g.out.offsets, int32(len(g.out.targets)))
		const analysisPerMove, analysisPerState = 4, 48 // bytes that the work on the graph will take
		bytes += int64(4*cap(g.out.targets) + analysisPerMove*len(g.out.targets) + analysisPerState*v.len())
	}
	return v.meter.hold(v.len(), bytes)
}

func isStuck(node int32, next []int32) bool {
	return !slices.ContainsFunc(next, func(to int32) bool { return to != node })
}

// testNewStates looks for violations among the states that the last batch met, or found to be stuck.
func (v *verifier[S]) testNewStates() error {
	for i, p := range v.Properties {
		if !p.isSafety() || v.verdicts[i].Outcome != Undecided {
			continue
		}
		violates := func(id int32) bool { return v.Scope(v.state(id)) && p.Test(v.state(id)) }
		first := int32(-1)
		if p.Kind == Never {
			first = v.firstNew(violates)
		} else if at := slices.IndexFunc(v.stuck, violates); at >= 0 {
			first = v.stuck[at]
		}
		if err := v.meter.poll(); err != nil { // a test that failed has no answer
			return err
		}
		if first >= 0 {
			if err := v.refute(i, lasso{from: first, loop: -1}); err != nil {
				return err
			}
		}
	}
	v.tested, v.stuck = v.len(), v.stuck[:0]
	return nil
}

// firstNew returns the first untested state that passes a test, or -1. It tests them all, so that it tests the same on every run.
func (v *verifier[S]) firstNew(test func(id int32) bool) int32 {
	fresh := v.len() - v.tested
	firsts := slices.Repeat([]int{fresh}, v.testers.parts(fresh))
	v.testers.share(fresh, len(firsts), func(part, begin, end int) {
		for i := begin; i < end && !v.meter.cancelled(); i++ {
			if test(int32(v.tested + i)) {
				firsts[part] = min(firsts[part], i)
			}
		}
	})
	if first := slices.Min(firsts); first < fresh {
		return int32(v.tested + first)
	}
	return -1
}

// conclude decides the properties that the search has left open, which it has if it was finished.
func (v *verifier[S]) conclude() (err error) {
	if v.graph != nil {
		v.graph.goal = make([]bool, v.len())
	}
	for i, p := range v.Properties {
		if p.isSafety() && v.verdicts[i].Outcome == Undecided {
			v.verdicts[i].Outcome = Holds
		}
	}
	for i := 0; i < len(v.Properties) && err == nil; i++ {
		switch v.Properties[i].Kind {
		case Possible:
			err = v.decidePossible(i)
		case Eventually:
			err = v.decideEventually(i)
		}
	}
	return err
}

// mark returns which states pass a test.
func (v *verifier[S]) mark(test func(S) bool) ([]bool, error) {
	marks := make([]bool, v.len())
	for done := 0; done < len(marks); done += pageSize {
		states := v.states.run(done, done+pageSize)
		v.testers.share(len(states), v.testers.parts(len(states)), func(_, begin, end int) {
			for i := begin; i < end && !v.meter.cancelled(); i++ {
				marks[done+i] = test(states[i])
			}
		})
		if err := v.meter.poll(); err != nil {
			return nil, err
		}
	}
	return marks, nil
}

func (v *verifier[S]) decidePossible(i int) error {
	passes, err := v.mark(v.Properties[i].Test)
	if err != nil {
		return err
	}
	for node, distance := range v.graph.Distances(v.graph.where(func(node int) bool { return passes[node] }), Backward) {
		if distance == Unreachable && v.Scope(v.state(int32(node))) {
			return v.refute(i, lasso{from: int32(node), loop: -1})
		}
	}
	v.verdicts[i].Outcome = Holds
	return nil
}

// A lasso is a counterexample in the graph: the tree's way to a node, and then some arcs.
type lasso struct {
	from int32
	arcs []Arc
	loop int // the first of the arcs that are repeated, or -1
}

func (v *verifier[S]) refute(i int, l lasso) error {
	route := v.ancestry(v.state(l.from))
	slices.Reverse(route)
	path, ok := v.space.Follow(route)
	if !ok {
		return errBadRules
	}
	verdict := Verdict[S]{Outcome: Violated, Loop: -1, Triggered: len(path.Moves)}
	if l.loop >= 0 {
		verdict.Loop = len(path.Moves) + l.loop
	}
	for _, arc := range l.arcs {
		m := v.transition(arc)
		path.States, path.Moves, path.Cost = append(path.States, m.To), append(path.Moves, m.Index), path.Cost+v.space.cost(m)
	}
	verdict.Counterexample = path
	v.verdicts[i] = verdict
	return nil
}

func (v *verifier[S]) transition(arc Arc) Transition[S] {
	return Transition[S]{From: v.state(int32(arc.From)), To: v.state(int32(arc.To)), Index: arc.Move}
}
