package animate

import (
	"context"
	"iter"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
	"example.com/wend/render/internal/paint"
	"example.com/wend/render/internal/style"
)

// A Animation is a timeline set out on a page: the graph, a board or both, over a line that tells the step.
type Animation struct {
	Timeline
	options arrange.Options
	theme   style.Theme
	painter *paint.Painter
	// page has no Graph if the board plays alone.
	page  arrange.Page
	board *board // nil if there is none
	// footer is the room for the step's caption, which is set at footerZoom.
	footer     r2.Box
	footerZoom float64
}

// New sets out a timeline beside the figure of its graph, which is empty unless it [Timeline.ShowsGraph].
// Where pieces cannot slide, the board marks each move as a card does.
func New(t Timeline, f arrange.Figure, o arrange.Options, theme style.Theme, sliding bool) *Animation {
	an := &Animation{Timeline: t, options: o, theme: theme, painter: paint.New(t.d, o, theme)}
	if f.Graph != nil {
		f.Box = grown(f.Box, ringGap+ringWidth)
	}
	if t.hasBoard() {
		an.board = newBoard(t, sliding && !t.isSampled)
		f.Box = an.board.placeBy(f.Box, o.Frame())
	}
	if f.Graph == nil && an.board.moves == nil && t.d.Poster == nil {
		f.Legend = arrange.Legend(t.d, arrange.Pictures)
	}
	if !o.Bare {
		f.Box = an.placeFooter(f.Box)
	}
	an.page = arrange.NewPage(t.d, o, f)
	return an
}

func grown(box r2.Box, by float64) r2.Box {
	return canvas.Around(box.Center(), r2.Add(box.Size(), r2.Vec{X: 2 * by, Y: 2 * by}))
}

// zoomFor returns how much to enlarge what goes with a figure, for it to keep its size when the figure is shrunk to a slide.
func zoomFor(figure r2.Vec) float64 { return max(1, figure.X/1300, figure.Y/700) }

func (an *Animation) placeFooter(box r2.Box) r2.Box {
	const narrowest, height = 520, 52
	an.footerZoom = zoomFor(box.Size())
	size := r2.Vec{X: max(box.Size().X, narrowest*an.footerZoom), Y: height * an.footerZoom}
	an.footer = canvas.Around(r2.Vec{X: box.Center().X, Y: box.Max.Y + size.Y/2}, size)
	return layout.Bounds(box.Min, box.Max, an.footer.Min, an.footer.Max)
}

// A keyframe is the animation at one step.
type keyframe struct {
	*Animation
	index int
	// graph is the drawing as it then stands, if there is one, and now is its painter.
	graph *arrange.Drawing
	now   *paint.Painter
}

// instants yields each step in turn. It is good only until the next.
func (an *Animation) instants(ctx context.Context) iter.Seq[keyframe] {
	return func(yield func(keyframe) bool) {
		var r *snapshot
		if an.page.Graph != nil {
			r = newSnapshot(an.page.Graph)
		}
		for i, step := range an.steps {
			m := keyframe{Animation: an, index: i, now: an.painter}
			if r != nil {
				m.graph = r.advance(step)
				m.now = paint.New(m.graph.Diagram, an.options, an.theme)
			}
			if ctx.Err() != nil || !yield(m) {
				return
			}
		}
	}
}

// paintScenery paints the page, with the graph on it.
func (m keyframe) paintScenery(ctx context.Context, c canvas.Canvas) {
	page := m.page
	page.Graph = m.graph
	m.now.Page(ctx, c, page)
}

// The ring round the node that a step leads to.
const ringGap, ringWidth = 5, 2.5

// paintAction paints what plays over the scenery, a part of the way to the step from the one before.
func (m keyframe) paintAction(c canvas.Canvas, part float64) {
	c = canvas.Transform(c, 1, m.page.Origin)
	step := m.steps[m.index]
	if m.graph != nil {
		from, to := m.ring(max(m.index-1, 0)), m.ring(m.index)
		between := func(a, b r2.Vec) r2.Vec { return r2.Add(r2.Scale(1-part, a), r2.Scale(part, b)) }
		ring := r2.Box{Min: between(from.Min, to.Min), Max: between(from.Max, to.Max)}
		c.Box(ring, 2*ringGap+1, canvas.Style{Stroke: canvas.Stroke{Color: m.painter.Ink, Width: ringWidth}})
	}
	if m.graph != nil && m.graph.Cards != nil && part == 1 { // so that the ring does not cross a tag or a badge
		m.now.PaintCard(c, step.Node, m.graph.Diagram.Nodes[step.Node], m.graph.Cards[step.Node], m.graph.At[step.Node])
	}
	if m.board != nil {
		m.board.paint(c, m.index, part, m.painter.Palette)
	}
	if m.footerZoom > 0 {
		m.paintFooter(canvas.Transform(c, m.footerZoom, m.footer.Min), step, m.footer.Size().X/m.footerZoom)
	}
}

func (an *Animation) ring(i int) r2.Box {
	const smallest = 12
	node := an.steps[i].Node
	size := an.page.Graph.Size(node)
	return grown(canvas.Around(an.page.Graph.At[node], r2.Vec{X: max(size.X, smallest), Y: max(size.Y, smallest)}), ringGap)
}

// paintFooter writes a step's caption over a bar that shows how much has been played.
func (an *Animation) paintFooter(c canvas.Canvas, step step, width float64) {
	const textLine, barLine, barWidth = 28, 48, 4
	font := canvas.Font{Size: 18, Color: an.painter.Ink, Align: canvas.Centre}
	lines := new(canvas.Ruler).Wrap(an.caption(step), font, width-font.Size)
	if len(lines) > 1 {
		lines[0] += "…"
	}
	c.Text(r2.Vec{X: width / 2, Y: textLine}, lines[0], font)
	left := r2.Vec{X: barWidth / 2, Y: barLine}
	c.Line(left, r2.Add(left, r2.Vec{X: width - barWidth}), canvas.Stroke{Color: style.Mix(an.painter.Paper, an.painter.Faint, 0.6), Width: barWidth})
	c.Line(left, r2.Add(left, r2.Vec{X: step.done * (width - barWidth)}), canvas.Stroke{Color: an.painter.Muted, Width: barWidth})
}
