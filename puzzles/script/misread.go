package script

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"example.com/wend/internal/english"
)

// A moveForm is a way of writing a move that other programs take, and that moves takes for a state.
type moveForm struct {
	name, advice string
	inDict       bool
	// stateIn returns the state in a pair, or in a dict's entry, if the rest fits the form.
	stateIn func(first, second starlark.Value) (starlark.Value, bool)
}

var moveForms = []moveForm{
	{"{state: cost}", "define weighted_moves in its place, and return list(costs.items())", true, stateBeforeCost},
	{"[(state, cost)]", "name it weighted_moves", false, stateBeforeCost},
	{"[(name, state)]", "return dict(pairs)", false, func(name, state starlark.Value) (starlark.Value, bool) {
		return state, name.Type() == "string"
	}},
}

func stateBeforeCost(state, cost starlark.Value) (starlark.Value, bool) {
	return state, typeName(cost) == "number"
}

// checkMovesAreStates refuses a puzzle that as written ends after one move, in values that are unlike
// its start and no goals, but that goes on if those moves are read in one of the other forms.
func (s *script) checkMovesAreStates() error {
	if s.isGame || s.isWeighted {
		return nil
	}
	probe := s.silentCopy()
	result, err := probe.resultOf("moves", s.start)
	moves, ok := result.(starlark.Sequence)
	if err != nil || !ok {
		return nil // the searches will tell of it
	}
	written := slices.Collect(starlark.Elements(moves))
	pairs := written
	dict, inDict := moves.(*starlark.Dict)
	if inDict {
		pairs = nil
		for i, entry := range dict.Items() {
			pairs, written[i] = append(pairs, entry), entry[1]
		}
	}
	if slices.ContainsFunc(written, s.hasTypesOfStart) {
		return nil
	}
	for _, form := range moveForms {
		if meant := s.statesIn(pairs, form); form.inDict == inDict && slices.ContainsFunc(meant, probe.leadsOn) && !slices.ContainsFunc(written, probe.leadsOn) {
			return s.locate(fmt.Errorf("moves must return states, and %s is none: for moves as %s, %s",
				english.Shorten(written[0].String()), form.name, form.advice), s.globals["moves"])
		}
	}
	return nil
}

// statesIn returns the states in some pairs, or nil unless all have the form.
func (s *script) statesIn(pairs []starlark.Value, form moveForm) (states []starlark.Value) {
	for _, pair := range pairs {
		first, second, ok := asPair(pair)
		if !ok {
			return nil
		}
		state, fits := form.stateIn(first, second)
		if !fits || !s.hasTypesOfStart(state) {
			return nil
		}
		states = append(states, state)
	}
	return states
}

// leadsOn reports whether a value is a goal or has moves, or may for all that a short call can tell.
func (s *script) leadsOn(v starlark.Value) bool {
	holds := func(function string) bool {
		result, err := s.resultOf(function, v)
		return errors.Is(err, ErrSteps) || err == nil && bool(result.Truth())
	}
	if s.defines("goal") {
		return holds("goal") || holds("moves")
	}
	if goal := s.globals["goal"]; goal != nil {
		if same, err := equal(v, goal); same || err != nil {
			return true
		}
	}
	return holds("moves")
}

func (s *script) resultOf(function string, state starlark.Value) (result starlark.Value, err error) {
	state.Freeze()
	_, err = s.apply(function, starlark.Tuple{state}, func(v starlark.Value) error {
		result = v
		return nil
	})
	return result, err
}

// hasTypesOfStart compares a value's type with the start's, and those of the items that both have.
func (s *script) hasTypesOfStart(v starlark.Value) bool {
	items, ok := asSequence(v)
	startItems, both := asSequence(s.start)
	for i := 0; ok && both && i < min(items.Len(), startItems.Len()); i++ {
		if typeName(items.Index(i)) != typeName(startItems.Index(i)) {
			return false
		}
	}
	return typeName(v) == typeName(s.start)
}

// typeName gives one name to types whose values may be one state.
func typeName(v starlark.Value) string {
	switch name := v.Type(); name {
	case "int", "float":
		return "number"
	case "list", "tuple":
		return "sequence"
	default:
		return name
	}
}
