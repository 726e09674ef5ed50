package render

import (
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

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
)

// A face is what a node's card shows, in a card of a given size.
type face struct {
	picture.Picture
	size r2.Vec
	// tags holds where each tag lies from the card's centre, or zero if no spot has been chosen.
	tags [len(tagRoles)]r2.Vec
	// overhang is how far its badge stands out to the left.
	overhang float64
	// cut says that the label is cut short.
	cut bool
}

func newFace(p picture.Picture) face {
	const narrowest = 38
	return face{Picture: p, size: r2.Vec{X: max(p.Width+2*padding, narrowest), Y: p.Height + 2*padding}}
}

// over returns the face with lines of small print beneath it, in a card wide enough for them.
func (f face) over(ruler *canvas.Ruler, note string, prominent bool) face {
	p, width := f.Picture, f.size.X
	p.Shapes = slices.Clip(p.Shapes)
	for i, line := range strings.FieldsFunc(note, func(r rune) bool { return r == '\n' }) {
		text := picture.Text{X: p.Width / 2, Size: leastType, Text: line, Color: picture.Ink}
		if prominent {
			const narrowest = 58 // which keeps a badge clear of the edge that arrives
			width = max(width, narrowest)
			text.Size, text.Bold = 12.5, i == 0
			p.Height += 3
		}
		width = max(width, ruler.Width(line, canvas.Font{Size: text.Size, Bold: text.Bold})+2*padding)
		text.Y = p.Height + text.Size - 1
		p.Add(text)
		p.Height += text.Size + 2
	}
	size := r2.Vec{X: width, Y: newFace(p).size.Y}
	if prominent { // room for a tag
		size.Y += 6
	}
	return face{Picture: p, size: size, cut: f.cut}
}

func (s *Scene) hasPictures() bool { return len(s.d.Picture(0).Shapes) > 0 }

// portrait returns the face of a node that is shown by itself.
func (s *Scene) portrait(ruler *canvas.Ruler, node int) face {
	if p := s.d.Picture(node); len(p.Shapes) > 0 {
		return newFace(p)
	}
	return labelFace(ruler, s.d.Text(node), usualColumn)
}

func labelFace(ruler *canvas.Ruler, label string, c textColumn) face {
	const slack = 1.03 // a viewer's font may be a little wider
	var p picture.Picture
	font := canvas.Font{Size: labelSize}
	lines, cut := c.set(ruler, label, font)
	for _, line := range lines {
		p.Width = max(p.Width, slack*ruler.Width(line, font))
	}
	for _, line := range lines {
		p.Add(picture.Text{X: p.Width / 2, Y: p.Height + labelSize/2, Size: labelSize, Text: line})
		p.Height += labelSize * lineSpacing
	}
	p.Height -= labelSize * (lineSpacing - 1)
	f := newFace(p)
	f.cut = cut
	return f
}
