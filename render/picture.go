package render

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"iter"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/stategraph"
)

// A plate is a page, ready to be painted in any format.
type plate struct {
	size  r2.Vec
	paint func(canvas.Canvas)
}

// painters write one plate as a file.
var painters = map[Format]func(*Scene, *bufio.Writer, plate) error{
	SVG:  (*Scene).paintSVG,
	PNG:  (*Scene).paintPNG,
	TikZ: (*Scene).paintTikZ,
	PDF:  func(s *Scene, w *bufio.Writer, p plate) error { return s.paintPDF(w, slices.Values([]plate{p})) },
}

func (s *Scene) still(ctx context.Context) (plate, error) {
	f, err := s.figure(ctx)
	if err != nil {
		return plate{}, err
	}
	p := s.newPage(f)
	return plate{p.size, p.paint}, nil
}

// writeStill writes the picture in a format that has a painter.
func (s *Scene) writeStill(ctx context.Context, w *bufio.Writer, format Format) error {
	p, err := s.still(ctx)
	if err != nil {
		return err
	}
	return painters[format](s, w, p)
}

func (s *Scene) writeSVG(ctx context.Context, w *bufio.Writer) error {
	switch {
	case s.options.Plain:
		return s.writePlainSVG(ctx, w)
	case s.options.Animate:
		return s.writeAnimatedSVG(ctx, w)
	}
	return s.writeStill(ctx, w, SVG)
}

func (s *Scene) writePDF(ctx context.Context, w *bufio.Writer) error {
	plates, err := s.plates(ctx)
	if err != nil {
		return err
	}
	return s.paintPDF(w, plates)
}

func (s *Scene) newSVG(w *bufio.Writer, size r2.Vec) *canvas.SVG {
	svg := canvas.NewSVG(w, size, s.pixels(size, 1), s.options.Title, s.d.Caption)
	if !s.options.Transparent {
		svg.Box(r2.Box{Max: size}, 0, canvas.Style{Fill: s.palette.paper})
	}
	return svg
}

func (s *Scene) paintSVG(w *bufio.Writer, p plate) error {
	svg := s.newSVG(w, p.size)
	p.paint(svg)
	return svg.Close()
}

func (s *Scene) paintPNG(w *bufio.Writer, p plate) error {
	const sharpness = 2
	size := s.pixels(p.size, upTo(sharpness, p.size))
	if err := s.checkMemory(size); err != nil {
		return err
	}
	raster := canvas.NewRaster(p.size, int(size.X), int(size.Y))
	draw.Draw(raster.Image, raster.Image.Rect, image.NewUniform(s.background()), image.Point{}, draw.Src)
	p.paint(raster)
	s.warnOfMissing("PNG", raster.Missing())
	return png.Encode(w, raster.Image)
}

func (s *Scene) paintPDF(w *bufio.Writer, plates iter.Seq[plate]) error {
	pdf := canvas.NewPDF(s.options.Title, s.d.Caption)
	for p := range plates {
		p.paint(pdf.Page(p.size, s.points(p.size), s.background()))
	}
	s.warnOfMissing("PDF", pdf.Missing())
	return pdf.Write(w)
}

// background returns the colour behind a picture, which may be clear.
func (s *Scene) background() color.NRGBA {
	if s.options.Transparent {
		return color.NRGBA{}
	}
	return s.palette.paper
}

func (s *Scene) warnOfMissing(format, letters string) {
	if letters != "" {
		s.warn("%s", missingWarning(format, letters))
	}
}

// checkMemory reports a raster that would take more memory than is allowed.
func (s *Scene) checkMemory(size r2.Vec) error {
	const bytesPerPixel = 4
	if need := int64(bytesPerPixel * size.X * size.Y); s.options.Memory > 0 && need > s.options.Memory {
		return &stategraph.LimitError{Memory: true, Limit: s.options.Memory, Need: need}
	}
	return nil
}

func missingWarning(format, letters string) string {
	return fmt.Sprintf("no installed font has %s, so the %s shows boxes for them; SVG keeps the text", english.Excerpt(letters), format)
}

// upTo returns a magnification, or less if that would make a page unwieldy.
func upTo(magnification float64, page r2.Vec) float64 {
	const longestSide = 4000
	return min(magnification, longestSide/max(page.X, page.Y))
}

// points returns the size of a page on paper.
func (s *Scene) points(page r2.Vec) r2.Vec {
	return r2.Scale(canvas.PointsPerPixel, s.pixels(page, upTo(1, page)))
}

// pixels returns the size that was asked for, or else the page's size magnified.
func (s *Scene) pixels(page r2.Vec, magnification float64) r2.Vec {
	size := r2.Vec{X: float64(s.options.Width), Y: float64(s.options.Height)}
	switch {
	case size == r2.Vec{}:
		size = r2.Scale(magnification, page)
	case size.X == 0:
		size.X = size.Y * page.X / page.Y
	case size.Y == 0:
		size.Y = size.X * page.Y / page.X
	}
	if longest := max(size.X, size.Y); longest > mostPixels {
		size = r2.Scale(mostPixels/longest, size)
		if s.options.Width+s.options.Height > 0 {
			s.warn("the picture is only %.0fx%.0f, since neither side may pass %s pixels", max(size.X, 1), max(size.Y, 1), english.Number(mostPixels))
		}
	}
	return r2.Vec{X: max(math.Round(size.X), 1), Y: max(math.Round(size.Y), 1)}
}
