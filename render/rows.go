package render

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// layers returns each node's level, counted from 0.
func (s *Scene) layers() []int {
	layers := make([]int, len(s.d.Nodes))
	for node := range layers {
		layers[node] = s.d.Level(node)
	}
	first := slices.Min(layers)
	for node := range layers {
		layers[node] -= first
	}
	return layers
}

// largestCard returns the size of a box that any node fits in.
func (c cast) largestCard() (size r2.Vec) {
	for _, f := range c.faces {
		size = r2.Vec{X: max(size.X, f.size.X), Y: max(size.Y, f.size.Y)}
	}
	return size
}

func (s *Scene) placeInLayers(ctx context.Context, a *arrangement) {
	if t := s.asTree(); t != nil {
		s.placeTree(a, t, r2.Vec{})
		return
	}
	layers := s.layers()
	rows := layout.Rows(ctx, layers, s.edges())
	across := layout.Spread(rows)
	widest := slices.Max(across) - slices.Min(across) + 1
	card, frame := turned(a.flow, a.largestCard()), turned(a.flow, s.dotsFrame())
	pitch := r2.Vec{X: card.X + 10}
	if a.faces == nil {
		pitch.X = min(44, frame.X/widest)
		pitch.Y = min(max(90, pitch.X*widest/8), frame.Y/float64(len(rows)))
		a.radius = min(5, 0.42*pitch.X, 0.3*pitch.Y)
	} else {
		// Wide rows need more room between them, or their edges run together.
		pitch.Y = card.Y + min(max(34, pitch.X*widest/30), 110)
	}
	a.at = make([]r2.Vec, len(layers))
	for node, layer := range layers {
		a.at[node] = turned(a.flow, r2.Vec{X: pitch.X * across[node], Y: pitch.Y * float64(layer)})
	}
	a.oneWay = !slices.ContainsFunc(s.d.Edges, func(e diagram.Edge) bool { return layers[e.To] <= layers[e.From] || e.Role.Is(diagram.TwoWay) })
	for i := 0; i < len(s.d.Edges) && a.faces != nil && a.oneWay; i++ {
		e, down := s.d.Edges[i], turned(a.flow, r2.Vec{Y: 1})
		from, to := a.rim(e.From, r2.Add(a.at[e.From], down)), a.rim(e.To, r2.Sub(a.at[e.To], down))
		ease := r2.Scale(0.4*r2.Dot(r2.Sub(to, from), down), down)
		a.routes[i] = []r2.Vec{from, r2.Add(from, ease), r2.Sub(to, ease), to}
	}
	s.nameLayers(a)
}

// groupGap is the room between a layer's name and the drawing.
const groupGap = 16

func (s *Scene) groupFont() canvas.Font {
	return canvas.Font{Size: labelSize, Bold: s.d.NotesMatter, Color: s.palette.muted, Align: canvas.Right}
}

func (s *Scene) largestGroupName() (size r2.Vec) {
	var ruler canvas.Ruler
	for node := range s.d.Nodes {
		size = layout.Bounds(size, note{text: s.d.Group(node), font: s.groupFont()}.box(&ruler).Size()).Max
	}
	return size
}

// nameLayers writes the name of each row's group at its left, or of each column's above it.
func (s *Scene) nameLayers(a *arrangement) {
	if s.d.Group == nil {
		return
	}
	box, layers, font := a.bounds(), s.layers(), s.groupFont()
	if !a.composed { // whose drawing may be much reduced
		room, trimScale := s.room(nil)
		pitch := turned(a.flow, box.Size()).Y / float64(slices.Max(layers)+1)
		font.Size *= min(max(1, trimScale/fitting(box.Size(), room)), pitch/turned(a.flow, s.largestGroupName()).Y)
	}
	named := map[int]bool{}
	for node, layer := range layers {
		n := note{at: r2.Vec{X: box.Min.X - groupGap*font.Size/labelSize, Y: a.at[node].Y}, font: font}
		if a.flow == diagram.Rightwards {
			n.at, n.font.Align = r2.Vec{X: a.at[node].X, Y: box.Min.Y - font.Size}, canvas.Centre
		}
		if !named[layer] {
			n.text = s.d.Group(node)
			named[layer], a.notes = true, append(a.notes, n)
		}
	}
}
