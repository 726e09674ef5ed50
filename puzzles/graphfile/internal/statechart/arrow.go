package statechart

import (
	"cmp"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
)

var (
	// actionSlash matches the beginning of an action. With neither a space nor code after it, a slash may be part of a name.
	actionSlash = lazy.Regexp(`^\s*/|/(\s|$|[^/]*([=(;]|\+\+|--))`)
	doneEvent   = lazy.Regexp(`(?i)^done[._ ]state[._ ]`)
)

// AddArrow adds the transitions that a drawn arrow stands for, and returns them. Its
// label is UML's "event [guard] / action", or several such with " | " between them.
func (c *Chart) AddArrow(from, to *State, label string, line int) []*Transition {
	first := len(c.Transitions)
	for _, part := range alternatives(label) {
		t := &Transition{Source: from, Targets: []*State{to}, Label: strings.TrimSpace(part), Line: line}
		event, guard := trigger(t.Label)
		// In a drawing, it is the arrow with no event that waits until its source is done.
		if event != "" && !doneEvent().MatchString(event) {
			t.Events = []string{event}
		}
		if rest, isInternal := strings.CutPrefix(guard+"] [", "internal] ["); isInternal && from == to { // as pytransitions writes it
			t.Targets, guard = nil, strings.TrimSuffix(rest, "] [")
		}
		if guard != "else" {
			t.Guard = guard
		}
		c.Transitions = append(c.Transitions, t)
	}
	return c.Transitions[first:]
}

// trigger returns the event and the guard of a label, in whichever order it has them.
func trigger(label string) (event, guard string) {
	event = label
	if begin, end := strings.Index(label, "["), strings.LastIndex(label, "]"); 0 <= begin && begin < end {
		event, guard = cmp.Or(label[:begin], label[end+1:]), label[begin+1:end]
	}
	if at := actionSlash().FindStringIndex(event); at != nil {
		event = event[:at[0]]
	}
	return english.OneLine(event), english.OneLine(guard)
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

// FinishDrawing settles what only the whole of a drawing can tell about its arrows.
func (c *Chart) FinishDrawing() error {
	if err := c.addForkRegions(); err != nil {
		return err
	}
	c.mergeArrows()
	return c.checkSlashes()
}

// mergeArrows makes one transition of successive arrows with one label, from a state into different regions.
func (c *Chart) mergeArrows() {
	kept := c.Transitions[:0]
	for _, t := range c.Transitions {
		if last := len(kept) - 1; last >= 0 && t.Label != "" && t.Label == kept[last].Label && kept[last].CouldFork(t) {
			kept[last].Targets = append(kept[last].Targets, t.Targets...)
		} else {
			kept = append(kept, t)
		}
	}
	c.Transitions = kept
}

// CouldFork reports whether another transition leads from the same state into a region that t does not enter.
func (t *Transition) CouldFork(other *Transition) bool {
	if t.Source != other.Source || t.Source.Kind.IsPseudo() || t.Targets == nil || other.Targets == nil {
		return false
	}
	return !slices.ContainsFunc(t.Targets, func(s *State) bool {
		target := other.Targets[0]
		return s.Kind.IsPseudo() || target.Kind.IsPseudo() || s.Holds(target) || target.Holds(s) || !CanCoexist(s, target)
	})
}

// checkSlashes refuses labels such as "coin/count" and "coin/unlock" where it matters whether they are one event.
func (c *Chart) checkSlashes() error {
	if !slices.ContainsFunc(c.Transitions, func(t *Transition) bool { return t.Events != nil && strings.Contains(t.Events[0], "/") }) {
		return nil
	}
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
