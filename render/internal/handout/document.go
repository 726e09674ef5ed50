package handout

import (
	"context"
	"image/color"
	"io"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/paint"
)

// A Document is pages, ready to be painted.
type Document struct {
	Pages       []func(canvas.Canvas)
	title, task string
	size        r2.Vec // in points
	paper       color.NRGBA
}

// WritePDF writes all the pages.
func (d Document) WritePDF(ctx context.Context, w io.Writer) error {
	pdf := canvas.NewPDF(d.title, d.task)
	for _, page := range d.Pages {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		page(pdf.Page(d.size, d.size, d.paper))
	}
	paint.TellMissing(ctx, "PDF", pdf.Missing())
	return pdf.Write(w)
}

// WriteSVG writes one page, counting from 0.
func (d Document) WriteSVG(w io.Writer, page int) error {
	svg := canvas.NewSVG(w, d.size, r2.Scale(1/canvas.PointsPerPixel, d.size), d.title, d.task)
	svg.Box(r2.Box{Max: d.size}, 0, canvas.Style{Fill: d.paper})
	d.Pages[page](svg)
	return svg.Close()
}
