package render

import (
	"context"
	"math"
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
func (a *arrangement) largestCard() (size r2.Vec) {
	for _, f := range a.faces {
		size = r2.Vec{X: max(size.X, f.size.X), Y: max(size.Y, f.size.Y)}
	}
	return size
}

// turned swaps the axes if the graph reads from left to right, so that layouts
// can be written for reading downwards.
func (s *Scene) turned(v r2.Vec) r2.Vec {
	if s.d.Flow == diagram.Rightwards {
		return r2.Vec{X: v.Y, Y: v.X}
	}
	return v
}

func (s *Scene) placeInLayers(ctx context.Context, a *arrangement) {
	if s.d.Form == diagram.Tree {
		s.placeTree(a)
		return
	}
	layers := s.layers()
	rows := layout.Rows(ctx, layers, s.edges())
	across := layout.Spread(rows)
	widest := slices.Max(across) - slices.Min(across) + 1
	card, frame := s.turned(a.largestCard()), s.turned(dotsFrame)
	pitch := r2.Vec{X: card.X + 10}
	if a.faces == nil {
		pitch = r2.Vec{X: min(30, frame.X/widest), Y: min(90, frame.Y/float64(len(rows)))}
		a.radius = min(5, 0.42*pitch.X, 0.3*pitch.Y)
	} else {
		// Wide rows need more room between them, or their edges run together.
		pitch.Y = card.Y + min(max(34, pitch.X*widest/30), 110)
	}
	a.at = make([]r2.Vec, len(layers))
	for node, layer := range layers {
		a.at[node] = s.turned(r2.Vec{X: pitch.X * across[node], Y: pitch.Y * float64(layer)})
	}
	a.oneWay = !slices.ContainsFunc(s.d.Edges, func(e diagram.Edge) bool { return layers[e.To] <= layers[e.From] || e.Role.Is(diagram.TwoWay) })
	for i := 0; i < len(s.d.Edges) && a.faces != nil && a.oneWay; i++ {
		e, down := s.d.Edges[i], s.turned(r2.Vec{Y: 1})
		from, to := a.rim(e.From, r2.Add(a.at[e.From], down)), a.rim(e.To, r2.Sub(a.at[e.To], down))
		ease := r2.Scale(0.4*r2.Dot(r2.Sub(to, from), down), down)
		a.routes[i] = []r2.Vec{from, r2.Add(from, ease), r2.Sub(to, ease), to}
	}
	s.nameLayers(a, layers)
}

// nameLayers writes the name of each row's group at its left.
func (s *Scene) nameLayers(a *arrangement, layers []int) {
	if s.d.Group == nil || s.d.Flow == diagram.Rightwards {
		return
	}
	box := a.bounds()
	size := min(labelSize*zoom(box.Size()), 0.8*box.Size().Y/float64(slices.Max(layers)+1)+1)
	font := canvas.Font{Size: size, Bold: s.d.NotesMatter, Color: s.palette.muted, Align: canvas.Right}
	named := map[int]bool{}
	for node, layer := range layers {
		if !named[layer] {
			named[layer], a.notes = true, append(a.notes, note{at: r2.Vec{X: box.Min.X - 1.5*size, Y: a.at[node].Y}, text: s.d.Group(node), font: font})
		}
	}
}

// placeInStrip sets the nodes in rows like the panels of a comic, each over the
// caption of the frame that leads to it.
func (s *Scene) placeInStrip(a *arrangement) {
	const aspect, longestSingleRow = 2.0, 900
	n := len(s.d.Nodes)
	captions, font := s.stripCaptions(a), canvas.Font{Size: 12, Color: s.palette.muted, Align: canvas.Centre}
	pitch := r2.Add(a.largestCard(), r2.Vec{X: 30, Y: 44})
	var ruler canvas.Ruler
	for _, caption := range captions {
		pitch.X = max(pitch.X, ruler.Width(caption, font)+14)
	}
	if a.faces == nil {
		side := min(30, math.Sqrt(dotsFrame.X*dotsFrame.Y/float64(n)))
		pitch, a.radius = r2.Vec{X: side, Y: side}, side/4
	}
	rows := 1
	if pitch.X*float64(n) > longestSingleRow {
		rows = max(2, int(math.Round(math.Sqrt(float64(n)*pitch.X/pitch.Y/aspect))))
	}
	columns := (n + rows - 1) / rows
	a.at = make([]r2.Vec, n)
	for node := range a.at {
		a.at[node] = r2.Vec{X: pitch.X * float64(node%columns), Y: pitch.Y * float64(node/columns)}
		if caption := captions[node]; caption != "" {
			a.notes = append(a.notes, note{at: r2.Add(a.at[node], r2.Vec{Y: a.size(node).Y/2 + 12}), text: caption, font: font})
		}
	}
	for i, e := range s.d.Edges {
		if e.To == e.From+1 && e.To%columns == 0 {
			a.routes[i] = nil // the eye finds the next row by itself
		}
	}
}

func (s *Scene) stripCaptions(a *arrangement) map[int]string {
	captions := map[int]string{}
	if a.faces != nil {
		for frame := range s.d.Frames {
			captions[frame.Node] = frame.Caption
		}
	}
	return captions
}
