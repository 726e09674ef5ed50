package render

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/render/internal/canvas"
)

// pollInterval is how many shapes or rows are written between looks at the context.
const pollInterval = 1024

// A figure is the body of a picture: the box that it fills, and how to paint it.
type figure struct {
	box    r2.Box
	paint  func(canvas.Canvas)
	legend []legendItem
}

func (s *Scene) figure(ctx context.Context) (figure, error) {
	if s.d.Chart != nil {
		return s.chart()
	}
	if s.d.Poster != nil {
		return s.poster(), nil
	}
	a, err := s.arrange(ctx, Pictures)
	if err = cmp.Or(err, s.d.Err()); err != nil {
		return figure{}, err
	}
	if a.faces == nil && a.callouts == nil {
		s.placeCallouts(a)
	}
	return figure{a.bounds(), func(c canvas.Canvas) { s.paintGraph(ctx, c, a) }, s.legend(a.detail)}, nil
}

// poster shows the diagram's one picture, enlarged if it is small.
func (s *Scene) poster() figure {
	const comfortable = 560
	p := s.d.Poster
	scale := max(1, comfortable/max(p.Width, p.Height))
	return figure{
		box: r2.Box{Max: r2.Vec{X: scale * p.Width, Y: scale * p.Height}},
		paint: func(c canvas.Canvas) {
			paintPicture(canvas.Transform(c, scale, r2.Vec{}), *p, r2.Vec{}, s.palette.color)
		},
		legend: s.legend(Pictures),
	}
}

// paintGraph paints what matters least first, so that it lies underneath.
func (s *Scene) paintGraph(ctx context.Context, c canvas.Canvas, a *arrangement) {
	s.paintLinks(ctx, c, a, func(r diagram.Role) bool { return r.Is(diagram.Faded) })
	s.paintLinks(ctx, c, a, func(r diagram.Role) bool { return !r.Is(diagram.Faded | diagram.Best | diagram.Route) })
	s.paintLinks(ctx, c, a, func(r diagram.Role) bool { return r.Is(diagram.Best) && !r.Is(diagram.Route) })
	s.paintNodes(ctx, c, a, func(r diagram.Role) bool { return !r.Is(diagram.Start | diagram.Goal | diagram.Route) })
	s.paintLinks(ctx, c, a, func(r diagram.Role) bool { return r.Is(diagram.Route) })
	s.paintNodes(ctx, c, a, func(r diagram.Role) bool { return r.Is(diagram.Start | diagram.Goal | diagram.Route) })
	for _, n := range a.notes {
		s.paintNote(c, n)
	}
	for _, callout := range a.callouts {
		s.paintCallout(c, a, callout)
	}
}

func (s *Scene) paintNodes(ctx context.Context, c canvas.Canvas, a *arrangement, chosen func(diagram.Role) bool) {
	const mostTooltips = 30_000
	for node, r := range s.d.Nodes {
		if node%pollInterval == 0 && ctx.Err() != nil {
			return
		}
		if !chosen(r) {
			continue
		}
		tooltip := func() string { return s.d.About(node) }
		if a.faces != nil {
			c.Tooltip(tooltip, func() { s.paintCard(c, node, r, a.faces[node], a.at[node]) })
			continue
		}
		style := s.dotStyle(r, s.nodeColor(node), a.radius)
		if len(s.d.Nodes) <= mostTooltips || style.Width > 0 {
			c.Tooltip(tooltip, func() { c.Disc(a.at[node], a.radius, style) })
		} else { // a line of no length is a dot too, and far shorter to write
			c.Line(a.at[node], a.at[node], canvas.Stroke{Color: style.Fill, Width: 2 * a.radius})
		}
	}
}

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
	const sharpness, longestSide = 2, 4000
	size := s.pixels(p.size, min(sharpness, longestSide/max(p.size.X, p.size.Y)))
	raster := canvas.NewRaster(p.size, int(size.X), int(size.Y))
	if !s.options.Transparent {
		draw.Draw(raster.Image, raster.Image.Rect, image.NewUniform(s.palette.paper), image.Point{}, draw.Src)
	}
	p.paint(raster)
	if missing := slices.Sorted(maps.Keys(raster.Missing)); len(missing) > 0 {
		s.warnings = append(s.warnings, fmt.Sprintf("no installed font has %s, so the PNG shows boxes for them; SVG keeps the text",
			english.Excerpt(string(missing))))
	}
	return png.Encode(w, raster.Image)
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
