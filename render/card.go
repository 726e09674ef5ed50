package render

import (
	"image/color"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
)

func (s *Scene) paintCard(c canvas.Canvas, node int, r diagram.Role, f face, centre r2.Vec) {
	style := s.cardStyle(r, s.nodeColor(node))
	box := canvas.Around(centre, f.size)
	paintBox(c, box, 6, style, r)
	colors := s.palette.color
	if r.Is(diagram.Faded) {
		colors = func(c picture.Color) color.NRGBA { return mix(style.Fill, s.palette.color(c), 0.6) }
	}
	paintPicture(c, f.Picture, r2.Sub(centre, r2.Vec{X: f.Width / 2, Y: f.Height / 2}), colors)
	if s.d.Badge != nil && s.d.Badge(node) != "" {
		s.paintBadge(c, s.d.Badge(node), r2.Sub(box.Min, r2.Vec{X: 3, Y: 1}))
	}
	if s.options.Bare {
		return
	}
	// A tag keeps clear of the arrows, which mostly arrive from above.
	if r.Is(diagram.Start) || r.Is(diagram.Goal) && (s.d.Form == diagram.Chain || s.d.Form == diagram.Tree && s.d.Level(node) == 0) {
		s.paintTag(c, r, r2.Vec{X: centre.X, Y: box.Min.Y - 2})
	} else if r.Is(diagram.Goal) {
		s.paintTag(c, r, r2.Vec{X: centre.X, Y: box.Max.Y + 2})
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

// paintBadge writes a short mark on a small round plate.
func (s *Scene) paintBadge(c canvas.Canvas, text string, centre r2.Vec) {
	const height = 18
	font := canvas.Font{Size: 11.5, Bold: true, Color: s.palette.paper, Align: canvas.Centre}
	width := max(height, new(canvas.Ruler).Width(text, font)+8)
	c.Box(canvas.Around(r2.Sub(centre, r2.Vec{X: (width - height) / 2}), r2.Vec{X: width, Y: height}), height/2, canvas.Style{Fill: s.palette.ink})
	c.Text(r2.Sub(centre, r2.Vec{X: (width - height) / 2}), text, font)
}

// paintTag writes "start" or "goal" on a small plate.
func (s *Scene) paintTag(c canvas.Canvas, r diagram.Role, centre r2.Vec) {
	fill, _ := s.emphasis(r)
	c.Box(canvas.Around(centre, r2.Vec{X: 34, Y: tagHeight}), tagHeight/2, canvas.Style{Fill: fill})
	font := canvas.Font{Size: 10.5, Bold: true, Color: s.palette.writingOn(fill), Align: canvas.Centre}
	c.Text(r2.Sub(centre, r2.Vec{Y: 0.5}), r.Names()[0], font)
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
