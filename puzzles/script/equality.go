package script

import (
	"fmt"
	"slices"

	"example.com/wend/puzzles/internal/alike"
	"example.com/wend/puzzles/script/internal/arena"
	"example.com/wend/puzzles/script/internal/codec"
)

// Equal values are one state, which comes back in the start's form. So a script that makes
// 4.0, or a dict in another order, may be handed an altered value. That is sound only if it
// does the same with both. Where it does not, its states are kept exactly as it makes them.

// needsExactStates searches the values that a script makes, as it makes them. It reports whether the script
// treats one differently once it is altered, or else makes few and no two equal, so that nothing is gained by it.
func (s *script) needsExactStates(w *worker, start codec.Code) bool {
	const mostValues, mostSteps = 5000, 1 << 24
	values, seen, states := []codec.Code{start}, map[string]bool{start.Text(): true}, map[string]bool{}
	for i, steps := 0, int64(0); i < len(values); i++ {
		if i == mostValues || steps > mostSteps {
			return false
		}
		var made, altered conduct
		var state codec.Code
		err := w.Try(roomForCall, func() {
			state = slices.Clone(w.Encode(w.Decode(values[i])))
			made = s.conductAt(w, values[i])
			if altered = made; !slices.Equal(state, values[i]) {
				altered = s.conductAt(w, state)
			}
		})
		if err != nil { // the searches will tell, if they come to it
			return false
		}
		if !slices.Equal(made.summary, altered.summary) {
			return true
		}
		states[state.Text()], steps = true, steps+made.steps+altered.steps
		for _, next := range made.successors {
			if !seen[next.Text()] {
				seen[next.Text()], values = true, append(values, next)
			}
		}
	}
	return len(states) == len(values)
}

// A conduct is what a script does with one value.
type conduct struct {
	successors []codec.Code // exact
	// summary has the states that they are, in order, and the results of the functions that judge it.
	summary []string
	steps   int64
}

func (s *script) conductAt(w *worker, code codec.Code) (c conduct) {
	call := func(name string) arena.Value {
		result := w.machine.Call(s.program.Global(name), w.Decode(code))
		c.steps += w.machine.Steps()
		return result
	}
	for _, next := range successorsIn(w.Arena, call("moves")) {
		c.summary = append(c.summary, w.Encode(next).Text())
		c.successors = append(c.successors, slices.Clone(w.EncodeExactly(next)))
	}
	slices.Sort(c.summary)
	judge := "goal"
	if s.isGame && c.successors == nil {
		judge = "payoff"
	} else if s.isGame {
		judge = "turn"
	}
	if s.defines(judge) {
		c.summary = append(c.summary, w.Encode(call(judge)).Text())
	}
	return c
}

// checkAltered fails the script if it treats a value that it made, given by its exact code, otherwise than the state that it will get back.
func (s *script) checkAltered(made string) {
	whole := runner[string]{s}
	var state string
	whole.inspect(made, func(w *worker, v arena.Value) { state = whole.encode(w, v) })
	same := func(s string) string { return s }
	if difference := alike.Difference(s.unchecked(), same, made, state); difference != "" {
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
