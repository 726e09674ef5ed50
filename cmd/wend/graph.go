package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/render"
	"example.com/wend/stategraph"
)

var viewKinds = []puzzles.ViewKind{
	puzzles.WholeView, puzzles.SolutionView, puzzles.ShortestView, puzzles.NearView, puzzles.WinningView, puzzles.LayersView,
	puzzles.SearchView, puzzles.BoardView, puzzles.StateView, puzzles.OutlineView, puzzles.GroupsView,
}

func bindGraph(f *flags.Set) action {
	d := &drawing{}
	f.Section("Where it goes")
	d.bindFiles(f, "write to `FILE`, by its extension: "+english.Or(render.Formats())+" (repeatable)")
	f.Toggle(&d.open, "open", "open the files once they are written")
	f.Text((*string)(&d.format), "format", "write this `FORMAT` to standard output (default dot)")
	f.Toggle(&d.options.Animate, "animate", "play the solution or the search: in a gif, svg or pdf, or in files such as step-%02d.png")
	f.Section("What is shown")
	f.Text((*string)(&d.view.Kind), "view", "show one `PART`: "+english.Or(viewKinds))
	f.Number(&d.view.Radius, "within", 1, "show what lies within `N` moves of the solution")
	f.Text(&d.view.Centre, "around", "show what lies near this `STATE` instead")
	var backward bool
	f.Toggle(&backward, "backward", "show what leads to that state, and not what it leads to")
	f.Text(&d.view.Group, "group", "draw one node for the states whose labels give this `REGEXP` the same captures, or that share this attribute")
	f.Text(&d.view.Color, "colour", "let colour show `WHAT`: distance, to-goal, winnable, component, community, or an attribute or function")
	f.Custom("highlight", "pick out this `STATE`, those that match this pattern, or the bottlenecks (repeatable)", func(item string) error {
		d.view.Highlight = strings.TrimPrefix(d.view.Highlight+"\n"+strings.ReplaceAll(item, "\n", " "), "\n")
		return nil
	})
	f.Section("A textbook search")
	f.Text((*string)(&d.view.Method), "method", "show a search by this textbook `METHOD`: "+english.Or(stategraph.Methods()))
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
	return func(ctx context.Context, c *call) (int, error) {
		if err := cmp.Or(d.chooseView(c.flags, backward), d.check()); err != nil {
			return 0, err
		}
		return draw(ctx, c)
	}
}

func (d *drawing) chooseView(f *flags.Set, backward bool) (err error) {
	if f.Given("method") {
		if d.view.Method, err = parseMethod(string(d.view.Method)); err != nil {
			return err
		}
	}
	if f.Given("method") || f.Given("steps") || f.Given("depth") {
		d.view.Kind = cmp.Or(d.view.Kind, puzzles.SearchView)
		if d.view.Kind != puzzles.SearchView && (d.view.Kind != puzzles.WholeView || !f.Given("method")) {
			return errors.New("--method belongs to --view search or --view all, and --steps and --depth to a search")
		}
	}
	if f.Given("within") || f.Given("around") {
		d.view.Kind = cmp.Or(d.view.Kind, puzzles.NearView)
		if d.view.Kind != puzzles.NearView && (d.view.Kind != puzzles.StateView || f.Given("within")) {
			return errors.New("--within and --around belong to --view near, and --around to --view state too")
		}
	}
	if f.Given("group") {
		d.view.Kind = cmp.Or(d.view.Kind, puzzles.GroupsView)
		if d.view.Kind != puzzles.GroupsView {
			return errors.New("--group belongs to --view groups, which is of the whole graph")
		}
	}
	if backward {
		if d.view.Kind != puzzles.NearView || !f.Given("around") {
			return errors.New("--backward shows what leads to a state, so it needs --around STATE")
		}
		d.view.Kind = puzzles.BackwardView
		return nil
	}
	if d.view.Kind != puzzles.LegibleView {
		return suggest.Check("view", d.view.Kind, viewKinds)
	}
	// Other tools get the whole graph; only a picture is cut down to be read.
	if !slices.ContainsFunc(d.formats(), render.Format.IsPicture) {
		d.view.Kind = puzzles.UsualView
	}
	return nil
}

// playsSolution reports whether all that is asked for is an animation of a puzzle, which needs no graph round its solution.
func (d *drawing) playsSolution(about puzzles.Description) bool {
	onlyGIFs := !slices.ContainsFunc(d.formats(), func(f render.Format) bool { return f != "" && f != render.GIF })
	return (d.options.Animate || onlyGIFs) && !about.Imported && (about.HasGoal || about.IsGame())
}

// show builds the view, and stops early if it is to be a page and outgrows one.
func (d *drawing) show(ctx context.Context, c *call, p subject) (*puzzles.Graph, error) {
	if d.view.Kind == puzzles.LegibleView && d.playsSolution(p.Describe()) {
		d.view.Kind = puzzles.SolutionView
	}
	whole := d.view.Kind == puzzles.UsualView || d.view.Kind == puzzles.WholeView
	if !whole || !slices.Contains(d.formats(), render.HTML) {
		return p.Show(ctx, d.view, c.limits)
	}
	g, err := p.Show(ctx, d.view, c.limits.Within(render.MostExplored))
	if limit, ok := errors.AsType[*stategraph.LimitError](err); ok && limit.Limit == render.MostExplored {
		return nil, render.ErrTooLargeToExplore
	}
	return g, err
}

func (d *drawing) draw(ctx context.Context, c *call, p subject) (report.Report, error) {
	d.options.Seed, d.view.Seed = d.seed.Value, d.seed.Value
	if o := d.options; p.Describe().Imported && d.view.Kind == puzzles.LegibleView && (o.Layout != "" || o.Detail != "" || o.Plain) {
		d.view.Kind = puzzles.UsualView // these say how to draw the graph itself
	}
	g, err := d.show(ctx, c, p)
	if err == nil && d.options.Animate && d.view.Kind == puzzles.LegibleView && g.View == puzzles.OutlineView && g.HasGoal {
		playable := d.view
		playable.Kind = puzzles.SolutionView // as an outline is not
		g, err = p.Show(ctx, playable, c.limits)
	}
	if u, ok := errors.AsType[*puzzles.UnsolvableError](err); ok && c.json {
		return report.Unsolvable(ctx, p.Describe(), u), nil
	} else if ok {
		u.Explain(ctx)
		return report.Report{}, fmt.Errorf("%w%s (--view near draws what there is)", u, flags.Append("", u.Option))
	} else if err != nil {
		return report.Report{}, err
	}
	for _, n := range g.Notes[min(len(g.Notes), len(p.Describe().Notes)):] { // those that the view has added
		c.Note("%s", flags.Append(n.Text, n.Option))
	}
	exported := g
	if g.Imported && d.view.Kind == puzzles.LegibleView && g.View != puzzles.WholeView {
		c.Note("the whole graph would be a blot, so the picture is of --view %s (--view all)", g.View)
		if slices.ContainsFunc(d.files, isExport) { // which are of all of it
			whole := *d
			whole.view.Kind = puzzles.UsualView
			if exported, err = whole.show(ctx, c, p); err != nil {
				return report.Report{}, err
			}
		}
	}
	files, err := d.save(ctx, c, g, exported)
	if err != nil {
		return report.Report{}, err
	}
	return report.Drawn(g, files), nil
}
