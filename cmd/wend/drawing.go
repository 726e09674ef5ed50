package main

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/internal/atomicfile"
	"example.com/wend/internal/each"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/render"
)

// A drawing is what to draw, how, and where to put it.
type drawing struct {
	files   []string
	format  render.Format // of standard output
	view    puzzles.View
	options render.Options
	seed    *flags.Seed
	open    bool
	// placedBy is the layout of what has been saved.
	placedBy render.Layout
	// title and caption replace the graph's if their flags are given, even as "".
	title, caption string
}

func (d *drawing) bindFiles(f *flags.Set, usage string) {
	f.Custom("out", usage, func(path string) error {
		d.files = append(d.files, path)
		return nil
	})
}

func (d *drawing) bindLooks(f *flags.Set) {
	o := &d.options
	f.Text((*string)(&o.Theme), "theme", "use these `COLOURS`: light, dark or print (default light)")
	f.Text(&d.title, "title", "head the picture with this `TEXT`, or with none if it is empty")
	f.Text(&d.caption, "caption", "write this `TEXT` under the heading")
	f.Toggle(&o.Bare, "bare", "leave out the heading, caption, legend and tags")
	f.Size(&o.Width, &o.Height, "pixels", "make the picture this `SIZE`: a width, or WIDTHxHEIGHT")
	if !f.Has("size") { // a board's size comes first
		f.Size(&o.Width, &o.Height, "size", "the same as --pixels `SIZE`")
	}
	f.Toggle(&o.Transparent, "transparent", "leave out the background")
}

// formats lists those of the files or, if there are none, that of standard output.
func (d *drawing) formats() []render.Format {
	if d.files == nil {
		return []render.Format{cmp.Or(d.format, render.DOT)}
	}
	var formats []render.Format
	for _, path := range d.files {
		format, _ := render.FormatOf(path) // check reports a bad name
		formats = append(formats, format)
	}
	return formats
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
	if d.options.Animate && !slices.ContainsFunc(d.formats(), render.Format.IsPicture) {
		return errors.New("--animate needs a picture to play in, as in -o moves.gif, .svg or .pdf")
	}
	for _, path := range d.files {
		if err := d.options.CheckPath(path); err != nil {
			return err
		}
	}
	return cmp.Or(suggest.Check("format", cmp.Or(d.format, render.DOT), render.Formats()), d.options.Check(), atomicfile.Check(d.files...))
}

// worded returns the graph with the heading and caption that the user gave.
func (d *drawing) worded(f *flags.Set, g puzzles.Graph) *puzzles.Graph {
	if f.Given("title") {
		g.Title = d.title
	}
	if f.Given("caption") {
		g.Caption = d.caption
	}
	return &g
}

// save writes the files or, if there are none and the output is free, the output. A picture is of the
// one graph, and any other format of the other. It returns the files written, of which one name may give many.
func (d *drawing) save(ctx context.Context, c *call, pictured, exported *puzzles.Graph) ([]string, error) {
	pictures, err := render.New(d.worded(c.flags, *pictured), d.options)
	if err != nil {
		return nil, err
	}
	exports := pictures
	if exported != pictured {
		if exports, err = render.New(d.worded(c.flags, *exported), d.options); err != nil {
			return nil, err
		}
	}
	if d.files == nil && !c.json {
		if d.options.Plain {
			d.format = cmp.Or(d.format, render.SVG)
		}
		return nil, pictures.Write(ctx, c.Out, d.formats()[0])
	}
	saved, err := render.SaveAll(ctx, each.Of(d.files, func(path string) render.Output {
		if isExport(path) {
			return exports.At(path)
		}
		return pictures.At(path)
	}), c.inputs()...)
	d.placedBy = cmp.Or(pictures.Layout(), exports.Layout())
	if d.open {
		for _, files := range saved {
			c.openInViewer(ctx, files[0])
		}
	}
	return slices.Concat(saved...), err
}

func isExport(path string) bool {
	format, _ := render.FormatOf(path) // check reports a bad name
	return !format.IsPicture()
}

// openInViewer hands a file to the program that the desktop uses for it. The
// work is done either way, so a failure is only noted.
func (c *call) openInViewer(ctx context.Context, target string) {
	command := map[string][]string{"darwin": {"open"}, "windows": {"rundll32", "url.dll,FileProtocolHandler"}}[runtime.GOOS]
	if command == nil {
		command = []string{"xdg-open"}
	}
	if absolute, err := filepath.Abs(target); err == nil {
		target = absolute
	}
	if err := exec.CommandContext(context.WithoutCancel(ctx), command[0], append(command[1:], target)...).Start(); err != nil {
		c.Note("cannot open %s: %v", target, err)
	}
}
