package statechart_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/statechart"
)

type (
	state      = statechart.State
	transition = statechart.Transition
)

// A naive is an interpreter that shares nothing with the Machine. It follows the W3C's
// algorithm with sets of all the active states, forgets nothing, and tries every value of every guard.
// Its chart must list its states in document order.
type naive struct {
	*statechart.Chart
	active  map[*state]bool
	history map[*state][]*state
	queue   []string
}

func (n naive) clone() naive {
	return naive{n.Chart, maps.Clone(n.active), maps.Clone(n.history), slices.Clone(n.queue)}
}

func (n naive) where(test func(*state) bool) []*state {
	return slices.DeleteFunc(slices.Clone(n.States), func(s *state) bool { return !test(s) })
}

func (n naive) children(s *state) []*state {
	return n.where(func(c *state) bool { return c.Parent == s && c.Kind < statechart.Initial })
}

func (n naive) leaves() []*state {
	return n.where(func(s *state) bool { return n.active[s] && len(n.children(s)) == 0 })
}

func ids(states []*state) string {
	var names []string
	for _, s := range states {
		names = append(names, s.ID)
	}
	return strings.Join(names, ",")
}

func (n naive) key() string {
	key := fmt.Sprint(ids(n.leaves()), n.queue)
	for _, h := range n.where(isHistory) {
		key += "/" + ids(n.history[h])
	}
	return key
}

func isHistory(s *state) bool {
	return s.Kind == statechart.ShallowHistory || s.Kind == statechart.DeepHistory
}

func isBelow(s, ancestor *state) bool {
	return s.Parent != nil && (s.Parent == ancestor || isBelow(s.Parent, ancestor))
}

func allBelow(states []*state, ancestor *state) bool {
	return !slices.ContainsFunc(states, func(s *state) bool { return !isBelow(s, ancestor) })
}

func (n naive) from(s *state) []*transition {
	return slices.DeleteFunc(slices.Clone(n.Transitions), func(t *transition) bool { return t.Source != s })
}

func (n naive) initialOf(s *state) *transition {
	return n.from(n.where(func(c *state) bool { return c.Parent == s && c.Kind == statechart.Initial })[0])[0]
}

func (n naive) effectiveTargets(t *transition) (targets []*state) {
	for _, s := range t.Targets {
		switch {
		case !isHistory(s):
			targets = append(targets, s)
		case n.history[s] != nil:
			targets = append(targets, n.history[s]...)
		default:
			targets = append(targets, n.effectiveTargets(n.from(s)[0])...)
		}
	}
	return targets
}

func (n naive) domain(t *transition) *state {
	targets := n.effectiveTargets(t)
	if t.Source.Kind == statechart.Initial {
		return t.Source.Parent
	}
	if t.Internal && t.Source.Kind == statechart.Compound && allBelow(targets, t.Source) {
		return t.Source
	}
	ancestor := t.Source.Parent
	for ancestor.Kind != statechart.Compound || !allBelow(targets, ancestor) {
		ancestor = ancestor.Parent
	}
	return ancestor
}

func (n naive) exitSet(t *transition) []*state {
	return n.where(func(s *state) bool { return t.Targets != nil && n.active[s] && isBelow(s, n.domain(t)) })
}

func (n naive) isFinished(s *state) bool {
	finals := n.where(func(c *state) bool { return c.Parent == s && c.Kind == statechart.Final })
	switch {
	case s.Kind == statechart.Parallel:
		return !slices.ContainsFunc(n.children(s), func(c *state) bool { return !n.isFinished(c) })
	case len(finals) == 0:
		return !n.Executable
	}
	return slices.ContainsFunc(finals, func(c *state) bool { return n.active[c] })
}

func (n naive) matches(t *transition, event string) bool {
	if event == "" {
		return t.Events == nil
	}
	return slices.ContainsFunc(t.Events, func(d string) bool {
		return d == event || n.Executable && (d == "*" || strings.HasPrefix(event, d+"."))
	})
}

// selections returns each set of transitions that an event may fire, which may be the empty one.
func (n naive) selections(event string) (all [][]*transition) {
	// Every active state has some transition that it would give, or none.
	answers := []map[*state]*transition{{}}
	for _, s := range n.where(func(s *state) bool { return n.active[s] }) {
		var options []*transition
		sure := false
		for _, t := range n.from(s) {
			if n.matches(t, event) && (!sure || !n.Executable) {
				options, sure = append(options, t), sure || t.Guard == ""
			}
		}
		if !sure {
			options = append(options, nil)
		}
		var longer []map[*state]*transition
		for _, answer := range answers {
			for _, t := range options {
				longer = append(longer, maps.Clone(answer))
				longer[len(longer)-1][s] = t
			}
		}
		answers = longer
	}
	for _, answer := range answers {
		var enabled []*transition
		for _, s := range n.leaves() {
			for s != nil && answer[s] == nil {
				s = s.Parent
			}
			if s != nil && !slices.Contains(enabled, answer[s]) {
				enabled = append(enabled, answer[s])
			}
		}
		all = append(all, n.withoutConflicts(enabled))
	}
	return all
}

func (n naive) withoutConflicts(enabled []*transition) (kept []*transition) {
	for _, t := range enabled {
		var survivors []*transition
		preempted := false
		for _, earlier := range kept {
			if !slices.ContainsFunc(n.exitSet(t), func(s *state) bool { return slices.Contains(n.exitSet(earlier), s) }) {
				survivors = append(survivors, earlier)
			} else if !isBelow(t.Source, earlier.Source) {
				preempted = true
			}
		}
		if !preempted {
			kept = slices.Concat(survivors, []*transition{t})
		}
	}
	return kept
}

func (n *naive) run(actions []statechart.Action) {
	for _, a := range actions {
		n.queue = append(n.queue, a.Raise)
	}
}

func (n naive) microstep(transitions []*transition) naive {
	after, leaving := n.clone(), map[*state]bool{}
	for _, t := range transitions {
		for _, s := range n.exitSet(t) {
			leaving[s] = true
		}
	}
	for _, s := range slices.Backward(n.where(func(s *state) bool { return leaving[s] })) {
		for _, h := range n.where(func(h *state) bool { return h.Parent == s && isHistory(h) }) {
			after.history[h] = n.where(func(c *state) bool { return n.active[c] && c.Parent == s })
			if h.Kind == statechart.DeepHistory {
				after.history[h] = slices.DeleteFunc(n.leaves(), func(c *state) bool { return !isBelow(c, s) })
			}
		}
		after.run(s.OnExit)
		delete(after.active, s)
	}
	e := entry{after, map[*state]bool{}, map[*state]bool{}}
	for _, t := range transitions {
		if after.run(t.Actions); t.Targets != nil {
			e.addAll(after.effectiveTargets(t), n.domain(t))
		}
	}
	for _, s := range n.where(func(s *state) bool { return e.entering[s] }) {
		after.active[s] = true
		if after.run(s.OnEntry); e.byDefault[s] {
			after.run(n.initialOf(s).Actions)
		}
		if s.Kind == statechart.Final && n.Executable && s.Parent != n.Root() {
			after.queue = append(after.queue, "done.state."+s.Parent.ID)
			if above := s.Parent.Parent; above.Kind == statechart.Parallel && after.isFinished(above) {
				after.queue = append(after.queue, "done.state."+above.ID)
			}
		}
	}
	return after
}

// An entry is the set of states that a microstep enters.
type entry struct {
	naive
	entering, byDefault map[*state]bool
}

func (e entry) addAll(targets []*state, within *state) {
	for _, s := range targets {
		e.addDescendants(s)
	}
	for _, s := range targets {
		for ancestor := s.Parent; ancestor != within; ancestor = ancestor.Parent {
			e.entering[ancestor] = true
			e.addRegions(ancestor)
		}
	}
}

func (e entry) addDescendants(s *state) {
	e.entering[s] = true
	if s.Kind == statechart.Compound {
		e.byDefault[s] = true
		e.addAll(e.effectiveTargets(e.initialOf(s)), s)
	}
	e.addRegions(s)
}

func (e entry) addRegions(s *state) {
	for _, region := range e.children(s) {
		if s.Kind == statechart.Parallel && len(e.where(func(c *state) bool { return e.entering[c] && (c == region || isBelow(c, region)) })) == 0 {
			e.addDescendants(region)
		}
	}
}

// moves returns what may come next, by its event.
func (n naive) moves() map[string][]naive {
	moves := map[string][]naive{}
	try := func(event string) (mayPass bool) {
		for _, transitions := range n.selections(event) {
			if mayPass = mayPass || transitions == nil; transitions != nil {
				moves[event] = append(moves[event], n.microstep(transitions))
			}
		}
		return mayPass
	}
	for n.Executable {
		if !try("") {
			return moves
		}
		if len(n.queue) == 0 {
			break
		}
		event := n.queue[0]
		if n.queue = n.queue[1:]; !try(event) {
			return moves
		}
	}
	for _, t := range n.Transitions {
		if !n.active[t.Source] {
			continue
		}
		for _, event := range t.Events {
			if !strings.HasPrefix(event, "done.") {
				try(event)
			}
		}
		if !n.Executable && t.Events == nil && (t.Targets == nil || isBelow(t.Targets[0], t.Source) || n.isFinished(t.Source)) {
			moves[""] = append(moves[""], n.microstep([]*transition{t}))
		}
	}
	return moves
}
