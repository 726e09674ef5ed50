package render

import (
	"cmp"
	"image/color"
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/explorer"
)

// explorerColourings returns the colours that a picture would have, and then each other colouring that tells something.
func (s *Scene) explorerColourings() ([]explorer.Colouring, error) {
	const most = 16
	list := []explorer.Colouring{colouringOf(s.d, "usual")}
	for choice := range s.d.Colourings {
		if choice.IsSlow || len(list) == most {
			continue
		}
		d := *s.d
		var err error
		if d.Colouring, d.Legend, err = choice.Make(); err != nil {
			return nil, err
		}
		c := colouringOf(&d, choice.Name)
		switch {
		case slices.Equal(c.Of, list[0].Of) && list[0].Name == "usual" && c.Colours.Len() > 1:
			list[0] = c
		case c.Colours.Len() > 1 && !slices.ContainsFunc(list, func(other explorer.Colouring) bool { return other.Title == c.Title }):
			list = append(list, c)
		}
	}
	return list, nil
}

// colouringOf returns a diagram's colours in both themes.
func colouringOf(d *diagram.Diagram, name string) explorer.Colouring {
	light, dark := &Scene{d: d, palette: palettes[Light]}, &Scene{d: d, palette: palettes[Dark]}
	pairs := map[[2]color.NRGBA]explorer.Colour{}
	inBoth := func(of func(*Scene) color.NRGBA) explorer.Colour {
		pair := [2]color.NRGBA{of(light), of(dark)}
		if _, known := pairs[pair]; !known {
			pairs[pair] = explorer.Colour{canvas.Hex(pair[0]), canvas.Hex(pair[1])}
		}
		return pairs[pair]
	}
	c := explorer.Colouring{Name: name, Title: "none"}
	if by := d.Colouring; by != nil && by.Name == diagram.Colour {
		c.Title = cmp.Or(by.Meaning, name)
	} else if by != nil {
		c.Title = by.Name
	}
	for node := range d.Nodes {
		c.Of = append(c.Of, c.Colours.Index(inBoth(func(s *Scene) color.NRGBA { return s.withoutRing(d.Nodes[node], s.nodeColor(node)) })))
	}
	for _, key := range d.Legend {
		told := explorer.Key{Text: key.Text, Low: key.Low, Colours: []explorer.Colour{}}
		switch {
		case key.Mark == diagram.ScaleMark:
			for _, part := range []float64{0, 0.25, 0.5, 0.75, 1} {
				told.Colours = append(told.Colours, inBoth(func(s *Scene) color.NRGBA { return shade(s.ramp(), part) }))
			}
		case key.Mark == diagram.TextMark && light.isColourChosen(): // a heading
		case key.Mark != diagram.NodeMark, key.Role.Is(diagram.Start | diagram.Goal | diagram.Highlighted): // which have marks of their own
			continue
		case key.Role.Is(diagram.DeadEnd) && light.isColourChosen():
			continue
		default:
			told.Colours = append(told.Colours, inBoth(func(s *Scene) color.NRGBA { return s.withoutRing(key.Role, s.palette.tone(key.Tone)) }))
		}
		c.Keys = append(c.Keys, told)
	}
	return c
}

// withoutRing gives a colour of its own to a node that a picture would draw as a ring.
func (s *Scene) withoutRing(r diagram.Role, own color.NRGBA) color.NRGBA {
	if r.Is(diagram.Frontier) {
		return s.palette.tone(diagram.Hue(1))
	}
	return own
}

func (p *palette) forPage() explorer.Palette {
	page := explorer.Palette{Named: map[string]string{}}
	for name, c := range map[string]color.NRGBA{
		"paper": p.paper, "ink": p.ink, "muted": p.muted, "faint": p.faint, "edge": p.edge,
		"start": p.start, "goal": p.goal, "solution": p.solution, "plain": p.plain, "highlight": p.highlight,
	} {
		page.Named[name] = canvas.Hex(c)
	}
	for c := range picture.Piece(picture.Pieces-1) + 1 {
		page.Roles = append(page.Roles, canvas.Hex(p.color(c)))
	}
	return page
}
