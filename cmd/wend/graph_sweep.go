package main

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/each"
	"example.com/wend/puzzles"
	"example.com/wend/render"
)

// sweep draws each puzzle in files of its own, if their names have a place for its number, and otherwise all on one sheet.
func (d *drawing) sweep(ctx context.Context, c *call) (int, error) {
	isNumbered := each.Of(d.files, render.IsNumbered)
	switch {
	case d.files == nil:
		return 0, errors.New("a sweep needs a file to be drawn in: -o sheet.svg for one sheet, or -o level-%d.svg for one each")
	case d.options.Animate || c.flags.Given("attempt"):
		return 0, errors.New("a sweep cannot be drawn with --animate or --attempt")
	case !slices.Contains(isNumbered, false):
		return c.askSweep(ctx, d.drawNumbered(c))
	case slices.Contains(isNumbered, true):
		return 0, errors.New("either all the files of a sweep have %d in their names, or none")
	}
	for _, path := range d.files {
		if err := render.CheckMultiples(path); err != nil {
			return 0, err
		}
	}
	panels := map[string]*render.Panel{}
	c.batch.conclude = func(ctx context.Context, answers []report.Answer) error { return d.saveSheet(ctx, c, answers, panels) }
	return c.askSweep(ctx, func(ctx context.Context, c *call, p subject) (r report.Report, err error) {
		view := d.view
		if kind, _ := p.KindOf(view); view.Kind == "" && kind != puzzles.NearView && kind != puzzles.BackwardView { // so that all are alike
			view.Kind = puzzles.WholeView
		}
		const mostStates = 200_000
		g, err := p.Show(ctx, view, c.limits.Within(mostStates))
		panel, failed := render.NewPanel(ctx, p.Puzzle, g, d.options)
		if panels[p.item.Place()] = panel; err != nil || failed != nil {
			return r, errors.Join(err, failed)
		}
		return report.Panel(g), nil
	})
}

// drawNumbered numbers a puzzle's files by its value, if that is one whole number, and otherwise by its place.
func (d *drawing) drawNumbered(c *call) question {
	isWhole := func(value string) bool {
		n, err := strconv.Atoi(value)
		return err == nil && n >= 0
	}
	byValue := len(c.batch.sweeps) == 1 && !slices.Contains(each.Of(c.batch.sweeps[0].Values, isWhole), false)
	return func(ctx context.Context, c *call, p subject) (report.Report, error) {
		number, own := 0, *d
		for i, s := range c.batch.sweeps {
			number = number*len(s.Values) + slices.Index(s.Values, p.item.Settings[i].Value)
		}
		if number++; byValue {
			number, _ = strconv.Atoi(p.item.Settings[0].Value)
		}
		own.files = each.Of(d.files, func(pattern string) string { return render.Numbered(pattern, number) })
		return own.draw(ctx, c, p)
	}
}

func (d *drawing) saveSheet(ctx context.Context, c *call, answers []report.Answer, panels map[string]*render.Panel) error {
	sheet := render.Multiples{Title: d.title, Caption: d.caption, Options: d.options}
	for _, a := range answers {
		if panel := panels[a.Place()]; panel != nil {
			panel.Title, sheet.Panels = a.Place(), append(sheet.Panels, panel)
		}
	}
	if sheet.Panels == nil { // and each has said why
		return nil
	}
	saved, err := render.SaveAll(ctx, each.Of(d.files, sheet.At), c.inputs()...)
	if err != nil {
		return err
	}
	for i := 0; i < len(saved) && d.open; i++ {
		c.openInViewer(ctx, saved[i][0])
	}
	c.print(report.Sheet(answers, slices.Concat(saved...)))
	return nil
}
