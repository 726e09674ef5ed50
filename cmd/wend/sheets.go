package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/internal/atomicfile"
	"example.com/wend/internal/each"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render"
)

// A sheetOptions is the sheets to make of a set of puzzles.
type sheetOptions struct {
	questions, keys []string // files
	sheet           render.Sheet
	title, caption  string
}

func (p *sheetOptions) bind(f *flags.Set) {
	appendTo := func(files *[]string) func(string) error {
		return func(path string) error {
			*files = append(*files, path)
			return nil
		}
	}
	f.Section("A sheet")
	f.Custom("out", "print the puzzles on a sheet in `FILE`, which ends in .pdf or .svg", appendTo(&p.questions))
	f.Custom("key", "print their solutions in `FILE`", appendTo(&p.keys))
	f.Custom("paper", "print on this `SIZE`: a4 or letter (default a4)", func(size string) error {
		p.sheet.Paper = render.Paper(strings.ToLower(size))
		return nil
	})
	f.Text(&p.title, "title", "head the pages with this `TEXT`, or with none if it is empty")
	f.Text(&p.caption, "caption", "give this `TEXT` as the instructions")
	f.Text((*string)(&p.sheet.Theme), "theme", "use these `COLOURS`: light, dark or print (default light)")
}

func (p *sheetOptions) wanted() bool { return p.questions != nil || p.keys != nil }

// check finds what it can that would fail, before the work is done.
func (p *sheetOptions) check(f *flags.Set) error {
	for _, name := range []string{"paper", "title", "caption", "theme"} {
		if f.Given(name) && !p.wanted() {
			return fmt.Errorf("--%s needs a sheet to print, as in -o week.pdf", name)
		}
	}
	files := slices.Concat(p.questions, p.keys)
	for _, path := range files {
		if err := p.sheet.Check(path); err != nil {
			return err
		}
	}
	return atomicfile.Check(files...)
}

func (p *sheetOptions) save(ctx context.Context, c *call, handouts []picture.Handout) error {
	if handouts == nil {
		return nil
	}
	for i := range handouts {
		if c.flags.Given("title") {
			handouts[i].Title = p.title
		}
		if c.flags.Given("caption") {
			handouts[i].Task = p.caption
		}
	}
	p.sheet.Puzzles = handouts
	key := p.sheet
	key.Key = true
	_, err := render.SaveAll(ctx, slices.Concat(each.Of(p.questions, p.sheet.At), each.Of(p.keys, key.At)), c.inputs()...)
	return err
}
