package paint

import (
	"bufio"
	"context"
	"errors"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/render/internal/canvas"
)

// mostTeXWords is what a picture may take of pdflatex's five million words, of which LaTeX and TikZ take nearly two.
const mostTeXWords = 2_500_000

// WriteTikZ writes a TikZ file.
func (p *Painter) WriteTikZ(ctx context.Context, w *bufio.Writer, plate Plate) error {
	tikz := canvas.NewTikZ(p.Named())
	plate.Paint(tikz.Page(plate.Size, p.points(ctx, plate.Size), p.background()))
	if tikz.Words > mostTeXWords {
		return note.Hint("view", errors.New("the picture has too many shapes for pdflatex's memory: include it as a PDF, or show a part"))
	}
	if texts := slices.Compact(slices.Sorted(slices.Values(tikz.Outlined))); len(texts) > 0 {
		for i, text := range texts {
			texts[i] = english.Excerpt(text)
		}
		note.Tellf(ctx, "pdflatex cannot set %s, so the TikZ has the letters' shapes in place of text", english.Some(texts, 3))
	}
	TellMissing(ctx, "TikZ", tikz.Missing())
	return tikz.Write(w, p.d.Title)
}
