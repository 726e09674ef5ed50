package paint

import (
	"image/color"
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/style"
)

func (p *Painter) paintText(c canvas.Canvas, n arrange.Text, ink color.NRGBA) {
	n.Font.Color = ink
	if n.Backed && !p.options.Transparent {
		c.Box(n.Box(new(canvas.Ruler)), 3, canvas.Style{Fill: p.Paper})
	}
	lines := strings.Split(n.Text, "\n")
	for i, line := range lines {
		c.Text(r2.Add(n.At, r2.Vec{Y: arrange.TextSpacing * n.Font.Size * (float64(i) - float64(len(lines)-1)/2)}), line, n.Font)
	}
}

func (p *Painter) paintNames(c canvas.Canvas, a *arrange.Drawing) {
	for _, edge := range slices.Sorted(maps.Keys(a.Spots)) {
		ink := style.Mix(p.Muted, p.Ink, 0.35)
		if role := p.d.Edges[edge].Role; role.Is(diagram.Route | diagram.Attempt) {
			ink, _ = p.EdgeEmphasis(role)
		}
		p.paintText(c, a.EdgeLabel(edge), ink)
	}
}
