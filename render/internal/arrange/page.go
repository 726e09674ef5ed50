package arrange

import (
	"iter"
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// Margins hold the heading and the legend round a figure, in units of their own.
type margins struct {
	Heading []Text
	legend  []Key
	keys    []r2.Vec // the left of each legend item, from the foot of the figure
	// The figure has margin to each side, top above it and foot below.
	margin, top, foot float64
	// longest is the width of the longest item, which cannot be wrapped.
	longest float64
}

// newMargins sets the heading and the legend on a page of some width.
func (j *job) newMargins(legend []Key, width float64) margins {
	const margin, bareMargin, itemGap, rowHeight = 28, 10, 22, 22
	if j.options.Bare {
		return margins{margin: bareMargin, top: bareMargin, foot: bareMargin}
	}
	t := margins{legend: legend, margin: margin, top: margin - 6}
	var ruler canvas.Ruler
	for _, n := range []Text{
		{Text: j.d.Title, Font: canvas.Font{Size: 22, Bold: true}, Color: picture.Ink},
		{Text: j.d.Caption, Font: canvas.Font{Size: 14}, Color: picture.Muted},
	} {
		for _, line := range ruler.Wrap(n.Text, n.Font, width-2*margin) {
			if line != "" {
				t.Heading = append(t.Heading, Text{At: r2.Vec{X: margin, Y: t.top + n.Font.Size/2}, Text: line, Font: n.Font, Color: n.Color})
				t.top += n.Font.Size * 1.4
			}
		}
	}
	t.top += 8
	x := math.Inf(1)
	for _, item := range legend {
		length := item.Width + SwatchGap + ruler.Width(item.Text, canvas.Font{Size: LabelSize})
		if x+length > width-margin {
			x, t.foot = margin, t.foot+rowHeight
		}
		t.keys, x, t.longest = append(t.keys, r2.Vec{X: x, Y: t.foot}), x+length+itemGap, max(t.longest, length)
	}
	t.foot += margin
	return t
}

// A Page sets a figure between its heading and its legend, in the figure's units.
type Page struct {
	Figure
	margins
	Size   r2.Vec
	Origin r2.Vec  // where the figure's own origin lies
	Zoom   float64 // of the margins
}

// NewPage fills the frame if both its sides were given, and is otherwise cropped to the figure.
func NewPage(d *diagram.Diagram, o Options, f Figure) Page {
	const narrowest = 576
	j := &job{d, o}
	body, frame := f.Box.Size(), j.options.Frame()
	room, marginScale := j.room(f.Legend)
	scale := min(Fitting(body, room), j.largestScale())
	p := Page{Figure: f, Size: r2.Scale(1/scale, frame), Zoom: marginScale / scale}
	p.margins = j.newMargins(f.Legend, frame.X/marginScale)
	if !j.isFramed() {
		p.Zoom = max(p.Zoom, 1)
		width, trimmed := body.X/p.Zoom+2*p.margin, p.top+p.foot
		if p.Heading != nil || p.legend != nil {
			width = max(width, narrowest, p.longest+2*p.margin)
		}
		// On a narrow page the margins take more lines, which a tall figure cannot spare.
		for p.margins = j.newMargins(f.Legend, width); p.top+p.foot > max(trimmed, frame.Y/marginScale-body.Y/p.Zoom); p.margins = j.newMargins(f.Legend, width) {
			width *= 1.05
		}
		p.Size = r2.Vec{X: math.Ceil(p.Zoom * width), Y: math.Ceil(body.Y + p.Zoom*(p.top+p.foot))}
	}
	p.Origin = r2.Sub(r2.Vec{X: p.Size.X / 2, Y: (p.Size.Y + p.Zoom*(p.top-p.foot)) / 2}, f.Box.Center())
	return p
}

// Keys yields each item of the legend, with the place of its left end in the units of the margins.
func (p Page) Keys() iter.Seq2[r2.Vec, Key] {
	return func(yield func(r2.Vec, Key) bool) {
		for i, key := range p.legend {
			if !yield(r2.Add(p.keys[i], r2.Vec{Y: p.Size.Y/p.Zoom - p.foot}), key) {
				return
			}
		}
	}
}
