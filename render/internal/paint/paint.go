// Package paint draws an arranged diagram on a canvas, and writes that as a file.
package paint

import (
	"context"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/style"
)

// pollInterval is how many shapes are painted between looks at the context.
const pollInterval = 1024

// A Painter paints one diagram.
type Painter struct {
	style.Style
	d       *diagram.Diagram
	options arrange.Options
	theme   style.Theme
}

// New returns the painter of a diagram that was arranged with the options.
func New(d *diagram.Diagram, o arrange.Options, theme style.Theme) *Painter {
	return &Painter{style.New(d, theme), d, o, theme}
}

// Page paints a figure between its heading and its legend.
func (p *Painter) Page(ctx context.Context, c canvas.Canvas, page arrange.Page) {
	switch body := canvas.Transform(c, 1, page.Origin); {
	case page.Graph != nil:
		p.paintGraph(ctx, body, page.Graph)
	case page.Sankey != nil:
		p.paintSankey(body, page.Sankey)
	case page.Chart != nil:
		p.paintChart(body, page.Chart)
	case page.Panels != nil:
		p.paintPanels(ctx, body, page.Panels)
	case page.Poster != nil:
		Picture(canvas.Transform(body, arrange.PosterZoom(page.Poster), r2.Vec{}), *page.Poster, r2.Vec{}, p.Color)
	}
	zoomed := canvas.Transform(c, page.Zoom, r2.Vec{})
	for _, line := range page.Heading {
		line.Font.Color = p.Color(line.Color)
		zoomed.Text(line.At, line.Text, line.Font)
	}
	for at, key := range page.Keys() {
		p.paintSwatch(canvas.Transform(zoomed, 1, at), key)
		zoomed.Text(r2.Add(at, r2.Vec{X: key.Width + arrange.SwatchGap}), key.Text, p.labelFont())
	}
}

func (p *Painter) paintPanels(ctx context.Context, c canvas.Canvas, panels []arrange.Panel) {
	for _, panel := range panels {
		for _, text := range panel.Texts {
			p.paintText(c, text, p.Color(text.Color))
		}
		Picture(c, panel.Board, panel.BoardAt, p.Color)
		if panel.Drawing != nil {
			New(panel.Diagram, p.options, p.theme).paintGraph(ctx, canvas.Transform(c, 1, panel.Origin), panel.Drawing)
		}
	}
}

func (p *Painter) labelFont() canvas.Font { return canvas.Font{Size: arrange.LabelSize, Color: p.Ink} }

// paintGraph paints what matters least first, so that it lies underneath.
func (p *Painter) paintGraph(ctx context.Context, c canvas.Canvas, a *arrange.Drawing) {
	p.paintBoxes(c, a)
	p.paintEdges(ctx, c, a, func(r diagram.Role) bool { return r.Is(diagram.Faded) })
	p.paintEdges(ctx, c, a, func(r diagram.Role) bool {
		return !r.Is(diagram.Faded | diagram.Best | diagram.Route | diagram.Attempt | diagram.Changed)
	})
	p.paintEdges(ctx, c, a, func(r diagram.Role) bool { return r.Is(diagram.Best) && !r.Is(diagram.Route) })
	const foremost = diagram.Start | diagram.Goal | diagram.Route
	p.paintNodes(ctx, c, a, func(r diagram.Role) bool { return !r.Is(foremost) && r.Is(diagram.Faded) })
	p.paintNodes(ctx, c, a, func(r diagram.Role) bool { return !r.Is(foremost | diagram.Faded) })
	p.paintEdges(ctx, c, a, func(r diagram.Role) bool { return r.Is(diagram.Route | diagram.Attempt | diagram.Changed) })
	p.paintNodes(ctx, c, a, func(r diagram.Role) bool { return r.Is(foremost) })
	p.paintNames(c, a)
	p.paintBoxNames(c, a)
	p.paintMarks(c, a)
	for _, node := range a.Named {
		c.Disc(a.At[node], max(a.Radius, 3), canvas.Style{Fill: p.Ink, Stroke: canvas.Stroke{Color: p.Paper, Width: 1}})
	}
	for _, n := range a.Captions {
		p.paintText(c, n, p.Color(n.Color))
	}
	p.paintCallouts(c, a)
}

func (p *Painter) paintNodes(ctx context.Context, c canvas.Canvas, a *arrange.Drawing, chosen func(diagram.Role) bool) {
	const mostTooltips = 30_000
	for node, r := range p.d.Nodes {
		if node%pollInterval == 0 && ctx.Err() != nil {
			return
		}
		if !chosen(r) || r.Is(diagram.Hidden) {
			continue
		}
		tooltip := func() string { return p.d.About(node) }
		if a.Cards != nil {
			c.Tooltip(tooltip, func() { p.PaintCard(c, node, r, a.Cards[node], a.At[node]) })
			continue
		}
		look := p.Dot(r, p.NodeColor(node), a.Radius)
		if len(p.d.Nodes) <= mostTooltips || look.Width > 0 {
			c.Tooltip(tooltip, func() { paintDot(c, a.At[node], a.Radius, look, r) })
		} else { // a line of no length is a dot too, and far shorter to write
			c.Line(a.At[node], a.At[node], canvas.Stroke{Color: look.Fill, Width: 2 * a.Radius})
		}
	}
}
