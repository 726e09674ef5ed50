package main

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/puzzles/diff"
	"example.com/wend/puzzles/note"
	"example.com/wend/render"
)

func bindDiff(f *flags.Set, _ *entry) action {
	d := &drawing{}
	var limit int
	f.Number(&limit, "limit", 1, "name at most `N` changes of each kind (default 8, and 100 in JSON)")
	d.bindFiles(f, "draw both versions in `FILE`, by its extension: "+english.Or(render.Formats())+" (repeatable)")
	f.Toggle(&d.open, "open", "open the files once they are written")
	f.Section("How it looks")
	f.Text((*string)(&d.options.Direction), "direction", "make the picture read this `WAY`: down or right")
	f.Text((*string)(&d.options.Detail), "detail", "show states at this `LEVEL`: pictures, labels or dots")
	d.bindLooks(f)
	return func(ctx context.Context, c *call) (int, error) {
		if c.symmetry {
			return 0, errors.New("states are matched by their labels, which symmetric ones do not share: leave out --symmetry")
		} else if err := d.check(); err != nil {
			return 0, err
		}
		versions, names, err := c.loadVersions(ctx)
		if err != nil {
			return 0, err
		}
		changes, err := diff.Compare(ctx, versions[diff.Old], versions[diff.New], c.limits)
		if err != nil {
			return 0, err
		}
		files, err := d.drawDiff(ctx, c, changes)
		if err != nil {
			return 0, err
		}
		r := report.Diff(changes, names, limit, files)
		c.print(r)
		return r.Status, nil
	}
}

// loadVersions builds the puzzle, and the one that the arguments go on to name. That one takes each flag that it has too.
func (c *call) loadVersions(ctx context.Context) (versions [2]*puzzles.Puzzle, names [2]string, err error) {
	args, at := c.request.Args, 0
	if c.entry.Arguments != "" { // it has its own, so the other must be of its kind
		at = slices.Index(args, c.puzzle)
	}
	if at < 0 || at == len(args) {
		return versions, names, errors.New("diff needs two versions, as in wend diff old.star new.star, or wend diff program ./old program ./new")
	}
	other := findEntry(args[at])
	if other == nil {
		return versions, names, suggest.Unknown("puzzle", args[at], puzzleNames())
	}
	specs := [2]catalog.Spec{c.request.Spec, {Name: args[at], Args: args[at+1:], Options: map[string][]string{}}}
	specs[diff.Old].Args = args[:at]
	for _, o := range other.NewRequest(args[at], catalog.Playing).Declared() {
		specs[diff.New].Options[o.Name] = c.request.Options[o.Name]
	}
	if other.Runs {
		c.limits.Workers = 1
	}
	for i, spec := range specs {
		if versions[i], err = catalog.New(ctx, spec, c.env()); err != nil {
			return versions, names, err
		}
		names[i] = strings.Join(append([]string{spec.Name}, spec.Args...), " ")
		note.Tell(ctx, versions[i].Describe().Notes...)
	}
	return versions, names, nil
}

func (d *drawing) drawDiff(ctx context.Context, c *call, changes *diff.Diff) ([]string, error) {
	if d.files == nil {
		return nil, nil
	}
	pictured, err := changes.Graph(ctx, false)
	exported := pictured
	if err == nil && slices.ContainsFunc(d.files, isExport) {
		exported, err = changes.Graph(ctx, true)
	}
	if err != nil {
		return nil, err
	}
	return d.save(ctx, c, pictured, exported)
}
