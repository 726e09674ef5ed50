package depict

import (
	"math"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/stategraph"
)

func (p *depiction) nodeWords() diagram.NodeWords {
	words := diagram.NodeWords{Label: p.Label, Text: func(node int) string { return p.State(node).Text() }, About: p.aboutNode}
	if p.Labelled {
		words.Name = func(node int) string { return p.State(node).Label() }
	}
	if c := p.Coloring; c != nil && c.IsWritten {
		words.Note = func(node int) string { return figure(c.Numbers[node]) }
	} else if p.Values != nil {
		words.Note = func(node int) string { return english.Rounded(p.Values[node]) }
	}
	return words
}

func (p *depiction) aboutNode(node int) string {
	lines := []string{p.Label(node)}
	if p.farthest > 0 && p.depth(node) != stategraph.Unreachable {
		lines = append(lines, english.Count(p.depth(node), "move")+" "+p.origin)
	}
	switch role := p.d.Nodes[node]; {
	case p.Values != nil:
		lines = append(lines, "value "+english.Rounded(p.Values[node]))
	case role.Is(diagram.Goal):
		lines = append(lines, "goal")
	case role.Is(diagram.DeadEnd | diagram.Ending):
		lines = append(lines, "dead end")
	case role.Is(diagram.Faded):
		lines = append(lines, p.lost())
	case p.ToGoal != nil && p.ToGoal[node] > 0 && p.View != puzzles.SearchView:
		lines = append(lines, english.Count(p.ToGoal[node], "move")+" from a goal")
	}
	if c := p.Coloring; c != nil && c.IsWritten {
		lines = append(lines, c.Name+": "+figure(c.Numbers[node]))
	}
	return strings.Join(lines, "\n")
}

func figure(x float64) string {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return "∞"
	}
	return english.Rounded(x)
}

func (p *depiction) edgeWords() diagram.EdgeWords {
	return diagram.EdgeWords{
		EdgeName: func(e diagram.Edge) string { return p.moveName(arcOf(e)) },
		EdgeText: p.edgeText,
		EdgeGist: p.chance,
		EdgeAbout: func(e diagram.Edge) string {
			return strings.TrimSpace(p.d.EdgeText(e) + "\n" + p.Label(e.From) + " to " + p.Label(e.To))
		},
	}
}

func (p *depiction) moveName(arc stategraph.Arc) string {
	if p.hide.Moves {
		return ""
	}
	return p.MoveName(arc)
}

// edgeText returns a move's name, with its cost or its odds.
func (p *depiction) edgeText(e diagram.Edge) string {
	name := p.moveName(arcOf(e))
	switch cost := strconv.FormatFloat(e.Cost, 'f', -1, 64); {
	case !p.HasCosts || name == cost:
	case p.Imported:
		return strings.TrimSpace(name + " " + cost)
	case name == "":
		return number(e.Cost)
	default: // a move's name often ends in a number
		return name + " (" + number(e.Cost) + ")"
	}
	if chance := p.chance(e); chance != "" {
		return strings.TrimPrefix(name+": "+chance, ": ")
	}
	return name
}

// chance writes the odds of a move that is made by chance, or returns "".
func (p *depiction) chance(e diagram.Edge) string {
	if odds := p.Odds(arcOf(e)); odds > 0 {
		return english.Rounded(100*odds) + "%"
	}
	return ""
}
