package animate

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
	"example.com/wend/render/internal/motion"
	"example.com/wend/render/internal/paint"
	"example.com/wend/render/internal/style"
)

// A board shows the state at each step of a solution, large.
type board struct {
	pictures []picture.Picture
	// moves holds the ways between them, or is nil if nothing slides.
	moves []motion.Move
	// rise is the room that is kept above the pictures for lifted pieces.
	rise float64
	box  r2.Box
}

// newBoard draws the steps. Where pieces do not slide, it marks each move as a card does.
func newBoard(t Timeline, sliding bool) *board {
	draw := func(pictureOf func(node int) picture.Picture) (pictures []picture.Picture) {
		for _, step := range t.steps {
			pictures = append(pictures, pictureOf(step.Node))
		}
		return ofOneSize(pictures)
	}
	if sliding {
		b := &board{pictures: draw(t.d.Picture)}
		b.moves = motion.Between(b.pictures)
		for _, m := range b.moves {
			b.rise = max(b.rise, m.Rise)
		}
		if slices.ContainsFunc(b.moves, motion.Move.Slides) {
			return b
		}
	}
	return &board{pictures: draw(t.d.Arrival)}
}

// ofOneSize gives pictures one size, so that what they share holds still. One that
// is larger and has nothing in common with the last is on a scale of its own.
func ofOneSize(pictures []picture.Picture) []picture.Picture {
	first, size := 0, r2.Vec{X: 1, Y: 1}
	for i, p := range pictures {
		isShared := func(shape picture.Shape) bool { return slices.Contains(pictures[i-1].Shapes, shape) }
		if i > 0 && p.Width > size.X && p.Height > size.Y && !slices.ContainsFunc(p.Shapes, isShared) {
			first = i
		}
		size = r2.Vec{X: max(size.X, p.Width), Y: max(size.Y, p.Height)}
		for k := first; k <= i; k++ {
			pictures[k].Width, pictures[k].Height = size.X, size.Y
		}
	}
	return pictures
}

func (b *board) size(i int) r2.Vec {
	return r2.Vec{X: b.pictures[i].Width, Y: b.pictures[i].Height + b.rise}
}

// placeBy puts the board to the left of a graph or over it, whichever suits the
// frame, or by itself if the graph is empty. It returns the box that holds both.
func (b *board) placeBy(graph r2.Box, frame r2.Vec) r2.Box {
	const largestZoom, gap = 8, 30
	size, extent := b.size(len(b.pictures)-1), graph.Size()
	room := r2.Vec{X: max(180, 0.42*max(extent.X, extent.Y)), Y: max(140, 0.5*extent.Y, 0.15*extent.X)}
	if graph.Empty() {
		room = r2.Vec{X: 520, Y: 380}
	}
	size = r2.Scale(min(arrange.Fitting(size, room), largestZoom*zoomFor(extent)), size)
	b.box = canvas.Around(graph.Center(), size)
	if graph.Empty() {
		return b.box
	}
	apart := r2.Add(r2.Scale(0.5, r2.Add(extent, size)), r2.Scale(gap*zoomFor(extent), r2.Vec{X: 1, Y: 1}))
	with := func(box r2.Box) r2.Box { return layout.Bounds(graph.Min, graph.Max, box.Min, box.Max) }
	beside, over := b.box.Add(r2.Vec{X: -apart.X}), b.box.Add(r2.Vec{Y: -apart.Y})
	b.box = beside
	if arrange.Fitting(with(over).Size(), frame) > arrange.Fitting(with(beside).Size(), frame) {
		b.box = over
	}
	return with(b.box)
}

// paint draws the board a part of the way to a step from the one before.
func (b *board) paint(c canvas.Canvas, i int, part float64, colors *style.Palette) {
	if part < 1 {
		i--
	}
	p, zoom := b.pictures[i], arrange.Fitting(b.size(i), b.box.Size())
	if part < 1 && b.moves != nil {
		p.Shapes = b.moves[i].At(part)
	}
	corner := r2.Sub(b.box.Center(), r2.Scale(zoom/2, b.size(i)))
	paint.Picture(canvas.Transform(c, zoom, corner), p, r2.Vec{Y: b.rise}, colors.Color)
}
