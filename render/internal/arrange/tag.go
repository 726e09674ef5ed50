package arrange

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// A Tag is a small plate on a card's edge that says "start" or "goal".
type Tag int

var tagRoles = [...]diagram.Role{diagram.Start, diagram.Goal}

// TagSize is that of every tag.
var (
	TagSize = r2.Vec{X: 37, Y: 15}
)

// tagOffset is how far a tag's middle lies outside its card, and tagRoom how far its edge does.
const tagOffset, tagRoom = 2.5, 10

// Role returns what the tag stands for.
func (t Tag) Role() diagram.Role { return tagRoles[t] }

// Tags returns those of a node. An automaton that accepts at its start has both there.
func Tags(d *diagram.Diagram, o Options, node int) (tags []Tag) {
	for t, role := range tagRoles {
		if d.Nodes[node].Is(role) && !o.Bare {
			tags = append(tags, Tag(t))
		}
	}
	return tags
}

// TagSpots lists where a card's tag may lie. The first keeps clear of the arrows, which mostly arrive from above.
func TagSpots(d *diagram.Diagram, node int, t Tag, card r2.Box) (spots []r2.Box) {
	sides := []float64{card.Min.Y - tagOffset, card.Max.Y + tagOffset}
	switch {
	case d.Nodes[node].Is(diagram.Start) && d.Nodes[node].Is(diagram.Goal):
		sides = []float64{sides[t]}
	case tagRoles[t] == diagram.Goal && d.Form != diagram.Chain && (d.Form != diagram.Tree || d.Level(node) > 0):
		slices.Reverse(sides)
	}
	aside := max(card.Size().X-TagSize.X, TagSize.X+12) / 2
	for _, shift := range []float64{0, aside, -aside} {
		for _, y := range sides {
			if shift >= 0 || y > card.Max.Y || d.Badge == nil {
				spots = append(spots, canvas.Around(r2.Vec{X: card.Center().X + shift, Y: y}, TagSize))
			}
		}
	}
	return spots
}

// placeTags gives each tag the first of its spots that the fewest edges and labels run through.
func (j *job) placeTags(a *Drawing) {
	var ink []r2.Vec
	for _, route := range a.Routes {
		if route != nil {
			ink = append(ink, canvas.Flatten(route, 24)...)
		}
	}
	a.Cards = slices.Clone(a.Cards)
	for node := range a.Cards {
		for _, t := range Tags(j.d, j.options, node) {
			covered := func(spot r2.Box) (count int) {
				grown := canvas.Around(spot.Center(), r2.Add(TagSize, r2.Vec{X: 6, Y: 6}))
				for _, p := range ink {
					if grown.Contains(p) {
						count++
					}
				}
				for edge, at := range a.Spots {
					if meet(spot, canvas.Around(at, a.sizes[edge])) {
						count += len(ink)
					}
				}
				return count
			}
			best := slices.MinFunc(TagSpots(j.d, node, t, a.Box(node)), func(p, q r2.Box) int { return covered(p) - covered(q) })
			a.Cards[node].Tags[t] = r2.Sub(best.Center(), a.At[node])
		}
	}
}
