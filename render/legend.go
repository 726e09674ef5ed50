package render

import (
	"image/color"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/canvas"
)

const swatchGap = 7

// A legendItem explains one mark. Its swatch is drawn to the right of the origin.
type legendItem struct {
	text   string
	width  float64
	swatch func(canvas.Canvas)
}

// legend explains the marks that the picture has, and no others.
func (s *Scene) legend(a *arrangement) []legendItem {
	if s.graph.View == puzzles.SolutionView {
		return nil
	}
	var items []legendItem
	node := func(text string, r role, tone color.NRGBA) {
		style := s.cardStyle(r, tone)
		if emphasis, ok := s.emphasis(r); ok {
			tone = emphasis
		}
		if a.faces == nil {
			style = canvas.Style{Fill: tone}
		}
		items = append(items, shapeItem(text, style, a.faces == nil))
	}
	if s.present.is(start) {
		node("start", start, s.palette.paper)
	}
	if s.present.is(goal) {
		node("goal", goal, s.palette.paper)
	}
	if s.colouring == byValue {
		items = append(items, lineItem("a line of best play", s.palette.solution), lineItem("other best moves", mix(s.palette.paper, s.palette.ink, 0.75)))
	} else if moves := len(s.graph.Solution); moves > 0 {
		items = append(items, lineItem("a "+s.graph.Best()+" solution: "+english.Count(moves, "move"), s.palette.solution))
	}
	switch s.colouring {
	case byOutcome:
		if s.graph.View != puzzles.SearchView {
			node("can still be won", 0, s.palette.plain)
		}
		if s.present.is(untried) {
			node("not tried", untried, s.palette.pieces[4])
		}
		if s.present.is(lost) {
			node("cannot be won", lost, s.palette.lost)
		}
	case byDistance:
		items = append(items, s.rampItem(a, s.palette.ramp, "0", english.Count(s.farthest, "move")+" "+s.origin()))
	case byValue:
		items = append(items, s.rampItem(a, s.palette.values, english.Rounded(s.least), english.Rounded(s.most)+": "+s.graph.Stake))
	case uniform:
	}
	if s.present.is(deadEnd) {
		node("dead end", deadEnd, s.palette.deadEnd)
	}
	return items
}

func shapeItem(text string, style canvas.Style, round bool) legendItem {
	const side = 13
	return legendItem{text, side, func(c canvas.Canvas) {
		if centre := (r2.Vec{X: side / 2.0}); round {
			c.Disc(centre, 5.5, style)
		} else {
			c.Box(canvas.Around(centre, r2.Vec{X: side, Y: side}), 3, style)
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
func (s *Scene) rampItem(a *arrangement, ramp []color.NRGBA, least, most string) legendItem {
	const side = 13
	font, steps := canvas.Font{Size: labelSize, Color: s.palette.ink}, 6
	if s.colouring == byDistance {
		steps = min(steps, s.farthest+1)
	} else {
		steps = 5 // with one for the middle
	}
	left := new(canvas.Ruler).Width(least, font) + swatchGap
	return legendItem{most, left + float64(steps)*(side+2) - 2, func(c canvas.Canvas) {
		c.Text(r2.Vec{}, least, font)
		for step := range steps {
			style := canvas.Style{Fill: shade(ramp, float64(step)/float64(steps-1))}
			if a.faces != nil {
				style = s.cardStyle(0, style.Fill)
			}
			shapeItem("", style, a.faces == nil).swatch(canvas.Transform(c, 1, r2.Vec{X: left + float64(step)*(side+2)}))
		}
	}}
}
