package film

import (
	"hash/maphash"
	"image/color"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
)

// A mark is one shape that was drawn.
type mark struct {
	// id is the same for marks that look the same.
	id uint64
	// box holds its points, and reach is how far beyond that it may leave ink.
	box   r2.Box
	reach float64
	draw  func(canvas.Canvas)
}

func (m mark) equal(other mark) bool { return m.id == other.id }

func (m mark) inked() r2.Box {
	return canvas.Around(m.box.Center(), r2.Add(m.box.Size(), r2.Vec{X: 2 * m.reach, Y: 2 * m.reach}))
}

// A recorder is a canvas that keeps its marks.
type recorder struct {
	marks []mark
	ruler canvas.Ruler
}

func record(paint func(canvas.Canvas)) []mark {
	var r recorder
	paint(&r)
	return r.marks
}

var seed = maphash.MakeSeed()

// A markStyle is all that there is to a shape besides its points.
type markStyle struct {
	kind, text string
	radius     float64
	style      canvas.Style
	font       canvas.Font
}

func (r *recorder) add(l markStyle, points []r2.Vec, draw func(canvas.Canvas)) {
	var hash maphash.Hash
	hash.SetSeed(seed)
	maphash.WriteComparable(&hash, l)
	for _, p := range points {
		maphash.WriteComparable(&hash, p)
	}
	r.marks = append(r.marks, mark{hash.Sum64(), canvas.Bounds(points), l.style.Width/2 + l.font.Size, draw})
}

func (r *recorder) Tooltip(_ func() string, draw func()) { draw() }

func (r *recorder) Box(box r2.Box, radius float64, style canvas.Style) {
	r.add(markStyle{kind: "box", radius: radius, style: style}, []r2.Vec{box.Min, box.Max}, func(c canvas.Canvas) { c.Box(box, radius, style) })
}

func (r *recorder) Disc(centre r2.Vec, radius float64, style canvas.Style) {
	box := canvas.Around(centre, r2.Vec{X: 2 * radius, Y: 2 * radius})
	r.add(markStyle{kind: "disc", style: style}, []r2.Vec{box.Min, box.Max}, func(c canvas.Canvas) { c.Disc(centre, radius, style) })
}

func (r *recorder) Line(from, to r2.Vec, stroke canvas.Stroke) {
	r.add(markStyle{kind: "line", style: canvas.Style{Stroke: stroke}}, []r2.Vec{from, to}, func(c canvas.Canvas) { c.Line(from, to, stroke) })
}

func (r *recorder) Curve(points []r2.Vec, stroke canvas.Stroke) {
	points = slices.Clone(points)
	r.add(markStyle{kind: "curve", style: canvas.Style{Stroke: stroke}}, points, func(c canvas.Canvas) { c.Curve(points, stroke) })
}

func (r *recorder) Polygon(corners []r2.Vec, fill color.NRGBA) {
	corners = slices.Clone(corners)
	r.add(markStyle{kind: "polygon", style: canvas.Style{Fill: fill}}, corners, func(c canvas.Canvas) { c.Polygon(corners, fill) })
}

func (r *recorder) Text(at r2.Vec, text string, font canvas.Font) {
	const slack = 1.2 // another font's letters may be wider than the ruler allows
	width := slack * r.ruler.Width(text, font)
	left := r2.Sub(at, r2.Vec{X: float64(font.Align) * width})
	r.add(markStyle{kind: "text", text: text, font: font}, []r2.Vec{left, r2.Add(left, r2.Vec{X: width})}, func(c canvas.Canvas) { c.Text(at, text, font) })
}
