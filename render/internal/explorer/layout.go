package explorer

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/depict"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

func layoutOf(a *arrange.Drawing) (l Layout) {
	const mostMeasured, gap = 1500, 8
	var ruler canvas.Ruler
	var sizes []r2.Vec
	for node, at := range a.At {
		l.X, l.Y = append(l.X, Round(at.X)), append(l.Y, Round(at.Y))
		if node%(len(a.At)/mostMeasured+1) == 0 {
			sizes = append(sizes, r2.Add(arrange.Portrait(&ruler, a.Diagram, node).Size, r2.Vec{X: gap, Y: gap}))
		}
	}
	largest := layout.Bounds(sizes...).Max
	l.Radius, l.CardScale = a.Radius, 2.3*a.Radius/r2.Norm(largest)
	if a.Cards != nil {
		card := a.LargestCard()
		l.Radius, l.CardScale = min(card.X, card.Y)/3, r2.Norm(card)/r2.Norm(largest)
	}
	if len(sizes) == len(a.At) { // so that cards can be as large as their places allow, with some room for the edges
		if factor := layout.Clearance(a.At, sizes); factor > 0 && a.Cards != nil {
			l.CardScale = min(max(l.CardScale, 0.85/factor), 1/factor)
		} else if factor > 0 { // dots may lie almost on each other
			l.CardScale = max(l.CardScale, 1/factor)
		}
	}
	for i, e := range a.Diagram.Edges {
		if route := a.Routes[i]; len(route) > 2 && e.From != e.To {
			points := canvas.Flatten(route, 6)
			bend := Bend{From: e.From, To: e.To}
			for _, p := range points[1 : len(points)-1] {
				bend.Points = append(bend.Points, [2]float64{Round(p.X), Round(p.Y)})
			}
			l.Bends = append(l.Bends, bend)
		}
	}
	return l
}

// outlineOf lays out the graph's outline, if it has one and is too large to be taken in without.
func outlineOf(ctx context.Context, g *puzzles.Graph) (*Outline, error) {
	const fewestNodes = 200
	if g.View != puzzles.WholeView || g.Len() < fewestNodes {
		return nil, nil
	}
	outline, err := g.Outline(ctx)
	if err != nil {
		return nil, err
	}
	d, err := depict.Diagram(outline, depict.Hide{})
	if err != nil {
		return nil, err
	}
	r := arrange.NewSankey(ctx, d, r2.Vec{X: 1000, Y: 480})
	o := &Outline{Caption: d.Caption, Axis: d.Axis, PartOf: outline.Partition.Owner}
	for part, at := range r.At {
		distance, _ := d.NodeChannels.Get(diagram.Distance, part)
		o.Parts = append(o.Parts, Part{
			X: Round(at.X), Y: Round(at.Y), Thickness: Round(r.Thickness(r.States[part])), Distance: distance,
		})
	}
	r.EachBand(r.States, func(parts [2]int, corners []r2.Vec) {
		if parts[0] == parts[1] { // so that a tip's corners pair off from both ends, as a ribbon's do
			corners = slices.Concat(corners[len(corners)-1:], corners[:len(corners)-1])
		}
		band := Band{Parts: parts}
		for _, corner := range corners {
			band.Corners = append(band.Corners, [2]float64{Round(corner.X), Round(corner.Y)})
		}
		o.Bands = append(o.Bands, band)
	})
	return o, nil
}
