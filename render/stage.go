package render

import (
	"cmp"
	"context"
	"iter"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// A stage is where a story is played: the graph, a board or both, over a line that tells the step.
type stage struct {
	*Scene
	story
	page *page
	// a is nil if the board plays alone.
	a *arrangement

	board *board // nil if there is none

	// footer is the room for the step's caption, which is set at footerZoom.
	footer     r2.Box
	footerZoom float64
}

func (s *Scene) hasBoard() bool { return !s.d.FramesChange && s.hasPictures() }

// isBoardAlone reports whether the graph would add nothing to the board.
func (s *Scene) isBoardAlone() bool {
	return s.hasBoard() && (s.d.Form == diagram.Chain || s.d.Poster != nil)
}

// stage sets out the scene's story. Where pieces cannot slide, the board marks each move as a card does.
func (s *Scene) stage(ctx context.Context, sliding bool) (*stage, error) {
	t, err := s.story()
	if err != nil {
		return nil, err
	}
	st := &stage{Scene: s, story: t}
	var f figure
	if !s.isBoardAlone() {
		if f, err = s.graphFigure(ctx); err != nil {
			return nil, err
		}
		st.a = s.arrangements[Pictures]
		f.box = grown(f.box, ringGap+ringWidth)
	}
	if s.hasBoard() {
		st.board = s.newBoard(t.steps, sliding && !t.isSampled)
		f.box = st.board.placeBy(f.box, s.frame())
	}
	if st.a == nil && st.board.moves == nil && s.d.Poster == nil {
		f.legend = s.legend(Pictures)
	}
	if !s.options.Bare {
		f.box = st.placeFooter(f.box)
	}
	st.page = s.newPage(f)
	return st, cmp.Or(context.Cause(ctx), s.d.Err())
}

func grown(box r2.Box, by float64) r2.Box {
	return canvas.Around(box.Center(), r2.Add(box.Size(), r2.Vec{X: 2 * by, Y: 2 * by}))
}

// zoomFor returns how much to enlarge what goes with a figure, for it to keep its size when the figure is shrunk to a slide.
func zoomFor(figure r2.Vec) float64 { return max(1, figure.X/1300, figure.Y/700) }

func (st *stage) placeFooter(box r2.Box) r2.Box {
	const narrowest, height = 520, 52
	st.footerZoom = zoomFor(box.Size())
	size := r2.Vec{X: max(box.Size().X, narrowest*st.footerZoom), Y: height * st.footerZoom}
	st.footer = canvas.Around(r2.Vec{X: box.Center().X, Y: box.Max.Y + size.Y/2}, size)
	return layout.Bounds(box.Min, box.Max, st.footer.Min, st.footer.Max)
}

// A moment is the stage at one step.
type moment struct {
	*stage
	index int
	// now and graph are the scene and its arrangement as they then stand, if there is a graph.
	now   *Scene
	graph *arrangement
}

// moments yields each step in turn. It is good only until the next.
func (st *stage) moments(ctx context.Context) iter.Seq[moment] {
	return func(yield func(moment) bool) {
		var r *retelling
		if st.a != nil {
			r = st.retell(st.a)
		}
		for i, step := range st.steps {
			m := moment{stage: st, index: i}
			if r != nil {
				m.now, m.graph = r.advance(step)
			}
			if ctx.Err() != nil || !yield(m) {
				return
			}
		}
	}
}

// paintScenery paints the page, with the graph on it.
func (m moment) paintScenery(ctx context.Context, c canvas.Canvas) {
	p := *m.page
	p.figure.paint = func(c canvas.Canvas) {
		if m.graph != nil {
			m.now.paintGraph(ctx, c, m.graph)
		}
	}
	p.paint(c)
}

// The ring round the node that a step leads to.
const ringGap, ringWidth = 5, 2.5

// paintAction paints what plays over the scenery, a part of the way to the step from the one before.
func (m moment) paintAction(c canvas.Canvas, part float64) {
	c = canvas.Transform(c, 1, m.page.origin)
	step := m.steps[m.index]
	if m.graph != nil {
		from, to := m.ring(max(m.index-1, 0)), m.ring(m.index)
		between := func(a, b r2.Vec) r2.Vec { return r2.Add(r2.Scale(1-part, a), r2.Scale(part, b)) }
		ring := r2.Box{Min: between(from.Min, to.Min), Max: between(from.Max, to.Max)}
		c.Box(ring, 2*ringGap+1, canvas.Style{Stroke: canvas.Stroke{Color: m.palette.ink, Width: ringWidth}})
	}
	if m.graph != nil && m.graph.faces != nil && part == 1 { // so that the ring does not cross a tag or a badge
		m.now.paintCard(c, step.Node, m.now.d.Nodes[step.Node], m.graph.faces[step.Node], m.graph.at[step.Node])
	}
	if m.board != nil {
		m.board.paint(c, m.index, part, m.palette)
	}
	if m.footerZoom > 0 {
		m.paintFooter(canvas.Transform(c, m.footerZoom, m.footer.Min), step, m.footer.Size().X/m.footerZoom)
	}
}

func (st *stage) ring(i int) r2.Box {
	const smallest = 12
	node := st.steps[i].Node
	size := st.a.size(node)
	return grown(canvas.Around(st.a.at[node], r2.Vec{X: max(size.X, smallest), Y: max(size.Y, smallest)}), ringGap)
}

// paintFooter writes a step's caption over a bar that shows how much of the story has been told.
func (st *stage) paintFooter(c canvas.Canvas, step step, width float64) {
	const textLine, barLine, barWidth = 28, 48, 4
	font := canvas.Font{Size: 18, Color: st.palette.ink, Align: canvas.Centre}
	lines := new(canvas.Ruler).Wrap(st.caption(step), font, width-font.Size)
	if len(lines) > 1 {
		lines[0] += "…"
	}
	c.Text(r2.Vec{X: width / 2, Y: textLine}, lines[0], font)
	left := r2.Vec{X: barWidth / 2, Y: barLine}
	c.Line(left, r2.Add(left, r2.Vec{X: width - barWidth}), canvas.Stroke{Color: mix(st.palette.paper, st.palette.faint, 0.6), Width: barWidth})
	c.Line(left, r2.Add(left, r2.Vec{X: step.done * (width - barWidth)}), canvas.Stroke{Color: st.palette.muted, Width: barWidth})
}
