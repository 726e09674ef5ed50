package canvas

import (
	"image/color"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
	"gonum.org/v1/gonum/spatial/r2"
)

// layersOf flattens the tree of paints by which a COLR table describes a colour glyph, and reports
// whether it could. A fill is a layer with no outlines, until a glyph further up gives it a shape.
func layersOf(face *font.Face, paint tables.PaintTable, depth int) (layers []layer, ok bool) {
	const deepest = 32 // a damaged font may refer to itself
	if depth > deepest {
		return nil, false
	}
	stack := func(paints ...tables.PaintTable) (layers []layer, ok bool) {
		for _, p := range paints {
			more, ok := layersOf(face, p, depth+1)
			if !ok {
				return nil, false
			}
			layers = append(layers, more...)
		}
		return layers, true
	}
	switch p := paint.(type) {
	case tables.PaintColrLayersResolved: // all that there is in version 0
		for _, l := range p {
			filled := paletteFill(face, l.PaletteIndex, 1)
			filled.outlines = outlinesOf(face, font.GID(l.GlyphID))
			layers = append(layers, filled)
		}
		return layers, true
	case tables.PaintColrLayers:
		paints, err := face.COLR.LayerList.Resolve(p)
		if err != nil {
			return nil, false
		}
		return stack(paints...)
	case tables.PaintColrGlyph:
		other, _ := face.COLR.Search(p.GlyphID)
		return stack(other)
	case tables.PaintGlyph:
		layers, ok = stack(p.Paint)
		for i := range layers {
			if layers[i].outlines == nil {
				layers[i].outlines = outlinesOf(face, font.GID(p.GlyphID))
			}
		}
		return layers, ok
	case tables.PaintSolid:
		return []layer{paletteFill(face, p.PaletteIndex, fraction(p.Alpha))}, true
	case tables.PaintLinearGradient:
		return []layer{meanFill(face, p.ColorLine)}, true
	case tables.PaintRadialGradient:
		return []layer{meanFill(face, p.ColorLine)}, true
	case tables.PaintSweepGradient:
		return []layer{meanFill(face, p.ColorLine)}, true
	case tables.PaintComposite:
		switch p.CompositeMode {
		case tables.CompositeSrcOver:
			return stack(p.BackdropPaint, p.SourcePaint)
		case tables.CompositeSoftLight: // only shading, such as a flag's ripples
			return stack(p.BackdropPaint)
		case tables.CompositeSrcIn: // over a plain fill, this makes a group translucent
			veil, plain := p.BackdropPaint.(tables.PaintSolid)
			layers, ok = stack(p.SourcePaint)
			for i, l := range layers {
				layers[i].fill = faded(l.fill, fraction(veil.Alpha))
			}
			return layers, ok && plain
		}
		return nil, false
	}
	inner, move := transformOf(paint)
	if inner == nil {
		return nil, false
	}
	layers, ok = stack(inner)
	return moved(layers, move), ok
}

// transformOf returns the paint that another one moves, and how, or nil if that is not what it does.
func transformOf(paint tables.PaintTable) (inner tables.PaintTable, move func(r2.Vec) r2.Vec) {
	affine := func(xx, yx, xy, yy float64, centreX, centreY int16) func(r2.Vec) r2.Vec {
		centre := r2.Vec{X: float64(centreX), Y: float64(centreY)}
		return func(p r2.Vec) r2.Vec {
			p = r2.Sub(p, centre)
			return r2.Add(centre, r2.Vec{X: xx*p.X + xy*p.Y, Y: yx*p.X + yy*p.Y})
		}
	}
	rotate := func(halfTurns tables.Fixed214, centreX, centreY int16) func(r2.Vec) r2.Vec {
		sin, cos := math.Sincos(math.Pi * fraction(halfTurns))
		return affine(cos, sin, -sin, cos, centreX, centreY)
	}
	slope := func(halfTurns tables.Fixed214) float64 { return math.Tan(math.Pi * fraction(halfTurns)) }
	switch p := paint.(type) {
	case tables.PaintTransform:
		m := p.Transform
		linear := affine(float64(m.Xx), float64(m.Yx), float64(m.Xy), float64(m.Yy), 0, 0)
		return p.Paint, func(v r2.Vec) r2.Vec { return r2.Add(linear(v), r2.Vec{X: float64(m.Dx), Y: float64(m.Dy)}) }
	case tables.PaintTranslate:
		return p.Paint, func(v r2.Vec) r2.Vec { return r2.Add(v, r2.Vec{X: float64(p.Dx), Y: float64(p.Dy)}) }
	case tables.PaintScale:
		return p.Paint, affine(fraction(p.ScaleX), 0, 0, fraction(p.ScaleY), 0, 0)
	case tables.PaintScaleAroundCenter:
		return p.Paint, affine(fraction(p.ScaleX), 0, 0, fraction(p.ScaleY), p.CenterX, p.CenterY)
	case tables.PaintScaleUniform:
		return p.Paint, affine(fraction(p.Scale), 0, 0, fraction(p.Scale), 0, 0)
	case tables.PaintScaleUniformAroundCenter:
		return p.Paint, affine(fraction(p.Scale), 0, 0, fraction(p.Scale), p.CenterX, p.CenterY)
	case tables.PaintRotate:
		return p.Paint, rotate(p.Angle, 0, 0)
	case tables.PaintRotateAroundCenter:
		return p.Paint, rotate(p.Angle, p.CenterX, p.CenterY)
	case tables.PaintSkew:
		return p.Paint, affine(1, slope(p.YSkewAngle), -slope(p.XSkewAngle), 1, 0, 0)
	case tables.PaintSkewAroundCenter:
		return p.Paint, affine(1, slope(p.YSkewAngle), -slope(p.XSkewAngle), 1, p.CenterX, p.CenterY)
	}
	return nil, nil
}

// fraction reads a number with 14 bits after the point.
func fraction(x tables.Fixed214) float64 { return float64(x) / (1 << 14) }

// paletteFill returns one of a font's colours. An index past them stands for the text's own.
func paletteFill(face *font.Face, index uint16, opacity float64) layer {
	if len(face.CPAL) == 0 || int(index) >= len(face.CPAL[0]) {
		return layer{fill: faded(color.NRGBA{A: 255}, opacity), inTextColor: true}
	}
	c := face.CPAL[0][index]
	return layer{fill: faded(color.NRGBA{R: c.Red, G: c.Green, B: c.Blue, A: c.Alpha}, opacity)}
}

// meanFill returns a flat colour in place of a gradient, which is hardly seen at the size of a label.
func meanFill(face *font.Face, gradient tables.ColorLine) layer {
	var red, green, blue, alpha int
	for _, stop := range gradient.ColorStops {
		c := paletteFill(face, stop.PaletteIndex, fraction(stop.Alpha)).fill
		weight := int(c.A)
		red, green, blue, alpha = red+weight*int(c.R), green+weight*int(c.G), blue+weight*int(c.B), alpha+weight
	}
	if alpha == 0 {
		return layer{}
	}
	return layer{fill: color.NRGBA{R: uint8(red / alpha), G: uint8(green / alpha), B: uint8(blue / alpha), A: uint8(alpha / len(gradient.ColorStops))}}
}
