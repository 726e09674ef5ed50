package statechart

import (
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
)

var (
	guardPart = lazy.Regexp(`(?s)\[(.*)\]`)
	// afterEvent matches the beginning of a guard or an action. A slash with no space after it may be part of a name.
	afterEvent = lazy.Regexp(`\[|^/|/(\s|$)`)
	doneEvent  = lazy.Regexp(`(?i)^done[._ ]state[._ ]`)
)

// AddArrow adds the transitions that a drawn arrow stands for, and returns them. Its
// label is UML's "event [guard] / action", or several such with " | " between them.
func (c *Chart) AddArrow(from, to *State, label string, line int) []*Transition {
	first := len(c.Transitions)
	for _, part := range alternatives(label) {
		t := &Transition{Source: from, Targets: []*State{to}, Label: strings.TrimSpace(part), Line: line}
		event := t.Label
		if at := afterEvent().FindStringIndex(event); at != nil {
			event = event[:at[0]]
		}
		// In a drawing, it is the arrow with no event that waits until its source is done.
		if event = english.OneLine(event); event != "" && !doneEvent().MatchString(event) {
			t.Events = []string{event}
		}
		switch guard := guardPart().FindStringSubmatch(t.Label); {
		case guard == nil, guard[1] == "else":
		case guard[1] == "internal" && from == to: // as pytransitions writes it
			t.Targets = nil
		default:
			t.Guard = english.OneLine(guard[1])
		}
		c.Transitions = append(c.Transitions, t)
	}
	return c.Transitions[first:]
}

// alternatives splits a label at each " | " that is outside brackets.
func alternatives(label string) (parts []string) {
	const separator = " | "
	depth, begin := 0, 0
	for i, r := range label {
		switch {
		case r == '[' || r == '(':
			depth++
		case r == ']' || r == ')':
			depth--
		case depth == 0 && i >= begin && strings.HasPrefix(label[i:], separator):
			parts, begin = append(parts, label[begin:i]), i+len(separator)
		}
	}
	return append(parts, label[begin:])
}

// CheckSlashes refuses labels such as "coin/count" and "coin/unlock" where it matters whether they are one event.
func (c *Chart) CheckSlashes() error {
	type arrow struct {
		source *State
		event  string
	}
	byStem, met := map[string][]*Transition{}, map[arrow]bool{}
	for _, t := range c.Transitions {
		if len(t.Events) > 0 && !met[arrow{t.Source, t.Events[0]}] {
			met[arrow{t.Source, t.Events[0]}] = true
			byStem[stemOf(t)] = append(byStem[stemOf(t)], t)
		}
	}
	for _, t := range c.Transitions {
		if len(t.Events) == 0 || !sharesEvents(t.Source) {
			continue
		}
		for _, other := range byStem[stemOf(t)] {
			if other.Events[0] != t.Events[0] && other.Source != t.Source && CanCoexist(t.Source, other.Source) {
				return textfile.Errorf(max(t.Line, other.Line), "%s and %s may be two events, or the one event %s with an action: put a space after a slash that begins an action",
					english.Excerpt(t.Events[0]), english.Excerpt(other.Events[0]), english.Excerpt(stemOf(t)))
			}
		}
	}
	return nil
}

func stemOf(t *Transition) string {
	stem, _, _ := strings.Cut(t.Events[0], "/")
	return strings.TrimSpace(stem)
}

// sharesEvents reports whether a state is active along with others within it or beside it.
func sharesEvents(s *State) bool {
	if s.Kind == Compound {
		return true
	}
	for s != nil && s.Kind != Parallel {
		s = s.Parent
	}
	return s != nil
}
