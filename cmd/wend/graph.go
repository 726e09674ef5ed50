package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/render"
	"example.com/wend/stategraph"
)

func bindGraph(f *flags.Set, _ *entry) action {
	d := &drawing{}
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
	f.Text(&d.view.Color, "colour", "let colour show `WHAT`: distance, to-goal, winnable, component, community, or an attribute or function")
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
		if err := cmp.Or(err, d.view.Check(), d.check()); err != nil {
			return 0, err
		}
		d.view.Use, d.view.Seed, d.options.Seed = d.options.Use(d.formats()...), d.seed.Value, d.seed.Value
		return draw(ctx, c)
	}
}

func (d *drawing) draw(ctx context.Context, c *call, p subject) (report.Report, error) {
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
	return report.Drawn(pictured, files), nil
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
