package puzzles

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/suggest"
	"example.com/wend/stategraph"
)

// A PropertyKind says what a [Property] claims of its condition.
type PropertyKind string

// The kinds of property.
const (
	Always     PropertyKind = "always"     // every state that play can reach meets it
	Never      PropertyKind = "never"      // none does
	Possible   PropertyKind = "possible"   // every such state leads to one that does
	Eventually PropertyKind = "eventually" // every run comes to one that does
)

// PropertyKinds lists them.
func PropertyKinds() []PropertyKind { return []PropertyKind{Always, Never, Possible, Eventually} }

// A Property is a claim about all the ways that a puzzle can be played.
type Property struct {
	Kind PropertyKind
	// Condition is written as in a [Target]. That of Eventually may be "A -> B",
	// which claims that whenever a run meets A it meets B, then or later.
	Condition string
}

func (p Property) String() string { return string(p.Kind) + " " + english.OneLine(p.Condition) }

var arrow = lazy.Regexp(`\s*(?:->|→)\s*`)

// sides returns the A and the B of "A -> B", or else "" and the whole condition. An arrow within slashes is part of a pattern.
func (p Property) sides() (trigger, response string) {
	text := p.Condition
	for _, at := range arrow().FindAllStringIndex(text, -1) {
		before, after := text[:at[0]], text[at[1]:]
		if p.Kind == Eventually && before != "" && after != "" && (before[0] != '/' || IsPattern(before)) {
			return strings.TrimSpace(before), strings.TrimSpace(after)
		}
	}
	return "", text
}

// A Specification is some properties, and the runs that they are claimed of.
type Specification struct {
	Properties []Property
	// Fair asks for weak fairness. The moves whose names give one of the patterns the same captures are
	// one process, and the runs are left out in which a process is able to move for ever and never does.
	Fair []*regexp.Regexp
}

func (s Specification) needsFairness() bool {
	return slices.ContainsFunc(s.Properties, func(p Property) bool { return p.Kind == Eventually })
}

// Specification returns the one that the puzzle's rules give, which may be empty.
func (p *Puzzle) Specification() (Specification, error) { return p.engine.specification() }

func (t typed[S]) specification() (Specification, error) {
	if t.Specification == nil {
		return Specification{}, nil
	}
	return t.Specification()
}

// A claim is a property in the terms of one puzzle.
type claim[S comparable] struct {
	Property
	// trigger has no test unless the property has an arrow.
	trigger, condition condition[S]
}

func (t typed[S]) claim(p Property) (c claim[S], err error) {
	c.Property = p
	if err := suggest.Check("property", p.Kind, PropertyKinds()); err != nil {
		return c, err
	}
	if strings.TrimSpace(p.Condition) == "" {
		return c, fmt.Errorf("%s needs a condition, such as %s", p.Kind, t.conditionNames()[0])
	}
	trigger, response := p.sides()
	if trigger != "" {
		if c.trigger, err = t.condition(trigger); err != nil {
			return c, err
		}
	}
	c.condition, err = t.condition(response)
	return c, err
}

// searched returns the claim as a search takes it.
func (t typed[S]) searched(c claim[S]) stategraph.Property[S] {
	holds := c.condition.holds
	switch {
	case c.Kind == Never && c.condition.isDeadEnd: // which spares making each state's moves twice
		return stategraph.Property[S]{Kind: stategraph.NeverStuck, Test: holds}
	case c.Kind == Never:
		return stategraph.Property[S]{Kind: stategraph.Never, Test: holds}
	case c.Kind == Always:
		return stategraph.Property[S]{Kind: stategraph.Never, Test: func(s S) bool { return !holds(s) }}
	case c.Kind == Possible:
		return stategraph.Property[S]{Kind: stategraph.Possible, Test: holds}
	}
	return stategraph.Property[S]{Kind: stategraph.Eventually, Test: holds, Trigger: c.trigger.holds}
}
