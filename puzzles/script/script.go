// Package script runs puzzles written in Starlark, a small dialect of Python.
//
// A script defines start and moves(state), and may define title, goal, label,
// picture, canonical and estimate, or for a game turn, payoff and odds. It can
// reach no file and no network. The manual's page on scripts gives the whole interface.
package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// Options says how to run a script.
type Options struct {
	// Settings gives values, as text, to the script's parameters.
	Settings map[string]string
	// MaxSteps bounds each call into the script, so that an endless loop ends.
	// The default is 100 million steps, a second or two.
	MaxSteps int
	// Print receives what the script prints. By default that is dropped.
	Print func(message string)
}

const mostBytes = 1 << 20

// Load runs a script and returns its puzzle. The name is for messages. The
// context governs the script for as long as the puzzle is used.
func Load(ctx context.Context, name string, source io.Reader, o Options) (*puzzles.Puzzle, error) {
	rules, err := load(ctx, name, source, o)
	if err != nil {
		return nil, err
	}
	return puzzles.New(rules), nil
}

func load(ctx context.Context, name string, source io.Reader, o Options) (none puzzles.Rules[state], err error) {
	text, err := textfile.Read(source, mostBytes)
	if err = cmp.Or(err, checkNesting(text)); err != nil {
		return none, textfile.In(name, err)
	}
	m := newMachine(ctx, name, o)
	params := &parameters{given: o.Settings}
	predeclared := shapeBuiltins()
	predeclared["param"] = starlark.NewBuiltin("param", params.declare)
	dialect := &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}
	err = m.run(func(thread *starlark.Thread) (err error) {
		m.globals, err = starlark.ExecFileOptions(dialect, thread, name, text, predeclared)
		return err
	})
	if err != nil {
		return none, m.locate(err, nil)
	}
	rules, err := m.rules()
	return rules, cmp.Or(textfile.In(name, cmp.Or(params.checkAllUsed(), err)), m.failure())
}

// checkNesting refuses brackets so deep that parsing them would exhaust the stack.
func checkNesting(text string) error {
	const deepest = 500
	depth, line := 0, 1
	for _, c := range text {
		switch c {
		case '\n':
			line++
		case ')', ']', '}':
			depth = max(depth-1, 0)
		case '(', '[', '{':
			if depth++; depth > deepest {
				return textfile.Errorf(line, "brackets are nested more than %d deep", deepest)
			}
		}
	}
	return nil
}

func (m *machine) rules() (r puzzles.Rules[state], err error) {
	if !m.globals.Has("start") || !m.globals.Has("moves") {
		return r, errors.New("a script must define start and moves(state)")
	}
	for _, name := range []string{"moves", "label", "picture", "canonical", "estimate"} {
		if m.globals.Has(name) && !m.defines(name) && (name == "moves" || isCallable(m.globals[name])) {
			return r, fmt.Errorf("%s must be a function of one state", name)
		}
	}
	m.codec = newCodec(m.globals["start"])
	start, err := encode(m.globals["start"])
	if err != nil {
		return r, fmt.Errorf("start: %w", err)
	}
	title, _ := starlark.AsString(m.globals["title"])
	r = puzzles.Rules[state]{
		Title:    cmp.Or(title, m.name),
		Space:    stategraph.Space[state]{Starts: []state{start}, Next: m.next, Err: m.failure},
		Label:    m.label,
		MoveName: m.moveName,
	}
	if m.defines("picture") {
		r.Picture, r.Sketch = m.picture, m.sketch
	}
	if m.defines("canonical") {
		r.Space.Canonical = func(s state) state { return call(m, "canonical", s, encode) }
	}
	if m.defines("estimate") {
		r.Space.Estimate = func(s state) int { return call(m, "estimate", s, asEstimate) }
	}
	if m.globals.Has("turn") || m.globals.Has("payoff") {
		return r, m.addGame(&r)
	}
	return r, m.addGoal(&r.Space)
}

// addGoal takes a function, or one state.
func (m *machine) addGoal(sp *stategraph.Space[state]) error {
	switch goal := m.globals["goal"]; {
	case m.defines("goal"):
		sp.Goal = func(s state) bool {
			return call(m, "goal", s, func(v starlark.Value) (bool, error) { return bool(v.Truth()), nil })
		}
	case goal != nil:
		only, err := encode(goal)
		if sp.Goals = []state{only}; err != nil {
			return fmt.Errorf("goal must be a state or a function of one: %w", err)
		}
	}
	return nil
}

// A move is one of the things that moves returned.
type move struct {
	name string
	to   state
}

// moves returns the moves from a state. Those without names differ only in where
// they lead, except in a game, where a repeated outcome is that much likelier.
func (m *machine) moves(s state) []move {
	moves, seen := call(m, "moves", s, asMoves), map[move]bool{}
	return slices.DeleteFunc(moves, func(mv move) bool {
		repeated := seen[mv] && !m.globals.Has("turn")
		seen[mv] = true
		return repeated
	})
}

func (m *machine) next(dst []state, s state) []state {
	for _, mv := range m.moves(s) {
		dst = append(dst, mv.to)
	}
	return dst
}

func (m *machine) moveName(made stategraph.Move[state]) string {
	if moves := m.moves(made.From); made.Index < len(moves) {
		return moves[made.Index].name
	}
	return "" // the script has failed
}

func asMoves(v starlark.Value) (moves []move, err error) {
	switch v := v.(type) {
	case *starlark.Dict:
		for name, value := range v.Entries() {
			to, err := encode(value)
			if err != nil {
				return nil, err
			}
			moves = append(moves, move{asText(name), to})
		}
	case starlark.Sequence:
		for value := range starlark.Elements(v) {
			to, err := encode(value)
			if err != nil {
				return nil, err
			}
			moves = append(moves, move{to: to})
		}
	default:
		return nil, fmt.Errorf("the result must be a list of states or a dict from names to states, not %s", v.Type())
	}
	return moves, nil
}

func (m *machine) label(s state) string {
	if m.defines("label") {
		return call(m, "label", s, func(v starlark.Value) (string, error) { return asText(v), nil })
	}
	return asText(m.codec.decode(s))
}

// asText is Starlark's str.
func asText(v starlark.Value) string {
	if text, ok := starlark.AsString(v); ok {
		return text
	}
	return v.String()
}

func asEstimate(v starlark.Value) (int, error) {
	const largest = 1 << 30
	if x, ok := starlark.AsFloat(v); ok && x >= 0 {
		return int(min(x, largest)), nil
	}
	return 0, fmt.Errorf("the result must be a number that is not negative, not %v", v)
}
