package depict

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/diagram"
)

// legend explains the marks that the picture has, and no others.
func (p *depiction) legend(colourKeys []diagram.Key) (keys []diagram.Key) {
	switch {
	case p.d.Poster != nil:
	case p.View == puzzles.SolutionView && p.Coloring == nil:
		keys = p.highlightKeys()
	case p.View == puzzles.SolutionView:
		keys = slices.Concat(p.highlightKeys(), colourKeys)
	case p.Partition != nil:
		return slices.Concat(p.routeKeys(), p.endKeys(), p.markKeys(), colourKeys)
	default:
		keys = slices.Concat(p.routeKeys(), p.attemptKeys(), p.endKeys(), p.markKeys(), colourKeys)
	}
	return append(keys, p.pictureKeys()...)
}

func (p *depiction) pictureKeys() (keys []diagram.Key) {
	for _, span := range p.pictureLegend {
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
	if p.Partition != nil {
		text = "holds a dead end"
	}
	return slices.Concat(p.chanceKeys(), p.roleKeys(diagram.DeadEnd, text, diagram.Heavy), p.highlightKeys())
}

func (p *depiction) chanceKeys() []diagram.Key {
	return p.roleKeys(diagram.Chance, "chance moves", diagram.Grey)
}

func (p *depiction) highlightKeys() []diagram.Key {
	if p.Highlight == nil {
		return nil
	}
	return p.roleKeys(diagram.Highlighted, cmp.Or(english.Shorten(p.Highlight.Name), "highlighted"), diagram.Plain)
}

func (p *depiction) routeKeys() []diagram.Key {
	route := diagram.Key{Mark: diagram.EdgeMark, Role: diagram.Route, Text: describeSolution(p.Graph)}
	switch {
	case p.Solution == nil:
		return nil
	case p.RouteName != "":
		route.Text = p.RouteName
	case p.Values != nil:
		route.Text = "a line of best play"
		return []diagram.Key{route, {Mark: diagram.EdgeMark, Role: diagram.Best, Text: "other best moves"}}
	case p.Partition != nil:
		route.Text = describeSolution(p.Partition.Whole)
	case p.View == puzzles.SearchView:
		route.Text = "the solution found: " + english.Count(len(p.Solution), "move")
	}
	return []diagram.Key{route}
}

func (p *depiction) attemptKeys() []diagram.Key {
	if p.Attempt == nil {
		return nil
	}
	return []diagram.Key{{Mark: diagram.EdgeMark, Role: diagram.Attempt, Text: "the attempt"}}
}

func describeSolution(g *puzzles.Graph) string {
	text := "a " + g.Best() + " solution: " + english.Count(len(g.Solution), "move")
	if !g.HasCosts {
		return text
	}
	cost := 0.0
	for _, step := range g.Solution {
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
		add(p.View != puzzles.SearchView, "can still be won", 0, outcomeTones[winnable])
		add(slices.Contains(p.ToGoal, puzzles.Untried), "not tried", 0, outcomeTones[untried])
		add(p.present.Is(diagram.Faded), p.lost(), diagram.Faded, outcomeTones[lost])
	default:
		keys = append(keys, scaleKey(c, p.origin))
	}
	return keys
}

// scaleKey explains a colouring by numbers. If they are distances, the origin says from where.
func scaleKey(c *diagram.Colouring, origin string) diagram.Key {
	key := diagram.Key{Mark: diagram.ScaleMark, Low: english.Rounded(c.Least), Text: english.Rounded(c.Most)}
	switch {
	case c.Name == diagram.Distance:
		key.Text = english.Count(int(c.Most), "move") + " " + origin
	case c.Name != diagram.Colour:
		key.Text += ": " + c.Meaning
	case c.Meaning != "":
		key.Low = english.Shorten(c.Meaning) + ": " + key.Low
	}
	return key
}
