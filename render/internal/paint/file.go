package paint

import (
	"bufio"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"iter"
	"math"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
)

// A Plate is a page, ready to be painted in any format.
type Plate struct {
	Size  r2.Vec
	Paint func(canvas.Canvas)
}

// Plate returns a page as one.
func (p *Painter) Plate(ctx context.Context, page arrange.Page) Plate {
	return Plate{page.Size, func(c canvas.Canvas) { p.Page(ctx, c, page) }}
}

// MostPixels is the most that a picture has each way.
const MostPixels = 16384

// NewSVG begins an SVG file of a page's size, with its background.
func (p *Painter) NewSVG(ctx context.Context, w *bufio.Writer, size r2.Vec) *canvas.SVG {
	svg := canvas.NewSVG(w, size, p.Pixels(ctx, size, 1), p.d.Title, p.d.Caption)
	if !p.options.Transparent {
		svg.Box(r2.Box{Max: size}, 0, canvas.Style{Fill: p.Paper})
	}
	return svg
}

// WriteSVG writes an SVG file.
func (p *Painter) WriteSVG(ctx context.Context, w *bufio.Writer, plate Plate) error {
	svg := p.NewSVG(ctx, w, plate.Size)
	plate.Paint(svg)
	return svg.Close()
}

// WritePNG writes a PNG file.
func (p *Painter) WritePNG(ctx context.Context, w *bufio.Writer, plate Plate) error {
	const sharpness = 2
	size := p.Pixels(ctx, plate.Size, upTo(sharpness, plate.Size))
	raster := canvas.NewRaster(plate.Size, int(size.X), int(size.Y))
	draw.Draw(raster.Image, raster.Image.Rect, image.NewUniform(p.background()), image.Point{}, draw.Src)
	plate.Paint(raster)
	TellMissing(ctx, "PNG", raster.Missing())
	return png.Encode(w, raster.Image)
}

// WritePDF writes a PDF file with a page for each plate.
func (p *Painter) WritePDF(ctx context.Context, w *bufio.Writer, plates iter.Seq[Plate]) error {
	pdf := canvas.NewPDF(p.d.Title, p.d.Caption)
	for plate := range plates {
		plate.Paint(pdf.Page(plate.Size, p.points(ctx, plate.Size), p.background()))
	}
	TellMissing(ctx, "PDF", pdf.Missing())
	return pdf.Write(w)
}

// background returns the colour behind a picture, which may be clear.
func (p *Painter) background() color.NRGBA {
	if p.options.Transparent {
		return color.NRGBA{}
	}
	return p.Paper
}

// upTo returns a magnification, or less if that would make a page unwieldy.
func upTo(magnification float64, page r2.Vec) float64 {
	const longestSide = 4000
	return min(magnification, longestSide/max(page.X, page.Y))
}

// points returns the size of a page on paper.
func (p *Painter) points(ctx context.Context, page r2.Vec) r2.Vec {
	return r2.Scale(canvas.PointsPerPixel, p.Pixels(ctx, page, upTo(1, page)))
}

// Pixels returns the size that was asked for, or else the page's size magnified.
func (p *Painter) Pixels(ctx context.Context, page r2.Vec, magnification float64) r2.Vec {
	size := r2.Vec{X: float64(p.options.Width), Y: float64(p.options.Height)}
	switch {
	case size == r2.Vec{}:
		size = r2.Scale(magnification, page)
	case size.X == 0:
		size.X = size.Y * page.X / page.Y
	case size.Y == 0:
		size.Y = size.X * page.Y / page.X
	}
	if longest := max(size.X, size.Y); longest > MostPixels {
		size = r2.Scale(MostPixels/longest, size)
		if p.options.Width+p.options.Height > 0 {
			note.Tellf(ctx, "the picture is only %.0fx%.0f, since neither side may pass %s pixels", max(size.X, 1), max(size.Y, 1), english.Number(MostPixels))
		}
	}
	return r2.Vec{X: max(math.Round(size.X), 1), Y: max(math.Round(size.Y), 1)}
}

// TellMissing says which characters a picture could not show, if any, and why.
func TellMissing(ctx context.Context, format string, missing canvas.Missing) {
	for lack, characters := range missing.Characters {
		if len(characters) == 0 {
			continue
		}
		which := english.Excerpt(strings.Join(characters, ""))
		switch lack := canvas.Lack(lack); {
		case missing.Err != nil:
			note.Tellf(ctx, "the installed fonts cannot be listed (%v), so the %s shows boxes for %s; SVG keeps the text", missing.Err, format, which)
		case lack == canvas.NotJoined:
			note.Tellf(ctx, "no installed font that the %s can use joins %s into single emoji, so it shows their parts; SVG keeps the text", format, which)
		case lack == canvas.OnlyBitmap:
			note.Tellf(ctx, "the installed fonts have %s only as bitmaps, which a %s cannot hold, so it shows boxes for them; PDF shows the bitmaps", which, format)
		case lack == canvas.Unsupported:
			note.Tellf(ctx, "the installed fonts have %s only in a form that wend cannot draw, so the %s shows boxes for them; SVG keeps the text", which, format)
		default:
			note.Tellf(ctx, "no installed font has %s, so the %s shows boxes for them; SVG keeps the text", which, format)
		}
	}
}
