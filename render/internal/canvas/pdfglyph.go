package canvas

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/gonum/spatial/r2"
)

func (p pdfPage) drawGlyph(g glyph) {
	if g.bitmap != nil {
		p.drawBitmap(g.bitmap, g.box)
	}
	for _, l := range g.layers {
		if l.fill.A == 255 {
			p.fillWithin(l.outlines, l.fill)
			continue
		}
		p.doc.SetAlpha(float64(l.fill.A)/255, "Normal")
		p.fillWithin(l.outlines, l.fill)
		p.doc.SetAlpha(1, "Normal")
	}
}

// drawBitmap embeds a bitmap once, however often it is drawn. fpdf writes images of equal width in
// random order, so each is padded with clear pixels to a width of its own, which is also its name.
func (p pdfPage) drawBitmap(bitmap image.Image, box r2.Box) {
	options := fpdf.ImageOptions{ImageType: "PNG", AllowNegativePosition: true}
	size := bitmap.Bounds().Size()
	width, embedded := p.bitmapWidths[bitmap]
	if !embedded {
		width = max(size.X, p.widestBitmap+1)
		p.bitmapWidths[bitmap], p.widestBitmap = width, width
		padded := image.NewNRGBA(image.Rect(0, 0, width, size.Y))
		draw.Draw(padded, padded.Rect, bitmap, bitmap.Bounds().Min, draw.Src)
		var file bytes.Buffer
		p.doc.SetError(png.Encode(&file, padded))
		p.doc.RegisterImageOptionsReader(strconv.Itoa(width), options, &file)
	}
	stretch := float64(width) / float64(size.X)
	p.doc.ImageOptions(strconv.Itoa(width), box.Min.X, box.Min.Y, stretch*box.Size().X, box.Size().Y, false, options, 0, "")
}
