package render

import (
	"bufio"
	"errors"
	"slices"
	"strconv"

	"example.com/wend/internal/english"
	"example.com/wend/internal/remedy"
	"example.com/wend/render/internal/canvas"
)

// mostTeXWords is what a picture may take of pdflatex's five million words, of which LaTeX and TikZ take nearly two.
const mostTeXWords = 2_500_000

func (s *Scene) paintTikZ(w *bufio.Writer, p plate) error {
	tikz := canvas.NewTikZ(s.palette.named())
	p.paint(tikz.Page(p.size, s.points(p.size), s.background()))
	if tikz.Words > mostTeXWords {
		return remedy.By("view", errors.New("the picture has too many shapes for pdflatex's memory: include it as a PDF, or show a part"))
	}
	if texts := slices.Compact(slices.Sorted(slices.Values(tikz.Outlined))); len(texts) > 0 {
		for i, text := range texts {
			texts[i] = english.Excerpt(text)
		}
		s.warn("pdflatex cannot set %s, so the TikZ has the letters' shapes in place of text", english.Some(texts, 3))
	}
	s.warnOfMissing("TikZ", tikz.Missing())
	return tikz.Write(w, s.options.Title)
}

// named lists the colours by what they mean, with the paper first.
func (p *palette) named() (colors []canvas.NamedColor) {
	colors = []canvas.NamedColor{
		{Name: "paper", NRGBA: p.paper}, {Name: "ink", NRGBA: p.ink}, {Name: "start", NRGBA: p.start}, {Name: "goal", NRGBA: p.goal},
		{Name: "solution", NRGBA: p.solution}, {Name: "plain", NRGBA: p.plain}, {Name: "edge", NRGBA: p.edge},
		{Name: "muted", NRGBA: p.muted}, {Name: "faint", NRGBA: p.faint}, {Name: "lost", NRGBA: p.lost}, {Name: "deadEnd", NRGBA: p.deadEnd},
	}
	for i, piece := range p.pieces {
		colors = append(colors, canvas.NamedColor{Name: "piece" + strconv.Itoa(i+1), NRGBA: piece})
	}
	return colors
}
