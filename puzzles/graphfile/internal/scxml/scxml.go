// Package scxml reads the W3C's State Chart XML. It runs no script and keeps no
// data, so whatever those would decide is left open, or else the document is refused.
package scxml

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/graphfile/internal/statechart"
)

type reader struct {
	chart    *statechart.Chart
	byID     map[string]*statechart.State
	elements map[*statechart.State]*element
	// firstChild is the initial state of those that name none.
	firstChild map[*statechart.State]*statechart.State
	// handlesErrors says that a transition waits for one, so that it matters if an action fails.
	handlesErrors bool
	err           error
}

// Read reads a document.
func Read(text string, n *network.Network) error {
	root, err := parse(text)
	if err != nil {
		return err
	}
	if n.Cost != "" {
		return fmt.Errorf("SCXML gives its transitions no costs, so they have no %s", english.Excerpt(n.Cost))
	}
	r := &reader{
		chart: statechart.New(), byID: map[string]*statechart.State{},
		elements: map[*statechart.State]*element{}, firstChild: map[*statechart.State]*statechart.State{},
	}
	r.chart.Executable = true
	r.addStates(root, r.chart.Root())
	r.nameTheRest()
	for _, s := range slices.Clone(r.chart.States) {
		r.addBehaviour(s, r.elements[s])
	}
	if r.err == nil {
		n.Title = root.attributes["name"]
		n.SetChart(r.chart, network.LabelOf)
	}
	return r.err
}

func (r *reader) fail(e *element, format string, args ...any) {
	r.err = cmp.Or(r.err, textfile.Errorf(e.line, format, args...))
}

var kinds = map[string]statechart.Kind{
	"state": statechart.Atomic, "parallel": statechart.Parallel, "final": statechart.Final,
	"initial": statechart.Initial, "history": statechart.ShallowHistory,
}

// addStates adds the states within an element, so that transitions can then refer to any of them.
func (r *reader) addStates(e *element, parent *statechart.State) {
	r.elements[parent] = e
	if e.attributes["src"] != "" {
		r.err = cmp.Or(r.err, includes(e.line))
	}
	for _, child := range e.children {
		kind, isState := kinds[child.name]
		if !isState {
			r.handlesErrors = r.handlesErrors || child.name == "transition" && slices.ContainsFunc(descriptors(child), isError)
			continue
		}
		if parent.Kind == statechart.Final || parent.Kind.IsPseudo() || kind == statechart.Initial && parent.Kind == statechart.Parallel {
			r.fail(child, "<%s> cannot be within <%s>", child.name, e.name)
		}
		if kind == statechart.ShallowHistory && strings.EqualFold(child.attributes["type"], "deep") {
			kind = statechart.DeepHistory
		}
		if parent.Kind == statechart.Atomic && !kind.IsPseudo() {
			parent.Kind = statechart.Compound
		}
		s := r.chart.Add(statechart.State{ID: child.attributes["id"], Kind: kind, Parent: parent, Line: child.line})
		if other := r.byID[s.ID]; other != nil {
			r.fail(child, "the id %s is already that of the state at line %d", english.Excerpt(s.ID), other.Line)
		} else if s.ID != "" {
			r.byID[s.ID] = s
		}
		if !kind.IsPseudo() && r.firstChild[parent] == nil {
			r.firstChild[parent] = s
		}
		r.addStates(child, s)
	}
}

func isError(event string) bool { return strings.HasPrefix(event+".", "error.") }

// nameTheRest gives the states that have no id one that no document can use.
func (r *reader) nameTheRest() {
	for i, s := range r.chart.States {
		if i > 0 && s.ID == "" && !s.Kind.IsPseudo() {
			s.ID = fmt.Sprint("state ", i)
		}
	}
}

func (r *reader) addBehaviour(s *statechart.State, e *element) {
	hasInitial := false
	for _, child := range e.children {
		switch child.name {
		case "transition":
			r.addTransition(s, child)
		case "onentry":
			s.OnEntry = append(s.OnEntry, r.actions(child.children)...)
		case "onexit":
			s.OnExit = append(s.OnExit, r.actions(child.children)...)
		case "initial":
			hasInitial = true
		case "", "state", "parallel", "final", "history", "datamodel", "script", "invoke", "donedata":
		default:
			r.fail(child, "<%s> cannot be within <%s>", english.Shorten(child.name), e.name)
		}
	}
	if r.handlesErrors && slices.ContainsFunc(e.children, usesData) {
		s.OnEntry = append(s.OnEntry, statechart.Action{Branches: [][]statechart.Action{nil, {{Raise: executionError}}}})
	}
	// Drafts of the standard, and the programs that follow them, write initialstate.
	switch initial := cmp.Or(e.attributes["initial"], e.attributes["initialstate"]); {
	case s.Kind != statechart.Compound || hasInitial:
	case initial != "":
		r.chart.AddInitial(s, e.line, r.states(e, initial)...)
	case r.firstChild[s] != nil:
		r.chart.AddInitial(s, e.line, r.firstChild[s])
	}
}

func (r *reader) addTransition(source *statechart.State, e *element) {
	if source == r.chart.Root() || source.Kind == statechart.Final {
		r.fail(e, "<transition> cannot be within <%s>", r.elements[source].name)
	}
	if len(e.children) > 0 && e.children[0].name == "target" {
		r.fail(e, "<target> is from a draft of SCXML: write the attribute target")
	}
	r.chart.Transitions = append(r.chart.Transitions, &statechart.Transition{
		Source: source, Targets: r.states(e, e.attributes["target"]), Events: descriptors(e), Guard: english.OneLine(e.attributes["cond"]),
		Internal: strings.EqualFold(e.attributes["type"], "internal"), Actions: r.actions(e.children), Line: e.line,
	})
}

// descriptors returns a transition's events. Each matches as a prefix, so "error", "error." and "error.*" are the same.
func descriptors(e *element) (events []string) {
	for event := range strings.FieldsSeq(e.attributes["event"]) {
		events = append(events, cmp.Or(strings.TrimSuffix(strings.TrimSuffix(event, ".*"), "."), "*"))
	}
	return events
}

func (r *reader) states(e *element, ids string) (states []*statechart.State) {
	for id := range strings.FieldsSeq(ids) {
		if s := r.byID[id]; s != nil {
			states = append(states, s)
		} else if r.err == nil {
			r.fail(e, "%v", suggest.Unknown("state", id, slices.Sorted(maps.Keys(r.byID))))
		}
	}
	return states
}
