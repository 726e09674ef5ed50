package main

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
	"example.com/wend/internal/option"
	"example.com/wend/puzzles"
	"example.com/wend/render"
	"example.com/wend/stategraph"
)

var errSymmetricProperties = errors.New("a property is tested of every state, since it may tell symmetric ones apart: leave out --symmetry")

// bindSpecification declares the flags that say what is to be verified.
func bindSpecification(f *flags.Set) *puzzles.Specification {
	spec := &puzzles.Specification{}
	property := func(kind puzzles.PropertyKind, usage string) {
		f.Custom(string(kind), usage, func(condition string) error {
			spec.Properties = append(spec.Properties, puzzles.Property{Kind: kind, Condition: condition})
			return nil
		})
	}
	f.Section("Properties, each repeatable; a condition is a state, a function, an attribute, goal, dead-end or a /pattern/")
	property(puzzles.Always, "every state that play can reach meets this `CONDITION`")
	property(puzzles.Never, "no such state meets this `CONDITION`")
	property(puzzles.Possible, "every such state leads to one that meets this `CONDITION`")
	property(puzzles.Eventually, `every run comes to this `+"`CONDITION`"+`; or, given "A -> B", to B whenever it is in A`)
	f.Custom("fair", "take the moves whose names give this `REGEXP` the same captures as a process, which may not be starved", func(text string) error {
		pattern, err := option.ParsePattern(text)
		spec.Fair = append(spec.Fair, pattern)
		return err
	})
	return spec
}

// A verification is a specification to check, and how to draw a counterexample.
type verification struct {
	*puzzles.Specification
	drawing
}

func bindVerify(f *flags.Set, _ *entry) action {
	v := &verification{}
	v.bindFiles(f, "draw the first counterexample in `FILE`, by its extension: "+english.Or(render.Formats())+" (repeatable)")
	f.Toggle(&v.open, "open", "open the files once they are written")
	f.Toggle(&v.options.Animate, "animate", "play the counterexample: in a gif, svg or pdf, or in files such as step-%02d.png")
	v.Specification = bindSpecification(f)
	f.Section("How the counterexample looks")
	f.Text((*string)(&v.options.Direction), "direction", "make the picture read this `WAY`: down or right")
	f.Text((*string)(&v.options.Detail), "detail", "show states at this `LEVEL`: pictures, labels or dots")
	v.bindLooks(f)
	return func(ctx context.Context, c *call) (int, error) {
		if c.symmetry {
			return 0, errSymmetricProperties
		}
		if err := v.check(); err != nil {
			return 0, err
		}
		if v.files != nil {
			c.single = "a picture of a counterexample"
		}
		return ask(v.verify)(ctx, c)
	}
}

func (v *verification) verify(ctx context.Context, c *call, p subject) (report.Report, error) {
	verdicts, stopped := p.Verify(ctx, *v.Specification, c.limits)
	if verdicts == nil {
		return report.Report{}, stopped
	}
	reason := ""
	if stopped != nil {
		reason = c.explain(stopped)
	}
	first := slices.IndexFunc(verdicts, func(v puzzles.Verdict) bool { return v.Outcome == stategraph.Violated })
	files := make([][]string, len(verdicts))
	var undrawn error
	if first >= 0 && v.files != nil {
		files[first], undrawn = v.drawCounterexample(ctx, c, verdicts[first].Counterexample)
	}
	r := report.Verdicts(p.Describe(), verdicts, reason, files)
	if first < 0 {
		if v.files != nil && stopped == nil {
			c.Note("nothing is drawn, since there is no counterexample")
		}
		r.Status = exit.Status(stopped)
		return r, stopped
	}
	if exit.Status(stopped) == exit.Limit { // the violation came first
		c.Note("%s", reason)
		stopped = nil
	}
	if exit.Status(undrawn) == exit.Limit {
		c.Note("the counterexample is not drawn: %s", c.explain(undrawn))
		undrawn = nil
	}
	r.Status = exit.No
	return r, cmp.Or(stopped, undrawn)
}

func (v *verification) drawCounterexample(ctx context.Context, c *call, x *puzzles.Counterexample) ([]string, error) {
	g, err := x.Graph(ctx)
	if err != nil {
		return nil, err
	}
	return v.save(ctx, c, g, g)
}
