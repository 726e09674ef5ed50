package render

import (
	"bufio"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
	"example.com/wend/render/internal/canvas"
)

func (s *Scene) writeSVG(ctx context.Context, w *bufio.Writer) error {
	if s.options.Plain {
		return s.writePlainSVG(ctx, w)
	}
	f, err := s.figure(ctx)
	if err != nil {
		return err
	}
	p := s.newPage(f)
	svg := canvas.NewSVG(w, p.size, s.pixels(p.size, 1), s.options.Title, s.d.Caption)
	if !s.options.Transparent {
		svg.Box(r2.Box{Max: p.size}, 0, canvas.Style{Fill: s.palette.paper})
	}
	p.paint(svg)
	return svg.Close()
}

func (s *Scene) writePNG(ctx context.Context, w *bufio.Writer) error {
	f, err := s.figure(ctx)
	if err != nil {
		return err
	}
	p := s.newPage(f)
	const sharpness = 2
	size := s.pixels(p.size, upTo(sharpness, p.size))
	raster := canvas.NewRaster(p.size, int(size.X), int(size.Y))
	draw.Draw(raster.Image, raster.Image.Rect, image.NewUniform(s.background()), image.Point{}, draw.Src)
	p.paint(raster)
	s.warnOfMissing("PNG", raster.Missing())
	return png.Encode(w, raster.Image)
}

func (s *Scene) writePDF(ctx context.Context, w *bufio.Writer) error {
	f, err := s.figure(ctx)
	if err != nil {
		return err
	}
	p := s.newPage(f)
	pdf := canvas.NewPDF(s.options.Title, s.d.Caption)
	p.paint(pdf.Page(p.size, s.points(p.size), s.background()))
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
		s.warn("no installed font has %s, so the %s shows boxes for them; SVG keeps the text", english.Excerpt(letters), format)
	}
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
	return r2.Vec{X: max(math.Round(size.X), 1), Y: max(math.Round(size.Y), 1)}
}
