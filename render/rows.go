package render

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// layers returns each node's layer, from 0: the puzzle's own, or its distance from the start.
func (s *Scene) layers() []int {
	layers := make([]int, s.graph.Len())
	for node := range layers {
		if layer, name := s.graph.Stage(node); name != "" {
			layers[node] = layer
		} else if layers[node] = s.depth(node); layers[node] < 0 {
			layers[node] = s.farthest + 1
		}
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
	if s.graph.Flow == puzzles.Rightwards {
		return r2.Vec{X: v.Y, Y: v.X}
	}
	return v
}

func (s *Scene) placeInLayers(ctx context.Context, a *arrangement) {
	layers := s.layers()
	rows := layout.Rows(ctx, layers, s.edges())
	across := layout.Spread(rows)
	if s.graph.View == puzzles.SearchView {
		across = layout.Tree(len(layers), s.edges())
	}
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
	a.oneWay = !slices.ContainsFunc(s.links, func(l link) bool { return layers[l.To] <= layers[l.From] || l.twoWay })
	for i := 0; i < len(s.links) && a.faces != nil && a.oneWay; i++ {
		l, down := s.links[i], s.turned(r2.Vec{Y: 1})
		from, to := a.rim(l.From, r2.Add(a.at[l.From], down)), a.rim(l.To, r2.Sub(a.at[l.To], down))
		ease := r2.Scale(0.4*r2.Dot(r2.Sub(to, from), down), down)
		a.routes[i] = []r2.Vec{from, r2.Add(from, ease), r2.Sub(to, ease), to}
	}
	s.nameLayers(a, layers)
}

// nameLayers writes the puzzle's name for each row at its left.
func (s *Scene) nameLayers(a *arrangement, layers []int) {
	if _, name := s.graph.Stage(0); name == "" || s.graph.Flow == puzzles.Rightwards {
		return
	}
	box := a.bounds()
	size := min(labelSize*zoom(box.Size()), 0.8*box.Size().Y/float64(slices.Max(layers)+1)+1)
	font := canvas.Font{Size: size, Color: s.palette.muted, Align: canvas.Right}
	named := map[int]bool{}
	for node, layer := range layers {
		if !named[layer] {
			_, name := s.graph.Stage(node)
			named[layer], a.notes = true, append(a.notes, note{at: r2.Vec{X: box.Min.X - 1.5*size, Y: a.at[node].Y}, text: name, font: font})
		}
	}
}

// placeInStrip sets the nodes in rows like the panels of a comic, each over the
// name of the move that leads to it.
func (s *Scene) placeInStrip(a *arrangement) {
	const aspect, longestSingleRow = 2.0, 900
	n := s.graph.Len()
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
	for i, l := range s.links {
		if l.To == l.From+1 && l.To%columns == 0 {
			a.routes[i] = nil // the eye finds the next row by itself
		}
	}
}

func (s *Scene) stripCaptions(a *arrangement) map[int]string {
	captions := map[int]string{}
	for i := 0; i < len(s.graph.Solution) && a.faces != nil; i++ {
		arc := s.graph.Solution[i]
		captions[arc.To] = english.OneLine(fmt.Sprintf("%d. %s", i+1, s.graph.MoveName(arc)))
	}
	return captions
}
