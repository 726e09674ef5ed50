package paint

import (
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/style"
)

// paintBoxes draws the boxes round nested nodes. A region has only a dashed outline.
func (p *Painter) paintBoxes(c canvas.Canvas, a *arrange.Drawing) {
	const radius = 9
	outline := canvas.Stroke{Color: p.Edge, Width: 1.1}
	for _, box := range a.Clusters {
		depth := 0.0
		for around := box.Box; around != nil; around = around.Parent {
			depth++
		}
		if box.IsRegion {
			canvas.DashBox(c, box.Bounds, radius, outline)
		} else {
			c.Box(box.Bounds, radius, canvas.Style{Fill: style.Mix(p.Paper, p.Muted, min(0.04*depth, 0.16)), Stroke: outline})
		}
		for _, arrow := range box.Entries {
			paintStroke(c, arrow, canvas.Stroke{Color: p.Muted, Width: 1.2}, true)
			c.Disc(arrow[0], arrange.EntryRadius, canvas.Style{Fill: p.Ink})
		}
	}
}

// paintBoxNames comes after the edges, which may run where a name is.
func (p *Painter) paintBoxNames(c canvas.Canvas, a *arrange.Drawing) {
	for _, box := range a.Clusters {
		if box.Name != "" {
			p.paintText(c, box.Title, p.Ink)
		}
	}
}
