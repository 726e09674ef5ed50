package arrange

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// A nodeStyle is one way of showing the nodes.
type nodeStyle struct {
	Detail Detail
	Cards  []Card // nil for dots
	// zoom is how much the pictures are enlarged, and column the room for a label.
	zoom   float64
	column textColumn
	// cut counts the labels that are cut short.
	cut int
	// mostStates is what the largest node stands for, if any stands for several.
	mostStates float64
}

// usualColumn is a label's room unless the frame calls for less.
var usualColumn = textColumn{width: longestWord}

// newNodeStyle fills in the cards of a node style.
func (j *job) newNodeStyle(c nodeStyle) nodeStyle {
	if states := j.d.NodeChannels.Named(diagram.States); states != nil {
		for node := range j.d.Nodes {
			count, _ := states.Of(node)
			c.mostStates = max(c.mostStates, count)
		}
	}
	var ruler canvas.Ruler
	alike := map[string][]int{}
	for node := 0; node < len(j.d.Nodes) && c.Detail != Dots; node++ {
		f := j.card(&ruler, c, node)
		if c.Cards = append(c.Cards, f); f.cut {
			shown := fmt.Sprint(f.Shapes)
			alike[shown] = append(alike[shown], node)
		}
	}
	whole := c
	whole.column.lines = 0
	for _, nodes := range alike { // no label is cut until it looks like another
		if len(nodes) == 1 {
			c.cut++
			continue
		}
		for _, node := range nodes {
			c.Cards[node] = j.card(&ruler, whole, node)
		}
	}
	return c
}

// card returns what a node's card shows in a node style.
func (j *job) card(ruler *canvas.Ruler, c nodeStyle, node int) (f Card) {
	if c.Detail == Labels {
		f = labelCard(ruler, j.d.Text(node), c.column)
	} else {
		f = newCard(zoomed(j.d.Arrival(node), c.zoom))
	}
	if j.d.Note != nil {
		f = f.withNote(ruler, j.d.Note(node), j.d.NotesMatter)
	}
	if states, ok := j.d.NodeChannels.Get(diagram.States, node); ok { // its words need some room, however few they are
		f.Size = r2.Add(f.Size, r2.Scale(math.Sqrt(states/c.mostStates), r2.Vec{X: 44, Y: 44}))
	}
	if j.d.Badge != nil && j.d.Badge(node) != "" {
		f.overhang = BadgeOffset.X - BadgeBox(ruler, j.d.Badge(node), r2.Vec{}).Min.X
	}
	return f
}

// nodeStyles lists the ways of showing a few nodes, from the richest detail down to labels that are cut
// short. Those in one list show the same: labels wrapped more tightly, or pictures shrunk as far as their own text allows.
func (j *job) nodeStyles(richest Detail) (lists [][]nodeStyle) {
	add := func(styles ...nodeStyle) {
		sameSize := func(f, g Card) bool { return f.Size == g.Size }
		lists = append(lists, slices.CompactFunc(each.Of(styles, j.newNodeStyle), func(a, b nodeStyle) bool { return slices.EqualFunc(a.Cards, b.Cards, sameSize) }))
	}
	labels := func(c textColumn) nodeStyle { return nodeStyle{Detail: Labels, zoom: 1, column: c} }
	details := j.detailsToTry(richest)
	if slices.Contains(details, Pictures) {
		least := 0.0
		for node := range j.d.Nodes {
			least = max(least, LeastType/smallestText(j.d.Arrival(node)))
		}
		add(each.Of([]float64{1, 0.75, 0.55}, func(zoom float64) nodeStyle { return nodeStyle{Detail: Pictures, zoom: max(zoom, least)} })...)
	}
	// A whole board in a string tells little, and is a poor trade where no size was asked for.
	const longestName = 32
	isPoor := lists != nil && len(j.d.Text(0)) > longestName && j.options.Width+j.options.Height == 0
	switch {
	case !slices.Contains(details, Labels) || isPoor:
	case richest != Pictures: // an export has whole labels at its positions
		add(labels(usualColumn))
	default:
		add(each.Of([]textColumn{usualColumn, {width: 150}, {width: 90}, {width: 50}}, labels)...)
		for _, c := range []textColumn{{180, 4}, {130, 2}} {
			if cut := j.newNodeStyle(labels(c)); cut.cut > 0 && j.options.Detail == "" {
				lists = append(lists, []nodeStyle{cut})
			}
		}
	}
	return lists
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

// Redrawn returns what a node's card shows now that the diagram has changed, as at a step of an animation.
func (a *Drawing) Redrawn(ruler *canvas.Ruler, node int) []picture.Shape {
	return (&job{a.Diagram, a.Options}).card(ruler, a.nodeStyle, node).Shapes
}
