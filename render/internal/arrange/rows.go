package arrange

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// layers returns each node's level, counted from 0.
func (j *job) layers() []int {
	layers := make([]int, len(j.d.Nodes))
	for node := range layers {
		layers[node] = j.d.Level(node)
	}
	first := slices.Min(layers)
	for node := range layers {
		layers[node] -= first
	}
	return layers
}

// LargestCard returns the size of a box that any node fits in.
func (c nodeStyle) LargestCard() (size r2.Vec) {
	for _, f := range c.Cards {
		size = r2.Vec{X: max(size.X, f.Size.X), Y: max(size.Y, f.Size.Y)}
	}
	return size
}

func (j *job) placeInLayers(ctx context.Context, a *Drawing) {
	if t := j.asTree(); t != nil {
		j.placeTree(a, t, r2.Vec{})
		return
	}
	layers := j.layers()
	rows := layout.Rows(ctx, layers, j.edges())
	across := layout.Spread(rows)
	widest := slices.Max(across) - slices.Min(across) + 1
	card, frame := turned(a.Flow, a.LargestCard()), turned(a.Flow, j.dotsFrame())
	pitch := r2.Vec{X: card.X + 10}
	if a.Cards == nil {
		pitch.X = min(44, frame.X/widest)
		pitch.Y = min(max(90, pitch.X*widest/8), frame.Y/float64(len(rows)))
		a.Radius = min(5, 0.42*pitch.X, 0.3*pitch.Y)
	} else {
		// Wide rows need more room between them, or their edges run together.
		pitch.Y = card.Y + min(max(34, pitch.X*widest/30), 110)
	}
	a.At = make([]r2.Vec, len(layers))
	for node, layer := range layers {
		a.At[node] = turned(a.Flow, r2.Vec{X: pitch.X * across[node], Y: pitch.Y * float64(layer)})
	}
	a.OneWay = !slices.ContainsFunc(j.d.Edges, func(e diagram.Edge) bool { return layers[e.To] <= layers[e.From] || e.Role.Is(diagram.TwoWay) })
	for i := 0; i < len(j.d.Edges) && a.Cards != nil && a.OneWay; i++ {
		e, down := j.d.Edges[i], turned(a.Flow, r2.Vec{Y: 1})
		from, to := a.rim(e.From, r2.Add(a.At[e.From], down)), a.rim(e.To, r2.Sub(a.At[e.To], down))
		ease := r2.Scale(0.4*r2.Dot(r2.Sub(to, from), down), down)
		a.Routes[i] = []r2.Vec{from, r2.Add(from, ease), r2.Sub(to, ease), to}
	}
	j.nameLayers(a)
}

// groupGap is the room between a layer's name and the drawing.
const groupGap = 16

func (j *job) groupFont() canvas.Font {
	return canvas.Font{Size: LabelSize, Bold: j.d.NotesMatter, Align: canvas.Right}
}

func (j *job) largestGroupName() (size r2.Vec) {
	var ruler canvas.Ruler
	for node := range j.d.Nodes {
		size = layout.Bounds(size, Text{Text: j.d.Group(node), Font: j.groupFont()}.Box(&ruler).Size()).Max
	}
	return size
}

// nameLayers writes the name of each row's group at its left, or of each column's above it.
func (j *job) nameLayers(a *Drawing) {
	if j.d.Group == nil || j.hasBoxes() {
		return
	}
	box, layers, font := a.bounds(), j.layers(), j.groupFont()
	if !a.IsSmall { // whose drawing may be much reduced
		room, marginScale := j.room(nil)
		pitch := turned(a.Flow, box.Size()).Y / float64(slices.Max(layers)+1)
		font.Size *= min(max(1, marginScale/Fitting(box.Size(), room)), pitch/turned(a.Flow, j.largestGroupName()).Y)
	}
	named := map[int]bool{}
	for node, layer := range layers {
		n := Text{At: r2.Vec{X: box.Min.X - groupGap*font.Size/LabelSize, Y: a.At[node].Y}, Font: font, Color: picture.Muted}
		if a.Flow == picture.Rightwards {
			n.At, n.Font.Align = r2.Vec{X: a.At[node].X, Y: box.Min.Y - font.Size}, canvas.Centre
		}
		if !named[layer] {
			n.Text = j.d.Group(node)
			named[layer], a.Captions = true, append(a.Captions, n)
		}
	}
}
