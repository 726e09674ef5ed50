package canvas

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"gonum.org/v1/gonum/spatial/r2"
)

// A glyph is drawn as layers, from back to front, or as a bitmap that fills a box.
// Until it is placed it is in its font's units, with y upwards.
type glyph struct {
	layers      []layer
	bitmap      image.Image
	box         r2.Box
	unsupported bool
}

// A layer is closed outlines, filled with one colour.
type layer struct {
	outlines [][]r2.Vec
	fill     color.NRGBA
	// inTextColor means that the fill gives only the opacity.
	inTextColor bool
}

type glyphKey struct {
	face *font.Face
	id   font.GID
}

func (t *typesetter) glyph(face *font.Face, id font.GID) glyph {
	if t.glyphs == nil {
		t.glyphs = map[glyphKey]glyph{}
	}
	key := glyphKey{face, id}
	if _, known := t.glyphs[key]; !known {
		t.glyphs[key] = readGlyph(face, id)
	}
	return t.glyphs[key]
}

func readGlyph(face *font.Face, id font.GID) glyph {
	if colored, ok := face.GlyphDataColor(id); ok {
		layers, ok := layersOf(face, colored.Paint, 0)
		return glyph{layers: layers, unsupported: !ok}
	}
	bitmap, hasBitmap := face.GlyphDataBitmap(id)
	if hasBitmap && bitmap.Format == font.PNG {
		picture, err := png.Decode(bytes.NewReader(bitmap.Data))
		e, ok := face.GlyphExtents(id)
		box := r2.NewBox(float64(e.XBearing), float64(e.YBearing), float64(e.XBearing+e.Width), float64(e.YBearing+e.Height))
		return glyph{bitmap: picture, box: box, unsupported: err != nil || !ok}
	}
	if outlines := outlinesOf(face, id); outlines != nil {
		return glyph{layers: []layer{{outlines: outlines, fill: color.NRGBA{A: 255}, inTextColor: true}}}
	}
	_, hasSVG := face.GlyphDataSVG(id)
	return glyph{unsupported: hasSVG || hasBitmap} // or else it is blank, like a space
}

// placed returns a glyph as it stands on a canvas, in text of a colour.
func (g glyph) placed(origin r2.Vec, scale float64, ink color.NRGBA) glyph {
	place := func(p r2.Vec) r2.Vec { return r2.Add(origin, r2.Vec{X: scale * p.X, Y: -scale * p.Y}) }
	g.box = r2.Box{Min: place(g.box.Min), Max: place(g.box.Max)}.Canon()
	g.layers = moved(g.layers, place)
	for i, l := range g.layers {
		if l.inTextColor {
			g.layers[i].fill = faded(ink, float64(l.fill.A)/255)
		}
	}
	return g
}

// moved returns a copy of some layers, with each point moved.
func moved(layers []layer, move func(r2.Vec) r2.Vec) []layer {
	copies := make([]layer, len(layers))
	for i, l := range layers {
		copies[i] = layer{fill: l.fill, inTextColor: l.inTextColor}
		for _, outline := range l.outlines {
			points := make([]r2.Vec, len(outline))
			for j, p := range outline {
				points[j] = move(p)
			}
			copies[i].outlines = append(copies[i].outlines, points)
		}
	}
	return copies
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A)*min(max(opacity, 0), 1) + 0.5)
	return c
}

func outlinesOf(face *font.Face, id font.GID) (outlines [][]r2.Vec) {
	shape, _ := face.GlyphDataOutline(id)
	for _, segment := range shape.Segments {
		var points []r2.Vec
		for _, p := range segment.ArgsSlice() {
			points = append(points, r2.Vec{X: float64(p.X), Y: float64(p.Y)})
		}
		if segment.Op == ot.SegmentOpMoveTo || outlines == nil {
			outlines = append(outlines, points)
			continue
		}
		outline := &outlines[len(outlines)-1]
		from := (*outline)[len(*outline)-1]
		if segment.Op == ot.SegmentOpQuadTo {
			points = Bend(from, points[0], points[1])[1:]
		}
		if segment.Op != ot.SegmentOpLineTo {
			points = Flatten(append([]r2.Vec{from}, points...), 6)[1:]
		}
		*outline = append(*outline, points...)
	}
	return outlines
}
