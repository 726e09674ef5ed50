package render

import (
	"cmp"
	"context"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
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
		return s.chart(), nil
	}
	if s.d.Poster != nil {
		return s.poster(), nil
	}
	if s.d.Form == diagram.River && s.options.Layout == "" {
		return s.river(ctx)
	}
	return s.graphFigure(ctx)
}

func (s *Scene) graphFigure(ctx context.Context) (figure, error) {
	a, err := s.arrange(ctx, Pictures)
	if err = cmp.Or(err, s.d.Err()); err != nil {
		return figure{}, err
	}
	if a.faces == nil && a.callouts == nil {
		s.placeCallouts(a)
	}
	s.warnOfLosses(a)
	return figure{a.bounds(), func(c canvas.Canvas) { s.paintGraph(ctx, c, a) }, s.keys(a)}, nil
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
	s.paintNames(c, a)
	s.paintMarks(c, a)
	for _, n := range a.notes {
		s.paintNote(c, n)
	}
	s.paintCallouts(c, a)
}

func (s *Scene) paintNodes(ctx context.Context, c canvas.Canvas, a *arrangement, chosen func(diagram.Role) bool) {
	const mostTooltips = 30_000
	for node, r := range s.d.Nodes {
		if node%pollInterval == 0 && ctx.Err() != nil {
			return
		}
		if !chosen(r) || r.Is(diagram.Hidden) {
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
