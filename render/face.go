package render

import (
	"image/color"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/stategraph"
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

func (s *Scene) hasPictures() bool { return len(s.graph.State(0).Picture().Shapes) > 0 }

func (s *Scene) faces(detail Detail) []face {
	faces := make([]face, s.graph.Len())
	arrivals := s.arrivals()
	var ruler canvas.Ruler
	for node := range faces {
		switch arc, arrives := arrivals[node]; {
		case detail == Labels:
			faces[node] = labelFace(&ruler, s.graph.State(node).Text())
		case arrives:
			faces[node] = newFace(s.graph.MovePicture(arc))
		default:
			faces[node] = newFace(s.graph.State(node).Picture())
		}
		if s.colouring == byValue {
			faces[node] = faces[node].over(english.Rounded(s.graph.Values[node]))
		}
	}
	return faces
}

// arrivals chooses the move to mark in each picture: the solution's, and in a
// view that fans out from somewhere, the first that leads outwards to the node.
func (s *Scene) arrivals() map[int]stategraph.Arc {
	arrivals := map[int]stategraph.Arc{}
	fansOut := s.graph.View == puzzles.ShortestView || s.graph.View == puzzles.NearView
	for _, l := range s.links {
		_, chosen := arrivals[l.To]
		if l.role.is(solution) && s.colouring != byValue || fansOut && !chosen && s.depth(l.To) > s.depth(l.From) {
			arrivals[l.To] = l.Arc
		}
	}
	return arrivals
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

// cardStyle returns the fill and outline of a card with a role and a tone.
func (s *Scene) cardStyle(r role, tone color.NRGBA) canvas.Style {
	paper := s.palette.paper
	style := canvas.Style{Fill: mix(paper, tone, s.palette.tint), Stroke: canvas.Stroke{Color: mix(paper, tone, 0.6), Width: 1}}
	switch {
	case r.is(deadEnd):
		style.Fill, style.Color = mix(paper, tone, 0.14), tone
	case s.colouring == byValue:
		style.Fill, style.Color = mix(paper, tone, 0.2), tone
	case s.colouring == uniform:
		style.Fill = mix(paper, tone, s.palette.tint/2)
	case r.is(lost):
		style.Fill = paper
	}
	if emphasis, ok := s.emphasis(r); ok {
		style.Stroke = canvas.Stroke{Color: emphasis, Width: 2.4}
	}
	return style
}

func (s *Scene) paintCard(c canvas.Canvas, node int, f face, centre r2.Vec) {
	r := s.roles[node]
	style := s.cardStyle(r, s.tone(node))
	box := canvas.Around(centre, f.size)
	c.Box(box, 6, style)
	colors := s.palette.color
	if r.is(lost) {
		colors = func(c picture.Color) color.NRGBA { return mix(style.Fill, s.palette.color(c), 0.6) }
	}
	paintPicture(c, f.Picture, r2.Sub(centre, r2.Vec{X: f.Width / 2, Y: f.Height / 2}), colors)
	// A tag keeps clear of the arrows, which mostly arrive from above.
	if r.is(start) || r.is(goal) && s.graph.View == puzzles.SolutionView {
		s.paintTag(c, r, r2.Vec{X: centre.X, Y: box.Min.Y - 2})
	} else if r.is(goal) {
		s.paintTag(c, r, r2.Vec{X: centre.X, Y: box.Max.Y + 2})
	}
}

// paintTag writes "start" or "goal" on a small plate.
func (s *Scene) paintTag(c canvas.Canvas, r role, centre r2.Vec) {
	fill, _ := s.emphasis(r)
	c.Box(canvas.Around(centre, r2.Vec{X: 34, Y: tagHeight}), tagHeight/2, canvas.Style{Fill: fill})
	font := canvas.Font{Size: 10.5, Bold: true, Color: s.palette.writingOn(fill), Align: canvas.Centre}
	c.Text(r2.Sub(centre, r2.Vec{Y: 0.5}), r.names()[0], font)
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
