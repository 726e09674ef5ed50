package view

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
)

// legend explains the marks that the picture has, and no others.
func (p *depiction) legend(colourKeys []diagram.Key) (keys []diagram.Key) {
	switch {
	case p.Poster != nil:
	case p.Kind == Solution && p.Coloring == nil:
		keys = p.highlightKeys()
	case p.Kind == Solution:
		keys = slices.Concat(p.highlightKeys(), colourKeys)
	case p.Merger != nil:
		return slices.Concat(p.routeKeys(), p.endKeys(), p.markKeys(), colourKeys)
	default:
		keys = slices.Concat(p.routeKeys(), p.endKeys(), p.markKeys(), colourKeys)
	}
	return append(keys, p.pictureKeys()...)
}

func (p *depiction) pictureKeys() (keys []diagram.Key) {
	for _, span := range p.Legend {
		keys = append(keys, diagram.Key{Mark: diagram.PictureMark, Text: span.Text, Color: span.Color})
	}
	return keys
}

// roleKeys returns the key to a role, if any node has it.
func (p *depiction) roleKeys(role diagram.Role, text string, tone diagram.Tone) []diagram.Key {
	if !p.present.Is(role) {
		return nil
	}
	return []diagram.Key{{Mark: diagram.NodeMark, Text: text, Role: role, Tone: tone}}
}

func (p *depiction) endKeys() []diagram.Key {
	return append(p.roleKeys(diagram.Start, "start", diagram.Plain), p.roleKeys(diagram.Goal, "goal", diagram.Plain)...)
}

func (p *depiction) markKeys() []diagram.Key {
	text := "dead end"
	if p.Merger != nil {
		text = "holds a dead end"
	}
	return append(p.roleKeys(diagram.DeadEnd, text, diagram.Heavy), p.highlightKeys()...)
}

func (p *depiction) highlightKeys() []diagram.Key {
	if p.Highlight == nil {
		return nil
	}
	return p.roleKeys(diagram.Highlighted, cmp.Or(english.Shorten(p.Highlight.Name), "highlighted"), diagram.Plain)
}

func (p *depiction) routeKeys() []diagram.Key {
	route := diagram.Key{Mark: diagram.EdgeMark, Role: diagram.Route, Text: p.describeSolution()}
	switch {
	case p.Solution == nil:
		return nil
	case p.Values != nil:
		route.Text = "a line of best play"
		return []diagram.Key{route, {Mark: diagram.EdgeMark, Role: diagram.Best, Text: "other best moves"}}
	case p.Merger != nil:
		route.Text = p.Merger.Route
	case p.Kind == Search:
		route.Text = "the solution found: " + english.Count(len(p.Solution), "move")
	}
	return []diagram.Key{route}
}

func (s Source) describeSolution() string {
	text := "a " + best(s.HasCosts) + " solution: " + english.Count(len(s.Solution), "move")
	if !s.HasCosts {
		return text
	}
	cost := 0.0
	for _, step := range s.Solution {
		cost += step.Cost
	}
	return text + fmt.Sprintf(", costing %.10g", cost)
}

func (p *depiction) colourKeys() (keys []diagram.Key) {
	add := func(shown bool, text string, role diagram.Role, tone diagram.Tone) {
		if shown {
			keys = append(keys, diagram.Key{Mark: diagram.NodeMark, Text: text, Role: role, Tone: tone})
		}
	}
	switch c := p.d.Colouring; {
	case c == nil:
	case c.Categories != nil:
		add(p.Kind != Search, "can still be won", 0, outcomeTones[winnable])
		add(slices.Contains(p.ToGoal, Untried), "not tried", 0, outcomeTones[untried])
		add(p.present.Is(diagram.Faded), p.lost, diagram.Faded, outcomeTones[lost])
	case c.Name == diagram.Distance:
		keys = append(keys, diagram.Key{Mark: diagram.ScaleMark, Low: "0", Text: english.Count(p.farthest, "move") + " " + p.origin})
	default:
		keys = append(keys, diagram.Key{Mark: diagram.ScaleMark, Low: english.Rounded(c.Least), Text: english.Rounded(c.Most) + ": " + c.Meaning})
	}
	return keys
}
