package statechart

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/textfile"
)

// A Machine runs a chart. It is safe for concurrent use.
type Machine struct {
	*Chart
	nodes  []*node // in document order: each before those within it
	nodeOf map[*State]*node
	// descriptors holds the events that any transition waits for.
	descriptors map[string]bool
	transitions []*transition
	histories   []*history
}

// A node is a state, with what the machine needs to know of it.
type node struct {
	*State
	// The nodes within it are those after index, as far as last.
	index, last int
	parent      *node
	children    []*node // without pseudo-states
	histories   []*history
	// out holds the transitions from it. Those of an initial pseudo-state are its
	// parent's initial ones, and those to a final marker are its parent's endings.
	out, initial, endings []*transition
	finals                []*node
	standalone            bool
	// urgent says that it is a choice, and must be left next.
	urgent bool
	// brief tells it from the others within a longer label.
	brief string
}

func (n *node) holds(other *node) bool { return n.index <= other.index && other.index <= n.last }

func inDocumentOrder(a, b *node) int { return cmp.Compare(a.index, b.index) }

// A transition is one of the chart's, or a way through a bar.
type transition struct {
	arrows           []*Transition
	index            int // of the first arrow
	sources, targets []*node
	// awaited holds the sources that must be done.
	awaited      []*node
	events       []string
	label, guard string
	actions      []Action
	// domain is the state whose active descendants it leaves, or nil if it has no targets.
	domain *node
}

// Compile checks a chart, and returns its machine. The chart must not change afterwards.
func Compile(c *Chart) (*Machine, error) {
	m := &Machine{Chart: c, nodeOf: make(map[*State]*node, len(c.States)), descriptors: map[string]bool{}}
	children := map[*State][]*State{}
	for _, s := range c.States[1:] {
		if s.Parent.Kind.IsPseudo() {
			return nil, textfile.Errorf(s.Line, "%s is no state, so it can have nothing within it", s.Parent.describe())
		}
		children[s.Parent] = append(children[s.Parent], s)
	}
	if m.addNode(c.Root(), children).children == nil {
		return nil, errors.New("the machine has no states")
	}
	if err := m.addTransitions(); err != nil {
		return nil, err
	}
	m.inferInitials()
	m.chooseBriefNames()
	m.analyseHistories()
	return m, nil
}

func (m *Machine) addNode(s *State, children map[*State][]*State) *node {
	n := &node{State: s, index: len(m.nodes), parent: m.nodeOf[s.Parent], standalone: s.Standalone, urgent: s.Kind == Choice}
	m.nodes, m.nodeOf[s] = append(m.nodes, n), n
	if s.Kind.isHistory() {
		h := &history{node: n}
		m.histories, n.parent.histories = append(m.histories, h), append(n.parent.histories, h)
	}
	for _, inner := range children[s] {
		child := m.addNode(inner, children)
		if !inner.Kind.IsPseudo() {
			n.children = append(n.children, child)
		}
		if inner.Kind == Final {
			n.finals = append(n.finals, child)
		}
	}
	n.last = len(m.nodes) - 1
	return n
}

func (m *Machine) node(s *State) *node { return m.nodeOf[s] }

func (m *Machine) root() *node { return m.nodes[0] }

func (m *Machine) addTransitions() error {
	indexOf := map[*Transition]int{}
	for i, t := range m.Transitions {
		if isToBar(t) {
			indexOf[t] = i
		} else if t.Source.Kind != Bar {
			if err := m.add(i, []*Transition{t}, nil, t.Targets); err != nil {
				return err
			}
		}
	}
	hasRegions := slices.ContainsFunc(m.States, func(s *State) bool { return s.Kind == Parallel })
	for _, b := range m.bars() {
		ways, err := b.ways(b.in)
		if err != nil {
			return err
		}
		if hasRegions && len(b.out) == 1 && len(ways) > 1 && !slices.ContainsFunc(ways, func(way []*Transition) bool { return len(way) > 1 }) {
			return textfile.Errorf(b.Line, "the states before the join %s are never active together, so it may wait for ever or pass on any one: put them in regions, or make it a <<choice>>", b.describe())
		}
		for _, way := range ways {
			if err := m.add(indexOf[way[0]], way, b.out, b.targets()); err != nil {
				return err
			}
		}
	}
	return nil
}

// add adds the transition that follows some arrows from its sources and, if they lead to a bar, some onward ones.
func (m *Machine) add(index int, arrows, onward []*Transition, targets []*State) error {
	first, sources := arrows[0], each.Of(arrows, sourceOf)
	if err := checkEnds(first, targets); err != nil {
		return err
	}
	t := &transition{
		arrows: slices.Concat(arrows, onward), index: index, actions: first.Actions, events: eventsOf(arrows),
		sources: each.Of(sources, m.node), targets: each.Of(targets, m.node),
	}
	t.label = joinDistinct(each.Of(t.arrows, func(a *Transition) string { return a.Label }))
	t.guard = joinDistinct(each.Of(t.arrows, func(a *Transition) string { return a.Guard }))
	slices.SortFunc(t.targets, inDocumentOrder)
	for _, event := range t.events {
		m.descriptors[event] = true
	}
	for _, a := range arrows {
		if !m.Executable && a.Events == nil && awaitsSource(a.Source, targets) {
			t.awaited = append(t.awaited, m.node(a.Source))
		}
	}
	switch source := t.sources[0]; {
	case source.Kind == Initial:
		t.domain, source.parent.initial = source.parent, append(source.parent.initial, t)
	case source.Kind.isHistory():
		t.domain, source.out = source.parent, append(source.out, t)
	case len(targets) > 0 && targets[0].Kind == FinalMarker:
		owner := t.targets[0].parent
		owner.endings, source.urgent = append(owner.endings, t), false
		return nil
	default:
		t.domain, source.out = t.domainOf(t.targets), append(source.out, t)
	}
	m.transitions = append(m.transitions, t)
	return nil
}

// checkEnds refuses a transition that could not be followed.
func checkEnds(t *Transition, targets []*State) error {
	source := t.Source
	switch {
	case source.Kind == FinalMarker:
		return textfile.Errorf(t.Line, "an arrow leaves the end of %s", source.Parent.describe())
	case source.Kind.IsPseudo() && targets == nil:
		return textfile.Errorf(t.Line, "the way into %s has no target", source.Parent.describe())
	case !CanCoexist(targets...):
		return textfile.Errorf(t.Line, "the targets %s cannot be active together", joinDistinct(each.Of(targets, (*State).describe)))
	}
	for _, target := range targets {
		switch {
		case target.Kind == Initial:
			return textfile.Errorf(t.Line, "an arrow leads to the start of %s", target.Parent.describe())
		case !source.Kind.IsPseudo():
		case source.Parent.childToward(target) == nil:
			return textfile.Errorf(t.Line, "%s is entered at %s, which is not within it", source.Parent.describe(), target.describe())
		case target.Kind == FinalMarker, source.Kind.isHistory() && target.Kind.isHistory() && target.Parent == source.Parent:
			return textfile.Errorf(t.Line, "the way into %s leads to no state", source.Parent.describe())
		}
	}
	return nil
}

// eventsOf returns the events that trigger some arrows together. If they differ, as
// they may before a join, the arrows make a move of their own, as a choice's do.
func eventsOf(arrows []*Transition) (events []string) {
	for _, a := range arrows {
		switch {
		case a.Events == nil, a.Source.Kind == Choice:
		case events != nil && !slices.Equal(events, a.Events):
			return nil
		default:
			events = a.Events
		}
	}
	return events
}

// awaitsSource reports whether an arrow with no event is followed only once its source is done.
func awaitsSource(source *State, targets []*State) bool {
	if (source.Kind != Compound && source.Kind != Parallel) || targets == nil {
		return false
	}
	if targets[0].Kind == FinalMarker {
		return targets[0].Parent.childToward(source) != nil
	}
	return source.childToward(targets[0]) == nil
}

// domainOf returns the least common compound ancestor of the transition's sources and some targets.
func (t *transition) domainOf(targets []*node) *node {
	if targets == nil {
		return nil
	}
	domain := t.sources[0]
	lacks := func(n *node) bool { return n == domain || !domain.holds(n) }
	if t.arrows[0].Internal && domain.Kind == Compound && !slices.ContainsFunc(targets, lacks) {
		return domain
	}
	for domain.Kind != Compound || slices.ContainsFunc(t.sources, lacks) || slices.ContainsFunc(targets, lacks) {
		domain = domain.parent
	}
	return domain
}

// inferInitials says how to enter the states for which a drawing does not. One with an arrow to its own
// substate is active by itself. Any other is entered at its only child that no other leads to, if it has one.
func (m *Machine) inferInitials() {
	led := map[*State]bool{}
	for _, t := range m.transitions {
		source := t.sources[0]
		for _, target := range t.targets {
			ancestor := commonAncestor(source.State, target.State)
			if ancestor == source.State && target != source {
				source.standalone = true
			} else if !source.Kind.IsPseudo() {
				led[ancestor.childToward(target.State)] = true
			}
		}
	}
	for _, n := range m.nodes[1:] {
		if n.Kind != Compound || n.initial != nil || n.standalone {
			n.standalone = n.standalone && n.Kind == Compound && n.initial == nil
			continue
		}
		if first := slices.DeleteFunc(slices.Clone(n.children), func(child *node) bool { return led[child.State] }); len(first) == 1 {
			n.initial = []*transition{{targets: first, domain: n}}
		}
	}
}

// joinDistinct lists some texts, without blanks or repeats.
func joinDistinct(texts []string) string {
	if len(texts) == 1 {
		return texts[0]
	}
	var kept []string
	met := map[string]bool{"": true}
	for _, text := range texts {
		if !met[text] {
			met[text], kept = true, append(kept, text)
		}
	}
	return strings.Join(kept, ", ")
}
