package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/attempt"
	"example.com/wend/puzzles/note"
	"example.com/wend/render"
	"example.com/wend/stategraph"
)

func bindGraph(f *flags.Set, _ *entry) action {
	d := &drawing{}
	var attemptFile string
	var hidden []string
	f.Section("Where it goes")
	d.bindFiles(f, "write to `FILE`, by its extension: "+english.Or(render.Formats())+" (repeatable)")
	f.Toggle(&d.open, "open", "open the files once they are written")
	f.Text((*string)(&d.format), "format", "write this `FORMAT` to standard output (default dot)")
	f.Toggle(&d.options.Animate, "animate", "play the solution or the search: in a gif, svg or pdf, or in files such as step-%02d.png")
	f.Section("What is shown")
	f.Text((*string)(&d.view.Kind), "view", "show one `PART`: "+english.Or(puzzles.ViewKinds()))
	f.Number(&d.view.Radius, "within", 1, "show what lies within `N` moves of the solution")
	f.Text(&d.view.Centre, "around", "show what lies near this `STATE` instead")
	f.Toggle(&d.view.Backward, "backward", "show what leads to that state, and not what it leads to")
	f.Text(&d.view.Group, "group", "draw one node for the states whose labels give this `REGEXP` the same captures, or that share this attribute")
	f.Text(&d.view.Color, "colour", "let colour show `WHAT`: distance, to-goal, winnable, chance, expected, component, community, an attribute or function, or none")
	f.Text(&attemptFile, "attempt", "draw the route in `FILE` beside a best one")
	f.Words(&hidden, "hide", "leave out these `THINGS`: moves (their names), route or marks")
	f.Custom("highlight", "pick out this `STATE`, those that match this pattern, or the bottlenecks (repeatable)", func(item string) error {
		d.view.Highlight = append(d.view.Highlight, item)
		return nil
	})
	f.Section("A textbook search")
	var method string
	f.Text(&method, "method", "show a search by this textbook `METHOD`: "+english.Or(stategraph.Methods()))
	f.Number(&d.view.Steps, "steps", 1, "stop that search after `N` states are taken")
	f.Number(&d.view.Depth, "depth", 1, "show only `N` levels of its tree")
	f.Section("How it looks")
	f.Text((*string)(&d.options.Layout), "layout", "place states by this `METHOD`: "+english.Or(render.Layouts()))
	f.Text((*string)(&d.options.Direction), "direction", "make the picture read this `WAY`: down or right")
	f.Text((*string)(&d.options.Detail), "detail", "show states at this `LEVEL`: pictures, labels or dots")
	d.bindLooks(f)
	f.Toggle(&d.options.Plain, "plain", "make SVG Graphviz's own drawing of the DOT")
	d.seed = f.Seed("try another stress layout, or other communities, by this `NUMBER`")
	draw := ask(d.draw)
	return func(ctx context.Context, c *call) (status int, err error) {
		if c.flags.Given("method") {
			d.view.Method, err = parseMethod(method)
		}
		if err := cmp.Or(err, d.hide(hidden), d.view.Check(), d.check()); err != nil {
			return 0, err
		}
		if c.flags.Given("attempt") {
			if _, _, err := c.readAttempt(attemptFile); err != nil {
				return 0, err
			}
		}
		d.view.Use, d.view.Seed, d.options.Seed = d.options.Use(d.formats()...), d.seed.Value, d.seed.Value
		if c.batch.sweeps != nil {
			return d.sweep(ctx, c)
		}
		return draw(ctx, c)
	}
}

func (d *drawing) hide(things []string) error {
	h := &d.options.Hide
	if h.Colour = strings.EqualFold(d.view.Color, "none"); h.Colour {
		d.view.Color = ""
	}
	switches := map[string]*bool{"moves": &h.Moves, "route": &h.Route, "marks": &h.Marks}
	for _, thing := range things {
		if err := suggest.Check("thing to hide", thing, slices.Sorted(maps.Keys(switches))); err != nil {
			return err
		}
		*switches[thing] = true
	}
	return nil
}

// replay returns the states that the attempt passes through, unless one of its moves is illegal.
func replay(ctx context.Context, c *call, p subject) ([]puzzles.State, error) {
	steps, err := p.item.Attempt()
	if err != nil {
		return nil, err
	}
	v, err := attempt.Check(ctx, p.Puzzle, steps, c.limits)
	if err == nil && v.FirstBad > 0 {
		err = fmt.Errorf("the attempt cannot be drawn, since move %d is illegal: %s", v.FirstBad, flags.Spell(v.Reason))
	}
	return each.Append([]puzzles.State{v.Start}, v.Moves, func(m puzzles.Move) puzzles.State { return m.To }), err
}

func (d *drawing) draw(ctx context.Context, c *call, p subject) (r report.Report, err error) {
	if c.flags.Given("attempt") {
		if d.view.Attempt, err = replay(ctx, c, p); err != nil {
			return r, err
		}
	}
	pictured, err := d.show(ctx, c, p, d.view)
	if u, ok := errors.AsType[*puzzles.UnsolvableError](err); ok && c.json {
		return report.Unsolvable(ctx, p.Describe(), u), nil
	} else if ok {
		u.Explain(ctx)
		hint := flags.Spell(note.Note{Option: u.Reason.Option})
		return report.Report{}, fmt.Errorf("%w%s (--view near draws what there is)", u, hint)
	} else if err != nil {
		return report.Report{}, err
	}
	exported := pictured
	if kind, _ := p.KindOf(d.view); kind == puzzles.LegibleView && pictured.Imported && pictured.View != puzzles.WholeView && slices.ContainsFunc(d.files, isExport) {
		uncut := d.view // so that a file that is converted loses nothing
		uncut.Use.Export = true
		if exported, err = d.show(ctx, c, p, uncut); err != nil {
			return report.Report{}, err
		}
	}
	files, err := d.save(ctx, c, pictured, exported)
	if err != nil {
		return report.Report{}, err
	}
	return report.Drawn(pictured, files, string(d.placedBy)), nil
}

// show builds a view, and stops early if it is to be a page and outgrows one.
func (d *drawing) show(ctx context.Context, c *call, p subject, view puzzles.View) (*puzzles.Graph, error) {
	if kind, _ := p.KindOf(view); kind != puzzles.WholeView || !slices.Contains(d.formats(), render.HTML) {
		return p.Show(ctx, view, c.limits)
	}
	g, err := p.Show(ctx, view, c.limits.Within(render.MostExplored))
	if limit, ok := errors.AsType[*stategraph.LimitError](err); ok && limit.Limit == render.MostExplored {
		return nil, render.ErrTooLargeToExplore
	}
	return g, err
}
