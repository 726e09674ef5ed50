package render

import (
	"bufio"
	"context"
	"fmt"
	"image/color"
	"math"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/explorer"
	"example.com/wend/stategraph"
)

// MostExplored is the most states that an HTML page can hold and stay usable.
const MostExplored = 250_000

// ErrTooLargeToExplore reports a graph of more than [MostExplored] states. It matches [stategraph.ErrLimit].
var ErrTooLargeToExplore = fmt.Errorf("%w: a page can hold %s states", stategraph.ErrLimit, english.Number(MostExplored))

func (s *Scene) writeHTML(ctx context.Context, w *bufio.Writer) error {
	g := s.graph
	if g.Len() > MostExplored {
		return ErrTooLargeToExplore
	}
	a, err := s.arrange(ctx, Pictures)
	if err != nil {
		return err
	}
	d := explorer.New()
	d.Title, d.Caption, d.Noun, d.Stake, d.Reversible = s.options.Title, g.Caption, g.Noun, g.Stake, g.Reversible()
	d.Theme = map[Theme]string{Light: "light", Print: "light", Dark: "dark"}[s.options.Theme]
	d.Palettes = map[string]explorer.Palette{"light": palettes[Light].forPage(), "dark": palettes[Dark].forPage()}
	d.ToGoal, d.Values = g.ToGoal, g.Values
	var ruler canvas.Ruler
	firstMove, largest := make([]int, g.Len()), 0.0
	err = each(ctx, g.Len(), func(node int) error {
		f := newFace(g.State(node).Picture())
		if len(f.Shapes) == 0 {
			f = labelFace(&ruler, g.State(node).Text())
		}
		d.AddPicture(f.Picture)
		firstMove[node], largest = len(d.Hops), max(largest, math.Hypot(f.size.X, f.size.Y))
		s.addToPage(d, node, a)
		return nil
	})
	if err != nil {
		return err
	}
	if d.Radius, d.CardScale = a.radius, 2.3*a.radius/largest; a.faces != nil {
		card := a.largestCard()
		d.Radius, d.CardScale = min(card.X, card.Y)/3, math.Hypot(card.X, card.Y)/largest
		if a.detail == Labels && s.hasPictures() { // the pictures have only the labels' room
			d.CardScale *= min(card.X, card.Y) / max(card.X, card.Y)
		}
	}
	for i, step := range g.Solution {
		if i == 0 {
			d.Solution = append(d.Solution, step.From)
		}
		d.Solution = append(d.Solution, firstMove[step.From]+slices.Index(slices.Collect(g.Arcs(step.From)), step))
	}
	return d.Write(w)
}

// addToPage appends a node and its moves.
func (s *Scene) addToPage(d *explorer.Data, node int, a *arrangement) {
	g := s.graph
	d.Labels, d.Depth, d.Degrees = append(d.Labels, g.State(node).Label()), append(d.Depth, s.depth(node)), append(d.Degrees, g.Degree(node))
	d.X, d.Y = append(d.X, explorer.Round(a.at[node].X)), append(d.Y, explorer.Round(a.at[node].Y))
	for r, list := range map[role]*[]int{start: &d.Starts, goal: &d.Goals, deadEnd: &d.DeadEnds} {
		if s.roles[node].is(r) {
			*list = append(*list, node)
		}
	}
	if estimate, ok := g.Estimate(node); ok {
		d.Estimates = append(d.Estimates, estimate)
	}
	for arc := range g.Arcs(node) {
		d.Hops, d.NameOf = append(d.Hops, arc.To-node), append(d.NameOf, d.Names.Index(g.MoveName(arc)))
		if g.HasCosts {
			d.Costs = append(d.Costs, arc.Cost)
		}
		if g.Values != nil {
			d.Odds, d.Best = append(d.Odds, g.Odds(arc)), append(d.Best, map[bool]int{true: 1}[g.IsBest(arc)])
		}
	}
}

func (p *palette) forPage() explorer.Palette {
	hexes := func(colors ...color.NRGBA) (list []string) {
		for _, c := range colors {
			list = append(list, canvas.Hex(c))
		}
		return list
	}
	page := explorer.Palette{Named: map[string]string{}, Ramp: hexes(p.ramp...), Values: hexes(p.values...)}
	for name, c := range map[string]color.NRGBA{
		"paper": p.paper, "ink": p.ink, "muted": p.muted, "faint": p.faint, "edge": p.edge, "start": p.start,
		"goal": p.goal, "solution": p.solution, "plain": p.plain, "lost": p.lost, "deadEnd": p.deadEnd,
	} {
		page.Named[name] = canvas.Hex(c)
	}
	for c := range picture.Piece(picture.Pieces-1) + 1 {
		page.Roles = append(page.Roles, canvas.Hex(p.color(c)))
	}
	return page
}
