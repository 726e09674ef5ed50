package render

import (
	"image/color"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
)

func (s *Scene) paintCard(c canvas.Canvas, node int, r diagram.Role, f face, centre r2.Vec) {
	s.paintTintedCard(c, node, r, f, centre, s.nodeColor(node))
}

func (s *Scene) paintTintedCard(c canvas.Canvas, node int, r diagram.Role, f face, centre r2.Vec, tint color.NRGBA) {
	style := s.cardStyle(r, tint)
	box := canvas.Around(centre, f.size)
	paintBox(c, box, 6, style, r)
	if r.Is(diagram.Highlighted) { // beneath the badge and the tag
		ring := canvas.Around(centre, r2.Add(f.size, r2.Vec{X: 7, Y: 7}))
		c.Box(ring, 9, canvas.Style{Stroke: canvas.Stroke{Color: s.palette.highlight, Width: 3}})
	}
	colors := func(c picture.Color) color.NRGBA {
		own := s.palette.color(c)
		if c == picture.Faint { // which a tinted card could match
			own = mix(style.Fill, s.palette.muted, 0.3)
		}
		if r.Is(diagram.Faded) {
			return mix(style.Fill, own, 0.6)
		}
		return own
	}
	paintPicture(c, f.Picture, r2.Sub(centre, r2.Vec{X: f.Width / 2, Y: f.Height / 2}), colors)
	if s.d.Badge != nil && s.d.Badge(node) != "" {
		s.paintBadge(c, s.d.Badge(node), r2.Sub(box.Min, badgeOffset))
	}
	for _, t := range s.tags(node) {
		at := r2.Add(centre, f.tags[t])
		if f.tags[t] == (r2.Vec{}) {
			at = s.tagSpots(node, t, box)[0].Center()
		}
		s.paintTag(c, t, at)
	}
}

// paintBox draws a card's outline, which is dashed if it waits its turn.
func paintBox(c canvas.Canvas, box r2.Box, radius float64, style canvas.Style, r diagram.Role) {
	if !r.Is(diagram.Frontier) || r.Is(diagram.Start|diagram.Goal) {
		c.Box(box, radius, style)
		return
	}
	c.Box(box, radius, canvas.Style{Fill: style.Fill})
	canvas.DashBox(c, box, radius, style.Stroke)
}

var (
	badgeFont   = canvas.Font{Size: leastType, Bold: true, Align: canvas.Centre}
	badgeOffset = r2.Vec{X: 3, Y: 1} // from the card's corner
)

// badgeBox returns the plate of a badge, which grows leftwards from a point.
func badgeBox(ruler *canvas.Ruler, text string, at r2.Vec) r2.Box {
	const height = 18
	width := max(height, ruler.Width(text, badgeFont)+8)
	return canvas.Around(r2.Sub(at, r2.Vec{X: (width - height) / 2}), r2.Vec{X: width, Y: height})
}

// paintBadge writes a short mark on a small round plate.
func (s *Scene) paintBadge(c canvas.Canvas, text string, at r2.Vec) {
	box, font := badgeBox(new(canvas.Ruler), text, at), badgeFont
	font.Color = s.palette.paper
	c.Box(box, box.Size().Y/2, canvas.Style{Fill: s.palette.ink})
	c.Text(box.Center(), text, font)
}

func paintPicture(c canvas.Canvas, p picture.Picture, origin r2.Vec, colors func(picture.Color) color.NRGBA) {
	at := func(x, y float64) r2.Vec { return r2.Add(origin, r2.Vec{X: x, Y: y}) }
	for _, shape := range p.Shapes {
		switch shape := shape.(type) {
		case picture.Rect:
			box := r2.Box{Min: at(shape.X, shape.Y), Max: at(shape.X+shape.Width, shape.Y+shape.Height)}
			c.Box(box, shape.Radius, canvas.Style{Fill: colors(shape.Color)})
		case picture.Disc:
			style := canvas.Style{Fill: colors(shape.Color)}
			if shape.Ring > 0 {
				style = canvas.Style{Stroke: canvas.Stroke{Color: style.Fill, Width: shape.Ring}}
			}
			c.Disc(at(shape.X, shape.Y), shape.Radius, style)
		case picture.Line:
			ends := []r2.Vec{at(shape.X1, shape.Y1), at(shape.X2, shape.Y2)}
			paintStroke(c, ends, canvas.Stroke{Color: colors(shape.Color), Width: shape.Width}, shape.Arrow)
		case picture.Text:
			font := canvas.Font{Size: shape.Size, Bold: shape.Bold, Color: colors(shape.Color), Align: canvas.Centre}
			c.Text(at(shape.X, shape.Y), shape.Text, font)
		}
	}
}
