package view

import (
	"example.com/wend/internal/diagram"
	"example.com/wend/stategraph"
)

func (p *depiction) arrangement() diagram.Arrangement {
	a := diagram.Arrangement{
		Form: p.form, Flow: p.Flow, Level: p.level, Depth: p.farthest,
		KeepsLevels:     (p.Flow != diagram.Free || p.farthest > 0) && !p.Imported,
		NodeWordsMatter: p.Imported || p.Solution == nil, EdgeWordsMatter: p.Imported,
		PicturesShowEdges: p.MarksMoves, RouteIsAside: p.Values != nil,
	}
	if p.Kind == Search && p.ToGoal != nil {
		a.Landmarks = p.wrongTurns()
	}
	if _, _, placed := p.nodes.Place(0); placed {
		a.Place = func(node int) (x, y float64) {
			x, y, _ = p.nodes.Place(node)
			return x, y
		}
	}
	if _, name := p.nodes.Stage(0); name != "" {
		a.Group = func(node int) string {
			_, name := p.nodes.Stage(node)
			return name
		}
	}
	return a
}

// level returns the puzzle's own layer for a node, or else its depth. What no start leads to comes last.
func (p *depiction) level(node int) int {
	if layer, name := p.nodes.Stage(node); name != "" {
		return layer
	}
	if p.depth(node) == stategraph.Unreachable {
		return p.farthest + 1
	}
	return p.depth(node)
}

// wrongTurns returns, for a depth-first search, the choice that cost it the most, and the deepest dead end.
func (p *depiction) wrongTurns() (landmarks []diagram.Landmark) {
	sizes, costliest, deepest := make([]int, p.Len()), -1, -1
	for node := p.Len() - 1; node >= 0; node-- { // children come after their parents
		for arc := range p.Arcs(node) {
			sizes[node] += 1 + sizes[arc.To]
			isWrong := p.ToGoal[node] != stategraph.Unreachable && p.ToGoal[arc.To] == stategraph.Unreachable
			if isWrong && (costliest < 0 || sizes[arc.To] > sizes[costliest]) {
				costliest = arc.To
			}
		}
		if deepest < 0 && p.d.Nodes[node].Is(diagram.DeadEnd) {
			deepest = node
		}
	}
	if costliest >= 0 {
		landmarks = append(landmarks, diagram.Landmark{Node: costliest, Caption: "the costliest wrong turn"})
	}
	if deepest >= 0 && deepest != costliest {
		landmarks = append(landmarks, diagram.Landmark{Node: deepest, Caption: "the deepest dead end"})
	}
	return landmarks
}
