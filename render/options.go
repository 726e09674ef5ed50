package render

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/wend/internal/each"
	"example.com/wend/internal/graphviz"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/depict"
	"example.com/wend/render/internal/paint"
	"example.com/wend/render/internal/series"
	"example.com/wend/render/internal/style"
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
	// Hide leaves out some of what is marked by default.
	Hide Hide
	// Width and Height give a picture's size in pixels. If one is 0, it follows the other.
	Width, Height int
	// Transparent leaves out the background.
	Transparent bool
	// Animate plays the graph's solution, or its search, step by step: in an SVG or a GIF, or on the pages of a PDF.
	Animate bool
	// Plain makes SVG Graphviz's own drawing of the exported DOT.
	Plain bool
	// Seed chooses among equally good stress layouts.
	Seed uint64
}

// A Layout is a way of placing states. Besides these, it may name one of
// Graphviz's engines: dot, neato, sfdp, fdp, circo or twopi.
type Layout = arrange.Layout

// The layouts that wend makes itself.
const (
	AutoLayout   = arrange.AutoLayout   // chosen by the graph's size and kind
	PuzzleLayout = arrange.PuzzleLayout // where the puzzle puts its states
	StressLayout = arrange.StressLayout // true to the distances in the graph, at any size
	LayersLayout = arrange.LayersLayout // a row for each distance from the start
	StripLayout  = arrange.StripLayout  // in reading order
)

// Layouts lists the layouts.
func Layouts() []Layout {
	own := []Layout{AutoLayout, PuzzleLayout, StressLayout, LayersLayout, StripLayout}
	return each.Append(own, graphviz.Engines, func(engine string) Layout { return Layout(engine) })
}

// A Detail is how much of each state is shown.
type Detail = arrange.Detail

// The levels of detail, richest first.
const (
	Pictures = arrange.Pictures
	Labels   = arrange.Labels
	Dots     = arrange.Dots
)

// A Direction is the way that a picture reads.
type Direction = arrange.Direction

// The directions.
const (
	Down  = arrange.Down
	Right = arrange.Right
)

// Hide says what a picture leaves out: the names of Moves, the Route, the Marks on dead ends, or Colour.
type Hide = depict.Hide

// A Theme is a set of colours.
type Theme = style.Theme

// The themes. Print has only greys.
const (
	Light = style.Light
	Dark  = style.Dark
	Print = style.Print
)

// Check reports the first option that is not valid.
func (o Options) Check() error {
	if min(o.Width, o.Height) < 0 || max(o.Width, o.Height) > paint.MostPixels {
		return fmt.Errorf("a picture's size must be from 1 to %d pixels each way", paint.MostPixels)
	}
	if o.Animate && o.Plain {
		return errors.New("a plain drawing is Graphviz's, and cannot be animated")
	}
	return cmp.Or(
		suggest.Check("layout", cmp.Or(o.Layout, AutoLayout), Layouts()),
		suggest.Check("direction", cmp.Or(o.Direction, Down), []Direction{Down, Right}),
		suggest.Check("detail", cmp.Or(o.Detail, Dots), []Detail{Pictures, Labels, Dots}),
		o.Theme.Check())
}

// CheckPath reports why [Scene.Save] would refuse a file's name.
func (o Options) CheckPath(path string) error {
	format, err := FormatOf(path)
	if err != nil || o.isNumbered(path, format) {
		return err
	}
	return o.checkSingle(format)
}

func (o Options) isNumbered(path string, format Format) bool {
	return o.Animate && format.isStill() && series.IsNumbered(path)
}

// checkSingle reports whether the options can be met by one file of a format.
func (o Options) checkSingle(format Format) error {
	if o.Animate && (format == PNG || format == TikZ) {
		return fmt.Errorf("a .%s holds one picture: animate to a .gif, .svg or .pdf, or to numbered files such as step-%%02d.%[1]s", format)
	}
	return nil
}

// Use says what a view is wanted for, if it is to be written in some formats with these options.
func (o Options) Use(formats ...Format) puzzles.Use {
	return puzzles.Use{
		Still:     !o.Animate && slices.ContainsFunc(formats, Format.isStill),
		Export:    !slices.ContainsFunc(formats, Format.IsPicture),
		Animation: o.Animate || !slices.ContainsFunc(formats, func(f Format) bool { return f != GIF }),
		OwnLayout: o.Layout != "" || o.Detail != "" || o.Plain,
	}
}

// layout returns the part that says where things go.
func (o Options) layout() arrange.Options {
	return arrange.Options{
		Layout: o.Layout, Detail: o.Detail, Direction: o.Direction, Width: o.Width, Height: o.Height,
		Bare: o.Bare, Transparent: o.Transparent, Monochrome: o.Theme == Print || o.Hide.Colour, Seed: o.Seed,
	}
}
