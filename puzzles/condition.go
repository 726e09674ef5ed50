package puzzles

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/option"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/internal/label"
	"example.com/wend/stategraph"
)

// The conditions that every puzzle has.
const (
	GoalCondition    = "goal"
	DeadEndCondition = "dead-end"
)

// IsPattern reports whether a condition is written as a pattern for labels, between slashes.
func IsPattern(condition string) bool {
	return len(condition) > 2 && condition[0] == '/' && strings.HasSuffix(condition, "/")
}

// A condition picks out states. The documentation of [Target] says how one is written.
type condition[S comparable] struct {
	text  string
	holds func(S) bool
	// state is the one that it stands for, if it is known.
	state *S
	// pattern is set for a pattern, and isLabel for a text that only a search can tell from a slip.
	pattern *regexp.Regexp
	isLabel bool
	// isDeadEnd says that it holds only of states that are stuck.
	isDeadEnd bool
}

// condition reads one. A state comes before goal and the attributes, since a word or a node may be called so.
func (t typed[S]) condition(text string) (condition[S], error) {
	if holds := t.Conditions[text]; holds != nil {
		return condition[S]{text: text, holds: holds}, nil
	}
	if IsPattern(text) && !t.Imported { // where a node may be called so
		return t.patternCondition(text)
	}
	c, err := t.stateCondition(text)
	switch {
	case err == nil:
		return c, nil
	case IsPattern(text):
		return t.patternCondition(text)
	case text == DeadEndCondition:
		return condition[S]{text: text, isDeadEnd: true, holds: func(s S) bool { return t.state(s).IsStuck() && !t.isGoal(s) }}, nil
	case text == GoalCondition && (t.space.HasGoal() || t.game != nil):
		return condition[S]{text: text, holds: t.isGoal}, nil
	case t.attributes()[text] != nil:
		of := t.attributes()[text]
		return condition[S]{text: text, holds: func(s S) bool { return isTrue(of(s)) }}, nil
	case text == GoalCondition && !errors.Is(err, errors.ErrUnsupported):
		return c, stategraph.ErrNoGoal
	case errors.Is(err, errors.ErrUnsupported):
		c.isLabel, c.holds = true, func(s S) bool { return label.Is(text, t.shownLabel(s)) }
		if wanted := c.state; wanted != nil { // which is quicker to test
			c.holds = func(s S) bool { return s == *wanted }
		}
		return c, nil
	}
	return c, t.unknownCondition(text, err)
}

func (t typed[S]) isGoal(s S) bool { return state[S]{t.rulebook, s}.IsGoal() }

// attributes returns those that serve as conditions, which they do unless the rules have their own.
func (t typed[S]) attributes() map[string]func(S) string {
	if t.Attributes == nil || t.Conditions != nil {
		return nil
	}
	return t.Attributes()
}

// isTrue reads a value as Python would, and knows the words that files use for false.
func isTrue(attribute string) bool {
	return !slices.Contains([]string{"", "0", "0.0", "false", "no", "none", "[]", "()", "{}"}, strings.ToLower(attribute))
}

// stateCondition reads a state, or returns [errors.ErrUnsupported] if only its label can tell it.
func (t typed[S]) stateCondition(text string) (c condition[S], err error) {
	c.text, err = text, errors.ErrUnsupported
	if t.Parse != nil && (t.Select == nil || !t.Imported) { // to parse a chart's state may take all its states
		var wanted S
		if wanted, err = t.Parse(text); err == nil {
			c.state, c.holds = &wanted, func(s S) bool { return s == wanted }
			if t.Literal != nil && t.Literal(wanted) != text && identifier().MatchString(text) { // where any word would be a state
				err = errors.ErrUnsupported
			}
		}
	}
	if t.Select != nil {
		c.holds, err = t.Select(text)
	}
	return c, err
}

func (t typed[S]) patternCondition(text string) (condition[S], error) {
	pattern, err := option.ParsePattern(text[1 : len(text)-1])
	if err != nil {
		return condition[S]{}, fmt.Errorf("what stands between slashes %w, not %s", err, english.Excerpt(text))
	}
	return t.matching(pattern), nil
}

func (t typed[S]) matching(pattern *regexp.Regexp) condition[S] {
	return condition[S]{text: "/" + pattern.String() + "/", pattern: pattern, holds: func(s S) bool { return label.Matches(pattern, t.shownLabel(s)) }}
}

// conditionNames lists the conditions that are neither states nor patterns.
func (t typed[S]) conditionNames() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(t.Conditions)), maps.Keys(t.attributes()))
	slices.Sort(names)
	if (t.space.HasGoal() || t.game != nil) && !slices.Contains(names, GoalCondition) {
		names = append(names, GoalCondition)
	}
	return append(names, DeadEndCondition)
}

var identifier = lazy.Regexp(`^[\pL_][\pL\pN_-]*$`)

// unknownCondition returns the error for a text that is no condition, given why it is no state.
func (t typed[S]) unknownCondition(text string, asState error) error {
	if t.Literal != nil && identifier().MatchString(text) {
		return suggest.Unknown("condition", text, t.conditionNames())
	}
	if near := suggest.Nearest(text, t.conditionNames(), 1); near != nil {
		return fmt.Errorf("%w (the nearest other condition is %s)", asState, near[0])
	}
	return asState
}

// conditions reads several.
func (t typed[S]) conditions(texts []string) (list []condition[S], err error) {
	list = make([]condition[S], len(texts))
	for i := 0; i < len(texts) && err == nil; i++ {
		list[i], err = t.condition(texts[i])
	}
	return list, err
}

func anyOf[S comparable](conditions []condition[S]) func(S) bool {
	return func(s S) bool {
		for i := range conditions {
			if conditions[i].holds(s) {
				return true
			}
		}
		return false
	}
}

// String names the condition in a title.
func (c condition[S]) String() string {
	switch {
	case c.pattern != nil:
		return "a match for " + english.Shorten(c.pattern.String())
	case c.isDeadEnd:
		return "a dead end"
	}
	return english.Shorten(english.OneLine(c.text))
}

func (t typed[S]) isNearAName(text string) bool {
	return suggest.Nearest(text, t.conditionNames(), 1) != nil
}
