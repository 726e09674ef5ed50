package render

import (
	"image/color"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
)

// A Detail is how much of each state is shown.
type Detail string

// The levels of detail, richest first.
const (
	Pictures Detail = "pictures"
	Labels   Detail = "labels"
	Dots     Detail = "dots"
)

// Sizes in pixels.
const (
	labelSize   = 13
	lineSpacing = 1.25
	padding     = 7
	tagHeight   = 14
)

// A face is what a node's card shows, in a card of a given size.
type face struct {
	picture.Picture
	size r2.Vec
}

func newFace(p picture.Picture) face {
	const narrowest = 38
	return face{p, r2.Vec{X: max(p.Width+2*padding, narrowest), Y: p.Height + 2*padding}}
}

// over returns the face with a line of small print beneath it.
func (f face) over(text string) face {
	const size = 11
	p := f.Picture
	p.Shapes = append(slices.Clip(p.Shapes), picture.Text{X: p.Width / 2, Y: p.Height + size - 1, Size: size, Text: text, Color: picture.Muted})
	p.Height += size + 2
	return newFace(p)
}

func (s *Scene) hasPictures() bool { return len(s.d.Picture(0).Shapes) > 0 }

// faces returns each node's face, or nil for dots.
func (s *Scene) faces(detail Detail) []face {
	if detail == Dots {
		return nil
	}
	faces := make([]face, len(s.d.Nodes))
	var ruler canvas.Ruler
	for node := range faces {
		if detail == Labels {
			faces[node] = labelFace(&ruler, s.d.Text(node))
		} else {
			faces[node] = newFace(s.d.Arrival(node))
		}
		if s.d.Note != nil {
			faces[node] = faces[node].over(s.d.Note(node))
		}
	}
	return faces
}

// portrait returns the face of a node that is shown by itself.
func (s *Scene) portrait(ruler *canvas.Ruler, node int) face {
	if p := s.d.Picture(node); len(p.Shapes) > 0 {
		return newFace(p)
	}
	return labelFace(ruler, s.d.Text(node))
}

func labelFace(ruler *canvas.Ruler, label string) face {
	const widest, slack = 260, 1.06 // a viewer's font may be a little wider
	var p picture.Picture
	font := canvas.Font{Size: labelSize}
	lines := ruler.Wrap(label, font, widest)
	for _, line := range lines {
		p.Width = max(p.Width, slack*ruler.Width(line, font))
	}
	for _, line := range lines {
		p.Add(picture.Text{X: p.Width / 2, Y: p.Height + labelSize/2, Size: labelSize, Text: line})
		p.Height += labelSize * lineSpacing
	}
	p.Height -= labelSize * (lineSpacing - 1)
	return newFace(p)
}

func (s *Scene) paintCard(c canvas.Canvas, node int, f face, centre r2.Vec) {
	r := s.d.Nodes[node]
	style := s.cardStyle(r, s.nodeColor(node))
	box := canvas.Around(centre, f.size)
	c.Box(box, 6, style)
	colors := s.palette.color
	if r.Is(diagram.Faded) {
		colors = func(c picture.Color) color.NRGBA { return mix(style.Fill, s.palette.color(c), 0.6) }
	}
	paintPicture(c, f.Picture, r2.Sub(centre, r2.Vec{X: f.Width / 2, Y: f.Height / 2}), colors)
	// A tag keeps clear of the arrows, which mostly arrive from above.
	if r.Is(diagram.Start) || r.Is(diagram.Goal) && s.d.Form == diagram.Chain {
		s.paintTag(c, r, r2.Vec{X: centre.X, Y: box.Min.Y - 2})
	} else if r.Is(diagram.Goal) {
		s.paintTag(c, r, r2.Vec{X: centre.X, Y: box.Max.Y + 2})
	}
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
