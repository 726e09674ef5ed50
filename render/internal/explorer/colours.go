package explorer

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/style"
)

// colouringsOf returns the colours that a picture would have, and then each other colouring that tells something.
func colouringsOf(usual *diagram.Diagram) ([]Colouring, error) {
	const most = 16
	list := []Colouring{colouringOf(usual, "usual")}
	isChosen := style.New(usual, style.Light).IsColourChosen()
	for choice := range usual.Colourings {
		if len(list) == most {
			break
		}
		d := *usual
		var err error
		if d.Colouring, d.Legend, err = choice.Make(); err != nil {
			return nil, err
		}
		c := colouringOf(&d, choice.Name)
		isUsual := slices.Equal(c.Of, list[0].Of) && (!isChosen || c.Title == list[0].Title)
		switch {
		case isUsual && list[0].Name == "usual" && c.Colours.Len() > 1:
			list[0] = c
		case c.Colours.Len() > 1 && !slices.ContainsFunc(list, func(other Colouring) bool { return other.Title == c.Title }):
			list = append(list, c)
		}
	}
	return list, nil
}

// colouringOf returns a diagram's colours in both themes.
func colouringOf(d *diagram.Diagram, name string) Colouring {
	light, dark := style.New(d, style.Light), style.New(d, style.Dark)
	pairs := map[[2]color.NRGBA]Colour{}
	inBoth := func(of func(style.Style) color.NRGBA) Colour {
		pair := [2]color.NRGBA{of(light), of(dark)}
		if _, known := pairs[pair]; !known {
			pairs[pair] = Colour{canvas.Hex(pair[0]), canvas.Hex(pair[1])}
		}
		return pairs[pair]
	}
	c := Colouring{Name: name, Title: "none"}
	if by := d.Colouring; by != nil && by.Name == diagram.Colour {
		c.Title = cmp.Or(by.Meaning, name)
	} else if by != nil {
		c.Title = by.Name
	}
	for node := range d.Nodes {
		c.Of = append(c.Of, c.Colours.Index(inBoth(func(s style.Style) color.NRGBA { return s.WithoutRing(d.Nodes[node], s.NodeColor(node)) })))
	}
	if d.Colouring != nil && d.Colouring.IsWritten {
		for node := range d.Nodes {
			x, ok := d.Colouring.Of(node)
			if !ok {
				x = math.NaN()
			}
			c.Numbers = append(c.Numbers, x)
		}
	}
	for _, key := range d.Legend {
		told := Key{Text: key.Text, Low: key.Low, Colours: []Colour{}}
		switch {
		case key.Mark == diagram.ScaleMark:
			for _, part := range []float64{0, 0.25, 0.5, 0.75, 1} {
				told.Colours = append(told.Colours, inBoth(func(s style.Style) color.NRGBA { return style.Shade(s.Ramp(), part) }))
			}
		case key.Mark == diagram.TextMark && light.IsColourChosen(): // a heading
		case key.Mark != diagram.NodeMark, key.Role.Is(diagram.Start | diagram.Goal | diagram.Highlighted | diagram.Chance): // which have marks of their own
			continue
		case key.Role.Is(diagram.DeadEnd) && light.IsColourChosen():
			continue
		default:
			told.Colours = append(told.Colours, inBoth(func(s style.Style) color.NRGBA { return s.WithoutRing(key.Role, s.Tone(key.Tone)) }))
		}
		c.Keys = append(c.Keys, told)
	}
	return c
}

func paletteOf(theme style.Theme) Palette {
	p := theme.Palette()
	page := Palette{Named: map[string]string{}}
	for name, c := range map[string]color.NRGBA{
		"paper": p.Paper, "ink": p.Ink, "muted": p.Muted, "faint": p.Faint, "edge": p.Edge,
		"start": p.Start, "goal": p.Goal, "solution": p.Solution, "plain": p.Plain, "highlight": p.Highlight,
	} {
		page.Named[name] = canvas.Hex(c)
	}
	for c := range picture.Piece(picture.Pieces-1) + 1 {
		page.Roles = append(page.Roles, canvas.Hex(p.Color(c)))
	}
	return page
}
