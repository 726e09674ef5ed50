package render

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
)

// A cast is one way of showing the nodes.
type cast struct {
	detail Detail
	faces  []face // nil for dots
	// zoom is how much the pictures are enlarged, and column the room for a label.
	zoom   float64
	column textColumn
	// cut counts the labels that are cut short.
	cut int
}

// usualColumn is a label's room unless the frame calls for less.
var usualColumn = textColumn{width: longestWord}

// newCast fills in the faces of a cast.
func (s *Scene) newCast(c cast) cast {
	var ruler canvas.Ruler
	for node := 0; node < len(s.d.Nodes) && c.detail != Dots; node++ {
		f := s.face(&ruler, c, node)
		if c.faces = append(c.faces, f); f.cut {
			c.cut++
		}
	}
	return c
}

// face returns what a node's card shows in a cast.
func (s *Scene) face(ruler *canvas.Ruler, c cast, node int) (f face) {
	if c.detail == Labels {
		f = labelFace(ruler, s.d.Text(node), c.column)
	} else {
		f = newFace(zoomed(s.d.Arrival(node), c.zoom))
	}
	if s.d.Note != nil {
		f = f.over(ruler, s.d.Note(node), s.d.NotesMatter)
	}
	f.size = s.weighted(node, f.size)
	if s.d.Badge != nil && s.d.Badge(node) != "" {
		f.overhang = badgeOffset.X - badgeBox(ruler, s.d.Badge(node), r2.Vec{}).Min.X
	}
	return f
}

// casts lists the ways of showing a few nodes, up to the richest detail. Labels
// may be wrapped or cut short, and pictures shrunk as far as their own text allows.
func (s *Scene) casts(richest Detail) (casts []cast) {
	add := func(c cast) {
		c = s.newCast(c)
		sameSize := func(f, g face) bool { return f.size == g.size }
		if !slices.ContainsFunc(casts, func(other cast) bool { return slices.EqualFunc(c.faces, other.faces, sameSize) }) {
			casts = append(casts, c)
		}
	}
	details := s.detailsToTry(richest)
	if slices.Contains(details, Pictures) {
		least := 0.0
		for node := range s.d.Nodes {
			least = max(least, leastType/smallestText(s.d.Arrival(node)))
		}
		for _, zoom := range []float64{1, 0.75, 0.55} {
			add(cast{detail: Pictures, zoom: max(zoom, least)})
		}
	}
	if slices.Contains(details, Labels) {
		for _, c := range []textColumn{usualColumn, {width: 150}, {width: 90}, {width: 50}, {180, 4}, {130, 2}} {
			// An export has whole labels at its positions.
			if c == usualColumn || richest == Pictures && (c.lines == 0 || s.options.Detail == "") {
				add(cast{detail: Labels, zoom: 1, column: c})
			}
		}
	}
	return casts
}

// smallestText returns the size of a picture's smallest text, which is infinite if it has none.
func smallestText(p picture.Picture) float64 {
	size := math.Inf(1)
	for _, shape := range p.Shapes {
		if text, ok := shape.(picture.Text); ok && text.Size > 0 {
			size = min(size, text.Size)
		}
	}
	return size
}

// zoomed returns a picture enlarged by a factor.
func zoomed(p picture.Picture, k float64) picture.Picture {
	if k == 1 {
		return p
	}
	larger := picture.Picture{Width: k * p.Width, Height: k * p.Height}
	for _, shape := range p.Shapes {
		switch s := shape.(type) {
		case picture.Rect:
			larger.Add(picture.Rect{X: k * s.X, Y: k * s.Y, Width: k * s.Width, Height: k * s.Height, Radius: k * s.Radius, Color: s.Color})
		case picture.Disc:
			larger.Add(picture.Disc{X: k * s.X, Y: k * s.Y, Radius: k * s.Radius, Ring: k * s.Ring, Color: s.Color})
		case picture.Line:
			larger.Add(picture.Line{X1: k * s.X1, Y1: k * s.Y1, X2: k * s.X2, Y2: k * s.Y2, Width: k * s.Width, Arrow: s.Arrow, Color: s.Color})
		case picture.Text:
			larger.Add(picture.Text{X: k * s.X, Y: k * s.Y, Size: k * s.Size, Text: s.Text, Bold: s.Bold, Color: s.Color})
		}
	}
	return larger
}
