package paint

import (
	"image/color"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/style"
)

// PaintCard paints a node's card round a centre.
func (p *Painter) PaintCard(c canvas.Canvas, node int, r diagram.Role, f arrange.Card, centre r2.Vec) {
	p.paintTintedCard(c, node, r, f, centre, p.NodeColor(node))
}

func (p *Painter) paintTintedCard(c canvas.Canvas, node int, r diagram.Role, f arrange.Card, centre r2.Vec, tint color.NRGBA) {
	look := p.Card(r, tint)
	box := canvas.Around(centre, f.Size)
	paintBox(c, box, 6, look, r)
	if r.Is(diagram.Highlighted) { // beneath the badge and the tag
		ring := canvas.Around(centre, r2.Add(f.Size, r2.Vec{X: 7, Y: 7}))
		c.Box(ring, 9, canvas.Style{Stroke: canvas.Stroke{Color: p.Highlight, Width: 3}})
	}
	colors := func(c picture.Color) color.NRGBA {
		own := p.Color(c)
		if c == picture.Faint { // which a tinted card could match
			own = style.Mix(look.Fill, p.Muted, 0.3)
		}
		if r.Is(diagram.Faded) {
			return style.Mix(look.Fill, own, 0.6)
		}
		return own
	}
	Picture(c, f.Picture, r2.Sub(centre, r2.Vec{X: f.Width / 2, Y: f.Height / 2}), colors)
	if p.d.Badge != nil && p.d.Badge(node) != "" {
		p.paintBadge(c, p.d.Badge(node), r2.Sub(box.Min, arrange.BadgeOffset))
	}
	for _, t := range arrange.Tags(p.d, p.options, node) {
		at := r2.Add(centre, f.Tags[t])
		if f.Tags[t] == (r2.Vec{}) {
			at = arrange.TagSpots(p.d, node, t, box)[0].Center()
		}
		p.paintTag(c, t, at)
	}
}

// paintBox draws a card's outline, which is dashed if it waits its turn or is gone, and cut if chance moves from it.
func paintBox(c canvas.Canvas, box r2.Box, radius float64, look canvas.Style, r diagram.Role) {
	switch {
	case r.Is(diagram.Chance):
		paintCutBox(c, box, min(2.2*radius, 0.3*box.Size().Y), look)
	case !r.Is(diagram.Removed) && (!r.Is(diagram.Frontier) || r.Is(diagram.Start|diagram.Goal)):
		c.Box(box, radius, look)
	default:
		c.Box(box, radius, canvas.Style{Fill: look.Fill})
		canvas.DashBox(c, box, radius, look.Stroke)
	}
}

// paintCutBox draws the shape of chance: a box with its corners cut off, which for a small square is a diamond.
func paintCutBox(c canvas.Canvas, box r2.Box, cut float64, look canvas.Style) {
	left, top, right, bottom := box.Min.X, box.Min.Y, box.Max.X, box.Max.Y
	corners := slices.Compact([]r2.Vec{
		{X: left + cut, Y: top}, {X: right - cut, Y: top}, {X: right, Y: top + cut}, {X: right, Y: bottom - cut},
		{X: right - cut, Y: bottom}, {X: left + cut, Y: bottom}, {X: left, Y: bottom - cut}, {X: left, Y: top + cut},
	})
	c.Polygon(corners, look.Fill)
	for i := 0; i < len(corners) && look.Width > 0; i++ {
		c.Line(corners[i], corners[(i+1)%len(corners)], look.Stroke)
	}
}

// paintDot draws a node that has no card.
func paintDot(c canvas.Canvas, centre r2.Vec, radius float64, look canvas.Style, r diagram.Role) {
	if reach := 1.2 * radius; r.Is(diagram.Chance) {
		paintCutBox(c, canvas.Around(centre, r2.Vec{X: 2 * reach, Y: 2 * reach}), reach, look)
	} else {
		c.Disc(centre, radius, look)
	}
}

// paintBadge writes a short mark on a small round plate.
func (p *Painter) paintBadge(c canvas.Canvas, text string, at r2.Vec) {
	box, font := arrange.BadgeBox(new(canvas.Ruler), text, at), arrange.BadgeFont
	font.Color = p.Paper
	c.Box(box, box.Size().Y/2, canvas.Style{Fill: p.Ink})
	c.Text(box.Center(), text, font)
}

// Picture paints a picture from its top left corner.
func Picture(c canvas.Canvas, p picture.Picture, origin r2.Vec, colors func(picture.Color) color.NRGBA) {
	at := func(x, y float64) r2.Vec { return r2.Add(origin, r2.Vec{X: x, Y: y}) }
	for _, shape := range p.Shapes {
		switch shape := shape.(type) {
		case picture.Rect:
			box := r2.Box{Min: at(shape.X, shape.Y), Max: at(shape.X+shape.Width, shape.Y+shape.Height)}
			c.Box(box, shape.Radius, canvas.Style{Fill: colors(shape.Color)})
		case picture.Disc:
			look := canvas.Style{Fill: colors(shape.Color)}
			if shape.Ring > 0 {
				look = canvas.Style{Stroke: canvas.Stroke{Color: look.Fill, Width: shape.Ring}}
			}
			c.Disc(at(shape.X, shape.Y), shape.Radius, look)
		case picture.Line:
			ends := []r2.Vec{at(shape.X1, shape.Y1), at(shape.X2, shape.Y2)}
			paintStroke(c, ends, canvas.Stroke{Color: colors(shape.Color), Width: shape.Width}, shape.Arrow)
		case picture.Text:
			font := canvas.Font{Size: shape.Size, Bold: shape.Bold, Color: colors(shape.Color), Align: canvas.Centre}
			c.Text(at(shape.X, shape.Y), shape.Text, font)
		}
	}
}

func (p *Painter) paintTag(c canvas.Canvas, t arrange.Tag, centre r2.Vec) {
	fill, _ := p.Emphasis(t.Role())
	c.Box(canvas.Around(centre, arrange.TagSize), arrange.TagSize.Y/2, canvas.Style{Fill: fill})
	font := arrange.BadgeFont
	font.Color = p.WritingOn(fill)
	c.Text(r2.Sub(centre, r2.Vec{Y: 0.5}), t.Role().Names()[0], font)
}

// paintCallouts paints all the lines first, so that none lies over a card.
func (p *Painter) paintCallouts(c canvas.Canvas, a *arrange.Drawing) {
	for _, callout := range a.Callouts {
		ink, emphasised := p.Emphasis(p.d.Nodes[callout.Node])
		if !emphasised {
			ink = p.Muted
		}
		weight := callout.Zoom / arrange.CalloutZoom * callout.Zoom / arrange.CalloutZoom
		c.Line(a.At[callout.Node], callout.Box.Center(), canvas.Stroke{Color: ink, Width: 1.5 * weight})
		c.Disc(a.At[callout.Node], max(6*weight, 1.4*a.Radius), canvas.Style{Fill: ink, Stroke: canvas.Stroke{Color: p.Paper, Width: 1.5}})
	}
	for _, callout := range a.Callouts {
		card := canvas.Transform(c, callout.Zoom, callout.Box.Center())
		p.PaintCard(card, callout.Node, p.d.Nodes[callout.Node]&^diagram.Faded, callout.Card, r2.Vec{})
		p.paintCardMarks(card, p.d.Nodes[callout.Node], canvas.Around(r2.Vec{}, callout.Card.Size))
		if callout.Number > 0 {
			p.paintBadge(card, strconv.Itoa(callout.Number), r2.Sub(r2.Scale(-0.5, callout.Card.Size), arrange.BadgeOffset))
		}
	}
}
