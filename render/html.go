package render

import (
	"bufio"
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/explorer"
	"example.com/wend/render/internal/layout"
	"example.com/wend/stategraph"
)

// MostExplored is the most states that an HTML page can hold and stay usable.
const MostExplored = 250_000

// ErrTooLargeToExplore reports a graph of more than [MostExplored] states. It matches [stategraph.ErrLimit].
var ErrTooLargeToExplore = fmt.Errorf("%w: a page can hold %s states", stategraph.ErrLimit, english.Number(MostExplored))

func (s *Scene) writeHTML(ctx context.Context, w *bufio.Writer) error {
	data, err := s.explorerData(ctx)
	if err != nil {
		return err
	}
	return data.Write(w)
}

func (s *Scene) explorerData(ctx context.Context) (*explorer.Data, error) {
	if len(s.d.Nodes) > MostExplored {
		return nil, ErrTooLargeToExplore
	}
	a, err := s.arrange(ctx, Pictures)
	if err != nil {
		return nil, err
	}
	outline, err := s.explorerOutline(ctx)
	if err != nil {
		return nil, err
	}
	colourings, err := s.explorerColourings()
	if err != nil {
		return nil, err
	}
	return explorer.Pack(ctx, explorer.Drawing{
		Diagram: s.d, Title: s.options.Title, Layout: s.explorerLayout(a), Outline: outline, Colourings: colourings,
		Spell:    func(text string) picture.Picture { return labelFace(new(canvas.Ruler), text, usualColumn).Picture },
		Theme:    map[Theme]string{Light: "light", Print: "light", Dark: "dark"}[s.options.Theme],
		Palettes: map[string]explorer.Palette{"light": palettes[Light].forPage(), "dark": palettes[Dark].forPage()},
	})
}

func (s *Scene) explorerLayout(a *arrangement) (l explorer.Layout) {
	const mostMeasured, gap = 1500, 8
	var ruler canvas.Ruler
	var sizes []r2.Vec
	for node, at := range a.at {
		l.X, l.Y = append(l.X, explorer.Round(at.X)), append(l.Y, explorer.Round(at.Y))
		if node%(len(a.at)/mostMeasured+1) == 0 {
			sizes = append(sizes, r2.Add(s.portrait(&ruler, node).size, r2.Vec{X: gap, Y: gap}))
		}
	}
	largest := layout.Bounds(sizes...).Max
	l.Radius, l.CardScale = a.radius, 2.3*a.radius/r2.Norm(largest)
	if a.faces != nil {
		card := a.largestCard()
		l.Radius, l.CardScale = min(card.X, card.Y)/3, r2.Norm(card)/r2.Norm(largest)
	}
	if len(sizes) == len(a.at) { // so that cards can be as large as their places allow, with some room for the edges
		if factor := layout.Clearance(a.at, sizes); factor > 0 && a.faces != nil {
			l.CardScale = min(max(l.CardScale, 0.85/factor), 1/factor)
		} else if factor > 0 { // dots may lie almost on each other
			l.CardScale = max(l.CardScale, 1/factor)
		}
	}
	for i, e := range s.d.Edges {
		if route := a.routes[i]; len(route) > 2 && e.From != e.To {
			points := canvas.Flatten(route, 6)
			bend := explorer.Bend{From: e.From, To: e.To}
			for _, p := range points[1 : len(points)-1] {
				bend.Points = append(bend.Points, [2]float64{explorer.Round(p.X), explorer.Round(p.Y)})
			}
			l.Bends = append(l.Bends, bend)
		}
	}
	return l
}

// explorerOutline lays out the graph's outline, if it has one and is too large to be taken in without.
func (s *Scene) explorerOutline(ctx context.Context) (*explorer.Outline, error) {
	const fewestNodes = 200
	if s.d.Outline == nil || len(s.d.Nodes) < fewestNodes {
		return nil, nil
	}
	d, parts, err := s.d.Outline(ctx)
	if err != nil {
		return nil, err
	}
	r := &river{Scene: &Scene{d: d}, size: r2.Vec{X: 1000, Y: 480}}
	r.place(ctx)
	o := &explorer.Outline{Caption: d.Caption, Axis: d.Axis, PartOf: parts}
	for part, at := range r.at {
		distance, _ := d.NodeChannels.Get(diagram.Distance, part)
		o.Parts = append(o.Parts, explorer.Part{
			X: explorer.Round(at.X), Y: explorer.Round(at.Y), Thickness: explorer.Round(r.thickness(r.states[part])), Distance: distance,
		})
	}
	r.eachBand(r.states, func(parts [2]int, corners []r2.Vec) {
		if parts[0] == parts[1] { // so that a tip's corners pair off from both ends, as a ribbon's do
			corners = slices.Concat(corners[len(corners)-1:], corners[:len(corners)-1])
		}
		band := explorer.Band{Parts: parts}
		for _, corner := range corners {
			band.Corners = append(band.Corners, [2]float64{explorer.Round(corner.X), explorer.Round(corner.Y)})
		}
		o.Bands = append(o.Bands, band)
	})
	return o, nil
}
