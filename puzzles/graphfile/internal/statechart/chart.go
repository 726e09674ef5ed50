// Package statechart is a state machine with nested states, concurrent regions
// and history, in the words of SCXML and UML. A reader fills in a [Chart], and a
// [Machine] works out its configurations and their moves as they are asked for.
package statechart

import (
	"slices"

	"example.com/wend/internal/english"
)

// MostNested is how deep a reader lets states lie.
const MostNested = 200

// A Chart is a tree of states, with the transitions between them.
type Chart struct {
	// States begins with the root, which holds the rest. Siblings are in the file's order.
	States      []*State
	Transitions []*Transition
	// Executable says that the chart is a program, which runs as SCXML lays down: of a
	// state's transitions the first that is enabled wins, those with no event go
	// before any event, an event matches its prefixes, and a final state raises one.
	//
	// Otherwise it is a drawing. Any of a state's arrows may be followed, and one
	// with no event is a move of its own, once its source is done.
	Executable bool
}

// A Kind is a kind of state.
type Kind int

// The kinds. Those from Initial on are never active.
const (
	Atomic   Kind = iota
	Compound      // one of its children is active
	Parallel      // all its children are, and are called regions
	Final         // its parent is done
	Choice        // left before anything else happens

	Initial        // its transition says where its parent is entered
	ShallowHistory // enters the child that was last active, or else follows its transition
	DeepHistory    // the same, at every depth
	Bar            // a fork or a join, as its arrows make it
	FinalMarker    // its parent is done while an arrow to it could be followed
)

// IsPseudo reports whether states of the kind are only passed through.
func (k Kind) IsPseudo() bool { return k >= Initial }

func (k Kind) isHistory() bool { return k == ShallowHistory || k == DeepHistory }

// A State is a state or a pseudo-state.
type State struct {
	// ID is unique, or is empty for what the file does not name, such as a region.
	ID string
	// Label is how it is shown, if not by its ID.
	Label  string
	Kind   Kind
	Parent *State
	// Standalone says that a Compound with no Initial is active by itself when it is entered.
	Standalone      bool
	OnEntry, OnExit []Action
	Line            int
}

// A Transition leads from a state to one in each of some regions. With no Targets, it leaves nothing.
type Transition struct {
	Source  *State
	Targets []*State
	// Events lists those that trigger it, and is empty if it needs none.
	Events []string
	// Guard is never evaluated, so it may turn out either way.
	Guard string
	// Label is all that a drawing writes beside it.
	Label string
	// Internal says that it does not leave a Compound source that holds its targets.
	Internal bool
	Actions  []Action
	Line     int
}

// An Action raises an event or, where data would decide, runs any one of some branches.
type Action struct {
	Raise    string
	Branches [][]Action
}

// New returns a chart that has only its root.
func New() *Chart { return &Chart{States: []*State{{Kind: Compound}}} }

// Root returns the state that holds all the others.
func (c *Chart) Root() *State { return c.States[0] }

// Add adds a state, and returns it.
func (c *Chart) Add(s State) *State {
	c.States = append(c.States, &s)
	return &s
}

// AddInitial gives a state an initial pseudo-state, which leads to the targets.
func (c *Chart) AddInitial(parent *State, line int, targets ...*State) {
	initial := c.Add(State{Kind: Initial, Parent: parent, Line: line})
	c.Transitions = append(c.Transitions, &Transition{Source: initial, Targets: targets, Line: line})
}

// HasGuards reports whether anything that the chart does depends on data.
func (c *Chart) HasGuards() bool {
	branch := func(actions []Action) bool {
		return slices.ContainsFunc(actions, func(a Action) bool { return a.Branches != nil })
	}
	return slices.ContainsFunc(c.Transitions, func(t *Transition) bool { return t.Guard != "" || branch(t.Actions) }) ||
		slices.ContainsFunc(c.States, func(s *State) bool { return branch(s.OnEntry) || branch(s.OnExit) })
}

// IsFlat reports whether the chart is a drawing of plain states and arrows, with at most unnamed marks for its start and end.
func (c *Chart) IsFlat() bool {
	isIntricate := func(s *State) bool {
		isMark := (s.Kind == Initial || s.Kind == FinalMarker) && s.ID == ""
		return s.Parent != c.Root() || s.Kind != Atomic && s.Kind != Choice && !isMark
	}
	isFaulty := func(t *Transition) bool { return checkEnds(t, t.Targets) != nil }
	return !c.Executable && !slices.ContainsFunc(c.States[1:], isIntricate) && !slices.ContainsFunc(c.Transitions, isFaulty)
}

// Holds reports whether the other state is s, or lies within it.
func (s *State) Holds(other *State) bool { return other == s || s.childToward(other) != nil }

// childToward returns the child of s that holds the other state, or nil.
func (s *State) childToward(other *State) *State {
	for other != nil && other.Parent != s {
		other = other.Parent
	}
	return other
}

// Named returns the innermost state that has an ID and holds s, or else the root.
func (s *State) Named() *State {
	for s.ID == "" && s.Parent != nil {
		s = s.Parent
	}
	return s
}

// describe names a state in a message.
func (s *State) describe() string {
	switch named := s.Named(); {
	case named == s && s.ID != "":
		return english.Excerpt(s.ID)
	case s.Parent == nil:
		return "the machine"
	default:
		return "a region of " + named.describe()
	}
}

// commonAncestor returns the innermost state that holds all of some states, and may be one of them.
func commonAncestor(states ...*State) *State {
	ancestor := states[0]
	for _, s := range states[1:] {
		for !ancestor.Holds(s) {
			ancestor = ancestor.Parent
		}
	}
	return ancestor
}

// byChild sorts some things by the child of an ancestor that holds each one's state, in order of first appearance.
func byChild[T any](ancestor *State, items []T, stateOf func(T) *State) (groups [][]T) {
	places := map[*State]int{}
	for _, item := range items {
		child := ancestor.childToward(stateOf(item))
		if _, met := places[child]; !met {
			places[child], groups = len(groups), append(groups, nil)
		}
		groups[places[child]] = append(groups[places[child]], item)
	}
	return groups
}

func itself(s *State) *State { return s }

// CanCoexist reports whether some states can all be active at once.
func CanCoexist(states ...*State) bool {
	if len(states) < 2 {
		return true
	}
	ancestor := commonAncestor(states...)
	within := slices.DeleteFunc(slices.Clone(states), func(s *State) bool { return s == ancestor })
	groups := byChild(ancestor, within, itself)
	if len(groups) > 1 && ancestor.Kind != Parallel {
		return false
	}
	return !slices.ContainsFunc(groups, func(group []*State) bool { return !CanCoexist(group...) })
}
