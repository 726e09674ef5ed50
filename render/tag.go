package render

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
)

// A tag is a small plate on a card's edge that says "start" or "goal".
type tag int

var (
	tagRoles = [...]diagram.Role{diagram.Start, diagram.Goal}
	tagSize  = r2.Vec{X: 37, Y: 15}
)

// tagOffset is how far a tag's middle lies outside its card, and tagRoom how far its edge does.
const tagOffset, tagRoom = 2.5, 10

// tags returns those of a node. An automaton that accepts at its start has both there.
func (s *Scene) tags(node int) (tags []tag) {
	for t, role := range tagRoles {
		if s.d.Nodes[node].Is(role) && !s.options.Bare {
			tags = append(tags, tag(t))
		}
	}
	return tags
}

// tagSpots lists where a card's tag may lie. The first keeps clear of the arrows, which mostly arrive from above.
func (s *Scene) tagSpots(node int, t tag, card r2.Box) (spots []r2.Box) {
	sides := []float64{card.Min.Y - tagOffset, card.Max.Y + tagOffset}
	switch {
	case len(s.tags(node)) == len(sides):
		sides = []float64{sides[t]}
	case tagRoles[t] == diagram.Goal && s.d.Form != diagram.Chain && (s.d.Form != diagram.Tree || s.d.Level(node) > 0):
		slices.Reverse(sides)
	}
	aside := max(card.Size().X-tagSize.X, tagSize.X+12) / 2
	for _, shift := range []float64{0, aside, -aside} {
		for _, y := range sides {
			if shift >= 0 || y > card.Max.Y || s.d.Badge == nil {
				spots = append(spots, canvas.Around(r2.Vec{X: card.Center().X + shift, Y: y}, tagSize))
			}
		}
	}
	return spots
}

func (s *Scene) paintTag(c canvas.Canvas, t tag, centre r2.Vec) {
	fill, _ := s.emphasis(tagRoles[t])
	c.Box(canvas.Around(centre, tagSize), tagSize.Y/2, canvas.Style{Fill: fill})
	font := badgeFont
	font.Color = s.palette.writingOn(fill)
	c.Text(r2.Sub(centre, r2.Vec{Y: 0.5}), tagRoles[t].Names()[0], font)
}
