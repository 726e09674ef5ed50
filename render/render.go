// Package render draws a puzzle's state graph, and exports it for other tools.
//
// [New] makes a [Scene] of a graph, and [Scene.Save] writes it in the format
// that a file's name implies. The same scene always gives the same bytes.
// What a picture leaves out is told to the context's listener: see package note.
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
	"io"

	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/depict"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/series"
	"example.com/wend/stategraph"
)

// Draw saves a picture of a puzzle, with every choice left at its default.
func Draw(ctx context.Context, p *puzzles.Puzzle, path string) error {
	format, _ := FormatOf(path) // saving reports a bad name
	g, err := p.Show(ctx, puzzles.View{Use: puzzles.Use{Still: format.isStill()}}, stategraph.Limits{})
	if err != nil {
		return err
	}
	scene, err := New(g, Options{})
	if err != nil {
		return err
	}
	return scene.Save(ctx, path)
}

// A Scene is a graph with the choices of how to show it. It lays itself out
// when first written as a picture, and is not safe for concurrent use.
type Scene struct {
	graph   *puzzles.Graph
	diagram *diagram.Diagram
	options Options
	// layout is the part of the options that says where things go.
	layout   arrange.Options
	drawings map[Detail]*arrange.Drawing // by the richest detail allowed
}

// New returns a scene of a graph, such as one that [puzzles.Puzzle.Show] built.
func New(g *puzzles.Graph, o Options) (*Scene, error) {
	d, err := depict.Diagram(g, o.Hide)
	if err := cmp.Or(o.Check(), err); err != nil {
		return nil, err
	}
	if o.Layout == PuzzleLayout && d.Place == nil {
		return nil, errors.New("this puzzle does not place its own states: choose another layout")
	}
	if g.View == puzzles.SolutionView && (o.Layout != "" || o.Detail != "" || o.Direction != "") { // which ask for cards, not a table
		d.Poster = nil
	}
	d.Title, d.Flow = cmp.Or(o.Title, d.Title), cmp.Or(o.Direction.Flow(), d.Flow)
	return &Scene{graph: g, diagram: d, options: o, drawings: map[Detail]*arrange.Drawing{}, layout: o.layout()}, nil
}

// Save writes the scene to a file, whole or not at all, as [SaveAll] does. In an animation,
// a name such as step-%02d.png gives a file for each step, from 0.
func (s *Scene) Save(ctx context.Context, path string) error {
	_, err := SaveAll(ctx, []Output{s.At(path)})
	return err
}

// At returns what [Scene.Save] would write, for saving together with others.
func (s *Scene) At(path string) Output {
	return Output{func(ctx context.Context, to *series.Batch) ([]string, error) {
		format, err := FormatOf(path)
		if err != nil {
			return nil, err
		}
		if s.options.isNumbered(path, format) {
			return s.draftFrames(ctx, to, path, format)
		}
		return []string{path}, to.Write(path, func(w io.Writer) error { return s.Write(ctx, w, format) })
	}}
}

// Write writes the scene to w, in a stream.
func (s *Scene) Write(ctx context.Context, w io.Writer, format Format) error {
	if err := cmp.Or(suggest.Check("format", format, Formats()), s.options.checkSingle(format)); err != nil {
		return err
	}
	ctx = note.Once(ctx)
	return stream(ctx, w, func(w *bufio.Writer) error { return cmp.Or(s.write(ctx, w, format), s.diagram.Err()) })
}

// Layout names what placed the states in what has been written, or is empty if nothing has.
func (s *Scene) Layout() Layout {
	if drawing := cmp.Or(s.drawings[Pictures], s.drawings[Labels]); drawing != nil {
		return drawing.Layout
	}
	return ""
}

// draftFrames drafts a file for each step, from 0 for the start.
func (s *Scene) draftFrames(ctx context.Context, to *series.Batch, pattern string, format Format) (paths []string, err error) {
	animation, err := s.animation(ctx, false)
	if err != nil {
		return nil, err
	}
	files := series.Frames(pattern, string(format))
	for plate := range animation.Plates(ctx) {
		path, err := files.Write(to, len(paths), func(w io.Writer) error {
			return stream(ctx, w, func(w *bufio.Writer) error { return cmp.Or(s.writePlate(ctx, w, format, plate), s.diagram.Err()) })
		})
		if err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	files.End(to, len(paths))
	return paths, nil
}
