package render

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
	"example.com/wend/render/internal/canvas"
)

// nameSize is the size of the name of a move.
const nameSize = 11

// namesToShow returns, by link, the names of moves that are worth their room.
func (s *Scene) namesToShow(a *arrangement) map[int]string {
	const mostNamed, mostBesideSolution = 30, 150
	names := map[int]string{}
	few := len(s.links) <= mostNamed
	// Only dot can steer other edges round a name.
	roomy := a.layout == "dot" && len(s.links) <= mostBesideSolution ||
		a.layout == "neato" && few && s.graph.Reversible() && len(s.links) <= s.graph.Len()+3 && !s.hasParallels()
	for i := 0; i < len(s.links) && roomy && a.faces != nil; i++ {
		l := s.links[i]
		name, odds := s.linkName(l), s.odds(l)
		if (a.detail == Pictures && s.graph.MarksMoves) || !few && !s.graph.Imported && !l.role.is(solution) {
			name = odds
		}
		if name != "" {
			names[i] = english.OneLine(name)
		}
	}
	return names
}

// linkName returns a move's name, with its odds, or its cost if the graph came with costs.
func (s *Scene) linkName(l link) string {
	name := s.graph.MoveName(l.Arc)
	if cost := formatCost(l.Cost); s.graph.Imported && s.graph.HasCosts && name != cost {
		return strings.TrimSpace(name + " " + cost)
	}
	if odds := s.odds(l); odds != "" {
		return strings.TrimPrefix(name+": "+odds, ": ")
	}
	return name
}

func (s *Scene) hasNames() bool {
	return slices.ContainsFunc(s.links, func(l link) bool { return s.linkName(l) != "" })
}

// roomForNames returns the least scale at which each name fits between its edge's cards.
func (s *Scene) roomForNames(a *arrangement, names map[int]string) (factor float64) {
	const arrowRoom = 34
	var ruler canvas.Ruler
	for i, name := range names {
		l := s.links[i]
		apart, need := r2.Sub(a.at[l.To], a.at[l.From]), r2.Scale(0.5, r2.Add(a.size(l.From), a.size(l.To)))
		need = r2.Add(need, r2.Vec{X: ruler.Width(name, s.nameFont(l)) + arrowRoom, Y: nameSize + arrowRoom})
		if l.From != l.To {
			factor = max(factor, min(need.X/math.Abs(apart.X), need.Y/math.Abs(apart.Y)))
		}
	}
	return factor
}

func (s *Scene) paintNote(c canvas.Canvas, n note) {
	if n.plate && !s.options.Transparent {
		size := r2.Vec{X: new(canvas.Ruler).Width(n.text, n.font) + 6, Y: n.font.Size + 4}
		c.Box(canvas.Around(n.at, size), 3, canvas.Style{Fill: s.palette.paper})
	}
	c.Text(n.at, n.text, n.font)
}

func (s *Scene) nameFont(l link) canvas.Font {
	if l.role.is(solution) {
		return canvas.Font{Size: nameSize, Bold: true, Color: s.palette.solution, Align: canvas.Centre}
	}
	return canvas.Font{Size: nameSize, Color: s.palette.muted, Align: canvas.Centre}
}
