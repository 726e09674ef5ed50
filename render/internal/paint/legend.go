package paint

import (
	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/style"
)

var swatchBox = canvas.Around(r2.Vec{X: arrange.SwatchSide / 2.0}, r2.Vec{X: arrange.SwatchSide, Y: arrange.SwatchSide})

// paintSwatch draws the mark that a key explains, to the right of the origin.
func (p *Painter) paintSwatch(c canvas.Canvas, key arrange.Key) {
	switch key.Mark {
	case diagram.BadgeMark:
		p.paintBadge(c, "1", r2.Vec{X: key.Width / 2})
	case diagram.EdgeMark:
		p.paintEdgeSwatch(c, key)
	case diagram.ScaleMark:
		p.paintRamp(c, key)
	case diagram.PictureMark:
		paintShape(c, canvas.Style{Fill: p.Color(key.Color)}, false)
	case diagram.NodeMark:
		p.paintNodeSwatch(c, key)
	}
}

func (p *Painter) paintEdgeSwatch(c canvas.Canvas, key arrange.Key) {
	if end := (r2.Vec{X: key.Width}); key.Role.Is(diagram.Cut) {
		c.Line(r2.Vec{}, end, canvas.Stroke{Color: p.Lost, Width: 1.2})
		p.paintStrike(c, r2.Vec{}, end, 0.5)
		return
	}
	ink, emphasised := p.EdgeEmphasis(key.Role)
	if !emphasised {
		ink = p.Tone(key.Tone)
	}
	if ends := []r2.Vec{{X: 1}, {X: key.Width - 1}}; key.Role.Is(diagram.Removed) {
		canvas.DashCurve(c, ends, canvas.Stroke{Color: ink, Width: 2})
	} else {
		c.Line(ends[0], ends[1], canvas.Stroke{Color: ink, Width: 3})
	}
}

func (p *Painter) paintNodeSwatch(c canvas.Canvas, key arrange.Key) {
	switch own := p.Tone(key.Tone); {
	case key.Role == diagram.DeadEnd || key.Role == diagram.Highlighted:
		p.paintMark(c, key.Role, swatchBox.Center(), 5.5)
	case p.d.Form == diagram.Sankey && key.Role == 0:
		paintShape(c, canvas.Style{Fill: p.BandColor(own)}, false)
	case p.d.Chart != nil:
		paintShape(c, canvas.Style{Fill: own}, false)
	case key.OnDots:
		paintDot(c, swatchBox.Center(), 5.5, p.Dot(key.Role, own, 5), key.Role)
	default:
		paintBox(c, swatchBox, 3, p.Card(key.Role, own), key.Role)
	}
}

func paintShape(c canvas.Canvas, look canvas.Style, round bool) {
	if round {
		c.Disc(swatchBox.Center(), 5.5, look)
	} else {
		c.Box(swatchBox, 3, look)
	}
}

// paintRamp shows a range of tones after the name of its low end.
func (p *Painter) paintRamp(c canvas.Canvas, key arrange.Key) {
	c.Text(r2.Vec{}, key.Low, p.labelFont())
	steps, left := arrange.RampSteps(p.d.Colouring), arrange.RampOffset(key.Key)
	for step := range steps {
		look := canvas.Style{Fill: style.Shade(p.Ramp(), float64(step)/float64(steps-1))}
		if p.d.Form == diagram.Sankey {
			look.Fill = p.BandColor(look.Fill)
		} else if !key.OnDots {
			look = p.Card(0, look.Fill)
		}
		paintShape(canvas.Transform(c, 1, r2.Vec{X: left + float64(step)*(arrange.SwatchSide+2)}), look, key.OnDots)
	}
}
