// Package canvas draws the same few shapes to SVG, PDF, TikZ and pixels, so that one
// painter can serve them all.
package canvas

import (
	"image/color"
	"math"

	"gonum.org/v1/gonum/spatial/r2"
)

// A Canvas takes shapes in order from back to front, with y downwards.
type Canvas interface {
	// Box draws a rectangle with rounded corners.
	Box(box r2.Box, radius float64, style Style)
	// Disc draws a circle.
	Disc(centre r2.Vec, radius float64, style Style)
	// Line draws a straight line with round ends.
	Line(from, to r2.Vec, stroke Stroke)
	// Curve draws a chain of cubic Bézier curves, given by 3n+1 points.
	Curve(points []r2.Vec, stroke Stroke)
	// Polygon fills the shape with the given corners.
	Polygon(corners []r2.Vec, fill color.NRGBA)
	// Text writes one line, vertically centred on a point.
	Text(at r2.Vec, text string, font Font)
	// Tooltip attaches a text to whatever draw draws.
	Tooltip(text func() string, draw func())
}

// A Stroke is how a line is drawn. One of zero width draws nothing.
type Stroke struct {
	Color color.NRGBA
	Width float64
}

// A Style is how a shape is filled and outlined. A clear fill draws nothing.
type Style struct {
	Fill color.NRGBA
	Stroke
}

// A Font is how text is set.
type Font struct {
	Size  float64
	Bold  bool
	Color color.NRGBA
	Align Align
}

// An Align is the part of a text's width that lies before its position.
type Align float64

// The alignments of text.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// baseline is how far below its centre a line of text stands, as a part of its size.
const baseline = 0.35

// Around returns the box of a given size with the given centre.
func Around(centre, size r2.Vec) r2.Box {
	half := r2.Scale(0.5, size)
	return r2.Box{Min: r2.Sub(centre, half), Max: r2.Add(centre, half)}
}

// Bounds returns the least box that holds some points.
func Bounds(lists ...[]r2.Vec) r2.Box {
	box := r2.Box{Min: r2.Vec{X: math.Inf(1), Y: math.Inf(1)}, Max: r2.Vec{X: math.Inf(-1), Y: math.Inf(-1)}}
	for _, points := range lists {
		for _, p := range points {
			box.Min = r2.Vec{X: min(box.Min.X, p.X), Y: min(box.Min.Y, p.Y)}
			box.Max = r2.Vec{X: max(box.Max.X, p.X), Y: max(box.Max.Y, p.Y)}
		}
	}
	return box
}

// fit returns how to scale and move a drawing so that it fills the middle of a frame.
func fit(drawing, frame r2.Vec) (scale float64, offset r2.Vec) {
	scale = min(frame.X/drawing.X, frame.Y/drawing.Y)
	return scale, r2.Scale(0.5, r2.Sub(frame, r2.Scale(scale, drawing)))
}

// onPaper colours a frame, and returns a canvas for a drawing that fits in it.
func onPaper(c Canvas, drawing, frame r2.Vec, paper color.NRGBA) Canvas {
	c.Box(r2.Box{Max: frame}, 0, Style{Fill: paper})
	scale, offset := fit(drawing, frame)
	return Transform(c, scale, offset)
}

// Flatten returns points along a chain of cubic Bézier curves, so many to each.
func Flatten(points []r2.Vec, steps int) []r2.Vec {
	flat := []r2.Vec{points[0]}
	for ; len(points) >= 4; points = points[3:] {
		for step := 1; step <= steps; step++ {
			t := float64(step) / float64(steps)
			u := 1 - t
			var p r2.Vec
			for i, weight := range [4]float64{u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t} {
				p = r2.Add(p, r2.Scale(weight, points[i]))
			}
			flat = append(flat, p)
		}
	}
	return flat
}

// Bend returns the cubic form of the quadratic Bézier curve with the given control point.
func Bend(from, control, to r2.Vec) []r2.Vec {
	towards := func(p r2.Vec) r2.Vec { return r2.Add(p, r2.Scale(2.0/3, r2.Sub(control, p))) }
	return []r2.Vec{from, towards(from), towards(to), to}
}
