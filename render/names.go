package render

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
)

// nameSize is the size of the name of a move.
const nameSize = 11

// roomForNames returns the least scale at which each name fits between its edge's cards.
func (s *Scene) roomForNames(a *arrangement, names map[int]string) (factor float64) {
	const arrowRoom = 34
	var ruler canvas.Ruler
	for i, name := range names {
		e := s.d.Edges[i]
		apart, need := r2.Sub(a.at[e.To], a.at[e.From]), r2.Scale(0.5, r2.Add(a.size(e.From), a.size(e.To)))
		need = r2.Add(need, r2.Vec{X: ruler.Width(name, s.nameFont(e)) + arrowRoom, Y: nameSize + arrowRoom})
		if e.From != e.To {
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

func (s *Scene) nameFont(e diagram.Edge) canvas.Font {
	font := canvas.Font{Size: nameSize, Color: s.palette.muted, Align: canvas.Centre}
	if s.d.NotesMatter {
		font.Size = 12.5
	}
	if e.Role.Is(diagram.Route) {
		font.Bold, font.Color = true, s.palette.solution
	}
	return font
}
