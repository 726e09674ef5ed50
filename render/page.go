package render

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
)

// A page sets a figure between its heading and its legend.
type page struct {
	figure
	size   r2.Vec
	origin r2.Vec // where the figure's own origin lies
	// The heading and legend are laid out at a normal size, and zoomed with a large figure.
	zoom    float64
	heading []note
	keys    []r2.Vec // the left of each legend item
	ink     canvas.Font
}

// zoom returns how much to enlarge text for it to stay readable when a figure
// of the given size is shrunk to fit a slide.
func zoom(size r2.Vec) float64 { return max(1, size.X/1150, size.Y/850) }

func (s *Scene) newPage(f figure) *page {
	const margin, narrowest, itemGap, rowHeight = 32, 520, 22, 24
	title, caption := s.options.Title, s.d.Caption
	if s.options.Bare {
		title, caption, f.legend = "", "", nil
	}
	p := &page{figure: f, zoom: zoom(f.box.Size()), ink: canvas.Font{Size: labelSize, Color: s.palette.ink}}
	body := r2.Scale(1/p.zoom, f.box.Size())
	width := max(body.X, narrowest)
	if title == "" && caption == "" && f.legend == nil {
		width = body.X
	}
	var ruler canvas.Ruler
	y := float64(margin) - 4
	for _, n := range []note{
		{text: title, font: canvas.Font{Size: 22, Bold: true, Color: s.palette.ink}},
		{text: caption, font: canvas.Font{Size: 14, Color: s.palette.muted}},
	} {
		for _, line := range ruler.Wrap(n.text, n.font, width) {
			if line != "" {
				p.heading = append(p.heading, note{at: r2.Vec{X: margin, Y: y + n.font.Size/2}, text: line, font: n.font})
				y += n.font.Size * 1.4
			}
		}
	}
	if p.heading != nil {
		y += 20
	}
	p.origin = r2.Sub(r2.Scale(p.zoom, r2.Vec{X: margin + (width-body.X)/2, Y: y}), f.box.Min)
	y += body.Y
	x := math.Inf(1)
	for _, item := range f.legend {
		length := item.width + swatchGap + ruler.Width(item.text, p.ink)
		if x+length > margin+width {
			x, y = margin, y+rowHeight
		}
		p.keys, x = append(p.keys, r2.Vec{X: x, Y: y + 10}), x+length+itemGap
	}
	if len(f.legend) > 0 {
		y += 14
	}
	p.size = r2.Vec{X: math.Ceil(p.zoom * (width + 2*margin)), Y: math.Ceil(p.zoom * (y + margin))}
	return p
}

func (p *page) paint(c canvas.Canvas) {
	p.figure.paint(canvas.Transform(c, 1, p.origin))
	zoomed := canvas.Transform(c, p.zoom, r2.Vec{})
	for _, n := range p.heading {
		zoomed.Text(n.at, n.text, n.font)
	}
	for i, item := range p.legend {
		item.swatch(canvas.Transform(zoomed, 1, p.keys[i]))
		zoomed.Text(r2.Add(p.keys[i], r2.Vec{X: item.width + swatchGap}), item.text, p.ink)
	}
}
