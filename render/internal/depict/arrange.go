package depict

import (
	"cmp"
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/stategraph"
)

func (p *depiction) arrangement() diagram.Arrangement {
	a := diagram.Arrangement{
		Form: p.form, Flow: p.Flow, Level: p.level, Depth: p.farthest,
		KeepsLevels:     (p.Flow != picture.Free || p.farthest > 0) && !p.Imported,
		NodeWordsMatter: p.Imported || p.Solution == nil, EdgeWordsMatter: p.Imported,
		PicturesShowEdges: p.MarksMoves, RouteIsAside: p.Values != nil,
	}
	if p.View == puzzles.SearchView && p.ToGoal != nil {
		a.Landmarks = p.wrongTurns()
	} else if p.Trace == nil {
		a.Landmarks = p.marked()
	}
	if _, _, placed := p.State(0).Place(); placed {
		a.Place = func(node int) (x, y float64) {
			x, y, _ = p.State(node).Place()
			return x, y
		}
	}
	if p.View == puzzles.BackwardView {
		a.Level, a.KeepsLevels = func(node int) int { return p.farthest - p.depth(node) }, true
	}
	if p.View == puzzles.WholeView && a.Place == nil && (p.Imported || p.Flow == picture.Free) {
		p.layerByDepth(&a)
	}
	if _, name := p.State(0).Stage(); name != "" {
		a.Group = func(node int) string {
			_, name := p.State(node).Stage()
			return name
		}
	}
	return a
}

// marked returns the first and last of what is highlighted, or all if that is little, and the nearest dead end if there are few.
func (p *depiction) marked() (landmarks []diagram.Landmark) {
	const few, fewDeadEnds = 4, 20
	nodes := p.Highlighted()
	if len(nodes) > few {
		nodes = []int{nodes[0], nodes[len(nodes)-1]}
	}
	var deadEnds []int
	for node, role := range p.d.Nodes {
		if role.Is(diagram.DeadEnd) && !role.Is(diagram.Highlighted) {
			deadEnds = append(deadEnds, node)
		}
	}
	if 0 < len(deadEnds) && len(deadEnds) <= fewDeadEnds {
		nodes = append(slices.Clip(nodes), deadEnds[0])
	}
	for _, node := range nodes {
		if !p.d.Nodes[node].Is(diagram.Start | diagram.Goal) {
			landmarks = append(landmarks, diagram.Landmark{Node: node})
		}
	}
	return landmarks
}

// layerByDepth sets a large directed graph in layers, if most of its edges lead to the next, or it would be a tangle.
func (p *depiction) layerByDepth(a *diagram.Arrangement) {
	const mostNodes, mostEdges, mostLayered = 120, 300, 4000
	if edges := len(p.d.Edges); p.Reversible() || p.Len() <= mostNodes && edges <= mostEdges || edges > mostLayered {
		return
	}
	depths, onward := p.RootDepths(), 0
	for _, e := range p.d.Edges {
		if depths[e.To] == depths[e.From]+1 {
			onward++
		}
	}
	// A route is lost in a dense graph that lies anyhow, and runs straight down through its layers.
	isTangle := p.Solution != nil && !p.Imported && 2*len(p.d.Edges) > 5*p.Len()
	if 3*onward < 2*len(p.d.Edges) && !isTangle || slices.Contains(depths, stategraph.Unreachable) {
		return
	}
	a.Flow, a.KeepsLevels = cmp.Or(a.Flow, picture.Downwards), true
	a.Depth, a.Level = slices.Max(depths), func(node int) int { return depths[node] }
}

// level returns the puzzle's own layer for a node, or else its depth. What no start leads to comes last.
func (p *depiction) level(node int) int {
	if layer, name := p.State(node).Stage(); name != "" {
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
