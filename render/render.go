// Package render draws a puzzle's state graph, and exports it for other tools.
//
// [New] makes a [Scene] of a graph, and [Scene.Save] writes it in the format
// that a file's name implies. The same scene always gives the same bytes.
//
// Graphviz is embedded, and need not be installed. It runs in this process and
// cannot be interrupted: when a context ends, the call returns, but a layout by
// Graphviz runs on to its end, and later ones wait for it. Nor can Go pre-empt it,
// so a garbage collection that falls due meanwhile may hold up the whole program:
// do not choose its engines for large graphs. Its fdp engine alone may place a
// graph differently each time that one process asks.
package render

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// Options says how to draw. The zero value chooses by the graph's size and kind.
type Options struct {
	// Layout places the states. Setting it also puts positions in exports.
	Layout Layout
	// Detail is how much of each state is shown.
	Detail Detail
	// Theme defaults to Light.
	Theme Theme
	// Direction makes the picture read one way, in layers unless Layout says otherwise.
	Direction Direction
	// Title replaces the puzzle's own. For no heading or another caption, change the graph's.
	Title string
	// Bare leaves out the heading, the caption, the legend and the tags on the start and goal.
	Bare bool
	// Width and Height give a picture's size in pixels. If one is 0, it follows the other.
	Width, Height int
	// Memory, unless it is 0, is the most bytes that a picture's pixels may take.
	Memory int64
	// Transparent leaves out the background.
	Transparent bool
	// Animate plays the graph's solution, or its search, step by step: in an SVG or a GIF, or on the pages of a PDF.
	Animate bool
	// Plain makes SVG Graphviz's own drawing of the exported DOT.
	Plain bool
	// Seed chooses among equally good stress layouts.
	Seed uint64
}

// A Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	SVG     Format = "svg"
	PNG     Format = "png"
	PDF     Format = "pdf"
	TikZ    Format = "tex" // a picture for LaTeX to \input
	GIF     Format = "gif" // which plays whatever there is to animate
	Mermaid Format = "mmd"
	HTML    Format = "html" // an interactive page that needs no network
	DOT     Format = "dot"
	JSON    Format = "json" // networkx's node-link form
	GraphML Format = "graphml"
	CSV     Format = "csv" // an edge list
)

// mostPixels is the most that a picture has each way.
const mostPixels = 16384

// formatVersion is written into exports, so that later versions can read them.
const formatVersion = 1

// writers holds the formats that need more than one of the painters.
var writers = map[Format]func(*Scene, context.Context, *bufio.Writer) error{
	SVG:     (*Scene).writeSVG,
	GIF:     (*Scene).writeGIF,
	PDF:     (*Scene).writePDF,
	Mermaid: (*Scene).writeMermaid,
	HTML:    (*Scene).writeHTML,
	DOT:     (*Scene).writeDOT,
	JSON:    (*Scene).writeJSON,
	GraphML: (*Scene).writeGraphML,
	CSV:     (*Scene).writeCSV,
}

// Formats lists the formats.
func Formats() []Format {
	return []Format{SVG, PNG, PDF, TikZ, GIF, Mermaid, HTML, DOT, JSON, GraphML, CSV}
}

// FormatOf returns the format that a file's name implies.
func FormatOf(path string) (Format, error) {
	format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	format = cmp.Or(map[Format]Format{"gv": DOT, "tikz": TikZ, "mermaid": Mermaid}[format], format)
	if !slices.Contains(Formats(), format) {
		return "", fmt.Errorf("cannot tell the format of %s: its extension must be %s", path, english.Or(Formats()))
	}
	return format, nil
}

// IsPicture reports whether the format is a picture, which must be legible at one scale.
func (f Format) IsPicture() bool { return painters[f] != nil || f == GIF }

// A Scene is a graph with the choices of how to show it. It lays itself out
// when first written as a picture, and is not safe for concurrent use.
type Scene struct {
	d       *diagram.Diagram
	options Options
	palette *palette
	// mostStates and mostMoves are what the largest node and edge stand for, if any stands for several.
	mostStates, mostMoves float64

	arrangements    map[Detail]*arrangement // by the richest detail allowed
	warnings, saved []string
}

// Check reports the first option that is not valid.
func (o Options) Check() error {
	if min(o.Width, o.Height) < 0 || max(o.Width, o.Height) > mostPixels {
		return fmt.Errorf("a picture's size must be from 1 to %d pixels each way", mostPixels)
	}
	if o.Animate && o.Plain {
		return errors.New("a plain drawing is Graphviz's, and cannot be animated")
	}
	return cmp.Or(
		suggest.Check("layout", cmp.Or(o.Layout, AutoLayout), Layouts()),
		suggest.Check("direction", cmp.Or(o.Direction, Down), []Direction{Down, Right}),
		suggest.Check("detail", cmp.Or(o.Detail, Dots), []Detail{Pictures, Labels, Dots}),
		suggest.Check("theme", cmp.Or(o.Theme, Light), []Theme{Light, Dark, Print}))
}

// CheckPath reports why [Scene.Save] would refuse a file's name.
func (o Options) CheckPath(path string) error {
	format, err := FormatOf(path)
	if err != nil || o.isNumbered(path, format) {
		return err
	}
	return o.checkSingle(format)
}

// New returns a scene of a graph, such as one that [puzzles.Puzzle.Show] built.
func New(g *puzzles.Graph, o Options) (*Scene, error) {
	d := new(diagram.Diagram)
	if err := cmp.Or(o.Check(), g.Depict(d)); err != nil {
		return nil, err
	}
	if o.Layout == PuzzleLayout && d.Place == nil {
		return nil, errors.New("this puzzle does not place its own states: choose another layout")
	}
	o.Title, d.Flow = cmp.Or(o.Title, d.Title), cmp.Or(flows[o.Direction], d.Flow)
	s := &Scene{d: d, options: o, palette: palettes[cmp.Or(o.Theme, Light)], arrangements: map[Detail]*arrangement{}}
	s.weigh()
	return s, nil
}

// Write writes the scene to w, in a stream.
func (s *Scene) Write(ctx context.Context, w io.Writer, format Format) error {
	if err := cmp.Or(suggest.Check("format", format, Formats()), s.options.checkSingle(format)); err != nil {
		return err
	}
	return s.stream(ctx, w, func(w *bufio.Writer) error {
		if write := writers[format]; write != nil {
			return write(s, ctx, w)
		}
		return s.writeStill(ctx, w, format)
	})
}

// stream gives write a buffer that fails once the context has ended.
func (s *Scene) stream(ctx context.Context, w io.Writer, write func(*bufio.Writer) error) error {
	buffered := bufio.NewWriterSize(untilDone(ctx, w), 64<<10)
	if err := cmp.Or(write(buffered), s.d.Err(), context.Cause(ctx)); err != nil {
		return err
	}
	return buffered.Flush()
}

// Save writes the scene to a file, whole or not at all, as [SaveAll] does. In an animation,
// a name such as step-%02d.png gives a file for each step, from 0.
func (s *Scene) Save(ctx context.Context, path string) error {
	saved, err := SaveAll(ctx, []Output{s.At(path)})
	s.saved = append(s.saved, slices.Concat(saved.Files...)...)
	s.warnings = append(s.warnings, saved.Warnings...)
	return err
}

// At returns what [Scene.Save] would write, for saving together with others.
func (s *Scene) At(path string) Output {
	return Output{func(ctx context.Context, to *saving) ([]string, error) {
		format, err := FormatOf(path)
		if err != nil {
			return nil, err
		}
		if s.options.isNumbered(path, format) {
			return s.draftFrames(ctx, to, frames(path, format))
		}
		return []string{path}, to.Write(path, func(w io.Writer) error { return s.Write(ctx, w, format) })
	}}
}

// Saved lists the files that [Scene.Save] has written.
func (s *Scene) Saved() []string { return slices.Clone(s.saved) }

// Warnings lists what has been drawn less well than it should be, and what became of files that were in the way of [Scene.Save].
func (s *Scene) Warnings() []string { return slices.Clone(s.warnings) }

func (s *Scene) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(s.warnings, warning) {
		s.warnings = append(s.warnings, warning)
	}
}

// Draw saves a picture of a puzzle, with every choice left at its default.
func Draw(ctx context.Context, p *puzzles.Puzzle, path string) error {
	g, err := p.Show(ctx, puzzles.View{}, stategraph.Limits{})
	if err != nil {
		return err
	}
	scene, err := New(g, Options{})
	if err != nil {
		return err
	}
	return scene.Save(ctx, path)
}

// A writerFunc is a function that is an [io.Writer].
type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }

// untilDone returns a writer that fails once the context has ended.
func untilDone(ctx context.Context, w io.Writer) io.Writer {
	return writerFunc(func(data []byte) (int, error) {
		if ctx.Err() != nil {
			return 0, context.Cause(ctx)
		}
		return w.Write(data)
	})
}
