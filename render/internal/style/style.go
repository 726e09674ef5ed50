package style

import (
	"image/color"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// A Style gives the marks of one diagram their colours.
type Style struct {
	*Palette
	d *diagram.Diagram
	// mostMoves is what the thickest edge stands for, if any stands for several.
	mostMoves float64
}

// New returns the style of a diagram in a theme.
func New(d *diagram.Diagram, theme Theme) Style {
	s := Style{Palette: theme.Palette(), d: d}
	if moves := d.EdgeChannels.Named(diagram.Moves); moves != nil {
		for _, e := range d.Edges {
			count, _ := moves.Of(e)
			s.mostMoves = max(s.mostMoves, count)
		}
	}
	return s
}

// NodeColor returns the colour that tells what the diagram's colouring has to say of a node, or that it is a dead end.
func (s Style) NodeColor(node int) color.NRGBA {
	if s.d.Nodes[node].Is(diagram.DeadEnd) && !s.IsColourChosen() {
		return s.Tone(diagram.Heavy)
	}
	return s.ValueColor(node)
}

// IsColourChosen reports whether a user has said what colour is to show, so that nothing else may use it.
func (s Style) IsColourChosen() bool {
	return s.d.Colouring != nil && s.d.Colouring.Name == diagram.Colour
}

// ValueColor returns the colour that the colouring alone gives a node.
func (s Style) ValueColor(node int) color.NRGBA {
	c := s.d.Colouring
	if s.d.IsUncoloured {
		return s.Muted
	} else if c == nil {
		return s.Tone(diagram.Plain)
	}
	switch x, ok := c.Of(node); {
	case !ok:
		return s.Tone(diagram.Grey)
	case c.Categories != nil:
		return s.Tone(c.Categories[int(x)])
	default:
		return Shade(s.Ramp(), (x-c.Least)/max(c.Most-c.Least, 1e-9))
	}
}

// Ramp returns the scale that the colouring runs along.
func (s Style) Ramp() []color.NRGBA {
	if s.d.Colouring.Balanced {
		return s.values
	}
	return s.ramp
}

// Emphasis returns the colour that picks out a start, a goal or a node of the route, if the role has one.
func (s Style) Emphasis(r diagram.Role) (color.NRGBA, bool) {
	switch {
	case r.Is(diagram.Start):
		return s.Start, true
	case r.Is(diagram.Goal):
		return s.Goal, true
	}
	return s.Solution, r.Is(diagram.Route) && s.d.Form != diagram.Chain && !s.d.RouteIsAside
}

// Dot returns how to draw a dot with a role and a colour. One that waits its turn is a ring.
func (s Style) Dot(r diagram.Role, own color.NRGBA, radius float64) canvas.Style {
	switch ink, emphasised := s.Emphasis(r); {
	case r.Is(diagram.Removed):
		return canvas.Style{Fill: s.Paper, Stroke: canvas.Stroke{Color: s.Solution, Width: radius / 2}}
	case r.Is(diagram.Changed):
		ink, _ = s.EdgeEmphasis(r & diagram.Changed)
		return canvas.Style{Fill: ink}
	case emphasised && s.IsColourChosen() && !r.Is(diagram.Start|diagram.Goal):
		return canvas.Style{Fill: own, Stroke: canvas.Stroke{Color: ink, Width: radius / 3}}
	case emphasised:
		return canvas.Style{Fill: ink}
	case r.Is(diagram.Frontier):
		return canvas.Style{Fill: s.Paper, Stroke: canvas.Stroke{Color: own, Width: radius / 3}}
	}
	return canvas.Style{Fill: own}
}

// Card returns the fill and outline of a card with a role and a colour.
func (s Style) Card(r diagram.Role, own color.NRGBA) canvas.Style {
	paper := s.Paper
	style := canvas.Style{Fill: Mix(paper, own, s.tint), Stroke: canvas.Stroke{Color: Mix(paper, own, 0.6), Width: 1}}
	switch c := s.d.Colouring; {
	case r.Is(diagram.Changed):
		ink, _ := s.EdgeEmphasis(r & diagram.Changed)
		return canvas.Style{Fill: Mix(paper, ink, s.tint), Stroke: canvas.Stroke{Color: ink, Width: 2}}
	case s.d.IsUncoloured && !r.Is(diagram.Route):
		return canvas.Style{Fill: paper, Stroke: canvas.Stroke{Color: s.Muted, Width: 1}}
	case s.d.IsUncoloured:
		style.Fill = paper
	case r.Is(diagram.DeadEnd) && !s.IsColourChosen():
		style.Fill, style.Color = Mix(paper, own, 0.14), own
	case c == nil || s.d.Form == diagram.Sankey:
		style.Fill = Mix(paper, own, s.tint/2)
	case r.Is(diagram.Frontier):
		style = canvas.Style{Fill: paper, Stroke: canvas.Stroke{Color: own, Width: 1.5}}
	case s.d.NotesMatter && !r.Is(diagram.Faded):
		style = canvas.Style{Fill: Mix(paper, own, 0.17), Stroke: canvas.Stroke{Color: own, Width: 1.3}}
	case c.Balanced:
		style.Fill, style.Color = Mix(paper, own, 0.2), own
	case r.Is(diagram.Faded):
		style.Fill = paper
	case c.Categories == nil || s.IsColourChosen(): // tints that must be told apart
		style = canvas.Style{Fill: Mix(paper, own, 2.4*s.tint), Stroke: canvas.Stroke{Color: own, Width: 1.3}}
	}
	if ink, ok := s.Emphasis(r); ok {
		style.Stroke = canvas.Stroke{Color: ink, Width: 2.4}
	}
	return style
}

// EdgeEmphasis returns the colour that picks out an edge of the route or the attempt, or a best one, if the role has one.
func (s Style) EdgeEmphasis(r diagram.Role) (color.NRGBA, bool) {
	if r.Is(diagram.Route) {
		return s.Solution, true
	}
	if r.Is(diagram.Attempt | diagram.Added) {
		return s.Tone(diagram.Plain), true
	}
	if r.Is(diagram.Removed) {
		return s.Solution, true
	}
	if r.Is(diagram.Altered) {
		return s.Highlight, true
	}
	return Mix(s.Paper, s.Ink, 0.75), r.Is(diagram.Best)
}

// BandColor softens a colour, so that the marks on a band stand out.
func (s Style) BandColor(own color.NRGBA) color.NRGBA { return Mix(s.Paper, own, 0.72) }

// EdgeWidth returns the width of an edge that stands for many moves.
func (s Style) EdgeWidth(e diagram.Edge, width float64) float64 {
	const thinnest, thickest = 0.6, 4.5
	moves, ok := s.d.EdgeChannels.Get(diagram.Moves, e)
	if !ok {
		return width
	}
	weighted := thinnest + (thickest-thinnest)*moves/s.mostMoves
	if e.Role.Is(diagram.Route) {
		return max(weighted, width)
	}
	return weighted
}

// WithoutRing gives a colour of its own to a node that a picture would draw as a ring.
func (s Style) WithoutRing(r diagram.Role, own color.NRGBA) color.NRGBA {
	if r.Is(diagram.Frontier) {
		return s.Tone(diagram.Hue(1))
	}
	return own
}
