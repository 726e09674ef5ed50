package render

import (
	"bufio"
	"context"
	"fmt"
	"image/color"
	"math"
	"slices"

	"example.com/wend/internal/diagram"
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
	if len(s.d.Nodes) > MostExplored {
		return ErrTooLargeToExplore
	}
	a, err := s.arrange(ctx, Pictures)
	if err != nil {
		return err
	}
	d := explorer.New()
	d.Title, d.Caption, d.Noun, d.Reversible = s.options.Title, s.d.Caption, s.d.Noun, !s.d.Directed
	d.Theme = map[Theme]string{Light: "light", Print: "light", Dark: "dark"}[s.options.Theme]
	d.Palettes = map[string]explorer.Palette{"light": palettes[Light].forPage(), "dark": palettes[Dark].forPage()}
	d.Depth, d.ToGoal, d.Estimates = column[int](s.d, diagram.Distance), column[int](s.d, diagram.ToGoal), column[int](s.d, diagram.Estimate)
	if values := s.d.NodeChannels.Named(diagram.Value); values != nil {
		d.Values, d.Stake = column[float64](s.d, diagram.Value), values.Meaning
	}
	var ruler canvas.Ruler
	firstMove, largest := make([]int, len(s.d.Nodes)), 0.0
	err = each(ctx, len(s.d.Nodes), func(node int) error {
		f := s.portrait(&ruler, node)
		d.AddPicture(f.Picture)
		firstMove[node], largest = len(d.Hops), max(largest, math.Hypot(f.size.X, f.size.Y))
		s.addToPage(d, node, a)
		return nil
	})
	if err != nil {
		return err
	}
	d.Radius, d.CardScale = a.radius, 2.3*a.radius/largest
	if a.faces != nil {
		card := a.largestCard()
		d.Radius, d.CardScale = min(card.X, card.Y)/3, math.Hypot(card.X, card.Y)/largest
		if a.detail == Labels && s.hasPictures() { // the pictures have only the labels' room
			d.CardScale *= min(card.X, card.Y) / max(card.X, card.Y)
		}
	}
	at := -1
	for step := range s.d.Route {
		if at < 0 {
			d.Solution = append(d.Solution, step.From)
		} else if at != step.From {
			break // the page can walk only a route in one piece
		}
		at = step.To
		d.Solution = append(d.Solution, firstMove[step.From]+slices.Index(slices.Collect(s.d.Leaving(step.From)), step))
	}
	return d.Write(w)
}

// column returns what a channel gives for each node, signs of no number too, or nil if there is no such channel.
func column[N int | float64](d *diagram.Diagram, name string) (numbers []N) {
	c := d.NodeChannels.Named(name)
	for node := 0; c != nil && node < len(d.Nodes); node++ {
		x, _ := c.Of(node)
		numbers = append(numbers, N(x))
	}
	return numbers
}

// addToPage appends a node and the ways out of it.
func (s *Scene) addToPage(d *explorer.Data, node int, a *arrangement) {
	d.Labels = append(d.Labels, s.key(node))
	d.X, d.Y = append(d.X, explorer.Round(a.at[node].X)), append(d.Y, explorer.Round(a.at[node].Y))
	for r, list := range map[diagram.Role]*[]int{diagram.Start: &d.Starts, diagram.Goal: &d.Goals, diagram.DeadEnd: &d.DeadEnds} {
		if s.d.Nodes[node].Is(r) {
			*list = append(*list, node)
		}
	}
	first := len(d.Hops)
	for e := range s.d.Leaving(node) {
		d.Hops, d.NameOf = append(d.Hops, e.To-node), append(d.NameOf, d.Names.Index(s.d.EdgeName(e)))
		if cost, ok := s.d.EdgeChannels.Get(diagram.Cost, e); ok {
			d.Costs = append(d.Costs, cost)
		}
		if s.d.EdgeChannels.Named(diagram.Odds) != nil {
			odds, _ := s.d.EdgeChannels.Get(diagram.Odds, e)
			d.Odds, d.Best = append(d.Odds, odds), append(d.Best, map[bool]int{true: 1}[e.Role.Is(diagram.Best)])
		}
	}
	d.Degrees = append(d.Degrees, len(d.Hops)-first)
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
