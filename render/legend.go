package render

import (
	"image/color"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
)

const swatchGap, swatchSide = 7, 13

var swatchBox = canvas.Around(r2.Vec{X: swatchSide / 2.0}, r2.Vec{X: swatchSide, Y: swatchSide})

// A legendItem explains one mark. Its swatch is drawn to the right of the origin.
type legendItem struct {
	text   string
	width  float64
	swatch func(canvas.Canvas)
}

// legend returns the diagram's keys that apply at a level of detail.
func (s *Scene) legend(detail Detail) (items []legendItem) {
	for _, key := range s.d.Legend {
		switch own := s.palette.tone(key.Tone); {
		case key.Mark == diagram.BadgeMark && detail != Dots:
			items = append(items, legendItem{key.Text, 18, func(c canvas.Canvas) { s.paintBadge(c, "1", r2.Vec{X: 9}) }})
		case key.Mark == diagram.EdgeMark && key.Role.Is(diagram.Cut):
			items = append(items, legendItem{key.Text, 24, func(c canvas.Canvas) {
				c.Line(r2.Vec{}, r2.Vec{X: 24}, canvas.Stroke{Color: s.palette.lost, Width: 1.2})
				s.paintStrike(c, r2.Vec{}, r2.Vec{X: 24}, 0.5)
			}})
		case key.Mark == diagram.EdgeMark:
			ink, _ := s.edgeEmphasis(key.Role)
			items = append(items, lineItem(key.Text, ink))
		case key.Mark == diagram.ScaleMark:
			items = append(items, s.rampItem(detail == Dots, key.Low, key.Text))
		case key.Mark == diagram.PictureMark && detail == Pictures:
			items = append(items, shapeItem(key.Text, canvas.Style{Fill: s.palette.color(key.Color)}, false))
		case key.Mark == diagram.TextMark:
			items = append(items, legendItem{key.Text, -swatchGap, func(canvas.Canvas) {}})
		case key.Mark != diagram.NodeMark:
		case key.Role == diagram.DeadEnd || key.Role == diagram.Highlighted:
			items = append(items, legendItem{key.Text, swatchSide, func(c canvas.Canvas) { s.paintMark(c, key.Role, swatchBox.Center(), 5.5) }})
		case s.d.Form == diagram.River && key.Role == 0:
			items = append(items, shapeItem(key.Text, canvas.Style{Fill: s.bandColor(own)}, false))
		case s.d.Chart != nil:
			items = append(items, shapeItem(key.Text, canvas.Style{Fill: own}, false))
		case detail == Dots:
			items = append(items, shapeItem(key.Text, s.dotStyle(key.Role, own, 5), true))
		case !key.Role.Is(diagram.Start | diagram.Goal): // whose cards have tags to say so
			items = append(items, legendItem{key.Text, swatchSide, func(c canvas.Canvas) { paintBox(c, swatchBox, 3, s.cardStyle(key.Role, own), key.Role) }})
		}
	}
	return items
}

func shapeItem(text string, style canvas.Style, round bool) legendItem {
	return legendItem{text, swatchSide, func(c canvas.Canvas) {
		if round {
			c.Disc(swatchBox.Center(), 5.5, style)
		} else {
			c.Box(swatchBox, 3, style)
		}
	}}
}

func lineItem(text string, ink color.NRGBA) legendItem {
	const length = 24
	return legendItem{text, length, func(c canvas.Canvas) {
		c.Line(r2.Vec{X: 1}, r2.Vec{X: length - 1}, canvas.Stroke{Color: ink, Width: 3})
	}}
}

// rampItem shows a range of tones between the names of its ends.
func (s *Scene) rampItem(dots bool, least, most string) legendItem {
	font, steps := canvas.Font{Size: labelSize, Color: s.palette.ink}, 6
	if c := s.d.Colouring; c.Balanced {
		steps = 5 // with one for the middle
	} else if c.Whole {
		steps = max(2, min(steps, int(c.Most-c.Least)+1))
	}
	left := new(canvas.Ruler).Width(least, font) + swatchGap
	return legendItem{most, left + float64(steps)*(swatchSide+2) - 2, func(c canvas.Canvas) {
		c.Text(r2.Vec{}, least, font)
		for step := range steps {
			style := canvas.Style{Fill: shade(s.ramp(), float64(step)/float64(steps-1))}
			if s.d.Form == diagram.River {
				style.Fill = s.bandColor(style.Fill)
			} else if !dots {
				style = s.cardStyle(0, style.Fill)
			}
			shapeItem("", style, dots).swatch(canvas.Transform(c, 1, r2.Vec{X: left + float64(step)*(swatchSide+2)}))
		}
	}}
}
