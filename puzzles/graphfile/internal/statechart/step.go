package statechart

import (
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
)

// The limits on one step: the ways that guards and choices may make it go, beyond
// one for each transition, and the events that may be waiting after it.
const (
	mostWays   = 4096
	mostQueued = 100
)

// A step changes a snapshot by what SCXML calls a microstep.
type step struct {
	*Machine
	snapshot
	choices *choices
	// recalls counts the history pseudo-states that it has entered.
	recalls int
	err     error
}

// choices records how each open question of a step was answered, so that it can be run again with other answers.
type choices struct {
	made []choice
	next int
}

type choice struct{ taken, of int }

// choose returns a number below n.
func (c *choices) choose(n int) int {
	if n == 1 {
		return 0
	}
	if c.next == len(c.made) {
		c.made = append(c.made, choice{of: n})
	}
	c.next++
	return c.made[c.next-1].taken
}

// advance changes the last answer that has another, and reports whether there was one.
func (c *choices) advance() bool {
	for c.next = 0; len(c.made) > 0; c.made = c.made[:len(c.made)-1] {
		last := &c.made[len(c.made)-1]
		if last.taken++; last.taken < last.of {
			return true
		}
	}
	return false
}

var errTooManyWays = fmt.Errorf("guards and alternatives let one step of the machine go more than %s ways", english.Number(mostWays))

// eachWay runs a step from a snapshot, once for every way of answering its questions.
func (m *Machine) eachWay(from snapshot, run func(s *step)) error {
	var answers choices
	for range mostWays + len(m.Transitions) {
		s := step{Machine: m, snapshot: from.clone(), choices: &answers}
		if run(&s); s.err != nil || !answers.advance() {
			return s.err
		}
	}
	return errTooManyWays
}

// take leaves and enters states as some transitions do, which must not conflict.
func (s *step) take(taken []firing) {
	moving := slices.DeleteFunc(slices.Clone(taken), func(f firing) bool { return f.domain == nil })
	slices.SortFunc(moving, func(a, b firing) int { return inDocumentOrder(a.domain, b.domain) })
	for _, f := range slices.Backward(moving) {
		s.exit(f)
	}
	for _, f := range taken {
		s.run(f.actions)
	}
	for _, f := range moving {
		s.enterWithin(f.domain, f.targets)
	}
}

// exit leaves the active states within a transition's domain, from the innermost out.
func (s *step) exit(f firing) {
	for _, n := range slices.Backward(s.activeWithin(f.domain)) {
		// As in UML, a state that is left by way of its final marker has nothing to resume.
		finished := n.endings != nil && slices.ContainsFunc(f.awaited, func(source *node) bool { return source.holds(n) }) && s.isDone(s.snapshot, n)
		for _, h := range n.histories {
			if s.forget(h); !finished {
				s.remember(h)
			}
		}
		s.run(n.OnExit)
	}
	begin, end := span(s.leaves, f.domain)
	s.leaves = slices.Delete(s.leaves, begin, end)
}

// enter enters a state on the way to those of the targets that it holds, which are in document order.
func (s *step) enter(n *node, targets []*node) {
	targets = heldBy(n, targets)
	for len(targets) > 0 && targets[0] == n {
		targets = targets[1:]
	}
	s.run(n.OnEntry)
	s.enterWithin(n, targets)
	if n.Kind == Final && s.Executable && n.parent != s.root() {
		s.raise(doneEventOf(n.parent))
		if above := n.parent.parent; above.Kind == Parallel && s.isDone(s.snapshot, above) {
			s.raise(doneEventOf(above))
		}
	}
}

func doneEventOf(n *node) string { return "done.state." + n.ID }

// enterWithin enters what lies within an active state: the targets, or else its initial states.
func (s *step) enterWithin(n *node, targets []*node) {
	targets = s.resolve(n, targets)
	if len(targets) == 0 && n.initial != nil {
		initial := n.initial[s.choices.choose(len(n.initial))]
		s.run(initial.actions)
		if targets = s.resolve(n, initial.targets); len(targets) == 0 {
			s.err = textfile.Errorf(n.Line, "%s is entered by its history, which has no default", n.describe())
		}
	}
	switch {
	case n.Kind == Parallel && n.children != nil:
		for _, region := range n.children {
			s.enter(region, targets)
		}
	case len(targets) > 0:
		child := targets[0]
		for child.parent != n {
			child = child.parent
		}
		s.enter(child, targets)
	default:
		if n.children != nil && !n.standalone && s.err == nil {
			s.err = textfile.Errorf(n.Line, "%s has no initial state, so it may be entered at %s or at %s: mark one as the start within it",
				n.describe(), n.children[0].describe(), n.children[len(n.children)-1].describe())
		}
		at, _ := span(s.leaves, n)
		s.leaves = slices.Insert(s.leaves, at, n)
	}
}

// resolve replaces a history pseudo-state of n, if it is among the targets, with the states that it stands for.
func (s *step) resolve(n *node, targets []*node) []*node {
	for _, h := range n.histories {
		if slices.Contains(targets, h.node) {
			recalled, actions := s.recall(h)
			s.run(actions)
			return recalled
		}
	}
	return targets
}

func (s *step) run(actions []Action) {
	for _, a := range actions {
		if a.Branches != nil {
			s.run(a.Branches[s.choices.choose(len(a.Branches))])
		} else {
			s.raise(a.Raise)
		}
	}
}

// raise queues an event, unless nothing could ever come of it.
func (s *step) raise(event string) {
	if slices.ContainsFunc(s.descriptorsOf(event), func(descriptor string) bool { return s.descriptors[descriptor] }) {
		s.queue = append(s.queue, event)
	}
}

var errQueueOverflows = fmt.Errorf("the machine can raise events faster than it takes them: more than %d are waiting", mostQueued)

// result returns the configuration that the step has come to, without what can no longer matter.
func (s *step) result() Configuration {
	if s.queue != nil {
		if s.isDone(s.snapshot, s.root()) {
			s.queue = nil
		}
		open := s.enabled(s.snapshot)
		for len(s.queue) > 0 && open[noEvent] == nil && s.triggeredBy(s.queue[0], open) == nil {
			s.queue = s.queue[1:]
		}
	}
	if len(s.queue) > mostQueued {
		s.err = errQueueOverflows
	}
	s.memory = slices.DeleteFunc(s.memory, func(r record) bool { return !r.history.matters(s.snapshot) })
	return s.pack()
}
