package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/wend/internal/atomicfile"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/render"
	"example.com/wend/stategraph"
)

// A drawing is what to draw, how, and where to put it.
type drawing struct {
	files   []string
	format  render.Format // of standard output
	view    puzzles.View
	options render.Options
	seed    *seed
	open    bool
}

var viewKinds = []puzzles.ViewKind{
	puzzles.WholeView, puzzles.SolutionView, puzzles.ShortestView, puzzles.NearView, puzzles.WinningView, puzzles.LayersView,
	puzzles.SearchView, puzzles.BoardView,
}

func bindGraph(f *flagSet) action {
	d := &drawing{}
	d.bindFiles(f, "write to `FILE`, by its extension: "+english.Or(render.Formats())+" (repeatable)")
	f.toggle(&d.open, "open", "open the files once they are written")
	text(f, &d.format, "format", "write this `FORMAT` to standard output (default dot)")
	text(f, &d.view.Kind, "view", "show one `PART`: "+english.Or(viewKinds))
	f.number(&d.view.Radius, "within", 1, "show what lies within `N` moves of the solution")
	text(f, &d.view.Centre, "around", "show what lies near this `STATE` instead")
	text(f, &d.options.Layout, "layout", "place states by this `METHOD`: "+english.Or(render.Layouts()))
	text(f, &d.options.Detail, "detail", "show states at this `LEVEL`: pictures, labels or dots")
	d.bindLooks(f)
	f.toggle(&d.options.Plain, "plain", "make SVG Graphviz's own drawing of the DOT")
	d.seed = f.wantSeed("try another stress layout, by this `NUMBER`")
	draw := ask(d.draw)
	return func(ctx context.Context, c *call) (int, error) {
		if err := cmp.Or(d.chooseView(c.flags), d.check()); err != nil {
			return 0, err
		}
		return draw(ctx, c)
	}
}

func (d *drawing) bindFiles(f *flagSet, usage string) {
	f.custom("out,o", usage, func(path string) error {
		d.files = append(d.files, path)
		return nil
	})
}

func (d *drawing) bindLooks(f *flagSet) {
	o := &d.options
	text(f, &o.Theme, "theme", "use these `COLOURS`: light, dark or print (default light)")
	text(f, &o.Title, "title", "head the picture with this `TEXT`")
	f.size(&o.Width, &o.Height, "pixels", "make the picture this `SIZE`: a width, or WIDTHxHEIGHT")
	if !f.has("size") { // a board's size comes first
		f.size(&o.Width, &o.Height, "size", "the same as --pixels `SIZE`")
	}
	f.toggle(&o.Transparent, "transparent", "leave out the background")
}

func (d *drawing) chooseView(f *flagSet) error {
	if f.given("within") || f.given("around") {
		if d.view.Kind = cmp.Or(d.view.Kind, puzzles.NearView); d.view.Kind != puzzles.NearView {
			return errors.New("--within and --around belong to --view near")
		}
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

func (d *drawing) formats() []render.Format {
	formats := []render.Format{d.format}
	for _, path := range d.files {
		format, _ := render.FormatOf(path) // check reports a bad name
		formats = append(formats, format)
	}
	return formats
}

// show builds the view, and stops early if it is to be a page and outgrows one.
func (d *drawing) show(ctx context.Context, c *call, p *puzzles.Puzzle) (*puzzles.Graph, error) {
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

// check finds what it can that would fail, before the work is done.
func (d *drawing) check() error {
	if d.format != "" && d.files != nil {
		return errors.New("--format is for standard output; a file's extension gives its format")
	}
	if d.options.Plain && d.files != nil && !slices.Contains(d.formats(), render.SVG) {
		return errors.New("--plain is for SVG, and no file is one")
	}
	if d.open && d.files == nil {
		return errors.New("--open needs a file to open, as in -o graph.html")
	}
	for _, path := range d.files {
		if _, err := render.FormatOf(path); err != nil {
			return err
		}
		if err := atomicfile.Check(path); err != nil {
			return err
		}
	}
	return cmp.Or(suggest.Check("format", cmp.Or(d.format, render.DOT), render.Formats()), d.options.Check())
}

func (d *drawing) draw(ctx context.Context, c *call, p *puzzles.Puzzle) (report, error) {
	g, err := d.show(ctx, c, p)
	if u, ok := errors.AsType[*puzzles.UnsolvableError](err); ok && c.json {
		return unsolvable(ctx, p, u), nil
	} else if ok {
		u.Explain(ctx)
		return report{}, fmt.Errorf("%w%s (--view near draws what there is)", u, withFlag("", u.Option))
	} else if err != nil {
		return report{}, err
	}
	d.options.Seed = d.seed.value
	if err := d.save(ctx, c, g); err != nil {
		return report{}, err
	}
	return report{
		data: func() record {
			return record{{"states", g.Len()}, {"edges", g.LinkCount()}, {"files", append([]string{}, d.files...)}, {"view", g.View}}
		},
		text: func(out printer) {
			if d.files != nil {
				out.line("Wrote %s. %s.", english.And(d.files), g.Caption)
			}
		},
	}, nil
}

// save writes the files or, if there are none and the output is free, the output.
func (d *drawing) save(ctx context.Context, c *call, g *puzzles.Graph) error {
	scene, err := render.New(g, d.options)
	if err != nil {
		return err
	}
	if d.files == nil && !c.json {
		if d.options.Plain {
			d.format = cmp.Or(d.format, render.SVG)
		}
		c.gauge.clear()
		err = scene.Write(ctx, c.out, cmp.Or(d.format, render.DOT))
	}
	for i := 0; i < len(d.files) && err == nil; i++ {
		if err = scene.Save(ctx, d.files[i]); err == nil && d.open {
			c.openInViewer(ctx, d.files[i])
		}
	}
	for _, warning := range scene.Warnings() {
		c.note("%s", warning)
	}
	return err
}
