package script

import (
	"fmt"
	"math"

	"go.starlark.net/starlark"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles/internal/alike"
	"example.com/wend/puzzles/script/internal/arena"
	"example.com/wend/puzzles/script/internal/codec"
	"example.com/wend/stategraph"
)

// Equal values are one state, which comes back in the start's form. So a script that makes
// 4.0, or a dict in another order, may be handed an altered value. That is sound only if it
// does the same with both. Where it does not, its states are kept exactly as it makes them.

// needsExactStates searches the first values that a script makes, as it makes them. It reports whether the script
// treats one differently once it is altered, or else makes few and no two equal, so that altering them gains nothing.
func (s *script) needsExactStates(start codec.Code, stepsPerCall int64) bool {
	const mostValues, mostUnaltered, mostSteps, mostInterpreted = 5000, 200, 1 << 24, 1 << 22
	probe := s.silentCopy()
	whole, sp := runner[string]{script: probe}, probe.unchecked()
	values, seen, states := []string{start.Text()}, map[string]bool{start.Text(): true}, map[string]bool{start.Text(): true}
	merged, altered := whole.mergingEquals(sp), false
	for i := 0; i < len(values); i++ {
		if i == mostValues || i == mostUnaltered && !altered || int64(i)*stepsPerCall > mostSteps || probe.slowSteps.Load() > mostInterpreted {
			return false
		}
		for _, made := range sp.Next(nil, values[i]) {
			state := whole.stateOf(made)
			differs := state != made && (costsDiffer(sp, values[i], made, state) || !seen[made] && alike.Difference(merged, whole.stateOf, made, state) != "")
			if failed := probe.failure() != nil; failed || differs { // the searches will tell of a failure, if they come to it
				return !failed
			}
			if !seen[made] {
				seen[made], states[state], values, altered = true, true, append(values, made), altered || state != made
			}
		}
	}
	return altered && len(states) == len(values)
}

// mergingEquals returns a space of exact values in which nameless moves to equal ones are one move, as they are between states.
func (r runner[S]) mergingEquals(sp stategraph.Space[S]) stategraph.Space[S] {
	next, cost := sp.Next, sp.Cost
	isNameless := func(from S) bool { return r.moveName(stategraph.Transition[S]{From: from}) == "" }
	sp.Next = func(dst []S, from S) []S {
		made := next(nil, from)
		if isNameless(from) {
			made = r.distinct(each.Of(made, r.stateOf))
		}
		return append(dst, made...)
	}
	if !r.isWeighted {
		return sp
	}
	sp.Cost = func(m stategraph.Transition[S]) float64 { // merging has changed the moves' indices
		if !isNameless(m.From) {
			return cost(m)
		}
		least := math.Inf(1)
		for i, made := range next(nil, m.From) {
			if r.stateOf(made) == m.To {
				least = min(least, cost(stategraph.Transition[S]{From: m.From, To: made, Index: i}))
			}
		}
		return least
	}
	return sp
}

// silentCopy returns the script with exact states, no output, and failures of its own.
func (s *script) silentCopy() *script {
	probe := &script{
		interpreter: s.interpreter, program: s.program, users: s.users, moves: s.moves, isGame: s.isGame, isWeighted: s.isWeighted,
		start: s.start, form: s.form, nesting: s.nesting, isExact: true,
	}
	probe.print, probe.tell, probe.maxSteps = func(*starlark.Thread, string) {}, func(string) {}, min(s.maxSteps, sampleSteps)
	return probe
}

// unchecked returns the script's space over whole codes, whose Next does not call checkAltered.
func (s *script) unchecked() stategraph.Space[string] {
	s.once.Do(func() {
		whole := runner[string]{script: s}
		rules, _ := whole.rules() // any fault in them is reported when the puzzle is made
		s.wholeSpace = rules.Space
		s.wholeSpace.Next = func(dst []string, from string) []string { return whole.successors(dst, from, nil) }
	})
	return s.wholeSpace
}

// stateOf returns the state that stands for a value and all that equal it.
func (r runner[S]) stateOf(made S) (state S) {
	r.inspect(made, func(w *worker, v arena.Value) { state = codec.StateOf[S](&r.store, w.Encode(v)) })
	return state
}

func costsDiffer(sp stategraph.Space[string], from, made, state string) bool {
	return sp.Cost != nil && sp.Cost(stategraph.Transition[string]{From: from, To: made}) != sp.Cost(stategraph.Transition[string]{From: from, To: state})
}

// checkAltered fails the script if it treats a value that it made otherwise than the state that it will get back. Both ends of the move are whole codes.
func (s *script) checkAltered(from, made string) {
	whole, sp := runner[string]{script: s}, s.unchecked()
	state := whole.stateOf(made)
	difference := alike.Difference(sp, func(s string) string { return s }, made, state)
	if difference == "" && costsDiffer(sp, from, made, state) {
		difference = "the move to them has two costs"
	}
	if difference != "" {
		whole.refute(made, fmt.Errorf("%s: %s and %s are equal, and so one state, but %s: keep an order in a list, and a number in one type",
			s.name, whole.quote(made), whole.quote(state), difference))
	}
}

// checkBooleans fails if two samples are one state in Python, and two in Starlark.
func checkBooleans(w *worker, samples []arena.Value) error {
	first := map[string]arena.Value{}
	for _, v := range samples {
		outline := string(w.Outline(v))
		other, met := first[outline]
		if !met {
			first[outline] = v
			continue
		}
		var d typeDifference
		if x, y := w.Export(other), w.Export(v); d.isAll(x, y, codec.DeepestState+1) && d.boolean {
			return fmt.Errorf("two states are nearly the same, but %w", booleanSlip(x, y))
		}
	}
	return nil
}
