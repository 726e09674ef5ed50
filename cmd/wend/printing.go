package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render"
)

// A printing is the sheets to make of a set of puzzles.
type printing struct {
	questions, keys []string // files
	sheet           render.Sheet
	title, caption  string
}

func (p *printing) bind(f *flags.Set) {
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

func (p *printing) wanted() bool { return p.questions != nil || p.keys != nil }

// check finds what it can that would fail, before the work is done.
func (p *printing) check(f *flags.Set) error {
	for _, name := range []string{"paper", "title", "caption", "theme"} {
		if f.Given(name) && !p.wanted() {
			return fmt.Errorf("--%s needs a sheet to print, as in -o week.pdf", name)
		}
	}
	for _, path := range slices.Concat(p.questions, p.keys) {
		if err := p.sheet.Check(path); err != nil {
			return err
		}
	}
	for _, key := range p.keys {
		if slices.ContainsFunc(p.questions, func(path string) bool { return filepath.Clean(path) == filepath.Clean(key) }) {
			return errors.New("the sheet and its key need a file each")
		}
	}
	return nil
}

func (p *printing) save(ctx context.Context, c *call, handouts []picture.Handout) error {
	for i := range handouts {
		if c.flags.Given("title") {
			handouts[i].Title = p.title
		}
		if c.flags.Given("caption") {
			handouts[i].Task = p.caption
		}
	}
	p.sheet.Puzzles = handouts
	files := slices.Concat(p.questions, p.keys)
	for i := 0; i < len(files) && handouts != nil; i++ {
		p.sheet.Key = i >= len(p.questions)
		var warnings []string
		err := c.overwrite(files[i], func() (err error) {
			warnings, err = p.sheet.Save(ctx, files[i])
			return err
		})
		if err != nil {
			return err
		}
		for _, warning := range warnings {
			c.Note("%s", warning)
		}
	}
	return nil
}
