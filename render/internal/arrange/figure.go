package arrange

import (
	"context"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
)

// A Figure is the body of a picture: the box that it fills, what is in it, and its legend.
type Figure struct {
	Box    r2.Box
	Legend []Key
	// At most one of these is set.
	Graph  *Drawing
	Sankey *Sankey
	Chart  *diagram.Chart
	Poster *picture.Picture
	Panels []Panel
}

// ChartSize is the size of every chart.
var ChartSize = r2.Vec{X: 1000, Y: 480}

// ChartFigure returns the figure of a diagram that has a chart.
func ChartFigure(d *diagram.Diagram) Figure {
	return Figure{Box: r2.Box{Max: ChartSize}, Legend: Legend(d, Dots), Chart: d.Chart}
}

// PosterFigure returns the figure of a diagram that has a poster.
func PosterFigure(d *diagram.Diagram) Figure {
	size := r2.Scale(PosterZoom(d.Poster), r2.Vec{X: d.Poster.Width, Y: d.Poster.Height})
	return Figure{Box: r2.Box{Max: size}, Legend: Legend(d, Pictures), Poster: d.Poster}
}

// PosterZoom returns how much a poster is enlarged, if it is small.
func PosterZoom(p *picture.Picture) float64 {
	const comfortable = 560
	return max(1, comfortable/max(p.Width, p.Height))
}

// GraphFigure returns the figure of a drawing, with callouts if it is of dots, and tells what it leaves out.
func GraphFigure(ctx context.Context, drawing *Drawing) Figure {
	j, a := &job{drawing.Diagram, drawing.Options}, *drawing
	if a.Cards == nil {
		j.placeCallouts(&a)
	}
	j.tellLosses(ctx, &a)
	return Figure{Box: a.bounds(), Legend: j.keys(&a), Graph: &a}
}
