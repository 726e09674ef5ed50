package canvas

import (
	"image/color"

	"gonum.org/v1/gonum/spatial/r2"
)

// Transform returns a canvas that scales what is drawn on it, moves it by an
// offset, and draws that on c.
func Transform(c Canvas, scale float64, offset r2.Vec) Canvas { return &transformed{c, scale, offset} }

type transformed struct {
	Canvas
	scale  float64
	offset r2.Vec
}

func (t *transformed) point(p r2.Vec) r2.Vec { return r2.Add(r2.Scale(t.scale, p), t.offset) }

func (t *transformed) points(points []r2.Vec) []r2.Vec {
	moved := make([]r2.Vec, len(points))
	for i, p := range points {
		moved[i] = t.point(p)
	}
	return moved
}

func (t *transformed) stroke(s Stroke) Stroke { return Stroke{s.Color, s.Width * t.scale} }

func (t *transformed) Box(box r2.Box, radius float64, style Style) {
	t.Canvas.Box(r2.Box{Min: t.point(box.Min), Max: t.point(box.Max)}, radius*t.scale, Style{style.Fill, t.stroke(style.Stroke)})
}

func (t *transformed) Disc(centre r2.Vec, radius float64, style Style) {
	t.Canvas.Disc(t.point(centre), radius*t.scale, Style{style.Fill, t.stroke(style.Stroke)})
}

func (t *transformed) Line(from, to r2.Vec, stroke Stroke) {
	t.Canvas.Line(t.point(from), t.point(to), t.stroke(stroke))
}

func (t *transformed) Curve(points []r2.Vec, stroke Stroke) {
	t.Canvas.Curve(t.points(points), t.stroke(stroke))
}

func (t *transformed) Polygon(corners []r2.Vec, fill color.NRGBA) {
	t.Canvas.Polygon(t.points(corners), fill)
}

func (t *transformed) Text(at r2.Vec, text string, font Font) {
	font.Size *= t.scale
	t.Canvas.Text(t.point(at), text, font)
}
