package puzzles

import (
	"context"
	"fmt"
	"regexp/syntax"
	"strings"
	"sync/atomic"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A Verdict is what is known of a property.
type Verdict struct {
	Property Property
	Outcome  stategraph.Outcome
	// States is how many the search met: all that play can reach, if the property holds.
	States int
	// Summary says the outcome in words, as in "violated after 4 moves".
	Summary string
	// Vacuous says that it holds only because what it speaks of never arises.
	Vacuous bool
	// Counterexample is nil unless it is violated.
	Counterexample *Counterexample
}

// Verify gives a verdict on each of a specification's properties. What that lacks is taken from the puzzle's own,
// and with no property at all it checks that there is never a dead end. It goes on through goals, and ignores symmetry.
// Under a [Target] with Via, a counterexample must pass those waypoints.
//
// If it stops at a limit, or when the context ends, it returns the error and also the verdicts, of which some are undecided.
func (p *Puzzle) Verify(ctx context.Context, spec Specification, limits stategraph.Limits) ([]Verdict, error) {
	if spec.Properties == nil || spec.Fair == nil && spec.needsFairness() {
		own, err := p.Specification()
		if err != nil {
			return nil, err
		}
		if spec.Properties == nil {
			spec.Properties = own.Properties
		}
		if spec.Fair == nil {
			spec.Fair = own.Fair
		}
	}
	if len(spec.Properties) == 0 {
		spec.Properties = []Property{{Never, DeadEndCondition}}
	}
	return p.engine.verify(ctx, spec, limits)
}

// A verification is one check of a specification.
type verification[S comparable] struct {
	viewer[S]
	scheduler *scheduler
	claims    []claim[S]
	doubts    []*doubt
}

// A doubt is a condition of a claim that was taken for a label, though a short search did not find it.
type doubt struct {
	claim   int
	refusal error
	met     atomic.Bool
}

func (t typed[S]) verify(ctx context.Context, spec Specification, limits stategraph.Limits) ([]Verdict, error) {
	v := &verification[S]{viewer: viewer[S]{t, ctx, limits}, scheduler: newScheduler(spec.Fair)}
	for _, p := range spec.Properties {
		if err := v.add(p); err != nil {
			return nil, err
		}
	}
	if t.startsAnywhere() {
		note.Tell(ctx, note.Note{Text: fmt.Sprintf("no start is marked, so a run may begin at any %s", t.Noun), Option: "from"})
	}
	searched := stategraph.Specification[S]{Properties: each.Of(v.claims, t.searched)}
	if spec.Fair != nil && spec.needsFairness() {
		note.Tell(ctx, t.unmatched(spec.Fair, "fair")...)
		searched.Processes = func(m stategraph.Transition[S]) []int { return v.scheduler.processesOf(t.moveName(m)) }
	}
	if t.waypoints > 0 {
		searched.Scope = t.isPastWaypoints
	}
	found, states, err := stategraph.Verify(ctx, t.space, searched, limits)
	if failure := t.err(); failure != nil {
		return nil, failure
	}
	for _, d := range v.doubts {
		outcome, kind := found[d.claim].Outcome, v.claims[d.claim].Kind
		if sawAll := outcome == stategraph.Holds || outcome == stategraph.Violated && kind != Always; sawAll && !d.met.Load() {
			return nil, d.refusal
		}
	}
	verdicts := make([]Verdict, len(found))
	for i := range found {
		verdicts[i] = v.verdict(v.claims[i], found[i], states)
	}
	return verdicts, err
}

// moveName names a move as [Move.String] does.
func (t typed[S]) moveName(m stategraph.Transition[S]) string {
	if t.MoveName != nil {
		if name := t.MoveName(m); name != "" {
			return name
		}
	}
	return t.Label(m.To)
}

// add reads a property. A label that no state has would look like safety, so it must be found, now or by the search.
func (v *verification[S]) add(p Property) error {
	c, err := v.claim(p)
	if err != nil {
		return err
	}
	for _, side := range []*condition[S]{&c.trigger, &c.condition} {
		if !side.isLabel {
			continue
		}
		switch search := v.findLabel(side.text); {
		case search.absent || search.misspelt:
			return search.refusal
		case !search.found:
			d, holds := &doubt{claim: len(v.claims), refusal: search.refusal}, side.holds
			v.doubts = append(v.doubts, d)
			side.holds = func(s S) bool {
				is := holds(s)
				if is {
					d.met.Store(true)
				}
				return is
			}
		}
	}
	v.claims = append(v.claims, c)
	return nil
}

func (v *verification[S]) verdict(c claim[S], found stategraph.Verdict[S], states int) Verdict {
	verdict := Verdict{Property: c.Property, Outcome: found.Outcome, States: states}
	switch found.Outcome {
	case stategraph.Undecided:
		verdict.Summary = "undecided after " + english.Count(states, v.Noun)
	case stategraph.Violated:
		verdict.Counterexample = v.counterexample(c, found)
		verdict.Summary = "violated " + verdict.Counterexample.describe()
	case stategraph.Holds:
		verdict.Summary = "holds in " + v.countAll(states)
		if c.Kind == Eventually && v.scheduler.patterns != nil {
			verdict.Summary += ", if runs are fair"
		}
		if c.Kind != Eventually && v.waypoints > 0 {
			verdict.Summary += ", once the waypoints are passed"
		}
		if reason := v.vacuity(c, found); reason != "" {
			verdict.Vacuous, verdict.Summary = true, verdict.Summary+", but only because "+reason
		}
		if c.Kind == Never {
			v.doubtPattern(c.condition)
		}
	}
	return verdict
}

func (v *verification[S]) countAll(states int) string {
	if states == 1 {
		return "the only " + v.Noun
	}
	return "all " + english.Count(states, v.Noun)
}

// vacuity says why a property that holds has not been put to any test, or returns "".
func (v *verification[S]) vacuity(c claim[S], found stategraph.Verdict[S]) string {
	if found.Vacuous {
		v.doubtPattern(c.trigger)
		return english.OneLine(c.trigger.text) + " never arises"
	}
	if v.waypoints > 0 {
		if _, err := stategraph.Solve(v.ctx, v.seeking(v.isPastWaypoints), v.limits); isUnsolvable(err) {
			return "no route passes the waypoints"
		}
	}
	return ""
}

// doubtPattern warns of a pattern that matched nothing, if in a small graph no label even has one of its words.
func (v *verification[S]) doubtPattern(c condition[S]) {
	if c.pattern == nil || v.unconstrained != nil {
		return
	}
	parsed, _ := syntax.Parse(c.pattern.String(), syntax.Perl) // it has been compiled
	for _, part := range append(parsed.Sub, parsed) {
		if part.Op != syntax.OpLiteral || part.Flags&syntax.FoldCase != 0 {
			continue
		}
		for word := range strings.FieldsSeq(string(part.Rune)) {
			if _, tried, all := v.findNearby(func(s S) bool { return strings.Contains(v.shownLabel(s), word) }); all {
				note.Tellf(v.ctx, "no label within reach even has %s in it%s", english.Excerpt(word), v.hint(word, tried))
				return
			}
		}
	}
}
