package render

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
)

// A trim is the heading and the legend round a figure, in units of their own.
type trim struct {
	heading []note
	legend  []legendItem
	keys    []r2.Vec // the left of each legend item, from the foot of the figure
	// The figure has margin to each side, top above it and foot below.
	margin, top, foot float64
	// longest is the width of the longest item, which cannot be wrapped.
	longest float64
}

// newTrim sets the heading and the legend on a page of some width.
func (s *Scene) newTrim(legend []legendItem, width float64) trim {
	const margin, bareMargin, itemGap, rowHeight = 28, 10, 22, 22
	if s.options.Bare {
		return trim{margin: bareMargin, top: bareMargin, foot: bareMargin}
	}
	t := trim{legend: legend, margin: margin, top: margin - 6}
	var ruler canvas.Ruler
	for _, n := range []note{
		{text: s.options.Title, font: canvas.Font{Size: 22, Bold: true, Color: s.palette.ink}},
		{text: s.d.Caption, font: canvas.Font{Size: 14, Color: s.palette.muted}},
	} {
		for _, line := range ruler.Wrap(n.text, n.font, width-2*margin) {
			if line != "" {
				t.heading = append(t.heading, note{at: r2.Vec{X: margin, Y: t.top + n.font.Size/2}, text: line, font: n.font})
				t.top += n.font.Size * 1.4
			}
		}
	}
	t.top += 8
	x := math.Inf(1)
	for _, item := range legend {
		length := item.width + swatchGap + ruler.Width(item.text, canvas.Font{Size: labelSize})
		if x+length > width-margin {
			x, t.foot = margin, t.foot+rowHeight
		}
		t.keys, x, t.longest = append(t.keys, r2.Vec{X: x, Y: t.foot}), x+length+itemGap, max(t.longest, length)
	}
	t.foot += margin
	return t
}

// A page sets a figure between its heading and its legend, in the figure's units.
type page struct {
	figure
	trim   trim
	size   r2.Vec
	origin r2.Vec  // where the figure's own origin lies
	zoom   float64 // of the trim
	ink    canvas.Font
}

// newPage fills the frame if both its sides were given, and is otherwise cropped to the figure.
func (s *Scene) newPage(f figure) *page {
	const narrowest = 576
	body, frame := f.box.Size(), s.frame()
	room, trimScale := s.room(f.legend)
	scale := min(fitting(body, room), s.largestScale())
	p := &page{figure: f, size: r2.Scale(1/scale, frame), zoom: trimScale / scale, ink: canvas.Font{Size: labelSize, Color: s.palette.ink}}
	p.trim = s.newTrim(f.legend, frame.X/trimScale)
	if !s.isFramed() {
		p.zoom = max(p.zoom, 1)
		width, trimmed := body.X/p.zoom+2*p.trim.margin, p.trim.top+p.trim.foot
		if p.trim.heading != nil || p.trim.legend != nil {
			width = max(width, narrowest, p.trim.longest+2*p.trim.margin)
		}
		// On a narrow page the trim takes more lines, which a tall figure cannot spare.
		for p.trim = s.newTrim(f.legend, width); p.trim.top+p.trim.foot > max(trimmed, frame.Y/trimScale-body.Y/p.zoom); p.trim = s.newTrim(f.legend, width) {
			width *= 1.05
		}
		p.size = r2.Vec{X: math.Ceil(p.zoom * width), Y: math.Ceil(body.Y + p.zoom*(p.trim.top+p.trim.foot))}
	}
	p.origin = r2.Sub(r2.Vec{X: p.size.X / 2, Y: (p.size.Y + p.zoom*(p.trim.top-p.trim.foot)) / 2}, f.box.Center())
	return p
}

func (p *page) paint(c canvas.Canvas) {
	p.figure.paint(canvas.Transform(c, 1, p.origin))
	zoomed := canvas.Transform(c, p.zoom, r2.Vec{})
	for _, n := range p.trim.heading {
		zoomed.Text(n.at, n.text, n.font)
	}
	for i, item := range p.trim.legend {
		at := r2.Add(p.trim.keys[i], r2.Vec{Y: p.size.Y/p.zoom - p.trim.foot})
		item.swatch(canvas.Transform(zoomed, 1, at))
		zoomed.Text(r2.Add(at, r2.Vec{X: item.width + swatchGap}), item.text, p.ink)
	}
}
