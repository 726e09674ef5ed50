package mermaid

import (
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
)

const (
	terminal   = "[*]"
	mostNested = 200
	stateID    = `(\[\*\]|(?:[^\s:{};"-]|-[^\s:{};"-])+)(?::::[\w-]+)?`
)

var (
	decoration = lazy.Regexp(`^(?i:(classDef|class|style|direction|click|scale|hide)[ \t]+[^\s:-].*|%%.*|#.*|note[ \t]+".*|note[ \t]+(left|right)[ \t]+of[ \t]+[^\n:]*:.*)`)
	longNote   = lazy.Regexp(`^(?i:note[ \t]+(left|right)[ \t]+of\b)`)
	endNote    = lazy.Regexp(`(?im)^\s*end note`)
	regions    = lazy.Regexp(`^--+[ \t]*(\n|$)`)

	declaration = lazy.Regexp(`^state[ \t]+(?:"([^"]*)"[ \t]+as[ \t]+)?` + stateID + `[ \t]*(?:<<(\w+)>>|\[\[(\w+)\]\])?(?:[ \t]*:(.*))?(\s*\{)?`)
	transition  = lazy.Regexp(`^` + stateID + `[ \t]*-->[ \t]*` + stateID + `(?:[ \t]*:(.*))?`)
	description = lazy.Regexp(`^` + stateID + `[ \t]*(?::(.*)|;|\n|%%.*|$)`)
)

// A state is a simple one, a composite one with others inside it, or the whole diagram.
type state struct {
	id, label string
	outer     *state
	inner     []*state
	// initial and final are the inner states that are joined to [*].
	initial, final []*state
	node           int32
}

type step struct {
	from, to *state
	name     string
	line     int
}

type machine struct {
	*scanner
	n      *network.Network
	scope  *state
	depth  int
	states map[string]*state
	order  []*state
	steps  []step
}

func readStates(s *scanner, n *network.Network) error {
	whole := &state{}
	m := &machine{scanner: s, n: n, scope: whole, states: map[string]*state{}}
	for s.skip(" \t\n;"); s.rest != ""; s.skip(" \t\n;") {
		if err := m.statement(); err != nil {
			return err
		}
	}
	if m.scope != whole {
		return textfile.Errorf(s.line, "the state %s is never closed with }", english.Excerpt(m.scope.id))
	}
	return m.flatten(whole)
}

func (m *machine) statement() error {
	line := m.line
	switch {
	case m.match(decoration()) != nil:
		return nil
	case m.match(longNote()) != nil:
		at := endNote().FindStringIndex(m.rest)
		if at == nil {
			return textfile.Errorf(line, `this note is never closed with "end note"`)
		}
		m.take(at[1])
		return nil
	case m.match(regions()) != nil:
		m.noteConcurrency()
		return nil
	case m.rest[0] == '}' && m.depth > 0:
		m.take(1)
		m.scope, m.depth = m.scope.outer, m.depth-1
		return nil
	}
	if g := m.match(declaration()); g != nil {
		if g[3]+g[4] == "fork" {
			m.noteConcurrency()
		}
		return m.declare(m.state(g[2]), g[1]+g[5], g[6] != "")
	}
	if g := m.match(transition()); g != nil {
		m.join(g[1], g[2], plain(g[3]), line)
		return nil
	}
	if g := m.match(description()); g != nil {
		return m.declare(m.state(g[1]), g[2], false)
	}
	return m.expected("a state, or a transition such as A --> B")
}

func (m *machine) noteConcurrency() {
	m.n.Note("", "took the parts that run side by side for alternatives, of which a route follows one")
}

// state returns the state with an id. It belongs to the composite state that first names it.
func (m *machine) state(id string) *state {
	s := m.states[id]
	if s == nil {
		s = &state{id: id}
		m.states[id], m.order = s, append(m.order, s)
	}
	if s.outer == nil || s.outer.outer == nil && m.depth > 0 && !m.scope.isWithin(s) {
		if s.outer != nil {
			s.outer.inner = slices.DeleteFunc(s.outer.inner, func(other *state) bool { return other == s })
		}
		s.outer, m.scope.inner = m.scope, append(m.scope.inner, s)
	}
	return s
}

func (s *state) isWithin(other *state) bool {
	return s == other || s.outer != nil && s.outer.isWithin(other)
}

func (m *machine) declare(s *state, label string, opens bool) error {
	s.label = strings.TrimSpace(s.label + "\n" + plain(label))
	if !opens {
		return nil
	}
	if s.outer != m.scope || m.depth == mostNested {
		return textfile.Errorf(m.line, "the state %s is within two others, or too many", english.Excerpt(s.id))
	}
	m.scope, m.depth = s, m.depth+1
	return nil
}

func (m *machine) join(from, to, name string, line int) {
	switch {
	case from == terminal && to == terminal:
	case from == terminal:
		m.scope.initial = append(m.scope.initial, m.state(to))
	case to == terminal:
		m.scope.final = append(m.scope.final, m.state(from))
	default:
		m.steps = append(m.steps, step{m.state(from), m.state(to), name, line})
	}
}
