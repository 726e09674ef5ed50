package render

import (
	"fmt"
	"image/color"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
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
func (s *Scene) legend(a *arrangement) (items []legendItem) {
	if s.graph.View != puzzles.SolutionView {
		items = slices.Concat(s.lineKeys(), s.nodeKeys(a))
	}
	if a.detail == Pictures {
		items = append(items, s.spanKeys(s.graph.Legend)...)
	}
	return items
}

func (s *Scene) lineKeys() []legendItem {
	g, p := s.graph, s.palette
	text := "a " + g.Best() + " solution: " + english.Count(len(g.Solution), "move")
	switch {
	case g.Solution == nil:
		return nil
	case s.colouring == byValue:
		return []legendItem{lineItem("a line of best play", p.solution), lineItem("other best moves", mix(p.paper, p.ink, 0.75))}
	case g.View == puzzles.SearchView:
		text = "the solution found: " + english.Count(len(g.Solution), "move")
	case g.HasCosts:
		cost := 0.0
		for _, step := range g.Solution {
			cost += step.Cost
		}
		text += fmt.Sprintf(", costing %.10g", cost)
	}
	return []legendItem{lineItem(text, p.solution)}
}

func (s *Scene) nodeKeys(a *arrangement) (items []legendItem) {
	p, dots := s.palette, a.faces == nil
	key := func(shown bool, text string, r role, tone color.NRGBA) {
		if style := s.cardStyle(r, tone); shown && dots {
			items = append(items, shapeItem(text, canvas.Style{Fill: tone}, true))
		} else if shown {
			items = append(items, shapeItem(text, style, false))
		}
	}
	key(dots && s.present.is(start), "start", start, p.start) // a card has a tag to say so
	key(dots && s.present.is(goal), "goal", goal, p.goal)
	switch s.colouring {
	case byOutcome:
		key(s.graph.View != puzzles.SearchView, "can still be won", 0, p.plain)
		key(s.present.is(untried), "not tried", untried, s.palette.untried())
		key(s.present.is(lost), s.lostText(), lost, p.lost)
	case byDistance:
		items = append(items, s.rampItem(a, p.ramp, "0", english.Count(s.farthest, "move")+" "+s.origin()))
	case byValue:
		items = append(items, s.rampItem(a, p.values, english.Rounded(s.least), english.Rounded(s.most)+": "+s.graph.Stake))
	case uniform:
	}
	key(s.present.is(deadEnd), "dead end", deadEnd, p.deadEnd)
	return items
}

func (s *Scene) spanKeys(spans []picture.Span) (items []legendItem) {
	for _, span := range spans {
		items = append(items, shapeItem(span.Text, canvas.Style{Fill: s.palette.color(span.Color)}, false))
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
